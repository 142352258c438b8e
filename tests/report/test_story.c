/* The dumps that tell of the past: the chronicle, a legend and the book. */
#include "dumping.h"
#include "support/history.h"

#include "thorp/base/memory.h"
#include "thorp/base/text.h"
#include "thorp/lore/subject.h"
#include "thorp/sim/query.h"

#include <inttypes.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#define TOWN_NAME   "<b>&\"</style>"
#define PERSON_NAME "<script>x</script>"

static struct keeper *keeper;
static struct name founder;

static int keep_a_valley(void **state)
{
    (void)state;
    keeper = history_begin(7, MAP_VALLEY);
    const struct town town = world_largest_town(keeper_world(keeper))->town;
    founder = town.founder;
    history_do(keeper, "rename %" PRId64 " %s", founder.id, PERSON_NAME);
    history_do(keeper, "rename %" PRId64 " %s", town.id, TOWN_NAME);
    history_do(keeper, "skip 2d");
    return 0;
}

static int drop_the_valley(void **state)
{
    (void)state;
    keeper_close(keeper);
    return 0;
}

static struct report report_of(enum dump dump, bool json)
{
    struct report report = report_on(keeper_world(keeper), dump, json);
    report.past = keeper_past(keeper);
    report.columns = 200;
    return report;
}

static json_t *objects_of(struct report report)
{
    char *text = dump_to_text(report, keeper_world(keeper));
    json_t *objects = json_array();
    for (const char *line = strtok(text, "\n"); line; line = strtok(NULL, "\n"))
        assert_int_equal(json_array_append_new(objects, json_loads(line, 0, NULL)), 0);
    free(text);
    return objects;
}

static int64_t number_of(const json_t *objects, size_t index, const char *key)
{
    return json_integer_value(json_object_get(json_array_get(objects, index), key));
}

