/* `y`: the years. While they are open, the interface shows a world of its own in place of the one
 * that it is given, and every hook sees only that. */
#pragma once

#include "chronicle/chronicle.h"
#include "state.h"

/* Opens them at the present, or asks to leave them. */
void years_toggle(struct ui *ui, const struct world *world);

/* Goes to the place of a record, a few seconds before it happened. */
void years_watch(struct ui *ui, const struct world *world, const struct record *record);

/* The same from the chronicle. Leaving goes back to it, unless the player has travelled on. */
void years_watch_entry(struct ui *ui, const struct world *world, const struct record *record,
                       const struct bookmark *mark);

/* The rest do nothing unless the years are open. These three return the world to show. */

/* Call it first, for a key. */
const struct world *years_enter(struct ui *ui, const struct world *present);

/* Call it first, for a frame. It does only a few milliseconds of the work. */
const struct world *years_advance(struct ui *ui, const struct world *present);

const struct world *years_world(const struct ui *ui, const struct world *present);

/* Time runs at a speed of its own there. Returns whether it took the request. */
bool years_take_request(struct ui *ui, const struct request *request);

/* On the way to a moment it is always a summer noon, so that the picture can follow at once and
 * never flash. Returns whether it has seen to that for this frame. */
bool years_keep_from_flashing(struct ui *ui);

void years_draw_timeline(struct ui *ui, const struct sheet *sheet);

/* For the toolbar, while they are open. */
struct hints years_hints(const struct ui *ui);
