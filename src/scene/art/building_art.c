#include "building_art.h"

#include "thorp/base/dice.h"

/* clang-format off */
static const struct sprite houses[HOUSE_LEVELS][BUILDING_VARIANTS] = {
    {
        {{U"    ▅  ",
          U" ▟===▙ ",
          U"▟=====▙",
          U" |■∩■| "}, {"    c  ", " RRRRR ", "rrrrrrr", " wgdgw "}},
        {{U"   ▟=▙▅  ",
          U"  ▟===▙  ",
          U" *|■∩_|p "}, {"   RRRc  ", "  rrrrr  ", " 1wgdwwp "}},
        {{U"  ▅▄▄▄▖  ",
          U" ▟=====▙ ",
          U"p |_∩■|* "}, {"  cRRRR  ", " rrrrrrr ", "p wwdgw2 "}},
    },
    {
        {{U"  ▅      ",
          U" ▟=====▙ ",
          U"▟=======▙",
          U" |■_∩_■|*"}, {"  c      ", " RRRRRRR ", "rrrrrrrrr", " wgwdwgw1"}},
        {{U"   ▟=▙▅  ",
          U"  ▟=■=▙  ",
          U" ▟=====▙ ",
          U"p|■_∩_■| "}, {"   RRRc  ", "  RrgrR  ", " rrrrrrr ", "pwgwdwgw "}},
        {{U" ▗▄▖  ▅  ",
          U"▗▟■====▙ ",
          U"▟=======▙",
          U" |■■∩_■| "}, {" RRR  c  ", "RRgRRRRR ", "rrrrrrrrr", " wggdwgw "}},
    },
    {
        {{U"      ▅  ",
          U" ▟=====▙ ",
          U"▟=======▙",
          U"|■ ■ ■ ■|",
          U"|■_|∩|_■|"}, {"      c  ", " RRRRRRR ", "rrrrrrrrr", "wgwgwgwgw", "wgwwdwwgw"}},
        {{U" ▅ ▟=▙   ",
          U" ▟==■==▙ ",
          U"▟=======▙",
          U"|/■\\|/■\\|",
          U"|■■_∩_■■|"}, {" c RRR   ", " RRrgrRR ", "rrrrrrrrr", "wwgwwwgww", "wggwdwggw"}},
        {{U" ▟=▙▅    ",
          U"▟===▙▄▄▖ ",
          U"|■ ■====▙",
          U"|■_■∩_■_|"}, {" RRRc    ", "rrrrrRRR ", "wgwgrrrrr", "wgwgdwgww"}},
    },
};

