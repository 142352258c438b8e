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
    {.up_to_scale_tenths = 24, .forms = {
        [FORM_HOUSE]   = {{" rrR ",
                           "rrrRR",
                           "wgwgw",
                           "wwdww"}, {"/^\\", "[n]"}},
        [FORM_HALL]    = {{"rrrrR",
                           "rrrRR",
                           "gwgwg",
                           "wwdww"}, {"/==\\", "[nn]"}},
        [FORM_STEEPLE] = {{"  r  ",
                           "  t  ",
                           " rsR ",
                           "rrsRR",
                           "tsdst"}, {"_+_", "[n]"}},
        [FORM_TOWER]   = {{"s S",
                           "ssS",
                           "stS",
                           "ssS",
                           "sdS"}, {"MM", "[]"}},
        [FORM_MILL]    = {{"a   a",
                           " ara ",
                           " aRa ",
                           "asSSa",
                           " sdS "}, {" X ", "/n\\"}},
        [FORM_FIRE]    = {{"f"}, {"*"}},
    }},
    {.up_to_scale_tenths = 48, .forms = {
        [FORM_HOUSE]   = {{" r ",
                           "rrR",
                           "wgw"}, {"/\\", "[]"}},
        [FORM_HALL]    = {{"rrR",
                           "rrR",
                           "gwg"}, {"==", "[]"}},
        [FORM_STEEPLE] = {{" r ",
                           " s ",
                           "rtR",
                           "sdS"}, {"+", "H"}},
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
    {.up_to_scale_tenths = 85, .forms = {
        [FORM_HOUSE]   = {{"rR",
                           "gw"}, {"n"}},
        [FORM_HALL]    = {{"rR",
                           "gg"}, {"m"}},
        [FORM_STEEPLE] = {{"r",
                           "t",
                           "s"}, {"+"}},
        [FORM_TOWER]   = {{"s",
                           "t",
                           "S"}, {"H"}},
        [FORM_MILL]    = {{"a",
                           "t"}, {"X"}},
        [FORM_FIRE]    = {{"f"}, {"*"}},
    }},
};

static const struct {
    int32_t up_to_scale_tenths;
    struct silhouette ages[AGE_COUNT];
} town_sizes[] = {
    {.up_to_scale_tenths = 170, .ages = {
        [AGE_CAMP]    = {{"rR ",
                          "gwf"}, {"n*"}},
        [AGE_HAMLET]  = {{"  rR",
                          "rRgw",
                          "gw  "}, {"nn"}},
        [AGE_VILLAGE] = {{"  r  ",
                          "rRtrR",
                          "gwswg"}, {"n+n"}},
        [AGE_TOWN]    = {{"   r   ",
                          " rRt s ",
                          " gwsrt ",
                          "rRrRgrR",
                          "gwwg wg"}, {" n+H ", "nnmnn"}},
    }},
    {.up_to_scale_tenths = 340, .ages = {
        [AGE_CAMP]    = {{"r",
                          "g"}, {"n"}},
        [AGE_HAMLET]  = {{"rR",
                          "gw"}, {"n"}},
        [AGE_VILLAGE] = {{"rRr",
                          "gwg"}, {"nn"}},
        [AGE_TOWN]    = {{" r ",
                          "rtR",
                          "gwg"}, {"nHn"}},
    }},
    {.up_to_scale_tenths = INT32_MAX, .ages = {
        [AGE_CAMP]    = {{"f"}, {"."}},
        [AGE_HAMLET]  = {{"r",
                          "g"}, {"n"}},
        [AGE_VILLAGE] = {{"r",
                          "g"}, {"n"}},
        [AGE_TOWN]    = {{"r",
                          "g"}, {"#"}},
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
    if (scale_tenths <= building_sizes[COUNT_OF(building_sizes) - 1].up_to_scale_tenths)
        return NULL;
    int32_t size = 0;
    while (scale_tenths > town_sizes[size].up_to_scale_tenths)
        size++;
    return &town_sizes[size].ages[town->age];
}
