/* Clouds. They travel east in lanes, each lane at its own pace, and swell or melt with the
 * weather. */
#pragma once

#include "stage.h"

void clouds_paint(const struct stage *stage);

/* A rain cloud that stays where it is, in the shape that the seed gives. */
void clouds_paint_one(const struct stage *stage, struct point centre, uint64_t seed);
