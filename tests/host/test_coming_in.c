/* Hosting, invitations, names and commands, through the real client. */
#include "hosted.h"

#include <signal.h>
#include <string.h>

static void assert_kept_out(const char *line)
{
    const struct outcome outcome = shell(line);
    assert_int_equal(outcome.status, 255);
    assert_string_equal(outcome.out, "");
    assert_text_has(outcome.errors, "Permission denied");
}

static void test_the_printed_line_brings_a_friend_in(void **state)
{
    (void)state;
    hosted_start("", "");
    assert_text_has(shell_output("cat out"), "--host=0.0.0.0:");
    assert_text_has(shell_output("$(grep '^ssh ' out) -F /dev/null -o PubkeyAuthentication=no -o "
                                 "UserKnownHostsFile=known_hosts -o StrictHostKeyChecking=no -o "
                                 "LogLevel=ERROR status --json"),
                    "\"seed\": \"7\"");
    shell_assert_same("grep -o 'SHA256:.*' out", "ssh-keygen -lf known_hosts | cut -d' ' -f2");
    assert_string_equal(shell_output("find " HOST_FOLDER " -perm /077"), "");
    assert_string_equal(
        shell_format("grep -c ' 0100007F:%04X .* 0A ' /proc/net/tcp", hosted_port()).out, "1\n");
}

static void test_the_key_and_the_invitation_outlast_a_restart(void **state)
{
    (void)state;
    hosted_start("", "");
    shell_output("./as ada status; grep User\\  ssh_config >before");
    assert_int_equal(hosted_stop(SIGINT), 0);
    hosted_start("", "");
    shell_output(
        "./as ada -o StrictHostKeyChecking=yes status; grep User\\  ssh_config | cmp before");
}

static void test_a_stranger_needs_the_invitation_and_a_known_key_does_not(void **state)
{
    (void)state;
    hosted_start("", "");
    assert_kept_out("./as ada -l wrong status");
    assert_kept_out("./as guest -l wrong status");
    assert_text_has(shell("./as guest -l wrong -o LogLevel=INFO status").errors,
                    "needs an invitation");
    shell_output("./as ada -l $(sed -n 's/^User //p' ssh_config | tr a-z A-Z) status");
    shell_output("./as ada -l anything status");

    assert_text_has(shell_output("thorp --do invite | tee new"), "ssh -p ");
    assert_kept_out("./as bob status");
    assert_kept_out("./as guest status");
    shell_output("./as ada status && ./as bob -l $(sed -E 's/.* (.*)@.*/\\1/' new) status");
}

/* The client offers the public half, and then cannot sign. */
static void test_a_public_key_alone_proves_nothing(void **state)
{
    (void)state;
    hosted_start("", "");
    hosted_quit(hosted_visit("ada"));
    shell_output("cp key-ada.pub key-eve");
    assert_kept_out("./as eve -l wrong status");
    assert_text_has(shell("./as eve say I am ada").errors, "a guest only watches");
}

static void test_an_open_valley_takes_any_login(void **state)
{
    (void)state;
    hosted_start("", "--open");
    shell_output("./as ada -l whoever status && ./as guest -l root status");
}

static void test_a_name_is_picked_once_and_look_alikes_are_refused(void **state)
{
    (void)state;
    hosted_start("", "");
    hosted_quit(hosted_visit("Polly"));
    struct pty *again = hosted_ssh((struct pty_options){.arguments = PTY_LIST("Polly")});
    pty_wait_for(again, PICTURE);
    assert_null(strstr(pty_output(again), "Your name"));
    assert_text_has(shell("./as Polly call Other").errors, "Polly's for good");

    struct pty *rival = hosted_ssh((struct pty_options){.arguments = PTY_LIST("rival")});
    static const char *const refusals[][2] = {{"P0IIy\r", "too like Polly"},
                                              {"Pоlly\r", "could pass for"},
                                              {"Host\r", "kept back"},
                                              {"a\033[2Jb\r", "control character"}};
    pty_wait_for(rival, "Your name:");
    for (int32_t i = 0; i < COUNT_OF(refusals); i++) {
        pty_type(rival, refusals[i][0]);
        pty_wait_for(rival, refusals[i][1]);
    }
    pty_type(rival, "  Zoéé\177 \r");
    pty_wait_for(rival, PICTURE);
    hosted_await("thorp --dump=visitors --json | grep "
                 "'\"name\": \"Zoé\", \"role\": \"visitor\", \"here\": true'");
}

static void test_a_guest_watches_and_is_told_how_to_make_a_key(void **state)
{
    (void)state;
    hosted_start("", "");
    struct pty *guest = hosted_visit("guest");
    assert_null(strstr(pty_output(guest), "Your name"));
    hosted_await("thorp --dump=visitors | grep -E '^guest-[0-9]+ +guest +here'");
    assert_text_has(shell("./as guest rain 20 20").errors, "ssh-keygen");
    assert_text_has(shell("./as guest say hello").errors, "ssh-keygen");
    hosted_quit(guest);
    pty_wait_for(guest, "ssh-keygen");
}

static struct pty *first_picture(const char *const *environment)
{
    struct pty *pty = hosted_ssh(
        (struct pty_options){.arguments = PTY_LIST("guest"), .environment = environment});
    pty_wait_for(pty, PICTURE);
    return pty;
}

static bool is_seven_bit(const char *bytes)
{
    while (*bytes && (unsigned char)*bytes < 0x80)
        bytes++;
    return !*bytes;
}

