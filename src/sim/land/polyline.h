/* Measuring and following a polyline. Lengths are in columns, and a row counts as two. */
#pragma once

#include "thorp/sim/plan.h"

int32_t polyline_columns(const struct polyline *line);

/* The point that far from its start. Beyond either end, it goes on level in the way that it was
 * going. The line has two points or more. */
struct point polyline_point(const struct polyline *line, int32_t columns);

/* The way that it goes there, or next will: left (-1) or right (1). */
int32_t polyline_facing(const struct polyline *line, int32_t columns);

/* Visits each cell, and a corner twice. `run` is the index of the point that its run ends at. */
void polyline_each_cell(const struct polyline *line,
                        void (*visit)(void *context, struct point at, int32_t run), void *context);

/* The box that holds a run. */
struct rect polyline_run_area(const struct polyline *line, int32_t run);

/* Whether a line of level and upright runs passes through any of the area. */
bool polyline_meets(const struct polyline *line, struct rect area);

static inline bool polyline_passes(const struct polyline *line, struct point at)
{
    return polyline_meets(line, (struct rect){at.x, at.y, 1, 1});
}
