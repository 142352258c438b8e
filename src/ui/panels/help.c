/* `?`: the key table on two pages, each in two columns where they fit. */
#include "company/company.h"
#include "describe.h"
#include "mode.h"
#include "screen.h"
#include "widgets/scroll.h"

#include <assert.h>
#include <string.h>

enum { KEYS_COLUMNS = 12, COLUMN_WIDTH = 36, COLUMN_GAP = 2 };

/* The lines of the key table that the player may use. */
struct key_list {
    struct scroll scroll;
    int32_t count;
    int32_t second_page; /* the line that starts it */
    bool is_turned;      /* to that page */
    struct key_help lines[ACTION_COUNT];
};

static struct key_list *list_of(const struct ui *ui)
{
    return mode_state(ui, &help_mode);
}

static void help_open(struct ui *ui, const struct world *world)
{
    (void)world;
    struct key_list *list = list_of(ui);
    const char *heading = NULL;
    assert(key_help_count <= COUNT_OF(list->lines));
    for (const struct key_help *help = key_helps; help < key_helps + key_help_count; help++) {
        const struct words first = words_format("%.*s", (int)strcspn(help->keys, " "), help->keys);
        heading = help->heading ? help->heading : heading;
        list->second_page = help->starts_page ? list->count : list->second_page;
        if (!company_allows_action(ui, key_action_of(key_named(first.text))))
            continue;
        const bool has_less = company_privilege(ui) != PRIVILEGE_OWNER;
        list->lines[list->count++] = (struct key_help){
            .heading = heading,
            .keys = help->keys,
            .does = has_less && help->visitor_does ? help->visitor_does : help->does};
        heading = NULL;
    }
}

/* The rows that the lines from `first` to `end` take, with their headings and the gaps between. */
static int32_t count_rows(const struct key_list *list, int32_t first, int32_t end)
{
    int32_t rows = -1; /* the first heading has no gap above it */
    for (int32_t i = first; i < end; i++)
        rows += list->lines[i].heading ? 3 : 1;
    return rows;
}

/* The group at which a second column should start, for the two to be most alike. */
static int32_t balanced_split(const struct key_list *list, int32_t first, int32_t end)
{
    int32_t best = end;
    int32_t best_rows = count_rows(list, first, best);
    for (int32_t i = first + 1; i < end; i++) {
        const int32_t rows = max32(count_rows(list, first, i), count_rows(list, i, end));
        if (list->lines[i].heading && rows < best_rows) {
            best = i;
            best_rows = rows;
        }
    }
    return best;
}

static void draw_column(const struct key_list *list, const struct sheet *sheet, struct rect area,
                        int32_t row, int32_t first, int32_t end)
{
    for (int32_t i = first; i < end; i++) {
        const struct key_help *help = &list->lines[i];
        if (help->heading) {
            row += i > first;
            panel_write(sheet, area, row++, ROLE_PANEL_STRONG, help->heading);
        }
        struct writer keys = writer_for(sheet, area, row++);
        struct writer does = keys;
        writer_put(&keys, ROLE_PANEL_ACCENT, help->keys);
        writer_skip(&does, KEYS_COLUMNS);
        writer_put(&does, ROLE_PANEL_TEXT, help->does);
    }
}

static void help_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    (void)world;
    const struct key_list *list = list_of(ui);
    const struct rect room = screen_room(ui);
    const int32_t narrow = COLUMN_WIDTH + 2 * PANEL_MARGIN_COLUMNS;
    const int32_t wide = narrow + COLUMN_GAP + COLUMN_WIDTH;
    const int32_t first = list->is_turned ? list->second_page : 0;
    const int32_t end = list->is_turned ? list->count : list->second_page;
    const int32_t split = room.width >= wide ? balanced_split(list, first, end) : end;
    const int32_t rows = max32(count_rows(list, first, split), count_rows(list, split, end));
    const struct rect area =
        panel_centred(room, room.width >= wide ? wide : narrow, rows + 2 * PANEL_MARGIN_ROWS);
    struct hints hints = {{{.key = "Esc", .word = "close"},
                           {.key = "Space", .word = list->is_turned ? "back" : "more keys"}}};
    if (company_privilege(ui) == PRIVILEGE_OWNER) /* a visitor has nothing installed */
        hints_add(&hints, (struct hint){.key = "man thorp", .word = "tells all", .rank = 1});
    struct rect column = panel_draw(sheet, area, list->is_turned ? "More keys" : "Keys", hints);
    const int32_t first_row = scroll_show(&list_of(ui)->scroll, sheet, area, rows);
    column.width = min32(column.width, COLUMN_WIDTH);
    draw_column(list, sheet, column, -first_row, first, split);
    column.x += COLUMN_WIDTH + COLUMN_GAP;
    draw_column(list, sheet, column, -first_row, split, end);
}

/* Space reads on: down the page, and then over it. */
static bool help_key(struct ui *ui, const struct world *world, struct key key)
{
    (void)world;
    struct key_list *list = list_of(ui);
    const bool reads_on = key_is_letter(key, ' ') || key.code == INPUT_PAGE_DOWN;
    const bool turns = reads_on ? list->scroll.first == list->scroll.most
                                : key.code == INPUT_PAGE_UP && list->scroll.first == 0;
    if (!turns)
        return scroll_key(&list->scroll, key);
    list->is_turned = !list->is_turned;
    list->scroll.first = 0;
    return true;
}

static void help_describe(const struct ui *ui, const struct world *world,
                          struct description *description)
{
    (void)world;
    const struct key_list *list = list_of(ui);
    description->title = words_format("Keys");
    for (const struct key_help *help = list->lines; help < list->lines + list->count; help++) {
        if (help->heading)
            describe_paragraph(description, help->heading);
        describe_paragraph(description, words_format("%s: %s", help->keys, help->does).text);
    }
    describe_keys(description, (struct hints){{{.key = "Esc", .word = "close"}}});
}

const struct mode help_mode = {
    .state_size = sizeof(struct key_list),
    .unused_keys = UNUSED_KEYS_CLOSE,
    .open = help_open,
    .key = help_key,
    .draw = help_draw,
    .describe = help_describe,
};
