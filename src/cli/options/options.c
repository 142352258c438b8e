#include "thorp/cli/option_table.h"

#include "values.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_LONG_CODE = 256 }; /* getopt_long gives this plus an option's id for its long name */

#define DUMP_OPTIONS                                                                               \
    (OPTION_BIT(OPTION_DUMP) | OPTION_BIT(OPTION_JSON) | OPTION_BIT(OPTION_FRAMES) |               \
     OPTION_BIT(OPTION_EVERY) | OPTION_BIT(OPTION_SIZE) | OPTION_BIT(OPTION_ABOUT) |               \
     OPTION_BIT(OPTION_SINCE))

/* The table in the form that getopt_long takes. */
struct getopt_tables {
    char letters[2 * OPTION_COUNT + 3];
    struct option names[2 * OPTION_COUNT + 1];
};

static void fill_getopt_tables(struct getopt_tables *tables)
{
    *tables = (struct getopt_tables){.letters = "+:"};
    char *letter = tables->letters + strlen(tables->letters);
    struct option *name = tables->names;
    for (int id = 0; id < OPTION_COUNT; id++) {
        const struct option_rule *rule = &option_rules[id];
        const int if_valued = rule->value_is_optional ? optional_argument : required_argument;
        const int argument = rule->value ? if_valued : no_argument;
        *name++ = (struct option){rule->name, argument, NULL, FIRST_LONG_CODE + id};
        if (rule->british_name)
            *name++ = (struct option){rule->british_name, argument, NULL, FIRST_LONG_CODE + id};
        if (rule->letter)
            *letter++ = rule->letter;
        if (rule->letter && rule->value)
            *letter++ = ':';
    }
}

/* NULL if the code is no option's. */
static const struct option_rule *rule_for(int code)
{
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (code == FIRST_LONG_CODE + id || (code && code == option_rules[id].letter))
            return &option_rules[id];
    }
    return NULL;
}

static const char *option_name(int32_t index)
{
    return index < OPTION_COUNT ? option_rules[index].name : NULL;
}

static bool refuse_missing_value(const struct option_rule *rule, struct error *error)
{
    if (rule->choose)
        return error_set(error, "--%s needs a value; choose from %s", rule->name,
                         option_words(rule, ", ").text);
    return error_set(error, "--%s needs a value: --%s %s", rule->name, rule->name, rule->value);
}

/* Explains why getopt_long returned `code`, which is ':' or '?'. */
static bool refuse_option(int code, const char *typed, struct error *error)
{
    const struct option_rule *rule = rule_for(optopt);
    if (!rule)
        return error_set(error, "unknown option '%.40s'; choose from --%s", typed,
                         option_words(&(struct option_rule){.word = option_name}, ", --").text);
    if (code == '?')
        return error_set(error, "--%s takes no value; leave out the '='", rule->name);
    return refuse_missing_value(rule, error);
}

static bool refuse_bare_word(const char *typed, struct error *error)
{
    for (int32_t dump = 0; dump < DUMP_COUNT; dump++) {
        if (value_is(typed, dump_names[dump]))
            return error_set(error, "'%.40s' is not an option; try --dump=%s", typed,
                             dump_names[dump]);
    }
    return error_set(error,
                     "'%.40s' is not an option; name a world with --world, put a command in "
                     "quotes, or see --help",
                     typed);
}

static bool choose_word(const struct option_rule *rule, const char *text, struct options *options,
                        struct error *error)
{
    for (int32_t i = 0; rule->word(i); i++) {
        if (value_is(text, rule->word(i))) {
            rule->choose(options, i);
            return true;
        }
    }
    return error_set(error, "'%.40s' is unknown; choose from %s", text,
                     option_words(rule, ", ").text);
}

/* `text` is NULL for an option without a value. */
static bool apply(const struct option_rule *rule, const char *text, struct options *options,
                  struct error *error)
{
    if (rule->flag)
        *(bool *)((char *)options + rule->flag) = true;
    if (!text)
        return true;
    struct error why;
    const bool read =
        rule->choose ? choose_word(rule, text, options, &why) : rule->read(options, text, &why);
    return read || error_set(error, "--%s: %s", rule->name, why.text);
}

