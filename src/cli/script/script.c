/* Tasks without the full screen. The order is: catch up, --do, --skip, then show. */
#include "dump.h"
#include "system/interrupt.h"

#include <string.h>
#include <unistd.h>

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
        const bool skips = command->kind == COMMAND_SKIP; /* whose span is formatted in ticks */
        if (!meter_command(meter, keeper, command, &task->error))
            return error_set(&task->error, "%s: %s", skips ? "skip" : command_format(command).text,
                             task->error.text);
        if (skips)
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

/* A skip is kept whole or not at all, and not if the rest of the command line is wrong. */
static bool keep_skip(struct task *task, struct meter *meter, struct keeper *keeper,
                      struct playback *playback)
{
    if (keeper_status(keeper)->pace != PACE_PRESENT)
        return error_set(&task->error, "nothing was skipped; let the world catch up first");
    const tick_t target = playback_world(playback)->tick + task->options->skip;
    if (!meter_run(meter, "skipping", playback, target) || interrupt_is_pending())
        return error_set(&task->error, "--duration ran out, so nothing was skipped; allow longer");
    struct point centre;
    return task_centre(task, playback_world(playback), &centre) &&
           playback_keep(playback, keeper, &task->error);
}

static struct playback *look_at_age(struct task *task, struct meter *meter, struct keeper *keeper)
{
    struct playback *playback = playback_towards(keeper, task->options->at, &task->error);
    if (playback)
        travel(meter, playback, task->options->at);
    return playback;
}

/* These never read the annals, and so need not wait for them to be checked. */
static bool shows_only_the_moment(enum dump dump)
{
    return dump == DUMP_SCENE || dump == DUMP_MAP || dump == DUMP_STATUS ||
           dump == DUMP_CREATURES || dump == DUMP_BANNER || dump == DUMP_SOUND;
}

/* Saving takes in what other copies wrote, which can set the keeper back to a snapshot. */
static struct playback *look_at_present(struct meter *meter, struct keeper *keeper)
{
    const int32_t reloads = keeper_status(keeper)->reloads;
    keeper_save(keeper);
    if (keeper_status(keeper)->reloads != reloads)
        catch_up(meter, keeper);
    return playback_borrow_present(keeper);
}

/* Gives a copy of the world after --skip, which is kept unless it is only to be shown. */
static struct playback *look_ahead(struct task *task, struct meter *meter, struct keeper *keeper)
{
    const struct options *options = task->options;
    struct playback *playback = playback_from_present(keeper);
    if (options->dumping || options->skip == 0) {
        travel(meter, playback, playback_world(playback)->tick + options->skip);
    } else if (!keep_skip(task, meter, keeper, playback)) {
        playback_free(playback);
        return NULL;
    }
    return playback;
}

static bool make_changes(struct task *task, struct meter *meter, struct keeper *keeper)
{
    catch_up(meter, keeper);
    return apply_commands(task, meter, keeper);
}

/* Makes and saves the changes asked for, and gives the world at the moment to be shown. */
static struct playback *reach_moment(struct task *task, struct meter *meter, struct keeper *keeper)
{
    const struct options *options = task->options;
    struct playback *playback = NULL;
    if (options->at != TICK_NEVER) {
        playback = look_at_age(task, meter, keeper);
    } else if (make_changes(task, meter, keeper)) {
        if (options->skip == 0 && shows_only_the_moment(options->dump))
            return look_at_present(meter, keeper);
        playback = look_ahead(task, meter, keeper);
    }
    keeper_save(keeper);
    return playback;
}

static void mark_last_seen(struct keeper *keeper, struct digest_mark *mark)
{
    struct world *last_seen = keeper_last_seen(keeper);
    digest_take_mark(last_seen, mark);
    world_free(last_seen);
}

/* Where a digest starts when the mark of the owner's last play is of no use. */
static tick_t start_of_digest(const struct task *task, const struct keeper *keeper, tick_t now)
{
    struct viewpoint left;
    if (task->options->since != TICK_NEVER)
        return max64(0, now - task->options->since);
    return task->visiting && keeper_viewpoint(keeper, &left) ? min64(left.tick, now) : 0;
}

/* Moves the mark to where --since asks, or else to where a visitor left off. A moment from before
 * the owner last played is told from the start. */
static bool mark_since(struct task *task, struct meter *meter, struct keeper *keeper, tick_t now,
                       struct digest_mark *mark)
{
    if (task->options->since == TICK_NEVER && !task->visiting && mark->tick <= now)
        return true;
    const tick_t then = start_of_digest(task, keeper, now);
    struct playback *playback = playback_towards(keeper, then, NULL);
    if (!playback)
        playback = playback_from_origin(keeper, &task->error);
    if (!playback)
        return false;
    travel(meter, playback, then);
    digest_take_mark(playback_world(playback), mark);
    playback_free(playback);
    return true;
}

static bool export_world(struct task *task, struct keeper *keeper)
{
    const struct world_path path = folder_expand_home(task->options->export_file);
    if (!keeper_export(keeper, path.text, &task->error))
        return false;
    if (isatty(STDERR_FILENO))
        task_warn("exported; to open it: thorp --world %s%s", strchr(path.text, '/') ? "" : "./",
                  path.text);
    return true;
}

static bool deliver(struct task *task, struct meter *meter, struct keeper *keeper,
                    struct playback *playback, struct digest_mark *mark)
{
    if (task->options->export_file)
        return export_world(task, keeper);
    if (task->options->dump == DUMP_DIGEST &&
        !mark_since(task, meter, keeper, playback_world(playback)->tick, mark))
        return false;
    return dump_frames(task, meter, playback, mark);
}

bool task_script(struct task *task, bool dump)
{
    struct meter meter = meter_create(task->end_ms);
    struct keeper *keeper = task_open_world(task, KEEPER_SCRIPT);
    if (!keeper)
        return false;
    interrupt_defer();
    if (dump && !shows_only_the_moment(task->options->dump))
        keeper_check_past(keeper, PAST_BUT_KEYFRAMES, NULL);
    struct digest_mark mark = {0};
    if (task->options->dump == DUMP_DIGEST)
        mark_last_seen(keeper, &mark);
    struct playback *playback = reach_moment(task, &meter, keeper);
    interrupt_deliver();
    const bool delivers = dump || task->options->export_file;
    const bool done = playback && (!delivers || deliver(task, &meter, keeper, playback, &mark));
    task_close_world(keeper, playback != NULL);
    playback_free(playback);
    if (done && !delivers && options_throwaway(task->options))
        task_warn("nothing was kept, as --seed alone makes a throwaway world; add --world NAME to "
                  "keep it, or --dump to see it");
    return done;
}
