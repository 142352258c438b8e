/* What is a player's lasts: a line always has an heir, and a tree grows ancient. */
#include "trial.h"

#include "thorp/sim/snapshot.h"
#include "thorp/sim/wishing.h"

#include <inttypes.h>

static struct villager *found_line(struct world *world, struct villager *founder)
{
    assert_true(obey(world, NULL, "rename %" PRId64 " Ada", founder->id));
    return founder;
}

/* The stone of a line's founder, or NULL. */
static const struct keepsake *stone_of(const struct world *world, const struct line *line)
{
    for (int32_t i = 0; i < world->keepsake_count; i++) {
        const struct keepsake *keepsake = &world->keepsakes[i];
        if (keepsake->kind == KEEPSAKE_STONE && (uint32_t)keepsake->subject == line->serial)
            return keepsake;
    }
    return NULL;
}

static void test_a_child_inherits_before_other_kin_and_kin_before_a_stranger(void **state)
{
    (void)state;
    struct world *world = quiet_glade(4);
    struct turn turn = first_town(world);
    struct villager *founder = found_line(world, add_adult(&turn));
    struct villager *cousin = add_adult(&turn);
    struct villager *child = add_adult(&turn);
    cousin->line = founder->line;
    cousin->born = world->tick;
    child->parents[name_sex(founder->name)] = villager_as_kin(founder);
    villager_die(&turn, founder, CAUSE_OLD_AGE);
    assert_ptr_equal(world_line_heir(world, world->lines), child);
    assert_int_equal(latest_record(world, RECORD_HEIR).detail, 0);
    villager_die(&turn, child, CAUSE_OLD_AGE);
    assert_ptr_equal(world_line_heir(world, world->lines), cousin);
    villager_die(&turn, cousin, CAUSE_OLD_AGE);
    assert_int_equal(latest_record(world, RECORD_HEIR).detail, 1);
    world = round_trip(world);
    const struct villager *adopted = world_line_heir(world, world->lines);
    assert_true(adopted->heads_line && adopted->line == world->lines->serial);
    assert_int_equal(world_count_line(world, world->lines).feats.counts[FEAT_HEIR], 3);
    world_free(world);
}

static void test_every_line_has_a_head_of_its_own_at_every_tick(void **state)
{
    (void)state;
    enum { LINES = 6 };
    struct world *world = quiet_glade(5);
    struct turn turn = first_town(world);
    for (int32_t i = 0; i < LINES; i++)
        found_line(world, add_adult(&turn));
    for (tick_t tick = 0; tick < TICKS_PER_HOUR; tick++) {
        world_advance(world, 1);
        world = tick % 5000 == 0 ? round_trip(world) : world;
        for (const struct line *line = world->lines; line < world->lines + LINES; line++) {
            const struct villager *heir = world_line_heir(world, line);
            assert_true(heir->heads_line && heir->line == line->serial);
        }
    }
    assert_int_equal(count_records(world, RECORD_LINE_ENDED), 0);
    assert_int_equal(count_records(world, RECORD_STONE_RAISED), LINES);
    world_free(world);
}

static void test_a_line_outlives_its_whole_town(void **state)
{
    (void)state;
    struct world *world = quiet_glade(5);
    struct turn turn = first_town(world);
    found_line(world, add_adult(&turn));
    while (turn.census->present)
        villager_die(&turn, &turn.district->villagers[set_first(turn.census->present)],
                     CAUSE_FEVER);
    assert_null(world_line_heir(world, world->lines));
    assert_true(await_record(world, RECORD_HEIR, TICKS_PER_HOUR));
    assert_int_equal(world_line_heir(world, world->lines)->line, world->lines->serial);
    world_free(world);
}

static void test_a_line_that_ended_under_older_rules_is_taken_up_again(void **state)
{
    (void)state;
    struct world *world = quiet_glade(4);
    struct turn turn = first_town(world);
    struct villager *founder = found_line(world, add_adult(&turn));
    founder->heads_line = false;
    villager_die(&turn, founder, CAUSE_OLD_AGE);
    world->lines->ended = world->tick;
    world = round_trip(world);
    world_advance(world, EPOCH_TICKS);
    assert_int_equal(world->lines->ended, TICK_NEVER);
    assert_int_equal(world_line_heir(world, world->lines)->line, world->lines->serial);
    assert_non_null(stone_of(world, world->lines));
    world_free(world);
}

