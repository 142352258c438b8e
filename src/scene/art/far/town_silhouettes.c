#include "silhouettes.h"

#include <stddef.h>

const uint32_t silhouette_signs[LEGEND_LETTERS] = {['h'] = U'⌂'};

enum form {
    FORM_NONE,
    FORM_HOUSE,
    FORM_HALL,
    FORM_STEEPLE,
    FORM_TOWER,
    FORM_MILL,
    FORM_FIRE,
    FORM_TERRACE,
    FORM_FACTORY,
    FORM_MAST,
    FORM_DOME,
    FORM_PASTURE,
    FORM_PIT,
    FORM_COUNT
};

const struct silhouette_part silhouette_parts[LEGEND_LETTERS] = {
    ['r'] = {.is_roof = true},
    ['R'] = {.is_roof = true, .shaded = true},
    ['h'] = {.is_roof = true, .has_window = true},
    ['<'] = {.gable = U'▟'},
    ['>'] = {.gable = U'▙'},
    ['w'] = {.is_wall = true},
    ['g'] = {.is_wall = true, .shaded = true, .has_window = true},
    ['s'] = {.role = ROLE_STONE},
    ['S'] = {.role = ROLE_STONE, .shaded = true},
    ['t'] = {.role = ROLE_STONE, .shaded = true, .has_window = true},
    ['b'] = {.role = ROLE_BARN},
    ['B'] = {.role = ROLE_BARN, .shaded = true, .has_window = true},
    ['l'] = {.role = ROLE_ICE, .has_window = true},
    ['k'] = {.role = ROLE_TARRED},
    ['e'] = {.role = ROLE_BIRCH},
    ['y'] = {.role = ROLE_ROOF_THATCH},
    ['u'] = {.role = ROLE_ROOF_SLATE},
    ['x'] = {.role = ROLE_TUNIC_RED},
    ['d'] = {.role = ROLE_DOOR},
    ['f'] = {.role = ROLE_FLAME},
    ['a'] = {.role = ROLE_SAIL},
};

/* A kind that is left out is too small to show. */
static const enum form forms[BUILDING_COUNT] = {
    [BUILDING_HOUSE] = FORM_HOUSE,       [BUILDING_WEAVER] = FORM_HOUSE,
    [BUILDING_POTTERY] = FORM_HOUSE,     [BUILDING_BAKERY] = FORM_HOUSE,
    [BUILDING_DAIRY] = FORM_HOUSE,       [BUILDING_CARTWRIGHT] = FORM_HOUSE,
    [BUILDING_SMITHY] = FORM_HOUSE,      [BUILDING_PRINTER] = FORM_HOUSE,
    [BUILDING_SEED_HOUSE] = FORM_HOUSE,  [BUILDING_CAMPFIRE] = FORM_FIRE,
    [BUILDING_MARKET] = FORM_HALL,       [BUILDING_TAVERN] = FORM_HALL,
    [BUILDING_GRANARY] = FORM_HALL,      [BUILDING_SCHOOL] = FORM_HALL,
    [BUILDING_INFIRMARY] = FORM_HALL,    [BUILDING_HARBOUR] = FORM_HALL,
    [BUILDING_SHIPYARD] = FORM_HALL,     [BUILDING_SAIL_LOFT] = FORM_HALL,
    [BUILDING_THEATRE] = FORM_HALL,      [BUILDING_STATION] = FORM_HALL,
    [BUILDING_BALLOON_SHED] = FORM_HALL, [BUILDING_CINEMA] = FORM_HALL,
    [BUILDING_TOWER] = FORM_TOWER,       [BUILDING_GATEHOUSE] = FORM_TOWER,
    [BUILDING_CHURCH] = FORM_STEEPLE,    [BUILDING_CLOCK_TOWER] = FORM_STEEPLE,
    [BUILDING_MILL] = FORM_MILL,         [BUILDING_GLASSWORKS] = FORM_FACTORY,
    [BUILDING_FOUNDRY] = FORM_FACTORY,   [BUILDING_BRICKWORKS] = FORM_FACTORY,
    [BUILDING_GASWORKS] = FORM_FACTORY,  [BUILDING_POWER_HOUSE] = FORM_FACTORY,
    [BUILDING_RADIO_MAST] = FORM_MAST,   [BUILDING_AIRSHIP_MAST] = FORM_MAST,
    [BUILDING_OBSERVATORY] = FORM_DOME,  [BUILDING_SHEEPFOLD] = FORM_PASTURE,
    [BUILDING_BYRE] = FORM_PASTURE,      [BUILDING_QUARRY] = FORM_PIT,
    [BUILDING_MINE] = FORM_PIT,
};

