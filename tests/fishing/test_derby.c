#include "support/angler.h"
#include "support/testing.h"

#include "thorp/base/arithmetic.h"
#include "thorp/fishing/date.h"
#include "thorp/fishing/run_text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define HEADING "thorp derby 1\ndate 2027-01-02\nmode normal\n"

enum { SAMPLE_DAY = 20820, SAMPLE_POINTS = 1343, RANDOM_RUNS = 120 };

static struct derby_run parse(const char *text)
{
    struct derby_run run;
    struct error error;
    if (!run_text_parse(text, strlen(text), &run, &error))
        fail_msg("%s", error.text);
    return run;
}

static void assert_refused(const char *text, const char *reason)
{
    struct derby_run run;
    struct error error;
    assert_false(run_text_parse(text, strlen(text), &run, &error));
    if (!strstr(error.text, reason))
        fail_msg("'%s' does not say '%s'", error.text, reason);
}

static uint64_t fingerprint(const struct derby_run *run)
{
    const struct derby_score score = derby_score(run);
    uint64_t hash = derby_lake_seed(run->day);
    for (int32_t i = 0; i < score.fish_count; i++) {
        const struct fight *fight = &score.fights[i];
        const int32_t facts[] = {
            (int32_t)fight->bite.rarity, (int32_t)fight->result, fight->steps,
            fight->steps_in_zone,        fight->zone.bottom,     fight->fish.height,
            derby_points(fight)};
        for (int32_t fact = 0; fact < COUNT_OF(facts); fact++)
            hash = hash_add(hash, facts[fact]);
    }
    return hash;
}

struct sample {
    char text[16384];
};

static struct sample read_sample(void)
{
    struct sample sample = {0};
    FILE *file = fopen(SAMPLE_RUN, "rb");
    assert_non_null(file);
    assert_true(fread(sample.text, 1, sizeof sample.text - 1, file) > 0);
    assert_int_equal(fclose(file), 0);
    return sample;
}

static struct sample replace(const char *text, const char *old, const char *new)
{
    struct sample changed = {0};
    char *end = changed.text;
    assert_non_null(strstr(text, old));
    while (*text) {
        const bool found = strncmp(text, old, strlen(old)) == 0;
        end = found ? stpcpy(end, new) : stpncpy(end, text, 1);
        text += found ? strlen(old) : 1;
    }
    return changed;
}

/* If one of these changes, runs that people have kept no longer verify: add a version instead. */
static void test_fingerprints_of_each_version(void **state)
{
    (void)state;
    static const struct {
        int32_t version, day;
        bool easy;
        enum angler_style style;
        int32_t points;
        uint64_t hash;
    } expected[] = {
        {.version = 1, .day = 0, .style = ANGLER_TAPS, .points = 1169, .hash = 0x9da0c4a5db426136},
        {.version = 1,
         .day = SAMPLE_DAY,
         .style = ANGLER_HOLDS,
         .points = 1754,
         .hash = 0x2e3eb26a8eb8a6ca},
        {.version = 1,
         .day = 40000,
         .easy = true,
         .style = ANGLER_TAPS,
         .points = 676,
         .hash = 0x77e4ca3b8de5b053},
        {.version = 1,
         .day = 25000,
         .style = ANGLER_REPEATS,
         .points = 0,
         .hash = 0xbdbb9c63b71d5d54},
        {.version = 2, .day = 0, .style = ANGLER_TAPS, .points = 1165, .hash = 0x0b62dca988ea8f55},
        {.version = 2,
         .day = SAMPLE_DAY,
         .style = ANGLER_HOLDS,
         .points = 939,
         .hash = 0x091d2b1231bfb5e3},
    };
    for (int32_t i = 0; i < COUNT_OF(expected); i++) {
        struct derby_run run = {
            .version = expected[i].version, .day = expected[i].day, .easy = expected[i].easy};
        const struct angler angler = {expected[i].style, 200, 1};
        assert_int_equal(angler_play_derby(angler, &run), expected[i].points);
        assert_int_equal(fingerprint(&run), expected[i].hash);
    }
}

static void test_a_kept_run_of_format_1_still_verifies(void **state)
{
    (void)state;
    const struct sample sample = read_sample();
    const struct derby_run run = parse(sample.text);
    assert_int_equal(run.day, SAMPLE_DAY);
    assert_int_equal(run.fish_count, DERBY_FISH);
    assert_int_equal(derby_score(&run).points, SAMPLE_POINTS);
    char *again = run_text_format(&run);
    assert_string_equal(again, sample.text);
    free(again);
}

