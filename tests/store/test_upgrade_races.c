/* An upgrade among racing copies, and one that is killed. */
#include "child.h"
#include "rig.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ptrace.h>
#include <sys/wait.h>
#include <unistd.h>

enum { COPIES = 8, RACES = 6 };

static bool upgrade(int pipe, int32_t number)
{
    (void)number;
    const struct keeper_options options = rig_options(KEEPER_SCRIPT);
    struct keeper *keeper = keeper_open(&options, NULL);
    struct error notice;
    return keeper && child_tell(pipe, keeper_take_notice(keeper, &notice));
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
    for (int32_t race = 0; race < RACES; race++) {
        rig_lay_out_sample();
        struct child children[COPIES];
        for (int32_t i = 0; i < COPIES; i++)
            children[i] = child_start(upgrade, i);
        int64_t notices = 0;
        for (int32_t i = 0; i < COPIES; i++) {
            int64_t said = 0;
            assert_true(child_hear(children[i], &said));
            assert_int_equal(child_finish(children[i]), 0);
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test(test_racing_copies_upgrade_a_world_once),
        rig_test(test_an_upgrade_survives_a_kill_at_every_system_call),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