static void test_naming_an_heir_founds_a_house_and_the_old_one_goes_on(void **state)
{
    (void)state;
    struct world *world = quiet_glade(4);
    struct turn turn = first_town(world);
    villager_die(&turn, found_line(world, add_adult(&turn)), CAUSE_OLD_AGE);
    const struct villager *heir = world_line_heir(world, world->lines);
    assert_true(obey(world, NULL, "rename %" PRId64 " Bea", heir->id));
    assert_ptr_equal(world_line_heir(world, &world->lines[1]), heir);
    assert_int_equal(world_line_heir(world, &world->lines[0])->line, world->lines[0].serial);
    world_free(world);
}

static void test_the_founder_gets_one_stone_and_only_when_dead(void **state)
{
    (void)state;
    struct world *world = quiet_glade(4);
    struct turn turn = first_town(world);
    struct villager *founder = found_line(world, add_adult(&turn));
    const struct name name = founder->name;
    world_advance(world, EPOCH_TICKS);
    assert_null(stone_of(world, world->lines));
    turn = first_town(world);
    villager_die(&turn, founder, CAUSE_OLD_AGE);
    world_advance(world, EPOCH_TICKS);
    world = round_trip(world);
    world_advance(world, (tick_t)2 * EPOCH_TICKS);
    const struct keepsake *stone = stone_of(world, world->lines);
    assert_true(stone && stone->stands && name_is_same(stone->who, name));
    assert_int_equal(world->keepsake_count, 1);
    world_free(world);
}

static void test_a_line_is_credited_with_what_its_members_do(void **state)
{
    (void)state;
    struct world *world = quiet_glade(4);
    struct turn turn = first_town(world);
    struct villager *member = add_adult(&turn);
    member->line = found_line(world, add_adult(&turn))->line;
    struct record record = {.kind = RECORD_DISCOVERY, .who = member->name, .detail = CRAFT_WEAVING};
    remember(&turn, record);
    assert_true(latest_record(world, RECORD_DISCOVERY).players);
    record.who = add_adult(&turn)->name;
    record.detail = CRAFT_POTTERY;
    remember(&turn, record);
    world = round_trip(world);
    lines_take_in_tallies(world);
    world = round_trip(world);
    assert_int_equal(world->lines->feats.counts[FEAT_CRAFT], 1);
    assert_int_equal(world->lines->feats.latest[FEAT_CRAFT], CRAFT_WEAVING);
    world_free(world);
}

static int32_t plant_near(struct world *world, struct point near)
{
    struct point at;
    assert_true(command_room_for_tree(world, near, &at));
    assert_true(obey(world, NULL, "tree %d %d", at.x, at.y));
    return world_find(world, world_tree_at(world, at)).slot;
}

/* Makes every planted tree that much older, and lets the rules notice. */
static void age_trees(struct world *world, tick_t span)
{
    for (int32_t slot = SPOT_MAX; slot < TREE_SLOTS; slot++)
        world->districts[0].trees[slot].since -= span;
    world_advance(world, TICKS_PER_HOUR / 2);
}

