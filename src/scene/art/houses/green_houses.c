/* Round houses, under turf and flowers: peaked in the north, and in tiers in the south. */
#include "house_art.h"

/* clang-format off */
static const struct house_sprites temperate = {{
    {
        {{U"  ▃▄▆▄▅  ",
          U" ▟*===✿▙ ",
          U" =(■∩■)= "}, {"  RRRRn  ", " rErrrEr ", " rwgdgwr "}},
        {{U" ▅▃▆▇▆▃  ",
          U"▗▟=✿=*=▙▖",
          U"=(■ ∩ ■)="}, {" nRRRRR  ", "RrrErErrR", "rwgwdwgwr"}},
    },
    {
        {{U"    ▅    ",
          U" ▃▆=*=▆▃ ",
          U"▟✿==■==*▙",
          U"=(■ ∩ ■)="}, {"    n    ", " RRRERRR ", "rErrgrrEr", "rwgwdwgwr"}},
        {{U"▃▆▇▆▃    ",
          U"=*■✿=▄▆▇▖",
          U"(■ ■)=*==",
          U"(■ |∩|■ )"}, {"RRRRR    ", "rEgErRRnR", "wgwgwrErr", "wgwwdwgww"}},
    },
    {
        {{U"  ▃▟*▙▃▅ ",
          U" ▟*=■=✿▙ ",
          U"▟=(■ ■)=▙",
          U"*(■ ∩ ■)✿"}, {"  RRERRn ", " RErgrER ", "rrwgwgwrr", "EwgwdwgwE"}},
        {{U"▃▆▇▆▃    ",
          U"✿=■=*▃▆▆▃",
          U"(■ ■)=✿■=",
          U"(■ |∩|■ )"}, {"RRRRR    ", "ErgrERRRR", "wgwgwrEgr", "wgwwdwgww"}},
    },
}};

static const struct house_sprites northern = {{
    {
        {{U"    X ▅  ",
          U" ▃▟=*=▙▃ ",
          U"▟=(■∩■)=▙"}, {"    t n  ", " RRrErRR ", "rrwgdgwrr"}},
    },
    {
        {{U"    X    ",
          U"  ▗▟*▙▖▅ ",
          U"▗▟✿=■=*▙▖",
          U"=(■ ∩ ■)="}, {"    t    ", "  RRERRn ", "RrErgrErR", "rwgwdwgwr"}},
    },
    {
        {{U"   ▗♣▖   ",
          U" ▅▟*■=▙  ",
          U" ▟(■ ■)▙ ",
          U"▟✿==*===▙",
          U"=(■ ∩ ■)="}, {"   RER   ", " nREgrR  ", " rwgwgwr ", "rErrErrrr", "rwgwdwgwr"}},
    },
}};

static const struct house_sprites southern = {{
    {
        {{U"  ▃▆▇▆▃  ",
          U" ▟=✿=*=▙ ",
          U" (■ ∩ ■) "}, {"  RRRRR  ", " rrErErr ", " wgwdwgw "}},
    },
    {
        {{U"▃▆▇▆▃    ",
          U"( ■ )▃▆▆▃",
          U"=*=✿==*==",
          U"(■ |∩|■ )"}, {"RRRRR    ", "wwgwwRRRR", "rErErrErr", "wgwwdWGWW"}},
    },
    {
        {{U"  ▃▆▇▆▃  ",
          U" ▄(■ ■)▄ ",
          U"▟✿=*==✿=▙",
          U"(■ ■ ■ ■)",
          U"*(■ ∩ ■)✿"}, {"  RRRRR  ", " RwgwgwR ", "rErErrErr", "wgwgwgwgw", "EwgwdwgwE"}},
    },
}};

const struct house_style green_houses[CLIMATE_COUNT] = {
    [CLIMATE_TEMPERATE] = {
        .sprites = &temperate,
        .walls = {ROLE_PLASTER, ROLE_LOGS, ROLE_PLASTER, ROLE_LOGS},
        .roofs = {&turves, &moss, &turves, &moss},
        .door = ROLE_TUNIC_TEAL, .window = ROLE_WINDOW,
    },
    [CLIMATE_NORTHERN] = {
        .sprites = &northern,
        .walls = {ROLE_LOGS, ROLE_OCHRE_BOARDS, ROLE_LOGS, ROLE_OCHRE_BOARDS},
        .roofs = {&turves, &moss, &turves, &moss},
        .door = ROLE_TUNIC_RED, .window = ROLE_WINDOW,
    },
    [CLIMATE_SOUTHERN] = {
        .sprites = &southern,
        .walls = {ROLE_WHITEWASH, ROLE_OCHRE_WASH, ROLE_WHITEWASH, ROLE_OCHRE_WASH},
        .roofs = {&moss, &turves, &moss, &turves},
        .door = ROLE_DOME, .window = ROLE_WINDOW,
    },
};
/* clang-format on */
