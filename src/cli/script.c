/* Tasks without the full screen. The order is: catch up, --do, --skip, then show. */
#include "interrupt.h"
#include "meter.h"
#include "task.h"
#include "viewer.h"

#include "thorp/base/memory.h"
#include "thorp/cli/clock.h"
#include "thorp/store/folder.h"
#include "thorp/term/term.h"

#include <errno.h>
#include <stdlib.h>

enum { PLAIN_COLUMNS = 80, PLAIN_ROWS = 24 };

static void catch_up(struct meter *meter, struct keeper *keeper)
{
    if (meter_catch_up(meter, keeper) || interrupt_is_pending())
        return;
    const struct keeper_status *status = keeper_status(keeper);
    const struct span_words behind = span_describe(status->behind);
    if (status->pace == PACE_DOUBTFUL)
        task_warn("by the clock %s went by, which is more than a year, so the world is as last "
                  "saved; check the date, or run thorp in a terminal to choose",
                  behind.text);
    else
        task_warn("--duration ran out with the world %s behind; run it again to go on",
                  behind.text);
}

static bool apply_commands(struct task *task, struct meter *meter, struct keeper *keeper)
{
    for (int32_t i = 0; i < task->options->command_count && !interrupt_is_pending(); i++) {
        const struct command *command = &task->options->commands[i];
        if (!keeper_command(keeper, command, &task->error))
            return error_set(&task->error, "%s: %s", command_format(command).text,
                             task->error.text);
        if (command->kind == COMMAND_SKIP)
            catch_up(meter, keeper);
    }
    return true;
}

static void travel(struct meter *meter, struct playback *playback, tick_t tick)
{
    if (!meter_run(meter, "fast-forwarding", playback, tick) && !interrupt_is_pending())
        task_warn("--duration ran out %s short of the time asked for; allow longer",
                  span_describe(tick - playback_world(playback)->tick).text);
}

/* Makes the changes asked for, and gives a copy of the world at the moment to be shown. */
static struct playback *reach_moment(struct task *task, struct meter *meter, struct keeper *keeper)
{
    const struct options *options = task->options;
    if (options->at != TICK_NEVER) {
        struct playback *playback = playback_towards(keeper, options->at, &task->error);
        if (playback)
            travel(meter, playback, options->at);
        return playback;
    }
    catch_up(meter, keeper);
    if (!apply_commands(task, meter, keeper))
        return NULL;
    struct playback *playback = playback_from_present(keeper);
    travel(meter, playback, playback_world(playback)->tick + options->skip);
    const bool keep = options->skip > 0 && !options->dumping && !interrupt_is_pending();
    if (keep && !playback_keep(playback, keeper, &task->error)) {
        playback_free(playback);
        return NULL;
    }
    return playback;
}

static struct report plan_report(const struct options *options, const struct look *look)
{
    struct report report = {.out = stdout,
                            .dump = options->dump,
                            .json = options->json,
                            .look = look,
                            .columns = options->columns ? options->columns : PLAIN_COLUMNS,
                            .rows = options->rows ? options->rows : PLAIN_ROWS};
    if (!options->columns && term_measure(&report.columns, &report.rows)) {
        report.columns = min32(report.columns, SIZE_MOST_COLUMNS);
        report.rows = min32(report.rows, SIZE_MOST_ROWS);
    }
    return report;
}

/* A reader that has had enough is no failure. */
static bool pipe_was_closed(void)
{
    return errno == EPIPE;
}

static bool print_frames(struct task *task, struct meter *meter, struct playback *playback)
{
    const struct options *options = task->options;
    const struct look look = viewer_look(options);
    struct report report = plan_report(options, &look);
    if (!task_centre(task, playback_world(playback), &report.centre))
        return false;
    if (options->full_size) {
        const struct land *land = playback_world(playback)->land;
        report.columns = land->width;
        report.rows = land->height;
        report.centre = rect_centre((struct rect){0, 0, land->width, land->height});
    }
    for (int32_t frame = 1;; frame++) {
        const struct world *world = playback_world(playback);
        if (!report_world(&report, world, &task->error))
            return pipe_was_closed();
        if (frame == options->frames || meter_time_is_up(meter) ||
            !meter_run(meter, "next frame", playback, world->tick + options->every))
            return true;
    }
}

bool task_script(struct task *task, bool dump)
{
    struct meter meter = meter_create(task->options->duration);
    struct keeper *keeper = task_open_world(task, KEEPER_SCRIPT);
    if (!keeper)
        return false;
    interrupt_defer();
    struct playback *playback = reach_moment(task, &meter, keeper);
    task_close_world(keeper, playback != NULL);
    interrupt_deliver();
    const bool done = playback && (!dump || print_frames(task, &meter, playback));
    playback_free(playback);
    return done;
}

static bool list_worlds(const struct report *report, struct error *error)
{
    int32_t count = 0;
    struct world_entry *entries = folder_list(clock_wall_ms(), &count);
    struct listed_world *worlds = memory_allocate((size_t)count + 1, sizeof *worlds);
    for (int32_t i = 0; i < count; i++) {
        const struct world_entry *entry = &entries[i];
        worlds[i] = (struct listed_world){.name = entry->name,
                                          .path = entry->path.text,
                                          .problem = entry->readable ? NULL : entry->problem.text,
                                          .seed = entry->seed,
                                          .map = entry->map,
                                          .tick = entry->present_tick};
    }
    const bool written = report_worlds(report, worlds, count, error) || pipe_was_closed();
    free(worlds);
    free(entries);
    return written;
}

bool task_list(struct task *task)
{
    const struct look look = viewer_look(task->options);
    const struct report report = plan_report(task->options, &look);
    if (report.dump == DUMP_WORLDS)
        return list_worlds(&report, &task->error);
    return report_world(&report, NULL, &task->error) || pipe_was_closed();
}
