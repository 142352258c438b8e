#include "colours.h"

#include "thorp/base/arithmetic.h"

static const struct role_colours *const shared_tables[] = {
    interface_colours, ground_colours, plant_colours, creature_colours,
    building_colours,  people_colours, sky_colours,   work_colours,
};

static const struct role_colours *const climate_tables[CLIMATE_COUNT] = {
    [CLIMATE_TEMPERATE] = ground_colours,
    [CLIMATE_NORTHERN] = northern_colours,
    [CLIMATE_SOUTHERN] = southern_colours,
};

/* No row uses the terminal's first 16 colours, so an index of 0 means that the row is left out. */
static bool is_given(const struct role_colours *row)
{
    return row->ink.day_index != 0;
}

const struct role_colours *colours_of_role(enum role role, enum climate climate)
{
    const struct role_colours *row = &climate_tables[climate][role];
    for (int32_t i = 0; i < COUNT_OF(shared_tables) && !is_given(row); i++)
        row = &shared_tables[i][role];
    return row;
}
