#include "lake.h"

const struct open_water *lake_in_reach(const struct locator *locator)
{
    const struct open_water *lake = &locator->plan->open_water;
    const bool near =
        locator_reaches(locator, locator->plan->lake, LAKE_RADIUS + locator->rule->range);
    return near && lake->columns > 0 ? lake : NULL;
}

struct creature lake_swim(const struct open_water *lake, struct circuit circuit, int64_t steps)
{
    const int32_t step = (int32_t)floor_modulo(steps, lake_lap_steps(lake));
    const bool eastward = step < lake->columns - 1;
    const int32_t column = eastward ? step : lake_lap_steps(lake) - step;
    const enum bank bank = eastward == (circuit.eastward == BANK_NORTH) ? BANK_NORTH : BANK_SOUTH;
    const int32_t rows = (lake->reach[bank][column] * circuit.percent + 50) / 100;
    return (struct creature){
        .at = point_offset(lake->west, column, bank_direction(bank) * rows),
        .facing = eastward ? 1 : -1,
        .pose = POSE_MOVING,
    };
}
