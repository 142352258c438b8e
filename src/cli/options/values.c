#include "values.h"

#include "thorp/base/dice.h"
#include "thorp/base/memory.h"
#include "thorp/base/text.h"
#include "thorp/fishing/date.h"
#include "thorp/store/folder.h"
#include "thorp/wire/order.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

static bool is_blank(const char *text)
{
    return !*text_skip_blanks(text);
}

bool value_is(const char *text, const char *word)
{
    text = text_skip_blanks(text);
    return text_starts_with_keyword(text, word) && is_blank(text + strlen(word));
}

/* Reads a whole number and the blanks around it. One that is too large becomes INT32_MAX. */
static bool read_number(const char **text, int32_t *number)
{
    char *end = NULL;
    *number = (int32_t)clamp64(strtoimax(*text, &end, 10), -INT32_MAX, INT32_MAX);
    const bool found = end != *text;
    *text = text_skip_blanks(end);
    return found;
}

static bool read_pair(const char *text, char between, struct point *pair)
{
    return read_number(&text, &pair->x) && text_ascii_lower(*text++) == between &&
           read_number(&text, &pair->y) && !*text;
}

bool options_read_point(const char *text, struct point *point)
{
    return read_pair(text, ',', point);
}

bool value_read_world(struct options *options, const char *text, struct error *error)
{
    options->world = text;
    return folder_check_name(text, error);
}

/* Letter case and spacing do not count, so a seed that is passed on by mouth still works. */
static uint64_t seed_of_words(const char *text)
{
    uint64_t seed = 0;
    while (*(text = text_skip_blanks(text)))
        seed = hash_add(seed, text_lower(text_next(&text)));
    return seed;
}

bool value_read_seed(struct options *options, const char *text, struct error *error)
{
    text = text_skip_blanks(text);
    if (!*text)
        return error_set(error, "the seed is empty; give a number, any word, or random");
    options->seed_is_random = value_is(text, "random");
    if (!is_blank(text + strspn(text, "0123456789"))) {
        options->seed = seed_of_words(text);
        return true;
    }
    errno = 0;
    options->seed = strtoumax(text, NULL, 10);
    return errno == 0 ||
           error_set(error, "'%.40s' is too large; the most is %" PRIu64, text, UINT64_MAX);
}

bool value_read_command(struct options *options, const char *text, struct error *error)
{
    if (order_is_meant(text)) {
        options->orders = memory_resize(options->orders, (size_t)options->order_count + 1,
                                        sizeof *options->orders);
        options->orders[options->order_count++] = text;
        return order_parse(text, &(struct order){0}, error);
    }
    options->commands = memory_resize(options->commands, (size_t)options->command_count + 1,
                                      sizeof *options->commands);
    return command_parse(text, &options->commands[options->command_count++], error);
}

bool value_read_skip(struct options *options, const char *text, struct error *error)
{
    return span_parse(text, &options->skip, error);
}

bool value_read_at(struct options *options, const char *text, struct error *error)
{
    return span_parse(text, &options->at, error);
}

bool value_read_duration(struct options *options, const char *text, struct error *error)
{
    return span_parse(text, &options->duration, error);
}

bool value_read_since(struct options *options, const char *text, struct error *error)
{
    return span_parse(text, &options->since, error);
}

bool value_read_about(struct options *options, const char *text, struct error *error)
{
    options->about = text;
    return !is_blank(text) || error_set(error, "the name is empty; give a name or an id");
}

bool value_read_frames(struct options *options, const char *text, struct error *error)
{
    const char *rest = text;
    if (read_number(&rest, &options->frames) && !*rest && options->frames >= 1 &&
        options->frames <= FRAMES_MOST)
        return true;
    return error_set(error, "'%.40s' is not a number from 1 to %d", text, FRAMES_MOST);
}

bool value_read_every(struct options *options, const char *text, struct error *error)
{
    if (!span_parse(text, &options->every, error))
        return false;
    return options->every > 0 || error_set(error, "'%.40s' is too short; the least is 1t", text);
}

bool value_read_size(struct options *options, const char *text, struct error *error)
{
    options->full_size = value_is(text, "full");
    if (options->full_size)
        return true;
    struct point size;
    if (!read_pair(text, 'x', &size))
        return error_set(error, "'%.40s' is not a size; try 120x40 or full", text);
    if (!rect_contains((struct rect){1, 1, SIZE_MOST_COLUMNS, SIZE_MOST_ROWS}, size))
        return error_set(error, "'%.40s' is out of range; sizes go from 1x1 to %dx%d", text,
                         SIZE_MOST_COLUMNS, SIZE_MOST_ROWS);
    options->columns = size.x;
    options->rows = size.y;
    return true;
}

bool value_read_centre(struct options *options, const char *text, struct error *error)
{
    options->centre = text;
    return !is_blank(text) || error_set(error, "the place is empty; give X,Y or a name");
}

bool value_read_date(struct options *options, const char *text, struct error *error)
{
    const bool yesterday = value_is(text, "yesterday");
    options->day = yesterday ? -1 : 0;
    options->day_given = !yesterday && !value_is(text, "today");
    return !options->day_given || date_parse(text, &options->day, error);
}

bool value_read_run_file(struct options *options, const char *text, struct error *error)
{
    options->run_file = text;
    return *text || error_set(error, "the file name is empty; name a derby run, or leave it out");
}

bool value_read_theme(struct options *options, const char *text, struct error *error)
{
    options->theme_name = text;
    return !is_blank(text) || error_set(error, "the name is empty; name a theme or its file");
}

bool value_read_config(struct options *options, const char *text, struct error *error)
{
    options->config = text;
    return *text || error_set(error, "the file name is empty; name one, or use --no-config");
}

bool value_read_export(struct options *options, const char *text, struct error *error)
{
    options->export_file = text;
    if (strlen(folder_expand_home(text).text) + strlen("./") >= WORLD_PATH_SIZE)
        return error_set(error, "that path is too long; choose a shorter one");
    return (!is_blank(text) && strcmp(text, "-") != 0) ||
           error_set(error, "name a file, such as home.thorp");
}

/* Returns the length of the address at the start of the text, which ends before any port. */
static size_t address_length(const char *text)
{
    const char *colon = strchr(text, ':');
    if (*text == '[')
        return strcspn(text, "]") + (strchr(text, ']') != NULL);
    if (colon && !strchr(colon + 1, ':'))
        return (size_t)(colon - text);
    return is_blank(text + strspn(text, "0123456789")) ? 0 : strcspn(text, TEXT_BLANKS);
}

bool value_read_host(struct options *options, const char *text, struct error *error)
{
    const char *address = text_skip_blanks(text);
    const size_t length = address_length(address);
    const char *port = address + length + (address[length] == ':');
    const size_t brackets = *address == '[';
    const bool has_port = length == 0 || !is_blank(address + length);
    if ((has_port && (!read_number(&port, &options->host_port) || *port)) ||
        options->host_port < 0 || options->host_port > UINT16_MAX ||
        length >= sizeof options->host_address ||
        (brackets && (length < 3 || address[length - 1] != ']')))
        return error_set(
            error, "'%.40s' is no place to listen; try 2222, 0.0.0.0:2222 or [::]:2222", text);
    if (length > 0)
        snprintf(options->host_address, sizeof options->host_address, "%.*s",
                 (int)(length - 2 * brackets), address + brackets);
    return true;
}