static void test_a_tree_grows_by_real_days_to_several_times_the_size(void **state)
{
    (void)state;
    struct world *world = quiet_glade(4);
    const int32_t slot = plant_near(world, plan_square(world->land->plans));
    const struct tree *tree = &world->districts[0].trees[slot];
    age_trees(world, TICKS_PER_HOUR);
    assert_int_equal(tree->stature, STATURE_COMMON);
    age_trees(world, 6 * TICKS_PER_HOUR);
    assert_int_equal(tree->stature, STATURE_TALL);
    world = round_trip(world);
    tree = &world->districts[0].trees[slot];
    assert_int_equal(world->districts[0].census.meeting_tree, slot);
    age_trees(world, 2 * TICKS_PER_DAY);
    assert_int_equal(tree->stature, STATURE_GREAT);
    age_trees(world, 4 * TICKS_PER_DAY);
    assert_int_equal(latest_record(world, RECORD_TREE_GREW).count % STATURE_COUNT, STATURE_ANCIENT);
    const struct rect extent = tree_extent(tree);
    assert_true(extent.width >= 3 * TREE_WIDTH && extent.height >= 2 * TREE_HEIGHT);
    assert_int_equal(world_crown_at(world, (struct point){extent.x, tree->at.y - 1}), tree->id);
    world_free(world);
}

static void test_of_two_trees_side_by_side_only_one_grows_ancient(void **state)
{
    (void)state;
    struct world *world = quiet_glade(4);
    const struct tree *trees = world->districts[0].trees;
    const int32_t first = plant_near(world, plan_square(world->land->plans));
    const int32_t second = plant_near(world, trees[first].at);
    age_trees(world, TICKS_PER_WEEK);
    assert_int_equal(trees[first].stature, STATURE_ANCIENT);
    assert_true(trees[second].stature < STATURE_ANCIENT);
    world_free(world);
}

static int32_t count_meetings(struct world *world, struct point foot)
{
    int32_t meetings = 0;
    for (int32_t look = 0; look < 200; look++) {
        world_advance(world, 50);
        const struct district *district = world->districts;
        for (villager_set chatting = district->census.with_purpose[PURPOSE_COMPANY]; chatting;)
            meetings += point_distance(district->villagers[set_take(&chatting)].walk.to, foot) <= 5;
    }
    return meetings;
}

static void test_people_meet_under_a_great_tree(void **state)
{
    (void)state;
    struct world *world = quiet_glade(4);
    const int32_t slot = plant_near(world, point_offset(plan_square(world->land->plans), 0, -12));
    const struct point foot = world->districts[0].trees[slot].at;
    const int32_t before = count_meetings(world, foot);
    age_trees(world, TICKS_PER_WEEK);
    assert_true(count_meetings(world, foot) > 2 * before + 20);
    world_free(world);
}

static void test_a_town_builds_round_a_great_tree_and_not_under_it(void **state)
{
    (void)state;
    struct world *world = quiet_glade(4);
    struct turn turn = first_town(world);
    const int32_t favourite = siting_choose(&turn, BUILDING_HOUSE);
    turn.district->trees[SPOT_MAX] =
        (struct tree){.id = turn_new_id(&turn, THING_TREE),
                      .at = point_offset(door_of(&turn, favourite), 0, 5),
                      .status = TREE_GROWING};
    census_count_trees(turn.land, turn.district);
    assert_true(plot_is_available(&turn, favourite));
    turn.district->trees[SPOT_MAX].stature = STATURE_ANCIENT;
    census_count_trees(turn.land, turn.district);
    for (int32_t tries = 0; tries < 20; tries++)
        assert_int_not_equal(siting_choose(&turn, BUILDING_HOUSE), favourite);
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_child_inherits_before_other_kin_and_kin_before_a_stranger),
        cmocka_unit_test(test_every_line_has_a_head_of_its_own_at_every_tick),
        cmocka_unit_test(test_a_line_outlives_its_whole_town),
        cmocka_unit_test(test_a_line_that_ended_under_older_rules_is_taken_up_again),
        cmocka_unit_test(test_naming_an_heir_founds_a_house_and_the_old_one_goes_on),
        cmocka_unit_test(test_the_founder_gets_one_stone_and_only_when_dead),
        cmocka_unit_test(test_a_line_is_credited_with_what_its_members_do),
        cmocka_unit_test(test_a_tree_grows_by_real_days_to_several_times_the_size),
        cmocka_unit_test(test_of_two_trees_side_by_side_only_one_grows_ancient),
        cmocka_unit_test(test_people_meet_under_a_great_tree),
        cmocka_unit_test(test_a_town_builds_round_a_great_tree_and_not_under_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
