/* Each stated limit, and how visits end, through the real client. */
#include "hosted.h"

#include <arpa/inet.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { CLOSING_MS = 20000 };

static int connect_plainly(void)
{
    const struct sockaddr_in address = {.sin_family = AF_INET,
                                        .sin_port = htons((uint16_t)hosted_port()),
                                        .sin_addr = {htonl(INADDR_LOOPBACK)}};
    const int end = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    assert_int_equal(connect(end, (const struct sockaddr *)&address, sizeof address), 0);
    return end;
}

static void assert_host_hangs_up(int end)
{
    char bytes[4096];
    do
        assert_int_equal(poll(&(struct pollfd){end, POLLIN, 0}, 1, CLOSING_MS), 1);
    while (read(end, bytes, sizeof bytes) > 0);
    close(end);
}

static void test_connections_are_limited_in_all_and_for_each_address(void **state)
{
    (void)state;
    hosted_start("connections=3 address=2", "");
    struct pty *first = hosted_visit("guest");
    hosted_visit("guest");
    shell_assert_refused("./as ada status", 1, "your address has too many connections");
    pty_wait_for(
        hosted_ssh((struct pty_options){.arguments = PTY_LIST("guest", "-b", "127.0.0.2")}),
        PICTURE);
    shell_assert_refused("./as ada -b 127.0.0.3 status", 1, "the valley is full");
    hosted_quit(first);
    hosted_await("./as ada status");
}

static void test_arrivals_and_new_keys_are_limited_for_each_address(void **state)
{
    (void)state;
    hosted_start("arrivals=1", "");
    shell_output("./as ada status");
    shell_assert_refused("./as ada status", 1, "connected too often");
    shell_output("./as ada -b 127.0.0.2 status");
    hosted_stop(SIGTERM);
    hosted_start("newcomers=1", "");
    shell_assert_refused("./as bob -b 127.0.0.2 status", 1, "too many new keys");
    shell_output("./as ada -b 127.0.0.2 status && ./as bob -b 127.0.0.3 status");
}

static void test_a_client_that_asks_for_nothing_is_dropped(void **state)
{
    (void)state;
    hosted_start("handshake=1s", "");
    const int silent = connect_plainly();
    assert_int_equal(shell("timeout 20 ./as guest -N").status, 255);
    assert_host_hangs_up(silent);
}

static void test_nonsense_is_dropped_and_stays_out_of_the_log(void **state)
{
    (void)state;
    hosted_start("", "");
    static const char nonsense[] = "SSH-2.0-\033]0;title\007\r\n\377\377\377\377 and so on, and on";
    const int end = connect_plainly();
    assert_int_equal(write(end, nonsense, sizeof nonsense), sizeof nonsense);
    assert_host_hangs_up(end);
    shell_output("./as ada status");
    assert_string_equal(shell_output("tr -d '[:print:]\\n' <log"), "");
}

static void test_an_idle_visitor_is_seen_out(void **state)
{
    (void)state;
    hosted_start("idle=3s", "");
    hosted_assert_ended(hosted_ssh((struct pty_options){.arguments = PTY_LIST("guest")}),
                        "you were idle for 3 seconds");
}

static void test_chat_has_a_rate(void **state)
{
    (void)state;
    hosted_start("", "");
    shell_output("./as ada call ada");
    shell_assert_refused("./as ada -- $(yes -- --do say again | head -20)", 1, "over 5 lines");
}

static bool line_succeeds(struct pty *pty, void *line)
{
    (void)pty;
    return shell(line).status == 0;
}

/* It goes on reading the terminal, as a client that cannot write its picture sends no new size. */
static void await_window(struct pty *pty, const char *rows_and_columns)
{
    char line[128];
    snprintf(line, sizeof line, "[ \"$(stty -F /proc/%d/fd/0 size)\" = '%s' ]",
             hosted_newest_game(), rows_and_columns);
    pty_wait_until(pty, line_succeeds, line);
}

static void test_a_window_follows_the_client_within_limits(void **state)
{
    (void)state;
    hosted_start("", "");
    struct pty *pty = hosted_visit("guest");
    pty_resize(pty, 100, 30);
    await_window(pty, "30 100");
    pty_resize(pty, 600, 210);
    await_window(pty, "200 500");
    /* With no terminal of its own, the client says 0 by 0. */
    assert_string_equal(shell_output("./as guest -tt scene | wc -l"), "24\n");
}

static void test_the_work_of_a_request_is_limited(void **state)
{
    (void)state;
    hosted_start("", "");
    shell_assert_refused("./as ada scene --size 501x40", 2, "at most 500x200");
    shell_assert_refused("./as ada status --frames 1501", 2, "at most 1500 frames");
    shell_assert_refused("./as ada status --frames 3 --every 1d", 2, "within 1 day");
    shell_assert_refused("./as ada scene --size 500x200 --frames 51", 2, "too much to draw");
    shell_assert_refused("./as ada status --at 9y", 2, "--at is not for visitors");
    shell_assert_refused("./as ada say $(seq 1000)", 2, "over 1000 bytes");
}

static bool zoom_until_told(struct pty *pty, void *context)
{
    (void)context;
    if (strstr(pty_output(pty), "more work"))
        return true;
    if (pty_find(pty, PICTURE, NULL))
        pty_type(pty, "v");
    return false;
}

