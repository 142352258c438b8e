/* Rows that carry a checksum, since SQLite does not notice a flipped bit in a value. A row is whole
 * numbers, then at most one blob or text, then the column `checksum`. Every released format depends
 * on how that is computed. */
#pragma once

#include "database.h"

/* The key of a table that has one row. */
enum { ONLY_ROW = 1 };

struct row {
    struct database *database;
    sqlite3_stmt *query;
    const void *data; /* the blob or text, until the next call on the row */
    size_t size;
};

/* Stands before the first row of the table whose key is at least `first`. End with row_close. */
struct row row_select(struct database *database, const char *table, int64_t first);

/* Takes in the row that the query has just given, and returns whether its checksum is right. */
bool row_is_whole(struct row *row);

/* False at the end, and at a wrong checksum, which is FAULT_DAMAGED. */
bool row_next(struct row *row);

/* Stands on the row that has this key. If there is none, that is FAULT_DAMAGED. */
struct row row_find(struct database *database, const char *table, int64_t key);

void row_close(struct row *row);

/* The number in the column of that name, or 0 after a fault. */
int64_t row_number(const struct row *row, const char *column);

/* Likewise, but a number outside the limits is FAULT_DAMAGED. */
int64_t row_within(const struct row *row, const char *column, int64_t least, int64_t most);

/* Copies the row's text. One that does not fit is FAULT_DAMAGED. */
bool row_text(const struct row *row, char *text, size_t size);

/* A column and its value: `data` if that is set, and otherwise `number`. */
struct column_value {
    const char *column;
    int64_t number;
    const void *data;
    size_t size;
    bool is_text;
};

/* Writes or replaces a row. The values are in the order of the table's columns. */
void row_write(struct database *database, const char *table, const struct column_value *values,
               int32_t count);
