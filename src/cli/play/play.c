/* Play and the screensaver: the keeper's world in a window, and the player's requests of it. */
#include "play.h"

#include "screen/viewer.h"

#include "thorp/cli/clock.h"
#include "thorp/cli/pool.h"

enum {
    RETRY_MS = 50,       /* between tries, while a change waits for the file */
    QUIET_WAIT_MS = 400, /* after this long, the top bar says that it is waiting */
};

/* Passes on to the interface what has changed in the keeper. */
static void follow_keeper(struct play *play, int64_t now_ms)
{
    const struct keeper_status *status = play->status;
    struct window *window = &play->window;
    if (play->generation != status->generation) {
        play_end_forecast(play);
        play->absence.untold = false;
        ui_world_replaced(window->ui, keeper_world(play->keeper));
    } else if (play->reloads != status->reloads) {
        ui_world_reloaded(window->ui);
    }
    play->generation = status->generation;
    play->reloads = status->reloads;

    const bool unsaved = status->saving == SAVING_FAILED;
    window->status.paused = status->speed == SPEED_PAUSED;
    if (!window->status.paused)
        window->status.speed = status->speed;
    const bool waiting = play->change_count > 0 && now_ms - play->queue_empty_ms >= QUIET_WAIT_MS;
    const char *warning = unsaved ? "not being saved" : "";
    snprintf(window->status.warning, sizeof window->status.warning, "%s",
             waiting ? "waiting to save" : warning);
    if (!play->settled)
        return;
    if (unsaved && !play->told_unsaved)
        ui_say(window->ui, status->why_unsaved.text, now_ms);
    play->told_unsaved = unsaved;
    if (keeper_take_notice(play->keeper, &play->notice))
        ui_say(window->ui, play->notice.text, now_ms);
}

/* Where the player left the view, or else the largest town. Returns whether they ever left it. */
static bool recall_place(const struct play *play, struct ui_place *place)
{
    const struct options *options = play->task->options;
    struct viewpoint left;
    const bool returning = !options->screensaver && keeper_viewpoint(play->keeper, &left);
    *place = window_place_at(options, viewer_largest_town(keeper_world(play->keeper)));
    if (returning)
        *place = (struct ui_place){left.centre, left.cursor,
                                   options->light_given ? place->light : left.light};
    return returning;
}

/* Places the view. It waits for the catch-up, as --center and the largest town may differ by then.
 */
static void settle(struct play *play, int64_t now_ms)
{
    struct ui_place place;
    const bool returning = recall_place(play, &place);
    if (play->task->options->centre) {
        if (!task_centre(play->task, keeper_world(play->keeper), &place.centre))
            loop_finish(play->window.loop);
        place.cursor = place.centre;
    }
    window_begin(&play->window, place, !returning);
    if (*play->notice.text)
        ui_say(play->window.ui, play->notice.text, now_ms);
    play->settled = true;
    play->owes_last_visit = returning;
}

static void tell_refusal(struct play *play, const struct request *request,
                         const struct error *refusal, int64_t now_ms)
{
    if (request->kind == REQUEST_DROP_REST)
        play->asked_about_gap = false;
    if (request->kind == REQUEST_KEEP && !play->settled) {
        play->absence.untold = false;
        play->notice = *refusal;
    }
    ui_refuse(play->window.ui, refusal, now_ms);
}

static void make_changes(struct play *play, int64_t now_ms)
{
    struct request request;
    for (struct error refusal; play_try_change(play, &request, &refusal);) {
        follow_keeper(play, now_ms);
        if (request.kind == REQUEST_COMMAND)
            ui_command_done(play->window.ui, keeper_world(play->keeper), &request.command,
                            *refusal.text ? &refusal : NULL, now_ms);
        else if (*refusal.text)
            tell_refusal(play, &request, &refusal, now_ms);
    }
    if (play->change_count == 0)
        play->queue_empty_ms = now_ms;
}

static void step(void *context, int64_t now_ms)
{
    struct play *play = context;
    const int64_t wall_ms = clock_wall_ms();
    if (!play->absence.untold &&
        wall_ms - play->last_step_ms >= SHORTEST_ABSENCE * TICK_MILLISECONDS)
        play_begin_absence(play, keeper_world(play->keeper), DIGEST_AWAY);
    play->last_step_ms = wall_ms;

    play_hear_company(play, now_ms);
    if (play->forecast.playback)
        keeper_update(play->keeper);
    else
        play_catch_up(play);
    const bool present = play->status->pace == PACE_PRESENT;
    if (present && play->skip > 0) {
        play_begin_forecast(play, play->skip);
        play->skip = 0;
    }
    if (play->forecast.playback && !play->forecast.ready)
        play_run_forecast(play);
    make_changes(play, now_ms);

    const bool at_rest = present && !play->forecast.playback && play->change_count == 0;
    if (at_rest && play->settled && play->task->visiting)
        play_tend_visit(play, now_ms);
    if (at_rest && !play->settled)
        settle(play, now_ms);
    follow_keeper(play, now_ms);
    if (at_rest)
        play_tell_absence(play);
    if (!play_is_working(play))
        pool_stop_workers(play->task->pool);
}

