/* All of the far view that stands still: a colour for each dot, and a glyph for some cells. Where
 * the look has blocks the dots give the shapes, and glyphs only the grain. Elsewhere the glyphs
 * carry the picture. */
#pragma once

#include "relief.h"
#include "stage.h"
#include "terrain/local_season.h"
#include "tint.h"

/* A glyph in a role's ink. With no role it is a block, in the colour of the cell's lower dot. */
struct glyph_mark {
    uint16_t glyph, role;
};

struct picture {
    const struct world *world;
    const struct palette *palette;
    struct projection projection;
    int32_t scale_tenths;
    struct relief_dot *relief; /* for each dot */
    struct tint *tints;        /* for each dot */
    uint8_t *seasons;          /* an enum local_season for each dot */
    struct glyph_mark *marks;  /* for each cell */
};

/* An unpainted picture of the land for that room. The caller sets its world. */
struct picture picture_make(const struct land *land, struct rect room,
                            const struct palette *palette);
void picture_release(struct picture *picture);

static inline const struct look *picture_look(const struct picture *picture)
{
    return &picture->palette->look;
}

static inline bool picture_is_dark(const struct picture *picture)
{
    return hour_is_dark(picture->palette->hour);
}

/* Among the 256 colours of the night, only the shallows' can be told from the land's. */
static inline bool picture_has_one_water(const struct picture *picture)
{
    return picture_is_dark(picture) && picture_look(picture)->depth == DEPTH_256;
}

static inline struct dice picture_dice(const struct picture *picture, enum scene_dice purpose,
                                       struct point dot)
{
    return dice_for(picture->world->land->seed, (int32_t)purpose, dot.x, dot.y);
}

/* The dot is in the room. */
static inline ptrdiff_t picture_index(const struct picture *picture, struct point dot)
{
    return (ptrdiff_t)dot.y * picture->projection.width + dot.x;
}

/* These take any dot. Outside the land there is only margin, and painting does nothing. */

static inline bool picture_contains(const struct picture *picture, struct point dot)
{
    return rect_contains(picture->projection.fit, dot);
}

static inline enum surface picture_surface(const struct picture *picture, struct point dot)
{
    return rect_contains(projection_bounds(&picture->projection), dot)
               ? (enum surface)picture->relief[picture_index(picture, dot)].surface
               : SURFACE_MARGIN;
}

enum local_season picture_season(const struct picture *picture, struct point dot);

/* Covers a dot by so much. With no blocks it covers the whole cell; with them, it wipes the cell's
 * grain. */
void picture_paint(const struct picture *picture, struct point dot, struct tint tint,
                   int32_t percent);

/* The glyph of the dot's cell, for a look with blocks; and for one without. */
void picture_grain(const struct picture *picture, struct point dot, uint32_t glyph, enum role role);
void picture_glyph(const struct picture *picture, struct point dot, uint32_t glyph, enum role role);
