#include "thorp/cli/time_lapse.h"

/* The ticks before and after a first that pass slowly. */
static const struct lingering {
    tick_t before, after;
} great_lingering = {.before = 8, .after = 12}, small_lingering = {.before = 1, .after = 5};

static const bool great_kinds[RECORD_KIND_COUNT] = {
    [RECORD_TOWN_FOUNDED] = true,  [RECORD_ERA_BEGAN] = true,     [RECORD_WORK_FINISHED] = true,
    [RECORD_VEHICLE_BUILT] = true, [RECORD_TRAIN_ARRIVED] = true, [RECORD_LAUNCH] = true,
    [RECORD_ROUND_BEGAN] = true,
};

bool time_lapse_is_great(const struct record *first)
{
    return great_kinds[first->kind];
}

static struct lingering lingering_on(const struct record *first)
{
    return time_lapse_is_great(first) ? great_lingering : small_lingering;
}

const struct record *time_lapse_first_at(const struct time_lapse *lapse, tick_t tick)
{
    const struct record *found = NULL;
    for (int32_t i = 0; i < lapse->first_count; i++) {
        const struct record *first = &lapse->firsts[i];
        const struct lingering lingering = lingering_on(first);
        if (tick >= first->tick - lingering.before && tick < first->tick + lingering.after &&
            (!found || !time_lapse_is_great(found)))
            found = first;
    }
    return found;
}

tick_t time_lapse_next(const struct time_lapse *lapse, tick_t tick)
{
    tick_t next = tick + (time_lapse_first_at(lapse, tick) ? lapse->lingering : lapse->cruising);
    for (int32_t i = 0; i < lapse->first_count; i++) {
        const tick_t begins = lapse->firsts[i].tick - lingering_on(&lapse->firsts[i]).before;
        if (begins > tick)
            next = min64(next, begins);
    }
    return next;
}
