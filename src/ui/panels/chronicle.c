/* `c`: the chronicle of the whole kept past, oldest first, open at its latest entry. */
#include "panels/chronicle.h"

#include "legends/legend.h"
#include "mode.h"
#include "thorp/base/text.h"
#include "thorp/lore/chronicle.h"
#include "thorp/lore/names.h"
#include "thorp/lore/players.h"
#include "thorp/lore/sieve.h"
#include "thorp/sim/query.h"
#include "view/camera.h"
#include "view/visit.h"
#include "widgets/art.h"
#include "years/years.h"

enum {
    CHRONICLE_WIDTH = 110,
    WIDE_FOR_A_GUTTER = 92, /* any narrower, and dates have rows of their own */
    MARK_COLUMNS = 2,
    FEW_ENTRIES = 8,
};

static const char *const filter_names[FILTER_COUNT] = {
    [FILTER_MAIN] = "main events", [FILTER_ALL] = "everything",
    [FILTER_FIRSTS] = "firsts",    [FILTER_TURNING_POINTS] = "turning points",
    [FILTER_PLAYERS] = "your own",
};

/* It is open over the chronicle while a search is being typed. */
static const struct mode searching_mode;

static struct entry_window *reading_of(const struct ui *ui)
{
    return mode_state(ui, &chronicle_mode);
}

static bool has_search(const struct ui *ui)
{
    return reading_of(ui)->search.text[0] || mode_is_open(ui, &searching_mode);
}

static void chronicle_close(struct ui *ui)
{
    reading_release(reading_of(ui));
}

static void show(struct ui *ui, const struct world *world, enum filter filter)
{
    reading_of(ui)->filter = filter;
    reading_open(reading_of(ui), ui->past, world);
}

/* Births and deaths would bury the story, so they show only while there is little else. */
static void chronicle_open(struct ui *ui, const struct world *world)
{
    const struct district *district = camera_town(ui, world);
    reading_of(ui)->town = (district ? district : world->districts)->town.name;
    show(ui, world, FILTER_MAIN);
    if (reading_of(ui)->count < FEW_ENTRIES)
        show(ui, world, FILTER_ALL);
}

void chronicle_show_town(struct ui *ui, const struct world *world, struct name town)
{
    mode_open(ui, world, &chronicle_mode);
    reading_of(ui)->town = town;
    show(ui, world, FILTER_TOWN);
}

void chronicle_show_again(struct ui *ui, const struct world *world, const struct bookmark *mark)
{
    mode_open(ui, world, &chronicle_mode);
    struct entry_window *reading = reading_of(ui);
    reading->filter = mark->filter;
    reading->town = mark->town;
    reading->search = mark->search;
    reading->sieve = *mark->search.text ? sieve_create() : NULL;
    reading_open_at(reading, ui->past, world, mark->key);
}

/* The first press narrows it to the town in view. */
static void show_next_town(struct ui *ui, const struct world *world)
{
    struct entry_window *reading = reading_of(ui);
    const int32_t districts = world->land->district_count;
    const int32_t from = (int32_t)(reading->town.seed % DISTRICT_MAX);
    for (int32_t step = 1; step <= districts && reading->filter == FILTER_TOWN; step++) {
        const struct town *town = &world->districts[(from + step) % districts].town;
        if (town_is_on_map(town)) {
            reading->town = town->name;
            break;
        }
    }
    show(ui, world, FILTER_TOWN);
}

static void chronicle_choose(struct ui *ui, const struct world *world, int32_t item)
{
    if (item >= reading_of(ui)->count)
        return;
    const struct record record = reading_of(ui)->entries[item].record;
    const struct words text = reading_of(ui)->texts[item];
    visit_record(ui, world, &record, text.text);
}

static void act_on_entry(struct ui *ui, const struct world *world, enum action action)
{
    if (!reading_chosen(reading_of(ui)))
        return;
    const struct record record = *reading_chosen(reading_of(ui));
    const struct subject subject = subject_of_record(&record);
    const struct entry_window *reading = reading_of(ui);
    const struct bookmark mark = {record_key(&record), reading->filter, reading->town,
                                  reading->search};
    if (action == ACTION_YEARS)
        years_watch_entry(ui, world, &record, &mark);
    else if (subject.kind != SUBJECT_NONE)
        legend_show(ui, world, &subject);
}

static void end_search(struct ui *ui, const struct world *world)
{
    mode_leave(ui, &searching_mode);
    reading_of(ui)->search = (struct editor){0};
    reading_open(reading_of(ui), ui->past, world);
}

