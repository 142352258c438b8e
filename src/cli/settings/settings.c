/* inih is given one line at a time, since of a whole file it reports only the first wrong line, and
 * would join an indented one to the line before. */
#include "thorp/cli/settings.h"

#include "options/nearest.h"
#include "text_file.h"

#include "thorp/base/text.h"
#include "thorp/cli/option_table.h"

#include <errno.h>
#include <ini.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LONGEST_LINE = INI_MAX_LINE - 3 };

struct short_text {
    char text[INI_MAX_LINE];
};

struct reading {
    struct options *options;
    struct world_path path;
    struct error problem; /* with the present line; empty if there is none */
};

/* Those with an even index mean yes. */
static const char *answer_word(int32_t index)
{
    static const char *const words[] = {"yes", "no", "true", "false", "on", "off", "1", "0"};
    return index < COUNT_OF(words) ? words[index] : NULL;
}

/* A keyword as it is compared, with no full stop after it. */
static struct short_text keyword_of(const char *typed)
{
    struct short_text word;
    text_fold(typed, word.text, sizeof word.text);
    const size_t length = strlen(word.text);
    if (length > 1 && word.text[length - 1] == '.')
        word.text[length - 1] = '\0';
    return word;
}

static int32_t index_among(const char *typed, const char *(*word)(int32_t index))
{
    const struct short_text keyword = keyword_of(typed);
    for (int32_t i = 0; word(i); i++) {
        if (strcmp(keyword.text, word(i)) == 0)
            return i;
    }
    return -1;
}

/* `text` is a theme's name, or a path that is relative to the folder of `beside`. */
static bool load_theme(struct options *options, const char *text, const char *beside,
                       struct error *error)
{
    const struct option_rule *rule = &option_rules[OPTION_THEME];
    const int32_t index = index_among(text, rule->word);
    if (index >= 0) {
        options->theme = themes[index];
        options->is_themed = index > 0;
        return true;
    }
    const struct world_path typed = folder_expand_home(text);
    const char *slash = strrchr(beside, '/');
    const int folder_length = slash && typed.text[0] != '/' ? (int)(slash + 1 - beside) : 0;
    struct world_path path;
    snprintf(path.text, sizeof path.text, "%.*s%s", folder_length, beside, typed.text);
    if (!strpbrk(text, "/.") && access(path.text, F_OK) != 0)
        return nearest_refuse(text, rule, error);
    options->is_themed = theme_file_read(path.text, &options->theme, error);
    return options->is_themed;
}

static bool set_switch(const struct option_rule *rule, const char *value, bool negated,
                       struct options *options, struct error *error)
{
    const int32_t answer = index_among(value, answer_word);
    const char *nearest = nearest_word(value, answer_word);
    if (answer < 0 && nearest)
        return error_set(error, "'%.40s' is unknown; did you mean %s?", value, nearest);
    if (answer < 0)
        return error_set(error, "'%.40s' is unknown; write yes or no", value);
    *option_flag(rule, options) = (answer % 2 == 0) != negated;
    return true;
}

static bool set_value(const struct option_rule *rule, const char *value, const char *path,
                      struct options *options, struct error *error)
{
    if (rule == &option_rules[OPTION_THEME])
        return load_theme(options, value, path, error);
    if (rule != &option_rules[OPTION_WORLD])
        return option_apply(rule, keyword_of(value).text, options, error);
    /* It only takes the place of home, so --seed alone still makes a throwaway world. */
    if (!folder_check_name(value, error))
        return false;
    snprintf(options->home.text, sizeof options->home.text, "%s", value);
    return true;
}

static const char *setting_name(int32_t index)
{
    for (int32_t id = 0; id < OPTION_COUNT; id++) {
        if (option_rules[id].is_setting && index-- == 0)
            return option_rules[id].name;
    }
    return NULL;
}

static bool refuse_name(const char *name, const struct option_rule *rule, struct error *error)
{
    const char *nearest = nearest_word(name, setting_name);
    if (rule)
        return error_set(error, "'%s' is not a preference; give --%s on the command line",
                         rule->name, rule->name);
    if (nearest)
        return error_set(error, "unknown setting '%.40s'; did you mean %s?", name, nearest);
    return error_set(error, "unknown setting '%.40s'; choose from %s", name,
                     option_words(&(struct option_rule){.word = setting_name}, ", ").text);
}