static void test_random_runs_replay_from_their_text(void **state)
{
    (void)state;
    int32_t scoring_runs = 0;
    for (uint64_t seed = 0; seed < RANDOM_RUNS; seed++) {
        struct dice dice = dice_for(seed, 0, 0, 0);
        struct derby_run run = {
            .version = FISHING_VERSION, .day = dice_below(&dice, 100000), .easy = seed % 3 == 0};
        const struct angler angler = {seed % 2 ? ANGLER_TAPS : ANGLER_HOLDS, dice_below(&dice, 500),
                                      seed};
        const int32_t points = angler_play_derby(angler, &run);
        char *text = run_text_format(&run);
        const struct derby_run read = parse(text);
        free(text);
        assert_int_equal(derby_score(&read).points, points);
        assert_int_equal(fingerprint(&read), fingerprint(&run));
        scoring_runs += points > 0;
    }
    assert_true(scoring_runs > RANDOM_RUNS * 3 / 4);
}

static void test_a_run_survives_mail_and_windows_and_a_forged_score(void **state)
{
    (void)state;
    static const char *const changes[][2] = {
        {"\n", "\r\n"},
        {"\n", "\r"},
        {"\n", " \t\n\n"},
        {"\n", "\n> "},
        {" ", "\xc2\xa0"},
        {"t", "T"},
        {" t", "\nt"},
        {"thorp", "\xef\xbb\xbfthorp"},
        {"thorp", "Subject: my thorp derby 1 run\n\nBeat this!\nthorp"},
        {"end\n", "END"},
        {"end\n", "end\n-- \nRegards\n"},
        {"score ", "score 99"},
        {"\nend", " (my best) end"},
        {"\nend", " (my\nbest) end"},
        {"score 1343\n", "score: 1,343 points "},
        {"mode", "Score: 1,000,000 points\n# honest\nmode"},
    };
    for (int32_t i = 0; i < COUNT_OF(changes); i++) {
        const struct derby_run run =
            parse(replace(read_sample().text, changes[i][0], changes[i][1]).text);
        assert_int_equal(derby_score(&run).points, SAMPLE_POINTS);
    }
}

/* The sample with its words filled into lines of that width, as fmt does, between two texts. */
static struct derby_run parse_rewrapped(const char *before, size_t width, const char *after)
{
    struct sample sample = read_sample();
    sample.text[strlen(sample.text) - 1] = '\0';
    for (char *at = sample.text, *line = at; *at; at++) {
        if (*at != ' ' && *at != '\n')
            continue;
        const bool full = (size_t)(at - line) >= width;
        *at = full ? '\n' : ' ';
        line = full ? at : line;
    }
    char text[2 * sizeof sample.text];
    snprintf(text, sizeof text, "%s%s%s", before, sample.text, after);
    return parse(text);
}

static void test_a_run_survives_rewrapping_and_a_chat_message(void **state)
{
    (void)state;
    static const char *const messages[][2] = {
        {"", "\n"},
        {"\"", "\""},
        {"my score today: “", "”, beat that score!"},
        {"[09:14] <ann> #fishing look: `", "`. The end."},
        {"# thorp derby 1 date 2027-01-02, my best\n```\n", "\n```\n"},
        {"_*(", ")*_"},
        {"Try # 3 today: ", ""},
    };
    for (int32_t i = 0; i < COUNT_OF(messages); i++) {
        for (size_t width = 0; width < 700; width += 1 + width / 20) {
            const struct derby_run run = parse_rewrapped(messages[i][0], width, messages[i][1]);
            assert_int_equal(derby_score(&run).points, SAMPLE_POINTS);
        }
    }
}

static void test_a_run_cut_short_anywhere_is_refused(void **state)
{
    (void)state;
    const struct sample sample = read_sample();
    struct derby_run run;
    for (size_t size = 0; size < strlen(sample.text) - 1; size++)
        assert_false(run_text_parse(sample.text, size, &run, NULL));
}

