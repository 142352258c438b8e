/* ssh joins a command's words with spaces and drops their quotes, so a value here runs up to the
 * next option: --about Old Tom --json. */
#include "thorp/cli/visit_request.h"

#include "options/values.h"

#include "thorp/base/text.h"
#include "thorp/cli/option_table.h"
#include "thorp/wire/order.h"
#include "thorp/wire/place.h"

#include <string.h>

/* Any other option is refused, and so is each new one until it is listed. */
static const enum option_id options_of_visitors[] = {
    OPTION_DO,       OPTION_DUMP,        OPTION_JSON,  OPTION_FORMAT, OPTION_ABOUT,
    OPTION_SINCE,    OPTION_FRAMES,      OPTION_EVERY, OPTION_SIZE,   OPTION_SCREENSAVER,
    OPTION_DURATION, OPTION_CENTER,      OPTION_ZOOM,  OPTION_THEME,  OPTION_COLOR,
    OPTION_ASCII,    OPTION_TRANSPARENT, OPTION_LIGHT, OPTION_CALM,   OPTION_DAILY,
    OPTION_EASY,     OPTION_READER,      OPTION_BELL,  OPTION_NEWS,
};

/* These may also be typed without their dashes, as the first word. */
static const enum option_id leading_options[] = {OPTION_SCREENSAVER, OPTION_DAILY, OPTION_HELP,
                                                 OPTION_VERSION};

struct text_part {
    const char *start;
    size_t length;
};

static struct text_part part_of(const char *text)
{
    return (struct text_part){text, strlen(text)};
}

static struct text_part trimmed(const char *start, const char *end)
{
    while (start < end && strchr(TEXT_BLANKS, *start))
        start++;
    while (end > start && strchr(TEXT_BLANKS, end[-1]))
        end--;
    const bool is_quoted = end - start >= 2 && strchr("'\"", *start) && end[-1] == *start;
    return (struct text_part){start + is_quoted, (size_t)(end - start) - 2 * (size_t)is_quoted};
}

/* Adds --NAME=VALUE, or --NAME if the value is empty. */
static bool add(struct visit_request *request, struct text_part name, struct text_part value,
                struct error *error)
{
    char *argument = request->bytes + request->used;
    const size_t room = sizeof request->bytes - request->used;
    const int size = snprintf(argument, room, "--%.*s%s%.*s", (int)name.length, name.start,
                              value.length > 0 ? "=" : "", (int)value.length, value.start);
    if (request->count == VISIT_ARGUMENTS_MOST || (size_t)size >= room)
        return error_set(error, "that is too many options");
    request->arguments[request->count++] = argument;
    request->used += (size_t)size + 1;
    return true;
}

static const char *next_option(const char *text)
{
    const char *found = strstr(text, " --");
    return found ? found + 1 : text + strlen(text);
}

static bool is_command(struct text_part word)
{
    for (int32_t kind = 0; kind < COMMAND_COUNT; kind++) {
        if (text_is_keyword(word.start, word.length, command_syntax((enum command_kind)kind).name))
            return true;
    }
    return false;
}

/* Adds what the first word stands for, with what follows it up to `end`. */
static bool add_first_word(struct visit_request *request, const char *typed, const char *end,
                           struct error *error)
{
    const struct text_part word = {typed, strcspn(typed, TEXT_BLANKS)};
    const struct text_part rest = trimmed(typed + word.length, end);
    for (int32_t i = 0; i < COUNT_OF(leading_options); i++) {
        const char *name = option_rules[leading_options[i]].name;
        if (text_is_keyword(word.start, word.length, name))
            return add(request, part_of(name), rest, error);
    }
    for (int32_t dump = 0; dump < DUMP_COUNT; dump++) {
        if (text_is_keyword(word.start, word.length, dump_names[dump]))
            return add(request, part_of("dump"), word, error) &&
                   (rest.length == 0 || add(request, part_of("about"), rest, error));
    }
    if (is_command(word))
        return add(request, part_of("do"), trimmed(typed, end), error);
    return (text_is_keyword(word.start, word.length, "play") && rest.length == 0) ||
           error_set(error, "this is a valley and has no '%.*s'; try status, or help",
                     (int)min64((int64_t)word.length, 40), word.start);
}

