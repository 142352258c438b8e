/* Making, copying and freeing a world, and letting time pass in it. */
#include "annals.h"
#include "eras/progress.h"
#include "jobs.h"
#include "land/routes.h"
#include "nature/growth.h"
#include "town/affairs.h"

#include "thorp/base/memory.h"

#include <stdlib.h>

struct world *world_allocate(struct land *land)
{
    struct world *world = memory_allocate(1, sizeof *world);
    world->land = land_share(land);
    world->player_count = 1;
    world->players = memory_allocate(1, sizeof *world->players);
    round_begin_first(world);
    world->districts = memory_allocate((size_t)land->district_count, sizeof *world->districts);
    for (int32_t i = 0; i < land->district_count; i++) {
        world->districts[i].index = i;
        flowers_make_room(&world->districts[i], WILD_DRIFT_SLOTS);
        for (int32_t timer = 0; timer < TIMER_COUNT; timer++)
            world->districts[i].timers[timer] = TICK_NEVER;
    }
    return world;
}

static void begin_district(struct world *world, int32_t index)
{
    const struct land *land = world->land;
    struct district *district = &world->districts[index];
    district->project.plot = NO_SLOT;
    district->town.hungry_since = TICK_NEVER;
    census_take(land, district);
    struct turn turn = turn_begin(world, index, DICE_BEGINNING);
    sky_look(&turn);
    const bool settled = map_rules[land->map].starts_settled || index == land->first_district;
    if (settled)
        town_begin(&turn);
    forest_begin(&turn);
    flowers_begin(&turn);
    if (settled)
        town_set_to_work(&turn);
}

struct world *world_create(uint64_t seed, enum map_kind map)
{
    return world_make(land_order_for_seed(seed, map));
}

struct world *world_make(struct land_order order)
{
    struct land *land = land_make(order);
    struct world *world = world_allocate(land);
    world->chart.span = EPOCH_TICKS;
    for (int32_t i = 0; i < land->district_count; i++)
        begin_district(world, i);
    firsts_assume(world);
    land_release(land);
    return world;
}

struct world *world_copy(const struct world *world)
{
    struct world *copy = memory_copy(world, 1, sizeof *world);
    land_share(copy->land);
    copy->annals = NULL;
    copy->players =
        memory_copy(world->players, (size_t)world->player_count, sizeof *world->players);
    copy->labels = memory_copy(world->labels, (size_t)world->label_count, sizeof *world->labels);
    copy->lines = memory_copy(world->lines, (size_t)world->line_count, sizeof *world->lines);
    copy->catches = memory_copy(world->catches, (size_t)world->catch_count, sizeof *world->catches);
    copy->keepsakes =
        memory_copy(world->keepsakes, (size_t)world->keepsake_count, sizeof *world->keepsakes);
    copy->firsts = memory_copy(world->firsts, (size_t)world->first_count, sizeof *world->firsts);
    copy->districts = memory_copy(world->districts, (size_t)world->land->district_count,
                                  sizeof *world->districts);
    for (int32_t i = 0; i < world->land->district_count; i++) {
        struct district *district = &copy->districts[i];
        district->drifts =
            memory_copy(district->drifts, (size_t)district->drift_count, sizeof *district->drifts);
    }
    return copy;
}

void world_free(struct world *world)
{
    if (!world)
        return;
    for (int32_t i = 0; i < world->land->district_count; i++)
        free(world->districts[i].drifts);
    annals_release(world);
    land_release(world->land);
    free(world->districts);
    free(world->players);
    free(world->labels);
    free(world->lines);
    free(world->catches);
    free(world->keepsakes);
    free(world->firsts);
    free(world);
}

/* A run of all districts, up to the next epoch at most. */
struct stride {
    struct world *world;
    tick_t until;
};

/* A realm does not fit in a processor's cache, so each epoch finds a district's tables cold. */
static void warm_up(const struct world *world, int32_t index)
{
    static const struct point town_centre = {96, 32};
    const struct district *district = &world->districts[index];
    const struct plan *plan = &world->land->plans[index];
    memory_prefetch(district, offsetof(struct district, fish));
    memory_prefetch(plan, offsetof(struct plan, wall));
    memory_prefetch(plan->spots, (size_t)plan->spot_count * sizeof *plan->spots);
    memory_prefetch(plan->lattice, sizeof plan->lattice);
    routes_prefetch(world->land, index,
                    rect_intersection(plan->bounds, rect_around(plan_square(plan), town_centre)));
}

static void run_district(void *context, int32_t index)
{
    const struct stride *stride = context;
    const struct world *world = stride->world;
    if (world->land->map == MAP_REALM && stride->until - world->tick == EPOCH_TICKS)
        warm_up(world, index);
    district_advance(world, &world->districts[index], stride->until);
}

/* Whether there is more work in it than in handing some to another thread. */
static bool is_worth_sharing(const struct stride *stride)
{
    enum { FEWEST_DISTRICT_TICKS = 2 * EPOCH_TICKS };
    const struct world *world = stride->world;
    return (stride->until - world->tick) * world->land->district_count >= FEWEST_DISTRICT_TICKS;
}

void world_advance_with(struct world *world, tick_t span, struct pool *pool)
{
    const tick_t end = world->tick + clamp64(span, 0, TICK_LAST - world->tick);
    while (world->tick < end) {
        const tick_t next_epoch = (world->tick / EPOCH_TICKS + 1) * EPOCH_TICKS;
        struct stride stride = {world, min64(end, next_epoch)};
        jobs_run(is_worth_sharing(&stride) ? pool : NULL, run_district, &stride,
                 world->land->district_count);
        world->tick = stride.until;
        if (world->tick == next_epoch)
            epoch_step(world);
    }
}

void world_advance(struct world *world, tick_t span)
{
    world_advance_with(world, span, NULL);
}
