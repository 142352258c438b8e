/* Files of an older format, and worlds under older rules. */
#include "rig.h"

#include "store/file/format.h"
#include "store/file/row.h"

#include "thorp/lore/refusal.h"
#include "thorp/sim/query.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define KEPT_ASIDE "thorp/home-before-upgrade-1.thorp"

static void assert_is_the_sample(struct keeper *keeper)
{
    assert_int_equal(keeper_world(keeper)->land->seed, RIG_SEED);
    assert_int_equal(rig_catch_up(keeper), SAMPLE_LAST_TICK);
    assert_int_equal(rig_command_count(keeper), SAMPLE_COMMANDS);
    assert_string_equal(rig_town_name(keeper), SAMPLE_LAST_NAME);
    struct viewpoint viewpoint;
    assert_true(keeper_viewpoint(keeper, &viewpoint));
    const struct viewpoint left = {.centre = {70, 20}, .cursor = {75, 22}, .light = 1};
    assert_memory_equal(&viewpoint, &left, offsetof(struct viewpoint, light));
    assert_int_equal(viewpoint.light, left.light);
}

static void assert_is_upgraded_once(void)
{
    const struct bytes old = rig_read_file(RIG_WORLD);
    struct keeper *keeper = rig_open_with(rig_options(KEEPER_SCRIPT));
    assert_int_equal(keeper_world(keeper)->tick, SAMPLE_SNAPSHOT_TICK);
    assert_string_equal(rig_town_name(keeper), "Þorp 村");
    assert_notice_has(
        keeper,
        "upgraded to format 2 and rules 2: --at and --replay reach back only to the age of 1 hour");
    assert_is_the_sample(keeper);
    keeper_close(keeper);
    assert_file_is(KEPT_ASIDE, old);
    free(old.data);
    assert_int_equal(rig_sql("PRAGMA user_version"), FORMAT_VERSION);
    assert_int_equal(rig_sql("SELECT count(*) FROM journal"), SAMPLE_COMMANDS);

    rig_pass(TICKS_PER_HOUR);
    keeper = rig_open(KEEPER_PLAYER);
    assert_no_notice(keeper);
    assert_true(rig_verify(keeper));
    keeper_close(keeper);
}

static void test_format_1_is_copied_aside_and_upgraded_once(void **state)
{
    (void)state;
    rig_lay_out_sample();
    assert_is_upgraded_once();
}

static void test_a_file_that_was_vacuumed_into_other_pages_is_upgraded(void **state)
{
    (void)state;
    rig_lay_out_sample();
    struct database file = database_open(RIG_WORLD);
    database_run(&file, "PRAGMA page_size = 8192; PRAGMA auto_vacuum = FULL; VACUUM");
    database_close(&file);
    assert_is_upgraded_once();
}

static void test_a_write_ahead_log_is_upgraded_with_its_file(void **state)
{
    (void)state;
    rig_lay_out_sample();
    rig_sql("PRAGMA journal_mode = WAL");
    struct keeper *keeper = rig_open(KEEPER_SCRIPT);
    assert_notice_has(keeper, "was upgraded");
    assert_is_the_sample(keeper);
    keeper_close(keeper);
}

static void test_an_old_world_that_cannot_be_written_can_be_looked_at(void **state)
{
    (void)state;
    void (*const obstacles[])(bool) = {rig_protect, rig_fill_disk};
    for (int32_t i = 0; i < COUNT_OF(obstacles); i++) {
        rig_lay_out_sample();
        obstacles[i](true);
        struct keeper *keeper = rig_open(KEEPER_PLAYER);
        const struct command command = rig_renaming(keeper, "Later");
        const bool was_taken = keeper_command(keeper, &command, NULL);
        obstacles[i](false);
        assert_false(was_taken);
        assert_no_notice(keeper);
        assert_is_the_sample(keeper);
        assert_int_equal(rig_sql("PRAGMA user_version"), 1);

        assert_true(keeper_command(keeper, &command, NULL));
        assert_notice_has(keeper, KEPT_ASIDE);
        assert_int_equal(keeper_status(keeper)->generation, 0);
        keeper_close(keeper);
    }
}

static void test_verifying_an_old_world_leaves_it_old(void **state)
{
    (void)state;
    rig_lay_out_sample();
    struct keeper *keeper = rig_open_with(rig_options(KEEPER_VERIFIER));
    assert_notice_has(keeper, "older thorp");
    assert_true(rig_verify(keeper));
    keeper_close(keeper);
    rig_sql("UPDATE journal SET tick = 1 WHERE number = 2");
    assert_refused(rig_options(KEEPER_VERIFIER), "is damaged");
    assert_int_equal(rig_sql("PRAGMA user_version"), 1);
}

static void add_late_command(const struct command *command)
{
    const int64_t number = rig_sql("SELECT commands FROM world") + 1;
    struct database file = database_open(RIG_WORLD);
    assert_non_null(format_identify(&file));
    const struct command_text typed = command_format(command);
    const struct column_value values[] = {
        {"number", .number = number},
        {"tick", .number = SAMPLE_LAST_TICK},
        {"command", .data = typed.text, .size = strlen(typed.text), .is_text = true},
    };
    row_write(&file, "journal", values, COUNT_OF(values));
    database_close(&file);
    rig_edit_head("commands", number);
}

