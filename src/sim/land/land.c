#include "land/making.h"
#include "land/routes.h"
#include "saving/fields.h"

#include "thorp/base/memory.h"

#include <stdlib.h>

const struct map_rule map_rules[MAP_COUNT] = {
    [MAP_GLADE] = {.name = "glade",
                   .columns = 1,
                   .rows = 1,
                   .district_width = 160,
                   .district_height = 48,
                   .trees = 150,
                   .tree_columns = 4,
                   .bay_columns = 13},
    [MAP_VALLEY] = {.name = "valley",
                    .columns = 2,
                    .rows = 2,
                    .district_width = 160,
                    .district_height = 48,
                    .trees = 150,
                    .tree_columns = 4,
                    .bay_columns = 28},
    [MAP_REALM] = {.name = "realm",
                   .columns = 10,
                   .rows = 10,
                   .district_width = 208,
                   .district_height = 66,
                   .trees = 400,
                   .tree_columns = 5,
                   .bay_columns = 40,
                   .starts_settled = true},
};

const struct ground_rule ground_rules[GROUND_COUNT] = {
    [GROUND_DEEP] = {.name = "deep water", .top = 20, .effort_percent = 100},
    [GROUND_WATER] = {.name = "water", .top = 40, .effort_percent = 100},
    [GROUND_SHALLOWS] = {.name = "shallows", .top = 56, .effort_percent = 100}, /* 0.22 */
    [GROUND_SAND] = {.name = "sand", .top = 68, .effort_percent = 100},
    [GROUND_LOW_GRASS] = {.name = "low meadow", .top = 108, .effort_percent = 100},
    [GROUND_GRASS] = {.name = "grass", .top = 148, .effort_percent = 100},
    [GROUND_HIGH_GRASS] = {.name = "high pasture", .top = 180, .effort_percent = 110},
    [GROUND_HILL] = {.name = "hillside", .top = 212, .effort_percent = 140},
    [GROUND_ROCK] = {.name = "bare rock", .top = 256, .effort_percent = 170},
};

struct land *land_allocate(uint64_t seed, enum map_kind map)
{
    const struct map_rule *rule = &map_rules[map];
    struct land *land = memory_allocate(1, sizeof *land);
    *land = (struct land){.seed = seed,
                          .edition = LAND_EDITION,
                          .map = map,
                          .width = rule->columns * rule->district_width + 2 * MARGIN_COLUMNS,
                          .height = rule->rows * rule->district_height + 2 * MARGIN_ROWS,
                          .district_count = rule->columns * rule->rows,
                          .users = 1};
    const size_t cells = (size_t)land->width * (size_t)land->height;
    country_allocate(&land->country, &(struct country_order){.seed = seed,
                                                             .shape = SHAPE_LAKES,
                                                             .width = land->width,
                                                             .height = land->height});
    land->markings = memory_allocate(cells, 1);
    land->districts = memory_allocate(cells, 1);
    land->plans = memory_allocate((size_t)land->district_count, sizeof *land->plans);
    uint8_t ground = 0;
    for (int32_t elevation = 0; elevation < COUNT_OF(land->grounds); elevation++) {
        if (elevation == ground_rules[ground].top)
            ground++;
        land->grounds[elevation] = ground;
    }
    return land;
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

void land_find_borders(struct land *land)
{
    for (int32_t y = 0; y < land->height; y++) {
        const uint8_t *row = &land->districts[land_index(land, (struct point){0, y})];
        for (int32_t start = 0, end = 0; start < land->width; start = end) {
            while (end < land->width && row[end] == row[start])
                end++;
            stretch_bounds(&land->plans[row[start]].bounds,
                           (struct rect){start, y, end - start, 1});
        }
    }
    const int32_t columns = map_rules[land->map].columns;
    for (int32_t i = 0; i < land->district_count; i++) {
        int32_t *neighbours = land->plans[i].neighbours;
        neighbours[SIDE_EAST] = i % columns < columns - 1 ? i + 1 : NO_SLOT;
        neighbours[SIDE_WEST] = i % columns > 0 ? i - 1 : NO_SLOT;
        neighbours[SIDE_SOUTH] = i + columns < land->district_count ? i + columns : NO_SLOT;
        neighbours[SIDE_NORTH] = i >= columns ? i - columns : NO_SLOT;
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

struct land *land_generate(uint64_t seed, enum map_kind map)
{
    return land_make(land_order_for_seed(seed, map));
}

void land_cover_water(struct land *land)
{
    for (int32_t cell = 0; cell < land->width * land->height; cell++)
        land->country.covers[cell] =
            land->country.elevations[cell] < WATER_LEVEL ? COVER_LAKE : COVER_GRASS;
}

struct land *land_make(struct land_order order)
{
    struct land *land = land_allocate(order.seed, order.map);
    land->country.shape = order.shape;
    land->country.climate = order.climate;
    struct dice dice = dice_for(order.seed, DICE_LANDSCAPE, 0, 0);
    land->landscape = (enum landscape)dice_below(&dice, LANDSCAPE_COUNT);
    land->first_district = dice_below(&dice, land->district_count);
    terrain_raise(land);
    land_cover_water(land);
    land_find_borders(land);
    for (int32_t district = 0; district < land->district_count; district++)
        survey_district(land, district);
    survey_gates(land);
    for (int32_t district = 0; district < land->district_count; district++)
        streets_lay(land, district);
    routes_build(land);
    for (int32_t district = 0; district < land->district_count; district++) {
        survey_drop_unreachable(land, district);
        woodland_survey(land, district);
        woodland_link(land, district);
        open_water_chart(land, district);
    }
    land->hash = land_compute_hash(land);
    return land;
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
    routes_free(land->routes);
    country_release(&land->country);
    free(land->markings);
    free(land->districts);
    free(land->plans);
    free(land);
}
