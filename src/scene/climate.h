/* The season as it looks in one place. Each arrives in patches, and a town's luck can overrule it
 * for some way around. */
#pragma once

#include "thorp/sim/world.h"

enum climate {
    CLIMATE_SPRING = SEASON_SPRING,
    CLIMATE_SUMMER = SEASON_SUMMER,
    CLIMATE_AUTUMN = SEASON_AUTUMN,
    CLIMATE_WINTER = SEASON_WINTER,
    CLIMATE_DROUGHT,
    CLIMATE_COUNT,
};

/* In the upper (0) or lower (1) half of a cell. */
enum climate climate_of_half(const struct world *world, struct point at, int32_t half);

static inline enum climate climate_at(const struct world *world, struct point at)
{
    return climate_of_half(world, at, 1);
}

/* While this holds still, so does the climate of every cell in the district. */
uint64_t climate_stamp(const struct world *world, const struct district *district);
