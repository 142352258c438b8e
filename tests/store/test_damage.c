/* Files that are damaged, newer or not worlds at all. */
#include "rig.h"

#include "store/file/tables.h"
#include "thorp/store/verification.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define KEPT_ASIDE "thorp/home-damaged-1.thorp"

enum { AGE = 400, CUTS = 40, FLIPS = 120, HEADER_BYTES = 100 };

/* Leaves a world with four commands, each followed by a snapshot, and returns its hash. */
static uint64_t make_history(void)
{
    static const char *const names[] = {"One", "Two", "Three", "Four"};
    struct keeper *keeper = rig_open(KEEPER_PLAYER);
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        rig_pass(AGE / COUNT_OF(names));
        rig_rename(keeper, names[i]);
        keeper_save(keeper);
    }
    const uint64_t hash = rig_hash(keeper);
    keeper_close(keeper);
    return hash;
}

static void assert_repaired(const char *damage, const char *loss)
{
    const uint64_t hash = make_history();
    rig_sql(damage);
    const struct bytes damaged = rig_read_file(RIG_WORLD);
    struct keeper *keeper = rig_open(KEEPER_SCRIPT);
    assert_true(rig_verify(keeper));
    rig_catch_up(keeper);
    assert_notice_has(keeper, loss);
    assert_int_equal(rig_hash(keeper), hash);
    assert_file_is(KEPT_ASIDE, damaged);
    free(damaged.data);
    keeper_close(keeper);

    keeper = rig_open(KEEPER_SCRIPT);
    assert_no_notice(keeper);
    assert_int_equal(rig_hash(keeper), hash);
    keeper_close(keeper);
}

static void assert_repaired_without_loss(const char *damage)
{
    assert_repaired(damage, "nothing is lost");
}

static void test_a_damaged_snapshot_is_rebuilt_from_the_earlier_one(void **state)
{
    (void)state;
    assert_repaired_without_loss("UPDATE snapshots SET data = zeroblob(9) WHERE commands = 4");
}

static void test_with_every_snapshot_gone_the_seed_and_the_journal_serve(void **state)
{
    (void)state;
    assert_repaired_without_loss("DELETE FROM snapshots");
}

static void test_damaged_land_is_grown_again(void **state)
{
    (void)state;
    assert_repaired_without_loss("UPDATE land SET data = substr(data, 2)");
}

static void test_a_damaged_origin_is_grown_again(void **state)
{
    (void)state;
    assert_repaired_without_loss("UPDATE snapshots SET tick = 1 WHERE slot = 0");
}

static void test_a_damaged_head_is_worked_out_from_the_rest(void **state)
{
    (void)state;
    assert_repaired("UPDATE world SET anchor_tick = anchor_tick + 4096", "its clock is lost");
}

static void test_a_gap_in_the_old_journal_costs_only_history(void **state)
{
    (void)state;
    const uint64_t hash = make_history();
    rig_sql("UPDATE journal SET command = 'tree 1 1' WHERE number = 2");
    struct keeper *keeper = rig_open(KEEPER_SCRIPT);
    struct error error;
    assert_null(playback_towards(keeper, 0, &error));
    assert_error_has(&error, "history starts at");
    assert_notice_has(keeper, "reach back only to the age of 40 seconds");
    assert_int_equal(rig_hash(keeper), hash);
    assert_true(rig_verify(keeper));
    keeper_close(keeper);
}

/* Opening passes over these rows, so each way of meeting them has to notice. */
static void assert_old_damage_is_found(const char *damage, void (*meet)(struct keeper *keeper))
{
    const struct bytes whole = rig_read_file(RIG_WORLD);
    rig_sql(damage);
    struct keeper *keeper = rig_open(KEEPER_SCRIPT);
    const uint64_t hash = rig_hash(keeper);
    assert_no_notice(keeper);
    meet(keeper);
    assert_notice_has(keeper, "repaired");
    assert_int_equal(rig_hash(keeper), hash);
    assert_true(rig_verify(keeper));
    keeper_close(keeper);
    rig_write_file(RIG_WORLD, whole);
    free(whole.data);
}

