/* The glyphs of frames, cursors, lists and bars. */
#pragma once

#include <stdint.h>

/* The left end, the middle and the right end of each kind of row. */
struct frame_art {
    const uint32_t *top, *side, *bottom;
    uint32_t thumb; /* of the scrollbar */
};

struct bracket_art {
    uint32_t left, right;
    uint32_t arm; /* that may reach inwards from each, or 0 */
};

enum { BULLET_COLUMNS = 2 };

/* Each is BULLET_COLUMNS wide. */
struct list_art {
    const char *chosen, *other, *continued;
};

struct progress_art {
    const char *done, *to_do;
};

enum { EIGHTHS = 8 };

extern const struct frame_art panel_art;
extern const struct bracket_art cursor_art, refused_cursor_art, view_top_art, view_bottom_art;
extern const uint32_t pointer_glyph;
extern const struct list_art list_art;
extern const struct progress_art progress_art;

/* A cell that is filled from below by so many eighths. */
extern const uint32_t rising_blocks[EIGHTHS + 1];
