/* Finds each cell's way to the nearest street, by one search outwards from all of a district's. */
#include "land/routes.h"
#include "land/survey/survey.h"

#include "thorp/base/memory.h"

#include <stdlib.h>

/* A cell that is closed to the search keeps 0 paces, so no step improves on it. */
struct distance {
    uint16_t paces;
    uint8_t effort_percent;
    bool in_plot;
};

struct spread {
    struct survey *survey;
    struct land *land;
    struct distance *distances; /* for each cell */
};

static void open_cell(const struct spread *spread, int32_t cell)
{
    const struct land *land = spread->land;
    struct distance *distance = &spread->distances[cell];
    const bool street = (land->markings[cell] & MARKING_MASK) == MARKING_STREET &&
                        routes_kept_approach(land, cell).paver != 0U;
    if (!street && !survey_cover(land, cell)->can_walk)
        return;
    *distance = (struct distance){.paces = street ? 0 : PACES_NEVER,
                                  .effort_percent = (uint8_t)routes_effort_percent(land, cell),
                                  .in_plot = (land->markings[cell] & MARKING_MASK) == MARKING_PLOT};
    if (street)
        frontier_push(&spread->survey->frontier, cell, 0);
}

/* The search enters plots but never leaves one, so walkers leave plots but never cross one. */
static void spread_from(const struct spread *spread, int32_t cell)
{
    const struct land *land = spread->land;
    const struct distance here = spread->distances[cell];
    for (int32_t step = 0; step < STEP_COUNT; step++) {
        const int32_t next = cell + step_cells(step, land->width);
        struct distance *there = &spread->distances[next];
        if (here.paces >= there->paces)
            continue;
        const int32_t paces =
            here.paces + routes_paces_between(here.effort_percent, there->effort_percent, step);
        if (paces >= there->paces || land->districts[next] != land->districts[cell] ||
            (here.in_plot && !there->in_plot))
            continue;
        there->paces = (uint16_t)paces;
        land->markings[next] = (uint8_t)((land->markings[next] & MARKING_MASK) |
                                         (1 + step_back(step)) << MARKING_WAY_SHIFT);
        frontier_push(&spread->survey->frontier, next, paces);
    }
}

static void mark_district(const struct spread *spread, int32_t district)
{
    const struct land *land = spread->land;
    struct frontier *frontier = &spread->survey->frontier;
    const struct rect area = rect_intersection(land->plans[district].bounds, survey_interior(land));
    frontier_restart(frontier, 0);
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        const int32_t first = y * land->width + area.x;
        for (int32_t cell = first; cell < first + area.width; cell++) {
            if (land->districts[cell] == district)
                open_cell(spread, cell);
        }
    }
    for (int32_t cell = 0; frontier_pop(frontier, &cell);) {
        /* Skip a stale entry: its cell was pushed again at a lower cost, and has been done. */
        if (spread->distances[cell].paces / FRONTIER_GRAIN == frontier->cheapest)
            spread_from(spread, cell);
    }
}

void ways_mark(struct survey *survey)
{
    struct land *land = survey->land;
    const size_t cells = (size_t)land->width * (size_t)land->height;
    const struct spread spread = {survey, land, memory_allocate(cells, sizeof(struct distance))};
    for (int32_t district = 0; district < land->district_count; district++)
        mark_district(&spread, district);
    free(spread.distances);
}
