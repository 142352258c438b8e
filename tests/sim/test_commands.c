#include "trial.h"

#include "thorp/base/text.h"
#include "thorp/sim/snapshot.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static void test_commands_are_read_as_typed_and_kept_in_one_form(void **state)
{
    (void)state;
    static const char *const forms[][2] = {
        {"tree 10 20", "tree 10 20"},
        {"  TREE\t10,  20\r\n", "tree 10 20"},
        {"Flowers 007 8", "flowers 7 8"},
        {"rename 10200   Ægir  of\t村 ", "rename 10200 Ægir of 村"},
        {"rename 10200 '); DROP %s", "rename 10200 '); DROP %s"},
        {"catch 900", "catch 900"},
        {"skip 1H 30m", "skip 27000t"},
    };
    for (int32_t i = 0; i < COUNT_OF(forms); i++) {
        struct command command;
        assert_true(command_parse(forms[i][0], &command, NULL));
        assert_string_equal(command_format(&command).text, forms[i][1]);
    }
}

static void assert_refused(struct world *world, const char *text, const char *reason)
{
    const uint64_t before = world_hash(world);
    struct error error = {""};
    assert_false(obey(world, &error, "%s", text));
    if (!strstr(error.text, reason))
        fail_msg("'%s' gave: %s", text, error.text);
    assert_int_equal(world_hash(world), before);
}

static void test_a_bad_command_says_why_and_changes_nothing(void **state)
{
    (void)state;
    static const char *const refusals[][2] = {
        {"", "not a command"},
        {"plant 1 2", "flowers, tree, person"},
        {"tree 5", "tree X Y"},
        {"tree 5 6 7", "tree X Y"},
        {"tree 5.5 6", "tree X Y"},
        {"tree -1 5", "off the map"},
        {"tree 99999999999999999999 1", "off the map"},
        {"chop 0 0", "no tree"},
        {"pick 0 0", "no flower"},
        {"catch 5", "no fish"},
        {"catch -900", "no fish"},
        {"rename 5 Ann", "no living villager"},
        {"rename 5", "rename ID NAME"},
        {"rename 5 \033[2J", "control"},
        {"rename 5 \xff", "UTF-8"},
        {"rename 5 村村村村村村村村村村村村村", "too long"},
        {"skip", "skip TIME"},
        {"skip 11y", "10 years"},
    };
    struct world *world = world_create(1, MAP_GLADE);
    for (int32_t i = 0; i < COUNT_OF(refusals); i++)
        assert_refused(world, refusals[i][0], refusals[i][1]);
    static const enum command_kind on_land[] = {COMMAND_TREE, COMMAND_FLOWERS, COMMAND_PERSON};
    for (int32_t i = 0; i < COUNT_OF(on_land); i++) {
        const struct command command = {.kind = on_land[i], .at = world->land->plans[0].lake};
        assert_refused(world, command_format(&command).text, "water");
    }
    const struct point square = plan_square(&world->land->plans[0]);
    assert_refused(
        world, command_format(&(struct command){.kind = COMMAND_TREE, .at = square}).text, "road");
    assert_refused(
        world,
        command_format(&(struct command){.kind = COMMAND_PERSON, .at = point_offset(square, 0, -1)})
            .text,
        "building");
    world_free(world);
}

/* Tries cells at random, as a player would, and returns the one that worked or (-1, -1). */
static struct point apply_somewhere(struct world *world, enum command_kind kind, int32_t tries)
{
    struct dice dice = dice_for(world->land->seed, 0, world->districts[0].serial, kind);
    for (; tries > 0; tries--) {
        struct command command = {.kind = kind};
        command.at.x = dice_below(&dice, world->land->width);
        command.at.y = dice_below(&dice, world->land->height);
        if (command_apply(world, &command))
            return command.at;
    }
    return (struct point){-1, -1};
}

static void test_planting_and_spawning_work_in_day_old_worlds(void **state)
{
    (void)state;
    int32_t worked = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        struct world *world = world_create(seed, MAP_GLADE);
        world_advance(world, TICKS_PER_DAY);
        worked += apply_somewhere(world, COMMAND_TREE, 25).x >= 0 &&
                  apply_somewhere(world, COMMAND_FLOWERS, 25).x >= 0 &&
                  apply_somewhere(world, COMMAND_PERSON, 25).x >= 0;
        world_free(world);
    }
    assert_in_range(worked, 95, 100);
}

