/* --at and --replay on the terminal: a private copy of the world, which can only be looked at. */
#include "screen/viewer.h"
#include "screen/window.h"
#include "script/meter.h"
#include "task.h"

#include "thorp/cli/clock.h"
#include "thorp/cli/pool.h"
#include "thorp/cli/time_lapse.h"
#include "thorp/lore/chronicle.h"
#include "thorp/ui/keys.h"

#include <inttypes.h>

enum {
    REPLAY_FRAMES = 300, /* a replay is paced to last about this many: a minute */
    REPLAY_SLOWEST = 4,
    REPLAY_FASTEST = 64, /* to start with, so that + has room; beyond it, the stride grows */
};

struct review {
    struct task *task;
    struct window window;
    struct playback *playback;
    tick_t origin, first; /* where the playback started, and where the showing does */
    tick_t present;
    int64_t next_frame_ms; /* once it has settled */
    bool replaying, settled;

    /* Of a replay. */
    struct playback *ending;   /* the present, which knows the firsts to come */
    const struct record *told; /* the last of those that was announced */
    int32_t usual_speed;
    bool player_has_view; /* so it is not moved to a first */
};

static const struct world *world_of(const struct review *review)
{
    return playback_world(review->playback);
}

static void pace_replay(struct review *review)
{
    const tick_t each_frame = (review->present - review->first) / REPLAY_FRAMES;
    int32_t speed = REPLAY_SLOWEST;
    while (speed < each_frame && speed < REPLAY_FASTEST)
        speed *= 2;
    review->window.status.speed = review->usual_speed = speed;
    review->window.status.stride = max64(each_frame / speed, 1);
}

static void settle(struct review *review, int64_t now_ms)
{
    struct point centre = {0, 0};
    if (!task_centre(review->task, world_of(review), &centre))
        loop_finish(review->window.loop);
    window_begin(&review->window, window_place_at(review->task->options, centre), false);
    review->window.status.stride = 1;
    if (review->replaying)
        pace_replay(review);
    review->next_frame_ms = now_ms + TICK_MILLISECONDS;
    review->settled = true;
}

static struct time_lapse time_lapse_of(const struct review *review)
{
    const struct ui_status *status = &review->window.status;
    const struct world *ending = playback_world(review->ending);
    return (struct time_lapse){.firsts = ending->firsts,
                               .first_count = ending->first_count,
                               .cruising = status->speed * status->stride,
                               .lingering = max32(status->speed / review->usual_speed, 1)};
}

static tick_t next_tick(const struct review *review)
{
    const tick_t tick = world_of(review)->tick;
    if (!review->replaying)
        return tick + review->window.status.speed;
    const struct time_lapse lapse = time_lapse_of(review);
    return min64(time_lapse_next(&lapse, tick), review->present);
}

static void announce_first(struct review *review, int64_t now_ms)
{
    const struct time_lapse lapse = time_lapse_of(review);
    const struct record *first = time_lapse_first_at(&lapse, world_of(review)->tick);
    if (!first || first == review->told || review->player_has_view)
        return;
    review->told = first;
    if (time_lapse_is_great(first) && review->task->options->look.zoom == ZOOM_NEAR &&
        !review->task->options->centre)
        ui_show_first(review->window.ui, world_of(review), first);
    ui_say(review->window.ui, chronicle_headline(playback_world(review->ending), first).text,
           now_ms);
}

/* A machine that cannot keep the pace, or was asleep, shows the replay more slowly. */
static void advance_frame(struct review *review, int64_t now_ms)
{
    struct ui_status *status = &review->window.status;
    const tick_t start = world_of(review)->tick;
    const tick_t target = next_tick(review);
    review->next_frame_ms = max64(review->next_frame_ms + TICK_MILLISECONDS, now_ms + 1);
    bool arrived = status->paused;
    while (!arrived && clock_steady_ms() < now_ms + TICK_MILLISECONDS / 2)
        arrived = playback_run(review->playback, target);
    if (!review->replaying)
        return;
    status->true_speed = world_of(review)->tick - start;
    announce_first(review, now_ms);
    if (world_of(review)->tick >= review->present) {
        review->replaying = false;
        status->true_speed = 0;
        status->stride = status->speed = 1;
        ui_say(review->window.ui, "the replay has reached the present", now_ms);
    }
}

