/* How the great works look. Each is drawn twice: in square pixels, two to a cell, and in lines
 * for looks that have no blocks. */
#pragma once

#include "thorp/scene/canvas.h"
#include "thorp/sim/work.h"

#include <string.h>

enum { PICTURE_ROWS = 14 };

struct work_picture {
    const char *pixels[2 * PICTURE_ROWS]; /* a letter of work_materials, or a space */
    const char *lines[PICTURE_ROWS];      /* as wide; they take the colours of the pixels */
};

extern const struct work_picture work_pictures[WORK_KIND_COUNT], starship_picture;

struct work_material {
    enum role role;
    enum role night_role, winter_role; /* if they differ */
    enum role ruined_role;             /* or ROLE_NONE if nothing is left of it */
    const uint32_t *grain;             /* the glyphs of the cells that it fills, in turn */
    bool sheds_snow;
};

extern const struct work_material work_materials[LEGEND_LETTERS];

/* What stands round a work while it rises, and what lies round it afterwards. */
extern const struct work_site_art {
    uint32_t pole, plank, joint;
    struct sprite crane, stack;
    struct legend legend;
    const uint32_t *ivy, *rubble;
} work_site_art;

/* The parts of works that move. */
extern const struct work_motion_art {
    uint32_t spokes[4]; /* level, and then at each eighth of a turn clockwise */
    const uint32_t *car, *plain_car;
    struct sprite railcar, plain_railcar; /* on the viaduct */
    struct legend railcar_legend;
    uint32_t vapour[5];            /* as a wisp falls from a starship's tanks */
    const uint32_t *passing_light; /* the ship in the night sky, and then its trail */
} work_motion_art;

/* The cells that a picture spans with the middle of its bottom row at `foot`. */
static inline struct rect work_picture_area(const struct work_picture *picture, struct point foot)
{
    const int32_t width = (int32_t)strlen(picture->lines[0]);
    int32_t rows = 1;
    while (rows < PICTURE_ROWS && picture->lines[rows])
        rows++;
    return (struct rect){foot.x - width / 2, foot.y - rows + 1, width, rows};
}
