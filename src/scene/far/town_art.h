/* Buildings and towns from afar, with a letter for each dot:
 *   r roof   R roof in shade   w wall   g wall with a window   s stone   S stone in shade
 *   t stone with a window   d door   f flame   a sail   h roof by day and window by night
 * The letters < and > are the two halves of a gable, each half a dot wide, and must be on an odd
 * row, counting up from 1 at the bottom. */
#pragma once

#include "thorp/sim/town.h"

enum { SILHOUETTE_ROWS = 7, BUILDINGS_UP_TO_SCALE_TENTHS = 70 };

struct silhouette {
    const char *dots[SILHOUETTE_ROWS];
    const char *glyphs[2]; /* for a look with no blocks: a letter for each cell, h a house */
};

/* NULL if it is too small to show. */
const struct silhouette *silhouette_of_building(const struct building *building,
                                                int32_t scale_tenths);

/* At scales where buildings would run together, one picture stands for the whole town. It is NULL
 * at the others. */
const struct silhouette *silhouette_of_town(const struct town *town, int32_t scale_tenths);
