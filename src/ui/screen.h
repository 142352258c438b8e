/* How the rows of the screen are shared between the bars and the world. */
#pragma once

#include "state.h"

enum {
    SMALLEST_COLUMNS = 40, /* below this size there is only a notice */
    SMALLEST_ROWS = 12,
    TOP_BAR_ROWS = 1,
    TIMELINE_ROWS = 2, /* under the top bar, while the years are open */
    BOTTOM_BAR_ROWS = 2,
};

bool screen_is_too_small(const struct ui *ui);
bool screen_has_bars(const struct ui *ui);

/* The cells between the bars, for the world and for panels. */
struct rect screen_room(const struct ui *ui);
