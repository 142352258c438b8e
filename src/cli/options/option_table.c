#include "thorp/cli/option_table.h"

#include "values.h"

#include "thorp/wire/order.h"

#include <string.h>

#define FLAG(field)          offsetof(struct options, field)
#define WORD_AT(list, index) ((index) < COUNT_OF(list) ? (list)[index] : NULL)

#define ANY_CHANGE (OPTION_BIT(OPTION_NEW) | OPTION_BIT(OPTION_SKIP) | OPTION_BIT(OPTION_DO))
#define ANY_WORLD                                                                                  \
    (OPTION_BIT(OPTION_WORLD) | OPTION_BIT(OPTION_SEED) | OPTION_BIT(OPTION_MAP) |                 \
     OPTION_BIT(OPTION_LAND) | OPTION_BIT(OPTION_CLIMATE))
#define ANY_REVIEW (OPTION_BIT(OPTION_VERIFY) | OPTION_BIT(OPTION_REPLAY))

static const char *map_word(int32_t index)
{
    return index < MAP_COUNT ? map_rules[index].name : NULL;
}

static const char *shape_word(int32_t index)
{
    return WORD_AT(shape_names, index);
}

static const char *climate_word(int32_t index)
{
    return WORD_AT(climate_names, index);
}

static const char *dump_word(int32_t index)
{
    return WORD_AT(dump_names, index);
}

static const char *format_word(int32_t index)
{
    return WORD_AT(format_names, index);
}

static const char *theme_word(int32_t index)
{
    return index < theme_count ? themes[index].name : NULL;
}

static const char *colour_word(int32_t index)
{
    static const char *const words[COLOURING_COUNT] = {
        [COLOURING_AUTO] = "auto",   [COLOURING_ALWAYS] = "always", [COLOURING_NEVER] = "never",
        [COLOURING_8] = "8",         [COLOURING_16] = "16",         [COLOURING_256] = "256",
        [COLOURING_24BIT] = "24bit",
    };
    return WORD_AT(words, index);
}

static const char *light_word(int32_t index)
{
    static const char *const words[SHOW_COUNT] = {
        [SHOW_CYCLE] = "cycle",
        [SHOW_DAY] = "day",
        [SHOW_NIGHT] = "night",
        [SHOW_CLOCK] = "clock",
    };
    return WORD_AT(words, index);
}

static const char *zoom_word(int32_t index)
{
    static const char *const words[ZOOM_COUNT] = {[ZOOM_NEAR] = "near", [ZOOM_FAR] = "far"};
    return WORD_AT(words, index);
}

static const char *command_word(int32_t index)
{
    if (index < COMMAND_COUNT)
        return command_syntax((enum command_kind)index).name;
    return index - COMMAND_COUNT < ORDER_COUNT ? order_rules[index - COMMAND_COUNT].word : NULL;
}

static const char *time_word(int32_t index)
{
    static const char *const words[] = {"90s", "15m", "8h", "3d", "2w", "1y"};
    return WORD_AT(words, index);
}

static const char *size_word(int32_t index)
{
    static const char *const words[] = {"80x24", "120x40", "full"};
    return WORD_AT(words, index);
}

static const char *seed_word(int32_t index)
{
    return index == 0 ? "random" : NULL;
}

static void choose_map(struct options *options, int32_t index)
{
    options->map = (enum map_kind)index;
}

static void choose_shape(struct options *options, int32_t index)
{
    options->shape = (enum land_shape)index;
}

static void choose_climate(struct options *options, int32_t index)
{
    options->climate = (enum climate)index;
}

static void choose_dump(struct options *options, int32_t index)
{
    options->dump = (enum dump)index;
}

static void choose_format(struct options *options, int32_t index)
{
    options->format = (enum dump_format)index;
}

static void choose_colouring(struct options *options, int32_t index)
{
    options->colouring = (enum colouring)index;
}

static void choose_zoom(struct options *options, int32_t index)
{
    options->look.zoom = (enum zoom)index;
}

static void choose_light(struct options *options, int32_t index)
{
    options->look.light = (enum light_choice)index;
}

