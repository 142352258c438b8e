/* Looking back: any past moment, and verification. */
#include "rig.h"

#include "store/file/tables.h"

#include <stdio.h>

enum { HISTORIES = 120, STEPS = 10 };

struct moment {
    tick_t tick;
    uint64_t hash;
};

/* Two players, and beside them a plain world that knows nothing of files. */
struct history {
    struct keeper *keepers[2];
    struct world *model;
    struct dice dice;
    struct moment moments[STEPS];
    int32_t moment_count;
    int64_t commands;
};

/* A moment is noted as it is left, when no more commands can come at its tick. */
static void advance_model(struct history *history, tick_t span)
{
    history->moments[history->moment_count++] =
        (struct moment){history->model->tick, world_hash(history->model)};
    world_advance(history->model, span);
}

static void skip_ahead(struct history *history, struct keeper *keeper, tick_t span)
{
    if (dice_percent(&history->dice, 50)) {
        assert_true(
            keeper_command(keeper, &(struct command){.kind = COMMAND_SKIP, .span = span}, NULL));
    } else {
        rig_catch_up(keeper);
        struct playback *skip = rig_run(playback_from_present(keeper), history->model->tick + span);
        assert_true(playback_keep(skip, keeper, NULL));
        playback_free(skip);
    }
    advance_model(history, span);
}

static void take_random_step(struct history *history)
{
    struct dice *dice = &history->dice;
    struct keeper **keeper = &history->keepers[dice_below(dice, 2)];
    const tick_t span = dice_between(dice, 1, 1000);
    const int32_t roll = dice_below(dice, 10);
    if (roll < 5) {
        const struct command command = rig_random_command(history->model, dice);
        const bool taken = command_apply(history->model, &command);
        assert_int_equal(keeper_command(*keeper, &command, NULL), taken);
        history->commands += taken;
    } else if (roll < 8) {
        rig_pass(span);
        rig_catch_up(*keeper);
        advance_model(history, span);
    } else if (roll < 9) {
        skip_ahead(history, *keeper, span);
    } else {
        keeper_close(*keeper);
        *keeper = rig_open(KEEPER_PLAYER);
    }
}

static void assert_history_holds(struct history *history, struct keeper *keeper)
{
    rig_catch_up(keeper);
    assert_int_equal(rig_hash(keeper), world_hash(history->model));
    assert_true(rig_verify(keeper));
    for (int32_t i = 0; i < history->moment_count; i += 2) {
        const struct moment *moment = &history->moments[i];
        struct playback *past = rig_run(playback_towards(keeper, moment->tick, NULL), moment->tick);
        assert_int_equal(world_hash(playback_world(past)), moment->hash);
        playback_free(past);
    }
}

static void test_random_histories_replay_to_the_same_hash(void **state)
{
    (void)state;
    int64_t commands = 0;
    for (uint64_t seed = 0; seed < HISTORIES; seed++) {
        struct keeper_options options = rig_options(KEEPER_PLAYER);
        options.seed = seed;
        struct history history = {.keepers[0] = rig_open_with(options),
                                  .dice = dice_for(seed, 0, 0, 0)};
        history.keepers[1] = rig_open(KEEPER_PLAYER);
        history.model = world_copy(keeper_world(history.keepers[0]));
        for (int32_t step = 0; step < STEPS; step++)
            take_random_step(&history);
        rig_pass(TICKS_PER_SECOND);
        world_advance(history.model, TICKS_PER_SECOND);
        for (int32_t i = 0; i < COUNT_OF(history.keepers); i++) {
            assert_history_holds(&history, history.keepers[i]);
            keeper_close(history.keepers[i]);
        }
        commands += history.commands;
        world_free(history.model);
        assert_int_equal(remove(RIG_WORLD), 0);
    }
    assert_true(commands > HISTORIES);
}

static void test_the_future_can_be_looked_at_and_changes_nothing(void **state)
{
    (void)state;
    struct keeper *keeper = rig_open(KEEPER_SCRIPT);
    const int64_t writes = rig_writes();
    struct playback *future = playback_towards(keeper, TICKS_PER_HOUR, NULL);
    keeper_close(keeper);
    assert_int_equal(world_hash(playback_world(rig_run(future, TICKS_PER_HOUR))),
                     rig_untouched_hash(TICKS_PER_HOUR));
    playback_free(future);
    assert_int_equal(rig_writes(), writes);
}

static void test_a_snapshot_that_history_does_not_give_fails_to_verify(void **state)
{
    (void)state;
    struct keeper *keeper = rig_open(KEEPER_SCRIPT);
    struct snapshot forged = {.world = world_copy(keeper_world(keeper))};
    const struct command command = rig_renaming(keeper, "Forged");
    assert_true(command_apply(forged.world, &command));
    keeper_close(keeper);
    struct database database = database_open(RIG_WORLD);
    struct head head = tables_open(&database);
    tables_add_snapshot(&database, &head, forged);
    tables_write_head(&database, &head);
    database_close(&database);
    world_free(forged.world);

    keeper = rig_open(KEEPER_SCRIPT);
    assert_false(rig_verify(keeper));
    keeper_close(keeper);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test(test_random_histories_replay_to_the_same_hash),
        rig_test(test_the_future_can_be_looked_at_and_changes_nothing),
        rig_test(test_a_snapshot_that_history_does_not_give_fails_to_verify),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
