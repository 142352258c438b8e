#include "climate.h"

#include "stage.h"
#include "thorp/base/noise.h"

enum {
    TURNING_TICKS = 500, /* for a season to reach the last patch */
    PATCH_COLUMNS = 19,
    FRINGE_COLUMNS = 6,
    LUCK_COLUMNS = 42, /* around the square, and as far again at most, in patches */
};

static int32_t lateness(const struct world *world, struct point at, int32_t half)
{
    const uint64_t seed = world->land->seed + DICE_TURNING;
    const int32_t y = 2 * at.y + half;
    return (2 * noise_value(seed, at.x, y, PATCH_COLUMNS) +
            noise_value(~seed, at.x, y, FRINGE_COLUMNS)) /
           3;
}

static bool luck_shows(const struct district *district)
{
    return district->town.fortune == FORTUNE_DROUGHT ||
           district->town.fortune == FORTUNE_LONG_WINTER;
}

enum climate climate_of_half(const struct world *world, struct point at, int32_t half)
{
    const struct district *district = &world->districts[land_district(world->land, at)];
    if (luck_shows(district)) {
        const struct point square = rect_centre(world->land->plans[district->index].square);
        const int32_t reach = LUCK_COLUMNS + LUCK_COLUMNS * lateness(world, at, half) / NOISE_ONE;
        if (point_distance(at, square) < reach)
            return district->town.fortune == FORTUNE_DROUGHT ? CLIMATE_DROUGHT : CLIMATE_WINTER;
    }
    tick_t tick = slow_tick(world);
    if (tick >= SEASON_TICKS && tick % SEASON_TICKS < TURNING_TICKS)
        tick -= TURNING_TICKS * lateness(world, at, half) / NOISE_ONE;
    return (enum climate)calendar_season(tick);
}

uint64_t climate_stamp(const struct world *world, const struct district *district)
{
    const tick_t tick = slow_tick(world);
    const tick_t settled_for = max64(0, tick % SEASON_TICKS - TURNING_TICKS);
    return hash_add(luck_shows(district) ? district->town.fortune : FORTUNE_NONE,
                    tick - settled_for);
}
