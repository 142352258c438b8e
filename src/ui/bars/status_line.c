/* The line above the toolbar: what the mode has to say, a first run's tips, or the news.
 * In a narrow window it also offers the keys that the toolbar has no room for. */
#include "bars/bars.h"
#include "bars/notice.h"
#include "company/company.h"
#include "mode.h"
#include "screen.h"
#include "thorp/base/text.h"
#include "thorp/lore/chronicle.h"
#include "thorp/lore/players.h"
#include "thorp/lore/teller.h"
#include "thorp/sim/annals.h"
#include "view/firsts.h"
#include "view/named.h"

enum { NO_TIP = -1, STALE = -1 };

enum {
    TIP_MS = 9000,
    NEWS_PART_TICKS = 20, /* for each part of news that is too long for the line */
    FIRST_SECONDS = 32,   /* for which a first is the news */
    PLAIN_NEWS_TICKS = 40 * TICKS_PER_SECOND, /* the least between two items with no joke */
    LONG_WORD_COLUMNS = 8,
    WIDE_FOR_KEYS = 70,  /* any narrower, and keys would leave too little for the news */
    STATUS_WIDEST = 130, /* any wider, and the hints are too far from the words */
};

/* For so many turns of NEWS_PART_TICKS, news has the line to itself if it needs it. */
static const int64_t fresh_turns[WEIGHT_COUNT] = {
    [WEIGHT_NEWS] = 3,
    [WEIGHT_NOTABLE] = 4,
    [WEIGHT_TURNING_POINT] = 6,
};

static const struct tip {
    const char *lead;
    struct hints hints;
} tips[] = {
    {"They live by themselves.",
     {{{.key = "arrows", .word = "look around"}, {.key = "Tab", .word = "meet one"}}}},
    {"Lend a hand, if you like.",
     {{{.key = "2", .word = "plant a tree"},
       {.key = "5", .word = "chop or fish"},
       {.key = "6", .word = "make it rain"}}}},
    {"See what becomes of it.",
     {{{.key = "f", .word = "skip ahead"},
       {.key = "v", .word = "see it all"},
       {.key = "?", .word = "every key"}}}},
};

static int32_t tip_now(struct ui *ui)
{
    if (!ui->bars.tips.wanted)
        return NO_TIP;
    if (!ui->bars.tips.started)
        ui->bars.tips = (struct tips){.wanted = true, .started = true, .started_ms = ui->now_ms};
    const int64_t tip = (ui->now_ms - ui->bars.tips.started_ms) / TIP_MS;
    ui->bars.tips.wanted = tip < COUNT_OF(tips);
    if (!ui->bars.tips.wanted)
        return NO_TIP;
    ui_redraw_at(ui, ui->bars.tips.started_ms + (tip + 1) * TIP_MS);
    return (int32_t)tip;
}

static void draw_tip(struct writer *writer, const struct ui *ui, const struct tip *tip)
{
    const struct hints hints = company_allowed_hints(ui, tip->hints);
    const struct hints first = {{hints.list[0]}};
    if (text_width(tip->lead) + HINT_GAP + hints_width(&first, HINT_GAP) <= writer->columns) {
        writer_put(writer, ROLE_PANEL_STRONG, tip->lead);
        writer_skip(writer, HINT_GAP);
    }
    writer_put_hints(writer, hints, HINT_GAP);
}

/* A first takes the place of any other news for a while. */
static const struct record *latest_news(const struct ui *ui, const struct world *world)
{
    const struct record *first = firsts_fresh(ui, world, FIRST_SECONDS);
    return first ? first : chronicle_news(world, ui->centre);
}

/* Tells one record from another, also between two worlds. */
static uint64_t news_hash(const struct world *world, const struct record *news)
{
    return hash_add(world->land->seed, record_key(news));
}

/* Whether to keep the news that is on show. Small news that has no fresh joke may replace it only
 * now and then, or the line would be a list of births and deaths. */
