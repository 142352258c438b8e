/* `c`: the chronicle, oldest first, open at its latest entry. */
#include "thorp/lore/chronicle.h"
#include "mode.h"
#include "thorp/base/memory.h"
#include "thorp/base/text.h"
#include "thorp/sim/query.h"
#include "view/camera.h"
#include "view/visit.h"
#include "widgets/art.h"
#include "widgets/scroll.h"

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
    FILTER_FIRSTS,
    FILTER_TURNING_POINTS,
    FILTER_TOWN,
    FILTER_PLAYERS,
    FILTER_COUNT
};

static const char nothing_to_tell[] = "Nothing to tell yet.";

static const char *const filter_names[FILTER_COUNT] = {
    [FILTER_MAIN] = "main events", [FILTER_ALL] = "everything",
    [FILTER_FIRSTS] = "firsts",    [FILTER_TURNING_POINTS] = "turning points",
    [FILTER_TOWN] = "this town",   [FILTER_PLAYERS] = "your own",
};

struct reading {
    struct record *records; /* copies, so that the list holds still */
    int32_t count;
    enum filter filter;
    int32_t first, chosen;
};

static struct reading *reading_of(const struct ui *ui)
{
    return mode_state(ui, &chronicle_mode);
}

static bool passes(enum filter filter, const struct record *record, const struct district *town)
{
    if (filter == FILTER_MAIN)
        return record->weight > WEIGHT_NEWS || record->players || record->first;
    if (filter == FILTER_FIRSTS)
        return record->first;
    if (filter == FILTER_TURNING_POINTS)
        return record->weight == WEIGHT_TURNING_POINT;
    if (filter == FILTER_TOWN)
        return town && record->district == town->index;
    return filter == FILTER_ALL || record->players;
}

static void chronicle_close(struct ui *ui)
{
    free(reading_of(ui)->records);
}

static void read_records(struct ui *ui, const struct world *world, enum filter filter)
{
    const struct district *town = camera_town(ui, world);
    struct reading *reading = reading_of(ui);
    int32_t count = 0;
    const struct record **records = world_chronicle(world, -1, &count);
    free(reading->records);
    *reading = (struct reading){.filter = filter};
    reading->records = memory_allocate((size_t)count + 1, sizeof *reading->records);
    for (int32_t i = 0; i < count; i++) {
        if (passes(filter, records[i], town))
            reading->records[reading->count++] = *records[i];
    }
    free((void *)records);
    reading->chosen = max32(0, reading->count - 1);
}

/* Births and deaths would bury the story, so they show only while there is little else. */
static void chronicle_open(struct ui *ui, const struct world *world)
{
    read_records(ui, world, FILTER_MAIN);
    if (reading_of(ui)->count < ENTRIES_A_PAGE)
        read_records(ui, world, FILTER_ALL);
}

static void chronicle_choose(struct ui *ui, const struct world *world, int32_t item)
{
    if (item >= reading_of(ui)->count)
        return;
    const struct record record = reading_of(ui)->records[item];
    visit_record(ui, world, &record, chronicle_sentence(world, &record).text);
}

static bool chronicle_key(struct ui *ui, const struct world *world, struct key key)
{
    const int32_t turn = key_tab_direction(key) + key_direction(key).x;
    if (key.code == INPUT_ENTER)
        chronicle_choose(ui, world, reading_of(ui)->chosen);
    else if (turn != 0)
        read_records(
            ui, world,
            (enum filter)floor_modulo((int32_t)reading_of(ui)->filter + turn, FILTER_COUNT));
    else
        return scroll_position(&reading_of(ui)->chosen, reading_of(ui)->count - 1, ENTRIES_A_PAGE,
                               key);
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
    if (record->first && reading->filter != FILTER_FIRSTS)
        return ROLE_PANEL_GOOD;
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
                   row > top ? list_art.continued
                   : chosen  ? list_art.chosen
                             : list_art.other);
        if (chosen && row == top)
            sheet->grid->cursor = writer.at;
        writer_put(&writer, chosen ? ROLE_PANEL_SELECTED : role, line.text);
    }
    return row;
}

static struct words title_of(const struct reading *reading)
{
    return words_format("Chronicle: %s", filter_names[reading->filter]);
}

/* They point into `next`. */
static struct hints hints_of(const struct reading *reading, struct words *next)
{
    *next = words_format("show %s", filter_names[(reading->filter + 1) % FILTER_COUNT]);
    return (struct hints){{{.key = "↑↓", .word = "choose", .rank = 3},
                           {.key = "Enter", .word = "go there"},
                           {.key = "Tab", .word = next->text, .rank = 2},
                           {.key = "Esc", .word = "close", .rank = 1}}};
}

static void chronicle_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    struct reading *reading = reading_of(ui);
    const struct rect room = screen_room(ui);
    const struct rect area = panel_centred(room, CHRONICLE_WIDTH, room.height);
    struct words next;
    const struct rect inside =
        panel_draw(sheet, area, title_of(reading).text, hints_of(reading, &next));
    if (reading->count == 0) {
        struct writer writer = writer_for(sheet, inside, 0);
        writer_put(&writer, ROLE_PANEL_LABEL, nothing_to_tell);
        return;
    }
    const struct words latest = chronicle_date(reading->records[reading->count - 1].tick);
    const struct layout layout = {world, reading, inside,
                                  inside.width >= WIDE_FOR_A_GUTTER ? text_width(latest.text) + 1
                                                                    : 0};
    reading->first =
        clamp32(reading->first, first_to_show(&layout, reading->chosen), reading->chosen);
    int32_t entry = reading->first;
    for (int32_t row = 0; row < inside.height && entry < reading->count; entry++)
        row = draw_entry(&layout, sheet, entry, row, entry == reading->chosen);
    panel_draw_scrollbar(sheet, area, reading->first, entry - reading->first, reading->count);
}

static void chronicle_describe(const struct ui *ui, const struct world *world,
                               struct description *description)
{
    const struct reading *reading = reading_of(ui);
    const struct record *record = &reading->records[reading->chosen];
    struct words next;
    description->title = title_of(reading);
    describe_keys(description, hints_of(reading, &next));
    if (reading->count == 0)
        describe_paragraph(description, nothing_to_tell);
    else
        description->selection = words_format(
            "%s: %s (%d of %d)", chronicle_date(record->tick).text,
            chronicle_sentence(world, record).text, (int)reading->chosen + 1, (int)reading->count);
}

const struct mode chronicle_mode = {
    .state_size = sizeof(struct reading),
    .unused_keys = UNUSED_KEYS_CLOSE,
    .open = chronicle_open,
    .close = chronicle_close,
    .key = chronicle_key,
    .choose = chronicle_choose,
    .draw = chronicle_draw,
    .describe = chronicle_describe,
};
