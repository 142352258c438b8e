/* Clouds. They travel east in lanes, each lane at its own pace, and swell or melt with the
 * weather. */
#pragma once

#include "stage.h"

enum { CLOUD_COLUMNS = 29, CLOUD_ROWS = 5, CLOUDS_KEPT = 8 };

struct cloud {
    struct rect area;
    uint64_t stamp; /* of all that its shape and place came from */
    int16_t densities[CLOUD_ROWS][CLOUD_COLUMNS];
};

/* The cloud last seen in each lane. Most frames find it where it was. Zeroed, it holds none. */
struct sky {
    struct cloud clouds[CLOUDS_KEPT];
};

void clouds_paint(const struct stage *stage, struct sky *sky);

/* A rain cloud that stays where it is, in the shape that the seed gives. */
void clouds_paint_one(const struct stage *stage, struct point centre, uint64_t seed);
