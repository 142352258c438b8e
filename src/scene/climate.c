#include "climate.h"

#include "stage.h"
#include "thorp/base/noise.h"

enum {
    TURNING_TICKS = 500, /* for a season to reach the last patch */
    PATCH_COLUMNS = 22,
    LUCK_COLUMNS = 42, /* around the square, and as far again at most, in patches */
};

static int32_t lateness(const struct world *world, struct point at)
{
    const struct fractal patches = {
        .seed = world->land->seed + DICE_TURNING, .wavelength = PATCH_COLUMNS, .octaves = 2};
    return noise_fractal(&patches, at.x, at.y);
}

static bool luck_shows(const struct district *district)
{
    return district->town.fortune == FORTUNE_DROUGHT ||
           district->town.fortune == FORTUNE_LONG_WINTER;
}

enum climate climate_at(const struct world *world, struct point at)
{
    const struct district *district = &world->districts[land_district(world->land, at)];
    if (luck_shows(district)) {
        const struct point square = rect_centre(world->land->plans[district->index].square);
        const int32_t reach = LUCK_COLUMNS + LUCK_COLUMNS * lateness(world, at) / NOISE_ONE;
        if (point_distance(at, square) < reach)
            return district->town.fortune == FORTUNE_DROUGHT ? CLIMATE_DROUGHT : CLIMATE_WINTER;
    }
    tick_t tick = slow_tick(world);
    if (tick >= SEASON_TICKS && tick % SEASON_TICKS < TURNING_TICKS)
        tick -= TURNING_TICKS * lateness(world, at) / NOISE_ONE;
    return (enum climate)calendar_season(tick);
}

uint64_t climate_stamp(const struct world *world, const struct district *district)
{
    const tick_t tick = slow_tick(world);
    const tick_t settled_for = max64(0, tick % SEASON_TICKS - TURNING_TICKS);
    return hash_add(luck_shows(district) ? district->town.fortune : FORTUNE_NONE,
                    tick - settled_for);
}
