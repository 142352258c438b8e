/* Real processes: killed in the middle of writing, and many at once. */
#include "child.h"
#include "rig.h"

#include "store/file/file.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { KILLS = 200, COPIES = 8, COMMANDS_EACH = 15, FIRST_START_RACES = 6 };

/* Tells the count of commands each time that one shows, with snapshots in between. */
static bool command_for_ever(int pipe, int32_t round)
{
    const struct keeper_options options = rig_options(KEEPER_PLAYER);
    struct keeper *keeper = keeper_open(&options, NULL);
    if (!keeper)
        return false;
    rig_catch_up(keeper);
    for (int64_t count = rig_command_count(keeper); child_tell(pipe, count); count++) {
        if ((count + round) % 3 == 0)
            keeper_save(keeper);
        const struct command command = rig_renaming(keeper, count % 2 ? "Even" : "Odd");
        if (!keeper_command(keeper, &command, NULL))
            break;
    }
    return false;
}

static void test_a_kill_at_any_moment_loses_no_command_and_no_time(void **state)
{
    (void)state;
    keeper_close(rig_open(KEEPER_SCRIPT));
    struct dice dice = dice_for(RIG_SEED, 0, 0, 0);
    int32_t interrupted_writes = 0;
    for (int32_t round = 0; round < KILLS; round++) {
        const struct child child = child_start(command_for_ever, round);
        int64_t shown = 0;
        for (int32_t wait = dice_between(&dice, 1, 3); wait > 0; wait--)
            assert_true(child_hear(child, &shown));
        nanosleep(&(struct timespec){.tv_nsec = dice_below(&dice, 3000000)}, NULL);
        kill(child.process, SIGKILL);
        while (child_hear(child, &shown))
            continue;
        assert_true(WIFSIGNALED(child_finish(child)));
        interrupted_writes += access(RIG_WORLD "-journal", F_OK) == 0;

        rig_pass(3);
        struct keeper *keeper = rig_open(KEEPER_SCRIPT);
        assert_no_notice(keeper);
        assert_int_equal(keeper_world(keeper)->tick, 3 * (round + 1));
        const int64_t count = rig_command_count(keeper);
        assert_in_range(count, shown, shown + 1);
        if (count > 0)
            assert_string_equal(rig_town_name(keeper), count % 2 ? "Odd" : "Even");
        if (round == KILLS - 1)
            assert_true(rig_verify(keeper));
        keeper_close(keeper);
    }
    assert_true(interrupted_writes > 0);
}

static bool hold_speed(int pipe, int32_t speed)
{
    const struct keeper_options options = rig_options(KEEPER_PLAYER);
    struct keeper *keeper = keeper_open(&options, NULL);
    return keeper && keeper_set_speed(keeper, speed, NULL) && child_tell(pipe, speed) &&
           pause() == 0;
}

/* Returns the world's tick a second after the copy set that speed, and was killed. */
static tick_t outlive(int32_t speed)
{
    const struct child child = child_start(hold_speed, speed);
    int64_t set = 0;
    assert_true(child_hear(child, &set));
    rig_pass(TICKS_PER_SECOND);
    struct keeper *keeper = rig_open(KEEPER_PLAYER);
    const int32_t while_alive = keeper_status(keeper)->speed;
    kill(child.process, SIGKILL);
    child_finish(child);
    const tick_t tick = rig_catch_up(keeper);
    assert_int_equal(while_alive, speed);
    assert_int_equal(keeper_status(keeper)->speed, SPEED_NORMAL);
    keeper_close(keeper);
    return tick;
}

static void test_a_pause_or_speed_dies_with_its_copy_and_costs_no_time(void **state)
{
    (void)state;
    assert_int_equal(outlive(SPEED_PAUSED), TICKS_PER_SECOND);
    assert_int_equal(outlive(4), (1 + 4) * TICKS_PER_SECOND);
}

static void test_a_commit_is_synced_far_enough_to_survive_a_power_cut(void **state)
{
    (void)state;
    enum { SYNCHRONOUS_EXTRA = 3 };
    keeper_close(rig_open(KEEPER_SCRIPT));
    struct database file = file_connect(RIG_WORLD);
    assert_int_equal(database_number(&file, "PRAGMA synchronous"), SYNCHRONOUS_EXTRA);
    database_close(&file);
}

