/* Real processes: killed in the middle of writing, and many at once. */
#include "rig.h"

#include "store/file/file.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ptrace.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { KILLS = 200, COPIES = 8, COMMANDS_EACH = 15, FIRST_START_RACES = 6 };

/* A child tells its parent numbers through a pipe. */
struct child {
    pid_t process;
    int pipe;
};

/* `work` returns whether all went well, and must not use cmocka's assertions to say otherwise. */
static struct child start(bool (*work)(int pipe, int32_t number), int32_t number)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    const pid_t process = fork();
    assert_true(process >= 0);
    if (process == 0)
        _exit(work(ends[1], number) ? EXIT_SUCCESS : EXIT_FAILURE);
    close(ends[1]);
    return (struct child){process, ends[0]};
}

static bool tell(int pipe, int64_t number)
{
    return write(pipe, &number, sizeof number) == sizeof number;
}

static bool hear(struct child child, int64_t *number)
{
    return read(child.pipe, number, sizeof *number) == sizeof *number;
}

static int finish(struct child child)
{
    int status = -1;
    waitpid(child.process, &status, 0);
    close(child.pipe);
    return status;
}

/* Tells the count of commands each time that one shows, with snapshots in between. */
static bool command_for_ever(int pipe, int32_t round)
{
    const struct keeper_options options = rig_options(KEEPER_PLAYER);
    struct keeper *keeper = keeper_open(&options, NULL);
    if (!keeper)
        return false;
    rig_catch_up(keeper);
    for (int64_t count = rig_command_count(keeper); tell(pipe, count); count++) {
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
        const struct child child = start(command_for_ever, round);
        int64_t shown = 0;
        for (int32_t wait = dice_between(&dice, 1, 3); wait > 0; wait--)
            assert_true(hear(child, &shown));
        nanosleep(&(struct timespec){.tv_nsec = dice_below(&dice, 3000000)}, NULL);
        kill(child.process, SIGKILL);
        while (hear(child, &shown))
            continue;
        assert_true(WIFSIGNALED(finish(child)));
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
    return keeper && keeper_set_speed(keeper, speed, NULL) && tell(pipe, speed) && pause() == 0;
}

/* Returns the world's tick a second after the copy set that speed, and was killed. */
static tick_t outlive(int32_t speed)
{
    const struct child child = start(hold_speed, speed);
    int64_t set = 0;
    assert_true(hear(child, &set));
    rig_pass(TICKS_PER_SECOND);
    struct keeper *keeper = rig_open(KEEPER_PLAYER);
    const int32_t while_alive = keeper_status(keeper)->speed;
    kill(child.process, SIGKILL);
    finish(child);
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
    return tell(pipe, (int64_t)rig_hash(keeper));
}

static void test_eight_copies_acting_at_once_agree(void **state)
{
    (void)state;
    struct child children[COPIES];
    for (int32_t i = 0; i < COPIES; i++)
        children[i] = start(act_among_others, i);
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
        assert_true(hear(children[i], &hash));
        assert_int_equal(hash, rig_hash(keeper));
        assert_int_equal(finish(children[i]), 0);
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
           tell(pipe, (int64_t)rig_hash(keeper)) && tell(pipe, keeper_status(keeper)->created);
}

/* Returns how many of them made the world. */
static int64_t start_two_at_once(void)
{
    const struct child children[] = {start(start_with_own_seed, 1), start(start_with_own_seed, 2)};
    int64_t hashes[2] = {0, 1};
    int64_t created[2] = {0};
    for (int32_t i = 0; i < COUNT_OF(children); i++) {
        assert_true(hear(children[i], &hashes[i]) && hear(children[i], &created[i]));
        assert_int_equal(finish(children[i]), 0);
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
        if (!keeper_command(keeper, &command, NULL) || !tell(pipe, number))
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
    while (*count < TOLD_MOST && hear(child, &told[*count]))
        ++*count;
    assert_true(WIFSIGNALED(finish(child)));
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
        racers[i] = start(command_by_number, i * NUMBERS_EACH);
    for (int32_t round = RACERS; round < ROUNDS; round++) {
        struct child *racer = &racers[dice_below(&dice, RACERS)];
        if (round > ROUNDS / 4)
            assert_true(hear(*racer, &told[count++]));
        nap(&dice, 5000);
        kill_and_note(*racer, told, &count);
        *racer = start(command_by_number, round * NUMBERS_EACH);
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

static bool upgrade(int pipe, int32_t number)
{
    (void)number;
    const struct keeper_options options = rig_options(KEEPER_SCRIPT);
    struct keeper *keeper = keeper_open(&options, NULL);
    struct error notice;
    return keeper && tell(pipe, keeper_take_notice(keeper, &notice));
}

/* The world is whole, and beside it is one copy of the old file and nothing else. */
static void assert_upgrade_is_complete(void)
{
    struct keeper *keeper = rig_open(KEEPER_SCRIPT);
    assert_string_equal(rig_town_name(keeper), SAMPLE_LAST_NAME);
    assert_int_equal(rig_command_count(keeper), SAMPLE_COMMANDS);
    rig_rename(keeper, "Writable");
    keeper_close(keeper);
    const struct bytes sample = rig_read_file(SAMPLE_PATH);
    assert_file_is("thorp/home-before-upgrade-1.thorp", sample);
    free(sample.data);
    assert_int_equal(remove("thorp/home-before-upgrade-1.thorp"), 0);
    assert_int_equal(remove(RIG_WORLD), 0);
    assert_int_equal(remove("thorp"), 0);
}

static void test_racing_copies_upgrade_a_world_once(void **state)
{
    (void)state;
    for (int32_t race = 0; race < FIRST_START_RACES; race++) {
        rig_lay_out_sample();
        struct child children[COPIES];
        for (int32_t i = 0; i < COPIES; i++)
            children[i] = start(upgrade, i);
        int64_t notices = 0;
        for (int32_t i = 0; i < COPIES; i++) {
            int64_t said = 0;
            assert_true(hear(children[i], &said));
            assert_int_equal(finish(children[i]), 0);
            notices += said;
        }
        assert_int_equal(notices, 1);
        assert_upgrade_is_complete();
    }
}

/* Stops a traced child at so many entries to or exits from a system call, and kills it there.
 * Returns false if it had finished by then. */
static bool kill_at_system_call(bool (*work)(int pipe, int32_t number), int32_t stops)
{
    const pid_t process = fork();
    if (process == 0) {
        if (ptrace(PTRACE_TRACEME, 0, NULL, NULL) != 0)
            _exit(EXIT_FAILURE);
        raise(SIGSTOP);
        work(-1, 0);
        _exit(EXIT_SUCCESS);
    }
    int status = 0;
    waitpid(process, &status, 0);
    if (!WIFSTOPPED(status))
        skip(); /* this system allows no tracing */
    for (; stops > 0 && WIFSTOPPED(status); stops--) {
        ptrace(PTRACE_SYSCALL, process, NULL, NULL);
        waitpid(process, &status, 0);
    }
    if (!WIFSTOPPED(status))
        return false;
    kill(process, SIGKILL);
    waitpid(process, &status, 0);
    return true;
}

static void test_an_upgrade_survives_a_kill_at_every_system_call(void **state)
{
    (void)state;
    int32_t interrupted_writes = 0;
    bool killed = true;
    for (int32_t call = 0; killed; call++) {
        rig_lay_out_sample();
        killed = kill_at_system_call(upgrade, 2 * call);
        interrupted_writes += access(RIG_WORLD "-journal", F_OK) == 0;
        assert_upgrade_is_complete();
    }
    assert_true(interrupted_writes > 0);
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
    const struct child child = start(command_in_own_group, 0);
    int32_t locked = 0;
    for (int32_t round = 0; round < 50; round++) {
        int64_t shown = 0;
        assert_true(hear(child, &shown));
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
    finish(child);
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
        rig_test(test_racing_copies_upgrade_a_world_once),
        rig_test(test_an_upgrade_survives_a_kill_at_every_system_call),
        rig_test(test_a_copy_never_stops_with_the_lock_in_hand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
