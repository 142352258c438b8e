/* What the survey makes of a country: forms, plots, wilderness, crossings and ferries. */
#include "land_faults.h"

#include "land/routes.h"
#include "thorp/sim/snapshot.h"

#include <stdlib.h>
#include <string.h>

enum { VALLEYS = 24 };

static struct land_order order_of_shape(uint64_t seed, enum land_shape shape)
{
    struct land_order order = land_order_for_seed(seed, MAP_VALLEY);
    order.shape = shape;
    return order;
}

static int make_valleys(void **state)
{
    static struct land *valleys[VALLEYS];
    for (int32_t i = 0; i < VALLEYS; i++)
        valleys[i] = land_make(order_of_shape(100 + (uint64_t)i, i % SHAPE_COUNT));
    *state = valleys;
    return 0;
}

static int release_valleys(void **state)
{
    for (int32_t i = 0; i < VALLEYS; i++)
        land_release(((struct land **)*state)[i]);
    return 0;
}

static void test_the_towns_of_a_valley_differ_in_form(void **state)
{
    uint64_t all_forms = 0;
    uint64_t all_waters = 0;
    for (int32_t i = 0; i < VALLEYS; i++) {
        const struct land *land = ((struct land **)*state)[i];
        uint64_t forms = 0;
        for (const struct plan *plan = land->plans; plan < land->plans + 4; plan++) {
            forms |= set_of(plan->form);
            all_waters |= set_of(plan->water);
            assert_true(plan->form != TOWN_FORM_RIVERSIDE || plan->water == WATER_RIVER);
        }
        assert_in_range(set_size(forms), 3, 4);
        all_forms |= forms;
    }
    assert_int_equal(set_size(all_forms), TOWN_FORM_COUNT);
    assert_int_equal(set_size(all_waters), WATER_KIND_COUNT);
}

static bool is_by_water(const struct land *land, struct rect plot)
{
    const struct rect near = rect_grow(plot, 8, 4);
    for (int32_t i = 0; i < near.width * near.height; i++) {
        if (land_is_water(land, (struct point){near.x + i % near.width, near.y + i / near.width}))
            return true;
    }
    return false;
}

/* Sums over the houses that towns of one form would build first. */
struct build {
    int32_t houses, by_water, rows_from_square, rise;
};

static void test_a_form_shows_in_where_the_houses_stand(void **state)
{
    struct build builds[TOWN_FORM_COUNT] = {0};
    for (int32_t i = 0; i < VALLEYS * 4; i++) {
        const struct land *land = ((struct land **)*state)[i / 4];
        const struct plan *plan = &land->plans[i % 4];
        struct build *build = &builds[plan->form];
        for (const struct plot *plot = &plan->plots[PLOT_FIRST_FREE]; plot < &plan->plots[24];
             plot++) {
            build->houses++;
            build->by_water += is_by_water(land, plot->area) ? 100 : 0;
            build->rows_from_square += 10 * abs32(rect_centre(plot->area).y - plan->square.y);
            build->rise +=
                land_elevation(land, plot->door) - land_elevation(land, plan_square(plan));
        }
    }
#define MEAN(form, field) (builds[form].field / builds[form].houses)
    assert_true(MEAN(TOWN_FORM_RIVERSIDE, by_water) > MEAN(TOWN_FORM_GREEN, by_water) + 15);
    assert_true(MEAN(TOWN_FORM_HARBOUR, by_water) > MEAN(TOWN_FORM_GREEN, by_water) + 5);
    assert_true(MEAN(TOWN_FORM_STREET, rows_from_square) <
                MEAN(TOWN_FORM_GREEN, rows_from_square) * 4 / 5);
    assert_true(MEAN(TOWN_FORM_HILL, rise) > MEAN(TOWN_FORM_GREEN, rise) + 10);
}

