#include "thorp/ui/panel.h"

#include "thorp/base/text.h"
#include "thorp/lore/words.h"
#include "widgets/art.h"

#include <string.h>

void buttons_add(struct buttons *buttons, struct button button)
{
    if (buttons && buttons->count < BUTTON_MAX)
        buttons->list[buttons->count++] = button;
}

const struct button *buttons_at(const struct buttons *buttons, struct point at)
{
    for (int32_t i = buttons->count - 1; i >= 0; i--) {
        if (rect_contains(buttons->list[i].area, at))
            return &buttons->list[i];
    }
    return NULL;
}

struct writer writer_for(const struct sheet *sheet, struct rect area, int32_t row)
{
    const bool inside = row >= 0 && row < area.height;
    return (struct writer){sheet, {area.x, area.y + row}, inside ? max32(0, area.width) : 0};
}

void writer_skip(struct writer *writer, int32_t columns)
{
    columns = clamp32(columns, 0, writer->columns);
    writer->at.x += columns;
    writer->columns -= columns;
}

void writer_put(struct writer *writer, enum role role, const char *text)
{
    const struct pen pen = palette_pen(writer->sheet->palette, role);
    struct grid *grid = writer->sheet->grid;
    const bool cut = text_width(text) > writer->columns;
    writer_skip(writer, grid_write(grid, writer->at, max32(0, writer->columns - cut), text, pen));
    if (cut && writer->columns > 0) {
        grid_put(grid, writer->at, U'…', pen);
        writer_skip(writer, writer->columns);
    }
}

void writer_put_right(struct writer *writer, enum role role, const char *text)
{
    struct writer end = *writer;
    writer_skip(&end, writer->columns - text_width(text));
    writer->columns -= end.columns;
    writer_put(&end, role, text);
}

void writer_add_item(const struct writer *writer, int32_t item)
{
    buttons_add(writer->sheet->buttons,
                (struct button){{writer->at.x, writer->at.y, writer->columns, 1}, NULL, item});
}

void writer_put_bullet(struct writer *writer, bool chosen)
{
    writer_put(writer, chosen ? ROLE_PANEL_ACCENT : ROLE_PANEL_BORDER,
               chosen ? list_art.chosen : list_art.other);
    if (chosen)
        writer->sheet->grid->cursor = writer->at;
}

void panel_write(const struct sheet *sheet, struct rect area, int32_t row, enum role role,
                 const char *text)
{
    struct writer writer = writer_for(sheet, area, row);
    writer_put(&writer, role, text);
}

int32_t panel_write_wrapped(const struct sheet *sheet, struct rect area, int32_t row,
                            enum role role, const char *text)
{
    for (struct words line; words_wrap(&text, area.width, &line); row++)
        panel_write(sheet, area, row, role, line.text);
    return row;
}

static int32_t hints_count(const struct hints *hints)
{
    int32_t count = 0;
    while (count < HINT_MAX && hints->list[count].key)
        count++;
    return count;
}

void hints_add(struct hints *hints, struct hint hint)
{
    const int32_t count = hints_count(hints);
    if (count < HINT_MAX)
        hints->list[count] = hint;
}

static int32_t hint_width(const struct hint *hint)
{
    return text_width(hint->key) + (hint->word ? 1 + text_width(hint->word) : 0);
}

int32_t hints_width(const struct hints *hints, int32_t gap)
{
    int32_t width = 0;
    for (int32_t i = 0; i < HINT_MAX && hints->list[i].key; i++)
        width += hint_width(&hints->list[i]) + (i > 0 ? gap : 0);
    return width;
}

int32_t hints_fit(struct hints *hints, int32_t columns, int32_t gap)
{
    int32_t count = hints_count(hints);
    int32_t width = hints_width(hints, gap);
    while (count > 0 && width > columns) {
        int32_t least = 0;
        for (int32_t i = 1; i < count; i++) {
            if (hints->list[i].rank >= hints->list[least].rank)
                least = i;
        }
        width -= hint_width(&hints->list[least]) + gap;
        count--;
        memmove(&hints->list[least], &hints->list[least + 1],
                (size_t)(count - least) * sizeof hints->list[0]);
        hints->list[count] = (struct hint){0};
    }
    return max32(0, width);
}

