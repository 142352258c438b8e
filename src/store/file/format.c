#include "format.h"

#include "format_1/format_1.h"
#include "tables.h"

const struct format *format_of_version(int32_t version)
{
    static const struct format *const formats[FORMAT_VERSION] = {&format_1, &format_today};
    return formats[version - 1];
}

struct database format_create(const struct format *format)
{
    struct database database = database_in_memory();
    database.hash_data = format->hash_data;
    database_number(&database, "PRAGMA page_size = %d", PAGE_BYTES);
    database_number(&database, "PRAGMA application_id = %d", APPLICATION_ID);
    database_number(&database, "PRAGMA user_version = %d", format->version);
    for (int32_t i = 0; i < format->table_count; i++)
        database_number(&database, "CREATE TABLE %s (%s)", format->tables[i].name,
                        format->tables[i].columns);
    return database;
}

/* Other tables and views are never queried, and triggers are switched off, so they may stay. */
static void check_tables(struct database *database, const struct format *format)
{
    sqlite3_stmt *query = database_prepare(
        database, "SELECT min(sql IS 'CREATE TABLE ' || ?1 || ' (' || ?2 || ')') FROM sqlite_schema"
                  " WHERE tbl_name = ?1 COLLATE NOCASE AND type IS NOT 'trigger'");
    for (int32_t i = 0; query && i < format->table_count; i++) {
        sqlite3_bind_text(query, 1, format->tables[i].name, -1, SQLITE_STATIC);
        sqlite3_bind_text(query, 2, format->tables[i].columns, -1, SQLITE_STATIC);
        database_expect(database, database_step(database, query) && sqlite3_column_int(query, 0));
        sqlite3_reset(query);
    }
    sqlite3_finalize(query);
}

const struct format *format_identify(struct database *database)
{
    database_expect(database, database_number(database, "PRAGMA application_id") == APPLICATION_ID);
    const int64_t version = database_number(database, "PRAGMA user_version");
    if (version > FORMAT_VERSION)
        database_fail(database, FAULT_NEWER);
    if (!database_expect(database, version >= 1))
        return NULL;
    const struct format *format = format_of_version((int32_t)version);
    database->hash_data = format->hash_data;
    check_tables(database, format);
    return database_is_sound(database) ? format : NULL;
}

static void check_pages_of(struct database *database, const char *table)
{
    sqlite3_stmt *check = database_prepare(database, "PRAGMA quick_check(%s)", table);
    if (database_step(database, check))
        database_expect(database,
                        sqlite3_stricmp((const char *)sqlite3_column_text(check, 0), "ok") == 0);
    sqlite3_finalize(check);
}

void format_check_pages(struct database *database, const struct format *format)
{
    check_pages_of(database, "sqlite_schema");
    for (int32_t i = 0; i < format->table_count; i++)
        check_pages_of(database, format->tables[i].name);
}
