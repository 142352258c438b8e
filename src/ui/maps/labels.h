/* What is written over a picture of the whole land, which is fitted to `room`. */
#pragma once

#include "state.h"

/* That picture, for a panel: by daylight, as a map is no use in the dark or under clouds. */
void labels_draw_land(const struct ui *ui, const struct world *world, struct far_view *picture,
                      const struct sheet *sheet, struct rect room);

/* The name of the town in view stands out. */
void labels_draw_town_names(const struct ui *ui, const struct world *world,
                            const struct sheet *sheet, struct rect room);

/* The same, but it is that of `here`, which may be NULL. */
void labels_draw_names_around(const struct ui *ui, const struct world *world,
                              const struct sheet *sheet, struct rect room,
                              const struct district *here);

/* The corners of what the near view shows. The terminal's cursor goes to its middle. */
void labels_draw_near_view(const struct ui *ui, const struct world *world,
                           const struct sheet *sheet, struct rect room);

/* "fjord, northern, seed 7": the words that --land, --climate and --seed would take. */
struct words labels_land_in_words(struct land_order order);
