/* Company, moderation and the board, through the real client. */
#include "hosted.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>

/* Sets $spot to where a tree can be planted. */
#define FIND_SPOT                                                                                  \
    "spot=$(for x in $(seq 20 3 90); do thorp --seed 7 --map glade --do \"tree $x 12\" "           \
    "--dump=status"                                                                                \
    " &>/dev/null && echo $x 12 && break; done); "

static void say_in_play(struct pty *pty, const char *line)
{
    pty_type(pty, "w");
    pty_wait_for(pty, "Who is here");
    pty_type(pty, line);
    pty_type(pty, "\r");
}

static void test_friends_see_and_hear_each_other_and_the_owner(void **state)
{
    (void)state;
    struct pty *owner = hosted_play();
    hosted_start("", "");
    struct pty *ada = hosted_visit("Adalind");
    pty_wait_for(owner, " Adalind ");
    pty_wait_for(ada, " host ");
    say_in_play(ada, "good morning");
    pty_wait_for(owner, "Adalind: good morning");
    say_in_play(owner, "welcome in");
    pty_wait_for(ada, "host: welcome in");

    struct pty *late = hosted_visit("guest");
    pty_wait_for(late, "host: welcome in");
    pty_wait_for(ada, "Who is here: 3");
    hosted_quit(late);
    pty_wait_for(ada, "Who is here: 2");
}

static void test_anybody_can_ignore_anybody(void **state)
{
    (void)state;
    hosted_start("", "");
    shell_output("./as ada call ada && ./as bob call bob && ./as ada ignore host && "
                 "thorp --do 'say first-of-host'");
    struct pty *ada = hosted_visit("ada");
    shell_output("thorp --do 'say second-of-host' && ./as bob say from-bob");
    pty_wait_for(ada, "from-bob");
    assert_false(pty_find(ada, "of-host", NULL));
    shell_output("./as ada hear host && thorp --do 'say third-of-host'");
    pty_wait_for(ada, "third-of-host");
}

static void test_deeds_are_credited_guarded_and_undone(void **state)
{
    (void)state;
    hosted_start("", "");
    shell_output(FIND_SPOT "echo $spot >spot; ./as ada call Adalind && ./as bob call bob && "
                           "./as ada tree $spot --do rain 20 20");
    assert_text_has(shell_output("./as bob chronicle"), "Adalind");
    shell_assert_refused("./as bob chop $(cat spot)", 1, "somebody else's");
    shell_assert_refused("./as bob undo Adalind", 1, "only the host");
    assert_int_equal(shell("./as bob tree $(cat spot)").status, 1);
    shell_output("thorp --do 'trust bob' && ./as bob undo adalind && ./as bob tree $(cat spot)");
    assert_int_equal(hosted_stop(SIGTERM), 0);
    shell_output("thorp --verify");
}

static void test_an_allowance_runs_out_for_one_visitor_only(void **state)
{
    (void)state;
    hosted_start("", "");
    shell_output("./as ada call ada && ./as bob call bob");
    shell_assert_refused("./as ada -- $(yes -- --do rain 20 20 | head -20)", 1, "allowance");
    shell_assert_refused("./as ada rain 20 20", 1, "allowance");
    shell_output("./as bob rain 20 20");
}

static void test_moderation_takes_effect_at_once(void **state)
{
    (void)state;
    hosted_start("", "");
    struct pty *ada = hosted_visit("ada");
    assert_string_equal(shell_output("thorp --do 'mute ADA 1h'"), "ada is muted for 1 hour\n");
    pty_wait_for(ada, "You are muted for 1 hour");
    shell_assert_refused("./as ada say hello", 1, "you are muted");
    shell_output("thorp --do 'pardon ada' && ./as ada say hello && thorp --do 'kick ada'");
    hosted_assert_ended(ada, "you were sent out");

    ada = hosted_visit("ada");
    hosted_await("thorp --dump=visitors | grep -E '^ada .* here'");
    say_in_play(hosted_play(), "/ban ada");
    hosted_assert_ended(ada, "you are banned");
    shell_assert_refused("./as ada status", 1, "you are banned");
    assert_text_has(shell_output("cat log"), "ada is banned, by host");
}

static void test_only_the_trusted_moderate_and_never_their_equals(void **state)
{
    (void)state;
    hosted_start("", "");
    shell_output("for name in ada bob cyd; do ./as $name call $name; done");
    shell_assert_refused("./as ada ban bob", 1, "only the owner and those they trust");
    shell_assert_refused("./as guest kick bob", 1, "only the owner and those they trust");
    shell_output("thorp --do 'trust ada' --do 'trust cyd' && ./as ada ban bob 1d");
    shell_assert_refused("./as ada ban cyd", 1, "trusted too");
    shell_assert_refused("./as ada mute host", 1, "the owner");
    shell_assert_refused("./as ada trust bob", 1, "only the owner may");
    shell_assert_refused("./as ada invite", 1, "only the owner may");
    shell_assert_refused("./as ada kick nemo", 1, "nobody called 'nemo'");
    shell_output("thorp --do 'distrust ada'");
    shell_assert_refused("./as ada pardon bob", 1, "only the owner");
}

