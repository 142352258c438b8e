/* The bar above the world and the two below it. They shed items as the window narrows. */
#pragma once

#include "state.h"

/* Draws those that are out of date. */
void bars_draw(struct ui *ui, const struct world *world, const struct sheet *sheet);

/* Blanks a row of the screen, and returns a writer for all of it but a margin. */
struct writer bar_clear(const struct sheet *sheet, int32_t row);

/* Whether a bar that would now say what `signature` sums up needs drawing. It keeps the new one. */
bool bar_is_stale(const struct ui *ui, uint64_t *kept, uint64_t signature);

/* Where a key is offered when the toolbar has no room for it. */
enum overflow {
    OVERFLOW_NOWHERE,
    OVERFLOW_SOMETIMES, /* on the status line, in place of old news */
    OVERFLOW_ALWAYS,    /* at the end of the status line */
};

/* The keys of that sort which the toolbar has no room for. */
struct hints bars_left_out(const struct ui *ui, enum overflow overflow);

/* The middle of Steevie's place in the toolbar. */
struct point bars_steevie_seat(const struct ui *ui);

void top_bar_draw(struct ui *ui, const struct world *world, const struct sheet *sheet);
void status_line_draw(struct ui *ui, const struct world *world, const struct sheet *sheet);

/* Whether it says that there is something new, which it does until the player has gone to see. */
bool top_bar_has_novelty(const struct ui *ui, const struct world *world);

struct words top_bar_in_words(const struct ui *ui, const struct world *world);

/* Gives the people in the news that the status line shows. */
void status_line_name(const struct ui *ui, const struct world *world,
                      thing_id named[TOUCHES_NAMED_MAX]);