static void test_a_valley_has_plots_for_every_purpose_and_a_railway(void **state)
{
    int32_t with_ports = 0;
    for (int32_t i = 0; i < VALLEYS; i++) {
        const struct land *land = ((struct land **)*state)[i];
        uint64_t purposes = 0;
        for (const struct plan *plan = land->plans; plan < land->plans + 4; plan++) {
            for (int32_t plot = 0; plot < plan->plot_count; plot++)
                purposes |= set_of(plan->plots[plot].purpose);
        }
        with_ports += set_has(purposes, PLOT_FOR_HARBOUR) && land->sea_lane_count > 0;
        purposes |= set_of(PLOT_FOR_HARBOUR) | set_of(PLOT_FOR_LIGHTHOUSE);
        assert_int_equal(set_size(purposes), PLOT_PURPOSE_COUNT);
        assert_true(land->railway_count > 0);
    }
    assert_in_range(with_ports, VALLEYS * 3 / 4, VALLEYS);
}

static void test_towns_are_far_apart_with_wildwood_between(void **state)
{
    int32_t trees = 0;
    for (int32_t i = 0; i < VALLEYS; i++) {
        const struct land *land = ((struct land **)*state)[i];
        for (int32_t pair = 0; pair < 4 * 4; pair++) {
            const int32_t columns = point_distance(plan_square(&land->plans[pair / 4]),
                                                   plan_square(&land->plans[pair % 4]));
            assert_true(pair / 4 == pair % 4 || columns > 110);
        }
        for (int32_t cell = 0; cell < land->width * land->height; cell++)
            trees +=
                land_has_wildwood(land, (struct point){cell % land->width, cell / land->width});
    }
    assert_true(trees > 200 * VALLEYS);
}

static void test_a_country_of_bare_rock_or_open_sea_still_gets_its_towns(void **state)
{
    (void)state;
    static const enum cover wastes[] = {COVER_MOUNTAIN, COVER_SEA};
    for (int32_t i = 0; i < COUNT_OF(wastes); i++) {
        struct land *land = land_begin(land_order_for_seed(1, MAP_VALLEY));
        const struct country_order order = land_country_order(land);
        const size_t cells = (size_t)land->width * (size_t)land->height;
        country_allocate(&land->country, &order);
        memset(land->country.covers, (int)wastes[i], cells);
        memset(land->country.elevations, wastes[i] == COVER_SEA ? 0 : 220, cells);
        for (int32_t town = 0; town < 4; town++)
            land->country.lowlands[town] = (struct point){130 + town % 2 * 260, 38 + town / 2 * 76};
        survey_new_land(land);
        const struct bytes bytes = land_save(land);
        struct land *loaded = land_load(bytes.data, bytes.size, NULL);
        assert_non_null(loaded);
        for (const struct plan *plan = loaded->plans; plan < loaded->plans + 4; plan++)
            assert_true(plan->plot_count > TOWN_HOUSES && plan->open_water.length > 0);
        free(bytes.data);
        land_release(loaded);
        land_release(land);
    }
}

static void test_a_way_that_goes_round_in_a_circle_leads_nowhere(void **state)
{
    (void)state;
    enum { EAST = 1, WEST = 3 };
    struct land *land = land_generate(3, MAP_GLADE);
    const struct point at = rect_centre(land->plans[0].fields[0]);
    const ptrdiff_t cell = land_index(land, at);
    assert_true(walk_can_reach(land, at));
    land->markings[cell] = MARKING_FIELD | EAST << MARKING_WAY_SHIFT;
    land->markings[cell + 1] = MARKING_FIELD | WEST << MARKING_WAY_SHIFT;
    const struct bytes bytes = land_save(land);
    struct land *loaded = land_load(bytes.data, bytes.size, NULL);
    assert_false(walk_can_reach(loaded, at));
    land_release(loaded);
    free(bytes.data);
    land_release(land);
}

struct crossings {
    const struct land *land;
    int32_t fords, bridges;
};

