/* The season as it looks in one place. Each arrives in patches, and a town's fortune can overrule
 * it for some way around. */
#pragma once

#include "thorp/scene/look.h"
#include "thorp/sim/world.h"

enum local_season {
    LOCAL_SPRING = SEASON_SPRING,
    LOCAL_SUMMER = SEASON_SUMMER,
    LOCAL_AUTUMN = SEASON_AUTUMN,
    LOCAL_WINTER = SEASON_WINTER,
    LOCAL_DROUGHT,
    LOCAL_RAINS, /* the green winter of the south; LOCAL_WINTER always has snow */
    LOCAL_SEASON_COUNT,
};

/* In the upper (0) or lower (1) half of a cell. */
enum local_season local_season_of_half(const struct world *world, const struct look *look,
                                       struct point at, int32_t half);

static inline enum local_season local_season_at(const struct world *world, const struct look *look,
                                                struct point at)
{
    return local_season_of_half(world, look, at, 1);
}

/* While this holds still, so does the season of every cell in the district. */
uint64_t local_season_stamp(const struct world *world, const struct look *look,
                            const struct district *district);
