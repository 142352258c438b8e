#include "years/moment.h"

#include <stdlib.h>

/* The work of one frame, which is some 5 ms. A realm's districts do not fit in a processor's cache,
 * so each of their ticks takes longer. */
enum { FRAME_DISTRICT_TICKS = 128 * 1024, REALM_FRAME_DISTRICT_TICKS = 32 * 1024 };

void moment_release(struct past_moment *moment)
{
    flashback_free(moment->flashback);
    *moment = (struct past_moment){0};
}

void moment_go(struct past_moment *moment, tick_t tick)
{
    moment->is_past = moment->has_jumped = true;
    moment->tick = tick;
}

/* Whether no keyframe is a better start than the flashback in hand. */
static bool can_run_on(const struct past_moment *moment, struct past *past,
                       const struct world *present)
{
    if (!moment->flashback || moment->flashback->world->tick > moment->tick)
        return false;
    int32_t count = 0;
    tick_t *keyframes = past_keyframes(past, present, &count);
    bool has_better = false;
    for (int32_t i = 0; i < count; i++)
        has_better |= keyframes[i] > moment->flashback->world->tick && keyframes[i] <= moment->tick;
    free(keyframes);
    return !has_better;
}

/* Returns whether it has taken another flashback. While the file is locked, the jump stays owed. */
static bool jump(struct past_moment *moment, struct past *past, const struct world *present)
{
    const bool runs_on = can_run_on(moment, past, present);
    struct flashback *flashback = runs_on ? moment->flashback : flashback_begin(past, moment->tick);
    if (!flashback) {
        moment->outcome = FLASHBACK_RESTING;
        return false;
    }
    if (!runs_on)
        flashback_free(moment->flashback);
    moment->flashback = flashback;
    moment->began = flashback->world->tick;
    moment->has_jumped = false;
    return !runs_on;
}

/* A frame that has loaded a realm's keyframe has done its share of work already. */
static tick_t ticks_for_a_frame(const struct land *land, bool has_loaded)
{
    if (land->map != MAP_REALM)
        return FRAME_DISTRICT_TICKS / land->district_count;
    return has_loaded ? 0 : REALM_FRAME_DISTRICT_TICKS / land->district_count;
}

bool moment_approach(struct past_moment *moment, struct past *past, const struct world *present)
{
    if (!moment->is_past || moment->tick >= present->tick) {
        const bool was_past = moment->flashback != NULL;
        moment_release(moment);
        return was_past;
    }
    const bool is_another = moment->has_jumped && jump(moment, past, present);
    if (moment->has_jumped)
        return false;
    struct flashback *flashback = moment->flashback;
    const tick_t stop =
        min64(moment->tick, flashback->world->tick + ticks_for_a_frame(present->land, is_another));
    do
        moment->outcome = flashback->run(flashback, stop);
    while (moment->outcome == FLASHBACK_UNDER_WAY);
    if (moment->outcome == FLASHBACK_ARRIVED && stop < moment->tick)
        moment->outcome = FLASHBACK_UNDER_WAY;
    return is_another;
}

int32_t moment_percent_found(const struct past_moment *moment)
{
    if (moment->has_jumped || !moment->flashback)
        return 0;
    return (int32_t)(100 * (moment->flashback->world->tick - moment->began) /
                     max64(moment->tick - moment->began, 1));
}