/* Without its quotes, or else without a comment. */
static char *bare_value(char *value)
{
    value = text_file_trim(value);
    char *end = *value == '"' || *value == '\'' ? strchr(value + 1, *value) : NULL;
    if (end) {
        *end = '\0';
        return value + 1;
    }
    for (end = strchr(value, '#'); end && end > value && !strchr(TEXT_BLANKS, end[-1]);)
        end = strchr(end + 1, '#');
    if (end)
        *end = '\0';
    return text_file_trim(value);
}

static bool set(struct reading *reading, const char *name, const char *value, struct error *error)
{
    name += strspn(name, "-");
    const bool negated = text_starts_with_keyword(name, "no-");
    const struct option_rule *rule = option_named(negated ? name + strlen("no-") : name);
    if (!rule || !rule->is_setting)
        return refuse_name(name, rule, error);
    if (negated && rule->value)
        return refuse_name(name, NULL, error);
    if (!*value)
        return error_set(error, "%s has no value; give one, or delete the line", name);
    /* What the command line overrides is still checked. */
    struct options overridden = {0};
    const bool is_given = reading->options->given & OPTION_BIT(rule - option_rules);
    struct options *options = is_given ? &overridden : reading->options;
    struct error why;
    const bool is_set = rule->value ? set_value(rule, value, reading->path.text, options, &why)
                                    : set_switch(rule, value, negated, options, &why);
    return is_set || error_set(error, "%s: %s", name, why.text);
}

static int take_pair(void *context, const char *section, const char *name, const char *value)
{
    (void)section;
    struct reading *reading = context;
    struct short_text copy;
    snprintf(copy.text, sizeof copy.text, "%s", value ? value : "");
    set(reading, keyword_of(name).text, bare_value(copy.text), &reading->problem);
    return true;
}

/* A line with no '=' is read as on a command line: "calm", or "--light clock". */
static void take_words(struct reading *reading, char *line)
{
    line = bare_value(line);
    char *value = line + strcspn(line, TEXT_BLANKS);
    if (*value)
        *value++ = '\0';
    const struct option_rule *rule = option_named(keyword_of(line + strspn(line, "-")).text);
    take_pair(reading, "", line, *value || (rule && rule->value) ? value : "yes");
}

static void take_line(struct reading *reading, char *line)
{
    if (strchr(INI_START_COMMENT_PREFIXES, *line))
        return;
    if (strlen(line) > LONGEST_LINE)
        error_write(&reading->problem, "it is too long; the most is %d bytes", LONGEST_LINE);
    else if (strcspn(line, "#") < strcspn(line, "=:") || ini_parse_string(line, take_pair, reading))
        take_words(reading, line);
}

static bool find_config(const struct options *options, struct world_path *path)
{
    const char *folder = getenv("XDG_CONFIG_HOME");
    const char *home = getenv("HOME");
    if (options->config)
        *path = folder_expand_home(options->config);
    else if (folder && folder[0] == '/')
        snprintf(path->text, sizeof path->text, "%s/thorp/config", folder);
    else if (home && home[0] == '/')
        snprintf(path->text, sizeof path->text, "%s/.config/thorp/config", home);
    else
        return false;
    return true;
}

static bool read_config(struct options *options, void (*warn)(const char *line),
                        struct error *error)
{
    struct reading reading = {.options = options};
    if (options->no_config || !find_config(options, &reading.path))
        return true;
    struct text_file file;
    const bool opened = text_file_open(&file, reading.path.text, error);
    if (!opened && !options->config && errno != ENOENT && errno != ENOTDIR)
        warn(error->text);
    for (char *line; opened && (line = text_file_next_line(&file));) {
        take_line(&reading, line);
        if (!*reading.problem.text)
            continue;
        error_write(error, "%s, line %d: %s", reading.path.text, file.line_number,
                    reading.problem.text);
        warn(error->text);
        *reading.problem.text = '\0';
    }
    text_file_close(&file);
    return opened || !options->config;
}

static bool read_theme(struct options *options, struct error *error)
{
    return !options->theme_name || load_theme(options, options->theme_name, "", error) ||
           error_set(error, "--theme: %s", error->text);
}

bool settings_read(struct options *options, void (*warn)(const char *line), struct error *error)
{
    const bool is_read = read_config(options, warn, error) && read_theme(options, error);
    if (!is_read && options->screensaver)
        warn(error->text);
    return is_read || options->screensaver;
}
