/* The real program through a real OpenSSH server, at 56 kbit/s with a round trip of 200 ms. */
#include "relay.h"
#include "visit.h"

#include "support/pty_fishing.h"
#include "thorp/base/dice.h"
#include "thorp/lore/words.h"

#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    SKIPPED = 77,
    HOLD_MS = 3000,
    REPEAT_MS = 40,
    QUIET_MS = 2000,
    LONGEST_SETTLING_MS = 30000,
    SPARE_MS = 500, /* for a busy machine */
    FISHING_ATTEMPTS = 3,
    VIEW_COLUMNS = 80,
    VIEW_ROWS = 22,
};

/* Throwaway keys and a server's settings, in the home folder of the shell that made them. */
static const char make_server[] =
    "cd && ssh-keygen -qt ed25519 -N '' -f host && ssh-keygen -qt ed25519 -N '' -f user &&"
    "echo \"thorp-test $(cat host.pub)\" >known && mkfifo alive &&"
    "printf '%s\\n' \"HostKey $HOME/host\" \"AuthorizedKeysFile $HOME/user.pub\" 'StrictModes no' "
    "'UsePAM no' 'AuthenticationMethods publickey' 'DisableForwarding yes' 'PermitUserRC no' "
    "'LogLevel QUIET' \"SetEnv HOME=$HOME LANG=C.UTF-8\" >sshd_config &&"
    "{ [ \"$(id -u)\" != 0 ] || mkdir -p /run/sshd; }"; /* which it needs when root runs it */

struct server {
    struct pty *maker;
    struct relay relay;
    struct pty *client;
    int alive; /* a pipe that the program holds open for as long as it runs */
};

static struct words path_of(const struct server *server, const char *name)
{
    return words_format("%s/%s", pty_home(server->maker), name);
}

static int set_up(void **state)
{
    struct server *server = *state = test_calloc(1, sizeof *server);
    server->maker =
        pty_start((struct pty_options){.program = "sh", .arguments = PTY_LIST("-c", make_server)});
    assert_int_equal(pty_wait_for_exit(server->maker), 0);
    server->relay = relay_start(path_of(server, "sshd_config").text);
    server->alive = open(path_of(server, "alive").text, O_RDONLY | O_NONBLOCK);
    return 0;
}

static int take_down(void **state)
{
    struct server *server = *state;
    relay_stop(&server->relay);
    if (server->client)
        pty_close(server->client);
    close(server->alive);
    pty_close(server->maker);
    test_free(server);
    return 0;
}

static struct pty *log_in(struct server *server, const char *options)
{
    const struct words port = words_format("%d", server->relay.port);
    const struct words key = path_of(server, "user");
    const struct words known = words_format("UserKnownHostsFile=%s", path_of(server, "known").text);
    const struct words command = words_format("exec '%s' %s 3>~/alive", pty_thorp_path(), options);
    server->client = visit_start((struct pty_options){
        .program = "ssh",
        .arguments = PTY_LIST("-qt", "-F", "none", "-p", port.text, "-i", key.text, "-o",
                              known.text, "-o", "HostKeyAlias=thorp-test", "-o", "BatchMode=yes",
                              "-o", "IdentitiesOnly=yes", "127.0.0.1", command.text)});
    return server->client;
}

/* Of the rows above the passing messages. */
static uint64_t hash_of_view(struct pty *pty)
{
    uint64_t hash = 0;
    for (int32_t i = 0; i < VIEW_COLUMNS * VIEW_ROWS; i++) {
        const struct cell cell = pty_cell(pty, (struct point){i % VIEW_COLUMNS, i / VIEW_COLUMNS});
        hash = hash_add(hash_add(hash, cell.glyph), cell.paper);
    }
    return hash;
}

/* Returns when the view last changed. */
static int64_t wait_until_quiet(struct pty *pty)
{
    const int64_t start_ms = pty_now_ms();
    int64_t changed_ms = start_ms;
    for (uint64_t view = hash_of_view(pty); pty_now_ms() < changed_ms + QUIET_MS;) {
        assert_true(changed_ms < start_ms + LONGEST_SETTLING_MS);
        const uint64_t before = view;
        if (pty_read(pty, REPEAT_MS))
            view = hash_of_view(pty);
        if (view != before)
            changed_ms = pty_now_ms();
    }
    return changed_ms;
}

static void pause_world(struct pty *pty)
{
    pty_type(pty, "p");
    pty_wait_for(pty, "aused");
    wait_until_quiet(pty);
}

