#include "reading.h"

#include "thorp/base/text.h"
#include "thorp/lore/page.h"

#include <string.h>

static void test_numbers_read_as_people_write_them(void **state)
{
    (void)state;
    assert_string_equal(words_number(999).text, "999");
    assert_string_equal(words_number(4002003).text, "4,002,003");
    assert_string_equal(words_count(0, "town", "towns").text, "no towns");
    assert_string_equal(words_count(1, "life", "lives").text, "one life");
    assert_string_equal(words_count(13, "life", "lives").text, "13 lives");
    assert_string_equal(words_weight(999).text, "999 g");
    assert_string_equal(words_weight(1449).text, "1.4 kg");
    assert_string_equal(words_weight(1980).text, "2 kg");
    assert_string_equal(words_weight(61400).text, "61 kg");
}

static void test_overlong_words_are_cut_between_characters(void **state)
{
    (void)state;
    for (int32_t lead = 0; lead < 3; lead++) {
        struct words words = words_format("%*s", lead, "");
        struct words added = words;
        for (int32_t i = 0; i < WORDS_SIZE; i++) {
            words_append(&words, "村");
            words_add(&added, "村");
        }
        assert_string_equal(added.text, words.text);
        assert_true(text_is_printable(words.text));
        assert_true(strlen(words.text) > WORDS_SIZE - 8);
    }
}

static void assert_wraps(const char *text, int32_t columns, const char *expected)
{
    struct words joined = {""};
    for (struct words line; words_wrap(&text, columns, &line);)
        words_append(&joined, "%s/", line.text);
    assert_string_equal(joined.text, expected);
}

static void test_wrapping_counts_columns_and_always_gets_on(void **state)
{
    (void)state;
    assert_wraps("one two three", 7, "one two/three/");
    assert_wraps("  one   two ", 4, "one/two/");
    assert_wraps("unbroken", 5, "unbro/ken/");
    assert_wraps("小さな村", 5, "小さ/な村/");
    assert_wraps("小村", 0, "小/村/");
    assert_wraps("", 5, "");
}

static struct words lay_out(int32_t columns)
{
    struct table table = {.title = "Pies", .headings = {"pie", "note"}};
    table_add_row(&table, "%s\t%s", "apple", "best eaten warm, on a wall, with a friend");
    table_add_row(&table, "eel\t");
    struct page page = {0};
    page_add_table(&page, &table, columns);
    struct words joined = {""};
    for (int32_t i = 0; i < page.count; i++)
        words_append(&joined, "%s\n", page.lines[i].text);
    page_release(&page);
    table_release(&table);
    return joined;
}

static void test_a_table_wraps_its_last_column_or_becomes_paragraphs(void **state)
{
    (void)state;
    assert_string_equal(lay_out(30).text, "Pies\n\n"
                                          "pie    note\n"
                                          "apple  best eaten warm, on a\n"
                                          "       wall, with a friend\n"
                                          "eel\n");
    assert_string_equal(lay_out(24).text, "Pies\n\n"
                                          "apple\n"
                                          "  note: best eaten warm,\n"
                                          "  on a wall, with a\n"
                                          "  friend\n"
                                          "eel\n\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_numbers_read_as_people_write_them),
        cmocka_unit_test(test_overlong_words_are_cut_between_characters),
        cmocka_unit_test(test_wrapping_counts_columns_and_always_gets_on),
        cmocka_unit_test(test_a_table_wraps_its_last_column_or_becomes_paragraphs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
