/* A panel with more lines than it has room for. */
#pragma once

#include "thorp/ui/panel.h"

/* Zeroed, it is at the top. */
struct scroll {
    int32_t first, most; /* the top line, and how far that can go */
    int32_t shown;
};

/* Moves a position by the arrows, Page Up, Page Down, Space, Home and End. Returns whether it was
 * one of them. */
bool scroll_position(int32_t *position, int32_t most, int32_t page, struct key key);

/* The same for a panel. It takes no key if all of the lines show. */
bool scroll_key(struct scroll *scroll, struct key key);

/* While drawing a panel of `total` lines: adds its scrollbar, and returns the first line. */
int32_t scroll_show(struct scroll *scroll, const struct sheet *sheet, struct rect area,
                    int32_t total);