static void test_the_player_may_double_a_town_and_their_trees_stand(void **state)
{
    (void)state;
    struct world *world = quiet_glade(2);
    const struct census *census = &world->districts[0].census;
    for (int32_t i = 0; i < 50; i++) {
        apply_somewhere(world, COMMAND_TREE, 200);
        apply_somewhere(world, COMMAND_PERSON, 200);
    }
    assert_int_equal(census->villagers, 50);
    assert_int_equal(census->planted, 50);
    world_advance(world, TICKS_PER_DAY);
    assert_int_equal(census->planted, 50);
    assert_sound(world);
    world_free(world);
}

static void test_chopping_gives_one_wood_and_picking_takes_one_flower(void **state)
{
    (void)state;
    struct world *world = world_create(3, MAP_GLADE);
    const struct totals before = world_totals(world);
    const struct point tree = apply_somewhere(world, COMMAND_TREE, 200);
    apply_somewhere(world, COMMAND_FLOWERS, 200);
    const thing_id drift = id_make(THING_DRIFT, 0, world->districts[0].serial);
    struct point flower;
    assert_true(world_locate(world, drift, &flower));
    const int32_t flowers = world_totals(world).flowers;
    assert_true(flowers > before.flowers + 2);
    assert_true(obey(world, NULL, "chop %d %d", tree.x, tree.y));
    assert_true(obey(world, NULL, "pick %d %d", flower.x, flower.y));
    assert_int_equal(world_totals(world).wood, before.wood + 1);
    assert_int_equal(world_totals(world).trees, before.trees);
    assert_int_equal(world_totals(world).flowers, flowers - 1);
    world_free(world);
}

static void test_lightning_fells_the_players_tree_and_the_world_remembers(void **state)
{
    (void)state;
    struct world *world = world_create(3, MAP_GLADE);
    const struct point tree = apply_somewhere(world, COMMAND_TREE, 200);
    assert_true(obey(world, NULL, "lightning %d %d", tree.x, tree.y));
    assert_int_equal(world->districts[0].trees[SPOT_MAX].status, TREE_CHARRED);
    assert_true(latest_record(world, RECORD_TREE_LOST).players);
    world_free(world);
}

static void test_a_person_put_down_far_away_walks_to_town_and_founds_a_line(void **state)
{
    (void)state;
    struct world *world = world_create(4, MAP_VALLEY);
    const int32_t home = world->land->first_district;
    const struct point far = plan_square(&world->land->plans[3 - home]);
    assert_true(obey(world, NULL, "person %d %d", far.x, far.y));
    const struct line *line = world_line(world, 1);
    const struct villager *person = world_villager(world, line->founder.id);
    assert_true(point_equal(villager_position(world, person), far));
    world_advance(world, 1000);
    assert_int_equal(land_district(world->land, villager_position(world, person)), home);
    assert_int_not_equal(person->state, STATE_TRAVELLING);
    world_advance(world, TICKS_PER_HOUR);
    assert_null(world_villager(world, line->founder.id));
    assert_true(world_count_line(world, line).living > 0);
    world_free(world);
}

static void test_the_living_keep_their_names_however_many_are_given(void **state)
{
    (void)state;
    struct world *world = world_create(5, MAP_GLADE);
    const struct district *district = &world->districts[0];
    assert_true(obey(world, NULL, "rename %" PRId64 " Þorp", district->town.id));
    for (int32_t i = 0; i < 768; i++)
        assert_true(obey(world, NULL, "rename %" PRId64 " Ann %d", district->villagers[0].id, i));
    assert_string_equal(world_label(world, district->town.name), "Þorp");
    assert_string_equal(world_label(world, district->villagers[0].name), "Ann 767");
    assert_int_equal(count_records(world, RECORD_LINE_FOUNDED), 1);
    world_free(world);
}

static void test_only_a_typed_name_is_judged_by_how_it_shows(void **state)
{
    (void)state;
    static const char *const unfit[] = {"rename 100 \u00a0", "rename 100 \u3164",
                                        "rename 100 \u2800",
                                        "rename 100 Twenty-three columns of \U0001fae8"};
    struct command command;
    for (int32_t i = 0; i < COUNT_OF(unfit); i++) {
        assert_false(command_parse(unfit[i], &command, NULL));
        assert_true(command_parse_saved(unfit[i], &command));
        assert_string_equal(command_format(&command).text, unfit[i]);
    }
    assert_false(command_parse_saved("rename 100 \033[2J", &command));
    assert_true(command_parse("rename 100 \u00a0Old\u3000\u00a0Nan\u00a0", &command, NULL));
    assert_string_equal(command.name, "Old Nan");
}

