#include "years/moment.h"

#include <stdlib.h>

enum { RUNS_A_FRAME = 4 }; /* which leaves time to draw it within 30 ms */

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
    moment->outcome = FLASHBACK_UNDER_WAY;
    for (int32_t run = 0; run < RUNS_A_FRAME && moment->outcome == FLASHBACK_UNDER_WAY; run++)
        moment->outcome = moment->flashback->run(moment->flashback, moment->tick);
    return is_another;
}

int32_t moment_percent_found(const struct past_moment *moment)
{
    if (moment->has_jumped || !moment->flashback)
        return 0;
    return (int32_t)(100 * (moment->flashback->world->tick - moment->began) /
                     max64(moment->tick - moment->began, 1));
}