static void test_moderation_works_unhosted_and_survives_a_restart(void **state)
{
    (void)state;
    hosted_start("", "");
    shell_output("for name in ada bob cyd; do ./as $name call $name; done; thorp --do 'mute ada'");
    hosted_stop(SIGTERM);
    shell_output("thorp --do 'ban bob' --do 'trust cyd'");
    assert_string_equal(shell_output("thorp --dump=visitors | tr -s ' '"),
                        "host owner away\nada visitor away, muted\nbob visitor away, banned\n"
                        "cyd trusted away\n");
    hosted_start("", "");
    shell_assert_refused("./as ada say hello", 1, "you are muted");
    shell_assert_refused("./as bob status", 1, "you are banned");
    shell_output("./as cyd pardon bob && ./as bob status");
}

static void test_a_ban_keeps_out_new_keys_and_guests_from_that_address(void **state)
{
    (void)state;
    hosted_start("", "");
    shell_output("./as ada -b 127.0.0.2 call ada && ./as bob -b 127.0.0.2 call bob && "
                 "thorp --do 'ban ada'");
    shell_assert_refused("./as guest -b 127.0.0.2 status", 1, "from your address are banned");
    shell_assert_refused("./as fresh -b 127.0.0.2 status", 1, "from your address are banned");
    shell_output("./as bob -b 127.0.0.2 status && ./as guest status && thorp --do 'pardon ada'");

    struct pty *guest =
        hosted_ssh((struct pty_options){.arguments = PTY_LIST("guest", "-b", "127.0.0.2")});
    hosted_await("thorp --dump=visitors | grep -oE '^guest-[0-9]+' >name");
    shell_output("thorp --do \"ban $(cat name)\"");
    hosted_assert_ended(guest, "you are banned");
    shell_assert_refused("./as guest -b 127.0.0.2 status", 1, "banned");
    shell_output("thorp --do \"pardon $(cat name)\" && ./as guest -b 127.0.0.2 status");
}

static bool casts_off(struct pty *pty, void *context)
{
    (void)context;
    if (pty_find(pty, "cast off", NULL))
        pty_type(pty, "\r");
    return pty_find(pty, "give up", NULL);
}

static bool asks_for_the_top_run(struct pty *pty, void *context)
{
    (void)context;
    if (pty_find(pty, "fish again", NULL))
        pty_type(pty, "\r");
    return pty_find(pty, "Replay", NULL) && pty_find(pty, "Adalind", NULL);
}

static struct pty *give_up_the_derby(const char *const *arguments)
{
    struct pty *pty = hosted_ssh((struct pty_options){.arguments = arguments});
    pty_wait_until(pty, casts_off, NULL);
    pty_type(pty, PTY_ESCAPE PTY_ESCAPE PTY_ESCAPE PTY_ESCAPE PTY_ESCAPE);
    pty_wait_for(pty, "fish again");
    return pty;
}

static void test_the_first_attempt_at_the_derby_is_on_the_board(void **state)
{
    (void)state;
    hosted_start("", "");
    shell_output("./as ada call Adalind");
    hosted_quit(give_up_the_derby(PTY_LIST("ada", "-t", "daily", "--easy")));
    hosted_quit(give_up_the_derby(PTY_LIST("ada", "-t", "daily")));
    struct pty *guest = give_up_the_derby(PTY_LIST("guest", "-t", "daily"));
    pty_wait_for(guest, "Adalind");
    pty_wait_until(guest, asks_for_the_top_run, NULL);
    assert_string_equal(shell_output("./as guest board --json"),
                        "{\"name\": \"Adalind\", \"score\": 0, \"rank\": 1, \"caught\": 0, "
                        "\"easy\": true}\n");
    assert_string_equal(shell_output("find . -name '*.derby'"), "");
}

static void test_visitors_follow_the_owner_into_a_new_world(void **state)
{
    (void)state;
    hosted_start("", "");
    struct pty *ada = hosted_visit("ada");
    shell(
        "thorp --new --yes --seed 8 --map glade --dump=status | cut -d' ' -f1 | tr -d '\\n' >town");
    char town[64];
    snprintf(town, sizeof town, "%s", shell_output("cat town"));
    assert_false(pty_find(ada, town, NULL));
    pty_wait_for(ada, town);
    shell_output("./as ada rain 20 20");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        hosted_test(test_friends_see_and_hear_each_other_and_the_owner),
        hosted_test(test_anybody_can_ignore_anybody),
        hosted_test(test_deeds_are_credited_guarded_and_undone),
        hosted_test(test_an_allowance_runs_out_for_one_visitor_only),
        hosted_test(test_moderation_takes_effect_at_once),
        hosted_test(test_only_the_trusted_moderate_and_never_their_equals),
        hosted_test(test_moderation_works_unhosted_and_survives_a_restart),
        hosted_test(test_a_ban_keeps_out_new_keys_and_guests_from_that_address),
        hosted_test(test_the_first_attempt_at_the_derby_is_on_the_board),
        hosted_test(test_visitors_follow_the_owner_into_a_new_world),
    };
    const int status = hosted_check_tools();
    return status ? status : cmocka_run_group_tests(tests, NULL, NULL);
}
