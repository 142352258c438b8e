#include "legends/legend.h"

#include "bars/notice.h"
#include "chronicle/chronicle.h"
#include "describe.h"
#include "legends/page_view.h"
#include "mode.h"
#include "panels/inspect.h"
#include "screen.h"
#include "thorp/lore/chronicle.h"
#include "view/camera.h"
#include "view/visit.h"
#include "widgets/scroll.h"
#include "years/years.h"

#include <stdlib.h>
#include <string.h>

enum { LEGEND_WIDTH = 92, TRAIL_MAX = 32, PAGE_LINES = 8 };

/* The pages that have been followed, with the one on show last. The oldest drop off. */
struct trail {
    int32_t count;
    struct page_view pages[TRAIL_MAX];
};

static struct trail *trail_of(const struct ui *ui)
{
    return mode_state(ui, &legend_mode);
}

static struct page_view *page_of(const struct ui *ui)
{
    return &trail_of(ui)->pages[trail_of(ui)->count - 1];
}

static const struct legend_line *chosen_line(const struct page_view *page)
{
    return &page->legend->lines[page->line];
}

/* NULL if the chosen line has none. */
static const struct legend_link *chosen_link(const struct page_view *page)
{
    return page->link < chosen_line(page)->link_count ? &chosen_line(page)->links[page->link]
                                                      : NULL;
}

/* The chosen entry, or else the first; NULL if there is none. */
static const struct record *chosen_record(const struct page_view *page)
{
    const struct legend_page *legend = page->legend;
    const int32_t line = max32(page->line, legend->fact_count);
    return line < legend->line_count ? &legend->lines[line].record : NULL;
}

static void page_view_release(struct page_view *page)
{
    reliving_free(page->reliving);
    free(page->legend);
}

/* A person's page opens with what is on record, and is written again when the rest is recalled. */
static struct page_view page_about(const struct ui *ui, const struct world *world,
                                   const struct subject *subject)
{
    struct page_view page = {0};
    if (subject->kind == SUBJECT_PERSON)
        page.reliving = reliving_begin(ui->past, world, subject->name);
    page.legend = legend_write_so_far(ui->past, world, subject, page.reliving);
    return page;
}

/* The work starts once the page has shown, so that the key which opened it is answered at once. */
static void legend_update(struct ui *ui, const struct world *world)
{
    struct page_view *page = page_of(ui);
    if (!page->reliving)
        return;
    if (!page->has_shown || reliving_go_on(page->reliving, world)) {
        ui_redraw_at(ui, ui->now_ms);
        return;
    }
    struct legend_page *whole =
        legend_write_so_far(ui->past, world, &page->legend->subject, page->reliving);
    page_view_release(page);
    *page = (struct page_view){.legend = whole};
}

void legend_show(struct ui *ui, const struct world *world, const struct subject *subject)
{
    const struct page_view page = page_about(ui, world, subject);
    if (!mode_is_open(ui, &legend_mode))
        mode_open_over(ui, world, &legend_mode);
    struct trail *trail = trail_of(ui);
    if (trail->count == TRAIL_MAX) {
        page_view_release(&trail->pages[0]);
        memmove(trail->pages, trail->pages + 1, (size_t)--trail->count * sizeof *trail->pages);
    }
    trail->pages[trail->count++] = page;
}

void legend_show_nearest(struct ui *ui, const struct world *world)
{
    const struct card *card = inspect_card(ui);
    const struct district *district = camera_town(ui, world);
    struct subject subject = subject_of_id(ui->past, world, card ? card->id : ui->followed);
    if (subject.kind == SUBJECT_NONE && district)
        subject = subject_of_town(district->town.name);
    if (subject.kind == SUBJECT_NONE)
        notice_show(ui, ROLE_PANEL_TEXT, "there is no town here: / finds the fallen");
    else
        legend_show(ui, world, &subject);
}

static void legend_close(struct ui *ui)
{
    for (int32_t i = 0; i < trail_of(ui)->count; i++)
        page_view_release(&trail_of(ui)->pages[i]);
}

static void go_back(struct ui *ui)
{
    struct trail *trail = trail_of(ui);
    if (trail->count == 1)
        mode_leave(ui, &legend_mode);
    else
        page_view_release(&trail->pages[--trail->count]);
}

/* To the place of the chosen entry, or else of the subject itself. */
static void go_there(struct ui *ui, const struct world *world)
{
    const struct page_view *page = page_of(ui);
    const struct legend_page *legend = page->legend;
    const struct legend_line line = *chosen_line(page);
    const struct words title = legend->title;
    const thing_id id = subject_in_world(world, &legend->subject);
    if (page->line >= legend->fact_count)
        visit_record(ui, world, &line.record, line.text.text);
    else if (id != ID_NONE)
        visit_thing(ui, world, id, legend->at);
    else if (legend->has_place)
        visit_record(
            ui, world, &(struct record){.at = legend->at},
            words_format(legend->is_gone ? "%s: this was the place" : "%s", title.text).text);
}

static void follow(struct ui *ui, const struct world *world)
{
    const struct legend_link *link = chosen_link(page_of(ui));
    if (link)
        legend_show(ui, world, &link->subject);
    else
        go_there(ui, world);
}