static bool chronicle_key(struct ui *ui, const struct world *world, struct key key)
{
    struct entry_window *reading = reading_of(ui);
    const enum action action = key_action_of(key);
    const int32_t turn = key_tab_direction(key) + key_direction(key).x;
    if (key.code == INPUT_ENTER)
        chronicle_choose(ui, world, reading->chosen);
    else if (action == ACTION_YEARS || action == ACTION_LEGEND)
        act_on_entry(ui, world, action);
    else if (action == ACTION_FIND)
        mode_open_over(ui, world, &searching_mode);
    else if (action == ACTION_BACK && has_search(ui))
        end_search(ui, world);
    else if (action == ACTION_NEXT_TOWN)
        show_next_town(ui, world);
    else if (turn != 0)
        show(ui, world, (enum filter)floor_modulo((int32_t)reading->filter + turn, FILTER_COUNT));
    else
        return reading_scroll(reading, ui->past, world, key);
    return true;
}

static void searching_open(struct ui *ui, const struct world *world)
{
    (void)world;
    if (!reading_of(ui)->sieve)
        reading_of(ui)->sieve = sieve_create();
}

static bool searching_key(struct ui *ui, const struct world *world, struct key key)
{
    struct entry_window *reading = reading_of(ui);
    if (key.code == INPUT_ENTER)
        mode_leave(ui, &searching_mode);
    else if (editor_key(&reading->search, key))
        show(ui, world, reading->filter == FILTER_MAIN ? FILTER_ALL : reading->filter);
    else
        return key.code != INPUT_CHARACTER && chronicle_key(ui, world, key);
    return true;
}

/* How the entries of one frame are set out. */
struct layout {
    const struct world *world;
    const struct entry_window *reading;
    struct rect inside;
    int32_t gutter; /* for dates, or 0 */
};

static int32_t text_columns(const struct layout *layout)
{
    return layout->inside.width - layout->gutter - MARK_COLUMNS;
}

static bool starts_season(const struct layout *layout, int32_t entry)
{
    const struct chronicle_entry *entries = layout->reading->entries;
    return entry == 0 || entries[entry].record.tick / SEASON_TICKS !=
                             entries[entry - 1].record.tick / SEASON_TICKS;
}

/* The earliest entry that can be at the top with all of `last` still showing. */
static int32_t first_to_show(const struct layout *layout, int32_t last)
{
    const bool date_rows = layout->gutter == 0;
    int32_t rows = 0;
    for (int32_t entry = last; entry >= 0; entry--) {
        rows += words_line_count(layout->reading->texts[entry].text, text_columns(layout));
        if (rows + date_rows > layout->inside.height)
            return min32(last, entry + 1);
        rows += date_rows && starts_season(layout, entry);
    }
    return 0;
}

