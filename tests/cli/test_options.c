#include "support/testing.h"

#include "thorp/base/text.h"
#include "thorp/cli/option_table.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_ARGUMENTS = 16 };

struct parsed {
    bool accepted;
    struct options options;
    struct error error;
    char text[256];
};

/* The arguments are separated by '|'. The result lasts until the next call. */
static const struct parsed *parse(const char *line)
{
    static struct parsed parsed;
    options_release(&parsed.options);
    snprintf(parsed.text, sizeof parsed.text, "thorp|%s", line);
    char *arguments[MOST_ARGUMENTS] = {NULL};
    int count = 0;
    for (char *word = strtok(parsed.text, "|"); word; word = strtok(NULL, "|"))
        arguments[count++] = word;
    parsed.accepted = options_parse(count, arguments, &parsed.options, &parsed.error);
    return &parsed;
}

static const struct options *accepted(const char *line)
{
    const struct parsed *parsed = parse(line);
    if (!parsed->accepted)
        fail_msg("%s was refused: %s", line, parsed->error.text);
    return &parsed->options;
}

static void test_no_options_play_the_home_valley(void **state)
{
    (void)state;
    const struct options *options = accepted("");
    assert_null(options->world);
    assert_false(options_throwaway(options) || options->dumping || options->screensaver);
    assert_int_equal(options->map, MAP_VALLEY);
    assert_int_equal(options->at, TICK_NEVER);
    assert_int_equal(options->duration, TICK_NEVER);
}

static void test_an_optional_value_may_follow_a_space(void **state)
{
    (void)state;
    assert_int_equal(accepted("--dump|status")->dump, DUMP_STATUS);
    assert_int_equal(accepted("--dump=status")->dump, DUMP_STATUS);
    assert_int_equal(accepted("--dump|--ascii")->dump, DUMP_SCENE);
    assert_true(accepted("--dump|--ascii")->look.ascii);
    assert_string_equal(accepted("--verify|my.run")->run_file, "my.run");
    assert_null(accepted("--verify|--json")->run_file);
    assert_int_equal(accepted("--daily|1970-02-01")->day, 31);
    assert_int_equal(accepted("--daily|Yesterday")->day, -1);
}

static void test_values_are_read_in_any_case_and_spacing(void **state)
{
    (void)state;
    assert_int_equal(accepted("--zoom|FAR")->look.zoom, ZOOM_FAR);
    assert_int_equal(accepted("--map| Realm\r")->map, MAP_REALM);
    assert_int_equal(accepted("--colour=24BIT")->colouring, COLOURING_24BIT);
    assert_int_equal(accepted("--light|Clock")->look.light, SHOW_CLOCK);
    assert_int_equal(accepted("--size|120 X 40")->rows, 40);
    assert_true(accepted("--size|FULL")->full_size);
    assert_int_equal(accepted("--skip|1H30M")->skip, 90 * TICKS_PER_MINUTE);
    assert_string_equal(accepted("-sw|pond")->world, "pond");
}

static void test_words_give_the_seeds_that_they_gave_in_release_1(void **state)
{
    (void)state;
    assert_int_equal(accepted("--seed|élan")->seed, UINT64_C(6908199237912104990));
    assert_int_equal(accepted("--seed|Old Nan")->seed, UINT64_C(15321560411402594578));
    assert_int_equal(accepted("--seed|ΣΟΦΌΣ")->seed, UINT64_C(13580306375872398616));
    assert_int_equal(accepted("--seed|İzmir")->seed, UINT64_C(4929135027048751567));
    assert_int_equal(accepted("--seed|村")->seed, UINT64_C(12088696001214570304));
}

static void test_seeds(void **state)
{
    (void)state;
    assert_int_equal(accepted("--seed|007")->seed, 7);
    assert_int_equal(accepted("--seed|18446744073709551615")->seed, UINT64_MAX);
    assert_true(accepted("--seed|Random")->seed_is_random);
    const uint64_t word = accepted("--seed|élan")->seed;
    assert_int_equal(accepted("--seed| ÉLAN ")->seed, word);
    assert_int_not_equal(accepted("--seed|elan")->seed, word);
    assert_true(options_throwaway(accepted("--seed|7")));
    assert_false(options_throwaway(accepted("--seed|7|--new")));
    assert_false(options_throwaway(accepted("--seed|7|-w|pond")));
}

static void test_commands_are_kept_in_order(void **state)
{
    (void)state;
    const struct options *options = accepted("--do|tree 1 2|--do=SKIP 1m");
    assert_int_equal(options->command_count, 2);
    assert_int_equal(options->commands[0].at.y, 2);
    assert_int_equal(options->commands[1].span, TICKS_PER_MINUTE);
    assert_false(options->dumping);
}

static void test_what_only_a_dump_has_implies_one(void **state)
{
    (void)state;
    assert_true(accepted("--json")->dumping);
    assert_true(accepted("--frames|2")->dumping);
    assert_true(accepted("--size|9x9")->dumping);
    assert_false(accepted("--verify|--json")->dumping);
}

static void test_limits_are_reachable(void **state)
{
    (void)state;
    assert_int_equal(accepted("--size|1x1")->columns, 1);
    assert_int_equal(accepted("--size|2000x1000")->columns, SIZE_MOST_COLUMNS);
    assert_int_equal(accepted("--frames|1000000000")->frames, FRAMES_MOST);
    assert_int_equal(accepted("--frames|11|--every|1y")->every, TICKS_PER_YEAR);
}

