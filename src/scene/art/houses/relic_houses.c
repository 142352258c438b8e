/* A later people's houses, built against what is left of the glass towers. */
#include "house_art.h"

/* clang-format off */
const struct house_sprites relic_houses = {{
    {
        {{U"▙ |      ",
          U"|■▙▖     ",
          U"|■ ■▄▄▄▅ ",
          U"%■ ▟====▙",
          U"%%_|∩|■ |"}, {"l J      ", "l]ll     ", "l]l]RRRc ", "{]lrrrrrr", "{{lwdwgww"}},
        {{U"▗▄▖ |    ",
          U"&&&▟▌    ",
          U"|■ ■|▄▄▄▖",
          U"|■ ■▟===▙",
          U"%%_|∩|■ |"}, {"888 J    ", "888ll    ", "l]l]lRRRR", "l]l]rrrrr", "{{lwdwgww"}},
    },
    {
        {{U"▇▙ |     ",
          U"|■▙▄▖  ▅ ",
          U"%■ ■|▄▄=▖",
          U"%■ ▟==■=▙",
          U"%%_|∩|■■|"}, {"ll J     ", "l]lll  c ", "{]l]lRRRR", "{]lrrrgrr", "{{lwdwggw"}},
        {{U"|▗▄▄▖    ",
          U"▙&&&&    ",
          U"|■ ■|▄▄▅ ",
          U"|■ ■▟===▙",
          U"%%_|∩|■■|"}, {"J8888    ", "l8888    ", "l]l]lRRc ", "l]l]rrrrr", "{{lwdwggw"}},
    },
    {
        {{U"▇▙|   ▄▅ ",
          U"|■▙▄▖▟==▙",
          U"|■ ■||■■|",
          U"%■ ■▟===▙",
          U"%%_|∩|■■|"}, {"llJ   Rc ", "l]lllrrrr", "l]l]lwggw", "{]l]rrrrr", "{{lwdwggw"}},
        {{U"▗▄▖ |  ▅ ",
          U"&&&▟▌▟==▙",
          U"|■ ■||■■|",
          U"%■ ■▟===▙",
          U"%%_|∩|■■|"}, {"888 J  c ", "888llRRRR", "l]l]lwggw", "{]l]rrrrr", "{{lwdwggw"}},
    },
}};
/* clang-format on */
