/* Commands as text. */
#include "commands/commands.h"

#include "thorp/base/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* Reads a whole number that ends at a blank, a comma or the end. One too large reads as `most`. */
static bool read_number(const char **text, int64_t most, int64_t *number)
{
    const bool negative = **text == '-';
    const char *digit = *text + negative;
    const size_t length = strspn(digit, "0123456789");
    int64_t value = 0;
    for (size_t i = 0; i < length; i++)
        value = min64(most, value * 10 + (digit[i] - '0'));
    *number = negative ? -value : value;
    *text = text_skip_blanks(digit + length);
    return length > 0 && (*text > digit + length || **text == ',' || **text == '\0');
}

static bool read_place(const char *text, struct point *at)
{
    enum { FARTHEST = 1000000 };
    int64_t x = 0;
    int64_t y = 0;
    if (!read_number(&text, FARTHEST, &x))
        return false;
    text = text_skip_blanks(text + (*text == ','));
    if (!read_number(&text, FARTHEST, &y) || *text)
        return false;
    *at = (struct point){(int32_t)x, (int32_t)y};
    return true;
}

static bool refuse_long_name(struct error *error)
{
    return error_set(error, "that name is too long; the most is %d columns", LABEL_COLUMNS);
}

/* All that a saved name must be. Widths differ between versions of Unicode, so none is checked. */
static bool rename_as_saved(thing_id id, const char *name, struct command *command,
                            struct error *error)
{
    *command = (struct command){.kind = COMMAND_RENAME, .id = id};
    if (strlen(name) >= LABEL_SIZE)
        return refuse_long_name(error);
    if (!text_is_printable(name))
        return error_set(error, "a name must be UTF-8 text with no control characters");
    memcpy(command->name, name, strlen(name) + 1);
    return true;
}

bool command_rename(thing_id id, const char *typed, struct command *command, struct error *error)
{
    char name[LABEL_SIZE] = "";
    size_t used = 0;
    for (bool gap = false; *typed;) {
        const uint32_t character = text_next(&typed);
        if (text_is_space(character)) {
            gap = used > 0;
            continue;
        }
        used += (size_t)snprintf(name + used, sizeof name - used, "%s%s", gap ? " " : "",
                                 text_encode(character).text);
        if (used >= sizeof name)
            return refuse_long_name(error);
        gap = false;
    }
    if (!rename_as_saved(id, name, command, error))
        return false;
    if (!text_shows_something(name))
        return error_set(error, "a name needs at least one letter that shows");
    return text_width(name) <= LABEL_COLUMNS || refuse_long_name(error);
}

static bool refuse_unknown(const char *word, size_t length, struct error *error)
{
    char names[320] = "";
    for (enum command_kind kind = 0; kind < COMMAND_COUNT; kind++) {
        const size_t used = strlen(names);
        snprintf(names + used, sizeof names - used, "%s%s", used ? ", " : "",
                 command_syntax(kind).name);
    }
    return error_set(error, "'%.*s' is not a command; try one of %s",
                     (int)min64((int64_t)length, 40), word, names);
}

static const char *era_word(enum era era)
{
    return era == ERA_COUNT ? "none" : era_names[era];
}

static bool read_era(const char *text, enum era *era, struct error *error)
{
    const size_t length = strcspn(text, TEXT_BLANKS);
    char words[80] = "";
    for (*era = 0; *era <= ERA_COUNT; ++*era) {
        if (text_is_keyword(text, length, era_word(*era)) && !*text_skip_blanks(text + length))
            return true;
        const size_t used = strlen(words);
        snprintf(words + used, sizeof words - used, "%s%s", used ? ", " : "", era_word(*era));
    }
    return error_set(error, "'%.40s' is not an era; try one of %s", text, words);
}

enum command_source { SOURCE_TYPED, SOURCE_SAVED };

/* Reads the command's name, and keeps its kind and id. */
static bool read_name(const char *text, enum command_source source, struct command *command,
                      struct error *error)
{
    const enum command_kind kind = command->kind;
    const bool is_read = source == SOURCE_TYPED
                             ? command_rename(command->id, text, command, error)
                             : rename_as_saved(command->id, text, command, error);
    command->kind = kind;
    return is_read;
}

static bool read_arguments(const char *text, enum command_source source, struct command *command,
                           struct error *error)
{
    const enum argument_form form = command_form(command->kind);
    const char *rest = text;
    if (form == FORM_NOTHING && !*text)
        return true;
    if (form == FORM_TIME && *text)
        return span_parse(text, &command->span, error);
    if (form == FORM_NAME && *text)
        return read_name(text, source, command, error);
    if (form == FORM_ERA && *text)
        return read_era(text, &command->era, error);
    if (form == FORM_PLACE && read_place(text, &command->at))
        return true;
    const bool has_id = read_number(&rest, INT64_C(1) << 53, &command->id);
    if (form == FORM_ID && has_id && !*rest)
        return true;
    if (form == FORM_ID_AND_PLACE && has_id && read_place(rest, &command->at))
        return true;
    if (form == FORM_ID_AND_NAME && has_id && *rest)
        return read_name(rest, source, command, error);
    const struct command_syntax syntax = command_syntax(command->kind);
    return error_set(error, "cannot read '%s%s%.40s'; write it as: %s%s%s", syntax.name,
                     *text ? " " : "", text, syntax.name, *syntax.arguments ? " " : "",
                     syntax.arguments);
}

static bool parse(const char *text, enum command_source source, struct command *command,
                  struct error *error)
{
    const char *word = text_skip_blanks(text);
    const size_t length = strcspn(word, TEXT_BLANKS);
    for (enum command_kind kind = 0; kind < COMMAND_COUNT; kind++) {
        if (text_is_keyword(word, length, command_syntax(kind).name)) {
            *command = (struct command){.kind = kind};
            return read_arguments(text_skip_blanks(word + length), source, command, error);
        }
    }
    return refuse_unknown(word, length, error);
}

bool command_parse(const char *text, struct command *command, struct error *error)
{
    return parse(text, SOURCE_TYPED, command, error);
}

bool command_parse_saved(const char *text, struct command *command)
{
    return parse(text, SOURCE_SAVED, command, NULL);
}

struct command_text command_format(const struct command *command)
{
    struct command_text line;
    const char *name = command_syntax(command->kind).name;
    switch (command_form(command->kind)) {
    case FORM_PLACE:
        snprintf(line.text, sizeof line.text, "%s %d %d", name, command->at.x, command->at.y);
        break;
    case FORM_NAME:
        snprintf(line.text, sizeof line.text, "%s %s", name, command->name);
        break;
    case FORM_NOTHING:
        snprintf(line.text, sizeof line.text, "%s", name);
        break;
    case FORM_ID_AND_PLACE:
        snprintf(line.text, sizeof line.text, "%s %" PRId64 " %d %d", name, command->id,
                 command->at.x, command->at.y);
        break;
    case FORM_ERA:
        snprintf(line.text, sizeof line.text, "%s %s", name, era_word(command->era));
        break;
    case FORM_TIME:
        snprintf(line.text, sizeof line.text, "%s %" PRId64 "t", name, command->span);
        break;
    default:
        snprintf(line.text, sizeof line.text, "%s %" PRId64 "%s%s", name, command->id,
                 *command->name ? " " : "", command->name);
    }
    return line;
}