static void test_bad_runs_are_refused_with_the_reason(void **state)
{
    (void)state;
    assert_refused("", "not a derby run");
    assert_refused("thorp derby 3\ndate 2027-01-02\n", "newer thorp");
    assert_refused("thorp derby 1\r\ndate 2027-02-30\r\n", "line 2 has '2027-02-30'");
    assert_refused("thorp derby 1 date 2027-01-02 mode hard", "'normal' or 'easy'");
    assert_refused(HEADING "fish 2\nend", "number of the next fish");
    assert_refused(HEADING "fish 1 t9 t9\nend", "later than");
    assert_refused(HEADING "fish 1 h9-8\nend", "line 4 has 'h9-8'");
    assert_refused(HEADING "fish 1 t5400\nend", "within the time");
    assert_refused(HEADING "fish 1 t99999999999999999999\nend", "an input such as");
    assert_refused(HEADING "fish 1 fish 2 fish 3 fish 4 fish 5 fish 6 end", "in place of 'end'");
    assert_refused(HEADING "fish 1 t3\n", "cut short");
    assert_refused(HEADING "fish 1 t3 # the end of it\nscore 0 so far\nfish 2", "cut short");
    assert_refused(HEADING "end\n" HEADING "end\n", "more than one run");
}

static void test_a_fish_given_up_scores_nothing(void **state)
{
    (void)state;
    const struct derby_run run = parse(HEADING "fish 1 t2 x30\nend");
    const struct derby_score score = derby_score(&run);
    assert_int_equal(score.fish_count, 1);
    assert_int_equal(score.fights[0].result, FIGHT_CUT);
    assert_int_equal(score.points, 0);
    char *text = run_text_format(&run);
    assert_string_equal(text, HEADING "fish 1 t2 x30\nscore 0\nend\n");
    free(text);
}

static void test_more_points_rank_first_and_then_less_time(void **state)
{
    (void)state;
    const struct derby_score slow = {.points = 500, .steps = 900};
    assert_true(derby_compare(&slow, &(struct derby_score){.points = 499, .steps = 1}) < 0);
    assert_true(derby_compare(&slow, &(struct derby_score){.points = 500, .steps = 899}) > 0);
}

static void test_dates(void **state)
{
    (void)state;
    static const char *const same[] = {"2027-01-02", " 2027/1/2 ", "20270102", "2027.01.02"};
    static const char *const bad[] = {"",           "02/01/2027",  "2027-02-29",
                                      "2100-02-29", "2027-13-01",  "1969-12-31",
                                      "2027111",    "2027-01-021", "2027-01"};
    int32_t day = 0;
    for (int32_t i = 0; i < COUNT_OF(same); i++) {
        assert_true(date_parse(same[i], &day, NULL));
        assert_int_equal(day, SAMPLE_DAY);
    }
    for (int32_t i = 0; i < COUNT_OF(bad); i++)
        assert_false(date_parse(bad[i], &day, NULL));
    assert_string_equal(date_format(11016).text, "2000-02-29");
    assert_string_equal(date_format(2932896).text, "9999-12-31");
    for (int32_t expected = 0; expected < 60000; expected++) {
        assert_true(date_parse(date_format(expected).text, &day, NULL));
        assert_int_equal(day, expected);
    }
}

static void test_a_streak_counts_dates_in_a_row_up_to_a_run(void **state)
{
    (void)state;
    static const int32_t days[] = {9, 4, 7, 8, 8, 5, 12};
    assert_int_equal(derby_streak(days, COUNT_OF(days), 10), 4);
    assert_int_equal(derby_streak(days, COUNT_OF(days), 8), 2);
    assert_int_equal(derby_streak(days, COUNT_OF(days), 12), 1);
    assert_int_equal(derby_streak(NULL, 0, 12), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_fingerprints_of_each_version),
        cmocka_unit_test(test_a_kept_run_of_format_1_still_verifies),
        cmocka_unit_test(test_random_runs_replay_from_their_text),
        cmocka_unit_test(test_a_run_survives_mail_and_windows_and_a_forged_score),
        cmocka_unit_test(test_a_run_survives_rewrapping_and_a_chat_message),
        cmocka_unit_test(test_a_run_cut_short_anywhere_is_refused),
        cmocka_unit_test(test_bad_runs_are_refused_with_the_reason),
        cmocka_unit_test(test_a_fish_given_up_scores_nothing),
        cmocka_unit_test(test_more_points_rank_first_and_then_less_time),
        cmocka_unit_test(test_dates),
        cmocka_unit_test(test_a_streak_counts_dates_in_a_row_up_to_a_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