static const enum form house_forms[ERA_COUNT] = {
    [ERA_TIMBER] = FORM_HOUSE, [ERA_PASTURE] = FORM_HOUSE, [ERA_STONE] = FORM_HOUSE,
    [ERA_SAIL] = FORM_HOUSE,   [ERA_STEAM] = FORM_TERRACE, [ERA_STARS] = FORM_TERRACE,
    [ERA_GREEN] = FORM_HOUSE,
};

/* clang-format off */
static const struct {
    int32_t up_to_scale_tenths;
    struct silhouette forms[FORM_COUNT];
} building_sizes[] = {
    {.up_to_scale_tenths = 23, .forms = {
        [FORM_HOUSE]   = {{"<rR>",
                           "rrRR",
                           "wgww"}, {"/^\\", "[n]"}},
        [FORM_HALL]    = {{"<rrR>",
                           "rrrRR",
                           "gwgwg"}, {"/==\\", "[nn]"}},
        [FORM_STEEPLE] = {{" <> ",
                           " rR ",
                           " tS ",
                           "rsSR",
                           "stsS"}, {"_+_", "[n]"}},
        [FORM_TOWER]   = {{"s S",
                           "ssS",
                           "stS",
                           "ssS",
                           "sdS"}, {"MM", "[]"}},
        [FORM_MILL]    = {{"a a",
                           " r ",
                           "aRa",
                           " t ",
                           "sdS"}, {" X ", "/n\\"}},
        [FORM_FIRE]    = {{"f"}, {"*"}},
        [FORM_TERRACE] = {{"rrrR",
                           "gwgw",
                           "wwww",
                           "gwgw"}, {"___", "[#]"}},
        [FORM_FACTORY] = {{"k    ",
                           "k    ",
                           "b<><>",
                           "brRrR",
                           "bBbBb"}, {"I__", "[m]"}},
        [FORM_MAST]    = {{" x ",
                           " k ",
                           " k ",
                           " k ",
                           "kkk",
                           "k k"}, {" ! ", "/X\\"}},
        [FORM_DOME]    = {{" <> ",
                           " aa ",
                           "aaaS",
                           "stsS",
                           "ssdS"}, {"(^)", "[n]"}},
        [FORM_PASTURE] = {{"eaeeae",
                           "eeeaee"}, {"o o"}},
        [FORM_PIT]     = {{" SSs ",
                           "SkkSs"}, {"uu"}},
    }},
    {.up_to_scale_tenths = 33, .forms = {
        [FORM_HOUSE]   = {{"<r>",
                           "rrR",
                           "wgw"}, {"/\\", "[]"}},
        [FORM_HALL]    = {{"<r>",
                           "rrR",
                           "gwg"}, {"==", "[]"}},
        [FORM_STEEPLE] = {{"<>",
                           "rR",
                           "tS",
                           "sS",
                           "sd"}, {"+", "H"}},
        [FORM_TOWER]   = {{"sS",
                           "tS",
                           "sS",
                           "sS"}, {"M", "H"}},
        [FORM_MILL]    = {{"a a",
                           " r ",
                           "asa",
                           " t "}, {"X", "A"}},
        [FORM_FIRE]    = {{"f"}, {"*"}},
        [FORM_TERRACE] = {{"rrR",
                           "gwg",
                           "gwg"}, {"__", "##"}},
        [FORM_FACTORY] = {{"k  ",
                           "k  ",
                           "brR",
                           "BbB"}, {"I", "M"}},
        [FORM_MAST]    = {{"x",
                           "k",
                           "k",
                           "k",
                           "k"}, {"!", "A"}},
        [FORM_DOME]    = {{"<>",
                           "aa",
                           "tS"}, {"Q"}},
        [FORM_PASTURE] = {{"eaeae"}, {"o o"}},
        [FORM_PIT]     = {{"SkS"}, {"u"}},
    }},
    {.up_to_scale_tenths = BUILDINGS_UP_TO_SCALE_TENTHS, .forms = {
        [FORM_HOUSE]   = {{"<>",
                           "rR",
                           "gw"}, {"h"}},
        [FORM_HALL]    = {{"<r>",
                           "rrR",
                           "gwg"}, {"m"}},
        [FORM_STEEPLE] = {{"<>",
                           "rR",
                           "tS",
                           "sS",
                           "sS"}, {"+", "H"}},
        [FORM_TOWER]   = {{"s",
                           "t",
                           "s",
                           "S"}, {"H"}},
        [FORM_MILL]    = {{"<>",
                           "rR",
                           "tS"}, {"X"}},
        [FORM_FIRE]    = {{"f"}, {"*"}},
        [FORM_TERRACE] = {{"rR",
                           "gw",
                           "gw"}, {"#"}},
        [FORM_FACTORY] = {{"k  ",
                           "k  ",
                           "brR",
                           "BbB"}, {"I", "M"}},
        [FORM_MAST]    = {{"x",
                           "k",
                           "k",
                           "k",
                           "k"}, {"!", "A"}},
        [FORM_DOME]    = {{"<>",
                           "aa",
                           "tS"}, {"Q"}},
        [FORM_PASTURE] = {{"aeae"}, {"o o"}},
        [FORM_PIT]     = {{"Sk"}, {"u"}},
    }},
};

