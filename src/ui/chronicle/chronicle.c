/* `c`: the chronicle of the whole kept past, oldest first, open at its latest entry. */
#include "chronicle/chronicle.h"

#include "describe.h"
#include "legends/legend.h"
#include "mode.h"
#include "screen.h"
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
    FEW_ENTRIES = 8,
};

static const char *const filter_names[FILTER_COUNT] = {
    [FILTER_MAIN] = "main events", [FILTER_ALL] = "everything",
    [FILTER_FIRSTS] = "firsts",    [FILTER_TURNING_POINTS] = "turning points",
    [FILTER_PLAYERS] = "your own",
};

/* It is open over the chronicle while a search is being typed. */
static const struct mode searching_mode;

static struct excerpt *excerpt_of(const struct ui *ui)
{
    return mode_state(ui, &chronicle_mode);
}

static bool has_search(const struct ui *ui)
{
    return excerpt_of(ui)->search.text[0] || mode_is_open(ui, &searching_mode);
}

static void chronicle_close(struct ui *ui)
{
    excerpt_release(excerpt_of(ui));
}

static void show(struct ui *ui, const struct world *world, enum filter filter)
{
    excerpt_of(ui)->filter = filter;
    excerpt_open(excerpt_of(ui), ui->past, world);
}

/* Births and deaths would bury the story, so they show only while there is little else. */
static void chronicle_open(struct ui *ui, const struct world *world)
{
    const struct district *district = camera_town(ui, world);
    excerpt_of(ui)->town = (district ? district : world->districts)->town.name;
    show(ui, world, FILTER_MAIN);
    if (excerpt_of(ui)->count < FEW_ENTRIES)
        show(ui, world, FILTER_ALL);
}

void chronicle_show_town(struct ui *ui, const struct world *world, struct name town)
{
    mode_open(ui, world, &chronicle_mode);
    excerpt_of(ui)->town = town;
    show(ui, world, FILTER_TOWN);
}

void chronicle_show_again(struct ui *ui, const struct world *world, const struct bookmark *mark)
{
    mode_open(ui, world, &chronicle_mode);
    struct excerpt *excerpt = excerpt_of(ui);
    excerpt->filter = mark->filter;
    excerpt->town = mark->town;
    excerpt->search = mark->search;
    excerpt->sieve = *mark->search.text ? sieve_create() : NULL;
    excerpt_open_at(excerpt, ui->past, world, mark->key);
}

/* The first press narrows it to the town in view. */
static void show_next_town(struct ui *ui, const struct world *world)
{
    struct excerpt *excerpt = excerpt_of(ui);
    const int32_t districts = world->land->district_count;
    const int32_t from = (int32_t)(excerpt->town.seed % DISTRICT_MAX); /* its district */
    for (int32_t step = 1; step <= districts && excerpt->filter == FILTER_TOWN; step++) {
        const struct town *town = &world->districts[(from + step) % districts].town;
        if (town_is_on_map(town)) {
            excerpt->town = town->name;
            break;
        }
    }
    show(ui, world, FILTER_TOWN);
}

static void chronicle_choose(struct ui *ui, const struct world *world, int32_t item)
{
    if (item >= excerpt_of(ui)->count)
        return;
    const struct record record = excerpt_of(ui)->entries[item].record;
    const struct words text = excerpt_of(ui)->texts[item];
    visit_record(ui, world, &record, text.text);
}

static void act_on_entry(struct ui *ui, const struct world *world, enum action action)
{
    if (!excerpt_chosen(excerpt_of(ui)))
        return;
    const struct record record = *excerpt_chosen(excerpt_of(ui));
    const struct subject subject = subject_of_record(&record);
    const struct excerpt *excerpt = excerpt_of(ui);
    const struct bookmark mark = {record_key(&record), excerpt->filter, excerpt->town,
                                  excerpt->search};
    if (action == ACTION_YEARS)
        years_watch_entry(ui, world, &record, &mark);
    else if (subject.kind != SUBJECT_NONE)
        legend_show(ui, world, &subject);
}

static void end_search(struct ui *ui, const struct world *world)
{
    mode_leave(ui, &searching_mode);
    excerpt_of(ui)->search = (struct editor){0};
    excerpt_open(excerpt_of(ui), ui->past, world);
}

static bool chronicle_key(struct ui *ui, const struct world *world, struct key key)
{
    struct excerpt *excerpt = excerpt_of(ui);
    const enum action action = key_action_of(key);
    const int32_t turn = key_tab_direction(key) + key_direction(key).x;
    if (key.code == INPUT_ENTER)
        chronicle_choose(ui, world, excerpt->chosen);
    else if (action == ACTION_YEARS || action == ACTION_LEGEND)
        act_on_entry(ui, world, action);
    else if (action == ACTION_FIND)
        mode_open_over(ui, world, &searching_mode);
    else if (action == ACTION_BACK && has_search(ui))
        end_search(ui, world);
    else if (action == ACTION_NEXT_TOWN)
        show_next_town(ui, world);
    else if (turn != 0)
        show(ui, world, (enum filter)floor_modulo((int32_t)excerpt->filter + turn, FILTER_COUNT));
    else
        return excerpt_scroll(excerpt, ui->past, world, key);
    return true;
}

