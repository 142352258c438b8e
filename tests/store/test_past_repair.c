/* Annals and keyframes through damage, upgrades and verification. */
#include "annalist.h"

#include "store/file/past_tables.h"
#include "store/file/tables.h"
#include "thorp/store/verification.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define KEYFRAME_TICKS (6 * TICKS_PER_HOUR)
#define MOMENT         (2 * KEYFRAME_TICKS + 100)

/* A glade of a day and an hour, whose town was renamed after 7 hours. */
struct story {
    struct annalist annalist;
    uint64_t moment_hash;
    struct bytes file;
};

static struct story tell_story(void)
{
    struct keeper *keeper = rig_open(KEEPER_SCRIPT);
    struct story story = {.annalist = annalist_start(keeper)};
    annalist_pass(&story.annalist, 7 * TICKS_PER_HOUR);
    rig_catch_up(keeper);
    const struct command naming = rig_renaming(keeper, "Midway");
    assert_true(keeper_command(keeper, &naming, NULL) &&
                command_apply(story.annalist.world, &naming));
    annalist_pass(&story.annalist, MOMENT - story.annalist.world->tick);
    story.moment_hash = world_hash(story.annalist.world);
    annalist_pass(&story.annalist, 25 * TICKS_PER_HOUR - MOMENT);
    rig_catch_up(keeper);
    keeper_close(keeper);
    story.file = rig_read_file(RIG_WORLD);
    return story;
}

static void end_story(struct story *story)
{
    annalist_finish(&story->annalist);
    free(story->file.data);
}

static void assert_story_is_whole(struct story *story, struct keeper *keeper)
{
    rig_catch_up(keeper);
    keeper_save(keeper);
    assert_int_equal(rig_hash(keeper), world_hash(story->annalist.world));
    assert_annals_are(&story->annalist, keeper_past(keeper));
    assert_int_equal(rig_sql("SELECT count(*) FROM keyframes"), 4);
    assert_int_equal(hash_in_past(keeper_past(keeper), MOMENT), story->moment_hash);
    assert_true(rig_verify(keeper));
    assert_no_notice(keeper);
}

static void test_opening_reads_no_past_and_reading_has_it_recomputed(void **state)
{
    (void)state;
    static const char *const damages[] = {
        "UPDATE keyframes SET data = zeroblob(100) WHERE tick = 216000",
        "UPDATE keyframes SET checksum = 0",
        "UPDATE annals SET data = x'00' WHERE key = (SELECT min(key) FROM annals WHERE first)",
        "UPDATE annals SET checksum = 0 WHERE key = (SELECT max(key) FROM annals)",
        "DELETE FROM annals WHERE key = (SELECT min(key) FROM annals WHERE first)",
        "DELETE FROM annals",
    };
    struct story story = tell_story();
    for (int32_t i = 0; i < COUNT_OF(damages); i++) {
        rig_write_file(RIG_WORLD, story.file);
        rig_sql(damages[i]);
        struct keeper *keeper = rig_open(KEEPER_PLAYER);
        assert_no_notice(keeper);
        const struct world *held = keeper_world(keeper);
        static struct record records[1000];
        past_read(keeper_past(keeper), held, &(struct past_query){0}, records, COUNT_OF(records));
        assert_int_equal(hash_in_past(keeper_past(keeper), MOMENT), story.moment_hash);
        assert_ptr_equal(keeper_world(keeper), held);

        keeper_update(keeper);
        assert_notice_has(keeper, "repaired: nothing is lost");
        assert_story_is_whole(&story, keeper);
        keeper_close(keeper);
    }
    end_story(&story);
}

static void test_a_wiped_page_or_a_lost_end_costs_nothing_of_the_past(void **state)
{
    (void)state;
    struct story story = tell_story();
    const int64_t pages[] = {rig_sql("SELECT rootpage FROM sqlite_schema WHERE name = 'annals'"),
                             rig_sql("SELECT rootpage FROM sqlite_schema WHERE name = 'keyframes'"),
                             rig_sql("SELECT rootpage FROM sqlite_schema WHERE name = 'snapshots'"),
                             0};
    for (int32_t i = 0; i < COUNT_OF(pages); i++) {
        rig_write_file(RIG_WORLD, story.file);
        const struct bytes hurt = rig_read_file(RIG_WORLD);
        if (pages[i] > 0)
            memset(hurt.data + (pages[i] - 1) * PAGE_BYTES, 0, PAGE_BYTES);
        rig_write_file(RIG_WORLD,
                       (struct bytes){hurt.data, pages[i] > 0 ? hurt.size : hurt.size * 3 / 4});
        free(hurt.data);
        struct keeper *keeper = rig_open_with(rig_options(KEEPER_SCRIPT));
        assert_true(keeper_check_past(keeper, PAST_WHOLE, NULL));
        assert_notice_has(keeper, "repaired: nothing is lost");
        assert_story_is_whole(&story, keeper);
        keeper_close(keeper);
    }
    end_story(&story);
}

static void test_a_gap_in_the_journal_leaves_stills_up_to_the_next_keyframe(void **state)
{
    (void)state;
    struct story story = tell_story();
    rig_sql("UPDATE journal SET checksum = 0");
    struct keeper *keeper = rig_open(KEEPER_SCRIPT);
    assert_notice_has(keeper, "only to the age of 12 hours");
    assert_annals_are(&story.annalist, keeper_past(keeper));
    assert_int_equal(hash_in_past(keeper_past(keeper), MOMENT), story.moment_hash);
    struct flashback *still = flashback_begin(keeper_past(keeper), 8 * TICKS_PER_HOUR);
    assert_int_equal(still->run(still, 8 * TICKS_PER_HOUR), FLASHBACK_STILL);
    flashback_free(still);
    keeper_close(keeper);
    end_story(&story);
}

