/* What a screen reader gets: the terminal's cursor, and the screen in words. */
#include "support/player.h"
#include "support/testing.h"

#include <string.h>

static uint32_t glyph_by_cursor(const struct player *player, int32_t columns)
{
    return grid_at(player->grid, point_offset(player->grid->cursor, columns, 0))->glyph;
}

static void assert_cursor_on(struct player *player, const char *text)
{
    struct point at;
    assert_sees(player, text);
    player_sees(player, text, &at);
    assert_true(point_equal(player->grid->cursor, at));
}

static void test_the_cursor_sits_on_what_a_tool_or_a_card_has_chosen(void **state)
{
    (void)state;
    struct player *player = player_start((struct player_setup){.seed = 7});
    for (int32_t step = 0; step < 10; step++) {
        player_type(player, "2{Tab}");
        assert_int_equal(glyph_by_cursor(player, -1), '[');
        assert_int_equal(glyph_by_cursor(player, 1), ']');
    }
    player_type(player, "v");
    assert_int_equal(glyph_by_cursor(player, 1), ']');
    player_type(player, "v{Esc}{Tab}");
    assert_true(glyph_by_cursor(player, 1) == ']' || glyph_by_cursor(player, 2) == ']');
    player_finish(player);
}

static void test_the_cursor_sits_on_the_chosen_row_or_the_caret(void **state)
{
    (void)state;
    struct player *player = player_start((struct player_setup){.seed = 7, .age = TICKS_PER_HOUR});
    player_type(player, "c");
    const struct point last = player->grid->cursor;
    assert_int_equal(glyph_by_cursor(player, -2), U'▶');
    player_type(player, "{Up}");
    assert_int_equal(glyph_by_cursor(player, -2), U'▶');
    assert_true(player->grid->cursor.y < last.y);
    player_type(player, "f{Right}");
    assert_cursor_on(player, "8h ");
    player_type(player, "{Esc}r山田xy{Left}{Left}");
    assert_cursor_on(player, "xy");
    player_type(player, "{Esc}?");
    assert_cursor_on(player, "Keys");
    player_finish(player);
}

static bool tells(struct player *player, const char *text)
{
    struct description said;
    ui_describe(player->ui, player->forecast ? player->forecast : player->world, &said);
    const struct words *parts[] = {&said.situation, &said.title, &said.selection,
                                   &said.typed,     &said.keys,  &said.notice};
    bool found = false;
    for (int32_t i = 0; i < COUNT_OF(parts); i++)
        found = found || strstr(parts[i]->text, text);
    for (int32_t line = 0; line < said.body.count; line++)
        found = found || strstr(said.body.lines[line].text, text);
    page_release(&said.body);
    return found;
}

static void test_each_panel_and_tool_is_put_into_words(void **state)
{
    (void)state;
    static const struct {
        const char *keys, *told;
    } cases[] = {
        {.keys = "", .told = "Spring, year 1"},
        {.keys = "v", .told = "from afar"},
        {.keys = "p", .told = "paused"},
        {.keys = "2", .told = "Enter plant"},
        {.keys = "3{Enter}", .told = " joins "},
        {.keys = "{Tab}", .told = "because: "},
        {.keys = "?", .told = "f: skip ahead"},
        {.keys = "c", .told = "(1 of "},
        {.keys = "m", .told = " people"},
        {.keys = "a", .told = "Almanac"},
        {.keys = "/zzzz", .told = "Nobody and nowhere"},
        {.keys = "rQuill", .told = "Quill"},
        {.keys = "f0{Enter}", .told = "no time at all"},
        {.keys = "f10m{Enter}", .told = "You skipped 10 minutes"},
        {.keys = "ej", .told = "pasture, to come"},
        {.keys = "N", .told = "y start here"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        struct player *player = player_start((struct player_setup){.seed = 7});
        player_type(player, cases[i].keys);
        if (!tells(player, cases[i].told))
            fail_msg("after \"%s\", nothing says \"%s\"", cases[i].keys, cases[i].told);
        player_finish(player);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_cursor_sits_on_what_a_tool_or_a_card_has_chosen),
        cmocka_unit_test(test_the_cursor_sits_on_the_chosen_row_or_the_caret),
        cmocka_unit_test(test_each_panel_and_tool_is_put_into_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
