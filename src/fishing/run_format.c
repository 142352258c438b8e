#include "thorp/fishing/run_text.h"

#include "thorp/base/memory.h"
#include "thorp/fishing/date.h"

#include <stdarg.h>
#include <stdio.h>

enum { WRAP_COLUMN = 60 };

struct run_writer {
    char *text;
    size_t length;
    size_t line_start;
};

PRINTF_LIKE(2, 3) static void put(struct run_writer *writer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    writer->length += (size_t)vsnprintf(writer->text + writer->length,
                                        RUN_TEXT_MAX - writer->length, format, arguments);
    va_end(arguments);
}

static void start_input(struct run_writer *writer)
{
    if (writer->length - writer->line_start > WRAP_COLUMN) {
        put(writer, "\n");
        writer->line_start = writer->length;
    }
    put(writer, " ");
}

static void put_tape(struct run_writer *writer, const struct tape *tape, int32_t steps)
{
    for (int32_t step = 0; step < steps; step++) {
        const enum lift lift = (enum lift)tape->lifts[step];
        if (lift == LIFT_NONE)
            continue;
        start_input(writer);
        if (lift != LIFT_HOLD) {
            put(writer, "%c%d", lift == LIFT_TAP ? 't' : 'x', step);
            continue;
        }
        put(writer, "h%d", step);
        while (step + 1 < steps && tape->lifts[step + 1] == LIFT_HOLD)
            step++;
        put(writer, "-%d", step);
    }
}

char *run_text_format(const struct derby_run *run)
{
    const struct derby_score score = derby_score(run);
    struct run_writer writer = {.text = memory_allocate(RUN_TEXT_MAX, 1)};
    put(&writer, "thorp derby %d\ndate %s\nmode %s\n", run->version, date_format(run->day).text,
        run->easy ? "easy" : "normal");
    for (int32_t i = 0; i < run->fish_count; i++) {
        writer.line_start = writer.length;
        put(&writer, "fish %d", i + 1);
        put_tape(&writer, &run->tapes[i], score.fights[i].steps);
        put(&writer, "\n");
    }
    put(&writer, "score %d\nend\n", score.points);
    return writer.text;
}
