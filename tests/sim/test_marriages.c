/* Who marries whom, judged from a family tree that the test keeps for itself. */
#include "trial.h"

#include "thorp/base/memory.h"

#include <stdlib.h>

enum { SERIALS = 20000 };

/* The parents of everybody in a glade, by serial. 0 is nobody. */
struct family_tree {
    int64_t parents[SERIALS][SEX_COUNT];
};

static bool is_ancestor(const struct family_tree *tree, int64_t elder, int64_t person)
{
    if (person < elder) /* serials rise with birth, and nobody is 0 */
        return false;
    return person == elder || is_ancestor(tree, elder, tree->parents[person][SEX_FEMALE]) ||
           is_ancestor(tree, elder, tree->parents[person][SEX_MALE]);
}

static bool are_siblings(const struct family_tree *tree, int64_t a, int64_t b)
{
    bool shared = false;
    for (int32_t sex = 0; sex < SEX_COUNT; sex++)
        shared |= tree->parents[a][sex] != 0 && tree->parents[a][sex] == tree->parents[b][sex];
    return shared;
}

static void assert_not_kin(const struct family_tree *tree, int64_t person, int64_t partner)
{
    assert_false(is_ancestor(tree, partner, person));
    assert_false(are_siblings(tree, partner, person));
    assert_false(are_siblings(tree, partner, tree->parents[person][SEX_FEMALE]));
    assert_false(are_siblings(tree, partner, tree->parents[person][SEX_MALE]));
}

/* Returns how many have a partner. */
static int32_t check_town(struct family_tree *tree, const struct district *district)
{
    int32_t married = 0;
    for (villager_set present = district->census.present; present;) {
        const struct villager *villager = &district->villagers[set_take(&present)];
        const int64_t serial = id_serial(villager->id);
        assert_in_range(serial, 1, SERIALS - 1);
        for (int32_t sex = 0; sex < SEX_COUNT; sex++)
            tree->parents[serial][sex] = id_serial(villager->parents[sex].id);
        if (villager->partner.id != ID_NONE) {
            assert_not_kin(tree, serial, id_serial(villager->partner.id));
            married++;
        }
    }
    return married;
}

static void test_nobody_marries_an_ancestor_a_sibling_or_a_parents_sibling(void **state)
{
    (void)state;
    enum { SEEDS = 6, LOOKS = 1000, LOOK_TICKS = 100 };
    int64_t married = 0;
    int64_t people = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        struct world *world = world_create(seed, MAP_GLADE);
        struct family_tree *tree = memory_allocate(1, sizeof *tree);
        for (int32_t look = 0; look < LOOKS; look++) {
            world_advance(world, LOOK_TICKS);
            married += check_town(tree, &world->districts[0]);
            people += world->districts[0].census.villagers;
        }
        free(tree);
        world_free(world);
    }
    /* The towns stay full, and most grown people still find somebody. */
    assert_in_range(people / SEEDS / LOOKS, 20, TOWN_VILLAGERS);
    assert_in_range(100 * married / people, 35, 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_nobody_marries_an_ancestor_a_sibling_or_a_parents_sibling),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
