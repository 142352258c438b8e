/* Tables of words, and pages: tables laid out as lines of some width. */
#pragma once

#include "thorp/lore/words.h"

enum { TABLE_COLUMNS = 8 };

struct table {
    const char *name;                    /* "states": for JSON */
    const char *title;                   /* "What villagers do" */
    struct words preface;                /* may be empty */
    const char *headings[TABLE_COLUMNS]; /* single words in lower case, then NULLs */
    int32_t row_count;
    struct table_row {
        char *cells[TABLE_COLUMNS];
        const char *keyword; /* what scripts know the first cell as, if that differs */
    } * rows;
};

int32_t table_column_count(const struct table *table);

/* Adds a row from one text, with a tab between its cells. */
void table_add_row(struct table *table, const char *format, ...) PRINTF_LIKE(2, 3);
void table_release(struct table *table);

enum line_style { LINE_TEXT, LINE_TITLE, LINE_HEADINGS };

/* A zeroed page is an empty one. */
struct page {
    int32_t count;
    struct page_line {
        enum line_style style;
        char *text; /* with no trailing blanks */
    } * lines;
};

/* Adds `lead` and then `text`, whose further lines hang below its first. */
void page_add_text(struct page *page, enum line_style style, const char *lead, const char *text,
                   int32_t columns);

/* Adds the table, after a blank line if the page has any, in lines of at most `columns`. The last
 * column wraps, and where room is short each row becomes a paragraph. */
void page_add_table(struct page *page, const struct table *table, int32_t columns);
void page_release(struct page *page);