static void write_warning(struct review *review)
{
    struct ui_status *status = &review->window.status;
    const tick_t tick = world_of(review)->tick;
    if (review->replaying)
        snprintf(status->warning, sizeof status->warning, "replay %" PRId64 "%%",
                 100 * (tick - review->origin) / max64(review->present - review->origin, 1));
    else
        snprintf(status->warning, sizeof status->warning, "only looking");
}

static void step(void *context, int64_t now_ms)
{
    struct review *review = context;
    if (review->settled && now_ms >= review->next_frame_ms)
        advance_frame(review, now_ms);
    if (!review->settled &&
        window_run_playback(&review->window, review->playback, review->origin, review->first))
        settle(review, clock_steady_ms());
    if (review->settled)
        pool_stop_workers(review->task->pool);
    write_warning(review);
}

static bool takes_the_view(struct key key)
{
    const enum action action = key_action_of(key);
    return key.code == INPUT_MOUSE ||
           (action != ACTION_NONE && action != ACTION_PAUSE && action != ACTION_FASTER &&
            action != ACTION_SLOWER && action != ACTION_LIGHT);
}

static void take_key(void *context, const struct key *key, int64_t now_ms)
{
    struct review *review = context;
    review->player_has_view |= takes_the_view(*key);
    window_key(&review->window, world_of(review), *key, now_ms);
    for (struct request request; window_next_request(&review->window, &request);) {
        if (request.kind == REQUEST_SPEED) {
            review->window.status.speed = request.speed;
            review->window.status.paused = request.paused;
        } else if (request.kind == REQUEST_STOP) {
            review->first = world_of(review)->tick;
        } else if (request.kind == REQUEST_DISCARD) {
            loop_finish(review->window.loop);
        }
    }
}

static struct grid *draw(void *context, int64_t now_ms)
{
    struct review *review = context;
    return window_draw(&review->window, world_of(review), now_ms);
}

static int64_t wake_ms(void *context, int64_t now_ms)
{
    const struct review *review = context;
    return review->settled ? window_wake_ms(&review->window, review->next_frame_ms, now_ms)
                           : now_ms;
}

/* If it is cut short, the replay only misses the last firsts. */
static void look_at_ending(struct review *review, struct keeper *keeper)
{
    struct meter meter = meter_create(review->task->end_ms);
    review->ending = playback_from_present(keeper);
    if (keeper_status(keeper)->pace != PACE_DOUBTFUL)
        meter_run(&meter, "catching up", review->ending, review->present);
}

static bool open_history(struct review *review, struct keeper *keeper)
{
    struct task *task = review->task;
    const tick_t at = task->options->at;
    if (review->replaying)
        keeper_check_past(keeper, PAST_WHOLE, NULL);
    review->present = keeper_world(keeper)->tick + keeper_status(keeper)->behind;
    review->playback = at == TICK_NEVER ? playback_from_origin(keeper, &task->error)
                                        : playback_towards(keeper, at, &task->error);
    if (!review->playback)
        return false;
    if (review->replaying)
        look_at_ending(review, keeper);
    review->origin = world_of(review)->tick;
    review->first = at == TICK_NEVER ? review->origin : at;
    return true;
}

bool task_review(struct task *task)
{
    struct keeper *keeper = task_open_world(task, KEEPER_SCRIPT);
    if (!keeper)
        return false;
    struct review review = {.task = task, .replaying = task->options->replay};
    const bool opened = open_history(&review, keeper) &&
                        window_open(&review.window, task->options, UI_LOOKING, &task->error);
    if (opened) {
        const struct point town = viewer_largest_town(world_of(&review));
        window_begin(&review.window, window_place_at(task->options, town), false);
        ui_set_past(review.window.ui, playback_past(review.playback));
        loop_run(review.window.loop, &(struct show){&review, step, take_key, draw, wake_ms});
        window_close(&review.window);
    }
    playback_free(review.playback);
    playback_free(review.ending);
    task_close_world(keeper, false);
    return opened && !task->misused;
}
