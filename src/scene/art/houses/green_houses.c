/* Round houses, under turf and flowers. */
#include "house_art.h"

/* clang-format off */
static const struct house_sprites everywhere = {{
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

const struct house_style green_houses[CLIMATE_COUNT] = {
    [CLIMATE_TEMPERATE] = {
        .sprites = &everywhere,
        .walls = {ROLE_PLASTER, ROLE_LOGS, ROLE_PLASTER, ROLE_LOGS},
        .roofs = {&turves, &moss, &turves, &moss},
        .door = ROLE_TUNIC_TEAL, .window = ROLE_WINDOW,
    },
    [CLIMATE_NORTHERN] = {
        .sprites = &everywhere,
        .walls = {ROLE_LOGS, ROLE_OCHRE_BOARDS, ROLE_LOGS, ROLE_OCHRE_BOARDS},
        .roofs = {&turves, &moss, &turves, &moss},
        .door = ROLE_TUNIC_RED, .window = ROLE_WINDOW,
    },
    [CLIMATE_SOUTHERN] = {
        .sprites = &everywhere,
        .walls = {ROLE_WHITEWASH, ROLE_OCHRE_WASH, ROLE_WHITEWASH, ROLE_OCHRE_WASH},
        .roofs = {&moss, &turves, &moss, &turves},
        .door = ROLE_DOME, .window = ROLE_WINDOW,
    },
};
/* clang-format on */
