#include "lake.h"

const struct open_water *lake_in_reach(const struct locator *locator)
{
    const struct open_water *lake = &locator->plan->open_water;
    const bool near =
        locator_reaches(locator, locator->plan->lake, LAKE_RADIUS + locator->rule->range);
    return near && lake->length > 0 ? lake : NULL;
}

/* Where a river runs up or down the screen, a swimmer faces the way that it will next drift. */
static int32_t facing_at(const struct open_water *lake, int32_t from, int32_t onward)
{
    for (int32_t i = from + onward; i >= 0 && i < lake->length; i += onward) {
        if (lake->spine[i].x != lake->spine[from].x)
            return sign32(lake->spine[i].x - lake->spine[from].x);
    }
    return onward;
}

struct creature lake_swim(const struct open_water *lake, struct circuit circuit, int64_t steps)
{
    const int32_t step = (int32_t)floor_modulo(steps, lake_lap_steps(lake));
    const bool eastward = step < lake->length - 1;
    const int32_t column = eastward ? step : lake_lap_steps(lake) - step;
    const enum bank bank = eastward == (circuit.eastward == BANK_NORTH) ? BANK_NORTH : BANK_SOUTH;
    const int32_t rows = (lake->reach[bank][column] * circuit.percent + 50) / 100;
    return (struct creature){
        .at = point_offset(lake->spine[column], 0, bank_direction(bank) * rows),
        .facing = facing_at(lake, column, eastward ? 1 : -1),
        .pose = POSE_MOVING,
    };
}
