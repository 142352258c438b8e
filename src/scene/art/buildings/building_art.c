#include "building_art.h"

/* clang-format off */
const struct building_part building_parts[LEGEND_LETTERS] = {
    /* Roofs: the slope, the ridge, a flat roof's parapet, a hall's roof or dome, and its top. */
    ['r'] = {.structure = STRUCTURE_ROOF, .material = MATERIAL_ROOF, .motif = MOTIF_ROOF,
             .shaded = true},
    ['R'] = {.structure = STRUCTURE_ROOF, .material = MATERIAL_ROOF, .motif = MOTIF_RIDGE,
             .snowy_role = ROLE_SNOW_CAP},
    ['P'] = {.structure = STRUCTURE_ROOF, .material = MATERIAL_WALL, .snowy_role = ROLE_SNOW_CAP},
    ['o'] = {.structure = STRUCTURE_ROOF, .material = MATERIAL_HALL_ROOF, .shaded = true},
    ['O'] = {.structure = STRUCTURE_ROOF, .material = MATERIAL_HALL_ROOF,
             .snowy_role = ROLE_SNOW_CAP},
    /* An awning and its stripe, and a signboard. */
    ['a'] = {.structure = STRUCTURE_ROOF, .role = ROLE_AWNING},
    ['A'] = {.structure = STRUCTURE_ROOF, .material = MATERIAL_STRIPE},
    ['S'] = {.structure = STRUCTURE_ROOF, .role = ROLE_SIGN},

    /* Walls: a house's, stone, a hall's, a counter, a window, a door, an arch and a mill's hub. */
    ['w'] = {.structure = STRUCTURE_WALL, .material = MATERIAL_WALL, .takes_ivy = true},
    ['s'] = {.structure = STRUCTURE_WALL, .material = MATERIAL_MASONRY},
    ['B'] = {.structure = STRUCTURE_WALL, .material = MATERIAL_HALL_WALL},
    ['D'] = {.structure = STRUCTURE_WALL, .role = ROLE_DOOR},
    ['g'] = {.structure = STRUCTURE_WALL, .fitting = FITTING_WINDOW},
    ['d'] = {.structure = STRUCTURE_WALL, .material = MATERIAL_DOOR, .fitting = FITTING_DOOR},
    ['i'] = {.structure = STRUCTURE_WALL, .ink = ROLE_TIMBER},
    ['m'] = {.structure = STRUCTURE_WALL, .role = ROLE_DOOR, .fixture = FIXTURE_SAILS},
    /* A balcony's rail, a vine, and its flowers. */
    ['+'] = {.structure = STRUCTURE_WALL, .ink = ROLE_TIMBER},
    ['v'] = {.role = ROLE_BUSH, .is_clutter = true},
    ['5'] = {.role = ROLE_BUSH, .ink = ROLE_FLOWER_PINK, .is_clutter = true},

    /* Of later houses: a second wall colour, with its window and its top; a band of glass; white
     * copings; a window box; flowers on a roof; chimney pots and stacks; an aerial; a sun panel. */
    ['W'] = {.structure = STRUCTURE_WALL, .material = MATERIAL_OTHER_WALL},
    ['G'] = {.structure = STRUCTURE_WALL, .material = MATERIAL_OTHER_WALL,
             .fitting = FITTING_WINDOW},
    ['Q'] = {.structure = STRUCTURE_ROOF, .material = MATERIAL_OTHER_WALL,
             .snowy_role = ROLE_SNOW_CAP},
    ['j'] = {.structure = STRUCTURE_WALL, .role = ROLE_WHITEWASH, .fitting = FITTING_GLAZING},
    ['u'] = {.structure = STRUCTURE_ROOF, .role = ROLE_AWNING},
    ['F'] = {.structure = STRUCTURE_WALL, .ink = ROLE_FLOWER_RED},
    ['E'] = {.structure = STRUCTURE_ROOF, .material = MATERIAL_ROOF, .ink = ROLE_FLOWER_WHITE,
             .snowy_role = ROLE_SNOW_CAP, .shaded = true},
    ['n'] = {.role = ROLE_BRICK, .fixture = FIXTURE_SMOKE},
    ['C'] = {.role = ROLE_BRICK},
    ['z'] = {.role = ROLE_TOOL},
    ['Z'] = {.structure = STRUCTURE_ROOF, .role = ROLE_DOME},
    /* An earlier round's concrete, an empty window in it, and its ivy. */
    ['l'] = {.structure = STRUCTURE_WALL, .role = ROLE_WORK_STONE},
    [']'] = {.structure = STRUCTURE_WALL, .role = ROLE_WORK_STONE, .ink = ROLE_CHARRED},
    ['{'] = {.structure = STRUCTURE_WALL, .role = ROLE_ROOF_MOSS},

    /* Trimmings: a chimney, a fire, a banner and its emblem, and the town's stock in trade. */
    ['c'] = {.material = MATERIAL_MASONRY, .fixture = FIXTURE_SMOKE},
    ['f'] = {.fixture = FIXTURE_CAMPFIRE},
    ['b'] = {.material = MATERIAL_BANNER},
    ['e'] = {.material = MATERIAL_BANNER, .motif = MOTIF_EMBLEM},
    ['p'] = {.material = MATERIAL_STOCK, .motif = MOTIF_STOCK, .is_clutter = true},
    /* A grave, a statue's plinth, gold, timber, a carved gable and loose stone. */
    ['x'] = {.role = ROLE_SAIL, .snowy_role = ROLE_PEBBLE, .fitting = FITTING_GRAVE},
    ['H'] = {.material = MATERIAL_MASONRY, .fitting = FITTING_PLINTH},
    ['y'] = {.role = ROLE_GOLD},
    ['t'] = {.role = ROLE_TIMBER},
    ['h'] = {.role = ROLE_TARRED},
    ['k'] = {.role = ROLE_PEBBLE},
    /* Flowers and greenery by a wall, and a market's wares. */
    ['1'] = {.role = ROLE_FLOWER_PINK, .is_clutter = true},
    ['2'] = {.role = ROLE_FLOWER_YELLOW, .is_clutter = true},
    ['3'] = {.role = ROLE_SHOOT, .is_clutter = true},
    ['6'] = {.role = ROLE_FLOWER_PINK},
    ['7'] = {.role = ROLE_FLOWER_YELLOW},

    /* Of workshops: brick and its window; whitewash; dark brick; iron, and a lattice of
     * it; copper; a glass roof; a dark opening; and the top of a stone wall. */
    ['K'] = {.structure = STRUCTURE_WALL, .role = ROLE_BRICK},
    ['L'] = {.structure = STRUCTURE_WALL, .role = ROLE_BRICK, .fitting = FITTING_WINDOW},
    ['Y'] = {.structure = STRUCTURE_WALL, .role = ROLE_WHITEWASH},
    ['M'] = {.structure = STRUCTURE_WALL, .role = ROLE_DARK_BRICK},
    ['I'] = {.structure = STRUCTURE_WALL, .role = ROLE_WORK_IRON},
    ['J'] = {.structure = STRUCTURE_WALL, .role = ROLE_TOOL},
    ['0'] = {.structure = STRUCTURE_ROOF, .role = ROLE_ROOF_COPPER},
    ['/'] = {.structure = STRUCTURE_ROOF, .role = ROLE_GLASS},
    ['T'] = {.structure = STRUCTURE_WALL, .role = ROLE_WORK_DARK},
    ['^'] = {.material = MATERIAL_MASONRY, .snowy_role = ROLE_SNOW_CAP},
    /* Rock, its shaded side and its top; straw; water; a hedge; and a tree's trunk, crown and fruit. */
    ['U'] = {.role = ROLE_CLIFF},
    ['V'] = {.role = ROLE_CLIFF_SHADE},
    ['X'] = {.role = ROLE_CLIFF, .snowy_role = ROLE_SNOW_CAP},
    ['q'] = {.role = ROLE_ROOF_THATCH},
    ['~'] = {.role = ROLE_SHALLOWS, .snowy_role = ROLE_ICE},
    ['%'] = {.role = ROLE_BUSH, .snowy_role = ROLE_SNOW_CAP},
    ['4'] = {.role = ROLE_TRUNK},
    ['8'] = {.material = MATERIAL_FOLIAGE, .motif = MOTIF_LEAF},
    ['9'] = {.material = MATERIAL_FOLIAGE, .motif = MOTIF_FRUIT},
    /* Red, blue and gold cloth or paint, and a white line. */
    ['#'] = {.role = ROLE_TUNIC_RED},
    ['='] = {.role = ROLE_TUNIC_BLUE},
    ['$'] = {.role = ROLE_TUNIC_GOLD},
    ['!'] = {.role = ROLE_SAIL},
    /* Wares: eggs, threads, pots, loaves, a gilt emblem, a churn, green glass or herbs,
     * seedlings under glass, and a warning. */
    [';'] = {.structure = STRUCTURE_WALL, .material = MATERIAL_HALL_WALL, .ink = ROLE_SAIL},
    [':'] = {.structure = STRUCTURE_WALL, .role = ROLE_WORK_DARK, .ink = ROLE_SAIL},
    ['('] = {.role = ROLE_FLOWER_ORANGE},
    [')'] = {.structure = STRUCTURE_WALL, .role = ROLE_WORK_DARK, .ink = ROLE_HAY},
    ['&'] = {.structure = STRUCTURE_WALL, .role = ROLE_SIGN},
    ['['] = {.role = ROLE_STEEL},
    ['}'] = {.structure = STRUCTURE_WALL, .role = ROLE_FELT},
    ['-'] = {.structure = STRUCTURE_WALL, .role = ROLE_GLASS, .ink = ROLE_SHOOT},
    [','] = {.structure = STRUCTURE_WALL, .role = ROLE_TUNIC_GOLD, .ink = ROLE_TOOL},
    /* What is at work: see enum fixture_kind. */
    ['N'] = {.role = ROLE_DARK_BRICK, .fixture = FIXTURE_FUMES},
    ['*'] = {.role = ROLE_BLAZE, .fixture = FIXTURE_FURNACE},
    ['<'] = {.role = ROLE_WORK_DARK, .fixture = FIXTURE_SHUTTLE},
    ['>'] = {.role = ROLE_SIGN, .fixture = FIXTURE_WHEEL},
    ['|'] = {.structure = STRUCTURE_WALL, .role = ROLE_WHITEWASH, .fixture = FIXTURE_CLOCK},
    ['@'] = {.fixture = FIXTURE_BEES},
    ['_'] = {.fixture = FIXTURE_FOUNTAIN},
    ['.'] = {.fixture = FIXTURE_BEACON},
    ['\''] = {.fixture = FIXTURE_WAVES},
    ['`'] = {.role = ROLE_TOOL, .fixture = FIXTURE_SPARK},
    ['"'] = {.role = ROLE_TUNIC_RED, .fixture = FIXTURE_BULB},
};