static int32_t count_of(const char *text, const char *part)
{
    int32_t count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

static void test_since_gives_just_the_end_of_the_chronicle(void **state)
{
    (void)state;
    struct report report = report_of(DUMP_CHRONICLE, true);
    json_t *all = objects_of(report);
    report.is_recent = true;
    report.since = TICKS_PER_DAY;
    json_t *recent = objects_of(report);
    const size_t left_out = json_array_size(all) - json_array_size(recent);
    assert_in_range(left_out, 1, json_array_size(all) - 1);
    assert_true(number_of(all, left_out - 1, "tick") < TICKS_PER_DAY);
    assert_true(number_of(all, left_out, "tick") >= TICKS_PER_DAY);
    assert_true(json_equal(json_array_get(all, left_out), json_array_get(recent, 0)));
    json_decref(all);
    json_decref(recent);
}

static void test_about_gives_one_life_with_who_and_yours(void **state)
{
    (void)state;
    const struct subject subject = subject_of_person(founder);
    struct report report = report_of(DUMP_CHRONICLE, true);
    report.subject = &subject;
    json_t *life = objects_of(report);
    assert_in_range(json_array_size(life), 3, 40);
    assert_int_equal(number_of(life, 0, "who"), founder.id);
    assert_true(json_is_false(json_object_get(json_array_get(life, 0), "yours")));
    assert_true(json_is_true(json_object_get(json_array_get(life, 1), "yours")));

    report.dump = DUMP_LEGEND;
    json_t *legends = objects_of(report);
    const json_t *legend = json_array_get(legends, 0);
    assert_string_equal(json_string_value(json_object_get(legend, "name")), PERSON_NAME);
    assert_true(json_is_true(json_object_get(legend, "gone")));
    assert_int_equal(json_array_size(json_object_get(legend, "entries")), json_array_size(life));
    json_decref(life);
    json_decref(legends);
}

static void test_no_entry_comes_twice_in_the_chronicle(void **state)
{
    (void)state;
    char *text = dump_to_text(report_of(DUMP_CHRONICLE, false), keeper_world(keeper));
    struct words *entries = memory_allocate((size_t)count_of(text, "\n"), sizeof *entries);
    int32_t count = 0;
    for (const char *line = strtok(text, "\n"); line; line = strtok(NULL, "\n")) {
        if (strchr("*-", *line))
            entries[count++] = words_format("%s", line + 2);
    }
    assert_true(count > 200);
    assert_all_different(entries, count);
    free(entries);
    free(text);
}

static void test_the_book_needs_nothing_else_and_names_stay_text(void **state)
{
    (void)state;
    static const char *const unwanted[] = {"<script", "<b>",  "<link",   "<img",
                                           "src=",    "url(", "@import", "href=\"h"};
    const struct world *world = keeper_world(keeper);
    char *book = dump_to_text(report_of(DUMP_BOOK, false), world);
    for (int32_t i = 0; i < COUNT_OF(unwanted); i++)
        assert_int_equal(count_of(book, unwanted[i]), 0);
    assert_int_equal(count_of(book, "</style>"), 1);
    assert_true(count_of(book, "script&") > 0);
    for (const char *link = book; (link = strstr(link, "href=\"#"));) {
        link += strlen("href=\"#");
        const struct words anchor = words_format(" id=\"%.*s\"", (int)strcspn(link, "\""), link);
        assert_int_equal(count_of(book, anchor.text), 1);
    }
    free(book);
}

static void test_the_book_has_a_map_and_a_picture_and_a_short_chapter_for_each_era(void **state)
{
    (void)state;
    const struct world *world = keeper_world(keeper);
    int32_t eras = 0;
    int32_t works = 0;
    for (int32_t i = 0; i < world->land->district_count; i++) {
        eras = max32(eras, (int32_t)world->districts[i].knowledge.era + 1);
        for (int32_t slot = 0; slot < WORK_SLOTS; slot++)
            works += world->districts[i].works[slot].id != ID_NONE;
    }
    char *book = dump_to_text(report_of(DUMP_BOOK, false), world);
    assert_true(eras > 1 && works > 0);
    assert_int_equal(count_of(book, "<svg"), 1 + eras + works);
    assert_int_equal(count_of(book, "<dl class=\"story\">"), eras);
    for (const char *story = book; (story = strstr(story, "<dl class=\"story\">")); story++)
        assert_in_range(strstr(story, "</dl>") - story, 100, 8000);
    free(book);
}

/* A keyword, a template's blank, or a word that only the program uses. */
static void assert_has_no_program_words(const char *text)
{
    static const char *const words[] = {"hard spell", "one of yours", "(null)", " epoch",
                                        " district",  " slot",        " ticks", "permille",
                                        " serial",    "keyframe"};
    for (int32_t i = 0; i < COUNT_OF(words); i++) {
        if (strstr(text, words[i]))
            fail_msg("'%s' is in: %.80s", words[i], strstr(text, words[i]));
    }
    for (const char *at = text; *at; at++) {
        const bool is_keyword = *at == '_' && at > text + 1 && text_is_ascii_letter(at[-2]) &&
                                text_is_ascii_letter(at[-1]) && text_is_ascii_letter(at[1]);
        const bool is_blank = *at == '{' && text_is_ascii_letter(at[1]) &&
                              text_is_ascii_letter(at[2]) && at[1] != at[2];
        if (is_keyword || is_blank)
            fail_msg("a program word is at: %.40s", at - is_keyword);
    }
}

static void test_no_program_word_reaches_the_player(void **state)
{
    (void)state;
    struct world *named = world_aged(7, MAP_GLADE, TICKS_PER_HOUR);
    world_do(named, "rename %" PRId64 " Ada", world_somebody(named, STAGE_ADULT)->id);
    for (enum dump dump = 0; dump <= DUMP_ALMANAC; dump++) {
        if (dump_is_picture(dump))
            continue;
        struct report report = report_of(dump, false);
        report.is_recent = dump == DUMP_DIGEST;
        report.since = 2 * TICKS_PER_DAY;
        char *texts[] = {dump_to_text(report, keeper_world(keeper)),
                         dump_to_text(report_on(named, dump, false), named)};
        for (int32_t i = 0; i < COUNT_OF(texts); i++) {
            assert_has_no_program_words(texts[i]);
            free(texts[i]);
        }
    }
    char *almanac = dump_to_text(report_of(DUMP_ALMANAC, true), NULL);
    assert_holds(almanac, "\"moving_to_tree\"");
    free(almanac);
    world_free(named);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_since_gives_just_the_end_of_the_chronicle),
        cmocka_unit_test(test_about_gives_one_life_with_who_and_yours),
        cmocka_unit_test(test_no_entry_comes_twice_in_the_chronicle),
        cmocka_unit_test(test_the_book_needs_nothing_else_and_names_stay_text),
        cmocka_unit_test(test_the_book_has_a_map_and_a_picture_and_a_short_chapter_for_each_era),
        cmocka_unit_test(test_no_program_word_reaches_the_player),
    };
    return cmocka_run_group_tests(tests, keep_a_valley, drop_the_valley);
}
