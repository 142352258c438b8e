/* What the reader says, and leaves unsaid, about a run of descriptions. */
#include "support/testing.h"

#include "thorp/lore/chronicle.h"
#include "thorp/reader/reader.h"
#include "thorp/sim/query.h"

#include <stdlib.h>
#include <string.h>

enum { SECOND_MS = 1000, MINUTE_MS = 60000 };

struct sitting {
    struct reader *reader;
    struct description shown; /* but for its body */
    const char *body;
    int64_t now_ms;
};

static const char *after(struct sitting *sitting, int64_t span_ms)
{
    struct description description = sitting->shown;
    if (sitting->body)
        page_add_text(&description.body, LINE_TEXT, "", sitting->body, WORDS_SIZE);
    reader_describe(sitting->reader, &description, sitting->now_ms += span_ms);
    return reader_take_text(sitting->reader);
}

static const char *after_key(struct sitting *sitting)
{
    assert_false(reader_key(sitting->reader, (struct key){.character = 'x'}, sitting->now_ms));
    return after(sitting, 1);
}

static int sit_down(void **state)
{
    static struct sitting sitting;
    sitting = (struct sitting){.reader = reader_create(),
                               .shown = {.situation = {"Oakham; morning; normal speed"},
                                         .selection = {"Looking at the square"}}};
    reader_set_terminal(sitting.reader, 80, false);
    after(&sitting, 0);
    *state = &sitting;
    return 0;
}

static int get_up(void **state)
{
    const struct sitting *sitting = *state;
    reader_free(sitting->reader);
    return 0;
}

static void test_a_card_is_told_once_and_its_keys_only_the_first_time(void **state)
{
    struct sitting *sitting = *state;
    const struct description watching = sitting->shown;
    sitting->shown.title = sitting->shown.selection = words_format("Ann");
    sitting->shown.keys = words_format("Tab next, Esc close");
    sitting->body = "doing: fishing";
    assert_string_equal(after_key(sitting), "Ann.\ndoing: fishing\nKeys: Tab next, Esc close.\n");
    sitting->body = "doing: resting";
    assert_string_equal(after(sitting, MINUTE_MS), "");

    sitting->shown.title = sitting->shown.selection = words_format("Bob");
    sitting->shown.keys = words_format("Tab next, r rename, Esc close");
    assert_string_equal(after_key(sitting), "Bob.\ndoing: resting\nKeys: r rename.\n");
    sitting->shown = watching;
    sitting->body = NULL;
    assert_string_equal(after_key(sitting), "Closed.\n");
}

static void test_a_key_with_no_effect_is_answered_too(void **state)
{
    struct sitting *sitting = *state;
    assert_string_equal(after_key(sitting), "");
    assert_string_equal(after(sitting, reader_next_ms(sitting->reader) - sitting->now_ms),
                        "No change.\n");
    assert_true(reader_next_ms(sitting->reader) == UI_NO_FRAME);
}

static void test_the_situation_is_told_at_once_for_a_key_and_otherwise_seldom(void **state)
{
    struct sitting *sitting = *state;
    sitting->shown.situation = words_format("Oakham; morning; paused");
    assert_string_equal(after_key(sitting), "Paused.\n");
    sitting->shown.situation = words_format("Oakham; dusk; paused");
    assert_string_equal(after(sitting, MINUTE_MS), "");
    assert_string_equal(after(sitting, MINUTE_MS), "Dusk.\n");
}

static void test_a_refusal_is_told_each_time_that_it_is_given(void **state)
{
    struct sitting *sitting = *state;
    sitting->shown.notice = words_format("Too close.");
    for (int32_t i = 0; i < 2; i++) {
        sitting->shown.notice_id++;
        assert_string_equal(after_key(sitting), "Too close.\n");
        assert_string_equal(after(sitting, SECOND_MS), "");
    }
}

