/* `u`: one page of what is the player's own, and of what is being asked of them. */
#include "thorp/lore/yours.h"

#include "bars/notice.h"
#include "describe.h"
#include "mode.h"
#include "panels/almanac.h"
#include "panels/inspect.h"
#include "screen.h"
#include "thorp/base/memory.h"
#include "thorp/lore/almanac.h"
#include "thorp/sim/query.h"
#include "thorp/sim/wishing.h"
#include "thorp/ui/card_panel.h"
#include "tools/tools.h"
#include "tools/wishing.h"
#include "view/camera.h"
#include "view/follow.h"
#include "widgets/scroll.h"

#include <stdlib.h>
#include <string.h>

enum {
    YOURS_WIDTH = 100,
    GUTTER_COLUMNS = 10, /* for the headings */
    WIDE_FOR_A_GUTTER = 56,
    DETAIL_ROWS = 3,
    FOLDED_ROWS = 3, /* of one kind, until the rest are asked for */
    ROWS_A_PAGE = 8,
};

struct yours {
    struct page_row {
        struct yours_item item;
        int32_t folded; /* if it stands for the rest of its kind, how many they are */
    } * rows;
    int32_t count, first, chosen;
    uint64_t unfolded; /* the set of kinds that show all of their rows */
};

static struct yours *yours_of(const struct ui *ui)
{
    return mode_state(ui, &yours_mode);
}

static void list_rows(struct yours *yours, const struct world *world)
{
    int32_t count = 0;
    struct yours_item *items = yours_list(world, &count);
    yours->rows = memory_resize(yours->rows, (size_t)count, sizeof *yours->rows);
    yours->count = 0;
    for (int32_t start = 0, end = 0; start < count; start = end) {
        while (end < count && items[end].kind == items[start].kind)
            end++;
        const bool folds =
            end - start > FOLDED_ROWS && !set_has(yours->unfolded, (int32_t)items[start].kind);
        const int32_t shown = folds ? FOLDED_ROWS - 1 : end - start;
        for (int32_t i = start; i < start + shown; i++)
            yours->rows[yours->count++] = (struct page_row){.item = items[i]};
        if (folds)
            yours->rows[yours->count++] =
                (struct page_row){items[start + shown], end - start - shown};
    }
    free(items);
}

/* If the status line has just announced a wish, that one is chosen. */
static void yours_open(struct ui *ui, const struct world *world)
{
    struct yours *yours = yours_of(ui);
    const struct wish *news = wishing_news(ui, world);
    list_rows(yours, world);
    for (int32_t row = 0; news && row < min32(WISH_SLOTS, yours->count); row++)
        yours->chosen = yours->rows[row].item.key == news->id ? row : yours->chosen;
    ui->wishing.heard = world->wishes.made;
}

static void yours_close(struct ui *ui)
{
    free(yours_of(ui)->rows);
}

static struct yours_entry entry_of(const struct ui *ui, const struct world *world,
                                   const struct page_row *row)
{
    struct yours_entry entry = {0};
    if (row->folded > 0)
        entry.name = words_format("and %s more", words_number(row->folded).text);
    else if (!yours_describe(world, past_sightings(ui->past), row->item, &entry))
        entry = (struct yours_entry){.name = words_format("This has just gone.")};
    return entry;
}

static void go_to_thing(struct ui *ui, const struct world *world, thing_id id)
{
    struct point at;
    if (!world_locate(world, id, &at)) {
        notice_show(ui, ROLE_PANEL_TEXT, "there is nothing to go to");
        return;
    }
    mode_close(ui);
    camera_zoom(ui, ZOOM_NEAR);
    camera_go(ui, world,
              point_offset(at, -CARD_WIDTH / 2, id_kind(id) == THING_TREE ? -TREE_HEIGHT : 0));
    inspect_thing(ui, world, id);
    if (id_kind(id) == THING_VILLAGER || id == COMPANION_ID)
        follow_start(ui, world, id);
}

/* Whether the row only says that there are none of its kind, and no tool could make one. */
static bool leads_nowhere(const struct page_row *row)
{
    return row->item.key == 0 && (row->item.kind == YOURS_WISH || row->item.kind == YOURS_GUEST);
}

static void yours_choose(struct ui *ui, const struct world *world, int32_t item)
{
    struct yours *yours = yours_of(ui);
    const struct page_row row = yours->rows[clamp32(item, 0, yours->count - 1)];
    const thing_id id = entry_of(ui, world, &row).id;
    const enum yours_kind kind = row.item.kind;
    if (leads_nowhere(&row))
        return;
    if (row.folded > 0) {
        yours->unfolded |= set_of((int32_t)kind);
        list_rows(yours, world);
        yours->chosen = min32(item, yours->count - 1);
    } else if (kind == YOURS_CATCHES || kind == YOURS_SIGHTINGS) {
        almanac_open_at(ui, world, kind == YOURS_CATCHES ? CATCHES_TITLE : SIGHTINGS_TITLE);
    } else if (world_wish(world, id)) {
        wishing_go(ui, world, world_wish(world, id));
    } else if (row.item.key == 0) {
        mode_close(ui);
        tool_choose(ui, world, kind == YOURS_TREE ? TOOL_TREES : TOOL_PEOPLE);
    } else {
        go_to_thing(ui, world, id);
    }
}

