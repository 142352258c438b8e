#include "support/testing.h"

#include "thorp/base/memory.h"
#include "thorp/ui/derby_screen.h"

enum { RANDOM_EVENTS = 4000 };

/* Whatever the player does, the standings are of a whole run that was saved first, and once. */
static void test_random_keys_clicks_and_sizes(void **state)
{
    (void)state;
    static const struct key keys[] = {
        {.character = ' '},     {.character = ' '},    {.character = 'r'},   {.code = INPUT_ENTER},
        {.code = INPUT_ESCAPE}, {.code = INPUT_MOUSE}, {.code = INPUT_DOWN}, {.code = INPUT_UP},
    };
    const struct derby_run blank = {.version = FISHING_VERSION, .day = 20820, .easy = true};
    struct derby_screen *screen = derby_screen_create(&blank, NULL, 0);
    struct dice dice = dice_for(1, 0, 0, 0);
    int32_t saves = 0;
    int32_t rankings = 0;
    int64_t now_ms = 0;
    for (int32_t i = 0; i < RANDOM_EVENTS; i++) {
        if (i % 20 == 0) {
            const int32_t columns = dice_between(&dice, 1, 100);
            const int32_t rows = dice_between(&dice, 1, 30);
            derby_screen_set_terminal(
                screen, (struct derby_terminal){columns, rows, {.depth = DEPTH_256}, i % 40 == 0});
        }
        struct key key = keys[dice_below(&dice, COUNT_OF(keys))];
        key.action = dice_percent(&dice, 80) ? KEY_PRESSED : KEY_RELEASED;
        key.at.x = dice_below(&dice, 100);
        key.at.y = dice_below(&dice, 28);
        now_ms += dice_below(&dice, 700);
        derby_screen_key(screen, &key, now_ms);
        const struct derby_requests requests = derby_screen_take_requests(screen);
        saves += requests.save;
        if (requests.standings) {
            assert_int_equal(++rankings, saves);
            assert_int_equal(derby_screen_run(screen)->fish_count, DERBY_FISH);
            struct derby_entry *entry = memory_allocate(1, sizeof *entry);
            entry->run = *derby_screen_run(screen);
            derby_screen_show_standings(screen,
                                        (struct derby_standings){.count = 1, .entries = entry});
        }
        assert_non_null(derby_screen_draw(screen));
        assert_in_range(derby_screen_next_frame_ms(screen), now_ms + 1, now_ms + TICK_MILLISECONDS);
    }
    assert_true(saves > 10);
    derby_screen_free(screen);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_random_keys_clicks_and_sizes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
