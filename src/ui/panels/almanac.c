/* `a`: the chart of the crafts, the player's catches and sightings, and the almanac, as one long
 * page. */
#include "panels/almanac.h"

#include "describe.h"
#include "mode.h"
#include "screen.h"
#include "thorp/lore/almanac.h"
#include "widgets/scroll.h"

#include <string.h>

enum { ALMANAC_WIDTH = 100 };

struct almanac {
    struct page page;
    int32_t columns; /* that it was laid out for */
    struct scroll scroll;
};

static const struct hints hints = {{{.key = "↑↓", .word = "scroll", .rank = 1},
                                    {.key = "Tab", .word = "next chapter"},
                                    {.key = "Esc", .word = "close"}}};

static const enum role line_roles[] = {
    [LINE_TEXT] = ROLE_PANEL_TEXT,
    [LINE_TITLE] = ROLE_PANEL_ACCENT,
    [LINE_HEADINGS] = ROLE_PANEL_LABEL,
};

static struct almanac *almanac_of(const struct ui *ui)
{
    return mode_state(ui, &almanac_mode);
}

static struct rect almanac_area(const struct ui *ui)
{
    const struct rect room = screen_room(ui);
    return panel_centred(room, ALMANAC_WIDTH, room.height);
}

static void almanac_close(struct ui *ui)
{
    page_release(&almanac_of(ui)->page);
}

/* Lays the page out again when the window's width changes. */
static void almanac_update(struct ui *ui, const struct world *world)
{
    const int32_t columns = panel_inside(almanac_area(ui)).width;
    struct almanac *almanac = almanac_of(ui);
    if (columns == almanac->columns)
        return;
    page_release(&almanac->page);
    almanac->page = (struct page){0};
    almanac->columns = columns;
    progress_page(&almanac->page, world, columns);
    catches_page(&almanac->page, world, columns);
    sightings_page(&almanac->page, world, past_sightings(ui->past), columns);
    almanac_page(&almanac->page, columns);
}

void almanac_open_at(struct ui *ui, const struct world *world, const char *title)
{
    mode_open(ui, world, &almanac_mode);
    almanac_update(ui, world);
    struct almanac *almanac = almanac_of(ui);
    for (int32_t line = 0; line < almanac->page.count; line++) {
        const struct page_line *heading = &almanac->page.lines[line];
        if (heading->style == LINE_TITLE && strcmp(heading->text, title) == 0)
            almanac->scroll.first = line;
    }
}

/* To the next title in that direction, going round at the end. */
static void turn_chapter(struct ui *ui, int32_t direction)
{
    const struct page *page = &almanac_of(ui)->page;
    struct scroll *scroll = &almanac_of(ui)->scroll;
    int32_t line = scroll->first + direction;
    while (line > 0 && line < scroll->most && page->lines[line].style != LINE_TITLE)
        line += direction;
    scroll->first = (int32_t)floor_modulo(line, scroll->most + 1);
}

static bool almanac_key(struct ui *ui, const struct world *world, struct key key)
{
    (void)world;
    const enum action action = key_action_of(key);
    if (action == ACTION_NEXT || action == ACTION_NEXT_KIND || action == ACTION_RIGHT)
        turn_chapter(ui, 1);
    else if (action == ACTION_PREVIOUS || action == ACTION_PREVIOUS_KIND || action == ACTION_LEFT)
        turn_chapter(ui, -1);
    else
        return scroll_key(&almanac_of(ui)->scroll, key);
    return true;
}

static void almanac_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    (void)world;
    const struct page *page = &almanac_of(ui)->page;
    const struct rect area = almanac_area(ui);
    const struct rect inside = panel_draw(sheet, area, "Almanac", hints);
    const int32_t first = scroll_show(&almanac_of(ui)->scroll, sheet, area, page->count);
    for (int32_t line = first; line < min32(page->count, first + inside.height); line++)
        panel_write(sheet, inside, line - first, line_roles[page->lines[line].style],
                    page->lines[line].text);
}

/* From the top line that shows to the end of its chapter. */
static void almanac_describe(const struct ui *ui, const struct world *world,
                             struct description *description)
{
    (void)world;
    const struct almanac *almanac = almanac_of(ui);
    const struct page *page = &almanac->page;
    const int32_t first = almanac->scroll.first;
    const bool is_last = first == almanac->scroll.most;
    description->title = words_format("Almanac");
    for (int32_t line = first; line < page->count; line++) {
        if (line > first && page->lines[line].style == LINE_TITLE && !is_last)
            break;
        describe_paragraph(description, page->lines[line].text);
    }
    describe_keys(description, hints);
}

const struct mode almanac_mode = {
    .state_size = sizeof(struct almanac),
    .unused_keys = UNUSED_KEYS_CLOSE,
    .close = almanac_close,
    .key = almanac_key,
    .update = almanac_update,
    .draw = almanac_draw,
    .describe = almanac_describe,
};