static const struct {
    int32_t up_to_scale_tenths;
    struct silhouette ages[AGE_COUNT];
} town_sizes[] = {
    {.up_to_scale_tenths = 105, .ages = {
        [AGE_CAMP]    = {{"<> ",
                          "rR ",
                          "gwf"}, {"h*"}},
        [AGE_HAMLET]  = {{"   <>",
                          "   rR",
                          "<> gw",
                          "rR   ",
                          "gw   "}, {"  h", "hh "}},
        [AGE_VILLAGE] = {{"  <>  ",
                          "  rR  ",
                          "<>tS<>",
                          "rRsSrR",
                          "gwsSwg"}, {" h+ ", "hhhh"}},
        [AGE_TOWN]    = {{"    <>    ",
                          "    rR    ",
                          "  <>tS <> ",
                          "  rRsS rR ",
                          "<>gw<r>g<>",
                          "rR  rrR rR",
                          "gw  gwg wg"}, {" h+hH ", "hhmhhh"}},
        [AGE_CITY]    = {{"    <>   <>",
                          "    rR   rR",
                          "s <>tS <>tS",
                          "t rRsS rRsS",
                          "s gw<r>gwtS",
                          "rRrRrrRrRrR",
                          "gwgwgwggwwg"}, {"Hh+hHh", "hhmhhmh"}},
    }},
    {.up_to_scale_tenths = 150, .ages = {
        [AGE_CAMP]    = {{"r ",
                          "gf"}, {"h"}},
        [AGE_HAMLET]  = {{"<>",
                          "rR",
                          "gw"}, {"h"}},
        [AGE_VILLAGE] = {{"<><>",
                          "rRrR",
                          "gwwg"}, {"hh"}},
        [AGE_TOWN]    = {{"  <>  ",
                          "  rR  ",
                          "<>tS<>",
                          "rRsSrR",
                          "gwsSwg"}, {"h+h"}},
        [AGE_CITY]    = {{"  <>  s",
                          "  rR  t",
                          "<>tS<>s",
                          "rRsSrRS",
                          "gwsSwgt"}, {"H+hH"}},
    }},
    {.up_to_scale_tenths = 300, .ages = {
        [AGE_CAMP]    = {{"f"}, {"*"}},
        [AGE_HAMLET]  = {{"r",
                          "g"}, {"h"}},
        [AGE_VILLAGE] = {{"rR",
                          "gw"}, {"h"}},
        [AGE_TOWN]    = {{"<>",
                          "rR",
                          "gw"}, {"h"}},
        [AGE_CITY]    = {{"<> ",
                          "rRs",
                          "gwt"}, {"#"}},
    }},
    {.up_to_scale_tenths = INT32_MAX, .ages = {
        [AGE_CAMP]    = {{"f"}, {"."}},
        [AGE_HAMLET]  = {{"h"}, {"h"}},
        [AGE_VILLAGE] = {{"h"}, {"h"}},
        [AGE_TOWN]    = {{"h"}, {"h"}},
        [AGE_CITY]    = {{"h"}, {"#"}},
    }},
};
/* clang-format on */

const struct silhouette *silhouette_of_building(const struct building *building,
                                                int32_t scale_tenths)
{
    const enum form form =
        building->kind == BUILDING_HOUSE ? house_forms[building->style] : forms[building->kind];
    for (int32_t i = 0; i < COUNT_OF(building_sizes) && form != FORM_NONE; i++) {
        if (scale_tenths <= building_sizes[i].up_to_scale_tenths)
            return &building_sizes[i].forms[form];
    }
    return NULL;
}

const struct silhouette *silhouette_of_town(const struct town *town, int32_t scale_tenths)
{
    if (scale_tenths <= BUILDINGS_UP_TO_SCALE_TENTHS)
        return NULL;
    int32_t size = 0;
    while (scale_tenths > town_sizes[size].up_to_scale_tenths)
        size++;
    return &town_sizes[size].ages[town->age];
}