static const struct sprite others[BUILDING_COUNT] = {
    [BUILDING_CAMPFIRE] =
        {{U"|e▶      ",
          U"|      ▲ ",
          U"|  o^o▟∩▙"}, {"teb      ", "t      A ", "t  kfkAdA"}},
    [BUILDING_WELL] =
        {{U"|e▶      ",
          U"|  ▟=▙   ",
          U"|  |!|   ",
          U"|  [o] u "}, {"teb      ", "t  RRR   ", "t  ttt   ", "t  sss t "}},
    [BUILDING_MARKET] =
        {{U"▗▄▄▄▄▄▄▄▖",
          U"/////////",
          U"|●• ♣%●•|",
          U"|=======|"}, {"AaAaAaAaA", "AaAaAaAaA", "t12 3221t", "ddddddddd"}},
    [BUILDING_TOWER] =
        {{U"  ▅ |e▶  ",
          U"  |▅_▅|  ",
          U"  |-■-|  ",
          U"  |_ -|  ",
          U"  |_∩_|  "}, {"    teb  ", "  sssss  ", "  ssgss  ", "  sssss  ", "  ssdss  "}},
    [BUILDING_CHURCH] =
        {{U"    +    ",
          U"   ▟^▙   ",
          U" ▄▄|o|▄▄ ",
          U"▟==|■|==▙",
          U"|■_|∩|_■|"}, {"    y    ", "   RRR   ", " RRsssRR ", "rrrsgsrrr", "sgssdssgs"}},
    [BUILDING_TAVERN] =
        {{U" ▅     ▅ ",
          U" ▟=====▙ ",
          U"▟==ALE==▙",
          U"|■■|∩|■■|"}, {" c     c ", " RRRRRRR ", "rrrSSSrrr", "wggwdwggw"}},
    [BUILDING_MILL] =
        {{U"   ▟=▙   ",
          U"   |o|   ",
          U"   |-|   ",
          U"  ▟ ■ ▙  ",
          U"  |_∩_|p "}, {"   RRR   ", "   BmB   ", "   BBB   ", "  BBgBB  ", "  ssdssp "}},
    [BUILDING_GRANARY] =
        {{U"  ▗▄▄▄▖  ",
          U" ▟==o==▙ ",
          U" |X|-|X| ",
          U"p|X|∩|X|p"}, {"  RRRRR  ", " rrrrrrr ", " BBBBBBB ", "pBBBdBBBp"}},
    [BUILDING_MONUMENT] =
        {{U"    ★    ",
          U"   \\O/   ",
          U"    A    ",
          U"   [=]   ",
          U"✿*▟___▙*✿"}, {"    y    ", "   hhh   ", "    h    ", "   sss   ", "12sssss21"}},
    [BUILDING_GRAVEYARD] =
        {{U" † ∩ † ∩ ",
          U"∩ † ∩ † ∩",
          U"+-+* ✿+-+"}, {" x x x x ", "x x x x x", "ttt1 2ttt"}},
};

const struct sprite sail_sprites[SAIL_FRAMES] = {
    {{U" ▜▙   ▟▛ ",
      U"  ▜▙ ▟▛  ",
      U"    X    ",
      U"  ▟▛ ▜▙  ",
      U" ▟▛   ▜▙ "}, {" aa   aa ", "  aa aa  ", "    d    ", "  aa aa  ", " aa   aa "}},
    {{U"    H    ",
      U"    H    ",
      U"####+####",
      U"    H    ",
      U"    H    "}, {"    a    ", "    a    ", "aaaadaaaa", "    a    ", "    a    "}},
};

const struct sprite boat_sprite =
    {{U"  ▙  ",
      U" ▟|▙ ",
      U"▜___▛"}, {"  a  ", " aaa ", "ddddd"}};

const struct sprite lamp_sprite =
    {{U"¤",
      U"|"}, {"l", "t"}};

const struct sprite lone_graves_sprite =
    {{U" †   † ",
      U"†  ∩  †"}, {" k   k ", "k  k  k"}};

const struct sprite landmark_sprites[LANDMARK_COUNT] = {
    [LANDMARK_STONES] =
        {{U"  ▄▄▄  ",
          U"▅ | | ▅",
          U"| ▄ ▖ |"}, {"  sss  ", "s s s s", "s s s s"}},
    [LANDMARK_SPRING] =
        {{U" ▗▄▅▄  ",
          U"▟_:~:▙,",
          U"*▜~≈~▛ "}, {" ssss  ", "ssqqqs3", "1qqqqq "}},
    [LANDMARK_WRECK] =
        {{U"   /▶  ",
          U"▙ /  ,|",
          U"▜=#)))▛"}, {"   ta  ", "d t  tt", "ddddttd"}},
};
/* clang-format on */

const struct sprite *building_sprite(const struct building *building)
{
    if (building->kind != BUILDING_HOUSE)
        return &others[building->kind];
    return &houses[building->level - 1][hash_mix((uint64_t)building->id) % BUILDING_VARIANTS];
}

enum facing building_facing(const struct building *building)
{
    const bool mirrored = hash_mix((uint64_t)building->id) / BUILDING_VARIANTS % 2;
    return building->kind == BUILDING_HOUSE && mirrored ? FACING_MIRRORED : FACING_AS_DRAWN;
}
