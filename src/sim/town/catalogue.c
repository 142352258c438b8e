/* Ages, characters and houses. */
#include "town/affairs.h"

const struct age_rule age_rules[AGE_COUNT] = {
    [AGE_CAMP] = {0},
    [AGE_HAMLET] = {.houses = 4, .villagers = 7, .ticks = 5 * TICKS_PER_MINUTE},
    [AGE_VILLAGE] = {.houses = 11, .villagers = 17, .ticks = 20 * TICKS_PER_MINUTE},
    [AGE_TOWN] = {.houses = 16, .villagers = 23, .ticks = 3 * TICKS_PER_HOUR},
    [AGE_CITY] = {.houses = 17, .villagers = 36, .ticks = TICKS_PER_DAY},
};

/* Roofs are tile, slate, thatch and plum. */
const struct character_rule character_rules[CHARACTER_COUNT] = {
    [CHARACTER_FARMERS] = {.trade = TRADE_FARMER, .fields = 6, .roof_odds = {28, 11, 50, 11}},
    [CHARACTER_FISHERS] = {.trade = TRADE_FISHER, .fields = 3, .roof_odds = {18, 50, 14, 18}},
    [CHARACTER_FORESTERS] = {.trade = TRADE_FORESTER, .fields = 4, .roof_odds = {48, 11, 13, 28}},
};

const struct house_rule house_rules[HOUSE_LEVELS] = {
    {.beds = 1, .wall_width = 5, .wall_height = 1, .age = AGE_CAMP, .odds = 18},
    {.beds = 2,
     .wall_width = 7,
     .wall_height = 1,
     .age = AGE_HAMLET,
     .odds = 45,
     .after_ticks = 700},
    {.beds = 2,
     .wall_width = 9,
     .wall_height = 2,
     .age = AGE_HAMLET,
     .odds = 37,
     .after_ticks = 3500},
};

struct rect building_walls(const struct building *building, const struct plot *plot)
{
    const struct building_rule *rule = &building_rules[building->kind];
    const struct house_rule *house = &house_rules[clamp32(building->level, 1, HOUSE_LEVELS) - 1];
    const int32_t width = building->kind == BUILDING_HOUSE ? house->wall_width : rule->wall_width;
    const int32_t height =
        building->kind == BUILDING_HOUSE ? house->wall_height : rule->wall_height;
    return (struct rect){plot->door.x - width / 2, plot->door.y - height, width, height};
}
