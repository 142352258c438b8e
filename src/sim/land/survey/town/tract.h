/* The ground within reach of one town: what is still free, and what each cell is near. */
#pragma once

#include "land/survey/survey.h"

enum { TRACT_COLUMNS = 116, TRACT_ROWS = 38 }; /* from the square to the edge */

/* Each is a part of the one before. */
enum footing {
    FOOTING_OPEN, /* the district's dry mainland, where nothing is marked out but streets */
    FOOTING_BARE, /* and no street either */
    FOOTING_FIRM, /* and fit to build on */
    FOOTING_COUNT,
};

/* What a lot may want to be near, or far from. */
enum nearby {
    NEARBY_NOTHING, /* it has no layer of distances */
    NEARBY_WATER,
    NEARBY_LAND,
    NEARBY_ROCK,
    NEARBY_DEEP_WATER, /* that would float a ship */
    NEARBY_NEIGHBOURS, /* another district's mainland */
    NEARBY_COUNT,
};

/* The layers have a byte for each cell of the area, row by row. */
struct tract {
    struct survey *survey;
    const struct land *land;
    int32_t district;
    struct plan *plan;
    struct point square;
    struct dice dice;
    struct rect area;
    uint8_t *runs[FOOTING_COUNT];     /* the cells of that footing in a line from here eastwards */
    uint8_t *distances[NEARBY_COUNT]; /* the columns to the nearest, up to 255 */
};

struct tract tract_open(struct survey *survey, int32_t district);
void tract_close(struct tract *tract);

/* What a layer has at a cell of the area. */
static inline int32_t tract_read(const struct tract *tract, const uint8_t *layer, struct point at)
{
    return layer[(at.y - tract->area.y) * tract->area.width + at.x - tract->area.x];
}

static inline int32_t tract_distance(const struct tract *tract, enum nearby nearby, struct point at)
{
    return tract_read(tract, tract->distances[nearby], at);
}

/* The columns by which a cell seems farther from the square than it looks: for the way round what
 * lies between, and for taking up the wilderness along a border. */
static inline int32_t tract_detour(const struct tract *tract, struct point at)
{
    enum { BELT_COLUMNS = 26, STEEPNESS = 3 };
    const int32_t intrusion = BELT_COLUMNS - tract_distance(tract, NEARBY_NEIGHBOURS, at);
    return tract->survey->detours[land_index(tract->land, at)] + STEEPNESS * max32(0, intrusion);
}

static inline int32_t tract_journey(const struct tract *tract, struct point at)
{
    return point_distance(at, tract->square) + tract_detour(tract, at);
}

void tract_mark(struct tract *tract, struct rect area, enum marking marking);

/* Nothing is to be built there, though it may be a lot's margin. */
void tract_keep_clear(struct tract *tract, struct rect area);