static bool is_too_dull(const struct ui *ui, const struct world *world, const struct record *news)
{
    const struct record *shown = &ui->bars.bulletin.record;
    return news->weight == WEIGHT_NEWS && !record_concerns_viewer(world, news) &&
           ui->bars.bulletin.shown == news_hash(world, shown) &&
           news->district == shown->district && news->tick > shown->tick &&
           news->tick - shown->tick < PLAIN_NEWS_TICKS &&
           !teller_has_joke(ui->teller, world, news, ui->now_ms);
}

static const struct record *news_on_show(const struct ui *ui, const struct world *world)
{
    const struct bulletin *bulletin = &ui->bars.bulletin;
    const struct record *news = latest_news(ui, world);
    if (!news || news_hash(world, news) == bulletin->shown)
        return news;
    return news_hash(world, news) == bulletin->passed_over || is_too_dull(ui, world, news)
               ? &bulletin->record
               : news;
}

/* A record is put into words once, and keeps them for as long as it stays on show. */
static const struct record *take_news(struct ui *ui, const struct world *world)
{
    struct bulletin *bulletin = &ui->bars.bulletin;
    const struct record *news = news_on_show(ui, world);
    if (news == &bulletin->record)
        bulletin->passed_over = news_hash(world, latest_news(ui, world));
    else if (news && news_hash(world, news) != bulletin->shown)
        *bulletin =
            (struct bulletin){.shown = news_hash(world, news),
                              .record = *news,
                              .words = teller_tell_news(ui->teller, world, news, ui->now_ms)};
    return news;
}

/* News that is too long for the line takes turns with the rest of itself, until it is STALE. */
static int64_t news_turn(const struct world *world, const struct record *news)
{
    const int64_t turn = (world->tick - news->tick) / NEWS_PART_TICKS;
    const int64_t turns = news->first ? FIRST_SECONDS * TICKS_PER_SECOND / NEWS_PART_TICKS
                                      : fresh_turns[news->weight];
    return turn < turns ? turn : STALE;
}

static void draw_news(struct writer *writer, const struct ui *ui, const struct world *world,
                      const struct record *news)
{
    const struct words sentence = ui->bars.bulletin.words;
    const enum role role = news->first                      ? ROLE_PANEL_GOOD
                           : record_is_viewers(world, news) ? ROLE_PANEL_ACCENT
                                                            : ROLE_PANEL_TEXT;
    if (text_width(sentence.text) <= writer->columns) {
        writer_put(writer, role, sentence.text);
        return;
    }
    /* In 7 bits the ellipsis would be a full stop, and a half sentence would look whole. */
    const char *dots = ui->look.ascii ? "..." : "…";
    int32_t columns = writer->columns - 2 * text_width(dots);
    const int32_t parts = words_line_count(sentence.text, columns);
    const int32_t even = text_width(sentence.text) / parts + LONG_WORD_COLUMNS;
    if (even < columns && words_line_count(sentence.text, even) == parts)
        columns = even; /* so that the last part is not one stray word */
    const int64_t part = max64(0, news_turn(world, news)) % parts;
    const char *rest = sentence.text;
    struct words line;
    for (int64_t i = 0; i <= part; i++)
        words_wrap(&rest, columns, &line);
    writer_put(writer, ROLE_PANEL_LABEL, part > 0 ? dots : "");
    writer_put(writer, role, line.text);
    writer_put(writer, ROLE_PANEL_LABEL, part < parts - 1 ? dots : "");
}

/* Writes as many as fit in `room` against the right end, and leaves the columns before them. */
static void put_hints_right(struct writer *writer, struct hints hints, int32_t room)
{
    const int32_t needed = hints_fit(&hints, room, HINT_GAP);
    struct writer end = *writer;
    writer_skip(&end, writer->columns - needed);
    writer_put_hints(&end, hints, HINT_GAP);
    writer->columns -= needed > 0 ? needed + HINT_GAP : 0;
}

