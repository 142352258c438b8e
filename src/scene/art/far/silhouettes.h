/* Buildings, great works and towns from afar. */
#pragma once

#include "thorp/scene/canvas.h"
#include "thorp/sim/work.h"

enum { SILHOUETTE_ROWS = 11, BUILDINGS_UP_TO_SCALE_TENTHS = 70 };

struct silhouette {
    const char *dots[SILHOUETTE_ROWS]; /* a letter of silhouette_parts for each dot */
    const char *glyphs[2];             /* for a look with no blocks; see silhouette_signs */
};

/* What a letter stands for. */
struct silhouette_part {
    enum role role; /* unless it is a roof or a wall, which take their building's */
    bool is_roof, is_wall;
    bool shaded;
    bool has_window;
    /* Half of a gable: the block that its cell becomes. It must be on an odd row, counting up from
     * 1 at the bottom. */
    uint32_t gable;
};

extern const struct silhouette_part silhouette_parts[LEGEND_LETTERS];

/* What a letter of `glyphs` is drawn as, if not as itself. */
extern const uint32_t silhouette_signs[LEGEND_LETTERS];

/* These are NULL for what is too small to show. */
const struct silhouette *silhouette_of_building(const struct building *building,
                                                int32_t scale_tenths);
const struct silhouette *silhouette_of_work(enum work_kind kind, int32_t scale_tenths);

/* At scales where buildings would run together, one picture stands for the whole town. It is NULL
 * at the others. */
const struct silhouette *silhouette_of_town(const struct town *town, int32_t scale_tenths);
