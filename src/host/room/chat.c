#include "parts.h"

enum { CHAT_KEPT = 200, CHAT_BURST = 5, CHAT_BURST_MS = 10000 };

static void put_line(struct seat *seat, int64_t time_ms, const char *name, const char *text)
{
    const struct wire_message blank = {.kind = *name ? WIRE_SAID : WIRE_NEWS, .numbers = {time_ms}};
    const struct wire_message line = wire_with_text(wire_with_name(blank, name), text);
    if (seat->joined)
        stream_put(&seat->stream, &line);
}

void chat_tell(const struct room *room, struct seat *seat, const char *news)
{
    put_line(seat, room->now_ms, "", news);
}

/* What the banned have said greets nobody. */
void chat_recall(struct room *room, struct seat *seat)
{
    sqlite3_stmt *rows = ledger_select(
        &room->ledger,
        "SELECT * FROM (SELECT time, name, text, chat.id AS number FROM chat JOIN people"
        "  ON people.id = person WHERE banned_until <= %lld"
        "  AND person NOT IN (SELECT ignored FROM ignores WHERE ignores.person = %lld)"
        "  ORDER BY number DESC LIMIT %d) ORDER BY number",
        (long long)room->now_ms, (long long)seat->person, CHAT_RECALLED);
    while (ledger_next(&room->ledger, &rows))
        put_line(seat, sqlite3_column_int64(rows, 0), ledger_text(rows, 1), ledger_text(rows, 2));
}

static bool may_speak(struct room *room, const struct seat *seat, struct error *answer)
{
    const int64_t until_ms = ledger_account(&room->ledger, seat->person).muted_until_ms;
    if (until_ms > room->now_ms)
        return error_set(answer, "you are muted%s", room_time_left(room, until_ms).text);
    const int64_t lately = ledger_number(
        &room->ledger,
        "SELECT count(*) FROM chat WHERE person = %lld AND time BETWEEN %lld AND %lld",
        (long long)seat->person, (long long)room->now_ms - CHAT_BURST_MS, (long long)room->now_ms);
    return lately < CHAT_BURST || seat->person == PERSON_OWNER ||
           error_set(answer, "that is over %d lines in %d seconds; wait a moment", CHAT_BURST,
                     CHAT_BURST_MS / 1000);
}

/* A line outlives a kill, but is not worth making everybody wait for the disk. */
static bool keep_line(struct room *room, const struct seat *seat, const char *text)
{
    const bool kept = ledger_run(&room->ledger,
                                 "PRAGMA synchronous = NORMAL; BEGIN;"
                                 "INSERT INTO chat (time, person, text) VALUES (%lld, %lld, %Q);"
                                 "DELETE FROM chat WHERE id <= last_insert_rowid() - %d; COMMIT",
                                 (long long)room->now_ms, (long long)seat->person, text, CHAT_KEPT);
    return ledger_run(&room->ledger, "PRAGMA synchronous = FULL") && kept;
}

bool chat_say(struct room *room, const struct seat *seat, const char *text, struct error *answer)
{
    if (!may_speak(room, seat, answer) || !keep_line(room, seat, text))
        return false;
    sqlite3_stmt *ignoring =
        ledger_select(&room->ledger, "SELECT 1 FROM ignores WHERE ignored = %lld AND person = ?",
                      (long long)seat->person);
    for (struct seat *hearer = room->seats; hearer; hearer = hearer->next) {
        sqlite3_reset(ignoring);
        sqlite3_bind_int64(ignoring, 1, hearer->person);
        if (sqlite3_step(ignoring) == SQLITE_DONE)
            put_line(hearer, room->now_ms, seat->presence.name, text);
    }
    sqlite3_finalize(ignoring);
    return true;
}
