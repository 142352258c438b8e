/* Annals and keyframes: that they are kept however the time passes, and reading them back. */
#include "annalist.h"

#include "thorp/sim/query.h"

#include <stdio.h>
#include <stdlib.h>

#define KEYFRAME_TICKS (6 * TICKS_PER_HOUR)

enum { HISTORIES = 4, STEPS = 24 };

static void skip_by_forecast(struct keeper *keeper, tick_t span)
{
    rig_catch_up(keeper);
    struct playback *skip =
        rig_run(playback_from_present(keeper), keeper_world(keeper)->tick + span);
    assert_true(playback_keep(skip, keeper, NULL));
    playback_free(skip);
}

/* Some steps end on the very tick of a keyframe, so that commands come there too. */
static void take_random_step(struct annalist *annalist, struct keeper **keeper, struct dice *dice)
{
    const tick_t to_keyframe = KEYFRAME_TICKS - annalist->world->tick % KEYFRAME_TICKS;
    const tick_t span = dice_percent(dice, 25) ? to_keyframe : dice_between(dice, 1, 60000);
    const int32_t roll = dice_below(dice, 10);
    rig_catch_up(*keeper);
    if (roll < 3) {
        const struct command command = rig_random_command(annalist->world, dice);
        assert_int_equal(keeper_command(*keeper, &command, NULL),
                         command_apply(annalist->world, &command));
    } else if (roll < 6) {
        annalist_pass(annalist, span);
    } else if (roll < 7) {
        skip_by_forecast(*keeper, span);
        world_advance(annalist->world, span);
    } else if (roll < 8) {
        assert_true(
            keeper_command(*keeper, &(struct command){.kind = COMMAND_SKIP, .span = span}, NULL));
        world_advance(annalist->world, span);
    } else {
        keeper_close(*keeper);
        *keeper = rig_open(roll == 8 ? KEEPER_PLAYER : KEEPER_SCRIPT);
    }
}

static void test_the_past_is_whole_whichever_copy_lives_it_and_however(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < HISTORIES; seed++) {
        struct keeper *keepers[] = {rig_open(KEEPER_PLAYER), rig_open(KEEPER_SCREENSAVER)};
        struct annalist annalist = annalist_start(keepers[0]);
        struct dice dice = dice_for(seed, 0, 0, 0);
        tick_t ticks[STEPS];
        uint64_t hashes[STEPS];
        for (int32_t step = 0; step < STEPS; step++) {
            annalist_pass(&annalist, step % 2 == 0 ? TICKS_PER_SECOND : 0);
            struct keeper **keeper = &keepers[dice_below(&dice, 2)];
            take_random_step(&annalist, keeper, &dice);
            ticks[step] = annalist.world->tick;
            hashes[step] = world_hash(annalist.world);
        }
        annalist_pass(&annalist, TICKS_PER_SECOND);
        for (int32_t i = 0; i < COUNT_OF(keepers); i++) {
            rig_catch_up(keepers[i]);
            assert_annals_are(&annalist, keeper_past(keepers[i]));
            /* After an odd step the time moves on, so no later command shares its tick. */
            for (int32_t step = 1 + 2 * i; step < STEPS; step += 4)
                assert_int_equal(hash_in_past(keeper_past(keepers[i]), ticks[step]), hashes[step]);
            keeper_close(keepers[i]);
        }
        struct keeper *later = rig_open(KEEPER_SCRIPT);
        assert_annals_are(&annalist, keeper_past(later));
        assert_true(rig_verify(later));
        assert_no_notice(later);
        keeper_close(later);
        annalist_finish(&annalist);
        assert_int_equal(remove(RIG_WORLD), 0);
    }
}

static bool count_record(void *context, const struct record *record)
{
    (void)record;
    ++*(int32_t *)context;
    return true;
}

static int32_t count_records(struct keeper *keeper, struct past *past, struct past_query query)
{
    int32_t count = 0;
    past_each(past, keeper_world(keeper), &query, count_record, &count);
    return count;
}

