/* Builds the tables of routes from what the survey marked, with no search across the cells. */
#include "land/routes.h"

#include "jobs.h"

#include "thorp/base/memory.h"

#include <stdlib.h>

static void trace_district(void *land, int32_t district)
{
    network_trace(land, district);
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

/* In a damaged land a way may go round in a circle, which ends at PACES_NEVER. */
struct approach routes_follow_way(const struct land *land, ptrdiff_t cell)
{
    static const struct approach no_way = {0};
    int32_t paces = 0;
    ptrdiff_t reached = cell;
    struct approach approach = routes_kept_approach(land, reached);
    for (; !approach.paver; approach = routes_kept_approach(land, reached)) {
        const int32_t step = way_at(land, reached);
        if (step < 0 || step >= STEP_COUNT || paces > PACES_NEVER)
            return no_way;
        paces += routes_step_paces(land, reached, step);
        reached += step_cells(step, land->width);
        if (land->districts[reached] != land->districts[cell])
            return no_way;
    }
    if (reached == cell)
        return approach; /* another thread was quicker */
    if (approach.paces + paces > PACES_NEVER)
        return no_way;
    approach =
        approach_make((int32_t)approach.paver, (int32_t)approach.paces + paces, way_at(land, cell),
                      (land->markings[cell] & MARKING_MASK) == MARKING_PLOT ||
                          land->country.elevations[cell] < WATER_LEVEL);
    routes_keep_approach(land, cell, approach);
    return approach;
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

bool routes_complete(struct land *land)
{
    bool sound = rim_has_no_ways(land);
    for (int32_t district = 0; district < land->district_count; district++)
        sound = point_towards(land, district) && sound;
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
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        const ptrdiff_t row = land_index(land, (struct point){area.x, y});
        memory_prefetch(&land->routes->approaches[row],
                        (size_t)area.width * sizeof(struct approach));
        memory_prefetch(&land->districts[row], (size_t)area.width);
    }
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
