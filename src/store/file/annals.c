/* A row is a record's own bytes, after the few of its numbers by which a query passes it over. */
#include "past_tables.h"
#include "row.h"

#include "thorp/sim/query.h"

#include <stdlib.h>

enum { KEY_COLUMN = 0 };

void annals_write(struct database *database, const struct record *record)
{
    const struct bytes saved = record_save(record);
    const struct column_value values[] = {
        {"key", .number = record_key(record)},  {"kind", .number = record->kind},
        {"weight", .number = record->weight},   {"first", .number = record->first},
        {"players", .number = record->players}, {"data", .data = saved.data, .size = saved.size},
    };
    row_write(database, "annals", values, COUNT_OF(values));
    free(saved.data);
}

void annals_write_remembered(struct database *database, const struct world *world,
                             bool (*is_wanted)(const struct record *record))
{
    int32_t count = 0;
    const struct record **records = world_chronicle(world, -1, &count);
    for (int32_t i = 0; i < count; i++) {
        if (!is_wanted || is_wanted(records[i]))
            annals_write(database, records[i]);
    }
    free((void *)records);
}

/* Rows in the query's order: all that match it, and perhaps more. */
static struct row select_rows(struct database *database, const struct past_query *query,
                              struct key_range keys)
{
    sqlite3_str *kinds = sqlite3_str_new(NULL);
    for (int32_t i = 0; i < query->kind_count; i++)
        sqlite3_str_appendf(kinds, "%s%d%s", i == 0 ? " AND kind IN (" : ", ", query->kinds[i],
                            i == query->kind_count - 1 ? ")" : "");
    /* %z frees its argument. */
    return (struct row){
        .database = database,
        .query = database_prepare(database,
                                  "SELECT * FROM annals WHERE key BETWEEN %lld AND %lld"
                                  " AND weight >= %d AND first >= %d AND players >= %d%z"
                                  " ORDER BY key %s",
                                  (long long)keys.least, (long long)keys.most, query->least_weight,
                                  query->firsts, query->players, sqlite3_str_finish(kinds),
                                  query->newest_first ? "DESC" : "ASC"),
    };
}

struct scan {
    struct row row;
    const struct land *land;
    bool met_damage;
};

/* Moves to the next row that is whole. */
static bool scan_next(struct scan *scan, struct record *record)
{
    struct row *row = &scan->row;
    while (database_step(row->database, row->query)) {
        if (row_is_whole(row) && record_load(scan->land, row->data, row->size, record) &&
            record_key(record) == sqlite3_column_int64(row->query, KEY_COLUMN))
            return true;
        scan->met_damage = true;
    }
    return false;
}

static void scan_end(struct scan *scan)
{
    row_close(&scan->row);
    database_expect(scan->row.database, !scan->met_damage);
}

int32_t annals_read(struct database *database, const struct land *land,
                    const struct past_query *query, struct key_range keys, struct record *records,
                    int32_t capacity)
{
    struct scan scan = {.row = select_rows(database, query, keys), .land = land};
    int32_t count = 0;
    while (count < capacity && scan_next(&scan, &records[count]))
        count += past_query_matches(query, &records[count]);
    scan_end(&scan);
    return count;
}

int64_t annals_copy(struct database *to, struct database *from, const struct land *land,
                    struct key_range keys)
{
    struct scan scan = {.row = select_rows(from, &(struct past_query){0}, keys), .land = land};
    int64_t count = 0;
    for (struct record record; scan_next(&scan, &record); count++)
        annals_write(to, &record);
    scan_end(&scan);
    return count;
}

void annals_check_count(struct database *database)
{
    sqlite3_stmt *keyframes =
        database_prepare(database, "SELECT tick, annals FROM keyframes ORDER BY tick");
    sqlite3_stmt *keys = database_prepare(database, "SELECT key FROM annals ORDER BY key");
    bool has_key = database_step(database, keys);
    for (int64_t count = 0; database_step(database, keyframes);) {
        const int64_t end = record_key_at(sqlite3_column_int64(keyframes, 0));
        for (; has_key && sqlite3_column_int64(keys, 0) < end; count++)
            has_key = database_step(database, keys);
        database_expect(database, count == sqlite3_column_int64(keyframes, 1));
    }
    sqlite3_finalize(keys);
    sqlite3_finalize(keyframes);
}

void annals_check(struct database *database, const struct land *land)
{
    annals_check_count(database);
    struct scan scan = {.row = row_select(database, "annals", INT64_MIN), .land = land};
    for (struct record record; scan_next(&scan, &record);)
        continue;
    scan_end(&scan);
}