static void test_colour_and_utf8_come_out_right(void **state)
{
    (void)state;
    hosted_start("", "");
    /* A locale that the host lacks, and then none at all. */
    const char *output = pty_output(first_picture(PTY_LIST("LANG=xx_XX.UTF-8")));
    assert_text_has(output, "8;5;");
    assert_false(is_seven_bit(output));
    output = pty_output(first_picture(PTY_LIST("LANG", "TERM=xterm-kitty")));
    assert_text_has(output, "8;2;");
    assert_false(is_seven_bit(output));
    output = pty_output(first_picture(PTY_LIST("LANG=C", "TERM=../../../etc/passwd")));
    assert_text_has(output, "8;5;");
    assert_true(is_seven_bit(output));
}

static void test_dumps_print_and_exit(void **state)
{
    (void)state;
    hosted_start("", "");
    assert_text_has(shell_output("./as ada ' Status  --json '"), "\"map\": \"glade\"");
    assert_string_equal(shell_output("./as ada scene --size 100x31 | wc -l"), "31\n");
    assert_string_equal(shell_output("./as ada -- --dump=status --json --frames 3 | wc -l"), "3\n");
    shell_assert_same("./as ada almanac", "thorp --dump=almanac");
    assert_text_has(shell_output("./as ada help"), "screensaver");
    assert_true(shell_number("./as ada | wc -c") > 1000);
    shell_output(
        "for dump in map creatures chronicle catches digest banner yours wishes visitors board; do "
        "./as guest $dump --json || exit; done");
    assert_string_equal(shell_output("./as ada sound --frames 2 >wav; head -c 4 wav"), "RIFF");
    shell_assert_refused("./as ada status --size 0x0", 2, "--size");
}

#define DIGEST_SINCE " digest --json | grep -o '\"since\": *[0-9]*' | sed -n 1p | tr -dc 0-9"

static void test_a_digest_tells_of_the_visitors_own_time_away(void **state)
{
    (void)state;
    hosted_start("", "");
    shell_output("thorp --do 'skip 1h'");
    hosted_quit(hosted_visit("ada"));
    shell_output("thorp --do 'skip 1h'");
    for (int32_t reading = 0; reading < 2; reading++)
        assert_in_range(shell_number("./as ada" DIGEST_SINCE), TICKS_PER_HOUR,
                        2 * TICKS_PER_HOUR - 1);
    hosted_quit(hosted_play());
    assert_int_equal(shell_number("./as guest" DIGEST_SINCE), 0);
}

/* All of this happens in a process that can open no file. */
static void test_other_keys_ciphers_and_rekeying_work(void **state)
{
    (void)state;
    hosted_start("", "");
    shell_output("ssh-keygen -q -t rsa -b 2048 -N '' -f key-rsa && ./as rsa call Rosa && "
                 "ssh-keygen -q -t ecdsa -N '' -f key-ecdsa && ./as ecdsa call Edda");
    shell_output("./as rsa -c aes256-gcm@openssh.com -o KexAlgorithms=ecdh-sha2-nistp256 status && "
                 "./as rsa -c aes128-ctr -o KexAlgorithms=diffie-hellman-group14-sha256 status");
    assert_string_equal(
        shell_output("./as rsa -C -o RekeyLimit=16K scene --size 100x30 --color 24bit "
                     "--frames 100 | grep -c ."),
        "3000\n");
}

static void test_the_screensaver_works(void **state)
{
    (void)state;
    hosted_start("", "");
    shell_assert_refused("./as ada screensaver", 1, "ssh -t");
    struct pty *pty =
        hosted_ssh((struct pty_options){.arguments = PTY_LIST("ada", "-t", "screensaver")});
    pty_wait_for_output(pty, "\033[?2026l");
    pty_type(pty, "x");
    assert_int_equal(pty_wait_for_exit(pty), 0);
    pty_assert_restored(pty);
}

static void test_what_cannot_be_hosted_is_refused(void **state)
{
    (void)state;
    shell_assert_refused("thorp --open", 2, "add --host");
    shell_assert_refused("thorp --host=0 --seed 1", 2, "throwaway");
    shell_assert_refused("thorp --host=127.0.0.1:70000", 2, "no place to listen");
    shell_assert_refused("thorp --do 'ban ada'", 1, "never been hosted");
    assert_text_has(shell_output("thorp --dump=visitors"), "Nobody");
    assert_text_has(shell("THORP_LIMITS=idel=1h thorp --host=0").errors, "'idel=1h' sets no limit");
    hosted_start("", "");
    assert_text_has(shell("thorp --host=0").errors, "being hosted already");
    assert_text_has(shell_format("thorp -w other --map glade --host=%d", hosted_port()).errors,
                    "pick another");
    shell_output("./as ada status && thorp --do 'say still here'");
    assert_int_equal(hosted_stop(SIGTERM), 0);
    shell_output("echo rubbish >" HOST_FOLDER "/host_key");
    assert_text_has(shell("thorp --host=0").errors, "cannot read the host key");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        hosted_test(test_the_printed_line_brings_a_friend_in),
        hosted_test(test_the_key_and_the_invitation_outlast_a_restart),
        hosted_test(test_a_stranger_needs_the_invitation_and_a_known_key_does_not),
        hosted_test(test_a_public_key_alone_proves_nothing),
        hosted_test(test_an_open_valley_takes_any_login),
        hosted_test(test_a_name_is_picked_once_and_look_alikes_are_refused),
        hosted_test(test_a_guest_watches_and_is_told_how_to_make_a_key),
        hosted_test(test_colour_and_utf8_come_out_right),
        hosted_test(test_dumps_print_and_exit),
        hosted_test(test_a_digest_tells_of_the_visitors_own_time_away),
        hosted_test(test_other_keys_ciphers_and_rekeying_work),
        hosted_test(test_the_screensaver_works),
        hosted_test(test_what_cannot_be_hosted_is_refused),
    };
    const int status = hosted_check_tools();
    return status ? status : cmocka_run_group_tests(tests, NULL, NULL);
}
