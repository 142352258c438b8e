/* What a visitor may do, their allowance, and undoing it. */
#include "trial.h"

#include "thorp/lore/almanac.h"
#include "thorp/lore/chronicle.h"
#include "thorp/lore/names.h"
#include "thorp/lore/refusal.h"
#include "thorp/sim/snapshot.h"

#include <stdlib.h>
#include <string.h>

enum { ADA = 1, BO = 2 };

static struct world *visited_glade(void)
{
    struct world *world = quiet_glade(3);
    assert_true(obey(world, NULL, "join Ada"));
    assert_true(obey(world, NULL, "join Bo"));
    return world;
}

static enum refusal ask(const struct world *world, struct command command)
{
    return command_permission(world, &command,
                              command.author == PLAYER_OWNER ? PRIVILEGE_OWNER : PRIVILEGE_VISITOR);
}

static void give(struct world *world, struct command command)
{
    assert_int_equal(ask(world, command), REFUSAL_NONE);
    assert_true(command_apply(world, &command));
}

/* The command at the first cell where the world would take it. */
static struct command placed(const struct world *world, enum command_kind kind, player_id author)
{
    struct command command = {.kind = kind, .author = author};
    for (int32_t step = 0; step < spiral_steps(world->land->height); step++) {
        command.at = spiral_point(world->land->plans[0].view, step);
        if (command_refusal(world, &command) == REFUSAL_NONE)
            return command;
    }
    fail_msg("no room for %s", command_syntax(kind).name);
    return command;
}

static struct command naming(thing_id id, const char *name, player_id author)
{
    struct command command;
    assert_true(command_rename(id, name, &command, NULL));
    command.author = author;
    return command;
}

static thing_id add_stranger(struct world *world)
{
    struct turn turn = first_town(world);
    return add_adult(&turn)->id;
}

static struct command catching(const struct world *world, int32_t slot, player_id author)
{
    return (struct command){.kind = COMMAND_CATCH,
                            .author = author,
                            .id = fish_id(0, slot, world->districts[0].fish[slot].generation),
                            .is_earned = true};
}

static void test_visitors_have_these_commands_and_no_other(void **state)
{
    (void)state;
    static const char open[] =
        " flowers tree person chop pick rain bless rename catch join sun grove peace rainbow ";
    struct world *world = visited_glade();
    for (enum command_kind kind = 0; kind < COMMAND_COUNT; kind++) {
        const struct command command = {.kind = kind, .author = ADA};
        const bool is_open = strstr(open, words_format(" %s ", command_syntax(kind).name).text);
        assert_int_equal(command_is_open_to(kind, PRIVILEGE_VISITOR), is_open);
        assert_int_equal(command_is_open_to(kind, PRIVILEGE_TRUSTED),
                         is_open || kind == COMMAND_UNDO);
        assert_int_not_equal(command_permission(world, &command, PRIVILEGE_GUEST), REFUSAL_NONE);
        assert_int_equal(command_permission(world, &command, PRIVILEGE_OWNER), REFUSAL_NONE);
        if (!is_open)
            assert_int_equal(ask(world, command), REFUSAL_OWNERS_ALONE);
    }
    struct error error;
    const struct command release = {.kind = COMMAND_HOLD, .author = ADA, .era = ERA_COUNT};
    assert_false(command_check_for(world, &release, PRIVILEGE_VISITOR, &error));
    assert_string_equal(error.text, "only the host can do that");
    assert_int_equal(
        ask(world, (struct command){.kind = COMMAND_JOIN, .author = ADA, .name = "Cy"}),
        REFUSAL_OWNERS_ALONE);
    assert_false(obey(world, NULL, "join ADA"));
    world_free(world);
}

static void test_a_fish_cannot_be_had_by_asking(void **state)
{
    (void)state;
    struct world *world = visited_glade();
    const struct command fought = catching(world, 0, ADA);
    struct command typed;
    assert_true(command_parse(command_format(&fought).text, &typed, NULL));
    typed.author = ADA;
    assert_int_equal(ask(world, typed), REFUSAL_NOT_FISHED);
    give(world, fought);
    world_free(world);
}

