#include "town_art.h"

#include <stddef.h>

enum form {
    FORM_NONE,
    FORM_HOUSE,
    FORM_HALL,
    FORM_STEEPLE,
    FORM_TOWER,
    FORM_MILL,
    FORM_FIRE,
    FORM_COUNT
};

static const enum form forms[BUILDING_COUNT] = {
    [BUILDING_HOUSE] = FORM_HOUSE, [BUILDING_CAMPFIRE] = FORM_FIRE,  [BUILDING_MARKET] = FORM_HALL,
    [BUILDING_TOWER] = FORM_TOWER, [BUILDING_CHURCH] = FORM_STEEPLE, [BUILDING_TAVERN] = FORM_HALL,
    [BUILDING_MILL] = FORM_MILL,   [BUILDING_GRANARY] = FORM_HALL,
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
    const enum form form = forms[building->kind];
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