static void test_every_name_is_kept_though_a_world_has_room_for_few(void **state)
{
    (void)state;
    enum { NAMES = 3 * SHELF_RECORDS };
    struct keeper *keeper = rig_open(KEEPER_PLAYER);
    struct name first = {0};
    for (int32_t i = 0; i < NAMES; i++) {
        const struct district *town = world_largest_town(keeper_world(keeper));
        thing_id id = ID_NONE;
        for (villager_set present = town->census.present; present && id == ID_NONE;) {
            const struct villager *villager = &town->villagers[set_take(&present)];
            id = villager->name.label == 0 ? villager->id : ID_NONE;
            first = i == 0 ? villager->name : first;
        }
        const struct command naming = {.kind = COMMAND_RENAME, .id = id, .name = "Ada"};
        i -= !keeper_command(keeper, &naming, NULL);
        rig_pass(id == ID_NONE ? LIFE_TICKS : 0);
        rig_catch_up(keeper);
    }
    keeper_close(keeper);
    rig_pass(TICKS_PER_DAY);
    keeper = rig_open(KEEPER_SCRIPT);
    const struct past_query named = {
        .kinds = (enum record_kind[]){RECORD_LINE_FOUNDED}, .kind_count = 1, .players = true};
    assert_true(count_records(keeper, NULL, named) < NAMES);
    assert_int_equal(count_records(keeper, keeper_past(keeper), named), NAMES);
    struct past_query about = named;
    about.about = first;
    assert_int_equal(count_records(keeper, keeper_past(keeper), about), 1);
    keeper_close(keeper);
}

static void test_pages_follow_on_from_each_other_either_way(void **state)
{
    (void)state;
    enum { PAGE = 7, MOST = 1000 };
    keeper_close(rig_open(KEEPER_SCRIPT));
    rig_pass(TICKS_PER_DAY);
    struct keeper *keeper = rig_open(KEEPER_SCRIPT);
    keeper_save(keeper);
    static struct record all[MOST];
    struct past_query query = {.from = TICKS_PER_HOUR, .least_weight = WEIGHT_NOTABLE};
    int32_t count = past_read(keeper_past(keeper), keeper_world(keeper), &query, all, MOST);
    assert_in_range(count, 2 * PAGE, MOST - 1);
    assert_true(all[0].tick >= TICKS_PER_HOUR);
    query.newest_first = true;
    struct record page[PAGE];
    for (int32_t read = PAGE; read == PAGE;) {
        read = past_read(keeper_past(keeper), keeper_world(keeper), &query, page, PAGE);
        for (int32_t i = 0; i < read; i++) {
            query.beyond = record_key(&page[i]);
            assert_true(count > 0 && query.beyond == record_key(&all[--count]));
        }
    }
    assert_int_equal(count, 0);
    keeper_close(keeper);
}

static void test_a_throwaway_world_keeps_its_past_in_memory(void **state)
{
    (void)state;
    struct keeper_options options = rig_options(KEEPER_PLAYER);
    options.world = NULL;
    struct keeper *keeper = rig_open_with(options);
    struct annalist annalist = annalist_start(keeper);
    annalist_pass(&annalist, TICKS_PER_DAY);
    skip_by_forecast(keeper, TICKS_PER_DAY);
    world_advance(annalist.world, TICKS_PER_DAY);
    assert_annals_are(&annalist, keeper_past(keeper));
    struct flashback *flashback = flashback_begin(keeper_past(keeper), KEYFRAME_TICKS + 1);
    assert_int_equal(world_hash(flashback->world), rig_untouched_hash(KEYFRAME_TICKS));
    flashback_free(flashback);
    annalist_finish(&annalist);
    keeper_close(keeper);
}

static void test_a_forecast_has_a_past_that_goes_when_it_does(void **state)
{
    (void)state;
    struct keeper *keeper = rig_open(KEEPER_PLAYER);
    struct annalist present = annalist_start(keeper);
    struct annalist future = annalist_start(keeper);
    struct playback *forecast = rig_run(playback_from_present(keeper), TICKS_PER_DAY);
    world_advance(future.world, TICKS_PER_DAY);

    const struct command meanwhile = rig_renaming(keeper, "Meanwhile");
    assert_true(keeper_command(keeper, &meanwhile, NULL) &&
                command_apply(present.world, &meanwhile));
    assert_annals_are(&future, playback_past(forecast));
    assert_int_equal(hash_in_past(playback_past(forecast), KEYFRAME_TICKS + 9),
                     rig_untouched_hash(KEYFRAME_TICKS + 9));
    playback_free(forecast);
    keeper_save(keeper);
    assert_annals_are(&present, keeper_past(keeper));
    assert_int_equal(rig_sql("SELECT count(*) FROM keyframes"), 0);
    annalist_finish(&present);
    annalist_finish(&future);
    keeper_close(keeper);
}

