/* What a player made or named is never dropped to make room. At a limit, the command is refused. */
#include "trial.h"

#include "thorp/sim/annals.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void assert_refused(struct world *world, const char *command, const char *why)
{
    struct error error = {""};
    assert_false(obey(world, &error, "%s", command));
    assert_non_null(strstr(error.text, why));
}

static void test_a_given_name_stays_with_the_place_through_any_fall(void **state)
{
    (void)state;
    struct world *world = quiet_glade(3);
    assert_true(
        obey(world, NULL, "rename %" PRId64 " Little Snoring", world->districts[0].town.id));
    for (int32_t fall = 0; fall < 3; fall++) {
        struct turn turn = first_town(world);
        const thing_id fallen = turn.town->id;
        while (turn.census->present)
            villager_die(&turn, &turn.district->villagers[set_first(turn.census->present)],
                         CAUSE_FEVER);
        assert_true(await_record(world, RECORD_TOWN_RESETTLED, 3 * TICKS_PER_HOUR));
        world = round_trip(world);
        assert_int_not_equal(world->districts[0].town.id, fallen);
        assert_string_equal(world_label(world, world->districts[0].town.name), "Little Snoring");
    }
    world_free(world);
}

static int32_t count_planted_drifts(const struct district *district)
{
    int32_t count = 0;
    for (int32_t slot = 0; slot < district->drift_count; slot++)
        count += district->drifts[slot].id != ID_NONE && district->drifts[slot].planted;
    return count;
}

static void test_every_flower_patch_is_kept_up_to_the_limit(void **state)
{
    (void)state;
    struct world *world = quiet_glade(4);
    const struct point square = plan_square(&world->land->plans[0]);
    const struct command_text command =
        command_format(&(struct command){.kind = COMMAND_FLOWERS, .at = square});
    for (int32_t i = 0; i < 1000; i++)
        assert_true(obey(world, NULL, "%s", command.text));
    assert_refused(world, command.text, "1000 of your flower patches");
    world_advance(world, TICKS_PER_DAY);
    world = round_trip(world);
    assert_int_equal(count_planted_drifts(&world->districts[0]), 1000);
    world_free(world);
}

static void test_hundreds_of_lines_and_names_are_all_kept(void **state)
{
    (void)state;
    enum { NAMED = 300 };
    struct world *world = world_create(5, MAP_REALM);
    thing_id founders[NAMED];
    for (int32_t i = 0; i < NAMED; i++) {
        founders[i] = world->districts[i % 30].villagers[i / 30].id;
        assert_true(obey(world, NULL, "rename %" PRId64 " Ann %d", founders[i], i));
    }
    for (int32_t i = 0; i < NAMED; i++)
        assert_int_equal(world_count_line(world, world_line(world, (uint32_t)i + 1)).living, 1);
    world_advance(world, 2 * (tick_t)LIFE_TICKS + 100);
    world = round_trip(world);
    int64_t born = 0;
    for (int32_t i = 0; i < NAMED; i++) {
        const struct line *line = world_line(world, (uint32_t)i + 1);
        char name[16];
        snprintf(name, sizeof name, "Ann %d", i);
        assert_int_equal(line->founder.id, founders[i]);
        assert_string_equal(world_label(world, line->founder.name), name);
        born += world_count_line(world, line).born;
    }
    assert_in_range(born, NAMED, world_totals(world).births);
    world_free(world);
}

/* The lists are filled by hand, as commands would take too long to reach these limits. */
static void test_at_a_limit_a_command_says_why(void **state)
{
    (void)state;
    struct world *world = quiet_glade(6);
    struct world full = *world;
    const struct district *district = &world->districts[0];
    const struct point square = plan_square(&world->land->plans[0]);
    struct command rename;
    command_rename(district->villagers[set_first(district->census.present)].id, "Ann", &rename,
                   NULL);
    full.line_count = FAMILY_LINE_MAX;
    assert_refused(&full, command_format(&rename).text, "100000 of your families");
    assert_refused(&full,
                   command_format(&(struct command){.kind = COMMAND_PERSON, .at = square}).text,
                   "100000 of your families");
    full.label_count = LABEL_MAX;
    assert_refused(&full, command_format(&rename).text, "100000 of your names");
    full.catch_count = CATCH_MAX;
    assert_refused(
        &full,
        command_format(&(struct command){.kind = COMMAND_CATCH, .id = fish_id(0, 0, 0)}).text,
        "1000000 of your catches");
    world->districts[0].census.planted = PLANTED_MAX;
    assert_refused(world,
                   command_format(&(struct command){.kind = COMMAND_TREE, .at = square}).text,
                   "500 of your trees");
    world_free(world);
}

static void test_a_named_persons_death_is_an_annal_and_a_strangers_is_not(void **state)
{
    (void)state;
    struct world *world = world_create(1, MAP_GLADE);
    struct turn turn = first_town(world);
    struct villager *named = add_adult(&turn);
    const thing_id id = named->id;
    assert_true(obey(world, NULL, "rename %" PRId64 " Ada", id));
    world_collect_annals(world);
    villager_die(&turn, add_adult(&turn), CAUSE_OLD_AGE);
    villager_die(&turn, named, CAUSE_OLD_AGE);

    struct record_list annals = {0};
    world_take_annals(world, &annals);
    int32_t deaths = 0;
    for (int32_t i = 0; i < annals.count; i++) {
        deaths += annals.records[i].kind == RECORD_DEATH;
        assert_true(annals.records[i].kind != RECORD_DEATH || annals.records[i].who.id == id);
    }
    assert_int_equal(deaths, 1);
    free(annals.records);
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_given_name_stays_with_the_place_through_any_fall),
        cmocka_unit_test(test_every_flower_patch_is_kept_up_to_the_limit),
        cmocka_unit_test(test_hundreds_of_lines_and_names_are_all_kept),
        cmocka_unit_test(test_at_a_limit_a_command_says_why),
        cmocka_unit_test(test_a_named_persons_death_is_an_annal_and_a_strangers_is_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
