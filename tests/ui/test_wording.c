/* The program's own words stay out of every panel and card. */
#include "support/player.h"
#include "support/testing.h"

#include "panels/inspect.h"
#include "thorp/lore/words.h"
#include "thorp/sim/query.h"

#include <regex.h>
#include <string.h>

enum { COLUMNS = 110, ROWS = 50 };

/* A name_like_this, a template's blank, a printf slip, or a word of the simulation's. */
static const char program_words[] =
    "[a-z]{2}_[a-z]{2}|[{][a-z]{3}|[(]null[)]|hard spell|of one of yours|"
    "(^|[^a-z])(ticks|epochs?|districts?|slots?|keyframes?|snapshots?|permille|enum)[^a-z]";

static regex_t pattern;

static int compile_pattern(void **state)
{
    (void)state;
    return regcomp(&pattern, program_words, REG_EXTENDED | REG_ICASE);
}

static int free_pattern(void **state)
{
    (void)state;
    regfree(&pattern);
    return 0;
}

static void assert_plain(struct player *player)
{
    const char *screen = player_screen(player);
    regmatch_t match;
    if (regexec(&pattern, screen, 1, &match, 0) == 0)
        fail_msg("\"%.*s\" is in:\n%s", (int)(match.rm_eo - match.rm_so), screen + match.rm_so,
                 screen);
}

/* It has a tree, a house and a keepsake of the player's, and has seen a few eras. */
static struct player *start_in_a_grown_world(void)
{
    struct player *player = player_start((struct player_setup){
        .seed = 7, .age = 2 * TICKS_PER_MINUTE, .columns = COLUMNS, .rows = ROWS});
    player_type(player, "u{Enter}{Enter}3{Enter}{Esc}");
    assert_true(player->world->keepsake_count > 0 && player->world->line_count > 0);
    player_wait(player, 4 * TICKS_PER_DAY);
    return player;
}

static void test_the_pattern_knows_program_words_from_plain_ones(void **state)
{
    (void)state;
    assert_int_equal(regexec(&pattern, "Ada is moving_to_tree", 0, NULL, 0), 0);
    assert_int_equal(regexec(&pattern, "for 300 ticks.", 0, NULL, 0), 0);
    assert_int_equal(regexec(&pattern, "{who} came", 0, NULL, 0), 0);
    assert_int_equal(regexec(&pattern, "(o_o) gathers sticks.", 0, NULL, 0), REG_NOMATCH);
}

static void test_no_panel_has_program_words(void **state)
{
    (void)state;
    static const struct {
        const char *opener, *next;
        int32_t pages;
    } panels[] = {
        {"?", " ", 2},       {"c", "{Tab}", 6},   {"m", "{Tab}", 6}, {"a", " ", 30},
        {"e", "{Down}", 8},  {"u", "{Down}", 12}, {"0", "0", 12},    {"6", "]", 9},
        {"f", "{Enter}", 2}, {"/", "a", 2},       {"g", "g", 6},     {"i", "{Tab}{Enter}", 6},
        {"d", "t", 2},       {"w", "", 1},        {"N", "", 1},      {"b", "", 1},
    };
    struct player *player = start_in_a_grown_world();
    for (int32_t i = 0; i < COUNT_OF(panels); i++) {
        player_type(player, panels[i].opener);
        for (int32_t page = 0; page < panels[i].pages; page++) {
            assert_plain(player);
            player_type(player, panels[i].next);
        }
        player_type(player, "{Esc}{Esc}{Esc}{Esc}{Esc}{Esc}{Esc}{Esc}");
    }
    player_finish(player);
}

static void assert_card_is_plain(struct player *player, thing_id id)
{
    if (id == ID_NONE)
        return;
    inspect_thing(player->ui, player->world, id);
    player_draw(player);
    assert_sees(player, "Esc");
    assert_plain(player);
}

static void test_no_card_has_program_words(void **state)
{
    (void)state;
    struct player *player = start_in_a_grown_world();
    const struct district *district = world_largest_town(player->world);
    for (int32_t slot = 0; slot < TOWN_VILLAGERS_MAX; slot++)
        assert_card_is_plain(player, district->villagers[slot].id);
    for (int32_t slot = 0; slot < COUNT_OF(district->buildings); slot++)
        assert_card_is_plain(player, district->buildings[slot].id);
    for (int32_t slot = 0; slot < WORK_SLOTS; slot++)
        assert_card_is_plain(player, district->works[slot].id);
    assert_card_is_plain(player, district->town.id);
    assert_card_is_plain(player, COMPANION_ID);
    for (int32_t turn = 0; turn < 60; turn++) { /* a few of every other kind in view */
        player_type(player, turn % 3 == 0 ? "]" : "{Tab}");
        assert_plain(player);
    }
    player_finish(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_pattern_knows_program_words_from_plain_ones),
        cmocka_unit_test(test_no_panel_has_program_words),
        cmocka_unit_test(test_no_card_has_program_words),
    };
    return cmocka_run_group_tests(tests, compile_pattern, free_pattern);
}
