/* Finds each cell's approach, by one search outwards from all of a district's streets. */
#include "land/routes.h"

#include "land/frontier.h"

#include "thorp/base/memory.h"

#include <stdlib.h>

enum { ROAD_SPEED_PERCENT = 140 };

/* On grass: two columns or one row in a second. */
static const int32_t step_paces[STEP_COUNT] = {35, 70, 35, 70, 78, 78, 78, 78};

static int32_t effort_percent(const struct land *land, ptrdiff_t cell)
{
    const int32_t effort =
        ground_rules[land->grounds[land->country.elevations[cell]]].effort_percent;
    const bool road =
        land->markings[cell] == MARKING_STREET || land->markings[cell] == MARKING_SQUARE;
    return road ? (effort * 100 + ROAD_SPEED_PERCENT - 1) / ROAD_SPEED_PERCENT : effort;
}

static int32_t paces_between(int32_t effort, int32_t other_effort, int32_t step)
{
    return step_paces[step] * (effort + other_effort) / 200;
}

int32_t routes_step_paces(const struct land *land, struct point from, int32_t step)
{
    return paces_between(effort_percent(land, land_index(land, from)),
                         effort_percent(land, land_index(land, step_from(from, step))), step);
}

/* The search works in the land's own table, where a cell that is closed to it has no paces. */
struct spread {
    const struct land *land;
    int32_t district;
    struct frontier frontier;
};

static void open_cell(struct spread *spread, struct point at)
{
    const struct land *land = spread->land;
    const ptrdiff_t cell = land_index(land, at);
    struct approach *approach = &land->routes->approaches[cell];
    approach->district = (uint8_t)spread->district;
    /* The rim of the map is closed too, so that no step leads off it. */
    if (!rect_contains((struct rect){1, 1, land->width - 2, land->height - 2}, at))
        return;
    approach->in_plot = land->markings[cell] == MARKING_PLOT;
    approach->effort_percent = (uint8_t)effort_percent(land, cell);
    if (approach->paver)
        frontier_push(&spread->frontier, (int32_t)cell, 0);
    else if (!land_is_water(land, at))
        approach->paces = PACES_NEVER;
}

/* The search enters plots but never leaves one, so walkers leave plots but never cross one. */
static void spread_from(struct spread *spread, int32_t cell)
{
    struct approach *const approaches = spread->land->routes->approaches;
    const struct approach here = approaches[cell];
    const int32_t width = spread->land->width;
    for (int32_t step = 0; step < STEP_COUNT; step++) {
        const int32_t next = cell + steps[step].y * width + steps[step].x;
        struct approach *there = &approaches[next];
        const int32_t paces =
            here.paces + paces_between(here.effort_percent, there->effort_percent, step);
        if (paces >= there->paces || there->district != here.district ||
            (here.in_plot && !there->in_plot))
            continue;
        there->paver = here.paver;
        there->paces = (uint16_t)paces;
        there->first_step = (uint8_t)step_back(step);
        frontier_push(&spread->frontier, next, paces);
    }
}

static void find_approaches(struct spread *spread)
{
    const struct rect bounds = spread->land->plans[spread->district].bounds;
    frontier_restart(&spread->frontier, 0);
    for (int32_t y = bounds.y; y < bounds.y + bounds.height; y++) {
        for (int32_t x = bounds.x; x < bounds.x + bounds.width; x++) {
            if (spread->land->districts[land_index(spread->land, (struct point){x, y})] ==
                spread->district)
                open_cell(spread, (struct point){x, y});
        }
    }
    for (int32_t cell = 0; frontier_pop(&spread->frontier, &cell);) {
        /* A cell that was since reached by a quicker way has had its turn. */
        if (spread->land->routes->approaches[cell].paces / FRONTIER_GRAIN ==
            spread->frontier.cheapest)
            spread_from(spread, cell);
    }
}

void routes_build(struct land *land)
{
    const size_t cells = (size_t)land->width * (size_t)land->height;
    struct routes *routes = memory_allocate(1, sizeof *routes);
    *routes = (struct routes){
        .district_count = land->district_count,
        .networks = memory_allocate((size_t)land->district_count, sizeof *routes->networks),
        .approaches = memory_allocate(cells, sizeof *routes->approaches)};
    land->routes = routes;
    struct spread spread = {.land = land};
    for (; spread.district < land->district_count; spread.district++) {
        network_trace(land, spread.district, routes);
        find_approaches(&spread);
    }
    frontier_release(&spread.frontier);
}

void routes_free(struct routes *routes)
{
    if (!routes)
        return;
    for (int32_t district = 0; district < routes->district_count; district++) {
        free(routes->networks[district].pavers);
        free(routes->networks[district].lanes);
        free(routes->networks[district].junctions);
        free(routes->networks[district].paces);
    }
    free(routes->networks);
    free(routes->approaches);

    free(routes);
}
