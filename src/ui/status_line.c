/* The line above the toolbar: what the mode has to say, a first run's tips, or the news. */
#include "bars.h"
#include "camera.h"
#include "message.h"
#include "mode.h"
#include "thorp/base/text.h"
#include "thorp/lore/chronicle.h"

enum { TIP_MS = 9000, HINT_GAP = 2, NO_TIP = -1, NEWS_PART_TICKS = 20, NEWS_TURNS = 6 };
enum { STATUS_WIDEST = 130 }; /* any wider, and the hints are too far from the words */

static const struct tip {
    const char *lead;
    struct hints hints;
} tips[] = {
    {"This village lives by itself.",
     {{{.key = "arrows", .word = "look around"}, {.key = "Tab", .word = "meet somebody"}}}},
    {"Lend a hand, if you like.",
     {{{.key = "2", .word = "plant a tree"}, {.key = "5", .word = "chop, fish, say hello"}}}},
    {"See what becomes of it.",
     {{{.key = "f", .word = "skip ahead"},
       {.key = "c", .word = "chronicle"},
       {.key = "m", .word = "map"},
       {.key = "?", .word = "every key"}}}},
};

static int32_t tip_now(struct ui *ui)
{
    if (!ui->tips.wanted)
        return NO_TIP;
    if (!ui->tips.started)
        ui->tips = (struct tips){.wanted = true, .started = true, .started_ms = ui->now_ms};
    const int64_t tip = (ui->now_ms - ui->tips.started_ms) / TIP_MS;
    ui->tips.wanted = tip < COUNT_OF(tips);
    if (!ui->tips.wanted)
        return NO_TIP;
    ui_redraw_at(ui, ui->tips.started_ms + (tip + 1) * TIP_MS);
    return (int32_t)tip;
}

static void draw_tip(struct writer *writer, const struct tip *tip)
{
    struct hints hints = tip->hints;
    const int32_t needed = hints_fit(&hints, writer->columns, HINT_GAP);
    if (needed + text_width(tip->lead) + HINT_GAP <= writer->columns) {
        writer_put(writer, ROLE_PANEL_STRONG, tip->lead);
        writer_skip(writer, HINT_GAP);
    }
    writer_put_hints(writer, hints, HINT_GAP);
}

/* News that is too long for the line takes turns with the rest of itself, and then rests. */
static int64_t news_turn(const struct world *world, const struct record *news)
{
    const int64_t turn = (world->tick - news->tick) / NEWS_PART_TICKS;
    return turn < NEWS_TURNS ? turn : 0;
}

static void draw_news(struct writer *writer, const struct world *world, const struct record *news)
{
    const struct words sentence = chronicle_sentence(world, news);
    const enum role role = news->players ? ROLE_PANEL_ACCENT : ROLE_PANEL_TEXT;
    if (text_width(sentence.text) <= writer->columns) {
        writer_put(writer, role, sentence.text);
        return;
    }
    const int32_t columns = writer->columns - 2;
    const int32_t parts = count_lines(sentence.text, columns);
    const int64_t part = floor_modulo(news_turn(world, news), parts);
    const char *rest = sentence.text;
    struct words line;
    for (int64_t i = 0; i <= part; i++)
        words_wrap(&rest, columns, &line);
    writer_put(writer, ROLE_PANEL_LABEL, part > 0 ? "…" : "");
    writer_put(writer, role, line.text);
    writer_put(writer, ROLE_PANEL_LABEL, part < parts - 1 ? "…" : "");
}

/* The words come first, but leave room for the hint that matters most. */
static void draw_status(struct writer *writer, struct status_line *line)
{
    writer->columns = min32(writer->columns, STATUS_WIDEST);
    const int32_t spare = writer->columns - text_width(line->words.text) - HINT_GAP;
    const int32_t room = max32(spare, writer->columns / 4);
    const int32_t needed = hints_fit(&line->hints, room, HINT_GAP);
    struct writer hints = *writer;
    writer_skip(&hints, writer->columns - needed);
    writer_put_hints(&hints, line->hints, HINT_GAP);
    writer->columns -= needed > 0 ? needed + HINT_GAP : 0;
    writer_put(writer, line->role, line->words.text);
}

static uint64_t news_signature(const struct world *world, const struct record *news)
{
    if (!news)
        return 0;
    const uint64_t record = hash_add(hash_add(0, news->district), news->serial);
    return hash_add(record, news_turn(world, news));
}

void status_line_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    const int32_t row = ui->grid.height - BOTTOM_BAR_ROWS;
    struct status_line line;
    line.words.text[0] = '\0';
    if (ui->mode->status)
        ui->mode->status(ui, world, &line);
    if (line.words.text[0]) {
        struct writer writer = bar_clear(sheet, row);
        draw_status(&writer, &line);
        ui->bars.line_signature = UINT64_MAX;
        return;
    }
    const int32_t tip = ui->mode == &watching_mode ? tip_now(ui) : NO_TIP;
    const struct record *news = tip == NO_TIP ? chronicle_news(world, ui->centre) : NULL;
    if (!bar_is_stale(ui, &ui->bars.line_signature, hash_add(news_signature(world, news), tip)))
        return;
    /* Buttons outlast a line that is redrawn by itself, so a tip has none. */
    const struct sheet unclickable = {sheet->grid, sheet->palette, NULL};
    struct writer writer = bar_clear(&unclickable, row);
    if (tip != NO_TIP)
        draw_tip(&writer, &tips[tip]);
    else if (news)
        draw_news(&writer, world, news);
}
