/* Recipes, herds, workshops, and what buildings do for a town and for each other. */
#include "trial.h"

/* Puts one up at once, on the plot that the town would choose. */
static int32_t raise_building(struct turn *turn, enum building_kind kind)
{
    turn->district->knowledge.used |= set_of(building_rules[kind].craft);
    const int32_t plot = siting_choose(turn, kind);
    assert_int_not_equal(plot, NO_SLOT);
    building_place(turn, plot, kind, STATUS_STANDING, villager_witness(turn));
    return plot;
}

/* What a newcomer carries off after one spell at the recipe. */
static struct amount do_recipe(struct turn *turn, enum recipe recipe)
{
    struct villager *villager = add_adult(turn);
    villager->recipe = recipe;
    villager->target = turn->census->standing[recipe_rules[recipe].building];
    villager_set_purpose(turn, villager, PURPOSE_CRAFTING);
    finish_recipe(turn, villager);
    const struct amount made = {good_of_load(villager->load), villager->load_units};
    villager_leave(turn, villager, CAUSE_NONE);
    return made;
}

static void test_every_building_has_a_purpose_and_every_good_a_maker(void **state)
{
    (void)state;
    uint64_t busy = set_of(BUILDING_HOUSE);
    uint64_t made = set_of(GOOD_WOOD);
    for (enum recipe recipe = RECIPE_FIRST; recipe < RECIPE_END; recipe++) {
        busy |= set_of(recipe_rules[recipe].building);
        made |= set_of(recipe_rules[recipe].output.good);
    }
    for (enum building_kind kind = 0; kind < BUILDING_COUNT; kind++) {
        bool purpose = set_has(busy, kind) || building_rules[kind].venue != VENUE_NONE;
        for (int32_t effect = 0; effect < EFFECT_COUNT; effect++)
            purpose |= building_rules[kind].effects[effect] != 0;
        assert_true(purpose);
    }
    assert_int_equal(set_size(made), GOOD_COUNT);
    for (enum good good = 0; good < GOOD_COUNT; good++)
        assert_int_equal(good_of_load(good_rules[good].load), good);
}

static void test_sails_need_cloth_which_needs_wool(void **state)
{
    (void)state;
    struct world *world = world_create(21, MAP_GLADE);
    struct turn turn = first_town(world);
    raise_building(&turn, BUILDING_WEAVER);
    raise_building(&turn, BUILDING_SAIL_LOFT);
    assert_int_equal(recipe_lacks(turn.district, RECIPE_SEWING_SAILS, turn.now).good, GOOD_CLOTH);
    assert_int_equal(do_recipe(&turn, RECIPE_WEAVING).units, 0);
    stores_add(&turn, GOOD_WOOL, 4);
    const struct amount cloth = do_recipe(&turn, RECIPE_WEAVING);
    assert_int_equal(cloth.good, GOOD_CLOTH);
    assert_int_equal(cloth.units, 2);
    assert_int_equal(stores_units(&turn, GOOD_WOOL), 1);
    stores_add(&turn, GOOD_WOOL, 40);
    world_advance(world, 30 * TICKS_PER_MINUTE);
    assert_true(stock_units(&turn.town->goods[GOOD_SAILS], world->tick) > 0);
    world_free(world);
}

static void test_a_bakery_is_built_by_the_mill_and_does_better_there(void **state)
{
    (void)state;
    int32_t helped = 0;
    for (uint64_t seed = 0; seed < 10; seed++) {
        struct world *world = world_create(seed, MAP_GLADE);
        struct turn turn = first_town(world);
        const int32_t mill = raise_building(&turn, BUILDING_MILL);
        const int32_t bakery = raise_building(&turn, BUILDING_BAKERY);
        const bool near = building_neighbours(turn.land, turn.district, bakery).helpful == mill;
        assert_int_equal(do_recipe(&turn, RECIPE_BAKING).units, near ? 18 : 13);
        helped += near;
        world_free(world);
    }
    assert_in_range(helped, 7, 10);
}

static void test_a_foundry_keeps_away_from_houses_and_costs_its_neighbours_a_bed(void **state)
{
    (void)state;
    struct world *world = world_create(22, MAP_GLADE);
    struct turn turn = first_town(world);
    const int32_t beds = turn.census->beds;
    raise_building(&turn, BUILDING_FOUNDRY);
    assert_int_equal(turn.census->beds, beds);
    building_place(&turn, plot_set_first(turn.census->homes), BUILDING_WEAVER, STATUS_STANDING,
                   (struct name){0});
    const int32_t quiet = turn.census->beds;
    building_place(&turn, turn.census->standing[BUILDING_WEAVER], BUILDING_FOUNDRY, STATUS_STANDING,
                   (struct name){0});
    assert_true(turn.census->beds < quiet);
    world_free(world);
}

static void test_a_flock_breeds_is_shorn_and_eats_in_winter(void **state)
{
    (void)state;
    struct world *world = quiet_glade(23);
    assert_true(obey(world, NULL, "hold %s", era_names[world_era(world)]));
    struct turn turn = first_town(world);
    if (turn.census->standing[BUILDING_SHEEPFOLD] == NO_SLOT)
        raise_building(&turn, BUILDING_SHEEPFOLD);
    const struct herd *flock = &turn.district->herds[HERD_SHEEP];
    world_advance(world, 2 * YEAR_TICKS + SEASON_TICKS + DAY_TICKS);
    assert_in_range(flock->head, 5, herd_rules[HERD_SHEEP].most_head);
    assert_true(flock->tended > 0 && stock_units(&turn.town->goods[GOOD_WOOL], world->tick) > 0);
    assert_int_equal(turn.town->goods[GOOD_FOOD].rate, 4 * turn.census->villagers);
    world_advance(world, 2 * SEASON_TICKS);
    assert_true(turn.town->goods[GOOD_FOOD].rate >= 4 * turn.census->villagers + flock->head);
    world_free(world);
}