static bool starts_heading(const struct yours *yours, int32_t row)
{
    return row == 0 || strcmp(yours_terms[yours->rows[row].item.kind].heading,
                              yours_terms[yours->rows[row - 1].item.kind].heading) != 0;
}

static bool yours_key(struct ui *ui, const struct world *world, struct key key)
{
    struct yours *yours = yours_of(ui);
    const int32_t turn = key_tab_direction(key);
    if (key.code == INPUT_ENTER) {
        yours_choose(ui, world, yours->chosen);
    } else if (turn != 0) {
        do
            yours->chosen = (int32_t)floor_modulo(yours->chosen + turn, yours->count);
        while (!starts_heading(yours, yours->chosen));
    } else {
        return scroll_position(&yours->chosen, yours->count - 1, ROWS_A_PAGE, key);
    }
    return true;
}

static struct hints hints_of(const struct yours *yours, const struct world *world)
{
    static const char *const verbs[YOURS_KIND_COUNT] = {
        [YOURS_WISH] = "go and help", [YOURS_COMPANION] = "follow",  [YOURS_HOUSE] = "follow",
        [YOURS_CATCHES] = "almanac",  [YOURS_SIGHTINGS] = "almanac",
    };
    const struct page_row *row = &yours->rows[yours->chosen];
    const char *verb = verbs[row->item.kind] ? verbs[row->item.kind] : "go there";
    const struct wish *wish =
        row->item.kind == YOURS_WISH ? world_wish(world, row->item.key) : NULL;
    if (leads_nowhere(row))
        return (struct hints){{{.key = "↑↓", .word = "choose"}, {.key = "Esc", .word = "close"}}};
    if (row->folded > 0)
        verb = "show them";
    else if (wish && !viewer_may_grant(world, wish))
        verb = "go and look";
    else if (row->item.key == 0)
        verb = row->item.kind == YOURS_TREE ? "plant one" : "add somebody";
    return (struct hints){{{.key = "↑↓", .word = "choose", .rank = 2},
                           {.key = "Enter", .word = verb},
                           {.key = "Tab", .word = "next part", .rank = 3},
                           {.key = "Esc", .word = "close", .rank = 1}}};
}

static void draw_row(const struct ui *ui, const struct world *world, struct writer writer,
                     int32_t number)
{
    const struct yours *yours = yours_of(ui);
    const struct page_row *row = &yours->rows[number];
    const struct yours_entry entry = entry_of(ui, world, row);
    const bool chosen = number == yours->chosen;
    const bool is_faint = row->folded > 0 || row->item.key == 0;
    writer_add_item(&writer, number);
    if (writer.columns >= WIDE_FOR_A_GUTTER) {
        struct writer gutter = writer;
        if (number == yours->first || starts_heading(yours, number))
            writer_put(&gutter, ROLE_PANEL_ACCENT, yours_terms[row->item.kind].heading);
        writer_skip(&writer, GUTTER_COLUMNS);
    }
    writer_put_bullet(&writer, chosen);
    writer_put(&writer,
               chosen     ? ROLE_PANEL_SELECTED
               : is_faint ? ROLE_PANEL_LABEL
                          : ROLE_PANEL_STRONG,
               entry.name.text);
    if (*entry.summary.text)
        writer_put(&writer, ROLE_PANEL_TEXT, words_format(": %s", entry.summary.text).text);
}

static void yours_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    struct yours *yours = yours_of(ui);
    const struct rect area = panel_centred(screen_room(ui), YOURS_WIDTH,
                                           yours->count + 1 + DETAIL_ROWS + 2 * PANEL_MARGIN_ROWS);
    const struct rect inside = panel_draw(sheet, area, "Yours", hints_of(yours, world));
    const int32_t shown = clamp32(inside.height - 1 - DETAIL_ROWS, 1, yours->count);
    yours->first = clamp32(min32(yours->first, yours->count - shown), yours->chosen - shown + 1,
                           yours->chosen);
    for (int32_t row = 0; row < shown; row++)
        draw_row(ui, world, writer_for(sheet, inside, row), yours->first + row);
    panel_draw_scrollbar(sheet, area, yours->first, shown, yours->count);

    panel_write_wrapped(sheet, inside, shown + 1, ROLE_PANEL_GOOD,
                        entry_of(ui, world, &yours->rows[yours->chosen]).detail.text);
}

static void yours_panel_describe(const struct ui *ui, const struct world *world,
                                 struct description *description)
{
    const struct yours *yours = yours_of(ui);
    const struct page_row *row = &yours->rows[yours->chosen];
    const struct yours_entry entry = entry_of(ui, world, row);
    description->title = words_format("Yours");
    description->selection =
        words_format("%s: %s", yours_terms[row->item.kind].heading, entry.name.text);
    if (*entry.summary.text)
        words_append(&description->selection, ", %s.", entry.summary.text);
    words_append(&description->selection, " %s (%d of %d)", entry.detail.text,
                 (int)yours->chosen + 1, (int)yours->count);
    describe_keys(description, hints_of(yours, world));
}

const struct mode yours_mode = {
    .state_size = sizeof(struct yours),
    .unused_keys = UNUSED_KEYS_CLOSE,
    .open = yours_open,
    .close = yours_close,
    .key = yours_key,
    .choose = yours_choose,
    .draw = yours_draw,
    .describe = yours_panel_describe,
};
