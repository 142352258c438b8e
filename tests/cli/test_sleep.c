/* The real program, stopped for long enough to count as an absence. It takes a real minute. */
#include "support/pty.h"
#include "support/testing.h"

#include <signal.h>
#include <unistd.h>

enum { STOPPED_SECONDS = 62 };

static void test_a_copy_that_was_stopped_tells_what_it_missed(void **state)
{
    (void)state;
    struct pty *pty = pty_start((struct pty_options){.arguments = PTY_LIST("--map", "glade")});
    pty_wait_for(pty, "quit");
    pty_type(pty, "\032");
    assert_int_equal(pty_wait_for_exit(pty), 128 + SIGTSTP);
    sleep(STOPPED_SECONDS);
    pty_signal(pty, SIGCONT);
    pty_wait_for(pty, "Meanwhile");
    pty_wait_for(pty, "1 minute");
    pty_close(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_copy_that_was_stopped_tells_what_it_missed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