static uint64_t workshops_of(const struct district *district)
{
    uint64_t kinds = 0;
    for (enum building_kind kind = 0; kind < BUILDING_COUNT; kind++)
        kinds |= building_rules[kind].is_workshop && district->census.standing[kind] != NO_SLOT
                     ? set_of(kind)
                     : 0;
    return kinds;
}

static void test_towns_keep_different_workshops_and_houses_of_several_eras(void **state)
{
    (void)state;
    struct world *world = world_create(24, MAP_VALLEY);
    hurry_to_craft(world, CRAFT_GIRDERS);
    world_advance(world, 12 * TICKS_PER_HOUR);
    int32_t differing = 0;
    for (int32_t i = 0; i < world->land->district_count; i++) {
        const struct district *district = &world->districts[i];
        uint64_t styles = 0;
        for (struct plot_set homes = district->census.homes; plot_set_any(homes);)
            styles |= set_of(district->buildings[plot_set_take(&homes)].style);
        assert_in_range(set_size(styles), 2, 3);
        assert_in_range(set_size(workshops_of(district)), 3, 5);
        differing += workshops_of(district) != workshops_of(&world->districts[(i + 1) % 4]);
    }
    assert_in_range(differing, 3, 4);
    world_free(world);
}

static void test_a_tower_becomes_a_clock_tower_in_place_and_a_pedlar_brings_the_iron(void **state)
{
    (void)state;
    struct world *world = quiet_glade(25);
    struct district *district = &world->districts[0];
    const int32_t tower = district->census.standing[BUILDING_TOWER];
    assert_true(obey(world, NULL, "hold pasture"));
    district->knowledge.used |= set_of(CRAFT_CLOCKWORK);
    district->knowledge.found |= set_of(CRAFT_CLOCKWORK);
    world_advance(world, 8 * TICKS_PER_HOUR);
    assert_int_not_equal(tower, NO_SLOT);
    assert_int_equal(district->census.standing[BUILDING_CLOCK_TOWER], tower);
    assert_int_equal(district->census.standing[BUILDING_TOWER], NO_SLOT);
    assert_true(count_records(world, RECORD_PEDLAR) > 0);
    world_free(world);
}

static void test_a_flock_is_not_shorn_again_until_it_has_rested(void **state)
{
    (void)state;
    struct world *world = world_create(23, MAP_GLADE);
    world_advance(world, herd_rules[HERD_SHEEP].rest_ticks);
    struct turn turn = first_town(world);
    raise_building(&turn, BUILDING_SHEEPFOLD);
    turn.district->herds[HERD_SHEEP].head = herd_rules[HERD_SHEEP].most_head;
    assert_true(do_recipe(&turn, RECIPE_SHEARING).units > 0);
    turn_move_to(&turn, turn.now + herd_rules[HERD_SHEEP].rest_ticks - 1);
    assert_int_equal(do_recipe(&turn, RECIPE_SHEARING).units, 0);
    turn_move_to(&turn, turn.now + 1);
    assert_true(do_recipe(&turn, RECIPE_SHEARING).units > 0);
    world_free(world);
}

static void test_a_flock_eats_grain_in_winter_only(void **state)
{
    (void)state;
    struct world *world = world_create(23, MAP_GLADE);
    struct turn turn = first_town(world);
    turn.district->herds[HERD_SHEEP].head = 4;
    for (enum season season = 0; season < SEASON_COUNT; season++) {
        turn_move_to(&turn, season * SEASON_TICKS);
        assert_int_equal(herds_appetite(&turn) > 0, season == SEASON_WINTER);
    }
    world_free(world);
}

static void test_fruit_is_picked_in_summer_and_autumn_only(void **state)
{
    (void)state;
    struct world *world = world_create(23, MAP_GLADE);
    set_stores(world, 0, 0);
    struct turn turn = first_town(world);
    raise_building(&turn, BUILDING_ORCHARD);
    for (enum season season = 0; season < SEASON_COUNT; season++) {
        turn_move_to(&turn, season * SEASON_TICKS);
        struct villager *villager = add_adult(&turn);
        bool picks = false;
        for (int32_t tries = 0; tries < 100 && !picks; tries++)
            picks = seek_recipe(&turn, villager);
        assert_int_equal(picks, season == SEASON_SUMMER || season == SEASON_AUTUMN);
        villager_leave(&turn, villager, CAUSE_NONE);
    }
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_building_has_a_purpose_and_every_good_a_maker),
        cmocka_unit_test(test_sails_need_cloth_which_needs_wool),
        cmocka_unit_test(test_a_bakery_is_built_by_the_mill_and_does_better_there),
        cmocka_unit_test(test_a_foundry_keeps_away_from_houses_and_costs_its_neighbours_a_bed),
        cmocka_unit_test(test_a_flock_breeds_is_shorn_and_eats_in_winter),
        cmocka_unit_test(test_towns_keep_different_workshops_and_houses_of_several_eras),
        cmocka_unit_test(test_a_tower_becomes_a_clock_tower_in_place_and_a_pedlar_brings_the_iron),
        cmocka_unit_test(test_a_flock_is_not_shorn_again_until_it_has_rested),
        cmocka_unit_test(test_a_flock_eats_grain_in_winter_only),
        cmocka_unit_test(test_fruit_is_picked_in_summer_and_autumn_only),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