static void export(struct keeper *keeper)
{
    unlink("copy.thorp");
    assert_true(keeper_export(keeper, "copy.thorp", NULL));
}

static void check_as_a_host(struct keeper *keeper)
{
    assert_true(keeper_check_past(keeper, PAST_BUT_KEYFRAMES, NULL));
}

static void go_back(struct keeper *keeper)
{
    playback_free(playback_from_origin(keeper, NULL));
}

static void test_old_commands_and_snapshots_are_checked_when_wanted(void **state)
{
    (void)state;
    static const char command[] = "UPDATE journal SET command = 'tree 1 1' WHERE number = 2";
    static const char snapshot[] = "UPDATE snapshots SET data = zeroblob(9) WHERE commands = 4";
    make_history();
    struct keeper *keeper = rig_open(KEEPER_PLAYER);
    rig_pass(1);
    for (int32_t i = 0; i < 100; i++)
        rig_rename(keeper, i % 2 ? "Odd" : "Even");
    keeper_close(keeper);
    assert_old_damage_is_found(command, go_back);
    assert_old_damage_is_found(command, export);
    assert_old_damage_is_found(snapshot, export);
    assert_old_damage_is_found(snapshot, check_as_a_host);
}

static void test_a_lost_command_is_owned_up_to(void **state)
{
    (void)state;
    make_history();
    rig_sql("DELETE FROM snapshots WHERE commands > 2");
    rig_sql("DELETE FROM journal WHERE number = 3");
    struct keeper *keeper = rig_open(KEEPER_SCRIPT);
    assert_notice_has(keeper, "1 of its 4 commands is lost");
    assert_string_equal(rig_town_name(keeper), "Four");
    assert_true(rig_verify(keeper));
    keeper_close(keeper);
}

static void test_a_head_with_a_right_checksum_is_still_validated(void **state)
{
    (void)state;
    const uint64_t hash = make_history();
    const struct bytes whole = rig_read_file(RIG_WORLD);
    static const int64_t wild[] = {INT64_MIN, INT64_MAX};
    static const char *const fields[] = {"map",         "shape",        "commands",
                                         "latest_slot", "written_tick", "anchor_tick",
                                         "anchor_time", "speed",        "lag"};
    for (int32_t i = 0; i < 2 * COUNT_OF(fields); i++) {
        rig_write_file(RIG_WORLD, whole);
        rig_edit_head(fields[i / 2], wild[i % 2]);
        struct keeper *keeper = rig_open(KEEPER_SCRIPT);
        assert_notice_has(keeper, "repaired");
        assert_int_equal(rig_hash(keeper), hash);
        keeper_close(keeper);
    }
    free(whole.data);
}

static void test_a_file_beyond_repair_is_kept_aside_but_not_by_a_screensaver(void **state)
{
    (void)state;
    make_history();
    assert_int_equal(truncate(RIG_WORLD, PAGE_BYTES), 0);
    const struct bytes wreck = rig_read_file(RIG_WORLD);
    struct keeper *keeper = rig_open(KEEPER_SCREENSAVER);
    assert_error_has(&keeper_status(keeper)->why_unsaved, "damaged");
    keeper_close(keeper);
    assert_file_is(RIG_WORLD, wreck);

    keeper = rig_open(KEEPER_PLAYER);
    assert_notice_has(keeper, "the whole world is lost");
    assert_int_equal(keeper_status(keeper)->saving, SAVING_ON);
    assert_file_is(KEPT_ASIDE, wreck);
    keeper_close(keeper);
    free(wreck.data);
}

static void test_a_running_copy_puts_its_world_back_into_a_wrecked_file(void **state)
{
    (void)state;
    make_history();
    struct keeper *keeper = rig_open(KEEPER_PLAYER);
    assert_int_equal(truncate(RIG_WORLD, 0), 0);
    rig_rename(keeper, "Survivor");
    assert_notice_has(keeper, "reach back only");
    const uint64_t hash = rig_hash(keeper);
    keeper_close(keeper);
    keeper = rig_open(KEEPER_SCRIPT);
    assert_int_equal(rig_hash(keeper), hash);
    keeper_close(keeper);
}