/* Each copy's clock runs at a pace of its own, so they disagree by up to a few seconds. */
static bool act_among_others(int pipe, int32_t number)
{
    const struct keeper_options options = rig_options(KEEPER_SCRIPT);
    struct keeper *keeper = keeper_open(&options, NULL);
    if (!keeper)
        return false;
    char name[LABEL_SIZE];
    for (int32_t i = 0; i < COMMANDS_EACH; i++) {
        rig_watch(keeper, number % 3);
        snprintf(name, sizeof name, "Copy %d %d", number, i);
        const struct command command = rig_renaming(keeper, name);
        if (!keeper_command(keeper, &command, NULL))
            return false;
        if (i % COPIES == number)
            keeper_save(keeper);
    }
    /* It stops until all have done, and then they look at the same moment. */
    raise(SIGSTOP);
    rig_set_clock(RIG_DAWN);
    rig_pass(TICKS_PER_MINUTE);
    do
        rig_catch_up(keeper);
    while (keeper_status(keeper)->delay == DELAY_LOCK);
    return child_tell(pipe, (int64_t)rig_hash(keeper));
}

static void test_eight_copies_acting_at_once_agree(void **state)
{
    (void)state;
    struct child children[COPIES];
    for (int32_t i = 0; i < COPIES; i++)
        children[i] = child_start(act_among_others, i);
    int32_t stopped = 0;
    for (int32_t i = 0; i < COPIES; i++) {
        int status = 0;
        waitpid(children[i].process, &status, WUNTRACED);
        stopped += WIFSTOPPED(status);
    }
    for (int32_t i = 0; i < COPIES; i++) {
        if (waitpid(children[i].process, NULL, WNOHANG) == 0)
            kill(children[i].process, SIGCONT);
    }
    assert_int_equal(stopped, COPIES);

    rig_pass(TICKS_PER_MINUTE);
    struct keeper *keeper = rig_open(KEEPER_SCRIPT);
    for (int32_t i = 0; i < COPIES; i++) {
        int64_t hash = 0;
        assert_true(child_hear(children[i], &hash));
        assert_int_equal(hash, rig_hash(keeper));
        assert_int_equal(child_finish(children[i]), 0);
    }
    assert_int_equal(rig_command_count(keeper), COPIES * COMMANDS_EACH);
    assert_true(rig_verify(keeper));
    keeper_close(keeper);
}

static bool start_with_own_seed(int pipe, int32_t seed)
{
    struct keeper_options options = rig_options(KEEPER_SCRIPT);
    options.seed = (uint64_t)seed;
    struct keeper *keeper = keeper_open(&options, NULL);
    return keeper && keeper_status(keeper)->saving == SAVING_ON &&
           child_tell(pipe, (int64_t)rig_hash(keeper)) &&
           child_tell(pipe, keeper_status(keeper)->created);
}

/* Returns how many of them made the world. */
static int64_t start_two_at_once(void)
{
    const struct child children[] = {child_start(start_with_own_seed, 1),
                                     child_start(start_with_own_seed, 2)};
    int64_t hashes[2] = {0, 1};
    int64_t created[2] = {0};
    for (int32_t i = 0; i < COUNT_OF(children); i++) {
        assert_true(child_hear(children[i], &hashes[i]) && child_hear(children[i], &created[i]));
        assert_int_equal(child_finish(children[i]), 0);
    }
    assert_int_equal(hashes[0], hashes[1]);
    return created[0] + created[1];
}

static void test_two_first_starts_at_once_make_one_world(void **state)
{
    (void)state;
    for (int32_t race = 0; race < FIRST_START_RACES; race++) {
        assert_int_equal(start_two_at_once(), 1);
        assert_int_equal(remove(RIG_WORLD), 0);
        assert_int_equal(remove("thorp"), 0);
    }
}

static void test_two_repairs_at_once_keep_one_copy_aside(void **state)
{
    (void)state;
    keeper_close(rig_open(KEEPER_SCRIPT));
    for (int32_t race = 0; race < FIRST_START_RACES; race++) {
        rig_sql("UPDATE snapshots SET checksum = 0");
        assert_int_equal(start_two_at_once(), 0);
        assert_int_equal(remove("thorp/home-damaged-1.thorp"), 0);
        assert_int_not_equal(access("thorp/home-damaged-2.thorp", F_OK), 0);
    }
}

static void nap(struct dice *dice, int32_t most_microseconds)
{
    nanosleep(&(struct timespec){.tv_nsec = 1000L * dice_below(dice, most_microseconds)}, NULL);
}