static void test_what_is_somebody_elses_is_safe_across_a_save(void **state)
{
    (void)state;
    for (player_id maker = PLAYER_OWNER; maker <= ADA; maker++) {
        struct world *world = visited_glade();
        const thing_id named = add_stranger(world);
        give(world, placed(world, COMMAND_TREE, maker));
        give(world, placed(world, COMMAND_FLOWERS, maker));
        give(world, placed(world, COMMAND_PERSON, maker));
        const thing_id added = world_latest_line(world)->founder.id;
        give(world, naming(named, "Pip", maker));
        world = round_trip(world);

        const struct district *district = &world->districts[0];
        struct command harms[] = {
            {.kind = COMMAND_CHOP, .at = district->trees[SPOT_MAX].at},
            {.kind = COMMAND_PICK, .at = district->drifts[district->drift_count - 1].blooms[0]},
            naming(added, "Mine", BO),
            naming(named, "Mine", BO),
        };
        for (int32_t i = 0; i < COUNT_OF(harms); i++) {
            harms[i].author = BO;
            assert_int_equal(ask(world, harms[i]), REFUSAL_NOT_YOURS);
            harms[i].author = maker;
            assert_int_equal(ask(world, harms[i]), REFUSAL_NONE);
        }
        assert_int_equal(ask(world, naming(district->town.id, "Mine", BO)), REFUSAL_NOT_YOURS);
        world_free(world);
    }
}

static void test_the_allowance_runs_out_and_refills(void **state)
{
    (void)state;
    struct world *world = visited_glade();
    for (int32_t i = 0; i < ALLOWANCE; i++)
        give(world, placed(world, COMMAND_FLOWERS, ADA));
    world = round_trip(world);
    const struct command more = placed(world, COMMAND_TREE, ADA);
    struct error error;
    assert_false(command_check_for(world, &more, PRIVILEGE_VISITOR, &error));
    assert_non_null(strstr(error.text, span_describe(ALLOWANCE_REFILL_TICKS).text));
    assert_int_equal(allowance_left(world, BO), ALLOWANCE);
    give(world, catching(world, 0, ADA));

    world_advance(world, ALLOWANCE_REFILL_TICKS - 1);
    assert_int_equal(ask(world, more), REFUSAL_ALLOWANCE_SPENT);
    world_advance(world, 1);
    assert_int_equal(ask(world, more), REFUSAL_NONE);
    world_advance(world, 2 * ALLOWANCE_REFILL_TICKS * ALLOWANCE);
    assert_int_equal(allowance_left(world, ADA), ALLOWANCE);
    world_free(world);
}

static void test_patience_does_not_win_a_visitor_the_whole_valley(void **state)
{
    (void)state;
    static const enum command_kind kinds[] = {COMMAND_TREE, COMMAND_FLOWERS};
    struct world *world = visited_glade();
    for (int32_t i = 0; i < COUNT_OF(kinds); i++) {
        int32_t planted = 0;
        for (; ask(world, placed(world, kinds[i], ADA)) == REFUSAL_NONE; planted++) {
            give(world, placed(world, kinds[i], ADA));
            world->players[ADA].refilled = 0;
        }
        assert_in_range(planted, ALLOWANCE, 2 * ALLOWANCE);
        assert_int_equal(ask(world, placed(world, kinds[i], ADA)), REFUSAL_SHARE_PLANTED);
        assert_int_equal(ask(world, placed(world, kinds[i], BO)), REFUSAL_NONE);
    }
    world_free(world);
}

static void test_a_grove_is_no_way_round_the_share_of_flowers(void **state)
{
    (void)state;
    struct world *world = visited_glade();
    assert_int_equal(ask(world, placed(world, COMMAND_GROVE, ADA)), REFUSAL_NONE);
    while (ask(world, placed(world, COMMAND_FLOWERS, ADA)) == REFUSAL_NONE) {
        give(world, placed(world, COMMAND_FLOWERS, ADA));
        world->players[ADA].refilled = 0;
    }
    assert_int_equal(ask(world, placed(world, COMMAND_GROVE, ADA)), REFUSAL_SHARE_PLANTED);
    world_free(world);
}