/* Old news gives way to keys that would otherwise not be seen. */
static void draw_news_or_keys(struct writer *writer, struct ui *ui, const struct world *world,
                              const struct record *news)
{
    struct hints keys = bars_left_out(ui, OVERFLOW_SOMETIMES);
    if (news && news->other.id == COMPANION_ID && news_turn(world, news) != STALE) {
        const struct hints meet = {
            {{.key = key_bindings[ACTION_COMPANION].name, .word = "meet it"}}};
        put_hints_right(writer, meet, writer->columns);
    }
    const int32_t spare =
        news ? writer->columns - text_width(ui->bars.bulletin.words.text) - HINT_GAP : 0;
    const bool crowded = keys.list[0].key && hints_width(&keys, HINT_GAP) > spare;
    ui->bars.news_is_crowded = crowded;
    if (!news || (crowded && news_turn(world, news) == STALE)) {
        writer_put_hints(writer, keys, HINT_GAP);
        return;
    }
    if (!crowded)
        put_hints_right(writer, keys, spare);
    draw_news(writer, ui, world, news);
}

void status_line_name(const struct ui *ui, const struct world *world,
                      thing_id named[TOUCHES_NAMED_MAX])
{
    if (ui->bars.tips.wanted || notice_is_showing(ui))
        return;
    const struct record *news = news_on_show(ui, world);
    if (news && (!ui->bars.news_is_crowded || news_turn(world, news) != STALE))
        named_in_record(world, news, named);
}

/* The words come first, but leave room for the hint that matters most. */
static void draw_status(struct writer *writer, const struct status_line *line)
{
    writer->columns = min32(writer->columns, STATUS_WIDEST);
    const int32_t room = writer->columns - HINT_GAP;
    const bool fits = text_width(line->words.text) + hints_width(&line->hints, HINT_GAP) <= room;
    const char *text = fits || !*line->brief.text ? line->words.text : line->brief.text;
    put_hints_right(writer, line->hints, max32(room - text_width(text), writer->columns / 4));
    writer_put(writer, line->role, text);
}

static uint64_t news_signature(const struct world *world, const struct record *news)
{
    if (!news)
        return 0;
    const uint64_t record = hash_add(hash_add(0, news->district), news->serial);
    return hash_add(record, news_turn(world, news));
}

/* Leaves only the keys that are always on offer, and returns the rest of the line. */
static struct writer clear_line(struct ui *ui, const struct sheet *sheet)
{
    ui->buttons.count = ui->bars.toolbar_buttons;
    struct writer writer = bar_clear(sheet, ui->grid.height - BOTTOM_BAR_ROWS);
    const bool is_idle =
        (ui->mode == &watching_mode && ui->followed == ID_NONE) || ui->mode == &digest_mode;
    if (is_idle && ui->grid.width >= WIDE_FOR_KEYS)
        put_hints_right(&writer, bars_left_out(ui, OVERFLOW_ALWAYS), writer.columns);
    return writer;
}

void status_line_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    struct status_line line;
    line.words.text[0] = '\0';
    if (ui->mode->status)
        ui->mode->status(ui, world, &line);
    if (line.words.text[0]) {
        struct writer writer = clear_line(ui, sheet);
        line.hints = company_allowed_hints(ui, line.hints);
        draw_status(&writer, &line);
        ui->bars.line_signature = UINT64_MAX;
        return;
    }
    const bool watching = ui->mode == &watching_mode;
    const int32_t tip = watching ? tip_now(ui) : NO_TIP;
    const struct record *news = tip == NO_TIP ? take_news(ui, world) : NULL;
    if (!bar_is_stale(ui, &ui->bars.line_signature, hash_add(news_signature(world, news), tip)))
        return;
    struct writer writer = clear_line(ui, sheet);
    if (tip != NO_TIP)
        draw_tip(&writer, ui, &tips[tip]);
    else if (watching)
        draw_news_or_keys(&writer, ui, world, news);
    else if (news)
        draw_news(&writer, ui, world, news);
}
