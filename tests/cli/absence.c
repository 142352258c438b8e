#include "absence.h"

#include "thorp/cli/clock.h"
#include "thorp/store/keeper.h"

static int64_t then_ms;

static int64_t read_then(void)
{
    return then_ms;
}

bool absence_make_world(const char *name, enum map_kind map, tick_t age, tick_t away)
{
    return absence_make_from_seed(name, ABSENCE_SEED, map, age, away);
}

bool absence_make_from_seed(const char *name, uint64_t seed, enum map_kind map, tick_t age,
                            tick_t away)
{
    then_ms = clock_wall_ms() - (age + away) * TICK_MILLISECONDS;
    struct keeper *keeper = keeper_open(
        &(struct keeper_options){.world = name, .seed = seed, .map = map, .read_clock = read_then},
        NULL);
    if (!keeper)
        return false;
    then_ms += age * TICK_MILLISECONDS;
    do
        keeper_update(keeper);
    while (keeper_status(keeper)->pace == PACE_BEHIND);
    const struct land *land = keeper_world(keeper)->land;
    const struct point view = land->plans[land->first_district].view;
    keeper_set_viewpoint(keeper, (struct viewpoint){.centre = view, .cursor = view});
    keeper_close(keeper);
    return true;
}