static void test_annals_and_keyframes_outlast_a_change_of_rules(void **state)
{
    (void)state;
    struct story story = tell_story();
    rig_edit_head("rules", RULES_VERSION - 1);
    struct keeper *keeper = rig_open(KEEPER_SCRIPT);
    assert_notice_has(keeper, "upgraded");
    annalist_pass(&story.annalist, 10 * TICKS_PER_DAY);
    rig_catch_up(keeper);
    keeper_save(keeper);
    assert_annals_are(&story.annalist, keeper_past(keeper));
    for (tick_t tick = 0; tick <= KEYFRAME_TICKS; tick += KEYFRAME_TICKS) {
        struct flashback *still = flashback_begin(keeper_past(keeper), tick + 100);
        assert_int_equal(still->run(still, tick + 100), FLASHBACK_STILL);
        assert_int_equal(world_hash(still->world), rig_untouched_hash(tick));
        flashback_free(still);
    }
    assert_true(rig_verify(keeper));

    rig_sql("DELETE FROM annals WHERE key IN (SELECT key FROM annals LIMIT 40)");
    assert_true(keeper_check_past(keeper, PAST_BUT_KEYFRAMES, NULL));
    assert_notice_has(keeper, "of its past are lost");
    keeper_close(keeper);
    end_story(&story);
}

static bool count_old_record(void *context, const struct record *record)
{
    *(int32_t *)context += record->tick <= SAMPLE_SNAPSHOT_TICK;
    return true;
}

static void test_format_1_keeps_its_entries_and_starts_its_timeline_at_the_upgrade(void **state)
{
    (void)state;
    rig_lay_out_sample();
    struct keeper *keeper = rig_open_with(rig_options(KEEPER_SCRIPT));
    int32_t had = 0;
    int32_t has = 0;
    past_each(NULL, keeper_world(keeper), &(struct past_query){0}, count_old_record, &had);
    rig_pass(TICKS_PER_DAY);
    rig_catch_up(keeper);
    past_each(keeper_past(keeper), keeper_world(keeper), &(struct past_query){0}, count_old_record,
              &has);
    assert_true(had > SHELF_RECORDS);
    assert_int_equal(has, had);
    int32_t count = 0;
    tick_t *ticks = past_keyframes(keeper_past(keeper), keeper_world(keeper), &count);
    assert_int_equal(ticks[0], SAMPLE_SNAPSHOT_TICK);
    free(ticks);
    keeper_close(keeper);
}

static struct verdict verify_with(struct pool *pool)
{
    struct keeper_options options = rig_options(KEEPER_VERIFIER);
    options.pool = pool;
    struct keeper *keeper = rig_open_with(options);
    struct verification *verification = verification_begin(keeper);
    struct verdict verdict = {0};
    while (!verdict.is_over)
        verdict = *verification_run(verification);
    verification_free(verification);
    keeper_close(keeper);
    return verdict;
}

struct counting_pool {
    struct pool pool;
    int32_t most_jobs;
};

static void run_backwards(struct pool *pool, void (*job)(void *context, int32_t index),
                          void *context, int32_t count)
{
    struct counting_pool *self = (struct counting_pool *)pool;
    self->most_jobs = max32(self->most_jobs, count);
    while (count > 0)
        job(context, --count);
}

static void test_verifying_shares_out_the_spans_and_finds_a_forged_keyframe(void **state)
{
    (void)state;
    struct story story = tell_story();
    struct counting_pool pool = {.pool.run = run_backwards};
    struct verdict verdict = verify_with(&pool.pool);
    assert_false(verdict.has_failed);
    assert_int_equal(verdict.lived, story.annalist.world->tick);
    assert_true(pool.most_jobs > 1); /* a glade has one district */

    struct database database = database_open(RIG_WORLD);
    assert_non_null(format_identify(&database));
    struct snapshot forged = keyframes_read(&database, story.annalist.world->land, KEYFRAME_TICKS);
    forged.world->districts[0].tally.births++;
    const struct keyframe keyframe = keyframe_of(forged);
    keyframes_write(&database, &keyframe);
    database_close(&database);
    free(keyframe.bytes.data);
    world_free(forged.world);
    verdict = verify_with(&pool.pool);
    assert_true(verdict.has_failed);
    assert_error_has(&verdict.why, "the history gives hash");
    end_story(&story);
}

static void test_verifying_tells_of_a_damaged_past_and_writes_nothing(void **state)
{
    (void)state;
    struct story story = tell_story();
    rig_sql("UPDATE keyframes SET checksum = 0 WHERE tick = 108000");
    const struct bytes damaged = rig_read_file(RIG_WORLD);
    const struct verdict verdict = verify_with(NULL);
    assert_true(verdict.has_failed);
    assert_error_has(&verdict.why, "--replay on it to repair it, after which nothing is lost");
    assert_file_is(RIG_WORLD, damaged);
    free(damaged.data);
    end_story(&story);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test(test_opening_reads_no_past_and_reading_has_it_recomputed),
        rig_test(test_a_wiped_page_or_a_lost_end_costs_nothing_of_the_past),
        rig_test(test_a_gap_in_the_journal_leaves_stills_up_to_the_next_keyframe),
        rig_test(test_annals_and_keyframes_outlast_a_change_of_rules),
        rig_test(test_format_1_keeps_its_entries_and_starts_its_timeline_at_the_upgrade),
        rig_test(test_verifying_shares_out_the_spans_and_finds_a_forged_keyframe),
        rig_test(test_verifying_tells_of_a_damaged_past_and_writes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
