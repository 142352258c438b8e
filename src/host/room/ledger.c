#include "ledger.h"

#include "thorp/base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <sys/random.h>

enum { LEDGER_APPLICATION_ID = 0x54687248 /* "ThrH" */, LEDGER_FORMAT = 1, LOCK_WAIT_MS = 2000 };

/* Times are in milliseconds since 1970. A run is NULL from its start until it is handed in. */
static const char schema[] =
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);"
    "CREATE TABLE people (id INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT UNIQUE,"
    "  name TEXT, folded TEXT UNIQUE, shape TEXT UNIQUE, privilege INTEGER NOT NULL,"
    "  address TEXT, first_came INTEGER, muted_until INTEGER NOT NULL DEFAULT 0,"
    "  banned_until INTEGER NOT NULL DEFAULT 0);"
    "CREATE TABLE barred (name TEXT PRIMARY KEY, address TEXT NOT NULL, until INTEGER NOT NULL);"
    "CREATE TABLE ignores (person INTEGER, ignored INTEGER, PRIMARY KEY (ignored, person));"
    "CREATE TABLE chat (id INTEGER PRIMARY KEY, time INTEGER, person INTEGER, text TEXT);"
    "CREATE TABLE runs (day INTEGER, person INTEGER, points INTEGER, caught INTEGER,"
    "  steps INTEGER, easy INTEGER, run TEXT, PRIMARY KEY (day, person));"
    "INSERT INTO people (id, name, folded, privilege) VALUES (1, 'host', 'host', 3);";

static bool check(struct ledger *ledger, int result)
{
    const bool sound = result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE;
    if (!sound && !*ledger->failure.text)
        error_write(&ledger->failure, "%s", sqlite3_errmsg(ledger->connection));
    return sound;
}

bool ledger_run(struct ledger *ledger, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *sql = sqlite3_vmprintf(format, arguments);
    va_end(arguments);
    const int result = sql ? sqlite3_exec(ledger->connection, sql, NULL, NULL, NULL) : SQLITE_NOMEM;
    sqlite3_free(sql);
    const bool done = check(ledger, result);
    if (!done)
        sqlite3_exec(ledger->connection, "ROLLBACK", NULL, NULL, NULL);
    return done;
}

static sqlite3_stmt *prepare(struct ledger *ledger, const char *format, va_list arguments)
{
    sqlite3_stmt *rows = NULL;
    char *sql = sqlite3_vmprintf(format, arguments);
    check(ledger,
          sql ? sqlite3_prepare_v2(ledger->connection, sql, -1, &rows, NULL) : SQLITE_NOMEM);
    sqlite3_free(sql);
    return rows;
}

sqlite3_stmt *ledger_select(struct ledger *ledger, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    sqlite3_stmt *rows = prepare(ledger, format, arguments);
    va_end(arguments);
    return rows;
}

bool ledger_next(struct ledger *ledger, sqlite3_stmt **rows)
{
    const int result = *rows ? sqlite3_step(*rows) : SQLITE_DONE;
    if (check(ledger, result) && result == SQLITE_ROW)
        return true;
    sqlite3_finalize(*rows);
    *rows = NULL;
    return false;
}

int64_t ledger_number(struct ledger *ledger, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    sqlite3_stmt *rows = prepare(ledger, format, arguments);
    va_end(arguments);
    int64_t number = 0;
    while (ledger_next(ledger, &rows))
        number = sqlite3_column_int64(rows, 0);
    return number;
}

const char *ledger_text(sqlite3_stmt *row, int column)
{
    const unsigned char *text = sqlite3_column_text(row, column);
    return text ? (const char *)text : "";
}

static void create_if_empty(struct ledger *ledger)
{
    if (ledger_run(ledger, "BEGIN IMMEDIATE") &&
        ledger_number(ledger, "SELECT count(*) FROM sqlite_schema") == 0 &&
        ledger_run(ledger, "%s PRAGMA application_id = %d; PRAGMA user_version = %d", schema,
                   LEDGER_APPLICATION_ID, LEDGER_FORMAT))
        ledger_change_invitation(ledger);
    ledger_run(ledger, *ledger->failure.text ? "ROLLBACK" : "COMMIT");
}

bool ledger_open(struct ledger *ledger, const char *path, struct error *error)
{
    *ledger = (struct ledger){0};
    if (check(ledger, sqlite3_open(path, &ledger->connection))) {
        sqlite3_busy_timeout(ledger->connection, LOCK_WAIT_MS);
        create_if_empty(ledger);
    }
    const bool is_ours = ledger_number(ledger, "PRAGMA application_id") == LEDGER_APPLICATION_ID &&
                         ledger_number(ledger, "PRAGMA user_version") == LEDGER_FORMAT;
    if (is_ours)
        ledger_run(ledger, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
    if (*ledger->failure.text)
        return error_set(error, "cannot use %s: %s; mend that, or restore it from a backup", path,
                         ledger->failure.text);
    return is_ours ||
           error_set(error, "%s is from a newer thorp, or another program; it is left alone", path);
}

void ledger_close(struct ledger *ledger)
{
    sqlite3_close(ledger->connection);
    ledger->connection = NULL;
}

struct invitation ledger_invitation(struct ledger *ledger)
{
    struct invitation invitation = {""};
    sqlite3_stmt *rows = ledger_select(ledger, "SELECT value FROM settings WHERE name = 'invite'");
    while (ledger_next(ledger, &rows))
        snprintf(invitation.text, sizeof invitation.text, "%s", ledger_text(rows, 0));
    return invitation;
}

/* Twelve of these make 60 bits. None is easily mistaken for another. */
bool ledger_change_invitation(struct ledger *ledger)
{
    static const char letters[] = "abcdefghijkmnpqrstuvwxyz23456789";
    struct invitation invitation = {""};
    uint8_t chance[INVITATION_SIZE - 1];
    if (getentropy(chance, sizeof chance) != 0)
        return error_set(&ledger->failure, "the system gives no random numbers");
    for (size_t i = 0; i < sizeof chance; i++)
        invitation.text[i] = letters[chance[i] % (sizeof letters - 1)];
    return ledger_run(ledger, "REPLACE INTO settings VALUES ('invite', %Q)", invitation.text);
}

struct account ledger_account(struct ledger *ledger, person_id id)
{
    struct account person = {0};
    sqlite3_stmt *rows = ledger_select(ledger,
                                       "SELECT privilege, muted_until, banned_until, name, address "
                                       "FROM people WHERE id = %lld",
                                       (long long)id);
    while (ledger_next(ledger, &rows)) {
        const bool is_trusted = sqlite3_column_int(rows, 0) == PRIVILEGE_TRUSTED;
        person.id = id;
        person.privilege = is_trusted ? PRIVILEGE_TRUSTED : PRIVILEGE_VISITOR;
        person.muted_until_ms = sqlite3_column_int64(rows, 1);
        person.banned_until_ms = sqlite3_column_int64(rows, 2);
        snprintf(person.name, sizeof person.name, "%s", ledger_text(rows, 3));
        snprintf(person.address, sizeof person.address, "%s", ledger_text(rows, 4));
        text_make_printable(person.name);
    }
    if (id == PERSON_OWNER)
        person.privilege = PRIVILEGE_OWNER;
    return person;
}
