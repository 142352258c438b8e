#include "land/making.h"
#include "land/routes.h"
#include "saving/fields.h"

#include "thorp/base/memory.h"

#include <stdlib.h>
#include <string.h>

const struct map_rule map_rules[MAP_COUNT] = {
    [MAP_GLADE] = {.name = "glade",
                   .width = 260,
                   .height = 76,
                   .towns = 1,
                   .trees = 150,
                   .spots = 480,
                   .tree_columns = 4,
                   .woods_columns = 160,
                   .great_works = 4},
    [MAP_VALLEY] = {.name = "valley",
                    .width = 520,
                    .height = 152,
                    .towns = 4,
                    .trees = 150,
                    .spots = 480,
                    .tree_columns = 4,
                    .woods_columns = 160,
                    .great_works = 2},
    [MAP_REALM] = {.name = "realm",
                   .width = 2640,
                   .height = 800,
                   .towns = 100,
                   .trees = 400,
                   .spots = 720,
                   .tree_columns = 4,
                   .woods_columns = 208,
                   .great_works = 2,
                   .starts_settled = true},
};

const struct ground_rule ground_rules[GROUND_COUNT] = {
    [GROUND_DEEP] = {.top = 20, .effort_percent = 100},
    [GROUND_WATER] = {.top = 40, .effort_percent = 100},
    [GROUND_SHALLOWS] = {.top = WATER_LEVEL, .effort_percent = 100},
    [GROUND_SAND] = {.top = 68, .effort_percent = 100},
    [GROUND_LOW_GRASS] = {.top = 108, .effort_percent = 100},
    [GROUND_GRASS] = {.top = 148, .effort_percent = 100},
    [GROUND_HIGH_GRASS] = {.top = 180, .effort_percent = 110},
    [GROUND_HILL] = {.top = 212, .effort_percent = 140},
    [GROUND_ROCK] = {.top = 256, .effort_percent = 170},
};

struct land *land_allocate(const struct land *outline)
{
    struct land *land = memory_allocate(1, sizeof *land);
    *land = *outline;
    land->users = 1;
    const size_t cells = (size_t)land->width * (size_t)land->height;
    land->markings = memory_allocate(cells, 1);
    land->districts = memory_allocate(cells, 1);
    land->plans = memory_allocate((size_t)land->district_count, sizeof *land->plans);
    land->railways = memory_allocate(RAILWAY_MAX, sizeof *land->railways);
    land->sea_lanes = memory_allocate(SEA_LANE_MAX, sizeof *land->sea_lanes);
    for (int32_t district = 0; district < land->district_count; district++) {
        for (int32_t side = 0; side < NEIGHBOUR_MAX; side++)
            land->plans[district].neighbours[side] = NO_SLOT;
    }
    uint8_t ground = 0;
    for (int32_t elevation = 0; elevation < COUNT_OF(land->grounds); elevation++) {
        if (elevation == ground_rules[ground].top)
            ground++;
        land->grounds[elevation] = ground;
    }
    return land;
}

struct country_order land_country_order(const struct land *land)
{
    return (struct country_order){.seed = land->seed,
                                  .shape = land->country.shape,
                                  .climate = land->country.climate,
                                  .width = land->width,
                                  .height = land->height,
                                  .towns = land->district_count};
}

static void stretch_bounds(struct rect *bounds, struct rect run)
{
    if (bounds->width == 0)
        *bounds = run;
    const int32_t right = max32(bounds->x + bounds->width, run.x + run.width);
    bounds->x = min32(bounds->x, run.x);
    bounds->width = right - bounds->x;
    bounds->height = run.y + 1 - bounds->y;
}

/* Where the run of equal bytes that begins at `start` ends. */
static int32_t end_of_run(const uint8_t *row, int32_t start, int32_t width)
{
    enum { LEAP = 8 };
    int32_t last = start;
    while (last + LEAP < width && memcmp(&row[last], &row[last + 1], LEAP) == 0)
        last += LEAP;
    while (last + 1 < width && row[last + 1] == row[start])
        last++;
    return last + 1;
}

void land_find_bounds(struct land *land)
{
    for (int32_t y = 0; y < land->height; y++) {
        const uint8_t *row = &land->districts[land_index(land, (struct point){0, y})];
        for (int32_t start = 0, end = 0; start < land->width; start = end) {
            end = end_of_run(row, start, land->width);
            stretch_bounds(&land->plans[row[start]].bounds,
                           (struct rect){start, y, end - start, 1});
        }
    }
}

struct land_order land_order_for_seed(uint64_t seed, enum map_kind map)
{
    return (struct land_order){
        .seed = seed, .map = map, .shape = shape_of_seed(seed), .climate = climate_of_seed(seed)};
}

struct land_order land_order_of(const struct land *land)
{
    return (struct land_order){.seed = land->seed,
                               .map = land->map,
                               .shape = land->country.shape,
                               .climate = land->country.climate};
}

struct land *land_begin(struct land_order order)
{
    const struct map_rule *rule = &map_rules[order.map];
    return land_allocate(
        &(struct land){.seed = order.seed,
                       .edition = LAND_EDITION,
                       .map = order.map,
                       .width = rule->width,
                       .height = rule->height,
                       .district_count = rule->towns,
                       .tree_columns = rule->tree_columns,
                       .country = {.shape = order.shape, .climate = order.climate}});
}

struct land *land_make(struct land_order order)
{
    struct land *land = land_begin(order);
    const struct country_order country = land_country_order(land);
    country_generate(&land->country, &country);
    survey_new_land(land);
    land->hash = land_compute_hash(land);
    return land;
}

struct land *land_generate(uint64_t seed, enum map_kind map)
{
    return land_make(land_order_for_seed(seed, map));
}

struct land *land_share(struct land *land)
{
    land->users++;
    return land;
}

void land_release(struct land *land)
{
    if (!land || --land->users > 0)
        return;
    land_release(land->before);
    routes_free(land->routes);
    country_release(&land->country);
    free(land->markings);
    free(land->districts);
    free(land->plans);
    free(land->railways);
    free(land->sea_lanes);
    free(land);
}
