#include "lake.h"

enum { LOOK_AHEAD = 3 }; /* steps */

const struct open_water *lake_in_reach(const struct locator *locator)
{
    const struct open_water *lake = &locator->plan->open_water;
    const bool near =
        locator_reaches(locator, locator->plan->lake, LAKE_RADIUS + locator->rule->range);
    return near && lake->length > 0 ? lake : NULL;
}

struct creature lake_swim(const struct open_water *lake, struct circuit circuit, int64_t steps)
{
    const int32_t step = (int32_t)floor_modulo(steps, lake_lap_steps(lake));
    const bool eastward = step < lake->length - 1;
    const int32_t column = eastward ? step : lake_lap_steps(lake) - step;
    const enum bank bank = eastward == (circuit.eastward == BANK_NORTH) ? BANK_NORTH : BANK_SOUTH;
    const int32_t rows = (lake->reach[bank][column] * circuit.percent + 50) / 100;
    /* Where a river runs up or down the screen, it faces the way that it will next drift. */
    const int32_t ahead =
        clamp32(column + (eastward ? LOOK_AHEAD : -LOOK_AHEAD), 0, lake->length - 1);
    const int32_t drift = sign32(lake->spine[ahead].x - lake->spine[column].x);
    const int32_t onward = eastward ? 1 : -1;
    return (struct creature){
        .at = point_offset(lake->spine[column], 0, bank_direction(bank) * rows),
        .facing = drift ? drift : onward,
        .pose = POSE_MOVING,
    };
}