static void count_crossing(void *context, struct point at, enum road_kind kind)
{
    struct crossings *crossings = context;
    assert_int_equal(land_is_water(crossings->land, at), kind == ROAD_FORD || kind == ROAD_BRIDGE);
    crossings->fords += kind == ROAD_FORD;
    crossings->bridges += kind == ROAD_BRIDGE;
}

static void test_a_hamlet_wades_its_river_and_a_village_bridges_it(void **state)
{
    (void)state;
    struct crossings young = {0};
    struct crossings grown = {0};
    for (uint64_t seed = 0; seed < 8; seed++) {
        struct world *world = world_make(order_of_shape(seed, SHAPE_RIVER));
        young.land = grown.land = world->land;
        world_each_road(world, world->land->first_district, count_crossing, &young);
        world_advance(world, 2 * TICKS_PER_HOUR);
        world_each_road(world, world->land->first_district, count_crossing, &grown);
        world_free(world);
    }
    assert_true(young.fords > 0 && young.bridges == 0 && grown.bridges > 0);
}

static bool is_on_a_boat(const struct ferry *ferry, struct point at, tick_t now)
{
    bool aboard = false;
    for (int32_t boat = 0; boat < ferry->boats; boat++)
        aboard = aboard || point_equal(ferry_boat_at(ferry, boat, now).at, at);
    return aboard;
}

static int32_t count_ticks_aboard(const struct world *world, const struct district *district)
{
    const struct land *land = world->land;
    int32_t ticks = 0;
    for (villager_set away = district->census.in_state[STATE_TRAVELLING]; away;) {
        const struct villager *villager = &district->villagers[set_take(&away)];
        if (walk_stage(land, &villager->walk, world->tick) != WALK_ABOARD)
            continue;
        const int32_t from = land_district(land, villager->walk.from);
        const int32_t side =
            plan_side_towards(&land->plans[from], land_district(land, villager->walk.to));
        struct ferry ferry;
        assert_true(ferry_find(land, from, side, &ferry));
        assert_true(is_on_a_boat(&ferry, villager_position(world, villager), world->tick));
        ticks++;
    }
    return ticks;
}

static void test_travellers_between_isles_ride_the_ferry_also_across_a_save(void **state)
{
    (void)state;
    int32_t aboard = 0;
    for (uint64_t seed = 0; seed < 3; seed++) {
        struct world *world = world_make(order_of_shape(seed, SHAPE_ISLES));
        struct world *unsaved = world_copy(world);
        while (world->tick < 4 * TICKS_PER_HOUR) {
            const int32_t before = aboard;
            world_advance(world, 7);
            for (int32_t i = 0; i < world->land->district_count; i++)
                aboard += count_ticks_aboard(world, &world->districts[i]);
            world = aboard / 50 > before / 50 ? round_trip(world) : world;
        }
        world_advance(unsaved, world->tick);
        assert_int_equal(world_hash(world), world_hash(unsaved));
        assert_in_range(world_totals(world).towns, 3, 4);
        world_free(unsaved);
        world_free(world);
    }
    assert_true(aboard > 200);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_towns_of_a_valley_differ_in_form),
        cmocka_unit_test(test_a_form_shows_in_where_the_houses_stand),
        cmocka_unit_test(test_a_valley_has_plots_for_every_purpose_and_a_railway),
        cmocka_unit_test(test_towns_are_far_apart_with_wildwood_between),
        cmocka_unit_test(test_a_country_of_bare_rock_or_open_sea_still_gets_its_towns),
        cmocka_unit_test(test_a_way_that_goes_round_in_a_circle_leads_nowhere),
        cmocka_unit_test(test_a_hamlet_wades_its_river_and_a_village_bridges_it),
        cmocka_unit_test(test_travellers_between_isles_ride_the_ferry_also_across_a_save),
    };
    return cmocka_run_group_tests(tests, make_valleys, release_valleys);
}
