#include "thorp/lore/page.h"

#include "thorp/base/arithmetic.h"
#include "thorp/base/memory.h"
#include "thorp/base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    GAP_COLUMNS = 2,
    NARROWEST_WRAP = 20, /* with less room than this for the last column, rows become paragraphs */
};

static char *copy_text(const char *text, size_t size)
{
    return memcpy(memory_allocate(size + 1, 1), text, size);
}

int32_t table_column_count(const struct table *table)
{
    int32_t count = 0;
    while (count < TABLE_COLUMNS && table->headings[count])
        count++;
    return count;
}

void table_add_row(struct table *table, const char *format, ...)
{
    char text[2 * WORDS_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    table->rows = memory_resize(table->rows, (size_t)table->row_count + 1, sizeof *table->rows);
    struct table_row *row = &table->rows[table->row_count++];
    *row = (struct table_row){0};
    const char *cell = text;
    for (int32_t column = 0; column < table_column_count(table); column++) {
        const size_t size = strcspn(cell, "\t");
        row->cells[column] = copy_text(cell, size);
        cell += size + (cell[size] == '\t');
    }
}

void table_release(struct table *table)
{
    for (int32_t row = 0; row < table->row_count; row++) {
        for (int32_t column = 0; column < TABLE_COLUMNS; column++)
            free(table->rows[row].cells[column]);
    }
    free(table->rows);
    *table = (struct table){0};
}

static void add_line(struct page *page, enum line_style style, const char *text)
{
    size_t size = strlen(text);
    while (size > 0 && text[size - 1] == ' ')
        size--;
    page->lines = memory_resize(page->lines, (size_t)page->count + 1, sizeof *page->lines);
    page->lines[page->count++] = (struct page_line){style, copy_text(text, size)};
}

void page_add_text(struct page *page, enum line_style style, const char *lead, const char *text,
                   int32_t columns)
{
    const int32_t indent = text_width(lead);
    struct words line = {""};
    words_wrap(&text, columns - indent, &line);
    add_line(page, style, words_format("%s%s", lead, line.text).text);
    while (words_wrap(&text, columns - indent, &line))
        add_line(page, style, words_format("%*s%s", indent, "", line.text).text);
}

struct column_widths {
    int32_t columns, last;
    int32_t widths[TABLE_COLUMNS];
};

static void add_row(struct page *page, const struct column_widths *layout, enum line_style style,
                    const char *const *cells)
{
    struct words lead = {""};
    for (int32_t column = 0; column < layout->last; column++) {
        const int32_t padding = layout->widths[column] + GAP_COLUMNS - text_width(cells[column]);
        words_append(&lead, "%s%*s", cells[column], padding, "");
    }
    page_add_text(page, style, lead.text, cells[layout->last], layout->columns);
}

static void add_paragraph(struct page *page, const struct column_widths *layout,
                          const struct table *table, const char *const *cells)
{
    struct words details = {""};
    for (int32_t column = 1; column <= layout->last; column++) {
        if (*cells[column])
            words_append(&details, "%s%s: %s", *details.text ? "; " : "", table->headings[column],
                         cells[column]);
    }
    page_add_text(page, LINE_HEADINGS, "", cells[0], layout->columns);
    page_add_text(page, LINE_TEXT, layout->columns > NARROWEST_WRAP ? "  " : "", details.text,
                  layout->columns);
}

/* Returns whether the table fits as columns. */
static bool measure(const struct table *table, struct column_widths *layout)
{
    int32_t needed = 0;
    for (int32_t column = 0; column <= layout->last; column++) {
        int32_t width = text_width(table->headings[column]);
        for (int32_t row = 0; row < table->row_count; row++)
            width = max32(width, text_width(table->rows[row].cells[column]));
        layout->widths[column] = width;
        needed += column < layout->last ? width + GAP_COLUMNS : min32(width, NARROWEST_WRAP);
    }
    return needed <= layout->columns;
}

void page_add_table(struct page *page, const struct table *table, int32_t columns)
{
    if (page->count > 0)
        add_line(page, LINE_TEXT, "");
    page_add_text(page, LINE_TITLE, "", table->title, columns);
    if (*table->preface.text)
        page_add_text(page, LINE_TEXT, "", table->preface.text, columns);
    if (table->row_count == 0)
        return;

    add_line(page, LINE_TEXT, "");
    struct column_widths layout = {.columns = columns, .last = table_column_count(table) - 1};
    const bool fits = measure(table, &layout);
    if (fits)
        add_row(page, &layout, LINE_HEADINGS, table->headings);
    for (int32_t row = 0; row < table->row_count; row++) {
        const char *const *cells = (const char *const *)table->rows[row].cells;
        if (fits)
            add_row(page, &layout, LINE_TEXT, cells);
        else
            add_paragraph(page, &layout, table, cells);
    }
}

void page_release(struct page *page)
{
    for (int32_t i = 0; i < page->count; i++)
        free(page->lines[i].text);
    free(page->lines);
    *page = (struct page){0};
}
