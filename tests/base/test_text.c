/* No test here sets a locale, as none of the answers may depend on one. */
#include "support/testing.h"

#include "thorp/base/arithmetic.h"
#include "thorp/base/text.h"

static void test_characters_go_to_bytes_and_back(void **state)
{
    (void)state;
    static const uint32_t characters[] = {'a', U'Å', U'村', 0x1fae8, 0x10ffff};
    for (int32_t i = 0; i < COUNT_OF(characters); i++) {
        const struct encoded encoded = text_encode(characters[i]);
        const char *text = encoded.text;
        assert_int_equal(text_next(&text), characters[i]);
        assert_int_equal(text - encoded.text, encoded.size);
        assert_int_equal(*text, '\0');
    }
    assert_string_equal(text_encode(U'Å').text, "Å");
    assert_string_equal(text_encode(0xd800).text, "?");
    assert_string_equal(text_encode(0x110000).text, "?");
}

static void test_what_may_be_stored_does_not_depend_on_what_unicode_has_assigned(void **state)
{
    (void)state;
    assert_true(text_is_printable("Århus \U0001fae8 \U0001faff \U000e1000"));
    static const char *const broken[] = {"\xc0\xaf", "\xed\xa0\x80", "\xf4\x90\x80\x80",
                                         "\xe6\x9d"};
    for (int32_t i = 0; i < COUNT_OF(broken); i++)
        assert_false(text_is_printable(broken[i]));
}

static void test_keywords_match_in_any_case_and_only_whole(void **state)
{
    (void)state;
    assert_true(text_is_keyword("NIGHT falls", 5, "night"));
    assert_false(text_is_keyword("NIGHTS", 6, "night"));
    assert_false(text_is_keyword("nig", 3, "night"));
    assert_true(text_starts_with_keyword("Nights", "night"));
    assert_false(text_starts_with_keyword("nig", "night"));
}

static void test_spaces_fillers_and_lone_accents_show_nothing(void **state)
{
    (void)state;
    static const char *const blank[] = {
        "",       " ",      "\u00a0", "\u3164", "\u2800",       "\u3000\u2003", "\u115f\u1160",
        "\uffa0", "\u200b", "\u00ad", "\u0301", "\ufe0f\u200d", "\U000e0041",   "\U0001d159",
    };
    for (int32_t i = 0; i < COUNT_OF(blank); i++)
        assert_false(text_shows_something(blank[i]));
    static const char *const seen[] = {"a", "\u00a0.", "村", "\u2801", "\U0001faff"};
    for (int32_t i = 0; i < COUNT_OF(seen); i++)
        assert_true(text_shows_something(seen[i]));
}

static void test_folding_drops_case_accents_and_spacing(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"Élan", "elan"},
        {"E\u0301LAN", "elan"},
        {" Søren \u00a0Łódź ", "soren lodz"},
        {"İSTANBUL", "istanbul"},
        {"Straße", "strasse"},
        {"ΟΔΌΣ", "οδοσ"},
        {"Ａ\u200bb", "ab"},
        {"Hob’s Ægir", "hob's aegir"},
    };
    char folded[32];
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        text_fold(cases[i][0], folded, sizeof folded);
        assert_string_equal(folded, cases[i][1]);
    }
    text_fold("村村村", folded, 6);
    assert_string_equal(folded, "村");
}

static void test_widths_are_a_terminal_s(void **state)
{
    (void)state;
    assert_int_equal(text_width("Århus"), 5);
    assert_int_equal(text_width("e\u0301"), 1);
    assert_int_equal(text_width("村🐟"), 4);
    assert_int_equal(text_width("राम"), 3);
    assert_int_equal(text_width("\u1112\u1161\u11ab"), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_characters_go_to_bytes_and_back),
        cmocka_unit_test(test_what_may_be_stored_does_not_depend_on_what_unicode_has_assigned),
        cmocka_unit_test(test_keywords_match_in_any_case_and_only_whole),
        cmocka_unit_test(test_spaces_fillers_and_lone_accents_show_nothing),
        cmocka_unit_test(test_folding_drops_case_accents_and_spacing),
        cmocka_unit_test(test_widths_are_a_terminal_s),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