static void test_a_catch_feeds_the_town_is_logged_and_the_lake_restocks(void **state)
{
    (void)state;
    struct world *world = world_create(6, MAP_GLADE);
    const thing_id first = fish_id(0, 2, 0);
    const thing_id second = fish_id(0, 2, 1);
    const struct fish fish = fish_identify(world->land, first);
    const int32_t food = world_totals(world).food;
    assert_true(obey(world, NULL, "catch %" PRId64, first));
    assert_true(world_totals(world).food > food);
    assert_int_equal(world->catches[0].fish, first);
    assert_int_equal(world->heaviest[fish.species].fish, first);
    assert_false(obey(world, NULL, "catch %" PRId64, first));
    assert_false(obey(world, NULL, "catch %" PRId64, second));
    world_advance(world, 2 * TICKS_PER_MINUTE);
    assert_true(obey(world, NULL, "catch %" PRId64, second));
    world_free(world);
}

static void test_builders_move_the_players_flowers_aside_and_they_never_die(void **state)
{
    (void)state;
    struct world *world = world_create(3, MAP_GLADE);
    struct turn turn = first_town(world);
    const int32_t plot = siting_choose(&turn, BUILDING_HOUSE);
    const struct rect area = turn.plan->plots[plot].area;
    assert_true(obey(world, NULL, "flowers %d %d", rect_centre(area).x, rect_centre(area).y));
    const thing_id id = world_drift_at(world, rect_centre(area));
    building_place(&turn, plot, BUILDING_HOUSE, STATUS_STANDING, (struct name){0});
    world_advance(world, TICKS_PER_DAY);
    const struct found found = world_find(world, id);
    assert_non_null(found.district);
    const struct drift *drift = &turn.district->drifts[found.slot];
    assert_int_not_equal(drift->open, 0);
    for (int32_t i = 0; i < drift->bloom_count; i++)
        assert_int_equal(world_building_at(world, drift->blooms[i]), ID_NONE);
    world_free(world);
}

/* The cells that a refusal says to move in that direction. */
static int32_t advised(const struct error *error, const char *direction)
{
    const char *word = strstr(error->text, direction);
    if (!word)
        return 0;
    while (word[-1] != ' ')
        word--;
    return (int32_t)strtol(word, NULL, 10);
}

static void test_on_the_square_flowers_go_beside_it_and_a_tree_is_shown_room(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 10; seed++) {
        struct world *world = world_create(seed, MAP_GLADE);
        const struct point at = plan_square(&world->land->plans[0]);
        const int32_t flowers = world_totals(world).flowers;
        assert_true(obey(world, NULL, "flowers %d %d", at.x, at.y));
        assert_true(world_totals(world).flowers > flowers);
        assert_int_equal(world_drift_at(world, at), ID_NONE);
        struct error error;
        assert_false(obey(world, &error, "tree %d %d", at.x, at.y));
        assert_true(obey(world, NULL, "tree %d %d",
                         at.x + advised(&error, " right") - advised(&error, " left"),
                         at.y + advised(&error, " down") - advised(&error, " up")));
        world_free(world);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_commands_are_read_as_typed_and_kept_in_one_form),
        cmocka_unit_test(test_a_bad_command_says_why_and_changes_nothing),
        cmocka_unit_test(test_planting_and_spawning_work_in_day_old_worlds),
        cmocka_unit_test(test_the_player_may_double_a_town_and_their_trees_stand),
        cmocka_unit_test(test_chopping_gives_one_wood_and_picking_takes_one_flower),
        cmocka_unit_test(test_lightning_fells_the_players_tree_and_the_world_remembers),
        cmocka_unit_test(test_a_person_put_down_far_away_walks_to_town_and_founds_a_line),
        cmocka_unit_test(test_the_living_keep_their_names_however_many_are_given),
        cmocka_unit_test(test_only_a_typed_name_is_judged_by_how_it_shows),
        cmocka_unit_test(test_a_catch_feeds_the_town_is_logged_and_the_lake_restocks),
        cmocka_unit_test(test_builders_move_the_players_flowers_aside_and_they_never_die),
        cmocka_unit_test(test_on_the_square_flowers_go_beside_it_and_a_tree_is_shown_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
