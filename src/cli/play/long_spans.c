/* Long spans in play: catching up, skipping ahead, and the digests of both. */
#include "play.h"

#include "thorp/cli/clock.h"

const struct world *play_world_shown(const struct play *play)
{
    return play->forecast.ready ? playback_world(play->forecast.playback)
                                : keeper_world(play->keeper);
}

static bool is_catching_up(const struct play *play)
{
    return play->status->pace == PACE_BEHIND && !play->status->awaits_worker;
}

bool play_is_working(const struct play *play)
{
    return is_catching_up(play) || (play->forecast.playback && !play->forecast.ready);
}

static void face_doubtful_gap(struct play *play)
{
    if (play->task->options->screensaver)
        keeper_leave_file(play->keeper, "over a year has gone by, if the clock is right; run thorp "
                                        "to catch up");
    else if (play->task->visiting)
        ui_say(play->window.ui, "the world stands still until its host has checked the clock",
               clock_steady_ms());
    else if (!play->asked_about_gap)
        ui_ask_about_gap(play->window.ui, play->status->behind);
}

void play_catch_up(struct play *play)
{
    const int64_t until_ms = window_work_until_ms(&play->window);
    const tick_t start = keeper_world(play->keeper)->tick;
    do
        keeper_update(play->keeper);
    while (is_catching_up(play) && clock_steady_ms() < until_ms);

    if (play->status->pace == PACE_BEHIND) {
        play->caught_up += max64(keeper_world(play->keeper)->tick - start, 0);
        window_show_progress(&play->window, PROGRESS_CATCH_UP, play->caught_up,
                             play->caught_up + play->status->behind);
    } else {
        play->caught_up = 0;
        window_end_progress(&play->window);
    }
    if (play->status->pace == PACE_DOUBTFUL)
        face_doubtful_gap(play);
    play->asked_about_gap = play->status->pace == PACE_DOUBTFUL;
}

static void show_digest(struct play *play, const struct digest_mark *start,
                        enum digest_reason reason)
{
    struct digest digest;
    digest_write(play_world_shown(play), start, reason, &digest);
    ui_show_digest(play->window.ui, &digest, play->forecast.ready);
}

void play_begin_absence(struct play *play, const struct world *world, enum digest_reason reason)
{
    play->absence.untold = true;
    play->absence.reason = reason;
    digest_take_mark(world, &play->absence.start);
}

void play_tell_absence(struct play *play)
{
    const struct untold_span *absence = &play->absence;
    const tick_t span = keeper_world(play->keeper)->tick - absence->start.tick;
    if (absence->untold && (absence->reason == DIGEST_SKIPPED || span >= SHORTEST_ABSENCE))
        show_digest(play, &absence->start, absence->reason);
    play->absence.untold = false;
}

void play_begin_forecast(struct play *play, tick_t span)
{
    struct forecast *forecast = &play->forecast;
    forecast->playback = playback_from_present(play->keeper);
    digest_take_mark(playback_world(forecast->playback), &forecast->start);
    forecast->target = forecast->start.tick + span;
}

void play_end_forecast(struct play *play)
{
    playback_free(play->forecast.playback);
    play->forecast = (struct forecast){0};
    window_end_progress(&play->window);
}

/* The forecast of --skip is kept with no question, unless --center turns out to be wrong. */
static void keep_unasked(struct play *play)
{
    struct point centre;
    if (task_centre(play->task, playback_world(play->forecast.playback), &centre)) {
        play_begin_absence(play, keeper_world(play->keeper), DIGEST_SKIPPED);
        play_queue_change(play, &(struct request){.kind = REQUEST_KEEP});
    } else {
        play_end_forecast(play);
    }
}

/* The latest first of the forecast, or NULL. */
static const struct record *first_found(const struct forecast *forecast)
{
    const struct world *world = playback_world(forecast->playback);
    const struct record *first =
        world->first_count > 0 ? &world->firsts[world->first_count - 1] : NULL;
    return first && first->tick > forecast->start.tick ? first : NULL;
}

/* Firsts are listed at epochs, so it stops at each to look. Returns whether it is done. */
static bool search_for_first(struct play *play)
{
    const struct forecast *forecast = &play->forecast;
    const int64_t until_ms = window_work_until_ms(&play->window);
    const tick_t start = forecast->start.tick;
    for (tick_t tick; (tick = playback_world(forecast->playback)->tick) < forecast->target &&
                      !first_found(forecast);) {
        if (clock_steady_ms() >= until_ms) {
            window_show_progress(&play->window, PROGRESS_FORECAST, tick - start,
                                 forecast->target - start);
            return false;
        }
        playback_run(forecast->playback,
                     min64(forecast->target, (tick / EPOCH_TICKS + 1) * EPOCH_TICKS));
    }
    window_end_progress(&play->window);
    return true;
}

void play_run_forecast(struct play *play)
{
    struct forecast *forecast = &play->forecast;
    forecast->ready = forecast->until_new
                          ? search_for_first(play)
                          : window_run_playback(&play->window, forecast->playback,
                                                forecast->start.tick, forecast->target);
    if (forecast->ready && forecast->until_new && first_found(forecast))
        ui_show_first(play->window.ui, play_world_shown(play), first_found(forecast));
    if (forecast->ready && play->settled)
        show_digest(play, &forecast->start, DIGEST_SKIPPED);
    else if (forecast->ready)
        keep_unasked(play);
}