static int64_t time_a_repaint_ms(struct pty *pty)
{
    const int64_t start_ms = pty_now_ms();
    pty_type(pty, "\f");
    return wait_until_quiet(pty) - start_ms;
}

static void assert_settles_after_holding(struct pty *pty, const char *key, int64_t repaint_ms)
{
    const uint64_t before = hash_of_view(pty);
    bool moved = false;
    for (int32_t held_ms = 0; held_ms < HOLD_MS; held_ms += REPEAT_MS) {
        pty_type(pty, key);
        pty_run_for(pty, REPEAT_MS);
        moved |= hash_of_view(pty) != before;
    }
    const int64_t released_ms = pty_now_ms();
    const int64_t settled_ms = wait_until_quiet(pty) - released_ms;
    print_message("settled in %d ms; a repaint takes %d ms\n", (int)settled_ms, (int)repaint_ms);
    assert_true(moved || settled_ms > 0);
    assert_in_range(settled_ms, 0, 2 * repaint_ms + SPARE_MS);
}

static void test_the_picture_settles_within_two_repaints_of_a_held_key(void **state)
{
    struct pty *pty = log_in(*state, "--seed 7 --map realm");
    pause_world(pty);
    const int64_t repaint_ms = time_a_repaint_ms(pty); /* of a town: little else costs more */
    assert_settles_after_holding(pty, PTY_RIGHT, repaint_ms);
    assert_settles_after_holding(pty, "n", repaint_ms); /* every press changes every cell */

    /* What it settled on is current: a repaint changes nothing. */
    const uint64_t settled = hash_of_view(pty);
    time_a_repaint_ms(pty);
    assert_int_equal(hash_of_view(pty), settled);
}

static void test_a_split_sequence_is_one_key(void **state)
{
    struct pty *pty = log_in(*state, "--seed 7");
    pause_world(pty);
    pty_type(pty, "/ab");
    wait_until_quiet(pty); /* so that no answer of the terminal's lands among the pieces */
    static const char *const pieces[] = {"\033", "[", "<0;", "1;1",  "m",
                                         "\033", "O", "A",   "\303", "\251"};
    for (int32_t i = 0; i < COUNT_OF(pieces); i++) {
        pty_type(pty, pieces[i]);
        pty_run_for(pty, 120);
    }
    pty_wait_for(pty, "abé");
}

static void test_a_common_fish_can_be_caught(void **state)
{
    struct pty *pty = log_in(*state, "--daily=2027-01-02");
    pty_wait_for(pty, "The daily derby");
    pty_type(pty, "\r");
    /* Only the first fish is sure to be Common, so a miss means starting again. */
    for (int32_t attempt = 1; !pty_play_fish(pty); attempt++) {
        assert_true(attempt < FISHING_ATTEMPTS);
        pty_wait_for(pty, "give up");
        pty_type(pty, PTY_ESCAPE PTY_ESCAPE PTY_ESCAPE PTY_ESCAPE);
        pty_wait_for(pty, "place ");
        pty_type(pty, "r");
    }
}

static void test_quitting_in_mid_frame_leaves_no_answer_for_the_shell(void **state)
{
    struct pty *pty = log_in(*state, "--seed 7");
    pty_type(pty, "\f");
    pty_run_for(pty, RELAY_ROUND_TRIP_MS);
    pty_type(pty, "q");
    assert_int_equal(pty_wait_for_exit(pty), 0);
    pty_assert_restored(pty);
    assert_null(strstr(pty_output(pty), "^[")); /* as the far end would echo one */
}

static void test_a_dropped_link_ends_it_within_a_second(void **state)
{
    struct server *server = *state;
    log_in(server, "--seed 7");
    struct pollfd watched = {.fd = server->alive, .events = POLLIN};
    assert_int_equal(poll(&watched, 1, 0), 0);
    relay_stop(&server->relay);
    assert_int_equal(poll(&watched, 1, 1000), 1);
}

#define ssh_test(function) cmocka_unit_test_setup_teardown(function, set_up, take_down)

int main(void)
{
    if (access(SSHD_PATH, X_OK) != 0)
        return SKIPPED;
    const struct CMUnitTest tests[] = {
        ssh_test(test_the_picture_settles_within_two_repaints_of_a_held_key),
        ssh_test(test_a_split_sequence_is_one_key),
        ssh_test(test_a_common_fish_can_be_caught),
        ssh_test(test_quitting_in_mid_frame_leaves_no_answer_for_the_shell),
        ssh_test(test_a_dropped_link_ends_it_within_a_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
