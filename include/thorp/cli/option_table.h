/* The one list of options. It feeds the parser, the config file, --help,
 * the completions and the manual's test. */
#pragma once

#include "thorp/cli/options.h"

#include <assert.h>

enum option_id {
    OPTION_WORLD,
    OPTION_NEW,
    OPTION_YES,
    OPTION_SEED,
    OPTION_MAP,
    OPTION_LAND,
    OPTION_CLIMATE,
    OPTION_EXPORT,
    OPTION_SKIP,
    OPTION_AT,
    OPTION_DO,
    OPTION_VERIFY,
    OPTION_REPLAY,
    OPTION_DUMP,
    OPTION_JSON,
    OPTION_FORMAT,
    OPTION_ABOUT,
    OPTION_SINCE,
    OPTION_NEWS,
    OPTION_FRAMES,
    OPTION_EVERY,
    OPTION_SIZE,
    OPTION_SCREENSAVER,
    OPTION_DURATION,
    OPTION_CENTER,
    OPTION_ZOOM,
    OPTION_THEME,
    OPTION_COLOR,
    OPTION_ASCII,
    OPTION_TRANSPARENT,
    OPTION_LIGHT,
    OPTION_CALM,
    OPTION_SOUND,
    OPTION_READER,
    OPTION_DAILY,
    OPTION_EASY,
    OPTION_BELL,
    OPTION_HOST,
    OPTION_OPEN,
    OPTION_CONFIG,
    OPTION_NO_CONFIG,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT,
};

#define OPTION_BIT(id) (UINT64_C(1) << (id))
static_assert(OPTION_COUNT <= 64, "a set of options has a bit for each");

/* Any of these asks for a dump, though --verify may have --json and --format for itself. */
#define DUMP_DETAILS                                                                               \
    (OPTION_BIT(OPTION_DUMP) | OPTION_BIT(OPTION_FRAMES) | OPTION_BIT(OPTION_EVERY) |              \
     OPTION_BIT(OPTION_SIZE) | OPTION_BIT(OPTION_ABOUT) | OPTION_BIT(OPTION_SINCE))
#define ANY_DUMP (DUMP_DETAILS | OPTION_BIT(OPTION_JSON) | OPTION_BIT(OPTION_FORMAT))

/* What a shell offers for a value, besides the option's words. */
enum offer { OFFER_WORDS, OFFER_WORLDS, OFFER_FILES };

struct option_rule {
    const char *heading; /* of the group in --help that starts here, or NULL */
    const char *name;
    const char *british_name; /* also accepted */
    const char *value;        /* what stands for its value, "TIME", or NULL if it takes none */
    const char *summary;
    /* Its words by index, then NULL. They are the only values allowed if it has `choose`, and
     * otherwise suggestions. */
    const char *(*word)(int32_t index);
    void (*choose)(struct options *options, int32_t index);
    bool (*read)(struct options *options, const char *text, struct error *error);
    size_t flag;       /* the offset in struct options of a bool that it sets, or 0 */
    uint64_t excludes; /* the options that make no sense with it */
    enum offer offer;
    char letter;
    bool value_is_optional;
    bool is_basic;   /* a newcomer needs it, so --help lists it */
    bool is_setting; /* the config file may hold it; if it takes no value, it has a --no- form */
};

extern const struct option_rule option_rules[OPTION_COUNT];

static inline bool option_can_be_unset(const struct option_rule *rule)
{
    return rule->is_setting && !rule->value;
}

/* NULL if no option has that long name. */
const struct option_rule *option_named(const char *name);

/* The rule has a flag. */
static inline bool *option_flag(const struct option_rule *rule, struct options *options)
{
    return (bool *)((char *)options + rule->flag);
}

/* `text` is NULL for an option without a value. The error does not name the option. */
bool option_apply(const struct option_rule *rule, const char *text, struct options *options,
                  struct error *error);

struct word_list {
    char text[320];
};

/* The option's words, with `separator` between them. */
struct word_list option_words(const struct option_rule *rule, const char *separator);

void help_print(FILE *out);
