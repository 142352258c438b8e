/* The real program on a pseudo-terminal: every tool by keyboard, and the mouse. */
#include "support/pty.h"
#include "support/testing.h"

/* A paused world, so that what is on the screen stays there. */
static struct pty *start_paused(void)
{
    struct pty *pty = pty_start((struct pty_options){
        .arguments = PTY_LIST("--seed", "7", "--map", "glade", "--bell", "--light", "day"),
        .width = 120,
        .height = 40});
    pty_wait_for(pty, "? help");
    pty_type(pty, "p");
    pty_wait_for(pty, "paused");
    return pty;
}

static void quit(struct pty *pty)
{
    pty_type(pty, "q");
    assert_int_equal(pty_wait_for_exit(pty), 0);
    pty_assert_restored(pty);
    pty_close(pty);
}

static void type_and_see(struct pty *pty, const char *keys, const char *text)
{
    pty_type(pty, keys);
    pty_wait_for(pty, text);
}

static void test_planting_spawning_and_wonders(void **state)
{
    (void)state;
    struct pty *pty = start_paused();
    type_and_see(pty, "1\t\r", "Flowers open");
    type_and_see(pty, "2\t ", "Your tree takes root");
    type_and_see(pty, "3\t\r", " joins ");
    type_and_see(pty, "6\r", "Rain begins");
    type_and_see(pty, "6\r", "A blessing");
    type_and_see(pty, "6\033[Z\r", "Lightning strikes");
    quit(pty);
}

static void test_inspecting_following_and_renaming(void **state)
{
    (void)state;
    struct pty *pty = start_paused();
    type_and_see(pty, "4\t", "because");
    type_and_see(pty, "rÅse 山田\r", "─ Åse 山田 ─");
    type_and_see(pty, "o", "Following Åse 山田");
    type_and_see(pty, PTY_ESCAPE "/åse", "go there");
    type_and_see(pty, "\r", "─ Åse 山田 ─");
    quit(pty);
}

static void test_chopping_and_picking(void **state)
{
    (void)state;
    struct pty *pty = start_paused();
    type_and_see(pty, "1\t\r5[", "Enter chop");
    pty_forget_output(pty);
    type_and_see(pty, "\r", "CHOP!");
    pty_wait_for_output(pty, "\a");
    pty_type(pty, "\r\r");
    pty_wait_until_gone(pty, "CHOP!");
    type_and_see(pty, "[[", "Enter pick");
    quit(pty);
}

static void test_skipping_and_reading(void **state)
{
    (void)state;
    struct pty *pty = start_paused();
    type_and_see(pty, "f2h\r", "Enter keep");
    type_and_see(pty, PTY_ESCAPE, "Spring, year 1 ");
    type_and_see(pty, "f2h\r", "Enter keep");
    type_and_see(pty, "\rc", "Chronicle");
    type_and_see(pty, "m", "The glade");
    type_and_see(pty, "a", "Almanac");
    type_and_see(pty, PTY_ESCAPE, "year 3");
    quit(pty);
}

static void test_skipping_until_something_new(void **state)
{
    (void)state;
    struct pty *pty = start_paused();
    type_and_see(pty, "f3h\r", "Enter keep");
    type_and_see(pty, "\rfnew\r", "Enter keep");
    type_and_see(pty, "g", "before.");
    assert_true(pty_find(pty, "Just now: ", NULL) || pty_find(pty, "1 minute ago: ", NULL));
    quit(pty);
}

/* Under this TERM, libtermkey by itself takes a click for other keys. */
static void test_clicks_land_where_they_are_made(void **state)
{
    (void)state;
    struct pty *pty = start_paused();
    type_and_see(pty, "2\t", "Enter plant");
    pty_click(pty, pty_wait_for(pty, "4 inspect"));
    pty_wait_until_gone(pty, "Enter plant");
    pty_click(pty, pty_wait_for(pty, "Tab next"));
    pty_wait_for(pty, "because");
    pty_click(pty, pty_wait_for(pty, "Esc close"));
    pty_wait_until_gone(pty, "because");
    pty_click(pty, pty_wait_for(pty, "m map"));
    pty_wait_for(pty, "The glade");
    quit(pty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_planting_spawning_and_wonders),
        cmocka_unit_test(test_inspecting_following_and_renaming),
        cmocka_unit_test(test_chopping_and_picking),
        cmocka_unit_test(test_skipping_and_reading),
        cmocka_unit_test(test_skipping_until_something_new),
        cmocka_unit_test(test_clicks_land_where_they_are_made),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
