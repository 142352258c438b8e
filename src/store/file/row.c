#include "row.h"

#include "thorp/base/dice.h"

#include <assert.h>
#include <string.h>

struct row row_select(struct database *database, const char *table, int64_t first)
{
    return (struct row){
        .database = database,
        .query = database_prepare(database, "SELECT * FROM %s WHERE rowid >= %lld ORDER BY rowid",
                                  table, (long long)first),
    };
}

bool row_is_whole(struct row *row)
{
    row->data = NULL;
    row->size = 0;
    const int last = sqlite3_column_count(row->query) - 1;
    uint64_t hash = 0;
    for (int column = 0; column < last; column++) {
        if (sqlite3_column_type(row->query, column) == SQLITE_INTEGER) {
            hash = hash_add(hash, sqlite3_column_int64(row->query, column));
        } else {
            row->data = sqlite3_column_blob(row->query, column);
            row->size = (size_t)sqlite3_column_bytes(row->query, column);
        }
    }
    return (uint64_t)sqlite3_column_int64(row->query, last) ==
           row->database->hash_data(hash, row->data, row->size);
}

bool row_next(struct row *row)
{
    row->data = NULL;
    row->size = 0;
    return database_step(row->database, row->query) &&
           database_expect(row->database, row_is_whole(row));
}

struct row row_find(struct database *database, const char *table, int64_t key)
{
    struct row row = row_select(database, table, key);
    database_expect(database, row_next(&row) && sqlite3_column_int64(row.query, 0) == key);
    return row;
}

void row_close(struct row *row)
{
    sqlite3_finalize(row->query);
    row->query = NULL;
}

int64_t row_number(const struct row *row, const char *column)
{
    if (!database_is_sound(row->database))
        return 0;
    int index = 0;
    while (strcmp(sqlite3_column_name(row->query, index), column) != 0) {
        index++;
        assert(index < sqlite3_column_count(row->query)); /* the schema has been checked */
    }
    return sqlite3_column_int64(row->query, index);
}

int64_t row_within(const struct row *row, const char *column, int64_t least, int64_t most)
{
    const int64_t number = row_number(row, column);
    return database_expect(row->database, number >= least && number <= most) ? number : 0;
}

bool row_text(const struct row *row, char *text, size_t size)
{
    if (!database_expect(row->database, row->data && row->size < size) || !row->data)
        return false;
    memcpy(text, row->data, row->size);
    text[row->size] = '\0';
    return true;
}

static sqlite3_stmt *prepare_write(struct database *database, const char *table,
                                   const struct column_value *values, int32_t count)
{
    sqlite3_str *columns = sqlite3_str_new(NULL);
    sqlite3_str *marks = sqlite3_str_new(NULL);
    for (int32_t i = 0; i < count; i++) {
        sqlite3_str_appendf(columns, "%s, ", values[i].column);
        sqlite3_str_appendall(marks, values[i].is_text ? "CAST(? AS TEXT), " : "?, ");
    }
    /* %z frees its argument. */
    return database_prepare(database, "REPLACE INTO %s (%zchecksum) VALUES (%z?)", table,
                            sqlite3_str_finish(columns), sqlite3_str_finish(marks));
}

void row_write(struct database *database, const char *table, const struct column_value *values,
               int32_t count)
{
    sqlite3_stmt *statement = prepare_write(database, table, values, count);
    if (!statement)
        return;
    uint64_t hash = 0;
    for (int32_t i = 0; i < count; i++) {
        if (values[i].data) {
            sqlite3_bind_blob64(statement, i + 1, values[i].data, values[i].size, SQLITE_STATIC);
        } else {
            sqlite3_bind_int64(statement, i + 1, values[i].number);
            hash = hash_add(hash, values[i].number);
        }
    }
    const struct column_value *last = &values[count - 1];
    hash = database->hash_data(hash, last->data, last->size);
    sqlite3_bind_int64(statement, count + 1, (int64_t)hash);
    database_step(database, statement);
    sqlite3_finalize(statement);
}