/* clang-format off */
const struct option_rule option_rules[OPTION_COUNT] = {
    [OPTION_WORLD] = {
        .heading = "Which world",
        .name = "world", .letter = 'w', .value = "NAME", .is_basic = true, .is_setting = true,
        .summary = "that world instead of home; with a /, a path",
        .read = value_read_world, .offer = OFFER_WORLDS},
    [OPTION_NEW] = {
        .name = "new", .is_basic = true,
        .summary = "start it afresh, after asking; the old one is kept",
        .flag = FLAG(afresh)},
    [OPTION_YES] = {
        .name = "yes", .letter = 'y',
        .summary = "with --new, do not ask",
        .flag = FLAG(yes)},
    [OPTION_SEED] = {
        .name = "seed", .value = "SEED", .is_basic = true,
        .summary = "a number, a word or random; alone, a throwaway world",
        .read = value_read_seed, .word = seed_word, .flag = FLAG(seeded)},
    [OPTION_MAP] = {
        .name = "map", .value = "MAP", .is_basic = true,
        .summary = "the size of a new world, by default valley",
        .choose = choose_map, .word = map_word, .flag = FLAG(map_given)},
    [OPTION_LAND] = {
        .name = "land", .value = "SHAPE",
        .summary = "the shape of a new world; by default the seed chooses",
        .choose = choose_shape, .word = shape_word, .flag = FLAG(shape_given)},
    [OPTION_CLIMATE] = {
        .name = "climate", .value = "CLIMATE",
        .summary = "its climate; by default the seed chooses",
        .choose = choose_climate, .word = climate_word, .flag = FLAG(climate_given)},
    [OPTION_EXPORT] = {
        .name = "export", .value = "FILE",
        .summary = "copy the whole world to a new file, to share or to keep",
        .read = value_read_export, .offer = OFFER_FILES,
        .excludes = ANY_DUMP | ANY_REVIEW | OPTION_BIT(OPTION_AT) | OPTION_BIT(OPTION_DAILY) |
                    OPTION_BIT(OPTION_SCREENSAVER)},

    [OPTION_SKIP] = {
        .heading = "Time and history",
        .name = "skip", .value = "TIME", .is_basic = true,
        .summary = "fast-forward first; with --dump, only a forecast",
        .read = value_read_skip, .word = time_word},
    [OPTION_AT] = {
        .name = "at", .value = "TIME",
        .summary = "look at the world at that age, past or future",
        .read = value_read_at, .word = time_word, .excludes = ANY_CHANGE},
    [OPTION_DO] = {
        .name = "do", .value = "COMMAND",
        .summary = "apply a command, then exit or dump; repeatable",
        .read = value_read_command, .word = command_word},
    [OPTION_VERIFY] = {
        .name = "verify", .value = "FILE", .value_is_optional = true,
        .summary = "recompute the history of the world, or a derby run",
        .read = value_read_run_file, .offer = OFFER_FILES, .flag = FLAG(verify),
        .excludes = ANY_CHANGE | DUMP_DETAILS | OPTION_BIT(OPTION_AT)},
    [OPTION_REPLAY] = {
        .name = "replay", .value = "FILE", .value_is_optional = true, .is_basic = true,
        .summary = "watch the history of the world, or a derby run",
        .read = value_read_run_file, .offer = OFFER_FILES, .flag = FLAG(replay),
        .excludes = ANY_CHANGE | ANY_DUMP | OPTION_BIT(OPTION_VERIFY)},

    [OPTION_DUMP] = {
        .heading = "Printing",
        .name = "dump", .value = "WHAT", .value_is_optional = true, .is_basic = true,
        .summary = "print the scene, or something else, and exit",
        .choose = choose_dump, .word = dump_word},
    [OPTION_JSON] = {
        .name = "json", .is_basic = true,
        .summary = "print JSON, one object a line",
        .flag = FLAG(json)},
    [OPTION_FORMAT] = {
        .name = "format", .value = "FORMAT", .is_basic = true,
        .summary = "svg and html make a picture into a file for a browser",
        .choose = choose_format, .word = format_word},
    [OPTION_ABOUT] = {
        .name = "about", .value = "NAME|ID",
        .summary = "one person, town, work or craft, living or not",
        .read = value_read_about},
    [OPTION_SINCE] = {
        .name = "since", .value = "TIME",
        .summary = "only the last so much of the story",
        .read = value_read_since, .word = time_word},
    [OPTION_NEWS] = {
        .name = "news", .is_setting = true,
        .summary = "end the status line with the latest headline",
        .flag = FLAG(news)},
    [OPTION_FRAMES] = {
        .name = "frames", .value = "N",
        .summary = "print N dumps, without waiting",
        .read = value_read_frames},
    [OPTION_EVERY] = {
        .name = "every", .value = "TIME",
        .summary = "the world time between them, by default 1t",
        .read = value_read_every, .word = time_word},
    [OPTION_SIZE] = {
        .name = "size", .value = "COLSxROWS",
        .summary = "the size of the dump, or full for the whole map",
        .read = value_read_size, .word = size_word},

    [OPTION_SCREENSAVER] = {
        .heading = "Watching",
        .name = "screensaver", .letter = 's', .is_basic = true,
        .summary = "no bars, a roaming camera, and any key exits",
        .flag = FLAG(screensaver),
        .excludes = ANY_DUMP | ANY_REVIEW | OPTION_BIT(OPTION_DO) | OPTION_BIT(OPTION_NEW) |
                    OPTION_BIT(OPTION_AT)},
    [OPTION_DURATION] = {
        .name = "duration", .value = "TIME",
        .summary = "exit after that long",
        .read = value_read_duration, .word = time_word},
    [OPTION_CENTER] = {
        .name = "center", .british_name = "centre", .value = "X,Y|NAME",
        .summary = "where the view starts",
        .read = value_read_centre},
    [OPTION_ZOOM] = {
        .name = "zoom", .value = "ZOOM", .is_setting = true,
        .summary = "far shows the whole world, in play or in a dump",
        .choose = choose_zoom, .word = zoom_word},
    [OPTION_THEME] = {
        .name = "theme", .value = "THEME", .is_basic = true, .is_setting = true,
        .summary = "other colours, by name or from a base16 or pywal file",
        .read = value_read_theme, .word = theme_word, .offer = OFFER_FILES},
    [OPTION_COLOR] = {
        .name = "color", .british_name = "colour", .value = "WHEN", .is_setting = true,
        .summary = "auto honours NO_COLOR and is plain in a pipe",
        .choose = choose_colouring, .word = colour_word},
    [OPTION_ASCII] = {
        .name = "ascii", .is_basic = true, .is_setting = true,
        .summary = "7-bit output",
        .flag = FLAG(look.ascii)},
    [OPTION_TRANSPARENT] = {
        .name = "transparent", .is_setting = true,
        .summary = "keep the background of the terminal",
        .flag = FLAG(look.transparent)},
    [OPTION_LIGHT] = {
        .name = "light", .value = "LIGHT", .is_setting = true,
        .summary = "the light that you see; clock follows local time",
        .choose = choose_light, .word = light_word, .flag = FLAG(light_given)},
    [OPTION_CALM] = {
        .name = "calm", .is_basic = true, .is_setting = true,
        .summary = "no ripples, rain, particles or flashes",
        .flag = FLAG(look.calm)},
    [OPTION_SOUND] = {
        .name = "sound", .is_basic = true, .is_setting = true,
        .summary = "wind, water, birds and a quiet tune",
        .flag = FLAG(sound)},
    [OPTION_READER] = {
        .name = "reader", .is_basic = true, .is_setting = true,
        .summary = "play as lines of text, for a screen reader",
        .flag = FLAG(reader)},

    [OPTION_DAILY] = {
        .heading = "Fishing",
        .name = "daily", .value = "DATE", .value_is_optional = true, .is_basic = true,
        .summary = "the daily derby, with the same fish for everybody",
        .read = value_read_date, .flag = FLAG(daily),
        .excludes = ANY_WORLD | ANY_CHANGE | ANY_DUMP | ANY_REVIEW | OPTION_BIT(OPTION_AT) |
                    OPTION_BIT(OPTION_SCREENSAVER)},
    [OPTION_EASY] = {
        .name = "easy", .is_setting = true,
        .summary = "forgiving fishing",
        .flag = FLAG(easy)},
    [OPTION_BELL] = {
        .name = "bell", .is_setting = true,
        .summary = "ring on a chop and a catch",
        .flag = FLAG(bell)},

    [OPTION_HOST] = {
        .heading = "Friends",
        .name = "host", .value = "[ADDRESS:]PORT", .value_is_optional = true,
        .summary = "let friends in over SSH; see man thorp-host",
        .read = value_read_host, .flag = FLAG(hosting), .is_basic = true,
        .excludes = ANY_DUMP | ANY_REVIEW | OPTION_BIT(OPTION_DO) | OPTION_BIT(OPTION_SKIP) |
                    OPTION_BIT(OPTION_AT) | OPTION_BIT(OPTION_SCREENSAVER) |
                    OPTION_BIT(OPTION_DURATION) | OPTION_BIT(OPTION_DAILY) |
                    OPTION_BIT(OPTION_EXPORT)},
    [OPTION_OPEN] = {
        .name = "open",
        .summary = "with --host, ask for no invitation",
        .flag = FLAG(is_open)},

    [OPTION_CONFIG] = {
        .heading = "About",
        .name = "config", .value = "FILE",
        .summary = "read the settings from that file",
        .read = value_read_config, .offer = OFFER_FILES},
    [OPTION_NO_CONFIG] = {
        .name = "no-config",
        .summary = "read no settings",
        .flag = FLAG(no_config), .excludes = OPTION_BIT(OPTION_CONFIG)},
    [OPTION_HELP] = {
        .name = "help", .letter = 'h', .is_basic = true,
        .summary = "print this help",
        .flag = FLAG(help)},
    [OPTION_VERSION] = {
        .name = "version", .letter = 'V', .is_basic = true,
        .summary = "print the version",
        .flag = FLAG(version)},
};
/* clang-format on */

const struct option_rule *option_named(const char *name)
{
    for (const struct option_rule *rule = option_rules; rule < option_rules + OPTION_COUNT;
         rule++) {
        if (value_is(name, rule->name) ||
            (rule->british_name && value_is(name, rule->british_name)))
            return rule;
    }
    return NULL;
}

struct word_list option_words(const struct option_rule *rule, const char *separator)
{
    struct word_list list = {""};
    for (int32_t i = 0; rule->word && rule->word(i); i++) {
        const size_t used = strlen(list.text);
        snprintf(list.text + used, sizeof list.text - used, "%s%s", i ? separator : "",
                 rule->word(i));
    }
    return list;
}
