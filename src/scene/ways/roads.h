/* Tracks, streets, squares and bridges. */
#pragma once

#include "stage.h"
#include "thorp/sim/query.h"

struct road_cell {
    struct point at;
    enum road_kind kind;
};

/* Each district's roads as last asked for, since tracing them is slow. Zeroed, it is empty. */
struct road_cache {
    struct road_list {
        uint64_t stamp;
        struct road_cell *cells;
        int32_t count, capacity;
    } districts[DISTRICT_MAX];
};

void road_cache_release(struct road_cache *cache);

void roads_paint(const struct stage *stage, struct road_cache *cache);
