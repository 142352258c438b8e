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
    const int32_t effort = ground_rules[land->grounds[land->elevations[cell]]].effort_percent;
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

struct footing {
    struct approach approach;
    uint8_t effort_percent; /* 0 where nobody can go */
    uint8_t first_step;
    bool in_plot, settled;
};

struct spread {
    struct patch patch;
    struct footing *cells;
    struct frontier *frontier;
};

static void load_cell(const struct spread *spread, const struct land *land, struct point at)
{
    const ptrdiff_t index = land_index(land, at);
    const int32_t cell = patch_cell(&spread->patch, at);
    struct approach approach = land->routes->approaches[index];
    if (approach.paver)
        frontier_push(spread->frontier, cell, 0);
    else if (land_is_water(land, at))
        return;
    else
        approach.paces = PACES_NEVER;
    spread->cells[cell] = (struct footing){.approach = approach,
                                           .effort_percent = (uint8_t)effort_percent(land, index),
                                           .in_plot = land->markings[index] == MARKING_PLOT};
}

/* The search enters plots but never leaves one, so walkers leave plots but never cross one. */
static void spread_from(const struct spread *spread, int32_t cell)
{
    const struct footing here = spread->cells[cell];
    for (int32_t step = 0; step < STEP_COUNT; step++) {
        const int32_t next = cell + patch_step(&spread->patch, step);
        struct footing *there = &spread->cells[next];
        if (there->approach.paces <= here.approach.paces || (here.in_plot && !there->in_plot))
            continue;
        const int32_t paces =
            here.approach.paces + paces_between(here.effort_percent, there->effort_percent, step);
        if (paces < there->approach.paces) {
            there->approach = (struct approach){here.approach.paver, (uint16_t)paces};
            there->first_step = (uint8_t)(step ^ 2);
            frontier_push(spread->frontier, next, paces);
        }
    }
}

static void store_cell(const struct spread *spread, const struct land *land, struct point at)
{
    const struct footing *footing = &spread->cells[patch_cell(&spread->patch, at)];
    land->routes->approaches[land_index(land, at)] = footing->approach;
    land->routes->first_steps[land_index(land, at)] = footing->first_step;
}

static inline void each_cell(const struct spread *spread, const struct land *land, int32_t district,
                             void (*act)(const struct spread *, const struct land *, struct point))
{
    const struct rect bounds = land->plans[district].bounds;
    for (int32_t y = bounds.y; y < bounds.y + bounds.height; y++) {
        for (int32_t x = bounds.x; x < bounds.x + bounds.width; x++) {
            if (land->districts[land_index(land, (struct point){x, y})] == district)
                act(spread, land, (struct point){x, y});
        }
    }
}

static void find_approaches(const struct land *land, int32_t district, struct frontier *frontier)
{
    struct spread spread = {.patch = patch_of(&land->plans[district]), .frontier = frontier};
    spread.cells = memory_allocate((size_t)spread.patch.cell_count, sizeof *spread.cells);
    frontier_restart(frontier, 0);
    each_cell(&spread, land, district, load_cell);
    for (int32_t cell = 0; frontier_pop(frontier, &cell);) {
        if (!spread.cells[cell].settled) {
            spread.cells[cell].settled = true;
            spread_from(&spread, cell);
        }
    }
    each_cell(&spread, land, district, store_cell);
    free(spread.cells);
}

void routes_build(struct land *land)
{
    const size_t cells = (size_t)land->width * (size_t)land->height;
    struct routes *routes = memory_allocate(1, sizeof *routes);
    *routes = (struct routes){
        .district_count = land->district_count,
        .networks = memory_allocate((size_t)land->district_count, sizeof *routes->networks),
        .approaches = memory_allocate(cells, sizeof *routes->approaches),
        .first_steps = memory_allocate(cells, sizeof *routes->first_steps)};
    land->routes = routes;
    struct frontier frontier = {0};
    for (int32_t district = 0; district < land->district_count; district++) {
        network_trace(land, district, routes);
        find_approaches(land, district, &frontier);
    }
    frontier_release(&frontier);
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
    free(routes->first_steps);
    free(routes);
}
