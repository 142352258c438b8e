#include "local_season.h"

#include "stage.h"
#include "thorp/base/noise.h"

enum {
    TURNING_TICKS = 500, /* for a season to reach the last patch */
    PATCH_COLUMNS = 19,
    FRINGE_COLUMNS = 6,
    FORTUNE_COLUMNS = 42, /* around the square, and as far again at most, in patches */
    BORDER_COLUMNS = 20,
    WITHERING_COLUMNS = 9, /* at the edge of a drought, where the grass has only turned */
};

static const enum local_season local_seasons[CLIMATE_COUNT][SEASON_COUNT] = {
    [CLIMATE_TEMPERATE] = {LOCAL_SPRING, LOCAL_SUMMER, LOCAL_AUTUMN, LOCAL_WINTER},
    [CLIMATE_NORTHERN] = {LOCAL_SPRING, LOCAL_SUMMER, LOCAL_AUTUMN, LOCAL_WINTER},
    [CLIMATE_SOUTHERN] = {LOCAL_SPRING, LOCAL_SUMMER, LOCAL_AUTUMN, LOCAL_RAINS},
};

static enum local_season season_at_tick(const struct world *world, tick_t tick)
{
    const enum climate climate = world->land->country.climate;
    return local_seasons[climate][calendar_felt_season(climate, max64(0, tick))];
}

static bool is_turning(const struct world *world, tick_t tick)
{
    return season_at_tick(world, tick) != season_at_tick(world, tick - TURNING_TICKS);
}

/* How late a season comes to that half of a cell, from 0 to NOISE_ONE. */
static int32_t lateness(const struct world *world, struct point at, int32_t half)
{
    const uint64_t seed = world->land->seed + DICE_TURNING;
    const int32_t y = 2 * at.y + half;
    return (2 * noise_value(seed, at.x, y, PATCH_COLUMNS) +
            noise_value(~seed, at.x, y, FRINGE_COLUMNS)) /
           3;
}

static bool fortune_shows(const struct look *look, const struct district *district)
{
    return look->steadiness == STEADY_NOTHING && (district->town.fortune == FORTUNE_DROUGHT ||
                                                  district->town.fortune == FORTUNE_LONG_WINTER);
}

/* Whether the place is at least `depth` columns inside a town's drought or long winter. That
 * stops short of the district's borders, as a straight edge would show. */
static bool fortune_reaches(const struct world *world, const struct district *district,
                            struct point at, int32_t half, int32_t depth)
{
    const struct plan *plan = &world->land->plans[district->index];
    const int32_t late = lateness(world, at, half);
    const int32_t inset = depth + BORDER_COLUMNS * (NOISE_ONE - late) / NOISE_ONE;
    return point_distance(at, rect_centre(plan->square)) + depth <
               FORTUNE_COLUMNS + FORTUNE_COLUMNS * late / NOISE_ONE &&
           rect_contains(rect_grow(plan->bounds, -inset, -inset / 2), at);
}

enum local_season local_season_of_half(const struct world *world, const struct look *look,
                                       struct point at, int32_t half)
{
    const struct district *district = &world->districts[land_district(world->land, at)];
    if (fortune_shows(look, district) && fortune_reaches(world, district, at, half, 0)) {
        if (district->town.fortune != FORTUNE_DROUGHT)
            return LOCAL_WINTER;
        return fortune_reaches(world, district, at, half, WITHERING_COLUMNS) ? LOCAL_DROUGHT
                                                                             : LOCAL_AUTUMN;
    }
    tick_t tick = look_season_tick(look, slow_tick(world));
    if (is_turning(world, tick))
        tick -= TURNING_TICKS * lateness(world, at, half) / NOISE_ONE;
    return season_at_tick(world, tick);
}

uint64_t local_season_stamp(const struct world *world, const struct look *look,
                            const struct district *district)
{
    const tick_t tick = look_season_tick(look, slow_tick(world));
    return hash_add(fortune_shows(look, district) ? district->town.fortune : FORTUNE_NONE,
                    is_turning(world, tick) ? -tick : (tick_t)season_at_tick(world, tick));
}
