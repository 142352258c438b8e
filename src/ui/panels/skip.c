/* `f`: how far to skip ahead. */
#include "mode.h"
#include "widgets/prompt.h"

enum { NOTE_ROWS = 2, DEFAULT_SPAN = 1 };

static const char *const usual_spans[] = {"10m", "1h", "8h", "1d", "1w"};

static void skip_open(struct ui *ui, const struct world *world)
{
    (void)world;
    ui->prompt = (struct prompt){0};
    ui->scroll.chosen = DEFAULT_SPAN;
}

static bool read_span(const struct ui *ui, tick_t *span, struct error *error)
{
    const char *typed = ui->prompt.editor.text;
    if (!span_parse(typed[0] ? typed : usual_spans[ui->scroll.chosen], span, error))
        return false;
    return *span > 0 || error_set(error, "that is no time at all: try 10m, 8h or 1d");
}

static void skip_choose(struct ui *ui, const struct world *world, int32_t item)
{
    (void)world;
    ui->prompt = (struct prompt){0};
    ui->scroll.chosen = (int32_t)floor_modulo(item, COUNT_OF(usual_spans));
}

static bool skip_key(struct ui *ui, const struct world *world, struct key key)
{
    const bool arrow = key.code != INPUT_CHARACTER;
    const int32_t across = ui->prompt.editor.text[0] ? 0 : key_direction(key).x;
    const int32_t turn = key_tab_direction(key) + across - key_direction(key).y;
    struct request request = {.kind = REQUEST_FORECAST};
    if (arrow && turn != 0) {
        skip_choose(ui, world, ui->scroll.chosen + turn);
    } else if (key.code != INPUT_ENTER) {
        return prompt_edit(ui, key);
    } else if (read_span(ui, &request.span, &ui->prompt.refusal)) {
        mode_close(ui);
        ui_request(ui, request);
    }
    return true;
}

static struct words describe_skip(tick_t span)
{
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
    struct rect below = prompt_draw(ui, sheet, prompt_area(ui, 2 + prompt_note_rows(ui, NOTE_ROWS)),
                                    "Skip ahead how long?", "type a time, or pick one", "skip");
    struct writer writer = writer_for(sheet, below, 0);
    writer_skip(&writer, 1);
    for (int32_t i = 0; i < COUNT_OF(usual_spans); i++) {
        const bool chosen = i == ui->scroll.chosen && !ui->prompt.editor.text[0];
        const struct point start = writer.at;
        writer_put(&writer, chosen ? ROLE_PANEL_SELECTED : ROLE_PANEL_TEXT,
                   words_format(" %s ", usual_spans[i]).text);
        buttons_add(sheet->buttons,
                    (struct button){{start.x, start.y, writer.at.x - start.x, 1}, NULL, i});
        writer_skip(&writer, 1);
    }
    tick_t span = 0;
    const bool understood = read_span(ui, &span, NULL);
    below.y += 2;
    below.height -= 2;
    prompt_draw_note(ui, sheet, below,
                     understood ? describe_skip(span).text : "such as 90s, 15m, 1h30m, 3d or 2w");
}

const struct mode skip_mode = {
    .leftovers = LEFTOVERS_CLOSE,
    .types = true,
    .open = skip_open,
    .key = skip_key,
    .choose = skip_choose,
    .draw = skip_draw,
};