static void test_keyframes_thin_out_but_leave_no_long_gap(void **state)
{
    (void)state;
    enum { DAYS = 44 };
    keeper_close(rig_open(KEEPER_SCRIPT));
    for (int32_t visit = 0; visit < 2; visit++) {
        rig_pass(DAYS / 2 * TICKS_PER_DAY);
        keeper_close(rig_open(KEEPER_SCRIPT));
    }
    struct keeper *keeper = rig_open(KEEPER_SCRIPT);
    int32_t count = 0;
    tick_t *ticks = past_keyframes(keeper_past(keeper), keeper_world(keeper), &count);
    assert_int_equal(ticks[0], 0);
    assert_true(count < 5 * DAYS / 2);
    for (int32_t i = 1; i < count; i++) {
        const bool is_of_last_month = ticks[i] > (DAYS - 31) * TICKS_PER_DAY;
        assert_in_range(ticks[i] - ticks[i - 1], 1,
                        is_of_last_month ? TICKS_PER_DAY : TICKS_PER_WEEK);
    }
    struct playback *at = playback_towards(keeper, ticks[count / 2] + 1, NULL);
    assert_int_equal(playback_world(at)->tick, ticks[count / 2]);
    playback_free(at);
    free(ticks);
    keeper_close(keeper);
}

static void test_a_flashback_takes_in_commands_given_since_it_began(void **state)
{
    (void)state;
    struct keeper *keeper = rig_open(KEEPER_PLAYER);
    rig_watch(keeper, 10);
    struct flashback *flashback = flashback_begin(keeper_past(keeper), 5);
    rig_rename(keeper, "Since");
    rig_watch(keeper, 10);
    assert_true(flashback_run_to(flashback, keeper_world(keeper)->tick));
    assert_int_equal(world_hash(flashback->world), rig_hash(keeper));
    flashback_free(flashback);
    keeper_close(keeper);
}

static void test_the_work_of_flashbacks_can_be_limited(void **state)
{
    (void)state;
    enum { RATE = 100, SAVED_UP = 60 * RATE };
    struct keeper_options options = rig_options(KEEPER_PLAYER);
    options.flashback_ticks_per_second = RATE;
    struct keeper *keeper = rig_open_with(options);
    rig_pass(TICKS_PER_HOUR);
    rig_catch_up(keeper);
    struct flashback *first = flashback_begin(keeper_past(keeper), 1);
    struct flashback *second = flashback_begin(keeper_past(keeper), 1);
    assert_false(flashback_run_to(first, TICKS_PER_HOUR - 1));
    assert_false(flashback_run_to(second, TICKS_PER_HOUR - 1));
    assert_int_equal(first->world->tick, SAVED_UP);
    assert_int_equal(second->world->tick, 0);
    rig_pass(TICKS_PER_SECOND);
    assert_false(flashback_run_to(second, TICKS_PER_HOUR - 1));
    assert_int_equal(second->world->tick, RATE);
    flashback_free(first);
    flashback_free(second);
    keeper_close(keeper);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test(test_the_past_is_whole_whichever_copy_lives_it_and_however),
        rig_test(test_every_name_is_kept_though_a_world_has_room_for_few),
        rig_test(test_pages_follow_on_from_each_other_either_way),
        rig_test(test_a_throwaway_world_keeps_its_past_in_memory),
        rig_test(test_a_forecast_has_a_past_that_goes_when_it_does),
        rig_test(test_keyframes_thin_out_but_leave_no_long_gap),
        rig_test(test_a_flashback_takes_in_commands_given_since_it_began),
        rig_test(test_the_work_of_flashbacks_can_be_limited),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
