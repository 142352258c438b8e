/* Themes. A picture is drawn in its own 24-bit colours, and each cell is recoloured on its way out.
 * Brightness keeps its order, so night, snow and shadows show in any theme. */
#pragma once

#include "thorp/scene/look.h"

enum { THEME_SHADES = 6, THEME_ACCENTS = 12 };

struct theme {
    const char *name;
    uint32_t shades[THEME_SHADES]; /* what greys become, from black to white */
    int32_t colour_percent;        /* how much of its own colour a cell keeps */
    /* If there are any, each hue becomes the nearest of these instead. */
    uint32_t accents[THEME_ACCENTS];
    int32_t accent_count;
    int32_t contrast_percent; /* of a letter with its paper, against the original's */
    int32_t warmth_percent;   /* how much lighter red comes out than blue, so that water shows */
    /* Of 256 colours, the only ones to use, and then 0. Where the nearest are of another hue. */
    const uint8_t *indices;
    bool pale_panels;
};

/* The first is the program's own colours, which need no theme. */
extern const struct theme themes[];
extern const int32_t theme_count;

/* A terminal's colour scheme. */
struct scheme {
    uint32_t background, foreground;
    uint32_t accents[THEME_ACCENTS];
    int32_t accent_count;
};

struct theme theme_of_scheme(const struct scheme *scheme);

/* Fits the look to an output of that depth. `theme` may be NULL, and needs 256 colours or more. */
void look_set_colours(struct look *look, enum colour_depth depth, const struct theme *theme);

/* The cell as it is to be shown. */
struct cell theme_cell(const struct look *look, struct cell cell);

/* Brings `shown`, which starts zeroed, up to date with the cells of `drawn` that are unsent, and
 * takes those as sent. */
void theme_grid(const struct look *look, struct grid *drawn, struct grid *shown);
