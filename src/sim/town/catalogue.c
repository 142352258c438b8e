/* Ages, characters and buildings. */
#include "town/affairs.h"

const struct age_rule age_rules[AGE_COUNT] = {
    [AGE_CAMP] = {0},
    [AGE_HAMLET] = {.houses = 4, .villagers = 7, .ticks = 5 * TICKS_PER_MINUTE},
    [AGE_VILLAGE] = {.houses = 11, .villagers = 17, .ticks = 20 * TICKS_PER_MINUTE},
    [AGE_TOWN] = {.houses = 16, .villagers = 23, .ticks = 3 * TICKS_PER_HOUR},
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

const struct building_rule building_rules[BUILDING_COUNT] = {
    [BUILDING_HOUSE] = {.wood = 6, .siting = SITING_NEAR_HOUSES, .burns = true},
    [BUILDING_CAMPFIRE] = {.siting = SITING_SQUARE, .wall_width = 3, .wall_height = 1},
    [BUILDING_WELL] = {.age = AGE_HAMLET,
                       .wood = 2,
                       .siting = SITING_SQUARE,
                       .wall_width = 5,
                       .wall_height = 1,
                       .effects = {[EFFECT_BUCKET_TICKS] = 14}},
    [BUILDING_MARKET] = {.age = AGE_HAMLET,
                         .houses = 5,
                         .wood = 8,
                         .siting = SITING_CENTRE,
                         .wall_width = 9,
                         .wall_height = 2,
                         .burns = true,
                         .venue = VENUE_SHOPPING,
                         .effects = {[EFFECT_TRADING_PERCENT] = 45, [EFFECT_CARGO_PERCENT] = 100}},
    [BUILDING_TOWER] = {.age = AGE_HAMLET,
                        .houses = 5,
                        .wood = 8,
                        .siting = SITING_EDGE,
                        .wall_width = 5,
                        .wall_height = 4,
                        .effects = {[EFFECT_LOOKOUTS] = 1}},
    [BUILDING_CHURCH] = {.age = AGE_HAMLET,
                         .houses = 5,
                         .wood = 12,
                         .siting = SITING_CENTRE,
                         .wall_width = 9,
                         .wall_height = 1,
                         .burns = true,
                         .venue = VENUE_CEREMONIES},
    [BUILDING_TAVERN] = {.age = AGE_HAMLET,
                         .houses = 5,
                         .wood = 10,
                         .siting = SITING_CENTRE,
                         .wall_width = 9,
                         .wall_height = 1,
                         .burns = true,
                         .venue = VENUE_EVENINGS},
    [BUILDING_JETTY] = {.age = AGE_VILLAGE,
                        .wood = 6,
                        .siting = SITING_SHORE,
                        .effects = {[EFFECT_CATCH_PERCENT] = 15}},
    [BUILDING_MILL] = {.age = AGE_VILLAGE,
                       .wood = 12,
                       .siting = SITING_FIELDS,
                       .wall_width = 5,
                       .wall_height = 2,
                       .burns = true,
                       .effects = {[EFFECT_HARVEST_PERCENT] = 25}},
    [BUILDING_GRANARY] = {.age = AGE_VILLAGE,
                          .wood = 10,
                          .siting = SITING_FIELDS,
                          .wall_width = 7,
                          .wall_height = 2,
                          .burns = true,
                          .venue = VENUE_STORING_FOOD,
                          .effects = {[EFFECT_FOOD_ROOM] = 190}},
    [BUILDING_MONUMENT] =
        {.age = AGE_TOWN, .wood = 4, .siting = SITING_CENTRE, .wall_width = 5, .wall_height = 1},
    [BUILDING_GRAVEYARD] = {.age = AGE_HAMLET, .houses = 9, .wood = 2, .siting = SITING_EDGE},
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
