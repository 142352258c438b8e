#include "meter.h"

#include "system/interrupt.h"

#include "thorp/cli/clock.h"

#include <poll.h>
#include <stdio.h>
#include <unistd.h>

enum { QUIET_MS = 500, REFRESH_MS = 200, LINE_COLUMNS = 64 };

struct meter meter_create(int64_t end_ms)
{
    return (struct meter){.end_ms = end_ms};
}

bool meter_time_is_up(const struct meter *meter)
{
    return clock_steady_ms() >= meter->end_ms;
}

static void begin(struct meter *meter, const char *doing)
{
    meter->doing = doing;
    meter->show_ms = clock_steady_ms() + QUIET_MS;
}

static bool go_on(struct meter *meter, tick_t done, tick_t left)
{
    const int64_t now_ms = clock_steady_ms();
    if (now_ms >= meter->show_ms && isatty(STDERR_FILENO)) {
        char line[LINE_COLUMNS + 1];
        snprintf(line, sizeof line, "%s: %d%% of %s (Ctrl-C stops)", meter->doing,
                 (int)(100 * done / max64(done + left, 1)), span_describe(done + left).text);
        fprintf(stderr, "\r%-*s", LINE_COLUMNS, line);
        meter->show_ms = now_ms + REFRESH_MS;
        meter->shown = true;
    }
    return !interrupt_is_pending() && !meter_time_is_up(meter);
}

static void end(struct meter *meter)
{
    if (meter->shown)
        fprintf(stderr, "\r%*s\r", LINE_COLUMNS + (int)sizeof "^C", "");
    meter->shown = false;
}

bool meter_catch_up(struct meter *meter, struct keeper *keeper)
{
    const struct keeper_status *status = keeper_status(keeper);
    const tick_t start = keeper_world(keeper)->tick;
    begin(meter, "catching up");
    do {
        keeper_update(keeper);
        if (status->awaits_worker)
            poll(NULL, 0, keeper_wait_milliseconds(keeper));
    } while (status->pace == PACE_BEHIND &&
             go_on(meter, max64(keeper_world(keeper)->tick - start, 0), status->behind));
    end(meter);
    return status->pace == PACE_PRESENT;
}

bool meter_command(struct meter *meter, struct keeper *keeper, const struct command *command,
                   struct error *error)
{
    while (!keeper_command(keeper, command, error)) {
        if (keeper_status(keeper)->delay != DELAY_BACKLOG || !meter_catch_up(meter, keeper))
            return false;
    }
    return true;
}

bool meter_run(struct meter *meter, const char *doing, struct playback *playback, tick_t tick)
{
    const tick_t start = playback_world(playback)->tick;
    begin(meter, doing);
    bool arrived = false;
    do
        arrived = playback_run(playback, tick);
    while (!arrived && go_on(meter, playback_world(playback)->tick - start,
                             tick - playback_world(playback)->tick));
    end(meter);
    return arrived;
}

const struct verdict *meter_verify(struct meter *meter, struct verification *verification)
{
    begin(meter, "verifying");
    const struct verdict *verdict = NULL;
    do
        verdict = verification_run(verification);
    while (!verdict->is_over &&
           go_on(meter, verdict->lived, verdict->tick - verdict->origin - verdict->lived));
    end(meter);
    return verdict;
}