static void test_visitors_leave_the_owner_room_for_names_and_catches(void **state)
{
    (void)state;
    struct world *world = visited_glade();
    const thing_id stranger = add_stranger(world);
    while (world->label_count < LABEL_MAX / 4 * 3) {
        give(world, naming(stranger, "Pip", ADA));
        world->players[ADA].refilled = 0;
    }
    assert_int_equal(ask(world, naming(stranger, "Pop", ADA)), REFUSAL_SHARE_USED);
    give(world, naming(stranger, "Pop", PLAYER_OWNER));

    world->catch_count = CATCH_MAX / 4 * 3 - 1;
    assert_int_equal(ask(world, catching(world, 0, BO)), REFUSAL_NONE);
    world->catch_count++;
    assert_int_equal(ask(world, catching(world, 0, BO)), REFUSAL_SHARE_USED);
    assert_int_equal(ask(world, catching(world, 0, PLAYER_OWNER)), REFUSAL_NONE);
    world_free(world);
}

static void test_a_visitor_founds_only_a_few_houses_and_may_still_name_their_founders(void **state)
{
    (void)state;
    struct world *world = visited_glade();
    for (int32_t i = 0; i < VISITOR_LINES_MOST; i++)
        give(world, placed(world, COMMAND_PERSON, ADA));
    const thing_id stranger = add_stranger(world);
    world = round_trip(world);
    assert_int_equal(ask(world, placed(world, COMMAND_PERSON, ADA)), REFUSAL_SHARE_FOUNDED);
    assert_int_equal(ask(world, naming(stranger, "Pip", ADA)), REFUSAL_SHARE_FOUNDED);
    give(world, naming(world_latest_line(world)->founder.id, "Pip", ADA));
    give(world, naming(stranger, "Pop", BO));
    world_free(world);
}

static bool chronicle_has(const struct world *world, const char *text)
{
    int32_t count = 0;
    const struct record **records = world_chronicle(world, -1, &count);
    bool found = false;
    for (int32_t i = 0; i < count; i++)
        found |= strstr(chronicle_sentence(world, records[i]).text, text) != NULL;
    free((void *)records);
    return found;
}

static void test_undo_takes_one_visitors_names_and_plantings_and_no_more(void **state)
{
    (void)state;
    struct world *world = visited_glade();
    const thing_id people[] = {add_stranger(world), add_stranger(world), add_stranger(world)};
    const struct words born_as = name_of_person(world, world_villager(world, people[ADA])->name);
    for (player_id player = PLAYER_OWNER; player <= BO; player++) {
        give(world, placed(world, COMMAND_TREE, player));
        give(world, placed(world, COMMAND_FLOWERS, player));
        give(world, naming(people[player], player == ADA ? "Rudeword" : "Pip", player));
    }
    assert_true(chronicle_has(world, "Rudeword"));
    assert_false(obey(world, NULL, "undo Cy"));
    assert_true(obey(world, NULL, "undo  ada "));
    assert_sound(world);
    world = round_trip(world);

    const struct district *district = &world->districts[0];
    assert_int_equal(district->census.planted, 2);
    assert_int_equal(district->trees[SPOT_MAX + ADA].status, TREE_ABSENT);
    assert_int_equal(district->drift_count, WILD_DRIFT_SLOTS + 2);
    assert_int_equal(district->drifts[district->drift_count - 1].owner, BO);
    assert_string_equal(name_of_person(world, world_villager(world, people[ADA])->name).text,
                        born_as.text);
    assert_string_equal(name_of_person(world, world_villager(world, people[BO])->name).text, "Pip");
    assert_false(chronicle_has(world, "Rudeword"));
    world_free(world);
}

static void test_the_chronicle_credits_each_deed_to_its_doer(void **state)
{
    (void)state;
    struct world *world = visited_glade();
    for (player_id doer = PLAYER_OWNER; doer <= ADA; doer++) {
        give(world, catching(world, doer, doer));
        give(world, placed(world, COMMAND_RAIN, doer));
        give(world, naming(add_stranger(world), "your friend", doer));
        static const enum record_kind kinds[] = {RECORD_CATCH, RECORD_WONDER, RECORD_LINE_FOUNDED};
        for (int32_t i = 0; i < COUNT_OF(kinds); i++) {
            struct record record = latest_record(world, kinds[i]);
            for (record.ordinal = 0; record.ordinal < 12; record.ordinal++) {
                world->viewer = BO;
                assert_non_null(strstr(chronicle_sentence(world, &record).text,
                                       doer == ADA ? "Ada" : "he host"));
                world->viewer = doer;
                assert_null(strstr(chronicle_sentence(world, &record).text,
                                   doer == ADA ? "Ada " : "he host"));
            }
        }
    }
    world->viewer = BO;
    assert_true(chronicle_has(world, "your friend"));
    world_free(world);
}

