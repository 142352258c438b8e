/* Builds the tables of routes from what the survey marked, with no search across the cells. */
#include "land/routes.h"

#include "jobs.h"

#include "thorp/base/memory.h"

#include <stdlib.h>

enum { WAY_CELLS_MAX = PACES_NEVER / 16 }; /* no step is as quick as 16 paces */

static void trace_district(void *context, int32_t district)
{
    struct land *land = context;
    network_trace(land, district, land->routes);
}

void routes_trace(struct land *land, struct pool *pool)
{
    const size_t cells = (size_t)land->width * (size_t)land->height;
    const size_t districts = (size_t)land->district_count;
    struct routes *routes = memory_allocate(1, sizeof *routes);
    *routes = (struct routes){.district_count = land->district_count,
                              .networks = memory_allocate(districts, sizeof *routes->networks),
                              .approaches = memory_allocate(cells, sizeof *routes->approaches),
                              .next_districts = memory_allocate(districts, districts)};
    land->routes = routes;
    jobs_run(pool, trace_district, land, land->district_count);
}

/* The step that the survey marked at a cell, or NO_SLOT. */
static int32_t way_at(const struct land *land, ptrdiff_t cell)
{
    return (land->markings[cell] >> MARKING_WAY_SHIFT) - 1;
}

/* Follows the way from a cell to one whose approach is known, and fills in those that it passed.
 * It touches no approach of another district. */
static bool follow_way(const struct land *land, ptrdiff_t cell)
{
    const uint8_t district = land->districts[cell];
    struct approach *approaches = land->routes->approaches;
    uint8_t taken[WAY_CELLS_MAX];
    int32_t count = 0;
    while (!approaches[cell].paver) {
        const int32_t step = way_at(land, cell);
        if (step < 0 || step >= STEP_COUNT || count == WAY_CELLS_MAX)
            return false;
        taken[count++] = (uint8_t)step;
        cell += step_cells(step, land->width);
        if (land->districts[cell] != district)
            return false;
    }
    struct approach approach = approaches[cell];
    int32_t effort = routes_effort_percent(land, cell);
    while (count > 0) {
        approach.first_step = taken[--count];
        cell -= step_cells(approach.first_step, land->width);
        const int32_t nearer_effort = effort;
        effort = routes_effort_percent(land, cell);
        approach.paces +=
            (uint16_t)routes_paces_between(effort, nearer_effort, approach.first_step);
        approach.no_stopping = (land->markings[cell] & MARKING_MASK) == MARKING_PLOT ||
                               land->country.elevations[cell] < WATER_LEVEL;
        if (approach.paces > PACES_NEVER)
            return false;
        approaches[cell] = approach;
    }
    return true;
}

/* No way begins on the rim, so none can lead off the map. */
static bool rim_has_no_ways(const struct land *land)
{
    for (int32_t y = 0; y < land->height; y++) {
        const int32_t stride = y == 0 || y == land->height - 1 ? 1 : land->width - 1;
        for (int32_t x = 0; x < land->width; x += stride) {
            if (way_at(land, land_index(land, (struct point){x, y})) != NO_SLOT)
                return false;
        }
    }
    return true;
}

struct following {
    const struct land *land;
    bool is_astray[DISTRICT_MAX]; /* a way of that district leads to no street */
};

static void follow_ways(void *context, int32_t district)
{
    struct following *following = context;
    const struct land *land = following->land;
    const struct rect bounds = land->plans[district].bounds;
    for (int32_t y = bounds.y; y < bounds.y + bounds.height; y++) {
        const ptrdiff_t first = land_index(land, (struct point){bounds.x, y});
        for (ptrdiff_t cell = first; cell < first + bounds.width; cell++) {
            if (land->districts[cell] == district && way_at(land, cell) != NO_SLOT &&
                !land->routes->approaches[cell].paver && !follow_way(land, cell)) {
                following->is_astray[district] = true;
                return;
            }
        }
    }
}

/* Points every district towards one, by the fewest borders. */
static bool point_towards(const struct land *land, int32_t goal)
{
    int32_t found[DISTRICT_MAX] = {goal};
    bool is_found[DISTRICT_MAX] = {false};
    int32_t count = 1;
    is_found[goal] = true;
    land->routes->next_districts[goal * land->district_count + goal] = (uint8_t)goal;
    for (int32_t i = 0; i < count; i++) {
        for (int32_t side = 0; side < NEIGHBOUR_MAX; side++) {
            const int32_t district = land->plans[found[i]].neighbours[side];
            if (district == NO_SLOT || is_found[district])
                continue;
            is_found[district] = true;
            found[count++] = district;
            land->routes->next_districts[district * land->district_count + goal] =
                (uint8_t)found[i];
        }
    }
    return count == land->district_count;
}

bool routes_complete(struct land *land, struct pool *pool)
{
    struct following following = {.land = land};
    bool sound = rim_has_no_ways(land);
    if (sound)
        jobs_run(pool, follow_ways, &following, land->district_count);
    for (int32_t district = 0; district < land->district_count; district++)
        sound = point_towards(land, district) && !following.is_astray[district] && sound;
    return sound;
}

void routes_prefetch(const struct land *land, int32_t district, struct rect area)
{
    const struct network *network = &land->routes->networks[district];
    const size_t junctions = (size_t)network->junction_count;
    memory_prefetch(network->pavers, (size_t)network->paver_count * sizeof *network->pavers);
    memory_prefetch(network->lanes, (size_t)network->lane_count * sizeof *network->lanes);
    memory_prefetch(network->junctions, junctions * sizeof *network->junctions);
    memory_prefetch(network->paces,
                    junctions * (size_t)network->row_length * sizeof *network->paces);
    for (int32_t y = area.y; y < area.y + area.height; y++)
        memory_prefetch(routes_approach(land, (struct point){area.x, y}),
                        (size_t)area.width * sizeof(struct approach));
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
    free(routes->next_districts);
    free(routes);
}
