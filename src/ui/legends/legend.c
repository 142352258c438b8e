#include "legends/legend.h"

#include "bars/notice.h"
#include "legends/leaf.h"
#include "mode.h"
#include "panels/chronicle.h"
#include "panels/inspect.h"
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
    struct leaf leaves[TRAIL_MAX];
};

static struct trail *trail_of(const struct ui *ui)
{
    return mode_state(ui, &legend_mode);
}

static struct leaf *leaf_of(const struct ui *ui)
{
    return &trail_of(ui)->leaves[trail_of(ui)->count - 1];
}

static const struct legend_line *chosen_line(const struct leaf *leaf)
{
    return &leaf->legend->lines[leaf->line];
}

/* NULL if the chosen line has none. */
static const struct legend_link *chosen_link(const struct leaf *leaf)
{
    return leaf->link < chosen_line(leaf)->link_count ? &chosen_line(leaf)->links[leaf->link]
                                                      : NULL;
}

/* The chosen entry, or else the first; NULL if there is none. */
static const struct record *chosen_record(const struct leaf *leaf)
{
    const struct legend_page *legend = leaf->legend;
    const int32_t line = max32(leaf->line, legend->fact_count);
    return line < legend->line_count ? &legend->lines[line].record : NULL;
}

static void leaf_release(struct leaf *leaf)
{
    reliving_free(leaf->reliving);
    free(leaf->legend);
}

/* A person's page opens with what is on record, and is written again when the rest is recalled. */
static struct leaf leaf_about(const struct ui *ui, const struct world *world,
                              const struct subject *subject)
{
    struct leaf leaf = {0};
    if (subject->kind == SUBJECT_PERSON)
        leaf.reliving = reliving_begin(ui->past, world, subject->name);
    const bool is_whole = !leaf.reliving || !reliving_go_on(leaf.reliving, world);
    leaf.legend = legend_write_so_far(ui->past, world, subject, leaf.reliving);
    if (is_whole) {
        reliving_free(leaf.reliving);
        leaf.reliving = NULL;
    }
    return leaf;
}

static void legend_update(struct ui *ui, const struct world *world)
{
    struct leaf *leaf = leaf_of(ui);
    if (!leaf->reliving)
        return;
    if (reliving_go_on(leaf->reliving, world)) {
        ui_redraw_at(ui, ui->now_ms);
        return;
    }
    struct legend_page *whole =
        legend_write_so_far(ui->past, world, &leaf->legend->subject, leaf->reliving);
    leaf_release(leaf);
    *leaf = (struct leaf){.legend = whole};
}

void legend_show(struct ui *ui, const struct world *world, const struct subject *subject)
{
    const struct leaf leaf = leaf_about(ui, world, subject);
    if (!mode_is_open(ui, &legend_mode))
        mode_open_over(ui, world, &legend_mode);
    struct trail *trail = trail_of(ui);
    if (trail->count == TRAIL_MAX) {
        leaf_release(&trail->leaves[0]);
        memmove(trail->leaves, trail->leaves + 1, (size_t)--trail->count * sizeof *trail->leaves);
    }
    trail->leaves[trail->count++] = leaf;
}

void legend_show_nearest(struct ui *ui, const struct world *world, struct key key)
{
    (void)key;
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
        leaf_release(&trail_of(ui)->leaves[i]);
}

static void go_back(struct ui *ui)
{
    struct trail *trail = trail_of(ui);
    if (trail->count == 1)
        mode_leave(ui, &legend_mode);
    else
        leaf_release(&trail->leaves[--trail->count]);
}

/* To the place of the chosen entry, or else of the subject itself. */
static void go_there(struct ui *ui, const struct world *world)
{
    const struct leaf *leaf = leaf_of(ui);
    const struct legend_page *legend = leaf->legend;
    const struct legend_line line = *chosen_line(leaf);
    const struct words title = legend->title;
    const thing_id id = subject_in_world(world, &legend->subject);
    if (leaf->line >= legend->fact_count)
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
    const struct legend_link *link = chosen_link(leaf_of(ui));
    if (link)
        legend_show(ui, world, &link->subject);
    else
        go_there(ui, world);
}