static void serve(struct play *play, const struct request *request, int64_t now_ms)
{
    switch (request->kind) {
    case REQUEST_COMMAND:
    case REQUEST_SPEED:
    case REQUEST_KEEP:
    case REQUEST_DROP_REST:
    case REQUEST_NEW_WORLD:
        play_queue_change(play, request);
        break;
    case REQUEST_FORECAST:
        play_end_forecast(play);
        play_begin_forecast(play, request->span);
        play->forecast.until_new = request->until_new;
        play_run_forecast(play);
        break;
    case REQUEST_STOP:
        if (play->forecast.playback)
            play->forecast.target = playback_world(play->forecast.playback)->tick;
        break;
    case REQUEST_DISCARD:
        play_end_forecast(play);
        break;
    case REQUEST_CATCH_UP:
        keeper_trust_clock(play->keeper);
        break;
    case REQUEST_ORDER:
        play_give_order(play, request->order, now_ms);
        break;
    case REQUEST_PICTURE:
    case REQUEST_BELL:
    case REQUEST_QUIT:
        break; /* the window meets these */
    }
}

/* Returns whether there were any. A change is tried at once, unless others are waiting already. */
static bool serve_requests(struct play *play, int64_t now_ms)
{
    bool served = false;
    for (struct request request; window_next_request(&play->window, &request); served = true) {
        const bool is_first = play->change_count == 0;
        serve(play, &request, now_ms);
        if (is_first)
            make_changes(play, now_ms);
    }
    return served;
}

static void remember_place(struct play *play)
{
    const struct ui_place place = ui_place(play->window.ui);
    if (play->settled && !play->task->misused && !play->task->options->screensaver)
        keeper_set_viewpoint(play->keeper, (struct viewpoint){.centre = place.centre,
                                                              .cursor = place.cursor,
                                                              .light = place.light});
}

static void lend_past(struct play *play)
{
    ui_set_past(play->window.ui, play->forecast.ready ? playback_past(play->forecast.playback)
                                                      : keeper_past(play->keeper));
}

static void take_key(void *context, const struct key *key, int64_t now_ms)
{
    struct play *play = context;
    lend_past(play);
    window_key(&play->window, play_world_shown(play), *key, now_ms);
    remember_place(play);
    serve_requests(play, now_ms);
}

static struct grid *draw(void *context, int64_t now_ms)
{
    struct play *play = context;
    lend_past(play);
    play_tell_company(play, now_ms);
    struct grid *grid = window_draw(&play->window, play_world_shown(play), now_ms);
    if (serve_requests(play, now_ms)) {
        lend_past(play);
        grid = window_draw(&play->window, play_world_shown(play), now_ms);
    }
    remember_place(play);
    return grid;
}

/* The two clocks round apart, so it waits a millisecond more to be sure of the tick. */
static int64_t wake_ms(void *context, int64_t now_ms)
{
    const struct play *play = context;
    if (play_is_working(play))
        return now_ms;
    const int64_t tick_ms = keeper_wait_milliseconds(play->keeper) + 1;
    const int64_t wait_ms = play->change_count > 0 ? min64(tick_ms, RETRY_MS) : tick_ms;
    return window_wake_ms(&play->window, now_ms + wait_ms, now_ms);
}

static bool run(struct play *play)
{
    const struct options *options = play->task->options;
    if (!options->screensaver && !play->status->created && !play->task->visiting) {
        struct world *last_seen = keeper_last_seen(play->keeper);
        play_begin_absence(play, last_seen, DIGEST_AWAY);
        world_free(last_seen);
    }
    if (!window_open(&play->window, options, options->screensaver ? UI_SCREENSAVER : UI_PLAYING,
                     &play->task->error))
        return false;
    struct ui_place place;
    recall_place(play, &place);
    window_begin(&play->window, place, false);
    ui_set_company(play->window.ui, wire_company(play->wire), clock_steady_ms());
    play->task->patience_ms = PATIENCE_ON_SCREEN_MS;
    loop_run(play->window.loop, &(struct show){play, step, take_key, draw, wake_ms});
    playback_free(play->forecast.playback);
    window_close(&play->window);

    /* A window that closes sends signals, and they must not cut the saving short. */
    play->task->waits_past_signal = true;
    play->task->patience_ms = PATIENCE_MS;
    const bool saved = play_finish_changes(play);
    play->task->patience_ms = PATIENCE_FOR_VIEW_MS;
    return saved && !play->task->misused;
}

bool task_play(struct task *task)
{
    const bool screensaver = task->options->screensaver;
    struct keeper *keeper = task_open_world(task, screensaver ? KEEPER_SCREENSAVER : KEEPER_PLAYER);
    if (!keeper)
        return false;
    struct play play = {.task = task,
                        .keeper = keeper,
                        .wire = task_wire(task),
                        .status = keeper_status(keeper),
                        .skip = task->options->skip,
                        .last_step_ms = clock_wall_ms(),
                        .generation = keeper_status(keeper)->generation};
    const bool played = run(&play);
    if (*play.notice.text)
        task_warn("%s", play.notice.text);
    task_close_world(keeper, played && !screensaver);
    return played;
}
