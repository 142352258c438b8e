#include "support/testing.h"

#include "term/input/decoder.h"

#include <stdio.h>
#include <string.h>

enum { LONG_AFTER_MS = 10000, MOST_ITEMS = 16 };

/* What came of some input, without the keys and answers that mean nothing. */
struct heard {
    struct decoded items[MOST_ITEMS];
    int32_t count;
};

static void take_in(struct decoder *decoder, const char *bytes, size_t length, int64_t now_ms,
                    struct heard *heard)
{
    if (length > 0)
        decoder_feed(decoder, bytes, length, now_ms);
    for (struct decoded decoded; decoder_next(decoder, now_ms, &decoded);) {
        if (decoded.kind == DECODED_NOTHING ||
            (decoded.kind == DECODED_KEY && decoded.key.code == INPUT_OTHER))
            continue;
        assert_true(heard->count < MOST_ITEMS);
        heard->items[heard->count++] = decoded;
    }
}

/* The first `cut` bytes come, then the rest after the gap. */
static struct heard hear_in_two(const char *terminal, const char *bytes, size_t cut, int64_t gap_ms)
{
    struct decoder decoder;
    struct heard heard = {0};
    decoder_start(&decoder, terminal);
    take_in(&decoder, bytes, cut, 0, &heard);
    take_in(&decoder, "", 0, gap_ms, &heard);
    take_in(&decoder, bytes + cut, strlen(bytes) - cut, gap_ms, &heard);
    take_in(&decoder, "", 0, LONG_AFTER_MS, &heard);
    decoder_release(&decoder);
    return heard;
}

static struct heard hear(const char *bytes)
{
    return hear_in_two("xterm-256color", bytes, 0, 0);
}

static void assert_key(struct decoded decoded, struct key wanted)
{
    assert_int_equal(decoded.kind, DECODED_KEY);
    assert_int_equal(decoded.key.code, wanted.code);
    assert_int_equal(decoded.key.action, wanted.action);
    assert_int_equal(decoded.key.character, wanted.character);
    assert_int_equal(decoded.key.shift, wanted.shift);
    assert_int_equal(decoded.key.control, wanted.control);
    assert_int_equal(decoded.key.pasted, wanted.pasted);
    assert_true(point_equal(decoded.key.at, wanted.at));
}

static const struct {
    const char *bytes;
    struct key key;
} keys[] = {
    {"q", {.character = 'q'}},
    {"N", {.character = 'N'}},
    {" ", {.character = ' '}},
    {"é", {.character = U'é'}},
    {"村", {.character = U'村'}},
    {"\025", {.character = 'u', .control = true}},
    {"\r", {.code = INPUT_ENTER}},
    {"\n", {.code = INPUT_ENTER}},
    {"\t", {.code = INPUT_TAB}},
    {"\033[Z", {.code = INPUT_TAB, .shift = true}},
    {"\177", {.code = INPUT_BACKSPACE}},
    {"\b", {.code = INPUT_BACKSPACE}},
    {"\033", {.code = INPUT_ESCAPE}},
    {"\033[A", {.code = INPUT_UP}},
    {"\033OB", {.code = INPUT_DOWN}},
    {"\033[1;2D", {.code = INPUT_LEFT, .shift = true}},
    {"\033[3~", {.code = INPUT_DELETE}},
    {"\033[1~", {.code = INPUT_HOME}},
    {"\033[F", {.code = INPUT_END}},
    {"\033[6~", {.code = INPUT_PAGE_DOWN}},
    {"\033[O", {.code = INPUT_FOCUS_LOST}},
    {"\033[<0;10;5M", {.code = INPUT_MOUSE, .at = {9, 4}}},
    {"\033[<32;600;200M", {.code = INPUT_MOUSE, .action = KEY_HELD, .at = {599, 199}}},
    {"\033[<0;1;1m", {.code = INPUT_MOUSE, .action = KEY_RELEASED}},
    {"\033[<35;3;4M", {.code = INPUT_POINTER, .at = {2, 3}}},
    {"\033[<64;1;1M", {.code = INPUT_WHEEL_UP}},
    {"\033[<65;1;1M", {.code = INPUT_WHEEL_DOWN}},
    {"\033[M q\"", {.code = INPUT_MOUSE, .at = {80, 1}}},
    {"\033[M#!!", {.code = INPUT_MOUSE, .action = KEY_RELEASED}},
    {"\033[27u", {.code = INPUT_ESCAPE}},
    {"\033[32u", {.character = ' '}},
    {"\033[32;1:2u", {.character = ' ', .action = KEY_HELD}},
    {"\033[32;129:3u", {.character = ' ', .action = KEY_RELEASED}},
    {"\033[13;1:3u", {.code = INPUT_ENTER, .action = KEY_RELEASED}},
    {"\033[1;1:3A", {.code = INPUT_UP, .action = KEY_RELEASED}},
    {"\033[110;2u", {.character = 'N'}},
    {"\033[99;133u", {.character = 'c', .control = true}},
    {"\033[47:63;2u", {.character = '?'}},
    {"\033[113;65u", {.character = 'q'}}, /* with Caps Lock */
    {"\033[1081::113u", {.character = U'й'}},
    {"\033[1089::99;5u", {.character = 'c', .control = true}},
    {"\033[1489::99;5u", {.character = 'c', .control = true}}, /* Hebrew */
    {"\033[1089;5u", {.character = 'c', .control = true}},
    {"\033[99::105;5u", {.character = 'c', .control = true}}, /* Dvorak */
    {"\033[57414u", {.code = INPUT_ENTER}},                   /* the keypad */
    {"\033[57414;129:3u", {.code = INPUT_ENTER, .action = KEY_RELEASED}},
    {"\033[57419;1:2u", {.code = INPUT_UP, .action = KEY_HELD}},
    {"\033[57422u", {.code = INPUT_PAGE_DOWN}},
    {"\033[57400;129u", {.character = '1'}},
};