static void test_news_of_a_visitors_person_is_theirs(void **state)
{
    (void)state;
    struct world *world = visited_glade();
    give(world, placed(world, COMMAND_PERSON, BO));
    const struct found found = world_find(world, world_latest_line(world)->founder.id);
    struct turn turn = first_town(world);
    villager_die(&turn, &turn.district->villagers[found.slot], CAUSE_OLD_AGE);
    const struct record death = latest_record(world, RECORD_DEATH);
    assert_true(death.players);
    assert_int_equal(death.player, BO);
    world_free(world);
}

static void test_each_has_their_own_catches(void **state)
{
    (void)state;
    struct world *world = visited_glade();
    const struct command catches[] = {catching(world, 0, PLAYER_OWNER), catching(world, 1, ADA),
                                      catching(world, 2, ADA)};
    for (int32_t i = 0; i < COUNT_OF(catches); i++)
        give(world, catches[i]);
    const uint64_t hash = world_hash(world);
    assert_int_equal(catch_totals(world).count, 1);
    assert_true(catch_is_record(world, catches[0].id));
    world->viewer = ADA;
    assert_int_equal(catch_totals(world).count, 2);
    assert_false(catch_is_record(world, catches[0].id));
    assert_true(catch_is_record(world, catches[1].id) || catch_is_record(world, catches[2].id));
    world->viewer = BO;
    assert_int_equal(catch_totals(world).count, 0);
    assert_true(world_hash(world) == hash);
    world_free(world);
}

static void test_a_grove_is_no_way_round_the_share_of_trees(void **state)
{
    (void)state;
    struct world *world = visited_glade();
    while (ask(world, placed(world, COMMAND_TREE, ADA)) == REFUSAL_NONE) {
        give(world, placed(world, COMMAND_TREE, ADA));
        world->players[ADA].refilled = 0;
    }
    assert_int_equal(ask(world, placed(world, COMMAND_GROVE, ADA)), REFUSAL_SHARE_PLANTED);
    world_free(world);
}

static void test_visitors_leave_the_owner_room_for_trees(void **state)
{
    (void)state;
    struct world *world = visited_glade();
    world->districts[0].census.planted = PLANTED_MAX / 4 * 3 - 1;
    give(world, placed(world, COMMAND_TREE, ADA));
    world->districts[0].census.planted = PLANTED_MAX / 4 * 3;
    assert_int_equal(ask(world, placed(world, COMMAND_TREE, BO)), REFUSAL_SHARE_PLANTED);
    give(world, placed(world, COMMAND_TREE, PLAYER_OWNER));
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_visitors_have_these_commands_and_no_other),
        cmocka_unit_test(test_a_fish_cannot_be_had_by_asking),
        cmocka_unit_test(test_what_is_somebody_elses_is_safe_across_a_save),
        cmocka_unit_test(test_the_allowance_runs_out_and_refills),
        cmocka_unit_test(test_patience_does_not_win_a_visitor_the_whole_valley),
        cmocka_unit_test(test_a_grove_is_no_way_round_the_share_of_flowers),
        cmocka_unit_test(test_visitors_leave_the_owner_room_for_names_and_catches),
        cmocka_unit_test(test_a_visitor_founds_only_a_few_houses_and_may_still_name_their_founders),
        cmocka_unit_test(test_undo_takes_one_visitors_names_and_plantings_and_no_more),
        cmocka_unit_test(test_the_chronicle_credits_each_deed_to_its_doer),
        cmocka_unit_test(test_news_of_a_visitors_person_is_theirs),
        cmocka_unit_test(test_each_has_their_own_catches),
        cmocka_unit_test(test_a_grove_is_no_way_round_the_share_of_trees),
        cmocka_unit_test(test_visitors_leave_the_owner_room_for_trees),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
