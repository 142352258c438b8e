/* The cheapest path between two cells, by A*, in steps that are never diagonal. */
#pragma once

#include "land/survey/survey.h"

enum {
    TOLL_UNKNOWN = 0,
    TOLL_LAST_RESORT = UINT8_MAX - 1, /* closed, unless there is no other way */
    TOLL_CLOSED = UINT8_MAX,
};

/* A toll is the cost of a column. A step up or down pays it ROW_COLUMNS times. */
struct path_rule {
    int32_t (*toll)(const void *context, struct point at); /* asked once for each cell */
    const void *context;
    int32_t made_toll; /* of a cell that a path already uses, where turning is free */
    int32_t turn_toll;
};

struct visit {
    int32_t cost;
    uint16_t search; /* the cost, the step and `settled` are stale unless this is the current one */
    uint8_t toll;
    uint8_t step : 2; /* by which it was reached */
    bool settled : 1;
};

struct pathfinder {
    struct survey *survey;
    struct path_rule rule;
    struct visit *visits; /* for each cell */
    uint16_t search;
};

struct pathfinder pathfinder_open(struct survey *survey, struct path_rule rule);
void pathfinder_close(struct pathfinder *finder);

/* A cell's toll, which the caller may change. */
uint8_t *pathfinder_toll(const struct pathfinder *finder, int32_t cell);

struct path_request {
    struct point from, to;
    /* The heuristic, for each column still to go. A higher one finds a worse path sooner. */
    int32_t guess_toll;
    bool is_direct; /* it keeps near the straight line, and does not go round two sides of a box */
    bool is_last_resort;
};

/* Searches the districts of the two ends. Returns false if they are cut off from each other. */
bool path_find(struct pathfinder *finder, struct path_request request);

/* Adds the ends and corners of the path just found to a line, from its goal back to its start, and
 * gives its cells that toll. Returns false if the line has no room for them. */
bool path_append(const struct pathfinder *finder, struct path_request request,
                 struct polyline *line, int32_t toll);

/* The cell before one on the path that was just found. */
static inline int32_t path_previous(const struct pathfinder *finder, int32_t cell)
{
    return cell - step_cells(finder->visits[cell].step, finder->survey->land->width);
}
