/* Portraits of what stands still. */
#include "portrait.h"

/* clang-format off */
static const struct drawing trees[TREE_SHAPE_COUNT] = {
    [TREE_PINE]    = {{U"    ^    ",
                       U"   /^╲   ",
                       U"  /^^^╲  ",
                       U" ..,|,.. "}},
    [TREE_OAK]     = {{U"  &&&&&  ",
                       U" &&&&&&& ",
                       U"  &╲|/&  ",
                       U" ..,|,.. "}},
    [TREE_BIRCH]   = {{U"    %    ",
                       U"   %%%   ",
                       U"   %%%   ",
                       U" ..,|,.. "}},
    [TREE_BLOSSOM] = {{U"  .*.*.  ",
                       U" *.*.*.* ",
                       U"   ╲|/ * ",
                       U" .*,|,.. "}},
    [TREE_SPRUCE]  = {{U"    A    ",
                       U"   /^╲   ",
                       U"  //^╲╲  ",
                       U" ..,|,.. "}},
    [TREE_LARCH]   = {{U"    !    ",
                       U"   ':'   ",
                       U"  ':|:'  ",
                       U" ..,|,.. "}},
    [TREE_ROWAN]   = {{U"  .o&o.  ",
                       U" &o&&&o& ",
                       U"   ╲|/   ",
                       U" ..,|,.. "}},
    [TREE_CYPRESS] = {{U"    ^    ",
                       U"   (&)   ",
                       U"   (&)   ",
                       U" ..,|,.. "}},
    [TREE_OLIVE]   = {{U" ,;;.;;, ",
                       U" ;;╲;/;; ",
                       U"    ))   ",
                       U" ..,((.. "}},
    [TREE_PALM]    = {{U" _.╲|/._ ",
                       U"/ /`o'╲ ╲",
                       U"     )   ",
                       U" ..,(,.. "}},
    [TREE_ORANGE]  = {{U"  &o&&&  ",
                       U" &&&&o&& ",
                       U"  o&|&&  ",
                       U" .o,|,.. "}},
};

static const struct drawing houses[HOUSE_LEVELS] = {
    {{U"   /””╲  ",
      U"  /””””╲ ",
      U"   |_n|  "}},
    {{U"  /===╲  ",
      U" /=====╲ ",
      U" |#|_|n| "}},
    {{U" /====n╲ ",
      U"/=======╲",
      U"|# # # #|",
      U"|#_|n|_#|"}},
};

static const struct drawing buildings[BUILDING_COUNT] = {
    [BUILDING_CAMPFIRE]  = {{U"    (    ",
                             U"   ( )   ",
                             U" o=>X<=o "}},
    [BUILDING_WELL]      = {{U"  /===╲  ",
                             U"  |-u-|' ",
                             U"  (___)  "}},
    [BUILDING_MARKET]    = {{U"/////////",
                             U"|o%o &&o|",
                             U"|=======|"}},
    [BUILDING_TOWER]     = {{U"    |>   ",
                             U"  |_|_|  ",
                             U"  | # |  ",
                             U"  |_n_|  "}},
    [BUILDING_CHURCH]    = {{U" +       ",
                             U"/^╲____  ",
                             U"|o|====╲ ",
                             U"|n|#_#_| "}},
    [BUILDING_TAVERN]    = {{U"  n______  ",
                             U" /=======╲ ",
                             U"/==[ALE]==╲",
                             U"|# # |n| #|"}},
    [BUILDING_JETTY]     = {{U"       |╲  ",
                             U"=====. |_╲ ",
                             U"~|~~|~╲__/~"}},
    [BUILDING_MILL]      = {{U"  ╲╲ //  ",
                             U"   (o)   ",
                             U"  // ╲╲  ",
                             U"  |_n_|  "}},
    [BUILDING_GRANARY]   = {{U"  .-^-.  ",
                             U" /”””””╲ ",
                             U" |:[X]:| ",
                             U"  T   T  "}},
    [BUILDING_MONUMENT]  = {{U"    A    ",
                             U"   |:|   ",
                             U"   |:|   ",
                             U" _[___]_ "}},
    [BUILDING_GRAVEYARD] = {{U"  _   +  ",
                             U" |+| _|_ ",
                             U",|_|,,*,,"}},
};

static const struct drawing landmarks[LANDMARK_COUNT] = {
    [LANDMARK_STONES] = {{U"   _____   ",
                          U" _ || || _ ",
                          U"|_|||,|||_|"}},
    [LANDMARK_SPRING] = {{U"   .:.   ",
                          U"  ' | '  ",
                          U" o(~~~)O "}},
    [LANDMARK_WRECK]  = {{U"    /,    ",
                          U" __/_  ,, ",
                          U".╲_o_)))/."}},
};

static const struct drawing emblems[] = {
    [EMBLEM_GRAVE]   = {{U"  .---.  ",
                         U"  | + |  ",
                         U"  | ~ |  ",
                         U",*|___|,,"}},
    [EMBLEM_TOWN]    = {{U"     |>    ",
                         U" __ /^╲ __ ",
                         U"/==╲|o|/==╲",
                         U"|#n||n||n#|"}},
    [EMBLEM_RUINS]   = {{U" .     &&  ",
                         U" |:.  &&&& ",
                         U",|_|.,,|.:|"}},
    [EMBLEM_WOOD]    = {{U"  ^  &&&  %",
                         U" /^╲&&&&&%%",
                         U"/^^^╲ |  %%",
                         U",,|,,,|,,,|"}},
    [EMBLEM_FLOWERS] = {{U"    @    ",
                         U" * ╲|  o ",
                         U" |/ |/╲| ",
                         U",|,,|,,|,"}},
};
/* clang-format on */

struct portrait portrait_of_tree(enum tree_shape shape)
{
    return portrait_draw(&trees[shape]);
}

struct portrait portrait_of_building(const struct building *building)
{
    if (building->status == STATUS_RUINED)
        return portrait_of_emblem(EMBLEM_RUINS);
    /* A house goes by its level, and so does any kind with no picture of its own. */
    if (!buildings[building->kind].rows[0])
        return portrait_draw(&houses[clamp32(building->level, 1, HOUSE_LEVELS) - 1]);
    return portrait_draw(&buildings[building->kind]);
}

struct portrait portrait_of_landmark(enum landmark_kind kind)
{
    return portrait_draw(&landmarks[kind]);
}

struct portrait portrait_of_emblem(enum emblem emblem)
{
    return portrait_draw(&emblems[emblem]);
}