/* Each command names the town after its own number, which it tells once the command is taken. */
static bool command_by_number(int pipe, int32_t first)
{
    const struct keeper_options options = rig_options(KEEPER_PLAYER);
    struct keeper *keeper = keeper_open(&options, NULL);
    for (int32_t number = first; keeper; number++) {
        char name[LABEL_SIZE];
        snprintf(name, sizeof name, "N%d", number);
        const struct command command = rig_renaming(keeper, name);
        if (!keeper_command(keeper, &command, NULL) || !child_tell(pipe, number))
            return false;
        if (number % 3 == 0)
            keeper_save(keeper);
        nanosleep(&(struct timespec){.tv_nsec = 500000}, NULL);
    }
    return false;
}

enum { TOLD_MOST = 100000 };

static void kill_and_note(struct child child, int64_t *told, int32_t *count)
{
    kill(child.process, SIGKILL);
    while (*count < TOLD_MOST && child_hear(child, &told[*count]))
        ++*count;
    assert_true(WIFSIGNALED(child_finish(child)));
}

static void test_racing_copies_with_random_kills_lose_no_command(void **state)
{
    (void)state;
    enum { RACERS = 4, ROUNDS = 60, NUMBERS_EACH = 100000 };
    static int64_t told[TOLD_MOST];
    int32_t count = 0;
    struct dice dice = dice_for(RIG_SEED, 0, 0, 0);
    rig_lay_out_sample();
    struct child racers[RACERS];
    for (int32_t i = 0; i < RACERS; i++)
        racers[i] = child_start(command_by_number, i * NUMBERS_EACH);
    for (int32_t round = RACERS; round < ROUNDS; round++) {
        struct child *racer = &racers[dice_below(&dice, RACERS)];
        if (round > ROUNDS / 4)
            assert_true(child_hear(*racer, &told[count++]));
        nap(&dice, 5000);
        kill_and_note(*racer, told, &count);
        *racer = child_start(command_by_number, round * NUMBERS_EACH);
    }
    for (int32_t i = 0; i < RACERS; i++)
        kill_and_note(racers[i], told, &count);

    struct keeper *keeper = rig_open(KEEPER_SCRIPT);
    assert_no_notice(keeper);
    assert_true(rig_verify(keeper));
    keeper_close(keeper);
    struct database file = database_open(RIG_WORLD);
    for (int32_t i = 0; i < count; i++)
        assert_int_equal(
            database_number(&file, "SELECT count(*) FROM journal WHERE command GLOB '* N%lld'",
                            (long long)told[i]),
            1);
    database_close(&file);
}

/* A stop signal is ignored in a process group with no parent in the session, so it has its own. */
static bool command_in_own_group(int pipe, int32_t round)
{
    signal(SIGTSTP, SIG_DFL);
    return setpgid(0, 0) == 0 && command_for_ever(pipe, round);
}

static void test_a_copy_never_stops_with_the_lock_in_hand(void **state)
{
    (void)state;
    keeper_close(rig_open(KEEPER_SCRIPT));
    struct dice dice = dice_for(RIG_SEED, 0, 0, 0);
    const struct child child = child_start(command_in_own_group, 0);
    int32_t locked = 0;
    for (int32_t round = 0; round < 50; round++) {
        int64_t shown = 0;
        assert_true(child_hear(child, &shown));
        nap(&dice, 2000);
        kill(child.process, SIGTSTP);
        waitpid(child.process, NULL, WUNTRACED);
        struct database file = database_open(RIG_WORLD);
        database_run(&file, "BEGIN EXCLUSIVE");
        locked += !database_is_sound(&file);
        database_close(&file);
        kill(child.process, SIGCONT);
    }
    kill(child.process, SIGKILL);
    child_finish(child);
    assert_int_equal(locked, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test(test_a_kill_at_any_moment_loses_no_command_and_no_time),
        rig_test(test_a_pause_or_speed_dies_with_its_copy_and_costs_no_time),
        rig_test(test_a_commit_is_synced_far_enough_to_survive_a_power_cut),
        rig_test(test_eight_copies_acting_at_once_agree),
        rig_test(test_two_first_starts_at_once_make_one_world),
        rig_test(test_two_repairs_at_once_keep_one_copy_aside),
        rig_test(test_racing_copies_with_random_kills_lose_no_command),
        rig_test(test_a_copy_never_stops_with_the_lock_in_hand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
