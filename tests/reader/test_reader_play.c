/* The real program with --reader, played by its words alone. */
#include "support/pty.h"
#include "support/testing.h"

#include "thorp/base/arithmetic.h"

#include <string.h>

struct exchange {
    const char *keys, *answer;
};

/* On a terminal that can do nothing but scroll. */
static void play(const char *const *arguments, const struct exchange *exchanges, int32_t count)
{
    struct pty *pty = pty_start((struct pty_options){
        .arguments = arguments, .environment = PTY_LIST("TERM=dumb"), .width = 200, .height = 5});
    for (int32_t i = 0; i < count; i++) {
        pty_type(pty, exchanges[i].keys);
        pty_wait_for_output(pty, exchanges[i].answer);
        assert_null(strchr(pty_output(pty), '\033'));
        pty_forget_output(pty);
    }
    pty_type(pty, "q");
    assert_int_equal(pty_wait_for_exit(pty), 0);
    pty_assert_restored(pty);
    pty_close(pty);
}

static void test_the_keys_the_cards_and_the_tools_are_told_in_words(void **state)
{
    (void)state;
    static const struct exchange exchanges[] = {
        {"", "Looking at the middle of "},
        {"p", "Paused."},
        {"\t", "doing: "},
        {"r", "Rename "},
        {"\025Zed\r", "From now on: Zed."},
        {PTY_ESCAPE PTY_ESCAPE PTY_RIGHT, " east"},
        {"2\t", "Plant: "},
        {"\r", "Your tree takes root"},
        {"\r", "too close"},
        {"5\r", "The axe bites."},
        {"s", "Steevie comes out."},
        {"m\t", ", peak "},
        {"c", "Chronicle"},
        {"?", "2: plant a tree"},
        {"\f", "; paused."},
        {"f1h\r", "Keep this future?"},
    };
    play(PTY_LIST("--reader", "--seed", "7", "--map", "glade"), exchanges, COUNT_OF(exchanges));
}

static void test_the_derby_is_told_in_words(void **state)
{
    (void)state;
    static const struct exchange exchanges[] = {
        {"", "Enter cast off"},
        {"\r", "Fish 1: "},
        {PTY_ESCAPE, "Fish 2: "},
        {PTY_ESCAPE, "Fish 3: "},
        {PTY_ESCAPE, "Fish 4: "},
        {PTY_ESCAPE, "Fish 5: "},
        {PTY_ESCAPE, "0 points, 0 of 5 fish"},
    };
    play(PTY_LIST("--reader", "--daily"), exchanges, COUNT_OF(exchanges));
}

static void test_it_scrolls_below_what_the_shell_showed(void **state)
{
    (void)state;
    struct pty *pty = pty_start((struct pty_options){
        .program = "sh",
        .arguments =
            PTY_LIST("-c", "echo earlier; exec \"$0\" --reader --seed 7", pty_thorp_path())});
    assert_int_equal(pty_wait_for(pty, "Looking at").x, 0);
    assert_true(pty_find(pty, "earlier", NULL));
    pty_type(pty, "\003");
    pty_wait_for_exit(pty);
    assert_true(pty_find(pty, "Looking at", NULL));
    pty_assert_restored(pty);
    pty_close(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_keys_the_cards_and_the_tools_are_told_in_words),
        cmocka_unit_test(test_the_derby_is_told_in_words),
        cmocka_unit_test(test_it_scrolls_below_what_the_shell_showed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
