#include "way_art.h"

/* clang-format off */
static const struct road_surface track = {
    .role = ROLE_TRACK, .winter_role = ROLE_FOOTPRINTS, .drought_role = ROLE_TWIGS,
    .glyphs = U"··.", .dot_columns = 4};
static const struct road_surface earth = {
    .role = ROLE_ROAD, .winter_role = ROLE_SLUSH, .drought_role = ROLE_DUST,
    .glyphs = U"··.    ", .dot_columns = 2};
static const struct road_surface gravel = {
    .role = ROLE_PAVING, .winter_role = ROLE_SLUSH, .drought_role = ROLE_DUST,
    .glyphs = U"::·-  ", .dot_columns = 2};
static const struct road_surface cobbles = {
    .role = ROLE_COBBLES, .winter_role = ROLE_SLUSH, .drought_role = ROLE_COBBLES,
    .glyphs = U"°°:·· ", .dot_columns = 2};
static const struct road_surface setts = {
    .role = ROLE_SETTS, .winter_role = ROLE_SLUSH, .drought_role = ROLE_SETTS,
    .glyphs = U"┬┴", .is_laid_in_order = true, .dot_columns = 2};
static const struct road_surface asphalt = {
    .role = ROLE_ASPHALT, .winter_role = ROLE_ASPHALT, .drought_role = ROLE_ASPHALT,
    .glyphs = U"-   ", .is_laid_in_order = true, .has_centre_line = true, .dot_columns = 2};
static const struct road_surface green_lane = {
    .role = ROLE_GREEN_LANE, .winter_role = ROLE_SLUSH, .drought_role = ROLE_DUST,
    .glyphs = U"\"\",·-  ", .dot_columns = 4};

const struct road_surface old_highway = {
    .role = ROLE_ASPHALT, .winter_role = ROLE_ASPHALT, .drought_role = ROLE_ASPHALT,
    .glyphs = U"-  ,  ", .dot_columns = 2};

static const struct road_surface *const surfaces[ERA_COUNT][ROAD_PAVED + 1] = {
    [ERA_TIMBER]  = {&track, &earth,      &gravel},
    [ERA_PASTURE] = {&track, &earth,      &gravel},
    [ERA_STONE]   = {&track, &earth,      &cobbles},
    [ERA_SAIL]    = {&track, &gravel,     &cobbles},
    [ERA_STEAM]   = {&track, &cobbles,    &setts},
    [ERA_STARS]   = {&track, &asphalt,    &asphalt},
    [ERA_GREEN]   = {&track, &green_lane, &green_lane},
};

const struct point bridge_sides[BRIDGE_SIDES] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};

static const struct bridge_art bridges[] = {
    {.craft = CRAFT_GIRDERS, .side_role = ROLE_GIRDER, .sides = {U"/\\", U"┬─┬─┃─", U"X", U"X"}},
    {.craft = CRAFT_ARCHES, .side_role = ROLE_WORK_STONE, .sides = {U"▄", U" ▛▀▜", U"▐", U"▌"}},
    {.craft = CRAFT_NONE, .deck_role = ROLE_PLANKS, .level_deck = U'╫', .upright_deck = U'≡',
     .side_role = ROLE_RAILING, .sides = {U"┬", U"┃ ", U"┤", U"├"}},
};

const uint32_t rail_glyphs[] =       U"╪╫╫╫╪╝╗╪╪╚╔╪╪╪╪╪";
const uint32_t ascii_rail_glyphs[] = U"=HHH=++==++=====";
const uint32_t rail_weeds[] = U"\"\",♣";

/* Letters: b the battlements and r a roof, which catch snow; s stone; d stone in shade; k the
 * wall's shadow; v ivy. */
const struct sprite wall_sprites[][WALL_VARIANTS] = {
    [WALL_LEVEL] = {{{U"▄",
                      U"_"}, {"b", "d"}},
                    {{U"▁",
                      U"-"}, {"b", "d"}}},
    [WALL_UPRIGHT] = {{{U"▐=▌"}, {"dsk"}}, {{U"▐-▌"}, {"dsk"}}},
    [WALL_TOWER] = {{{U"▗^▖",
                      U"|■|",
                      U"|_|"}, {"rrr", "ssd", "ssd"}},
                    {{U"▗^▖",
                      U"|■|",
                      U"|-|"}, {"rrr", "ssd", "ssd"}}},
    [WALL_GATE] = {{{U"▄▂▄▂▄",
                     U"|▛▀▜|",
                     U"|   |"}, {"bbbbb", "ssssd", "s   d"}},
                   {{U"▄▂▄▂▄",
                     U"|▛▀▜|",
                     U"|   |"}, {"bbbbb", "ssssd", "s   d"}}},
};

const struct sprite ruined_wall_sprites[][WALL_VARIANTS] = {
    [WALL_LEVEL] = {{{U"▄"}, {"d"}}, {{U"%"}, {"v"}}},
    [WALL_UPRIGHT] = {{{U":▌"}, {"dd"}}, {{U"%▖"}, {"vd"}}},
    [WALL_TOWER] = {{{U"▙ ▄",
                      U"|%|"}, {"s d", "svd"}},
                    {{U"▄▖ ",
                      U"%_▙"}, {"vs ", "vsd"}}},
    [WALL_GATE] = {{{U"▙   ▄"}, {"s   d"}}, {{U"%   ▟"}, {"v   d"}}},
};

/* A wall is built of the rock that the cliffs are. */
const struct legend wall_legend = {{['b'] = ROLE_CLIFF, ['r'] = ROLE_WORK_BRICK, ['s'] = ROLE_CLIFF,
    ['d'] = ROLE_CLIFF_SHADE, ['k'] = ROLE_WORK_DARK, ['v'] = ROLE_BUSH}};
const struct legend snowy_wall_legend = {{['b'] = ROLE_SNOW_CAP, ['r'] = ROLE_SNOW_CAP,
    ['s'] = ROLE_CLIFF, ['d'] = ROLE_CLIFF_SHADE, ['k'] = ROLE_WORK_DARK, ['v'] = ROLE_CLIFF}};
/* clang-format on */

const struct road_surface *road_surface(enum era era, enum road_kind kind)
{
    return surfaces[era][min32(kind, ROAD_PAVED)];
}

const struct bridge_art *bridge_art_for(const struct knowledge *knowledge)
{
    const struct bridge_art *bridge = bridges;
    while (!knowledge_uses(knowledge, bridge->craft))
        bridge++;
    return bridge;
}
