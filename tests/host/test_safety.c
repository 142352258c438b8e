/* What a visitor can never do, through the real client. */
#include "hosted.h"

#include "confine/confine.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static void test_there_is_no_shell_and_no_file(void **state)
{
    (void)state;
    hosted_start("", "");
    shell_assert_refused("./as ada touch $PWD/made", 2, "has no 'touch'");
    shell_assert_refused("./as ada 'status; sh'", 2, "has no 'status;'");
    shell_assert_refused("./as ada status --config $PWD/out", 2, "--config is not for visitors");
    shell_assert_refused("./as ada play --export $PWD/made", 2, "--export is not for visitors");
    shell_assert_refused("./as ada play --verify $PWD/out", 2, "--verify is not for visitors");
    shell_assert_refused("./as ada scene --theme $PWD/out", 2, "theme is one of");
    shell_assert_refused("./as ada play --sound", 2, "--sound is not for visitors");
    assert_int_equal(shell("./as ada -s sftp").status, 255);
    assert_int_not_equal(shell("scp -O -F ssh_config -i key-ada valley:$PWD/out made").status, 0);
    assert_int_not_equal(access("made", F_OK), 0);
}

static void test_a_visitor_saves_no_picture_and_an_export_has_no_key_or_chat(void **state)
{
    (void)state;
    hosted_start("", "");
    struct pty *ada = hosted_visit("ada");
    pty_type(ada, "x");
    pty_wait_for(ada, "Only the host can");
    shell_output("./as ada say the owl hoots; test ! -e thorp/pictures; thorp --export gift");
    shell_output("thorp -w ./gift --verify; grep -rqa 'the owl hoots' " HOST_FOLDER);
    assert_int_equal(shell("grep -aF -e 'the owl hoots' -e ssh-ed25519 -e SHA256: "
                           "-e \"$(cut -d' ' -f2 key-ada.pub)\" gift")
                         .status,
                     1);
    hosted_quit(ada);
}

static void test_there_is_no_other_world_and_none_of_the_hosts_settings(void **state)
{
    (void)state;
    shell_output("thorp -w other --map glade --dump=status; mkdir -p .config/thorp; "
                 "echo 'ascii = yes' | tee config >.config/thorp/config; cp config thorp/config");
    hosted_start("", "");
    shell_assert_refused("./as ada worlds", 2, "only this world");
    shell_assert_refused("./as ada status --world other", 2, "--world is not for visitors");
    shell_assert_refused("./as ada status --wor other", 2, "--world is not for visitors");
    shell_assert_refused("./as ada status --seed 1", 2, "--seed is not for visitors");
    shell_assert_refused("./as ada play --host 0", 2, "--host is not for visitors");
    assert_text_has(
        shell_output("./as ada -o SetEnv=THORP_VISIT=$PWD/thorp/other.thorp status --json"),
        "\"seed\": \"7\"");
    assert_string_equal(shell_output("thorp --dump | LC_ALL=C tr -d '\\0-\\177' | wc -c"), "0\n");
    assert_true(shell_number("./as ada scene | LC_ALL=C tr -d '\\0-\\177' | wc -c") > 0);
}

static void test_no_port_is_forwarded(void **state)
{
    (void)state;
    hosted_start("", "");
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    const int own = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    assert_int_equal(bind(own, (struct sockaddr *)&address, sizeof address), 0);
    assert_int_equal(listen(own, 1), 0);
    getsockname(own, (struct sockaddr *)&address, &(socklen_t){sizeof address});
    const int port = ntohs(address.sin_port);

    struct outcome outcome = shell_format("./as ada -o LogLevel=INFO -W 127.0.0.1:%d", port);
    assert_int_equal(outcome.status, 255);
    assert_text_has(outcome.errors, "open failed");
    outcome =
        shell_format("./as ada -o ExitOnForwardFailure=yes -N -R 127.0.0.1:0:127.0.0.1:%d", port);
    assert_int_equal(outcome.status, 255);
    assert_text_has(outcome.errors, "forwarding failed");
    assert_int_equal(poll(&(struct pollfd){own, POLLIN, 0}, 1, 0), 0);
    close(own);
}

static void test_a_connection_carries_one_session(void **state)
{
    (void)state;
    hosted_start("", "");
    struct pty *pty =
        hosted_ssh((struct pty_options){.arguments = PTY_LIST("guest", "-M", "-S", "shared")});
    pty_wait_for(pty, PICTURE);
    assert_text_has(shell("./as guest -S shared status").errors, "session request failed");
    hosted_quit(pty);
}