static bool split(struct visit_request *request, const char *typed, struct error *error)
{
    if (strlen(typed) > VISIT_REQUEST_LONGEST)
        return error_set(error, "that command is over %d bytes long", VISIT_REQUEST_LONGEST);
    typed = text_skip_blanks(typed);
    if (order_is_meant(typed))
        return add(request, part_of("do"), part_of(typed), error);
    if (*typed && strncmp(typed, "--", 2) != 0) {
        if (!add_first_word(request, typed, next_option(typed), error))
            return false;
        typed = next_option(typed);
    }
    for (; *typed; typed = next_option(typed)) {
        const struct text_part name = {typed + 2, strcspn(typed + 2, TEXT_BLANKS "=")};
        const char *value = name.start + name.length;
        if (!add(request, name, trimmed(value + (*value == '='), next_option(typed)), error))
            return false;
    }
    return true;
}

static bool is_own_theme(const char *name)
{
    for (int32_t i = 0; i < theme_count; i++) {
        if (value_is(name, themes[i].name))
            return true;
    }
    return false;
}

static bool check_choices(const struct options *options, struct error *error)
{
    uint64_t refused = options->given;
    for (int32_t i = 0; i < COUNT_OF(options_of_visitors); i++)
        refused &= ~OPTION_BIT(options_of_visitors[i]);
    if (refused)
        return error_set(error, "--%s is not for visitors; try help",
                         option_rules[set_first(refused)].name);
    if (options->dump == DUMP_WORLDS)
        return error_set(error, "a visitor sees only this world");
    if (options->theme_name && !is_own_theme(options->theme_name))
        return error_set(error, "a visitor's theme is one of %s",
                         option_words(&option_rules[OPTION_THEME], ", ").text);
    for (int32_t i = 0; i < options->command_count; i++) {
        if (options->commands[i].kind == COMMAND_CATCH)
            return error_set(error, "a visitor lands a fish only by fishing");
    }
    return true;
}

static bool check_work(const struct options *options, struct error *error)
{
    if (options->columns > VISIT_COLUMNS_MOST || options->rows > VISIT_ROWS_MOST)
        return error_set(error, "a visitor's --size is at most %dx%d", VISIT_COLUMNS_MOST,
                         VISIT_ROWS_MOST);
    if (options->frames > VISIT_FRAMES_MOST ||
        (options->frames - 1) * options->every > VISIT_SPAN_MOST)
        return error_set(error, "a visitor gets at most %d frames, within %s; lower --frames",
                         VISIT_FRAMES_MOST, span_describe(VISIT_SPAN_MOST).text);
    const int64_t cells = options->full_size ? VISIT_CELLS_MOST : options->columns * options->rows;
    return cells * options->frames <= VISIT_CELLS_MOST ||
           error_set(error, "that is too much to draw for a visitor; lower --frames or --size");
}

bool visit_request_parse(struct visit_request *request, const char *typed, const char *world_path,
                         struct options *options, struct error *error)
{
    *request = (struct visit_request){.count = 1, .arguments = {request->bytes}, .used = 1};
    *options = (struct options){0};
    if (!split(request, typed, error) ||
        !options_parse(request->count, request->arguments, options, error))
        return false;
    /* options_parse stops at these, with what came before them unchecked. */
    if (options->help || options->version)
        return true;
    options->no_config = true;
    snprintf(options->home.text, sizeof options->home.text, "%s", world_path);
    return check_choices(options, error) && check_work(options, error);
}

void visit_request_print_help(FILE *out)
{
    fputs("With nothing after the host's name, you walk into the valley. Or add one of these:\n\n"
          "  status, scene, chronicle, digest, visitors, board, ...\n"
          "                 print that and exit; add --json, or --size 120x40\n"
          "  say TEXT       say something to whoever is there\n"
          "  tree X Y, ...  give one command\n"
          "  daily          the daily derby; this needs ssh -t\n"
          "  screensaver    a roaming camera; so does this\n"
          "  play           with ssh -t, and --ascii, --calm, --reader, --theme NAME or --color "
          "24bit\n",
          out);
}