/* Whatever becomes of the world, the bytes survive and no wrong world is shown without a word.
 * Returns whether it is the right one. */
static bool open_damaged(struct bytes damaged, uint64_t hash)
{
    rig_write_file(RIG_WORLD, damaged);
    const struct keeper_options options = rig_options(KEEPER_SCRIPT);
    struct keeper *keeper = keeper_open(&options, NULL);
    if (!keeper) {
        assert_file_is(RIG_WORLD, damaged);
        return false;
    }
    rig_catch_up(keeper);
    const bool right = rig_hash(keeper) == hash;
    struct error notice;
    if (keeper_take_notice(keeper, &notice)) {
        assert_error_has(&notice, KEPT_ASIDE);
        assert_file_is(KEPT_ASIDE, damaged);
        assert_int_equal(remove(KEPT_ASIDE), 0);
        assert_true(right || !strstr(notice.text, "nothing is lost"));
    } else {
        assert_true(right);
    }
    rig_rename(keeper, "Writable");
    keeper_close(keeper);
    remove(KEPT_ASIDE);
    return right;
}

static void test_a_file_cut_short_is_whole_again_once_its_journal_is_there(void **state)
{
    (void)state;
    const uint64_t hash = make_history();
    const struct bytes whole = rig_read_file(RIG_WORLD);
    static const size_t early[] = {1,    50,   HEADER_BYTES, PAGE_BYTES - 1, PAGE_BYTES + 9,
                                   8192, 12000};
    for (int32_t i = 0; i < COUNT_OF(early); i++)
        open_damaged((struct bytes){whole.data, early[i]}, hash);
    const size_t journal_end = (size_t)3 * PAGE_BYTES;
    for (size_t size = journal_end; size < whole.size; size += whole.size / CUTS + 1)
        assert_true(open_damaged((struct bytes){whole.data, size}, hash));
    free(whole.data);
}

static bool open_flipped(struct bytes whole, size_t offset, uint64_t hash)
{
    const uint8_t bit = (uint8_t)(1U << hash_mix(offset) % 8);
    whole.data[offset] ^= bit;
    const bool right = open_damaged(whole, hash);
    whole.data[offset] ^= bit;
    return right;
}

static void test_a_flipped_bit_loses_nothing(void **state)
{
    (void)state;
    enum { MARKS_FROM = 60, MARKS_TO = 64, EDGE_BYTES = 120 };
    const uint64_t hash = make_history();
    const struct bytes whole = rig_read_file(RIG_WORLD);
    /* A flip in the version may make it a newer file, which is left as it is. */
    for (size_t offset = 0; offset < HEADER_BYTES; offset++)
        assert_true(open_flipped(whole, offset, hash) ||
                    (offset >= MARKS_FROM && offset < MARKS_TO));
    /* Most are aimed at the ends of the first pages, where SQLite keeps its pointers and rows. */
    struct dice dice = dice_for(RIG_SEED, 0, 0, 0);
    for (int32_t i = 0; i < FLIPS; i++) {
        int32_t offset = PAGE_BYTES * dice_between(&dice, 1, 6);
        offset += dice_between(&dice, -EDGE_BYTES, EDGE_BYTES / 10);
        if (i % 3 == 0)
            offset = dice_between(&dice, HEADER_BYTES, (int32_t)whole.size - 1);
        assert_true(open_flipped(whole, (size_t)offset, hash));
    }
    free(whole.data);
}

