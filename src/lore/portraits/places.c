/* Portraits of trees, landmarks and places. */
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

struct portrait portrait_of_landmark(enum landmark_kind kind)
{
    return portrait_draw(&landmarks[kind]);
}

struct portrait portrait_of_emblem(enum emblem emblem)
{
    return portrait_draw(&emblems[emblem]);
}
