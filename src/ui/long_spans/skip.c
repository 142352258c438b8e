/* `f`: how far to skip ahead. */
#include "mode.h"
#include "thorp/base/text.h"
#include "widgets/prompt.h"

#include <string.h>

enum { NOTE_ROWS = 2, DEFAULT_SPAN = 1 };

#define LONGEST_SEARCH (28 * TICKS_PER_DAY) /* for something new */

static const char until_new[] = "until something new";
static const char *const usual_spans[] = {"10m", "1h", "8h", "1d", "1w", until_new};

static const struct question question = {
    .title = "Skip ahead how long?", .placeholder = "type a time, or pick one", .verb = "skip"};

struct skip {
    struct prompt prompt;
    int32_t chosen; /* of the usual spans, while nothing is typed */
};

static struct skip *skip_of(const struct ui *ui)
{
    return mode_state(ui, &skip_mode);
}

static void skip_choose(struct ui *ui, const struct world *world, int32_t item)
{
    (void)world;
    *skip_of(ui) = (struct skip){.chosen = (int32_t)floor_modulo(item, COUNT_OF(usual_spans))};
}

static void skip_open(struct ui *ui, const struct world *world)
{
    skip_choose(ui, world, DEFAULT_SPAN);
}

static bool asks_for_new(const struct skip *skip)
{
    char typed[EDITOR_SIZE];
    text_fold(skip->prompt.editor.text, typed, sizeof typed);
    if (!skip->prompt.editor.text[0])
        return usual_spans[skip->chosen] == until_new;
    return strcmp(typed, "new") == 0 || strcmp(typed, until_new) == 0;
}

static bool read_span(const struct skip *skip, tick_t *span, struct error *error)
{
    *span = LONGEST_SEARCH;
    if (asks_for_new(skip))
        return true;
    const char *typed = skip->prompt.editor.text;
    if (!span_parse(typed[0] ? typed : usual_spans[skip->chosen], span, error))
        return false;
    return *span > 0 || error_set(error, "that is no time at all: try 10m, 8h or 1d");
}

static bool skip_key(struct ui *ui, const struct world *world, struct key key)
{
    struct skip *skip = skip_of(ui);
    const bool arrow = key.code != INPUT_CHARACTER;
    const int32_t across = skip->prompt.editor.text[0] ? 0 : key_direction(key).x;
    const int32_t turn = key_tab_direction(key) + across - key_direction(key).y;
    struct request request = {.kind = REQUEST_FORECAST, .until_new = asks_for_new(skip)};
    if (arrow && turn != 0) {
        skip_choose(ui, world, skip->chosen + turn);
    } else if (key.code != INPUT_ENTER) {
        if (!key.pasted) /* a time is ASCII, whatever the keyboard's layout */
            key.character = key_us_character(key.character);
        return prompt_edit(&skip->prompt, key);
    } else if (read_span(skip, &request.span, &skip->prompt.refusal)) {
        mode_close(ui);
        ui_request(ui, request);
    }
    return true;
}

static struct words note_on(const struct skip *skip)
{
    tick_t span = 0;
    if (asks_for_new(skip))
        return words_format(
            "to whatever this world has never had before, within %s. You can look first",
            span_describe(LONGEST_SEARCH).text);
    if (!read_span(skip, &span, NULL))
        return words_format("such as 90s, 15m, 1h30m, 3d, 2w or new");
    struct words note = words_format("%s of your time", span_describe(span).text);
    if (span >= YEAR_TICKS)
        words_append(&note, " is %s here", words_count(span / YEAR_TICKS, "year", "years").text);
    else if (span >= DAY_TICKS)
        words_append(&note, " is %s here", words_count(span / DAY_TICKS, "day", "days").text);
    words_append(&note, ". You can look first");
    return note;
}

static void skip_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    (void)world;
    const struct skip *skip = skip_of(ui);
    const struct rect area = prompt_area(ui, 2 + prompt_note_rows(ui, &skip->prompt, NOTE_ROWS));
    struct rect below = prompt_draw(&skip->prompt, sheet, area, question);
    struct writer writer = writer_for(sheet, below, 0);
    writer_skip(&writer, 1);
    for (int32_t i = 0; i < COUNT_OF(usual_spans); i++) {
        const bool chosen = i == skip->chosen && !skip->prompt.editor.text[0];
        const struct point start = writer.at;
        if (chosen)
            sheet->grid->cursor = point_offset(start, 1, 0);
        const bool fits = text_width(usual_spans[i]) + 2 <= writer.columns;
        writer_put(&writer, chosen ? ROLE_PANEL_SELECTED : ROLE_PANEL_TEXT,
                   words_format(" %s ", fits ? usual_spans[i] : "new").text);
        buttons_add(sheet->buttons,
                    (struct button){{start.x, start.y, writer.at.x - start.x, 1}, NULL, i});
        writer_skip(&writer, 1);
    }
    below.y += 2;
    below.height -= 2;
    prompt_draw_note(&skip->prompt, sheet, below, note_on(skip).text);
}

static void skip_describe(const struct ui *ui, const struct world *world,
                          struct description *description)
{
    (void)world;
    prompt_describe(&skip_of(ui)->prompt, question, description);
    description->selection = words_sentence(note_on(skip_of(ui)).text);
}

const struct mode skip_mode = {
    .state_size = sizeof(struct skip),
    .unused_keys = UNUSED_KEYS_CLOSE,
    .types = true,
    .open = skip_open,
    .key = skip_key,
    .choose = skip_choose,
    .draw = skip_draw,
    .describe = skip_describe,
};
