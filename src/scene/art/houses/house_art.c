#include "house_art.h"

const struct roofing clay_tiles = {.role = ROLE_ROOF_TERRACOTTA, .texture = 'u'};
const struct roofing red_tiles = {.role = ROLE_ROOF_TILE, .texture = 'u'};
const struct roofing shingles = {.role = ROLE_ROOF_SHINGLE, .texture = '^'};
const struct roofing blue_slates = {.role = ROLE_ROOF_SLATE, .texture = '='};
const struct roofing dark_slates = {.role = ROLE_ROOF_DARK_SLATE, .texture = '='};
const struct roofing copper_sheets = {.role = ROLE_ROOF_COPPER, .texture = '|'};
const struct roofing turves = {.role = ROLE_ROOF_TURF, .texture = '"', .winter_role = ROLE_STUBBLE};
const struct roofing moss = {.role = ROLE_ROOF_MOSS, .texture = '"', .winter_role = ROLE_STUBBLE};

static const struct roofing plum_scales = {.role = ROLE_ROOF_PLUM, .texture = 'v'};
static const struct roofing gilt_scales = {.role = ROLE_ROOF_THATCH, .texture = 'v'};
static const struct roofing blue_glaze = {.role = ROLE_DOME, .texture = '~'};
static const struct roofing white_shells = {.role = ROLE_WHITEWASH, .texture = ')'};
static const struct roofing rose_glaze = {.role = ROLE_BLOSSOM, .texture = '~'};

const struct house_style *const era_houses[ERA_COUNT] = {
    [ERA_PASTURE] = pasture_houses, [ERA_STONE] = stone_houses, [ERA_SAIL] = sail_houses,
    [ERA_STEAM] = steam_houses,     [ERA_STARS] = stars_houses, [ERA_GREEN] = green_houses,
};

/* clang-format off */
const struct round_fashion round_fashions[BUILDING_STYLES] = {
    {.manners_on = 0},
    {.manners_on = 2, .roofing = &copper_sheets, .wall = ROLE_WHITEWASH,
     .finial = U'♦', .finial_role = ROLE_HAY},
    {.manners_on = 1, .roofing = &plum_scales,   .wall = ROLE_ROSE_WASH,
     .finial = U'▶', .finial_role = ROLE_FLOWER_PINK},
    {.manners_on = 0, .roofing = &blue_glaze,    .wall = ROLE_OCHRE_WASH,
     .finial = U'●', .finial_role = ROLE_FLOWER_WHITE},
    {.manners_on = 2, .roofing = &gilt_scales,   .wall = ROLE_BLUE_BOARDS,
     .finial = U'★', .finial_role = ROLE_HAY},
    {.manners_on = 1, .roofing = &red_tiles,     .wall = ROLE_WHITEWASH,
     .finial = U'▲', .finial_role = ROLE_FLOWER_RED},
    {.manners_on = 0, .roofing = &white_shells,  .wall = ROLE_BRICK,
     .finial = '~', .finial_role = ROLE_SAIL},
    {.manners_on = 2, .roofing = &dark_slates,   .wall = ROLE_MINT_WASH,
     .finial = U'♣', .finial_role = ROLE_SHOOT},
    {.manners_on = 1, .roofing = &rose_glaze,    .wall = ROLE_GREEN_BOARDS,
     .finial = U'✿', .finial_role = ROLE_FLOWER_WHITE},
};
/* clang-format on */
