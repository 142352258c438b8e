/* What the steps of the survey ask about cells, and about lines and boxes of them. */
#pragma once

#include "land/steps.h"

#include "thorp/sim/land.h"

/* Sets of covers. */
enum {
    COVERS_DRY = 1 << COVER_GRASS | 1 << COVER_BEACH | 1 << COVER_MARSH,
    COVERS_STILL_WATER = 1 << COVER_SEA | 1 << COVER_LAKE,
    COVERS_WATER = COVERS_STILL_WATER | 1 << COVER_RIVER | 1 << COVER_FORD,
    COVERS_ROCK = 1 << COVER_CLIFF | 1 << COVER_MOUNTAIN | 1 << COVER_SNOW,
};

enum { ROW_COLUMNS = 2 }; /* a cell is twice as tall as it is wide */

static inline struct point survey_point(const struct land *land, int32_t cell)
{
    return (struct point){cell % land->width, cell / land->width};
}

/* The map without its rim. Searches keep to it, so that no step leads off the map. */
static inline struct rect survey_interior(const struct land *land)
{
    return (struct rect){1, 1, land->width - 2, land->height - 2};
}

static inline const struct cover_rule *survey_cover(const struct land *land, ptrdiff_t cell)
{
    return &cover_rules[land->country.covers[cell] % COVER_LIMIT];
}

/* The area of that size whose door is there. */
static inline struct rect area_above(struct point door, int32_t width, int32_t height)
{
    return (struct rect){door.x - width / 2, door.y - height, width, height};
}

/* The length of a way between two cells that has only level and upright runs. */
static inline int32_t columns_by_grid(struct point a, struct point b)
{
    return abs32(a.x - b.x) + ROW_COLUMNS * abs32(a.y - b.y);
}

/* The cells of water in a line to the left (-1) or right (1) of a cell, up to `most`. */
static inline int32_t water_beside(const struct land *land, struct point at, int32_t facing,
                                   int32_t most)
{
    int32_t cells = 0;
    for (at.x += facing; cells < most && land_contains(land, at); at.x += facing, cells++) {
        if (!land_is_water(land, at) || land_cover(land, at) == COVER_WATERFALL)
            break;
    }
    return cells;
}

/* Whether every cell strictly between two has one of a set of covers. */
static inline bool line_is_all(const struct land *land, struct point from, struct point to,
                               uint32_t covers)
{
    const int32_t cells = steps_between(from, to);
    for (int32_t i = 1; i < cells; i++) {
        if (!set_has(covers, land_cover(land, point_along(from, to, i, cells))))
            return false;
    }
    return true;
}