static void test_a_visit_that_works_too_hard_is_ended(void **state)
{
    (void)state;
    hosted_start("work=1t", "");
    struct pty *pty = hosted_ssh(
        (struct pty_options){.arguments = PTY_LIST("guest"), .width = 200, .height = 60});
    pty_wait_until(pty, zoom_until_told, NULL);
    assert_int_equal(pty_wait_for_exit(pty), 1);
}

static int64_t private_kilobytes(pid_t process)
{
    char line[128];
    snprintf(line, sizeof line, "awk '/^RssAnon/ { print $2 }' /proc/%d/status", process);
    return shell_number(line);
}

/* The dump is tens of megabytes, and its reader takes one line. */
static void test_a_stalled_client_costs_no_growing_memory(void **state)
{
    (void)state;
    hosted_start("", "");
    struct pty *stalled = hosted_ssh((struct pty_options){
        .program = "sh",
        .arguments = PTY_LIST("-c", "./as guest scene --size 150x60 --frames 500 --color 24bit | "
                                    "{ read line; echo stalled; read go </dev/tty; wc -l; }")});
    pty_wait_for(stalled, "stalled");
    const pid_t connection = hosted_newest_connection();
    char line[256];
    snprintf(line, sizeof line,
             "written() { grep wchar /proc/%d/io; }; a=$(written) && sleep 0.5 && "
             "[ \"$a\" = \"$(written)\" ]",
             hosted_newest_game());
    hosted_await(line);
    assert_in_range(private_kilobytes(connection), 1, 3000);
    shell_output("./as ada status");
    kill(hosted_newest_game(), SIGKILL);
    assert_int_equal(hosted_stop(SIGTERM), 0);
}

static void test_a_crash_touches_nobody_else(void **state)
{
    (void)state;
    hosted_start("", "");
    struct pty *ada = hosted_visit("ada");
    static const int crashes[] = {SIGSEGV, SIGKILL};
    for (int32_t i = 0; i < COUNT_OF(crashes); i++) {
        struct pty *bob = hosted_visit("bob");
        kill(hosted_newest_game(), crashes[i]);
        hosted_assert_ended(bob, "your visit broke off");
    }
    struct pty *bob = hosted_visit("bob");
    kill(hosted_newest_connection(), SIGKILL);
    assert_int_equal(pty_wait_for_exit(bob), 255);
    hosted_await("thorp --dump=visitors | grep -E '^bob .* away'");
    shell_output("./as bob say still here");
    pty_wait_for(ada, "still here");
    hosted_quit(ada);
}

static void test_stopping_restores_every_terminal(void **state)
{
    (void)state;
    hosted_start("", "");
    struct pty *const visitors[] = {hosted_visit("ada"), hosted_visit("guest")};
    struct pty *unnamed = hosted_ssh((struct pty_options){.arguments = PTY_LIST("bob")});
    pty_wait_for(unnamed, "Your name:");
    const int silent = connect_plainly();
    kill(hosted_listener(), SIGINT);
    for (int32_t i = 0; i < COUNT_OF(visitors); i++)
        hosted_assert_ended(visitors[i], "the host has stopped");
    hosted_assert_ended(unnamed, "the host has stopped");
    assert_int_equal(hosted_stop(0), 0);
    assert_host_hangs_up(silent);
    assert_string_equal(shell_output("ls thorp | grep -v host"), "home.thorp\n");
}

static void test_killing_the_host_loses_nothing_that_was_acknowledged(void **state)
{
    (void)state;
    hosted_start("", "");
    struct pty *ada = hosted_visit("ada");
    shell_output("./as bob call bob && ./as bob say remember me && ./as bob rain 20 20 && "
                 "thorp --do 'ban bob'");
    assert_int_equal(hosted_stop(SIGKILL), 128 + SIGKILL);
    hosted_assert_ended(ada, "the host has gone");
    assert_text_has(shell_output("thorp --verify"), "command");
    assert_text_has(shell_output("thorp --dump=chronicle"), "bob");
    hosted_start("", "");
    shell_assert_refused("./as bob status", 1, "banned");
    shell_output("thorp --do 'pardon bob'");
    pty_wait_for(hosted_visit("ada"), "remember me");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        hosted_test(test_connections_are_limited_in_all_and_for_each_address),
        hosted_test(test_arrivals_and_new_keys_are_limited_for_each_address),
        hosted_test(test_a_client_that_asks_for_nothing_is_dropped),
        hosted_test(test_nonsense_is_dropped_and_stays_out_of_the_log),
        hosted_test(test_an_idle_visitor_is_seen_out),
        hosted_test(test_chat_has_a_rate),
        hosted_test(test_a_window_follows_the_client_within_limits),
        hosted_test(test_the_work_of_a_request_is_limited),
        hosted_test(test_a_visit_that_works_too_hard_is_ended),
        hosted_test(test_a_stalled_client_costs_no_growing_memory),
        hosted_test(test_a_crash_touches_nobody_else),
        hosted_test(test_stopping_restores_every_terminal),
        hosted_test(test_killing_the_host_loses_nothing_that_was_acknowledged),
    };
    const int status = hosted_check_tools();
    return status ? status : cmocka_run_group_tests(tests, NULL, NULL);
}