static void searching_open(struct ui *ui, const struct world *world)
{
    (void)world;
    if (!excerpt_of(ui)->sieve)
        excerpt_of(ui)->sieve = sieve_create();
}

static bool searching_key(struct ui *ui, const struct world *world, struct key key)
{
    struct excerpt *excerpt = excerpt_of(ui);
    if (key.code == INPUT_ENTER)
        mode_leave(ui, &searching_mode);
    else if (editor_key(&excerpt->search, key))
        show(ui, world, excerpt->filter == FILTER_MAIN ? FILTER_ALL : excerpt->filter);
    else
        return key.code != INPUT_CHARACTER && chronicle_key(ui, world, key);
    return true;
}

/* A search goes on between keys. Once it is over, the index is built that speeds up the next. */
static void chronicle_update(struct ui *ui, const struct world *world)
{
    struct excerpt *excerpt = excerpt_of(ui);
    if (excerpt_is_searching(excerpt))
        excerpt_search_on(excerpt, ui->past, world);
    else if (!has_search(ui) || !sieve_index(excerpt->sieve, ui->past, world))
        return;
    ui_redraw_at(ui, ui->now_ms);
}

/* How the entries of one frame are set out. */
struct layout {
    const struct world *world;
    const struct excerpt *excerpt;
    struct rect inside;
    int32_t gutter; /* for dates, or 0 */
};

static int32_t text_columns(const struct layout *layout)
{
    return layout->inside.width - layout->gutter - BULLET_COLUMNS;
}

static bool starts_season(const struct layout *layout, int32_t entry)
{
    const struct chronicle_entry *entries = layout->excerpt->entries;
    return entry == 0 || entries[entry].record.tick / SEASON_TICKS !=
                             entries[entry - 1].record.tick / SEASON_TICKS;
}

/* The earliest entry that can be at the top with all of `last` still showing. */
static int32_t first_to_show(const struct layout *layout, int32_t last)
{
    const bool date_rows = layout->gutter == 0;
    int32_t rows = 0;
    for (int32_t entry = last; entry >= 0; entry--) {
        rows += words_line_count(layout->excerpt->texts[entry].text, text_columns(layout));
        if (rows + date_rows > layout->inside.height)
            return min32(last, entry + 1);
        rows += date_rows && starts_season(layout, entry);
    }
    return 0;
}

static enum role entry_role(const struct layout *layout, const struct record *record)
{
    const struct excerpt *excerpt = layout->excerpt;
    if (record_is_viewers(layout->world, record) && excerpt->filter != FILTER_PLAYERS)
        return ROLE_PANEL_ACCENT;
    if (record->first && excerpt->filter != FILTER_FIRSTS)
        return ROLE_PANEL_GOOD;
    if (record->weight == WEIGHT_TURNING_POINT && excerpt->filter != FILTER_TURNING_POINTS)
        return ROLE_PANEL_STRONG;
    return ROLE_PANEL_TEXT;
}

/* Returns the row after the entry. */
static int32_t draw_entry(const struct layout *layout, const struct sheet *sheet, int32_t entry,
                          int32_t row, bool chosen)
{
    const struct record *record = &layout->excerpt->entries[entry].record;
    const enum role role = entry_role(layout, record);
    if (row == 0 || starts_season(layout, entry)) {
        panel_write(sheet, layout->inside, row, ROLE_PANEL_LABEL,
                    chronicle_date(record->tick).text);
        row += layout->gutter == 0;
    }
    const char *rest = layout->excerpt->texts[entry].text;
    struct words line;
    for (const int32_t top = row;
         row < layout->inside.height && words_wrap(&rest, text_columns(layout), &line); row++) {
        struct writer writer = writer_for(sheet, layout->inside, row);
        writer_add_item(&writer, entry);
        writer_skip(&writer, layout->gutter);
        if (row == top)
            writer_put_bullet(&writer, chosen);
        else
            writer_put(&writer, chosen ? ROLE_PANEL_ACCENT : ROLE_PANEL_BORDER, list_art.continued);
        writer_put(&writer, chosen ? ROLE_PANEL_SELECTED : role, line.text);
    }
    return row;
}

static struct words filter_name(const struct world *world, const struct excerpt *excerpt,
                                enum filter filter)
{
    return filter == FILTER_TOWN ? name_of_town(world, excerpt->town)
                                 : words_of(filter_names[filter]);
}

