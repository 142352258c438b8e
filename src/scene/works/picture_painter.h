/* Paints a picture of a work, whole or in part, and single pixels. */
#pragma once

#include "art/works/work_art.h"
#include "stage.h"

struct work_picture_state {
    int32_t built_pixels; /* from the ground up */
    int32_t lifted_pixels;
    bool is_lit, is_snowy, is_ruined;
};

enum { ALL_PIXELS = 2 * PICTURE_ROWS };

void work_picture_paint(const struct stage *stage, const struct work_picture *picture,
                        struct point foot, struct work_picture_state state);

/* Paints the halves of a cell in solid roles, either of which may be ROLE_NONE. */
void pixels_paint(const struct canvas *canvas, struct point at, enum role upper, enum role lower);
