/* Caps Lock, other layouts, unknown keys, and what a small screen leaves in view. */
#include "screen.h"
#include "support/player.h"
#include "support/testing.h"
#include "thorp/base/text.h"
#include "thorp/ui/fishing_panel.h"
#include "thorp/ui/keys.h"

#include <string.h>

static struct key typed(uint32_t character)
{
    return (struct key){.code = INPUT_CHARACTER, .character = character};
}

static void assert_same_actions(const char *foreign, const char *us)
{
    while (*us) {
        const struct key meant = typed(text_next(&us));
        const struct key pressed = typed(text_next(&foreign));
        assert_int_not_equal(key_action_of(meant), ACTION_NONE);
        assert_int_equal(key_action_of(pressed), key_action_of(meant));
    }
}

static void test_caps_lock_changes_only_the_keys_that_shift_changes(void **state)
{
    (void)state;
    assert_same_actions("QPCMATORFZSVHJKL", "qpcmatorfzsvhjkl");
    assert_int_equal(key_action_of(typed('N')), ACTION_NEW_WORLD);
    assert_int_equal(key_action_of(typed('n')), ACTION_LIGHT);
    assert_true(key_goes_far(typed('L')));
    assert_true(fishing_key_lifts(&(struct key){.character = 'K'}));
}

static void test_a_key_does_the_same_on_any_layout(void **state)
{
    (void)state;
    assert_same_actions("йзсьфещкаяымролдтТхъ", "qpcmatorfzsvhjklnN[]");
    assert_same_actions("ЙЗСЬФії", "qpcmas]");
    assert_same_actions("πψματορφζσωηξκλνΝΠΣ", "pcmatorfzsvhjklnNps");
    assert_same_actions("&é\"'(É", "123452");
    assert_int_equal(key_action_of(typed('-')), ACTION_SLOWER);
    assert_true(key_goes_far(typed(U'Д')));
    assert_false(key_goes_far(typed(U'д')));
    assert_true(fishing_key_lifts(&(struct key){.character = U'л'}));
}

static void test_panels_take_other_layouts_but_names_stay_as_typed(void **state)
{
    (void)state;
    struct player *player = player_start((struct player_setup){.seed = 7});
    player_type(player, "аéр");
    assert_sees(player, "2 hours");
    player_type(player, "{Esc}кЙорк;{Enter}");
    assert_sees(player, "Йорк;");
    player_type(player, "Тн");
    assert_int_equal(player->asked[REQUEST_NEW_WORLD], 1);
    player_finish(player);
}

static void test_a_semicolon_quits_only_on_a_greek_keyboard(void **state)
{
    (void)state;
    struct player *player = player_start((struct player_setup){.seed = 7});
    player_type(player, ";λl;");
    assert_int_equal(player->asked[REQUEST_QUIT], 0);
    player_type(player, "λ;");
    assert_int_equal(player->asked[REQUEST_QUIT], 1);
    player_finish(player);
}

static void test_an_unknown_key_earns_a_hint(void **state)
{
    (void)state;
    struct player *player = player_start((struct player_setup){.seed = 7});
    player_type(player, "%");
    assert_sees(player, "The key % does nothing here: ? lists");
    player_type(player, "cש");
    assert_sees(player, "The key ש does nothing here");
    assert_sees(player, "Chronicle");
    player_type(player, "{Esc}{Delete}");
    assert_sees(player, "That key does nothing here");
    player_type(player, "l/%{Delete}");
    assert_misses(player, "does nothing");
    player_finish(player);
}

static void test_every_character_that_acts_is_listed_in_help(void **state)
{
    (void)state;
    for (enum action action = 0; action < ACTION_COUNT; action++) {
        for (const char *key = key_bindings[action].characters; key && *key; key++) {
            const struct words word =
                *key == ' ' ? words_format(" Space ") : words_format(" %c ", *key);
            bool listed = false;
            for (int32_t i = 0; i < key_help_count; i++) {
                listed |= strstr(words_format(" %s ", key_helps[i].keys).text, word.text) != NULL;
            }
            assert_true(listed);
        }
    }
}

static void test_at_80_by_24_the_chronicle_and_the_map_are_always_on_offer(void **state)
{
    (void)state;
    struct player *player = player_start((struct player_setup){.seed = 7, .first_run = true});
    for (int32_t second = 0; second < 200; second++) {
        assert_sees(player, "c chronicle  m map");
        player_wait(player, TICKS_PER_SECOND);
    }
    player_finish(player);
}

/* That of the panel that was drawn last. */
static int32_t percent_covered(const struct player *player)
{
    const struct rect room = screen_room(player->ui);
    const struct buttons *buttons = &player->ui->buttons;
    for (int32_t i = buttons->count - 1; i >= 0; i--) {
        const struct rect area = buttons->list[i].area;
        if (area.height > 1)
            return 100 * area.width * area.height / (room.width * room.height);
    }
    return 0;
}

static void test_at_80_by_24_a_card_or_the_digest_leaves_most_of_the_scene(void **state)
{
    (void)state;
    struct player *player =
        player_start((struct player_setup){.seed = 7, .map = MAP_VALLEY, .age = TICKS_PER_HOUR});
    for (int32_t card = 0; card < 40; card++) {
        player_type(player, card % 4 == 3 ? "]" : "{Tab}");
        assert_in_range(percent_covered(player), 1, 40);
    }
    player->longest_skip = 8 * TICKS_PER_HOUR;
    player_type(player, "f8h{Enter}");
    assert_sees(player, "Keep this future?");
    assert_in_range(percent_covered(player), 1, 40);
    player_finish(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_caps_lock_changes_only_the_keys_that_shift_changes),
        cmocka_unit_test(test_a_key_does_the_same_on_any_layout),
        cmocka_unit_test(test_panels_take_other_layouts_but_names_stay_as_typed),
        cmocka_unit_test(test_a_semicolon_quits_only_on_a_greek_keyboard),
        cmocka_unit_test(test_an_unknown_key_earns_a_hint),
        cmocka_unit_test(test_every_character_that_acts_is_listed_in_help),
        cmocka_unit_test(test_at_80_by_24_the_chronicle_and_the_map_are_always_on_offer),
        cmocka_unit_test(test_at_80_by_24_a_card_or_the_digest_leaves_most_of_the_scene),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