const struct motion_art motion_arts[FIXTURE_COUNT] = {
    [FIXTURE_FURNACE]  = {.frames = U"^*^^A", .role = ROLE_FLAME,     .ticks = 4},
    [FIXTURE_SHUTTLE]  = {.frames = U"<->-",  .role = ROLE_HAY,       .ticks = 4},
    [FIXTURE_WHEEL]    = {.frames = U"+x",    .role = ROLE_HAY,       .ticks = 6},
    [FIXTURE_CLOCK]    = {.frames = U"└┌┐┘",  .role = ROLE_TOOL,      .ticks = 90},
    [FIXTURE_BEES]     = {.frames = U"·°. '", .role = ROLE_BEE,       .ticks = 5},
    [FIXTURE_FOUNTAIN] = {.frames = U"Y:",    .role = ROLE_SPLASH,    .ticks = 6},
    [FIXTURE_BEACON]   = {.frames = U"●•",    .role = ROLE_EMBER,     .ticks = 10},
    [FIXTURE_WAVES]    = {.frames = U"·° ",   .role = ROLE_SAIL,      .ticks = 8},
    [FIXTURE_SPARK]    = {.frames = U"    *", .role = ROLE_LAMP,      .ticks = 6},
    [FIXTURE_BULB]     = {.frames = U"••·",   .role = ROLE_LAMP,      .ticks = 9},
};