static void test_time_and_lightning_are_the_owners(void **state)
{
    (void)state;
    hosted_start("", "");
    struct pty *ada = hosted_visit("ada");
    shell_output("thorp --do 'trust ada'");
    shell_assert_refused("./as ada skip 1d", 1, "only the host");
    shell_assert_refused("./as ada hold none", 1, "only the host");
    shell_assert_refused("./as ada lightning 20 20", 1, "only the host");
    shell_assert_refused("./as ada play --skip 1d", 2, "--skip is not for visitors");
    shell_assert_refused("./as ada play --new --yes", 2, "--new is not for visitors");
    shell_assert_refused("./as ada catch 1", 2, "only by fishing");

    pty_type(ada, "p");
    pty_wait_for(ada, "the host can");
    pty_type(ada, "++++f1d\rNy\r\032" PTY_ESCAPE PTY_ESCAPE "?");
    pty_wait_for(ada, "more keys");
    assert_text_has(shell_output("thorp" STATUS), "\"seed\": \"7\"");
    assert_in_range(shell_number("thorp" TICK), 0, SLACK);
    hosted_await("a=$(thorp" TICK "); sleep 0.5; b=$(thorp" TICK "); ((b > a && b < a + 8))");
}

static void test_what_a_visitor_sends_is_only_ever_text(void **state)
{
    (void)state;
    hosted_start("", "");
    struct pty *ada = hosted_visit("ada");
    shell_output("./as bob call bob");
    shell_assert_refused("./as bob say $'\\e]0;title\\a'", 2, "control character");
    shell_assert_refused("./as bob say $'\\xc2\\x9b2J'", 2, "control character");
    shell_assert_refused("./as bob say $'\\xff'", 2, "broken UTF-8");
    shell_assert_refused("./as bob say $(printf %0201d 0)", 2, "over 200 characters");
    assert_null(strchr(shell("./as bob $'\\e[2J'").errors, '\033'));
    shell_output("./as bob say $'one\\ngone 1\\r\\n%s%n'");
    pty_wait_for(ada, "one gone 1 %s%n");
    shell_output("TERM=$'\\e[2J' ./as bob -tt status");
    assert_null(strstr(pty_output(ada), "title"));
    assert_string_equal(shell_output("tr -d '[:print:]\\n' <log"), "");
}

static void assert_confined(pid_t process)
{
    const char *status = shell_format("cat /proc/%d/status", process).out;
    assert_text_has(status, "NoNewPrivs:\t1");
    if (confine_has_seccomp())
        assert_text_has(status, "Seccomp:\t2");
    assert_null(strstr(shell_format("ls -l /proc/%d/fd; cat /proc/%d/maps", process, process).out,
                       "visitors.db"));
}

static void test_both_of_a_visitors_processes_are_confined(void **state)
{
    (void)state;
    hosted_start("", "");
    hosted_visit("ada");
    assert_confined(hosted_newest_game());
    assert_confined(hosted_newest_connection());
}

static bool opens(const char *path, int flags)
{
    return open(path, flags, S_IRUSR) >= 0;
}

/* Returns a bit for each thing that is not as it should be. */
static int try_everything(bool is_game)
{
    char world[PATH_MAX];
    const pid_t parent = getppid();
    if (!realpath(WORLD_FILE, world) ||
        !(is_game ? confine_game(pty_thorp_path(), world) : confine_connection()))
        return UINT8_MAX;
    const bool faults[] = {
        opens(WORLD_FILE, O_RDWR) != is_game,
        opens(HOST_FOLDER "/visitors.db", O_RDONLY) || opens(HOST_FOLDER "/host_key", O_RDONLY),
        opens("thorp/other.thorp", O_RDONLY) || opens("thorp", O_RDONLY),
        opens("thorp/made", O_WRONLY | O_CREAT) || unlink("thorp/other.thorp") == 0,
        socket(AF_INET, SOCK_STREAM, 0) >= 0 || socket(AF_UNIX, SOCK_STREAM, 0) >= 0,
        kill(parent, SIGCONT) == 0,
        fork() >= 0,
        execl("/bin/false", "false", NULL) == 0,
    };
    int found = 0;
    for (int32_t i = 0; i < COUNT_OF(faults); i++)
        found |= faults[i] << i;
    return found;
}

static void test_confinement_leaves_only_the_one_world(void **state)
{
    (void)state;
    if (!confine_has_landlock() || !confine_has_seccomp())
        skip();
    shell_output("thorp -w other --map glade --dump=status");
    hosted_start("", "");
    for (int is_game = 0; is_game <= 1; is_game++) {
        const pid_t child = fork();
        if (child == 0)
            _exit(try_everything(is_game));
        int status = 0;
        waitpid(child, &status, 0);
        assert_int_equal(status, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        hosted_test(test_there_is_no_shell_and_no_file),
        hosted_test(test_a_visitor_saves_no_picture_and_an_export_has_no_key_or_chat),
        hosted_test(test_there_is_no_other_world_and_none_of_the_hosts_settings),
        hosted_test(test_no_port_is_forwarded),
        hosted_test(test_a_connection_carries_one_session),
        hosted_test(test_time_and_lightning_are_the_owners),
        hosted_test(test_what_a_visitor_sends_is_only_ever_text),
        hosted_test(test_both_of_a_visitors_processes_are_confined),
        hosted_test(test_confinement_leaves_only_the_one_world),
    };
    const int status = hosted_check_tools();
    return status ? status : cmocka_run_group_tests(tests, NULL, NULL);
}
