/* The survey: all the searching that a land ever needs, done once when it is made. Its steps are
 * listed in the order in which they run. */
#pragma once

#include "land/making.h"
#include "land/steps.h"
#include "land/survey/paths/frontier.h"

/* What the survey has found out about a cell. None of it is saved. */
enum note {
    NOTE_MAINLAND = 1 << 0, /* it can be reached from its own square with no boat */
    NOTE_KEPT = 1 << 1,     /* somebody will stand here, or it is a green: build nothing on it */
    NOTE_SPOT = 1 << 2,     /* a tree of a town's woods can grow here */
    NOTE_CLEARING = 1 << 3, /* a railway or a wall can run here */
};

struct survey {
    struct land *land;
    uint8_t *notes; /* a set of enum note for each cell */
    uint8_t
        *detours; /* for each cell: columns that water and rock add to the way from its square */
    struct frontier frontier;
    struct point summits[DISTRICT_MAX]; /* the highest ground beside each town */
    struct rect heart;                  /* of the town whose wall is being found */
};

struct tract;

/* Chooses each town's square, jetty, water and form. */
void sites_choose(struct survey *survey);

/* A way from one district to another. */
struct link {
    int32_t districts[2];
    struct point gates[2];
    int32_t columns; /* of road that would take as long, from square to square; 0 if none */
};

/* Longer than any true link: a road that has to be cut through whatever is in the way. */
enum { LINK_LAST_RESORT_COLUMNS = 100000 };

/* Gives every cell to a district, and notes the mainland. Returns the best road from each district
 * to each with a higher number, as a square table that the caller frees. */
struct link *districts_draw(struct survey *survey);

/* Puts a ferry in that table wherever it is quicker than a road. */
void crossings_find(const struct survey *survey, struct link *links);

/* Chooses the links to use, so that every town can be reached, and fills in the plans' neighbours
 * and gates. It reorders the table. */
void links_choose(struct survey *survey, struct link *links);

/* Marks out the square, the waterside, the fields and the plots. */
void town_mark_out(struct tract *tract);
void waterside_mark_out(struct tract *tract);

/* Add the plots that a town has no use for until it is old: those that need the water's edge, and
 * the others. Where one does not fit, the town goes without. */
void reserves_mark_waterfront(struct tract *tract);
void reserves_mark_the_rest(struct tract *tract);

/* Marks out the groves and the landmarks, and judges the landscape. */
void outskirts_mark_out(struct tract *tract);

/* Joins all that was marked out, in every district, with streets. */
void streets_lay(struct survey *survey);

/* The street cells of its own district that a cell touches. */
int32_t streets_beside(const struct land *land, struct point at);

/* Gives a lane to each door that is on no street, as far as the first street that it meets. */
void streets_extend(struct survey *survey);

/* Notes the cells of a railway or a wall. */
void survey_note_clearing(struct survey *survey, const struct polyline *line);

/* Finds the lines between the stations. */
void railways_find(struct survey *survey);

/* Finds the berths of the harbours, and the lanes from each to others and to the open sea. */
void sea_lanes_find(struct survey *survey);

/* Finds the line of each town's wall. */
void walls_find(struct survey *survey);

/* Marks each cell's way to the nearest street. It needs the networks traced. */
void ways_mark(struct survey *survey);

/* Charts the open water, and moves it if a bridge has left the fish too little. */
void waterside_chart(struct land *land, int32_t district);

/* Finds the spots for a town's trees. It needs the routes. */
void woods_find_spots(struct survey *survey, int32_t district);

/* Marks the trees that stand beyond all the spots. */
void woods_mark_wildwood(struct survey *survey);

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

static inline struct rect area_around(struct point middle, int32_t columns, int32_t rows)
{
    return rect_grow((struct rect){middle.x, middle.y, 1, 1}, columns, rows);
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

enum {
    COVERS_DRY = 1 << COVER_GRASS | 1 << COVER_BEACH | 1 << COVER_MARSH,
    COVERS_STILL_WATER = 1 << COVER_SEA | 1 << COVER_LAKE,
    COVERS_WATER = COVERS_STILL_WATER | 1 << COVER_RIVER | 1 << COVER_FORD,
    COVERS_ROCK = 1 << COVER_CLIFF | 1 << COVER_MOUNTAIN | 1 << COVER_SNOW,
};