static void test_each_key_is_read_under_each_terminal(void **state)
{
    (void)state;
    static const char *const terminals[] = {"xterm-256color", "screen", "linux", "vt100"};
    for (int32_t t = 0; t < COUNT_OF(terminals); t++) {
        for (int32_t i = 0; i < COUNT_OF(keys); i++) {
            const struct heard heard = hear_in_two(terminals[t], keys[i].bytes, 0, 0);
            if (heard.count != 1)
                fail_msg("row %d under %s gave %d keys", i, terminals[t], heard.count);
            assert_key(heard.items[0], keys[i].key);
        }
    }
}

static void test_a_key_that_is_split_anywhere_is_still_that_key(void **state)
{
    (void)state;
    for (int32_t i = 0; i < COUNT_OF(keys); i++) {
        for (size_t cut = 1; cut < strlen(keys[i].bytes); cut++) {
            const struct heard heard =
                hear_in_two("xterm", keys[i].bytes, cut, cut == 1 ? 40 : 500);
            assert_int_equal(heard.count, 1);
            assert_key(heard.items[0], keys[i].key);
        }
    }
}

static void test_a_tail_that_comes_after_its_escape_was_taken_spills_no_keys(void **state)
{
    (void)state;
    const struct heard heard = hear_in_two("xterm", "\033[<0;12;3M", 1, 400);
    assert_int_equal(heard.count, 2);
    assert_key(heard.items[1], (struct key){.code = INPUT_MOUSE, .at = {11, 2}});
    assert_key(hear_in_two("xterm", "\033[", 1, 400).items[1], (struct key){.character = '['});
}

static void test_a_slow_link_gets_longer_to_finish_an_escape(void **state)
{
    (void)state;
    struct decoder decoder;
    struct heard heard = {0};
    decoder_start(&decoder, "xterm");
    decoder.lag_ms = 200;
    take_in(&decoder, "\033", 1, 0, &heard);
    take_in(&decoder, "", 0, 220, &heard);
    assert_int_equal(heard.count, 0);
    take_in(&decoder, "", 0, decoder_deadline_ms(&decoder), &heard);
    assert_key(heard.items[0], (struct key){.code = INPUT_ESCAPE});
    assert_true(decoder_deadline_ms(&decoder) == INT64_MAX);
    decoder_release(&decoder);
}

