#include "measures.h"

#include "thorp/lore/names.h"
#include "thorp/sim/query.h"

enum {
    METRES_TO_A_COLUMN = 25,
    CELLS_TO_A_HECTARE = 8,
    METRES_TO_A_LEVEL = 4, /* of elevation above the water */
    METRES_TO_A_PEAK_ROW = 130,
    NEAR_COLUMNS = 40,
};

struct words measure_distance(int32_t columns)
{
    const int32_t metres = columns * METRES_TO_A_COLUMN;
    const int32_t tenths = (metres + 50) / 100;
    if (metres < 1000)
        return words_format("%d m", metres);
    if (tenths >= 100 || tenths % 10 == 0)
        return words_format("%d km", (tenths + 5) / 10);
    return words_format("%d.%d km", tenths / 10, tenths % 10);
}

struct words measure_area(int32_t cells)
{
    return words_format("%s hectares", words_number(max32(2, cells / CELLS_TO_A_HECTARE)).text);
}

struct words measure_depth(const struct land *land, struct point at)
{
    const enum cover cover = land_cover(land, at);
    const bool is_fjord = cover == COVER_SEA && land->country.shape == SHAPE_FJORD;
    const int32_t levels = WATER_LEVEL - land_elevation(land, at);
    const int32_t metres = cover_rules[cover].flows ? levels / 5 : levels * (is_fjord ? 6 : 1);
    return words_format("%d m", max32(1, metres));
}

int32_t measure_altitude(const struct land *land, struct point at, int32_t rows)
{
    return max32(0, land_elevation(land, at) - WATER_LEVEL) * METRES_TO_A_LEVEL +
           rows * METRES_TO_A_PEAK_ROW;
}

/* 0, 1 or 2 as the way goes back, hardly at all, or forward along one axis. */
static int32_t leaning(int32_t along, int32_t across)
{
    if (5 * abs32(along) < 2 * abs32(across)) /* within 22 degrees of the other axis */
        return 1;
    return along < 0 ? 0 : 2;
}

struct words measure_whereabouts(const struct world *world, struct point at)
{
    static const char *const bearings[3][3] = {
        {"north-west", "north", "north-east"},
        {"west", "", "east"},
        {"south-west", "south", "south-east"},
    };
    const struct district *nearest = world_nearest_town(world, at);
    if (!nearest)
        return words_format("out in the wilds");
    const struct words town = name_of_town(world, nearest->town.name);
    const struct point square = rect_centre(world->land->plans[nearest->index].square);
    const int32_t columns = point_distance(square, at);
    if (columns < NEAR_COLUMNS)
        return words_format("near %s", town.text);
    const int32_t east = at.x - square.x;
    const int32_t south = 2 * (at.y - square.y);
    return words_format("%s %s of %s", measure_distance(columns).text,
                        bearings[leaning(south, east)][leaning(east, south)], town.text);
}