/* To the next link either way, on whichever line. */
static void step_link(struct leaf *leaf, int32_t way)
{
    const struct legend_page *legend = leaf->legend;
    if (leaf->link + way >= 0 && leaf->link + way < chosen_line(leaf)->link_count) {
        leaf->link += way;
        return;
    }
    for (int32_t line = leaf->line + way; line >= 0 && line < legend->line_count; line += way) {
        if (legend->lines[line].link_count > 0) {
            leaf->line = line;
            leaf->link = way > 0 ? 0 : legend->lines[line].link_count - 1;
            return;
        }
    }
}

static bool legend_key(struct ui *ui, const struct world *world, struct key key)
{
    struct leaf *leaf = leaf_of(ui);
    const struct subject subject = leaf->legend->subject;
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
    else if (action == ACTION_YEARS && chosen_record(leaf))
        years_watch(ui, world, chosen_record(leaf));
    else if (action == ACTION_CHRONICLE && subject.kind == SUBJECT_TOWN)
        chronicle_show_town(ui, world, subject.name);
    else if (way != 0)
        step_link(leaf, way);
    else if (scroll_position(&leaf->line, leaf->legend->line_count - 1, PAGE_LINES, key))
        leaf->link = 0;
    else
        return false;
    return true;
}

static void legend_choose(struct ui *ui, const struct world *world, int32_t item)
{
    struct leaf *leaf = leaf_of(ui);
    const int32_t link = item % LEAF_ITEMS_A_LINE;
    if (item / LEAF_ITEMS_A_LINE >= leaf->legend->line_count)
        return;
    leaf->line = item / LEAF_ITEMS_A_LINE;
    leaf->link = link == LEAF_WHOLE_LINE ? 0 : link;
    if (link != LEAF_WHOLE_LINE)
        follow(ui, world);
}

static struct hints hints_of(const struct ui *ui)
{
    const struct leaf *leaf = leaf_of(ui);
    struct hints hints = {{{.key = "arrows", .word = "choose", .rank = 2}}};
    if (chosen_link(leaf))
        hints_add(&hints, (struct hint){.key = "Enter", .word = "read on"});
    if (leaf->legend->has_place)
        hints_add(&hints, (struct hint){.key = "g", .word = "go there", .rank = 3});
    if (chosen_record(leaf))
        hints_add(&hints, (struct hint){.key = "y", .word = "watch it", .rank = 1});
    if (leaf->legend->subject.kind == SUBJECT_TOWN)
        hints_add(&hints, (struct hint){.key = "c", .word = "all", .rank = 4});
    hints_add(&hints,
              (struct hint){.key = "Esc", .word = trail_of(ui)->count > 1 ? "back" : "close"});
    return hints;
}

/* The title shows the way back. */
static struct words title_of(const struct trail *trail)
{
    const struct leaf *leaf = &trail->leaves[trail->count - 1];
    if (leaf->reliving)
        return words_format("%s (remembering...)", leaf->legend->title.text);
    if (trail->count == 1)
        return leaf->legend->title;
    return words_format("%s (from %s)", leaf->legend->title.text, leaf[-1].legend->title.text);
}

static void legend_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    (void)world;
    const struct rect room = screen_room(ui);
    const int32_t columns = panel_inside(panel_centred(room, LEGEND_WIDTH, room.height)).width;
    const struct rect area =
        panel_centred(room, LEGEND_WIDTH, leaf_rows(leaf_of(ui), columns) + 2 * PANEL_MARGIN_ROWS);
    panel_draw(sheet, area, title_of(trail_of(ui)).text, hints_of(ui));
    leaf_draw(leaf_of(ui), sheet, area);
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
    const struct leaf *leaf = leaf_of(ui);
    const struct legend_page *legend = leaf->legend;
    description->title = legend->title;
    describe_paragraph(description, legend->summary.text);
    describe_paragraph(description, legend->span.text);
    for (int32_t i = 0; i < legend->fact_count; i++)
        describe_paragraph(description, line_in_words(&legend->lines[i]).text);
    describe_keys(description, hints_of(ui));
    description->selection = line_in_words(chosen_line(leaf));
    if (chosen_link(leaf))
        words_append(&description->selection, " (link: %s)",
                     subject_name(world, &chosen_link(leaf)->subject).text);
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
