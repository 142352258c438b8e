/* A snapshot is refused, or gives a world that can go on. */
#include "trial.h"

#include "thorp/sim/snapshot.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static bool loads(const struct world *world, struct error *error)
{
    const struct bytes bytes = world_save(world);
    struct world *loaded = world_load(world->land, bytes.data, bytes.size, error);
    const bool whole = loaded != NULL;
    world_free(loaded);
    free(bytes.data);
    return whole;
}

static void assert_refused_at(struct world *world, const char *field)
{
    struct error error = {""};
    assert_false(loads(world, &error));
    assert_non_null(strstr(error.text, field));
    world_free(world);
}

static void test_a_value_that_cannot_be_is_named(void **state)
{
    (void)state;
    struct world *sound = world_create(1, MAP_GLADE);
    struct world *world = world_copy(sound);
    world->districts[0].villagers[0].state = STATE_COUNT;
    assert_refused_at(world, "villager->state");
    world = world_copy(sound);
    world->districts[0].villagers[0].walk.to = (struct point){0, 0};
    assert_refused_at(world, "villager->walk");
    world = world_copy(sound);
    world->districts[0].villagers[0].home = PLOT_SQUARE;
    assert_refused_at(world, "villager->home");
    world = world_copy(sound);
    world->districts[0].timers[TIMER_COUNCIL] = 0;
    assert_refused_at(world, "timers");
    world = world_copy(sound);
    assert_true(obey(world, NULL, "rename %" PRId64 " Ann", world->districts[0].town.id));
    world->labels[0] = (struct label){.serial = 1, .text = "\033[31m"};
    assert_refused_at(world, "label->text");
    world_free(sound);
}

static void test_cut_and_garbled_snapshots_do_no_harm(void **state)
{
    (void)state;
    struct world *world = quiet_glade(2);
    const struct bytes bytes = world_save(world);
    int32_t refused = 0;
    for (size_t at = 0; at < bytes.size; at += 3) {
        assert_null(world_load(world->land, bytes.data, at, NULL));
        bytes.data[at] ^= (uint8_t)(1U << at % 8);
        struct world *garbled = world_load(world->land, bytes.data, bytes.size, NULL);
        bytes.data[at] ^= (uint8_t)(1U << at % 8);
        refused += !garbled;
        if (garbled)
            world_advance(garbled, 600);
        world_free(garbled);
    }
    assert_in_range(refused, bytes.size / 20, bytes.size / 3);
    free(bytes.data);
    world_free(world);
}

static void test_land_whose_streets_are_cut_is_refused(void **state)
{
    (void)state;
    struct land *land = land_generate(3, MAP_GLADE);
    land->markings[land_index(land, plan_square(&land->plans[0]))] = MARKING_NONE;
    const struct bytes bytes = land_save(land);
    struct error error = {""};
    assert_null(land_load(bytes.data, bytes.size, &error));
    assert_non_null(strstr(error.text, "streets"));
    assert_null(land_load(bytes.data, bytes.size / 2, NULL));
    free(bytes.data);
    land_release(land);
}

static void assert_land_refused_at(const struct land *land, const char *name)
{
    const struct bytes bytes = land_save(land);
    struct error error = {""};
    assert_null(land_load(bytes.data, bytes.size, &error));
    assert_non_null(strstr(error.text, name));
    free(bytes.data);
}

/* Cells are checked by blocks, and the last is left over from them. */
static void test_a_cell_that_cannot_be_is_refused_anywhere(void **state)
{
    (void)state;
    struct land *land = land_generate(3, MAP_GLADE);
    const int32_t last = land->width * land->height - 1;
    const struct {
        uint8_t *cells;
        uint8_t value;
        const char *name;
    } faults[] = {{land->districts, 1, "land->districts"},
                  {land->country.covers, COVER_BYTE_MAX + 1, "country->covers"}};
    for (int32_t i = 0; i < COUNT_OF(faults); i++) {
        for (int32_t half = 0; half <= 2; half++) {
            uint8_t *cell = &faults[i].cells[last * half / 2];
            const uint8_t sound = *cell;
            *cell = faults[i].value;
            assert_land_refused_at(land, faults[i].name);
            *cell = sound;
        }
    }
    land_release(land);
}

static void test_a_way_into_another_district_leads_nowhere(void **state)
{
    (void)state;
    enum { WAY_EAST = 1 << MARKING_WAY_SHIFT };
    struct land *land = land_generate(3, MAP_VALLEY);
    ptrdiff_t cell = 0;
    while (land->districts[cell] == land->districts[cell + 1] || land->markings[cell] < WAY_EAST ||
           land->markings[cell + 1] < WAY_EAST)
        cell++;
    const struct point at = {(int32_t)(cell % land->width), (int32_t)(cell / land->width)};
    assert_true(walk_can_reach(land, at));
    land->markings[cell] = (land->markings[cell] & MARKING_MASK) | WAY_EAST;
    const struct bytes bytes = land_save(land);
    struct land *loaded = land_load(bytes.data, bytes.size, NULL);
    assert_false(walk_can_reach(loaded, at));
    land_release(loaded);
    free(bytes.data);
    land_release(land);
}

/* Threads, and copies that have looked at other places, ask for the cells in different orders. */
static void test_a_walk_takes_as_long_whichever_was_planned_first(void **state)
{
    (void)state;
    struct land *land = land_generate(5, MAP_GLADE);
    const struct bytes bytes = land_save(land);
    struct land *loaded = land_load(bytes.data, bytes.size, NULL);
    const struct point square = plan_square(&land->plans[0]);
    const int32_t cells = land->width * land->height;
    for (int32_t cell = cells - 1; cell >= 0; cell--)
        walk_can_reach(loaded, (struct point){cell % land->width, cell / land->width});
    int32_t reached = 0;
    for (int32_t cell = 0; cell < cells; cell++) {
        const struct point at = {cell % land->width, cell / land->width};
        assert_int_equal(walk_can_reach(land, at), walk_can_reach(loaded, at));
        if (!walk_can_reach(land, at))
            continue;
        assert_int_equal(walk_ticks(land, at, square, 0), walk_ticks(loaded, at, square, 0));
        reached++;
    }
    assert_true(reached > cells / 4);
    land_release(loaded);
    free(bytes.data);
    land_release(land);
}

static void test_all_land_that_is_made_can_be_loaded(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 24; seed++) {
        struct land *made = land_generate(seed, seed % 17 == 6 ? MAP_REALM : MAP_VALLEY);
        const struct bytes bytes = land_save(made);
        struct land *loaded = land_load(bytes.data, bytes.size, NULL);
        assert_non_null(loaded);
        assert_int_equal(loaded->hash, made->hash);
        free(bytes.data);
        land_release(loaded);
        land_release(made);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_value_that_cannot_be_is_named),
        cmocka_unit_test(test_cut_and_garbled_snapshots_do_no_harm),
        cmocka_unit_test(test_land_whose_streets_are_cut_is_refused),
        cmocka_unit_test(test_a_cell_that_cannot_be_is_refused_anywhere),
        cmocka_unit_test(test_a_way_into_another_district_leads_nowhere),
        cmocka_unit_test(test_a_walk_takes_as_long_whichever_was_planned_first),
        cmocka_unit_test(test_all_land_that_is_made_can_be_loaded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