const uint32_t motif_stand_ins[MOTIF_COUNT] = {
    [MOTIF_ROOF] = '=', [MOTIF_RIDGE] = '=', [MOTIF_EMBLEM] = 'e', [MOTIF_STOCK] = 'p',
    [MOTIF_LEAF] = '&', [MOTIF_FRUIT] = U'•'};

const struct garden_tree garden_trees[LOCAL_SEASON_COUNT] = {
    [LOCAL_SPRING]  = {.foliage = ROLE_BLOSSOM,    .leaf = '*', .fruit = '.'},
    [LOCAL_SUMMER]  = {.foliage = ROLE_OAK,        .leaf = '&', .fruit = U'•',
                       .fruit_role = ROLE_FLOWER_YELLOW},
    [LOCAL_AUTUMN]  = {.foliage = ROLE_OAK,        .leaf = '&', .fruit = U'●',
                       .fruit_role = ROLE_FLOWER_RED},
    [LOCAL_WINTER]  = {.foliage = ROLE_BARE_CROWN, .leaf = 'Y', .fruit = '|'},
    [LOCAL_DROUGHT] = {.foliage = ROLE_OAK_AUTUMN, .leaf = '&', .fruit = '.'},
    [LOCAL_RAINS]   = {.foliage = ROLE_OAK,        .leaf = '&', .fruit = U'•',
                       .fruit_role = ROLE_FLOWER_ORANGE},
};