static struct words title_of(const struct world *world, const struct excerpt *excerpt)
{
    return words_format("Chronicle: %s", filter_name(world, excerpt, excerpt->filter).text);
}

static const char *lack_of(const struct excerpt *excerpt)
{
    if (excerpt_is_searching(excerpt))
        return "Searching...";
    return excerpt->search.text[0] ? "No entry has those words." : "Nothing to tell yet.";
}

/* They point into `next`. */
static struct hints hints_of(const struct ui *ui, const struct world *world, struct words *next)
{
    const struct excerpt *excerpt = excerpt_of(ui);
    *next = filter_name(world, excerpt, (excerpt->filter + 1) % FILTER_COUNT);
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
    const struct excerpt *excerpt = layout->excerpt;
    const tick_t tick = excerpt->entries[excerpt->first].record.tick;
    if (excerpt->has_earlier || excerpt->has_later)
        panel_draw_scrollbar(sheet, area,
                             (int32_t)(tick * (STEPS - THUMB) / (layout->world->tick + 1)), THUMB,
                             STEPS);
    else
        panel_draw_scrollbar(sheet, area, excerpt->first, shown, excerpt->count);
}

static void draw_entries(struct ui *ui, const struct world *world, const struct sheet *sheet,
                         struct rect area, struct rect list)
{
    struct excerpt *excerpt = excerpt_of(ui);
    const struct words latest = chronicle_date(excerpt->entries[excerpt->count - 1].record.tick);
    const struct layout layout = {
        world, excerpt, list, list.width >= WIDE_FOR_A_GUTTER ? text_width(latest.text) + 1 : 0};
    excerpt->first =
        clamp32(excerpt->first, first_to_show(&layout, excerpt->chosen), excerpt->chosen);
    int32_t entry = excerpt->first;
    for (int32_t row = 0; row < list.height && entry < excerpt->count; entry++)
        row = draw_entry(&layout, sheet, entry, row, entry == excerpt->chosen);
    draw_scrollbar(&layout, sheet, area, entry - excerpt->first);
}

static void chronicle_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    const struct excerpt *excerpt = excerpt_of(ui);
    const struct rect room = screen_room(ui);
    const struct rect area = panel_centred(room, CHRONICLE_WIDTH, room.height);
    struct words next;
    const struct rect inside =
        panel_draw(sheet, area, title_of(world, excerpt).text, hints_of(ui, world, &next));
    struct rect list = inside;
    list.height -= has_search(ui);
    if (excerpt->count == 0)
        panel_write(sheet, list, 0, ROLE_PANEL_LABEL, lack_of(excerpt));
    else
        draw_entries(ui, world, sheet, area, list);
    if (!has_search(ui))
        return;
    struct writer writer = writer_for(sheet, inside, list.height);
    writer_put(&writer, ROLE_PANEL_ACCENT, ui->mode == &searching_mode ? "Search " : "Search: ");
    if (ui->mode == &searching_mode)
        editor_draw(&excerpt->search, &writer, "names, or any words");
    else
        writer_put(&writer, ROLE_PANEL_STRONG, excerpt->search.text);
}

static void chronicle_describe(const struct ui *ui, const struct world *world,
                               struct description *description)
{
    const struct excerpt *excerpt = excerpt_of(ui);
    struct words next;
    description->title = title_of(world, excerpt);
    describe_keys(description, hints_of(ui, world, &next));
    if (ui->mode == &searching_mode) {
        describe_paragraph(description, "Search for names, or any words.");
        description->typed = words_of(excerpt->search.text);
    }
    if (excerpt->count == 0) {
        describe_paragraph(description, lack_of(excerpt));
        return;
    }
    description->selection =
        words_format("%s: %s", chronicle_date(excerpt_chosen(excerpt)->tick).text,
                     excerpt->texts[excerpt->chosen].text);
    if (!excerpt->has_earlier && !excerpt->has_later && !excerpt_is_searching(excerpt))
        words_append(&description->selection, " (%d of %d)", excerpt->chosen + 1, excerpt->count);
}

static const struct mode searching_mode = {
    .unused_keys = UNUSED_KEYS_CLOSE,
    .types = true,
    .open = searching_open,
    .key = searching_key,
    .choose = chronicle_choose,
    .update = chronicle_update,
    .draw = chronicle_draw,
    .describe = chronicle_describe,
};

const struct mode chronicle_mode = {
    .state_size = sizeof(struct excerpt),
    .unused_keys = UNUSED_KEYS_CLOSE,
    .open = chronicle_open,
    .close = chronicle_close,
    .key = chronicle_key,
    .choose = chronicle_choose,
    .update = chronicle_update,
    .draw = chronicle_draw,
    .describe = chronicle_describe,
};
