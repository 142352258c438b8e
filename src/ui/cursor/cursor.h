/* The cursor: a world cell, or a thing that it holds on to. */
#pragma once

#include "state.h"

/* Keeps it on its target, and lets go of one that is gone. */
void cursor_update(struct ui *ui, const struct world *world);

/* Brings it to the middle of the near view, if it is outside that. */
void cursor_summon(struct ui *ui, const struct world *world);

/* Lets go of any target, and puts it on that cell. */
void cursor_put(struct ui *ui, struct point at);

/* One step. The view jumps when it reaches the edge. */
void cursor_move(struct ui *ui, const struct world *world, struct point direction, bool further);

void cursor_hold(struct ui *ui, const struct world *world, thing_id id);

/* Its target, or else what is under it that has a card; ID_NONE if nothing is. */
thing_id cursor_thing(const struct ui *ui, const struct world *world);

/* What a key such as `r` or `o` means: the subject of the card, somebody who has just been added,
 * what the tool is aimed at, or whoever is followed. ID_NONE if there is none of these. */
thing_id cursor_chosen(const struct ui *ui, const struct world *world);

/* Puts the terminal's cursor on it, or in the middle of the view if it does not show. */
void cursor_park(struct ui *ui, const struct world *world);

/* The screen cells of its target, or of its own cell, with the brackets on either side. */
struct rect cursor_area(const struct ui *ui, const struct world *world);

/* Brackets in a solid role. ROLE_CURSOR_BAD has its own glyphs too. */
void cursor_draw(const struct ui *ui, const struct world *world, const struct sheet *sheet,
                 enum role role);

/* Picks out what a card or a notice is about, so that the eye finds it in a wide window. */
void cursor_draw_marker(const struct ui *ui, const struct world *world, const struct sheet *sheet);

/* Moves and draws Steevie, in the toolbar or on the cursor's trail. */
void cursor_draw_steevie(struct ui *ui, const struct world *world, const struct sheet *sheet);