static const struct district *first_district(const struct keeper *keeper)
{
    return &keeper_world(keeper)->districts[0];
}

static int32_t count_named(const struct keeper *keeper, const char *name)
{
    int32_t count = 0;
    const struct district *district = first_district(keeper);
    for (villager_set present = district->census.present; present;) {
        const char *label =
            world_label(keeper_world(keeper), district->villagers[set_take(&present)].name);
        count += label && strcmp(label, name) == 0;
    }
    return count;
}

/* Each is one that today's rules refuse, as they may after going another way for some minutes. */
static void test_no_planting_name_or_catch_after_the_snapshot_is_lost(void **state)
{
    (void)state;
    rig_lay_out_sample();
    struct keeper *keeper = rig_open(KEEPER_SCRIPT);
    const struct world *world = keeper_world(keeper);
    const int32_t planted = first_district(keeper)->census.planted;
    const int64_t caught = world->catch_count;
    struct command late[] = {
        {.kind = COMMAND_TREE, .at = world->land->plans[0].lake},
        {.kind = COMMAND_CATCH,
         .id = fish_id(0, 1, first_district(keeper)->fish[1].generation + 1)},
        {.kind = COMMAND_RENAME, .id = id_make(THING_VILLAGER, 0, 9999999), .name = "Århus"},
    };
    for (int32_t i = 0; i < COUNT_OF(late); i++)
        assert_false(command_check(world, &late[i], NULL));
    keeper_close(keeper);

    rig_lay_out_sample();
    for (int32_t i = 0; i < COUNT_OF(late); i++)
        add_late_command(&late[i]);
    for (int32_t run = 0; run < 2; run++) {
        keeper = rig_open(KEEPER_PLAYER);
        assert_int_equal(first_district(keeper)->census.planted, planted + 1);
        assert_int_equal(keeper_world(keeper)->catch_count, caught + 1);
        assert_int_equal(count_named(keeper, "Århus"), 1);
        assert_true(rig_verify(keeper));
        keeper_close(keeper);
    }
}

static void test_a_damaged_old_file_is_repaired_if_its_present_is_there(void **state)
{
    (void)state;
    static const char *const damages[] = {
        "UPDATE snapshots SET checksum = 0 WHERE slot = 0",
        "UPDATE journal SET checksum = 0 WHERE number = 2",
        "UPDATE world SET checksum = 0",
        "ALTER TABLE world ADD COLUMN trap AS (zeroblob(2000000000 + one))",
        "PRAGMA application_id = 0",
        "PRAGMA user_version = 2",
    };
    for (int32_t i = 0; i < COUNT_OF(damages); i++) {
        rig_lay_out_sample();
        rig_sql(damages[i]);
        struct keeper *keeper = rig_open_with(rig_options(KEEPER_SCRIPT));
        assert_notice_has(keeper, "upgraded");
        assert_int_equal(keeper_world(keeper)->tick, SAMPLE_SNAPSHOT_TICK);
        rig_catch_up(keeper);
        assert_string_equal(rig_town_name(keeper), SAMPLE_LAST_NAME);
        keeper_close(keeper);
    }
}

static void assert_is_not_regrown(const char *damage)
{
    rig_sql(damage);
    const struct bytes damaged = rig_read_file(RIG_WORLD);
    assert_refused(rig_options(KEEPER_PLAYER), "only the older thorp");
    assert_file_is(RIG_WORLD, damaged);
    free(damaged.data);
}

static void test_an_old_world_is_never_regrown(void **state)
{
    (void)state;
    rig_lay_out_sample();
    assert_is_not_regrown("DELETE FROM land");
    rig_lay_out_sample();
    assert_is_not_regrown("DELETE FROM snapshots");
    rig_lay_out_sample();
    assert_is_not_regrown("DELETE FROM snapshots WHERE slot > 0");
    assert_is_not_regrown("DELETE FROM world");

    struct keeper_options options = rig_options(KEEPER_SCRIPT);
    options.afresh = true;
    keeper_close(rig_open_with(options));
    rig_pass(TICKS_PER_DAY);
    keeper_close(rig_open(KEEPER_SCRIPT));
    rig_edit_head("rules", RULES_VERSION - 1);
    rig_sql("DELETE FROM keyframes");
    assert_is_not_regrown("DELETE FROM snapshots WHERE slot > 0");
}

