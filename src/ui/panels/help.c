/* `?`: the key table, in two columns where they fit. */
#include "mode.h"
#include "view/camera.h"
#include "widgets/scroll.h"

enum { KEYS_COLUMNS = 15, COLUMN_WIDTH = 37, COLUMN_GAP = 2 };

/* The rows that the lines from `first` to `end` take, with their headings and the gaps between. */
static int32_t count_rows(int32_t first, int32_t end)
{
    int32_t rows = -1;
    for (int32_t i = first; i < end; i++)
        rows += key_helps[i].heading ? 3 : 1;
    return rows;
}

/* The group at which a second column should start, for the two to be most alike. */
static int32_t balanced_split(void)
{
    int32_t best = key_help_count;
    int32_t best_rows = count_rows(0, best);
    for (int32_t i = 1; i < key_help_count; i++) {
        const int32_t rows = max32(count_rows(0, i), count_rows(i, key_help_count));
        if (key_helps[i].heading && rows < best_rows) {
            best = i;
            best_rows = rows;
        }
    }
    return best;
}

static void draw_column(const struct sheet *sheet, struct rect area, int32_t row, int32_t first,
                        int32_t end)
{
    for (int32_t i = first; i < end; i++) {
        const struct key_help *help = &key_helps[i];
        if (help->heading) {
            row += i > first;
            struct writer heading = writer_for(sheet, area, row++);
            writer_put(&heading, ROLE_PANEL_STRONG, help->heading);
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
    const struct rect room = screen_room(ui);
    const int32_t narrow = COLUMN_WIDTH + 2 * PANEL_MARGIN_COLUMNS;
    const int32_t wide = narrow + COLUMN_GAP + COLUMN_WIDTH;
    const int32_t split = room.width >= wide ? balanced_split() : key_help_count;
    const int32_t rows = max32(count_rows(0, split), count_rows(split, key_help_count));
    const struct rect area =
        panel_centred(room, room.width >= wide ? wide : narrow, rows + 2 * PANEL_MARGIN_ROWS);
    struct hints hints = {{{.key = "Esc", .word = "close"}}};
    if (rows > panel_inside(area).height)
        hints_add(&hints, (struct hint){.key = "Space", .word = "more"});
    hints_add(&hints, (struct hint){.key = "man thorp", .word = "tells all", .rank = 1});
    struct rect column = panel_draw(sheet, area, "Keys", hints);
    const int32_t first_row = scroll_show(mode_state(ui, &help_mode), sheet, area, rows);
    column.width = min32(column.width, COLUMN_WIDTH);
    draw_column(sheet, column, -first_row, 0, split);
    column.x += COLUMN_WIDTH + COLUMN_GAP;
    draw_column(sheet, column, -first_row, split, key_help_count);
}

static bool help_key(struct ui *ui, const struct world *world, struct key key)
{
    (void)world;
    return scroll_key(mode_state(ui, &help_mode), key);
}

static void help_describe(const struct ui *ui, const struct world *world,
                          struct description *description)
{
    (void)ui;
    (void)world;
    description->title = words_format("Keys");
    for (const struct key_help *help = key_helps; help < key_helps + key_help_count; help++) {
        if (help->heading)
            describe_paragraph(description, help->heading);
        describe_paragraph(description, words_format("%s: %s", help->keys, help->does).text);
    }
    describe_keys(description, (struct hints){{{.key = "Esc", .word = "close"}}});
}

const struct mode help_mode = {
    .state_size = sizeof(struct scroll),
    .unused_keys = UNUSED_KEYS_CLOSE,
    .key = help_key,
    .draw = help_draw,
    .describe = help_describe,
};
