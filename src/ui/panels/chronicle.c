/* `c`: the chronicle, oldest first, open at its latest entry. */
#include "thorp/lore/chronicle.h"
#include "bars/notice.h"
#include "mode.h"
#include "thorp/base/memory.h"
#include "thorp/base/text.h"
#include "thorp/sim/query.h"
#include "view/camera.h"
#include "view/cursor.h"

#include <stdlib.h>

enum {
    CHRONICLE_WIDTH = 110,
    WIDE_FOR_A_GUTTER = 92, /* any narrower, and dates have rows of their own */
    MARK_COLUMNS = 2,
    ENTRIES_A_PAGE = 8,
};

enum filter {
    FILTER_MAIN,
    FILTER_ALL,
    FILTER_TURNING_POINTS,
    FILTER_TOWN,
    FILTER_PLAYERS,
    FILTER_COUNT
};

static const char *const filter_names[FILTER_COUNT] = {
    [FILTER_MAIN] = "main events",
    [FILTER_ALL] = "everything",
    [FILTER_TURNING_POINTS] = "turning points",
    [FILTER_TOWN] = "this town",
    [FILTER_PLAYERS] = "your own",
};

static bool passes(enum filter filter, const struct record *record, const struct district *town)
{
    if (filter == FILTER_MAIN)
        return record->weight > WEIGHT_NEWS || record->players;
    if (filter == FILTER_TURNING_POINTS)
        return record->weight == WEIGHT_TURNING_POINT;
    if (filter == FILTER_TOWN)
        return town && record->district == town->index;
    return filter == FILTER_ALL || record->players;
}

static void chronicle_close(struct ui *ui)
{
    free(ui->reading.records);
    ui->reading = (struct reading){0};
}

static void read_records(struct ui *ui, const struct world *world, enum filter filter)
{
    const struct district *town = camera_town(ui, world);
    struct reading *reading = &ui->reading;
    int32_t count = 0;
    const struct record **records = world_chronicle(world, -1, &count);
    chronicle_close(ui);
    reading->filter = (int32_t)filter;
    reading->records = memory_allocate((size_t)count + 1, sizeof *reading->records);
    for (int32_t i = 0; i < count; i++) {
        if (passes(filter, records[i], town))
            reading->records[reading->count++] = *records[i];
    }
    free((void *)records);
    ui->scroll = (struct scroll){.chosen = max32(0, reading->count - 1)};
}

/* Births and deaths would bury the story, so they show only while there is little else. */
static void chronicle_open(struct ui *ui, const struct world *world)
{
    read_records(ui, world, FILTER_MAIN);
    if (ui->reading.count < ENTRIES_A_PAGE)
        read_records(ui, world, FILTER_ALL);
}

static void chronicle_choose(struct ui *ui, const struct world *world, int32_t item)
{
    if (item >= ui->reading.count)
        return;
    const struct record record = ui->reading.records[item];
    mode_close(ui);
    ui->digest_folded = true;
    camera_go(ui, world, record.at);
    cursor_put(ui, record.at);
    notice_show(ui, ROLE_PANEL_STRONG, chronicle_sentence(world, &record).text);
    ui->notice.points = true;
}

static bool chronicle_key(struct ui *ui, const struct world *world, struct key key)
{
    const int32_t turn = key_tab_direction(key) + key_direction(key).x;
    if (key.code == INPUT_ENTER)
        chronicle_choose(ui, world, ui->scroll.chosen);
    else if (turn != 0)
        read_records(ui, world, (enum filter)floor_modulo(ui->reading.filter + turn, FILTER_COUNT));
    else
        return scroll_by_key(&ui->scroll.chosen, ui->reading.count - 1, ENTRIES_A_PAGE, key);
    return true;
}

/* How the entries of one frame are set out. */
struct layout {
    const struct world *world;
    const struct reading *reading;
    struct rect inside;
    int32_t gutter; /* for dates, or 0 */
};

static int32_t text_columns(const struct layout *layout)
{
    return layout->inside.width - layout->gutter - MARK_COLUMNS;
}

static bool starts_season(const struct layout *layout, int32_t entry)
{
    const struct record *records = layout->reading->records;
    return entry == 0 ||
           records[entry].tick / SEASON_TICKS != records[entry - 1].tick / SEASON_TICKS;
}

