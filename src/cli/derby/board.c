#include "board.h"

#include "thorp/base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { RECORD_DAYS = 30 };

static bool is_own(const struct wire *wire, const struct board_row *row)
{
    return strcmp(row->name, wire_company(wire)->self.name) == 0;
}

struct derby_standings board_rank(struct wire *wire, int32_t day)
{
    struct derby_standings standings = {0};
    struct error answer = {""};
    struct board_row *rows = wire_list_board(wire, day, &standings.count, &answer);
    standings.entries = memory_allocate((size_t)standings.count, sizeof *standings.entries);
    for (int32_t i = 0; i < standings.count; i++) {
        struct derby_entry *entry = &standings.entries[i];
        entry->name = words_of(rows[i].name);
        entry->score = (struct derby_score){
            .points = rows[i].points, .caught = rows[i].caught, .steps = rows[i].steps};
        entry->run.version = FISHING_VERSION;
        entry->run.easy = rows[i].easy;
        entry->is_current = is_own(wire, &rows[i]);
        entry->lacks_run = true;
    }
    standings.note_is_warning = !rows;
    if (!rows)
        standings.note = words_sentence(answer.text);
    else if (standings.count == 0)
        standings.note = words_format("Nobody is on this day's board yet.");
    free(rows);
    return standings;
}

struct derby_record board_record(struct wire *wire, int32_t day)
{
    struct derby_record record = {0};
    int32_t days[RECORD_DAYS];
    int32_t day_count = 0;
    for (int32_t before = max32(0, day - RECORD_DAYS); before < day; before++) {
        int32_t count = 0;
        struct board_row *rows = wire_list_board(wire, before, &count, NULL);
        for (int32_t i = 0; i < count; i++) {
            if (is_own(wire, &rows[i]) && day_count < RECORD_DAYS) {
                days[day_count++] = before;
                record.best_points = max32(record.best_points, rows[i].points);
            }
        }
        free(rows);
    }
    record.streak_days = derby_streak(days, day_count, day);
    return record;
}