static enum role entry_role(const struct layout *layout, const struct record *record)
{
    const struct entry_window *reading = layout->reading;
    if (record_is_viewers(layout->world, record) && reading->filter != FILTER_PLAYERS)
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
    const struct record *record = &layout->reading->entries[entry].record;
    const enum role role = entry_role(layout, record);
    if (row == 0 || starts_season(layout, entry)) {
        struct writer date = writer_for(sheet, layout->inside, row);
        writer_put(&date, ROLE_PANEL_LABEL, chronicle_date(record->tick).text);
        row += layout->gutter == 0;
    }
    const char *rest = layout->reading->texts[entry].text;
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

static struct words filter_name(const struct world *world, const struct entry_window *reading,
                                enum filter filter)
{
    return filter == FILTER_TOWN ? name_of_town(world, reading->town)
                                 : words_format("%s", filter_names[filter]);
}

static struct words title_of(const struct world *world, const struct entry_window *reading)
{
    return words_format("Chronicle: %s", filter_name(world, reading, reading->filter).text);
}

static const char *lack_of(const struct entry_window *reading)
{
    return reading->search.text[0] ? "No entry has those words." : "Nothing to tell yet.";
}

/* They point into `next`. */
static struct hints hints_of(const struct ui *ui, const struct world *world, struct words *next)
{
    const struct entry_window *reading = reading_of(ui);
    *next = filter_name(world, reading, (reading->filter + 1) % FILTER_COUNT);
    if (ui->mode == &searching_mode)
        return (struct hints){{{.key = "Enter", .word = "done"},
                               {.key = "Tab", .word = next->text, .rank = 2},
                               {.key = "Esc", .word = "cancel", .rank = 1}}};
    return (struct hints){{{.key = "Enter", .word = "go", .rank = 2},
                           {.key = "y", .word = "watch it"},
                           {.key = "i", .word = "legend", .rank = 1},
                           {.key = "/", .word = "search", .rank = 1},
                           {.key = "Tab", .word = next->text, .rank = 3},
                           {.key = "t", .word = "towns", .rank = 5},
                           {.key = "Esc", .word = has_search(ui) ? "clear" : "close", .rank = 4}}};
}

/* Where only a part is in hand, the thumb shows how far through the years it is. */
static void draw_scrollbar(const struct layout *layout, const struct sheet *sheet, struct rect area,
                           int32_t shown)
{
    enum { STEPS = 1000, THUMB = 20 };
    const struct entry_window *reading = layout->reading;
    const tick_t tick = reading->entries[reading->first].record.tick;
    if (reading->has_earlier || reading->has_later)
        panel_draw_scrollbar(sheet, area,
                             (int32_t)(tick * (STEPS - THUMB) / (layout->world->tick + 1)), THUMB,
                             STEPS);
    else
        panel_draw_scrollbar(sheet, area, reading->first, shown, reading->count);
}

static void draw_entries(struct ui *ui, const struct world *world, const struct sheet *sheet,
                         struct rect area, struct rect list)
{
    struct entry_window *reading = reading_of(ui);
    const struct words latest = chronicle_date(reading->entries[reading->count - 1].record.tick);
    const struct layout layout = {
        world, reading, list, list.width >= WIDE_FOR_A_GUTTER ? text_width(latest.text) + 1 : 0};
    reading->first =
        clamp32(reading->first, first_to_show(&layout, reading->chosen), reading->chosen);
    int32_t entry = reading->first;
    for (int32_t row = 0; row < list.height && entry < reading->count; entry++)
        row = draw_entry(&layout, sheet, entry, row, entry == reading->chosen);
    draw_scrollbar(&layout, sheet, area, entry - reading->first);
}

static void chronicle_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    const struct entry_window *reading = reading_of(ui);
    const struct rect room = screen_room(ui);
    const struct rect area = panel_centred(room, CHRONICLE_WIDTH, room.height);
    struct words next;
    const struct rect inside =
        panel_draw(sheet, area, title_of(world, reading).text, hints_of(ui, world, &next));
    struct rect list = inside;
    list.height -= has_search(ui);
    struct writer writer = writer_for(sheet, list, 0);
    if (reading->count == 0)
        writer_put(&writer, ROLE_PANEL_LABEL, lack_of(reading));
    else
        draw_entries(ui, world, sheet, area, list);
    if (!has_search(ui))
        return;
    if (sieve_index(reading->sieve, ui->past, world))
        ui_redraw_at(ui, ui->now_ms);
    writer = writer_for(sheet, inside, list.height);
    writer_put(&writer, ROLE_PANEL_ACCENT, ui->mode == &searching_mode ? "Search " : "Search: ");
    if (ui->mode == &searching_mode)
        editor_draw(&reading->search, &writer, "names, or any words");
    else
        writer_put(&writer, ROLE_PANEL_STRONG, reading->search.text);
}

static void chronicle_describe(const struct ui *ui, const struct world *world,
                               struct description *description)
{
    const struct entry_window *reading = reading_of(ui);
    struct words next;
    description->title = title_of(world, reading);
    describe_keys(description, hints_of(ui, world, &next));
    if (ui->mode == &searching_mode) {
        describe_paragraph(description, "Search for names, or any words.");
        description->typed = words_format("%s", reading->search.text);
    }
    if (reading->count == 0) {
        describe_paragraph(description, lack_of(reading));
        return;
    }
    description->selection =
        words_format("%s: %s", chronicle_date(reading_chosen(reading)->tick).text,
                     reading->texts[reading->chosen].text);
    if (!reading->has_earlier && !reading->has_later)
        words_append(&description->selection, " (%d of %d)", reading->chosen + 1, reading->count);
}

static const struct mode searching_mode = {
    .unused_keys = UNUSED_KEYS_CLOSE,
    .types = true,
    .open = searching_open,
    .key = searching_key,
    .choose = chronicle_choose,
    .draw = chronicle_draw,
    .describe = chronicle_describe,
};

const struct mode chronicle_mode = {
    .state_size = sizeof(struct entry_window),
    .unused_keys = UNUSED_KEYS_CLOSE,
    .open = chronicle_open,
    .close = chronicle_close,
    .key = chronicle_key,
    .choose = chronicle_choose,
    .draw = chronicle_draw,
    .describe = chronicle_describe,
};