/* The earliest entry that can be at the top with all of `last` still showing. */
static int32_t first_to_show(const struct layout *layout, int32_t last)
{
    const bool date_rows = layout->gutter == 0;
    int32_t rows = 0;
    for (int32_t entry = last; entry >= 0; entry--) {
        rows += words_line_count(
            chronicle_sentence(layout->world, &layout->reading->records[entry]).text,
            text_columns(layout));
        if (rows + date_rows > layout->inside.height)
            return min32(last, entry + 1);
        rows += date_rows && starts_season(layout, entry);
    }
    return 0;
}

static enum role entry_role(const struct reading *reading, const struct record *record)
{
    if (record->players && reading->filter != FILTER_PLAYERS)
        return ROLE_PANEL_ACCENT;
    if (record->weight == WEIGHT_TURNING_POINT && reading->filter != FILTER_TURNING_POINTS)
        return ROLE_PANEL_STRONG;
    return ROLE_PANEL_TEXT;
}

/* Returns the row after the entry. */
static int32_t draw_entry(const struct layout *layout, const struct sheet *sheet, int32_t entry,
                          int32_t row, bool chosen)
{
    const struct record *record = &layout->reading->records[entry];
    const struct words sentence = chronicle_sentence(layout->world, record);
    const enum role role = entry_role(layout->reading, record);
    if (row == 0 || starts_season(layout, entry)) {
        struct writer date = writer_for(sheet, layout->inside, row);
        writer_put(&date, ROLE_PANEL_LABEL, chronicle_date(record->tick).text);
        row += layout->gutter == 0;
    }
    const char *rest = sentence.text;
    struct words line;
    for (const int32_t top = row;
         row < layout->inside.height && words_wrap(&rest, text_columns(layout), &line); row++) {
        struct writer writer = writer_for(sheet, layout->inside, row);
        buttons_add(sheet->buttons,
                    (struct button){{writer.at.x, writer.at.y, writer.columns, 1}, NULL, entry});
        writer_skip(&writer, layout->gutter);
        writer_put(&writer, chosen ? ROLE_PANEL_ACCENT : ROLE_PANEL_BORDER,
                   row > top ? "  "
                   : chosen  ? "▶ "
                             : "· ");
        writer_put(&writer, chosen ? ROLE_PANEL_SELECTED : role, line.text);
    }
    return row;
}

static void chronicle_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    const struct reading *reading = &ui->reading;
    const struct rect room = screen_room(ui);
    const struct rect area = panel_centred(room, CHRONICLE_WIDTH, room.height);
    const struct words next =
        words_format("show %s", filter_names[(reading->filter + 1) % FILTER_COUNT]);
    const struct hints hints = {{{.key = "↑↓", .word = "choose", .rank = 3},
                                 {.key = "Enter", .word = "go there"},
                                 {.key = "Tab", .word = next.text, .rank = 2},
                                 {.key = "Esc", .word = "close", .rank = 1}}};
    const struct words title = words_format("Chronicle: %s", filter_names[reading->filter]);
    const struct rect inside = panel_draw(sheet, area, title.text, hints);
    if (reading->count == 0) {
        struct writer writer = writer_for(sheet, inside, 0);
        writer_put(&writer, ROLE_PANEL_LABEL, "Nothing to tell yet.");
        return;
    }
    const struct words latest = chronicle_date(reading->records[reading->count - 1].tick);
    const struct layout layout = {world, reading, inside,
                                  inside.width >= WIDE_FOR_A_GUTTER ? text_width(latest.text) + 1
                                                                    : 0};
    struct scroll *scroll = &ui->scroll;
    scroll->first = clamp32(scroll->first, first_to_show(&layout, scroll->chosen), scroll->chosen);
    int32_t entry = scroll->first;
    for (int32_t row = 0; row < inside.height && entry < reading->count; entry++)
        row = draw_entry(&layout, sheet, entry, row, entry == scroll->chosen);
    panel_draw_scrollbar(sheet, area, scroll->first, entry - scroll->first, reading->count);
}

const struct mode chronicle_mode = {
    .leftovers = LEFTOVERS_CLOSE,
    .open = chronicle_open,
    .close = chronicle_close,
    .key = chronicle_key,
    .choose = chronicle_choose,
    .draw = chronicle_draw,
};