/* To the next link either way, on whichever line. */
static void step_link(struct page_view *page, int32_t way)
{
    const struct legend_page *legend = page->legend;
    if (page->link + way >= 0 && page->link + way < chosen_line(page)->link_count) {
        page->link += way;
        return;
    }
    for (int32_t line = page->line + way; line >= 0 && line < legend->line_count; line += way) {
        if (legend->lines[line].link_count > 0) {
            page->line = line;
            page->link = way > 0 ? 0 : legend->lines[line].link_count - 1;
            return;
        }
    }
}

static bool legend_key(struct ui *ui, const struct world *world, struct key key)
{
    struct page_view *page = page_of(ui);
    const struct subject subject = page->legend->subject;
    const enum action action = key_action_of(key);
    const int32_t way = key_tab_direction(key) + key_direction(key).x;
    if (key.code == INPUT_ENTER)
        follow(ui, world);
    else if (action == ACTION_BACK || key.code == INPUT_BACKSPACE)
        go_back(ui);
    else if (action == ACTION_LEGEND)
        mode_leave(ui, &legend_mode);
    else if (action == ACTION_FIRSTS)
        go_there(ui, world);
    else if (action == ACTION_YEARS && chosen_record(page))
        years_watch(ui, world, chosen_record(page));
    else if (action == ACTION_CHRONICLE && subject.kind == SUBJECT_TOWN)
        chronicle_show_town(ui, world, subject.name);
    else if (way != 0)
        step_link(page, way);
    else if (scroll_position(&page->line, page->legend->line_count - 1, PAGE_LINES, key))
        page->link = 0;
    else
        return false;
    return true;
}

static void legend_choose(struct ui *ui, const struct world *world, int32_t item)
{
    struct page_view *page = page_of(ui);
    const int32_t link = item % PAGE_ITEMS_A_LINE;
    if (item / PAGE_ITEMS_A_LINE >= page->legend->line_count)
        return;
    page->line = item / PAGE_ITEMS_A_LINE;
    page->link = link == PAGE_WHOLE_LINE ? 0 : link;
    if (link != PAGE_WHOLE_LINE)
        follow(ui, world);
}

static struct hints hints_of(const struct ui *ui)
{
    const struct page_view *page = page_of(ui);
    struct hints hints = {{{.key = "arrows", .word = "choose", .rank = 2}}};
    if (chosen_link(page))
        hints_add(&hints, (struct hint){.key = "Enter", .word = "read on"});
    if (page->legend->has_place)
        hints_add(&hints, (struct hint){.key = "g", .word = "go there", .rank = 3});
    if (chosen_record(page))
        hints_add(&hints, (struct hint){.key = "y", .word = "watch it", .rank = 1});
    if (page->legend->subject.kind == SUBJECT_TOWN)
        hints_add(&hints, (struct hint){.key = "c", .word = "all", .rank = 4});
    hints_add(&hints,
              (struct hint){.key = "Esc", .word = trail_of(ui)->count > 1 ? "back" : "close"});
    return hints;
}

/* The title shows the way back. */
static struct words title_of(const struct trail *trail)
{
    const struct page_view *page = &trail->pages[trail->count - 1];
    if (page->reliving)
        return words_format("%s (remembering...)", page->legend->title.text);
    if (trail->count == 1)
        return page->legend->title;
    return words_format("%s (from %s)", page->legend->title.text, page[-1].legend->title.text);
}

static void legend_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    (void)world;
    const struct rect room = screen_room(ui);
    const int32_t columns = panel_columns(room, LEGEND_WIDTH);
    const struct rect area = panel_centred(
        room, LEGEND_WIDTH, page_view_rows(page_of(ui), columns) + 2 * PANEL_MARGIN_ROWS);
    panel_draw(sheet, area, title_of(trail_of(ui)).text, hints_of(ui));
    page_view_draw(page_of(ui), sheet, area);
}

static struct words line_in_words(const struct legend_line *line)
{
    return words_format("%s: %s",
                        line->label ? line->label : chronicle_date(line->record.tick).text,
                        line->text.text);
}

static void legend_describe(const struct ui *ui, const struct world *world,
                            struct description *description)
{
    const struct page_view *page = page_of(ui);
    const struct legend_page *legend = page->legend;
    description->title = legend->title;
    describe_paragraph(description, legend->summary.text);
    describe_paragraph(description, legend->span.text);
    for (int32_t i = 0; i < legend->fact_count; i++)
        describe_paragraph(description, line_in_words(&legend->lines[i]).text);
    describe_keys(description, hints_of(ui));
    description->selection = line_in_words(chosen_line(page));
    if (chosen_link(page))
        words_append(&description->selection, " (link: %s)",
                     subject_name(world, &chosen_link(page)->subject).text);
}

const struct mode legend_mode = {
    .state_size = sizeof(struct trail),
    .unused_keys = UNUSED_KEYS_CLOSE,
    .close = legend_close,
    .key = legend_key,
    .choose = legend_choose,
    .update = legend_update,
    .draw = legend_draw,
    .describe = legend_describe,
};