static void test_typing_is_echoed_and_its_match_waits_for_a_pause(void **state)
{
    struct sitting *sitting = *state;
    sitting->shown.title = sitting->shown.selection = words_format("Find");
    after_key(sitting);
    sitting->shown.typed = words_format("a村");
    sitting->shown.selection = words_format("Ann");
    assert_string_equal(after_key(sitting), "a村");
    sitting->shown.typed = words_format("a");
    assert_string_equal(after_key(sitting), "\b \b\b \b");
    assert_string_equal(after(sitting, SECOND_MS), "\nAnn.\n");
}

static void test_ctrl_l_says_everything_again(void **state)
{
    struct sitting *sitting = *state;
    assert_true(reader_key(sitting->reader, (struct key){.character = 'l', .control = true}, 0));
    assert_string_equal(after(sitting, 1),
                        "Oakham; morning; normal speed.\nLooking at the square.\n");
}

static void test_text_is_fitted_to_the_ear_and_the_terminal(void **state)
{
    struct sitting *sitting = *state;
    reader_set_terminal(sitting->reader, 24, true);
    sitting->shown.notice = words_format("↑↓ choose…\033[2J pike    lake   Rare");
    assert_string_equal(after_key(sitting), "Up Down choose. [2J\npike, lake, Rare\n");
}

static const char *news_after(struct sitting *sitting, struct world *world, tick_t ticks)
{
    world_advance(world, ticks);
    sitting->now_ms += MINUTE_MS;
    reader_follow_news(sitting->reader, world, world->land->plans[0].view, sitting->now_ms);
    return reader_take_text(sitting->reader);
}

static int32_t count_lines(const char *text)
{
    int32_t count = 0;
    for (; *text; text++)
        count += *text == '\n';
    return count;
}

static void test_each_record_is_told_once_as_it_happens(void **state)
{
    struct sitting *sitting = *state;
    struct world *world = world_create(7, MAP_GLADE);
    reader_set_terminal(sitting->reader, WORDS_SIZE, false);
    assert_string_equal(news_after(sitting, world, 0), "");
    int32_t told = 0;
    while (told < 20) {
        const char *text = news_after(sitting, world, 1);
        int32_t count = 0;
        const struct record **records = world_chronicle(world, world->tick - 1, &count);
        assert_int_equal(count_lines(text), min32(count, 3));
        if (count == 1)
            assert_non_null(strstr(text, chronicle_sentence(world, records[0]).text));
        free(records);
        told += count;
        assert_string_equal(news_after(sitting, world, 0), "");
    }
    world_free(world);
}

static void test_news_waits_for_a_fight_and_never_floods(void **state)
{
    struct sitting *sitting = *state;
    struct world *world = world_create(7, MAP_GLADE);
    reader_set_terminal(sitting->reader, WORDS_SIZE, false);
    news_after(sitting, world, 0);
    sitting->shown.urgency = URGENCY_URGENT;
    after(sitting, 1);
    assert_string_equal(news_after(sitting, world, 10 * DAY_TICKS), "");
    sitting->shown.urgency = URGENCY_NONE;
    after(sitting, 1);
    assert_int_equal(count_lines(news_after(sitting, world, 0)), 3);

    /* A digest says what happened during a skip. */
    sitting->shown.title = words_format("Meanwhile");
    after(sitting, 1);
    assert_string_equal(news_after(sitting, world, 10 * DAY_TICKS), "");
    assert_string_equal(news_after(sitting, world, 0), "");
    world_free(world);
}

#define sitting_test(function) cmocka_unit_test_setup_teardown(function, sit_down, get_up)

int main(void)
{
    const struct CMUnitTest tests[] = {
        sitting_test(test_a_card_is_told_once_and_its_keys_only_the_first_time),
        sitting_test(test_a_key_with_no_effect_is_answered_too),
        sitting_test(test_the_situation_is_told_at_once_for_a_key_and_otherwise_seldom),
        sitting_test(test_a_refusal_is_told_each_time_that_it_is_given),
        sitting_test(test_typing_is_echoed_and_its_match_waits_for_a_pause),
        sitting_test(test_ctrl_l_says_everything_again),
        sitting_test(test_text_is_fitted_to_the_ear_and_the_terminal),
        sitting_test(test_each_record_is_told_once_as_it_happens),
        sitting_test(test_news_waits_for_a_fight_and_never_floods),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
