/* A reader that has stopped costs the real program nothing, and does not hold it. */
#include "visit.h"

#include <poll.h>
#include <signal.h>
#include <string.h>
#include <time.h>

enum { STALL_MS = 2000, KEY_MS = 40, MOST_CPU_MS = 300, MOST_REPAINTS = 4, HELD_MS = 7000 };

static int64_t cpu_ms(const struct pty *pty)
{
    clockid_t clock = 0;
    struct timespec used;
    assert_int_equal(clock_getcpuclockid(pty_process(pty), &clock), 0);
    assert_int_equal(clock_gettime(clock, &used), 0);
    return (int64_t)used.tv_sec * 1000 + used.tv_nsec / 1000000;
}

/* Reads nothing, while asking again and again for a change to every cell. */
static void stall(struct pty *pty)
{
    const int64_t before_ms = cpu_ms(pty);
    for (int32_t waited_ms = 0; waited_ms < STALL_MS; waited_ms += KEY_MS) {
        pty_type(pty, "n");
        poll(NULL, 0, KEY_MS);
    }
    assert_in_range(cpu_ms(pty) - before_ms, 0, MOST_CPU_MS);
}

static struct pty *start_large(bool mute)
{
    return visit_start((struct pty_options){.width = 200, .height = 55, .mute = mute});
}

static void test_nothing_piles_up_behind_ctrl_s(void **state)
{
    (void)state;
    struct pty *pty = start_large(true);
    const size_t repaint = strlen(pty_output(pty));
    pty_type(pty, "\023");
    stall(pty);
    pty_forget_output(pty);
    pty_type(pty, "\021?");
    pty_wait_for(pty, HELP_TEXT);
    assert_in_range(strlen(pty_output(pty)), 1, MOST_REPAINTS * repaint);
    pty_close(pty);
}

static bool has_ended(const struct pty *pty)
{
    return kill(pty_process(pty), 0) != 0;
}

static void test_a_frozen_link_does_not_hold_back_sigterm(void **state)
{
    (void)state;
    for (int32_t mute = 0; mute <= 1; mute++) {
        struct pty *pty = start_large(mute);
        stall(pty);
        pty_signal(pty, SIGTERM);
        for (const int64_t limit_ms = pty_now_ms() + HELD_MS; !has_ended(pty);
             poll(NULL, 0, KEY_MS))
            assert_true(pty_now_ms() < limit_ms);
        assert_int_equal(pty_wait_for_exit(pty), 128 + SIGTERM);
        pty_assert_restored(pty);
        pty_close(pty);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_nothing_piles_up_behind_ctrl_s),
        cmocka_unit_test(test_a_frozen_link_does_not_hold_back_sigterm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