static void test_under_newer_rules_a_world_goes_on_whole(void **state)
{
    (void)state;
    struct keeper *old = rig_open(KEEPER_PLAYER);
    rig_pass(50);
    rig_catch_up(old);
    keeper_close(old);
    old = rig_open(KEEPER_SCRIPT);
    rig_pass(50);
    rig_rename(old, "Snapped");
    keeper_save(old);
    rig_pass(20);
    rig_rename(old, "Later");
    rig_edit_head("rules", RULES_VERSION - 1);

    struct keeper *keeper = rig_open(KEEPER_SCRIPT);
    assert_notice_has(keeper, KEPT_ASIDE);
    assert_int_equal(rig_sql("SELECT rules FROM world"), RULES_VERSION);
    assert_int_equal(rig_hash(keeper), rig_hash(old));
    assert_true(rig_verify(keeper));
    struct error error;
    assert_null(playback_towards(keeper, 99, &error));
    assert_error_has(&error, "--at 100t");
    struct world *seen = keeper_last_seen(keeper);
    assert_int_equal(world_hash(seen), rig_untouched_hash(50));
    world_free(seen);
    keeper_close(keeper);
    keeper_close(old);
}

/* Returns whether the world came through whole. If not, that is said and the bytes are kept. */
static bool open_hurt_sample(struct bytes hurt)
{
    rig_write_file(RIG_WORLD, hurt);
    const struct keeper_options options = rig_options(KEEPER_SCRIPT);
    struct keeper *keeper = keeper_open(&options, NULL);
    if (!keeper) {
        assert_file_is(RIG_WORLD, hurt);
        return false;
    }
    struct error notice;
    assert_true(keeper_take_notice(keeper, &notice));
    const char *kept = strstr(notice.text, "kept as ") + strlen("kept as ");
    assert_file_is(kept, hurt);
    assert_int_equal(remove(kept), 0);
    rig_catch_up(keeper);
    const bool is_whole = strcmp(rig_town_name(keeper), SAMPLE_LAST_NAME) == 0;
    assert_true(is_whole || strstr(notice.text, " lost"));
    keeper_close(keeper);
    return is_whole;
}

static void test_an_old_file_that_is_cut_or_flipped_loses_nothing_silently(void **state)
{
    (void)state;
    enum { FLIPS = 150, EDGE_BYTES = 200 };
    rig_lay_out_sample();
    const struct bytes sample = rig_read_file(RIG_WORLD);
    for (size_t size = PAGE_BYTES / 2; size < sample.size; size += PAGE_BYTES)
        open_hurt_sample((struct bytes){sample.data, size});
    struct dice dice = dice_for(RIG_SEED, 0, 0, 0);
    int32_t whole = 0;
    for (int32_t i = 0; i < FLIPS; i++) {
        /* The ends of the first pages hold SQLite's pointers and the small rows. */
        int32_t offset = PAGE_BYTES * dice_between(&dice, 0, 5);
        offset = max32(offset + dice_between(&dice, -EDGE_BYTES, EDGE_BYTES / 4), i % 100);
        const uint8_t bit = (uint8_t)(1U << dice_below(&dice, 8));
        sample.data[offset] ^= bit;
        whole += open_hurt_sample(sample);
        sample.data[offset] ^= bit;
    }
    assert_true(whole > FLIPS / 2);
    free(sample.data);
}

static void test_hours_that_were_lost_are_not_lived_again_under_new_rules(void **state)
{
    (void)state;
    keeper_close(rig_open(KEEPER_PLAYER));
    rig_pass(TICKS_PER_HOUR);
    keeper_close(rig_open(KEEPER_PLAYER)); /* which keeps a snapshot of what the player saw */
    rig_pass(2 * TICKS_PER_HOUR);
    keeper_close(rig_open(KEEPER_SCRIPT));
    rig_edit_head("rules", RULES_VERSION - 1);
    assert_is_not_regrown("DELETE FROM snapshots WHERE slot = (SELECT latest_slot FROM world)");
}

static void test_a_long_skip_that_the_old_release_began_is_not_taken_for_a_wrong_clock(void **state)
{
    (void)state;
    rig_lay_out_sample();
    rig_edit_head("written_tick", 2 * TICKS_PER_YEAR);
    rig_edit_head("anchor_tick", 2 * TICKS_PER_YEAR);
    struct keeper *keeper = rig_open_with(rig_options(KEEPER_SCRIPT));
    assert_int_equal(keeper_world(keeper)->tick, SAMPLE_SNAPSHOT_TICK);
    keeper_update(keeper);
    assert_int_equal(keeper_status(keeper)->pace, PACE_BEHIND);
    keeper_close(keeper);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test(test_format_1_is_copied_aside_and_upgraded_once),
        rig_test(test_a_file_that_was_vacuumed_into_other_pages_is_upgraded),
        rig_test(test_a_write_ahead_log_is_upgraded_with_its_file),
        rig_test(test_an_old_world_that_cannot_be_written_can_be_looked_at),
        rig_test(test_verifying_an_old_world_leaves_it_old),
        rig_test(test_no_planting_name_or_catch_after_the_snapshot_is_lost),
        rig_test(test_a_damaged_old_file_is_repaired_if_its_present_is_there),
        rig_test(test_an_old_world_is_never_regrown),
        rig_test(test_under_newer_rules_a_world_goes_on_whole),
        rig_test(test_an_old_file_that_is_cut_or_flipped_loses_nothing_silently),
        rig_test(test_hours_that_were_lost_are_not_lived_again_under_new_rules),
        rig_test(test_a_long_skip_that_the_old_release_began_is_not_taken_for_a_wrong_clock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