static void test_a_refusal_names_the_cause_and_the_fix(void **state)
{
    (void)state;
    static const struct {
        const char *line, *words;
    } refusals[] = {
        {"--sede|7", "unknown option '--sede'; did you mean --seed?"},
        {"--THEME=ink", "did you mean --theme?"},
        {"--no-clam", "did you mean --no-calm?"},
        {"--no-seed", "did you mean --seed?"},
        {"--xyzzy", "unknown option '--xyzzy'; see --help, or man thorp"},
        {"--json|--format|svg", "--json does not go with --format svg"},
        {"--dump=status|--format|html", "--format html is for pictures"},
        {"--format|svg|--frames|3001", "at most 3000 frames"},
        {"--config|a|--no-config", "--no-config does not go with --config"},
        {"--ascii|-x", "unknown option '-x'"},
        {"--s", "unknown option '--s'"},
        {"status", "try --dump=status"},
        {"--do|tree 1 2|3", "put a command in quotes"},
        {"--json=yes", "--json takes no value"},
        {"--skip", "--skip needs a value: --skip TIME"},
        {"-w", "--world needs a value"},
        {"--world|--dump", "--world needs a value"},
        {"-s|--at|1h", "--screensaver does not go with --at"},
        {"--map", "choose from glade, valley, realm"},
        {"--map|forest", "--map: 'forest' is unknown; choose from glade, valley, realm"},
        {"--land|desert", "choose from river, coast, lakes, highland, fjord, isles"},
        {"--climate", "choose from temperate, northern, southern"},
        {"--daily|--land|isles", "--daily does not go with --land"},
        {"--dump|stats", "did you mean status?"},
        {"--dump|everything", "choose from scene, map, status, "},
        {"--dump=legend", "add --about NAME"},
        {"--about| ", "the name is empty"},
        {"--about|Ada|--dump=map", "--about does not go with --dump=map"},
        {"--since|1d|--dump=legend|--about|Ada", "--since does not go with --dump=legend"},
        {"--dump=book|--json", "one HTML page; leave out --json"},
        {"--color|red", "auto, always, never, 8, 16, 256, 24bit"},
        {"--skip|soon", "--skip: 'soon' is not a time"},
        {"--at|-1h", "is not a time"},
        {"--duration|11y", "the most is 10 years"},
        {"--every|0", "the least is 1t"},
        {"--frames|0", "from 1 to 1000000000"},
        {"--frames|99999999999999999999", "from 1 to"},
        {"--frames|2.5", "from 1 to"},
        {"--frames|12|--every|1y", "over 10 years"},
        {"--size|80", "try 120x40 or full"},
        {"--size|80x24x2", "is not a size"},
        {"--size|0x24", "from 1x1 to 2000x1000"},
        {"--size|80x4294967320", "out of range"},
        {"--seed|18446744073709551616", "too large"},
        {"--seed| ", "empty"},
        {"--center| ", "empty"},
        {"--daily|someday", "--daily: "},
        {"--do|dance 1 2", "--do: "},
        {"--at|1h|--skip|1h", "--at does not go with --skip"},
        {"--do|tree 1 2|--at|1h", "--at does not go with --do"},
        {"-s|--dump", "--screensaver does not go with --dump"},
        {"--daily|--seed|7", "--daily does not go with --seed"},
        {"--verify|--replay", "does not go with"},
        {"--verify|--seed|7", "no history"},
        {"--replay=my.run|-w|pond", "its own lake"},
        {"--dump=worlds|--new", "opens no world"},
        {"--map|\033[2J", "'?[2J'"},
    };
    for (int32_t i = 0; i < COUNT_OF(refusals); i++) {
        const struct parsed *parsed = parse(refusals[i].line);
        if (parsed->accepted || !strstr(parsed->error.text, refusals[i].words))
            fail_msg("%s gave: %s", refusals[i].line,
                     parsed->accepted ? "no error" : parsed->error.text);
    }
}

static void test_the_help_has_the_basic_options_and_fits_two_screens(void **state)
{
    (void)state;
    char *help = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&help, &size);
    help_print(out);
    fclose(out);
    for (int32_t id = 0; id < OPTION_COUNT; id++) {
        assert_int_equal(strstr(help, option_rules[id].summary) != NULL, option_rules[id].is_basic);
        /* The completions put it in quotes and brackets. */
        assert_null(strpbrk(option_rules[id].summary, "'[]:"));
    }
    int32_t lines = 0;
    for (const char *line = help; *line; line += strcspn(line, "\n") + 1, lines++)
        assert_in_range(strcspn(line, "\n"), 0, 80);
    assert_in_range(lines, 1, 54);
    free(help);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_no_options_play_the_home_valley),
        cmocka_unit_test(test_an_optional_value_may_follow_a_space),
        cmocka_unit_test(test_values_are_read_in_any_case_and_spacing),
        cmocka_unit_test(test_seeds),
        cmocka_unit_test(test_words_give_the_seeds_that_they_gave_in_release_1),
        cmocka_unit_test(test_commands_are_kept_in_order),
        cmocka_unit_test(test_what_only_a_dump_has_implies_one),
        cmocka_unit_test(test_limits_are_reachable),
        cmocka_unit_test(test_a_refusal_names_the_cause_and_the_fix),
        cmocka_unit_test(test_the_help_has_the_basic_options_and_fits_two_screens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
