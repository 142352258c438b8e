/* Worlds whose course is written down. If one changes, so have the rules: see
 * thorp-internals-saving(7). A failure prints the rows to put here. */
#include "trial.h"

#include "thorp/sim/snapshot.h"

#include <inttypes.h>

static const struct fingerprint {
    uint64_t seed;
    enum map_kind map;
    tick_t tick;
    int32_t villagers, food, wood, trees;
    uint64_t hash;
} fingerprints[] = {
    {1, MAP_GLADE, 0, 10, 50, 18, 112, 0xc6e7f28428242106},
    {7, MAP_VALLEY, 3000, 18, 103, 24, 542, 0x50fb73f93dd2654e},
    {7, MAP_VALLEY, 3024000, 123, 1136, 188, 419, 0x71ad60299d2f30e0},
};

static void test_written_worlds_are_unchanged(void **state)
{
    (void)state;
    static const char *const maps[MAP_COUNT] = {"MAP_GLADE", "MAP_VALLEY", "MAP_REALM"};
    int32_t changed = 0;
    for (int32_t i = 0; i < COUNT_OF(fingerprints); i++) {
        const struct fingerprint *print = &fingerprints[i];
        struct world *world = world_create(print->seed, print->map);
        world_advance(world, print->tick);
        const struct totals totals = world_totals(world);
        const uint64_t hash = world_hash(world);
        if (hash != print->hash || totals.villagers != print->villagers ||
            totals.food != print->food || totals.wood != print->wood ||
            totals.trees != print->trees) {
            print_message("    {%" PRIu64 ", %s, %" PRId64 ", %d, %d, %d, %d, 0x%016" PRIx64 "},\n",
                          print->seed, maps[print->map], print->tick, totals.villagers, totals.food,
                          totals.wood, totals.trees, hash);
            changed++;
        }
        world_free(world);
    }
    assert_int_equal(changed, 0);
    assert_int_equal(RULES_VERSION, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_written_worlds_are_unchanged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
