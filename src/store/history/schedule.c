#include "schedule.h"

/* Each spacing is a multiple of the one before. A realm's keyframe is 25 times a valley's. */
static const struct tier {
    tick_t age; /* up to which it holds */
    tick_t spacing, realm_spacing;
} tiers[] = {
    {.age = 8 * TICKS_PER_DAY, .spacing = 6 * TICKS_PER_HOUR, .realm_spacing = TICKS_PER_DAY},
    {.age = 32 * TICKS_PER_DAY, .spacing = TICKS_PER_DAY / 2, .realm_spacing = TICKS_PER_DAY},
    {.age = 2 * TICKS_PER_YEAR, .spacing = 4 * TICKS_PER_DAY, .realm_spacing = TICKS_PER_WEEK},
};

/* Beyond the last tier, the spacing doubles with the age. */
static tick_t spacing_at(enum map_kind map, tick_t age)
{
    const struct tier *tier = tiers;
    while (tier < &tiers[COUNT_OF(tiers) - 1] && age > tier->age)
        tier++;
    tick_t spacing = map == MAP_REALM ? tier->realm_spacing : tier->spacing;
    for (tick_t reach = tier->age; age > reach; reach *= 2)
        spacing *= 2;
    return spacing;
}

tick_t schedule_next(enum map_kind map, tick_t tick)
{
    const tick_t spacing = spacing_at(map, 0);
    return (tick / spacing + 1) * spacing;
}

bool schedule_keeps(enum map_kind map, tick_t tick, tick_t now)
{
    return tick % spacing_at(map, now - tick) == 0;
}
