/* The player's changes to the world. Each waits its turn for the file, while the screen runs on. */
#include "play.h"
#include "script/meter.h"

#include "thorp/base/memory.h"

#include <stdlib.h>
#include <string.h>

void play_queue_change(struct play *play, const struct request *request)
{
    struct change change = {*request, .generation = play->status->generation};
    if (request->kind == REQUEST_KEEP) {
        change.skip = play->forecast.playback;
        play->forecast.playback = NULL;
        play_end_forecast(play);
    }
    /* The answer to a catch-up must not wait behind commands that wait for that catch-up. */
    const size_t place = request->kind == REQUEST_DROP_REST ? 0 : play->change_count;
    play->changes = memory_resize(play->changes, play->change_count + 1, sizeof change);
    memmove(&play->changes[place + 1], &play->changes[place],
            (play->change_count++ - place) * sizeof change);
    play->changes[place] = change;
}

static struct change take_first(struct play *play)
{
    const struct change change = play->changes[0];
    memmove(play->changes, play->changes + 1, --play->change_count * sizeof change);
    playback_free(change.skip);
    return change;
}

static bool is_for_this_world(const struct play *play, const struct change *change,
                              struct error *error)
{
    return change->generation == play->status->generation ||
           error_set(error, "the world was replaced meanwhile; do that again");
}

static bool make_change(struct play *play, const struct change *change, struct error *error)
{
    const struct request *request = &change->request;
    switch (request->kind) {
    case REQUEST_COMMAND:
        return keeper_command(play->keeper, &request->command, error);
    case REQUEST_SPEED:
        return keeper_set_speed(play->keeper, request->paused ? SPEED_PAUSED : request->speed,
                                error);
    case REQUEST_KEEP:
        return !change->skip || playback_keep(change->skip, play->keeper, error);
    case REQUEST_DROP_REST:
        return keeper_drop_backlog(play->keeper, error);
    default:
        return keeper_start_afresh(play->keeper, request->land, error);
    }
}

bool play_try_change(struct play *play, struct request *request, struct error *refusal)
{
    if (play->change_count == 0)
        return false;
    *refusal = (struct error){""};
    struct error why;
    if (is_for_this_world(play, play->changes, refusal) &&
        !make_change(play, play->changes, &why)) {
        if (play->status->delay != DELAY_NONE)
            return false;
        *refusal = why;
    }
    *request = take_first(play).request;
    return true;
}

bool play_finish_changes(struct play *play)
{
    struct meter meter = meter_create(play->task->end_ms);
    bool all_saved = true;
    struct error why = {""};
    if (play->change_count > 0)
        task_warn("waiting to save your last changes");
    while (play->change_count > 0) {
        const struct change *change = play->changes;
        const struct request *request = &change->request;
        const bool is_command = request->kind == REQUEST_COMMAND;
        /* If an earlier one gave up waiting for the file, the rest do not wait. */
        const bool is_hopeless = !all_saved && play->status->delay != DELAY_NONE;
        const bool is_saved =
            request->kind == REQUEST_SPEED ||
            (!is_hopeless && is_for_this_world(play, change, &why) &&
             (is_command ? meter_command(&meter, play->keeper, &request->command, &why)
                         : make_change(play, change, &why)));
        if (!is_saved && !all_saved)
            task_warn("%s", play->task->error.text);
        if (!is_saved && is_command)
            error_write(&play->task->error, "'%s' was not saved: %s",
                        command_format(&request->command).text, why.text);
        else if (!is_saved)
            error_write(&play->task->error, "%s was not saved: %s",
                        request->kind == REQUEST_NEW_WORLD ? "the new world" : "the change of time",
                        why.text);
        all_saved &= is_saved;
        take_first(play);
    }
    free(play->changes);
    return all_saved;
}