const uint16_t roles_against_snow[ROLE_COUNT] = {
    [ROLE_STONE] = ROLE_OLD_WALL,    [ROLE_GRANITE] = ROLE_WORK_STONE_SHADE,
    [ROLE_WORK_STONE] = ROLE_WORK_STONE_SHADE,
    [ROLE_WHITEWASH] = ROLE_PLASTER, [ROLE_BOARDS] = ROLE_PLASTER, [ROLE_SKY_WASH] = ROLE_GLASS,
};

const struct town_signs town_signs[CHARACTER_COUNT] = {
    [CHARACTER_FARMERS]   = {.emblem = 'Y',  .stock = U'▲', .stock_role = ROLE_HAY},
    [CHARACTER_FISHERS]   = {.emblem = U'≈', .stock = '#',  .stock_role = ROLE_SAIL},
    [CHARACTER_FORESTERS] = {.emblem = U'♣', .stock = U'≡', .stock_role = ROLE_TIMBER},
};

const struct site_art site_art = {
    .pegs = U"_i", .studs = U"_|", .joists = U"-+",
    .lumber = U'≡', .purlin = '-', .left_rafter = '/', .right_rafter = '\\',
    .weeds = U"%&\"♣", .footings = U"|▄▟▙▄#", .fallen_rafters = U"/\\,", .rubble = U"._o",
    .ivy = '%', .lit_window = '#', .fever_cross = 'X', .open_window = U'□', .plain_roof = '-',
    .glazing = '/', .ribbon_window = U'▆', .small_lit_window = U'▅',
};
/* clang-format on */

const struct building_style *const manners[CLIMATE_COUNT] = {
    [CLIMATE_TEMPERATE] = &temperate_style,
    [CLIMATE_NORTHERN] = &northern_style,
    [CLIMATE_SOUTHERN] = &southern_style,
};