static void test_escape_and_a_key_that_ran_together_are_two_keys(void **state)
{
    (void)state;
    const struct heard heard = hear("\033\033m");
    assert_int_equal(heard.count, 3);
    assert_key(heard.items[1], (struct key){.code = INPUT_ESCAPE});
    assert_key(heard.items[2], (struct key){.character = 'm'});
}

static void test_nonsense_gives_no_key_and_hides_none(void **state)
{
    (void)state;
    static const char *const nonsense[] = {
        "\033[1;2;3;4;5;6;7;8;9;10;11;12;13;14;15;16;17;18;19;20A",
        "\033[111111111111111111111111111111111111111111111111111111111111111111111111111q",
        "\033[99999999999999999999u",
        "\033[<0;1",
        "\033[1\r;\303q",
        "\033]52;c;qqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqqq\a",
        "\033]0;never ended q",
        "\033P1$rq\033\\",
        "\033[?62;4c",
        "\033[?(R",
        "\033[>1A",
        "\033[u",
        "\033[57441;2u",
        "\033[<66;1;1M",
        "\033[[A",
        "\377\300\200\342\202",
        "\355\240\200",
    };
    for (int32_t i = 0; i < COUNT_OF(nonsense); i++) {
        char bytes[128] = "";
        assert_int_equal(hear(nonsense[i]).count, 0);
        snprintf(bytes, sizeof bytes, "%s\033[A", nonsense[i]);
        const struct heard heard = hear(bytes);
        assert_int_equal(heard.count, 1);
        assert_key(heard.items[0], (struct key){.code = INPUT_UP});
    }
}

static void test_a_paste_is_only_text(void **state)
{
    (void)state;
    const struct heard heard = hear("\033[200~q\033[A\033[<0;1;1Mé\033[201~q");
    assert_int_equal(heard.count, 3);
    assert_key(heard.items[0], (struct key){.character = 'q', .pasted = true});
    assert_key(heard.items[1], (struct key){.character = U'é', .pasted = true});
    assert_key(heard.items[2], (struct key){.character = 'q'});
}

static void test_a_paste_that_never_ends_gives_the_keyboard_back(void **state)
{
    (void)state;
    assert_true(hear_in_two("xterm", "\033[200~q", 6, 1000).items[0].key.pasted);
    assert_key(hear_in_two("xterm", "\033[200~q", 6, 5000).items[0],
               (struct key){.character = 'q'});
}

static void test_answers_are_not_keys(void **state)
{
    (void)state;
    static const struct {
        const char *bytes;
        enum decoded_kind kind;
    } answers[] = {
        {"\033[0n", DECODED_MARKER},
        {"\033[?15u", DECODED_KEY_RELEASES},
        {"\033[>83;40900;0c", DECODED_GNU_SCREEN},
        {"\033[>84;0;0c", DECODED_NOT_GNU_SCREEN},
        {"\033[2;3R", DECODED_WIDE_GLYPHS},
        {"\033]11;rgb:fdfd/f6f6/e3e3\033\\", DECODED_LIGHT_BACKGROUND},
        {"\033]11;rgb:ee/ee/ee\a", DECODED_LIGHT_BACKGROUND},
        {"\033]11;rgb:0000/2b2b/ffff\a", DECODED_DARK_BACKGROUND},
    };
    for (int32_t i = 0; i < COUNT_OF(answers); i++) {
        const struct heard heard = hear(answers[i].bytes);
        assert_int_equal(heard.count, 1);
        assert_int_equal(heard.items[0].kind, answers[i].kind);
    }
    assert_int_equal(hear("\033[2;2R").count, 0);
    assert_int_equal(hear("\033[?1u").count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_each_key_is_read_under_each_terminal),
        cmocka_unit_test(test_a_key_that_is_split_anywhere_is_still_that_key),
        cmocka_unit_test(test_a_tail_that_comes_after_its_escape_was_taken_spills_no_keys),
        cmocka_unit_test(test_a_slow_link_gets_longer_to_finish_an_escape),
        cmocka_unit_test(test_escape_and_a_key_that_ran_together_are_two_keys),
        cmocka_unit_test(test_nonsense_gives_no_key_and_hides_none),
        cmocka_unit_test(test_a_paste_is_only_text),
        cmocka_unit_test(test_a_paste_that_never_ends_gives_the_keyboard_back),
        cmocka_unit_test(test_answers_are_not_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