static void assert_left_untouched(const char *words)
{
    const struct bytes before = rig_read_file(RIG_WORLD);
    struct keeper_options options = rig_options(KEEPER_PLAYER);
    assert_refused(options, words);
    options.afresh = true;
    assert_refused(options, words);
    struct keeper *screensaver = rig_open(KEEPER_SCREENSAVER);
    assert_error_has(&keeper_status(screensaver)->why_unsaved, words);
    keeper_close(screensaver);
    assert_file_is(RIG_WORLD, before);
    free(before.data);
    assert_int_equal(remove(RIG_WORLD), 0);
    assert_int_equal(remove("thorp"), 0);
}

static void test_a_newer_file_is_left_untouched(void **state)
{
    (void)state;
    make_history();
    rig_sql("PRAGMA user_version = 3");
    assert_left_untouched("newer thorp");
    make_history();
    rig_edit_head("rules", RULES_VERSION + 1);
    assert_left_untouched("newer thorp");
}

static void test_a_foreign_file_is_left_untouched(void **state)
{
    (void)state;
    uint8_t text[] = "Dear diary";
    rig_write_file(RIG_WORLD, (struct bytes){text, sizeof text});
    assert_left_untouched("not a thorp world");
    rig_write_file(RIG_WORLD, (struct bytes){text, 0});
    rig_sql("CREATE TABLE recipes (name)");
    rig_sql("PRAGMA journal_mode = WAL");
    assert_left_untouched("not a thorp world");

    assert_int_equal(mkfifo("pipe", S_IRUSR | S_IWUSR), 0);
    struct keeper_options options = rig_options(KEEPER_SCRIPT);
    options.world = "./pipe";
    assert_refused(options, "not a thorp world");
}

static void test_an_empty_file_is_owned_up_to(void **state)
{
    (void)state;
    make_history();
    assert_int_equal(truncate(RIG_WORLD, 0), 0);
    assert_refused(rig_options(KEEPER_VERIFIER), "is empty");
    struct keeper *keeper = rig_open(KEEPER_SCRIPT);
    assert_notice_has(keeper, "was empty, so any world it held is lost");
    keeper_close(keeper);
}

static void test_it_is_said_when_every_command_is_lost(void **state)
{
    (void)state;
    make_history();
    assert_int_equal(truncate(RIG_WORLD, (off_t)2 * PAGE_BYTES), 0);
    struct keeper *keeper = rig_open(KEEPER_SCRIPT);
    assert_notice_has(keeper, "all 4 of its commands are lost");
    keeper_close(keeper);
}

static void test_a_file_with_no_header_is_repaired_or_replaced(void **state)
{
    (void)state;
    const uint64_t hash = make_history();
    const struct bytes bytes = rig_read_file(RIG_WORLD);
    memset(bytes.data, 0, 512);
    assert_true(open_damaged(bytes, hash));
    rig_write_file(RIG_WORLD, bytes);
    struct keeper_options options = rig_options(KEEPER_SCRIPT);
    options.afresh = true;
    keeper_close(rig_open_with(options));
    assert_file_is("thorp/home-old-1.thorp", bytes);
    free(bytes.data);
}

static void test_verifying_finds_any_damage_and_never_writes(void **state)
{
    (void)state;
    static const char *const damages[] = {
        "UPDATE journal SET tick = tick + 1 WHERE number = 2",
        "DELETE FROM journal WHERE number = 1",
        "UPDATE snapshots SET checksum = 0 WHERE slot = 0",
        "UPDATE world SET seed = 8",
    };
    make_history();
    const struct bytes whole = rig_read_file(RIG_WORLD);
    for (int32_t i = 0; i < COUNT_OF(damages); i++) {
        rig_write_file(RIG_WORLD, whole);
        rig_sql(damages[i]);
        const struct bytes damaged = rig_read_file(RIG_WORLD);
        assert_refused(rig_options(KEEPER_VERIFIER), "is damaged");
        assert_file_is(RIG_WORLD, damaged);
        free(damaged.data);
    }
    free(whole.data);
    assert_int_not_equal(access(KEPT_ASIDE, F_OK), 0);
}