static bool check_exclusions(uint64_t given, struct error *error)
{
    for (int32_t id = 0; id < OPTION_COUNT; id++) {
        const uint64_t clashes = given & OPTION_BIT(id) ? given & option_rules[id].excludes : 0;
        if (clashes)
            return error_set(error, "--%s does not go with --%s; leave one of them out",
                             option_rules[id].name, option_rules[__builtin_ctzll(clashes)].name);
    }
    return true;
}

static bool check_combination(const struct options *options, struct error *error)
{
    if ((options->frames - 1) * options->every > SPAN_LONGEST)
        return error_set(error, "the frames span over 10 years; lower --frames or --every");
    const bool names_a_world = options->world || options->seeded || options->map_given ||
                               options->shape_given || options->climate_given;
    if (options->run_file && names_a_world)
        return error_set(error, "a derby run has its own lake; leave out --world, --seed, --map, "
                                "--land and --climate");
    if (options->verify && options_throwaway(options))
        return error_set(error, "a throwaway world has no history to verify; use --world NAME");
    if (options->replay && options_throwaway(options))
        return error_set(error, "a throwaway world has no history to replay; use --world NAME");
    if (options->since != TICK_NEVER && options->dump != DUMP_CHRONICLE)
        return error_set(error, "--since does not go with --dump=%s; try --dump=chronicle",
                         dump_names[options->dump]);
    if (options->about && options->dump != DUMP_CHRONICLE)
        return error_set(error, "--about does not go with --dump=%s; try --dump=chronicle",
                         dump_names[options->dump]);
    const bool worldless = options->dump == DUMP_ALMANAC || options->dump == DUMP_WORLDS;
    if (worldless && (options->afresh || options->command_count > 0))
        return error_set(error, "--dump=%s opens no world; use --new or --do without it",
                         dump_names[options->dump]);
    return true;
}

bool options_parse(int count, char *const *arguments, struct options *options, struct error *error)
{
    *options = (struct options){.map = MAP_VALLEY,
                                .at = TICK_NEVER,
                                .duration = TICK_NEVER,
                                .since = TICK_NEVER,
                                .frames = 1,
                                .every = 1};
    struct getopt_tables tables;
    fill_getopt_tables(&tables);
    uint64_t given = 0;
    optind = 0; /* starts getopt_long afresh */
    for (;;) {
        const char *typed = arguments[optind ? optind : 1];
        const int code = getopt_long(count, arguments, tables.letters, tables.names, NULL);
        if (code == -1)
            break;
        const struct option_rule *rule = rule_for(code);
        if (!rule)
            return refuse_option(code, typed, error);
        const char *text = rule->value ? optarg : NULL;
        if (text && strncmp(text, "--", 2) == 0) /* as in --world $UNSET --dump */
            return refuse_missing_value(rule, error);
        if (!text && rule->value && optind < count && arguments[optind][0] != '-')
            text = arguments[optind++];
        if (!apply(rule, text, options, error))
            return false;
        if (options->help || options->version)
            return true;
        given |= OPTION_BIT(rule - option_rules);
    }
    if (optind < count)
        return refuse_bare_word(arguments[optind], error);
    options->dumping = (given & DUMP_OPTIONS) && !options->verify;
    if (!(given & OPTION_BIT(OPTION_DUMP)) && (options->about || options->since != TICK_NEVER))
        options->dump = DUMP_CHRONICLE;
    return check_exclusions(given, error) && check_combination(options, error);
}

struct land_order options_land_order(const struct options *options, uint64_t seed)
{
    struct land_order order = land_order_for_seed(seed, options->map);
    if (options->shape_given)
        order.shape = options->shape;
    if (options->climate_given)
        order.climate = options->climate;
    return order;
}

void options_release(struct options *options)
{
    free(options->commands);
    options->commands = NULL;
}
