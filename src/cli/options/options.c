#include "thorp/cli/option_table.h"

#include "nearest.h"
#include "values.h"

#include "thorp/base/text.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

/* getopt_long gives one of these plus an option's id, for its long name and for its --no- form. */
enum { FIRST_LONG_CODE = 256, FIRST_UNSET_CODE = FIRST_LONG_CODE + OPTION_COUNT };

enum { NAME_SIZE = 24, USUAL_HOST_PORT = 2222 };

/* The table in the form that getopt_long takes. */
struct getopt_tables {
    char letters[2 * OPTION_COUNT + 3];
    struct option names[3 * OPTION_COUNT + 1];
    char unset_names[OPTION_COUNT][NAME_SIZE];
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
        if (option_can_be_unset(rule)) {
            snprintf(tables->unset_names[id], NAME_SIZE, "no-%s", rule->name);
            *name++ =
                (struct option){tables->unset_names[id], argument, NULL, FIRST_UNSET_CODE + id};
        }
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
        if (code == FIRST_LONG_CODE + id || code == FIRST_UNSET_CODE + id ||
            (code && code == option_rules[id].letter))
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

static bool refuse_unknown(const char *typed, struct error *error)
{
    const char *start = typed + strspn(typed, "-");
    const bool unsets = text_starts_with_keyword(start, "no-");
    start += unsets ? strlen("no-") : 0;
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(start, "="), start);
    const char *nearest = nearest_word(name, option_name);
    const struct option_rule *rule = option_named(nearest ? nearest : name);
    if (!rule)
        return error_set(error, "unknown option '%.40s'; see --help, or man thorp", typed);
    const bool has_no_form = option_can_be_unset(rule) || rule == &option_rules[OPTION_CONFIG];
    return error_set(error, "unknown option '%.40s'; did you mean --%s%s?", typed,
                     unsets && has_no_form ? "no-" : "", rule->name);
}

/* Explains why getopt_long returned `code`, which is ':' or '?'. */
static bool refuse_option(int code, const char *typed, struct error *error)
{
    const struct option_rule *rule = rule_for(optopt);
    if (!rule)
        return refuse_unknown(typed, error);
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
    return nearest_refuse(text, rule, error);
}

bool option_apply(const struct option_rule *rule, const char *text, struct options *options,
                  struct error *error)
{
    if (rule->flag)
        *option_flag(rule, options) = true;
    if (!text)
        return true;
    return rule->choose ? choose_word(rule, text, options, error)
                        : rule->read(options, text, error);
}

static bool check_exclusions(uint64_t given, struct error *error)
{
    for (int32_t id = 0; id < OPTION_COUNT; id++) {
        const uint64_t clashes = given & OPTION_BIT(id) ? given & option_rules[id].excludes : 0;
        if (clashes)
            return error_set(error, "--%s does not go with --%s; leave one of them out",
                             option_rules[id].name, option_rules[set_first(clashes)].name);
    }
    return true;
}

static bool settle_format(struct options *options, struct error *error)
{
    const char *name = format_names[options->format];
    if (options->json && options->format != FORMAT_JSON &&
        options->given & OPTION_BIT(OPTION_FORMAT))
        return error_set(error, "--json does not go with --format %s; leave one of them out", name);
    options->json |= options->format == FORMAT_JSON;
    if (options->json)
        options->format = FORMAT_JSON;
    if (options->json && options->dump == DUMP_SOUND)
        return error_set(error, "--dump=sound writes WAV, not JSON; leave out the format");
    if (options->dump == DUMP_BOOK)
        return (!options->json && options->format != FORMAT_SVG && options->frames == 1) ||
               error_set(error, "--dump=book writes one HTML page; leave out --%s",
                         options->frames > 1                        ? "frames"
                         : options->given & OPTION_BIT(OPTION_JSON) ? "json"
                                                                    : "format");
    if (!format_is_picture(options->format))
        return true;
    if (options->verify || !dump_is_picture(options->dump))
        return error_set(error, "--format %s is for pictures; try --dump=scene, map or banner",
                         name);
    return options->frames <= FILM_FRAMES_MOST ||
           error_set(error, "an animation has at most %d frames; lower --frames", FILM_FRAMES_MOST);
}