static void test_verifying_says_what_repairs_an_old_snapshot(void **state)
{
    (void)state;
    make_history();
    rig_sql("UPDATE snapshots SET checksum = 0 WHERE commands = 3");
    const struct bytes damaged = rig_read_file(RIG_WORLD);
    struct keeper *keeper = rig_open(KEEPER_VERIFIER);
    struct verification *verification = verification_begin(keeper);
    const struct verdict *verdict = verification_run(verification);
    assert_true(verdict->has_failed);
    assert_error_has(&verdict->why, "is damaged; start thorp --replay on it");
    verification_free(verification);
    keeper_close(keeper);
    assert_file_is(RIG_WORLD, damaged);
    free(damaged.data);
}

/* The expression fails if it is ever worked out, and the world would then lose its head. */
static void test_code_in_the_schema_is_never_run(void **state)
{
    (void)state;
    assert_repaired_without_loss(
        "ALTER TABLE world ADD COLUMN trap AS (zeroblob(2000000000 + one))");
}

static void test_an_index_on_a_table_is_taken_off(void **state)
{
    (void)state;
    assert_repaired_without_loss("CREATE UNIQUE INDEX once ON journal (command)");
}

static void test_other_tables_views_and_triggers_do_nothing(void **state)
{
    (void)state;
    make_history();
    rig_sql("CREATE TABLE notes (line)");
    rig_sql("CREATE VIEW names AS SELECT command FROM journal");
    rig_sql("CREATE TRIGGER spy AFTER INSERT ON journal BEGIN INSERT INTO notes VALUES (1); END");
    struct keeper *keeper = rig_open(KEEPER_SCRIPT);
    rig_rename(keeper, "Unwatched");
    assert_no_notice(keeper);
    keeper_close(keeper);
    assert_int_equal(rig_sql("SELECT count(*) FROM notes"), 0);
}

static void test_no_other_land_or_origin_is_passed_off_as_the_old(void **state)
{
    (void)state;
    static const char *const hashes[] = {"land_hash", "origin_hash"};
    for (int32_t i = 0; i < COUNT_OF(hashes); i++) {
        make_history();
        rig_edit_head(hashes[i], 1); /* as if the generator had changed */
        rig_sql("DELETE FROM snapshots");
        struct keeper *keeper = rig_open(KEEPER_SCRIPT);
        assert_notice_has(keeper, "the whole world is lost");
        keeper_close(keeper);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test(test_a_damaged_snapshot_is_rebuilt_from_the_earlier_one),
        rig_test(test_with_every_snapshot_gone_the_seed_and_the_journal_serve),
        rig_test(test_damaged_land_is_grown_again),
        rig_test(test_a_damaged_origin_is_grown_again),
        rig_test(test_a_damaged_head_is_worked_out_from_the_rest),
        rig_test(test_a_gap_in_the_old_journal_costs_only_history),
        rig_test(test_old_commands_and_snapshots_are_checked_when_wanted),
        rig_test(test_a_lost_command_is_owned_up_to),
        rig_test(test_a_head_with_a_right_checksum_is_still_validated),
        rig_test(test_a_file_beyond_repair_is_kept_aside_but_not_by_a_screensaver),
        rig_test(test_a_running_copy_puts_its_world_back_into_a_wrecked_file),
        rig_test(test_a_file_cut_short_is_whole_again_once_its_journal_is_there),
        rig_test(test_a_flipped_bit_loses_nothing),
        rig_test(test_a_newer_file_is_left_untouched),
        rig_test(test_a_foreign_file_is_left_untouched),
        rig_test(test_an_empty_file_is_owned_up_to),
        rig_test(test_it_is_said_when_every_command_is_lost),
        rig_test(test_a_file_with_no_header_is_repaired_or_replaced),
        rig_test(test_verifying_finds_any_damage_and_never_writes),
        rig_test(test_verifying_says_what_repairs_an_old_snapshot),
        rig_test(test_code_in_the_schema_is_never_run),
        rig_test(test_an_index_on_a_table_is_taken_off),
        rig_test(test_other_tables_views_and_triggers_do_nothing),
        rig_test(test_no_other_land_or_origin_is_passed_off_as_the_old),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