static void put_hint(struct writer *writer, const struct hint *hint)
{
    const struct rect area = {writer->at.x, writer->at.y, hint_width(hint), 1};
    const enum role key_role = hint->key_role ? hint->key_role : ROLE_PANEL_ACCENT;
    const enum role word_role = hint->word_role ? hint->word_role : ROLE_PANEL_LABEL;
    buttons_add(writer->sheet->buttons, (struct button){area, hint->key, NO_ITEM});
    writer_put(writer, hint->chosen ? ROLE_PANEL_SELECTED : key_role, hint->key);
    if (hint->word) {
        writer_put(writer, hint->chosen ? ROLE_PANEL_SELECTED : word_role, " ");
        writer_put(writer, hint->chosen ? ROLE_PANEL_SELECTED : word_role, hint->word);
    }
}

void writer_put_hints(struct writer *writer, struct hints hints, int32_t gap)
{
    int32_t slack = writer->columns - hints_fit(&hints, writer->columns, gap);
    const int32_t count = hints_count(&hints);
    for (int32_t i = 0; i < count; i++) {
        writer_skip(writer, i > 0 ? gap : 0);
        if (hints.list[i].right) {
            writer_skip(writer, slack);
            slack = 0;
        }
        put_hint(writer, &hints.list[i]);
    }
}

struct rect panel_centred(struct rect room, int32_t width, int32_t height)
{
    width = min32(width, room.width);
    height = min32(height, room.height);
    return (struct rect){room.x + (room.width - width) / 2, room.y + (room.height - height) / 2,
                         width, height};
}

int32_t panel_rows_beside_scene(struct rect room, int32_t width)
{
    enum { COVERED_PERCENT = 40, FEWEST_ROWS = 8 };
    const int32_t rows = room.width * room.height * COVERED_PERCENT / 100 / max32(1, width);
    return min32(room.height, max32(rows, FEWEST_ROWS));
}

static void draw_frame(const struct sheet *sheet, struct rect area)
{
    const struct pen pen = palette_pen(sheet->palette, ROLE_PANEL_BORDER);
    const int32_t right = area.x + area.width - 1;
    const int32_t bottom = area.y + area.height - 1;
    for (int32_t y = area.y; y <= bottom; y++) {
        const uint32_t *parts = y == area.y   ? panel_art.top
                                : y == bottom ? panel_art.bottom
                                              : panel_art.side;
        grid_fill(sheet->grid, (struct rect){area.x, y, area.width, 1}, parts[1], pen);
        grid_put(sheet->grid, (struct point){area.x, y}, parts[0], pen);
        grid_put(sheet->grid, (struct point){right, y}, parts[2], pen);
    }
}

/* Blanks a stretch of a border for text that wide, and returns a writer for the text. */
static struct writer open_border(const struct sheet *sheet, struct rect border, int32_t row,
                                 int32_t width)
{
    border.width = min32(border.width, width);
    if (border.width > 0)
        grid_fill(sheet->grid, (struct rect){border.x - 1, border.y + row, border.width + 2, 1},
                  ' ', palette_pen(sheet->palette, ROLE_PANEL_BORDER));
    return writer_for(sheet, border, row);
}

struct rect panel_draw(const struct sheet *sheet, struct rect area, const char *title,
                       struct hints hints)
{
    const struct rect border = rect_grow(area, -PANEL_MARGIN_COLUMNS - 1, 0);
    draw_frame(sheet, area);
    buttons_add(sheet->buttons, (struct button){area, NULL, NO_ITEM});
    struct writer top = open_border(sheet, border, 0, text_width(title));
    sheet->grid->cursor = top.at;
    writer_put(&top, ROLE_PANEL_ACCENT, title);
    const int32_t hints_columns = hints_fit(&hints, border.width, HINT_GAP);
    struct writer bottom = open_border(sheet, border, area.height - 1, hints_columns);
    writer_put_hints(&bottom, hints, HINT_GAP);
    return panel_inside(area);
}

void panel_draw_scrollbar(const struct sheet *sheet, struct rect area, int32_t first, int32_t shown,
                          int32_t total)
{
    const struct rect track = panel_inside(area);
    if (shown >= total || track.height < 1)
        return;
    const int32_t length = max32(1, track.height * shown / total);
    const int32_t offset = (track.height - length) * min32(first, total - shown) / (total - shown);
    grid_fill(sheet->grid, (struct rect){area.x + area.width - 1, track.y + offset, 1, length},
              panel_art.thumb, palette_pen(sheet->palette, ROLE_PANEL_LABEL));
}
