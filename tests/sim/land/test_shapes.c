/* Lands of every shape and climate are sound, and their towns live. The argument is how many
 * valleys of each shape to try; there are a tenth as many glades. */
#include "land_faults.h"

#include <inttypes.h>
#include <stdlib.h>

static const char *advance_soundly(struct world *world, tick_t span)
{
    const char *fault = NULL;
    for (const tick_t end = world->tick + span; !fault && world->tick < end;) {
        world_advance(world, TICKS_PER_HOUR / 4);
        fault = world_fault(world);
    }
    return fault;
}

/* The first town is left to grow, and then emptied. */
static const char *life_fault(struct world *world)
{
    const char *fault = advance_soundly(world, TICKS_PER_HOUR);
    struct turn turn = first_town(world);
    while (turn.census->present)
        villager_leave(&turn, &turn.district->villagers[set_first(turn.census->present)],
                       CAUSE_FEVER);
    const tick_t emptied = world->tick;
    fault = fault ? fault : advance_soundly(world, 2 * TICKS_PER_HOUR);
    return fault || turn.town->founded > emptied ? fault : "a town stays dead";
}

static int32_t count_faulty(enum map_kind map, uint64_t first_seed, int32_t seeds)
{
    enum { LANDS_PER_CUTTING = 200 };
    int32_t faulty = 0;
    int32_t cuttings = 0;
    for (int32_t i = 0; i < seeds * SHAPE_COUNT; i++) {
        struct land_order order = land_order_for_seed(first_seed + (uint64_t)i, map);
        order.shape = (enum land_shape)(i % SHAPE_COUNT);
        struct world *world = world_make(order);
        const char *fault = land_fault(world->land);
        fault = fault ? fault : first_screen_fault(world);
        fault = fault ? fault : life_fault(world);
        if (fault)
            print_error("--seed %" PRIu64 " --map %s --land %s: %s\n", order.seed,
                        map_rules[map].name, shape_names[order.shape], fault);
        faulty += fault != NULL;
        cuttings += land_has_a_cutting(world->land);
        world_free(world);
    }
    assert_in_range(cuttings, 0, seeds * SHAPE_COUNT / LANDS_PER_CUTTING);
    return faulty;
}

static void test_no_valley_breaks_and_no_town_stays_dead(void **state)
{
    assert_int_equal(count_faulty(MAP_VALLEY, 0, *(const int32_t *)*state), 0);
}

static void test_nor_does_a_glade(void **state)
{
    assert_int_equal(count_faulty(MAP_GLADE, 5000, max32(2, *(const int32_t *)*state / 10)), 0);
}

int main(int count, char **arguments)
{
    int32_t seeds = count > 1 ? (int32_t)strtol(arguments[1], NULL, 10) : 1;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(test_no_valley_breaks_and_no_town_stays_dead, &seeds),
        cmocka_unit_test_prestate(test_nor_does_a_glade, &seeds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