static bool check_dump(const struct options *options, struct error *error)
{
    if ((options->frames - 1) * options->every > SPAN_LONGEST)
        return error_set(error, "the frames span over 10 years; lower --frames or --every");
    if (options->since != TICK_NEVER && options->dump != DUMP_CHRONICLE &&
        options->dump != DUMP_DIGEST)
        return error_set(error, "--since does not go with --dump=%s; try --dump=chronicle",
                         dump_names[options->dump]);
    if (options->about && options->dump != DUMP_CHRONICLE && options->dump != DUMP_LEGEND)
        return error_set(error, "--about does not go with --dump=%s; try --dump=legend",
                         dump_names[options->dump]);
    if (!options->about && options->dump == DUMP_LEGEND)
        return error_set(error, "--dump=legend needs somebody or something; add --about NAME");
    if (!dump_needs_world(options->dump) && (options->afresh || options->command_count > 0))
        return error_set(error, "--dump=%s opens no world; use --new or --do without it",
                         dump_names[options->dump]);
    return true;
}

static bool check_world(const struct options *options, struct error *error)
{
    const bool names_a_world = options->world || options->seeded || options->map_given ||
                               options->shape_given || options->climate_given;
    if (options->run_file && names_a_world)
        return error_set(error, "a derby run has its own lake; leave out --world, --seed, --map, "
                                "--land and --climate");
    if (options->verify && options_throwaway(options))
        return error_set(error, "a throwaway world has no history to verify; use --world NAME");
    if (options->replay && options_throwaway(options))
        return error_set(error, "a throwaway world has no history to replay; use --world NAME");
    if (options->is_open && !options->hosting)
        return error_set(error, "--open is for hosting; add --host");
    if (options->hosting && options_throwaway(options))
        return error_set(error, "a throwaway world cannot be hosted; add --world NAME");
    return true;
}

/* Works out what the options imply, and refuses those that do not go together. */
static bool settle(struct options *options, struct error *error)
{
    const uint64_t given = options->given;
    options->colouring_given = given & OPTION_BIT(OPTION_COLOR);
    options->dumping = (given & ANY_DUMP) && !options->verify;
    if (!(given & OPTION_BIT(OPTION_DUMP)) && (options->about || options->since != TICK_NEVER))
        options->dump = options->since == TICK_NEVER ? DUMP_LEGEND : DUMP_CHRONICLE;
    return check_exclusions(given, error) && settle_format(options, error) &&
           check_world(options, error) && check_dump(options, error);
}

bool options_parse(int count, char *const *arguments, struct options *options, struct error *error)
{
    *options = (struct options){.home = {WORLD_DEFAULT_NAME},
                                .map = MAP_VALLEY,
                                .host_address = "127.0.0.1",
                                .host_port = USUAL_HOST_PORT,
                                .at = TICK_NEVER,
                                .duration = TICK_NEVER,
                                .since = TICK_NEVER,
                                .frames = 1,
                                .every = 1};
    struct getopt_tables tables;
    fill_getopt_tables(&tables);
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
        if (code >= FIRST_UNSET_CODE)
            *option_flag(rule, options) = false;
        else if (!option_apply(rule, text, options, error))
            return error_set(error, "--%s: %s", rule->name, error->text);
        if (options->help || options->version)
            return true;
        options->given |= OPTION_BIT(rule - option_rules);
    }
    if (optind < count)
        return refuse_bare_word(arguments[optind], error);
    return settle(options, error);
}

void options_release(struct options *options)
{
    free(options->commands);
    free(options->orders);
    options->commands = NULL;
    options->orders = NULL;
}
