/* The daily derby's board: each key's first attempt of a day, scored here from its inputs. */
#include "names.h"
#include "parts.h"

#include "thorp/fishing/date.h"
#include "thorp/fishing/run_text.h"

#include <stdlib.h>
#include <string.h>

enum { DAYS_KEPT = 30, BOARD_ROWS_MOST = 500 };

#define RANKED_RUNS                                                                                \
    "runs JOIN people ON id = person WHERE day = %lld AND run NOT NULL AND banned_until <= %lld"

bool board_list(struct room *room, struct seat *seat, const struct wire_message *question,
                struct error *answer)
{
    (void)answer;
    sqlite3_stmt *rows =
        ledger_select(&room->ledger,
                      "SELECT points, caught, steps, easy, name FROM " RANKED_RUNS
                      " ORDER BY points DESC, steps, runs.rowid LIMIT %d",
                      (long long)question->numbers[0], (long long)room->now_ms, BOARD_ROWS_MOST);
    while (ledger_next(&room->ledger, &rows)) {
        struct wire_message row = {.kind = WIRE_SCORE};
        const int name_column = sqlite3_column_count(rows) - 1;
        for (int column = 0; column < name_column; column++)
            row.numbers[column] = sqlite3_column_int64(rows, column);
        row = wire_with_name(row, ledger_text(rows, name_column));
        stream_put(&seat->stream, &row);
    }
    return true;
}

bool board_begin(struct room *room, struct seat *seat, const struct wire_message *question,
                 struct error *answer)
{
    const long long day = question->numbers[0];
    const long long person = seat->person;
    seat->attempt_day = 0;
    if (person_is_guest(person) || !*seat->presence.name)
        return error_set(answer, "a guest's run does not rank. " KEY_ADVICE);
    if (day != room->now_ms / DATE_MILLISECONDS)
        return error_set(answer, "only today's derby ranks, so this is for practice");
    if (ledger_number(&room->ledger, "SELECT count(*) FROM runs WHERE day = %lld AND person = %lld",
                      day, person) > 0)
        return error_set(answer,
                         "only your first attempt of the day ranks, so this is for practice");
    if (!ledger_run(&room->ledger,
                    "BEGIN; INSERT INTO runs (day, person) VALUES (%lld, %lld);"
                    "DELETE FROM runs WHERE day < %lld; COMMIT",
                    day, person, day - DAYS_KEPT))
        return false;
    seat->attempt_day = (int32_t)day;
    return true;
}

bool board_submit(struct room *room, struct seat *seat, const struct wire_message *question,
                  struct error *answer)
{
    (void)question;
    const int32_t day = seat->attempt_day;
    seat->attempt_day = 0;
    struct derby_run run;
    const bool is_run = stream_take_run(&seat->stream, &run);
    if (day == 0)
        return error_set(answer, "that attempt does not rank");
    if (!is_run || run.day != day || run.version != FISHING_VERSION)
        return error_set(answer, "that is not a run of the derby that was begun");
    const struct derby_score score = derby_score(&run);
    char *text = run_text_format(&run);
    const bool kept = ledger_run(&room->ledger,
                                 "UPDATE runs SET points = %d, caught = %d, steps = %d, easy = %d,"
                                 " run = %Q WHERE day = %d AND person = %lld",
                                 score.points, score.caught, score.steps, run.easy, text, day,
                                 (long long)seat->person);
    free(text);
    error_write(answer, "%d points, on the board", score.points);
    return kept;
}

bool board_replay(struct room *room, struct seat *seat, const struct wire_message *question,
                  struct error *answer)
{
    bool found = false;
    sqlite3_stmt *rows =
        ledger_select(&room->ledger, "SELECT run FROM " RANKED_RUNS " AND folded = %Q",
                      (long long)question->numbers[0], (long long)room->now_ms,
                      visitor_name_forms(question->name).folded);
    while (ledger_next(&room->ledger, &rows)) {
        const char *text = ledger_text(rows, 0);
        struct derby_run run;
        found = run_text_parse(text, strlen(text), &run, NULL);
        if (found)
            stream_put_run(&seat->stream, &run);
    }
    return found || error_set(answer, "%s has no run on that day's board", question->name);
}
