/* What is each visitor's own, and watching another's fight, through the real client. */
#include "hosted.h"

#include <string.h>

static void test_each_is_told_of_their_own_time_away(void **state)
{
    (void)state;
    assert_int_equal(shell("thorp --do 'skip 1h'").status, 0);
    hosted_start("", "");
    struct pty *ada = hosted_visit("ada");
    pty_type(ada, "3\r");
    pty_wait_for(ada, " joins ");
    pty_type(ada, "rPip\r");
    pty_wait_for(ada, "From now on: Pip");
    assert_null(strstr(pty_output(ada), "Meanwhile"));
    hosted_quit(ada);
    assert_int_equal(shell("thorp --do 'skip 1h'").status, 0);
    hosted_quit(hosted_visit("bo"));
    assert_int_equal(shell("thorp --do 'skip 2h'").status, 0);

    ada = hosted_visit("ada");
    pty_wait_for(ada, "You were away for 3 hours");
    hosted_quit(ada);
    struct pty *bo = hosted_visit("bo");
    pty_wait_for(bo, "You were away for 2 hours");
    hosted_quit(bo);
    assert_int_equal(shell("./as ada yours | grep -q 'house of Pip'").status, 0);
    assert_int_equal(shell("./as bo yours | grep -q 'house of Pip'").status, 1);
    assert_int_equal(shell("thorp --dump=yours | grep -q 'house of Pip'").status, 1);
}

static void test_a_guest_can_watch_somebody_fish(void **state)
{
    (void)state;
    hosted_start("", "");
    assert_int_equal(shell("./as ada call ada").status, 0);
    struct pty *ada = hosted_ssh((struct pty_options){.arguments = PTY_LIST("ada", "-t", "daily")});
    pty_wait_for(ada, "cast off");
    struct pty *guest = hosted_visit("guest");
    pty_type(guest, "w");
    pty_wait_for(guest, "derby");
    pty_type(guest, "\r\r");
    pty_wait_for(guest, "Watching ada");
    pty_type(ada, "\r");
    pty_wait_for(guest, "stop watching");
    pty_type(ada, "q");
    pty_wait_for(guest, "The visit of ada has ended");
    assert_int_equal(pty_wait_for_exit(ada), 0);
    hosted_quit(guest);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        hosted_test(test_each_is_told_of_their_own_time_away),
        hosted_test(test_a_guest_can_watch_somebody_fish),
    };
    const int status = hosted_check_tools();
    return status ? status : cmocka_run_group_tests(tests, NULL, NULL);
}
