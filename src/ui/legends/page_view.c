#include "legends/page_view.h"

#include "widgets/art.h"

#include <inttypes.h>
#include <string.h>

enum { GUTTER = LEGEND_LABEL_COLUMNS + 2, PORTRAIT_GAP = 3, NARROW = 50 };

/* The page is gone through twice: with no sheet, to measure it, and then to draw it. */
struct page_layout {
    const struct page_view *page;
    const struct sheet *sheet;
    struct rect inside;
    int32_t row; /* of the page */
    int32_t chosen_top, chosen_end;
};

static bool is_drawing(const struct page_layout *layout)
{
    const int32_t row = layout->row - layout->page->top_row;
    return layout->sheet && row >= 0 && row < layout->inside.height;
}

static struct writer writer_at(const struct page_layout *layout, int32_t indent)
{
    struct writer writer =
        writer_for(layout->sheet, layout->inside, layout->row - layout->page->top_row);
    writer_skip(&writer, indent);
    return writer;
}

static void put(const struct page_layout *layout, int32_t indent, enum role role, const char *text)
{
    if (!is_drawing(layout))
        return;
    struct writer writer = writer_at(layout, indent);
    writer_put(&writer, role, text);
}

static void flow_text(struct page_layout *layout, int32_t indent, enum role role, const char *text)
{
    for (struct words part; words_wrap(&text, layout->inside.width - indent, &part); layout->row++)
        put(layout, indent, role, part.text);
}

static void flow_head(struct page_layout *layout)
{
    const struct legend_page *legend = layout->page->legend;
    const struct portrait *portrait = &legend->portrait;
    const int32_t rows = layout->inside.width < NARROW ? 0 : portrait->height;
    const int32_t indent =
        rows > 0 ? max32(GUTTER + BULLET_COLUMNS, portrait->width + PORTRAIT_GAP) : 0;
    for (layout->row = 0; layout->row < rows; layout->row++)
        put(layout, 0, legend->is_gone ? ROLE_PANEL_LABEL : ROLE_PANEL_TEXT,
            portrait->rows[layout->row]);
    layout->row = max32(0, (rows - 2) / 2);
    flow_text(layout, indent, ROLE_PANEL_STRONG, legend->summary.text);
    flow_text(layout, indent, ROLE_PANEL_LABEL, legend->span.text);
    layout->row = max32(layout->row, rows);
}

/* Draws the bytes of a line from `start` to `end`, with its links picked out. */
static void draw_part(const struct page_layout *layout, int32_t index, int32_t start, int32_t end)
{
    const struct page_view *page = layout->page;
    const struct legend_line *line = &page->legend->lines[index];
    const char *text = line->text.text;
    const enum role role = index == page->line ? ROLE_PANEL_STRONG : ROLE_PANEL_TEXT;
    struct writer writer = writer_at(layout, GUTTER + BULLET_COLUMNS);
    writer_add_item(&writer, index * PAGE_ITEMS_A_LINE + PAGE_WHOLE_LINE);
    for (int32_t i = 0; i < line->link_count; i++) {
        const int32_t from = max32(start, line->links[i].start);
        const int32_t to = min32(end, line->links[i].start + line->links[i].size);
        if (from >= to)
            continue;
        writer_put(&writer, role, words_format("%.*s", from - start, text + start).text);
        const struct point at = writer.at;
        const bool is_chosen = index == page->line && i == page->link;
        writer_put(&writer, is_chosen ? ROLE_PANEL_SELECTED : ROLE_PANEL_WATER,
                   words_format("%.*s", to - from, text + from).text);
        buttons_add(layout->sheet->buttons, (struct button){{at.x, at.y, writer.at.x - at.x, 1},
                                                            NULL,
                                                            index * PAGE_ITEMS_A_LINE + i});
        if (is_chosen)
            layout->sheet->grid->cursor = at;
        start = to;
    }
    writer_put(&writer, role, words_format("%.*s", end - start, text + start).text);
}

static struct words label_of(const struct legend_page *legend, int32_t index)
{
    const struct legend_line *line = &legend->lines[index];
    if (line->label)
        return words_of(line->label);
    const int64_t year = calendar_year(line->record.tick);
    if (index > legend->fact_count && year == calendar_year(line[-1].record.tick))
        return (struct words){""};
    return words_format("year %" PRId64, year);
}

static void flow_line(struct page_layout *layout, int32_t index)
{
    const struct legend_page *legend = layout->page->legend;
    const struct legend_line *line = &legend->lines[index];
    const bool is_chosen = index == layout->page->line;
    layout->row += index == 0 || index == legend->fact_count;
    if (is_chosen)
        layout->chosen_top = index == 0 ? 0 : layout->row;
    put(layout, 0, ROLE_PANEL_LABEL, label_of(legend, index).text);
    put(layout, GUTTER, is_chosen ? ROLE_PANEL_ACCENT : ROLE_PANEL_BORDER,
        is_chosen     ? list_art.chosen
        : line->label ? list_art.continued
                      : list_art.other);
    const char *rest = line->text.text;
    for (struct words part;; layout->row++) {
        const int32_t start = (int32_t)(rest - line->text.text + (ptrdiff_t)strspn(rest, " "));
        if (!words_wrap(&rest, layout->inside.width - GUTTER - BULLET_COLUMNS, &part))
            break;
        if (is_drawing(layout))
            draw_part(layout, index, start, start + (int32_t)strlen(part.text));
    }
    if (is_chosen)
        layout->chosen_end = layout->row;
}

static struct page_layout flow(const struct page_view *page, const struct sheet *sheet,
                               struct rect inside)
{
    struct page_layout layout = {.page = page, .sheet = sheet, .inside = inside};
    flow_head(&layout);
    for (int32_t i = 0; i < page->legend->line_count; i++)
        flow_line(&layout, i);
    return layout;
}

int32_t page_view_rows(const struct page_view *page, int32_t columns)
{
    return flow(page, NULL, (struct rect){.width = columns}).row;
}

void page_view_draw(struct page_view *page, const struct sheet *sheet, struct rect area)
{
    const struct rect inside = panel_inside(area);
    const struct page_layout measured = flow(page, NULL, inside);
    page->top_row = min32(page->top_row, measured.chosen_top);
    page->top_row = max32(page->top_row, measured.chosen_end - inside.height);
    page->top_row = clamp32(page->top_row, 0, max32(0, measured.row - inside.height));
    flow(page, sheet, inside);
    page->has_shown = true;
    panel_draw_scrollbar(sheet, area, page->top_row, inside.height, measured.row);
}
