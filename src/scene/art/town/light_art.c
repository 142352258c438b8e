#include "light_art.h"

/* clang-format off */
const struct light_art light_arts[LIGHTING_COUNT] = {
    [LIGHTING_HEARTH] = {
        .craft = CRAFT_NONE, .window = ROLE_LIT_WINDOW, .plots_per_lamp = 3,
        .window_rings = {.inner = 4, .middle = 7, .outer = 10},
        .lamp_rings = {.inner = 2, .middle = 4, .outer = 6},
        .unlit = ROLE_TOOL,
        .lamp = {{U"¤",
                  U"|"}, {"L", "t"}},
    },
    [LIGHTING_LANTERN] = {
        .craft = CRAFT_SMITHING, .window = ROLE_LANTERN_LIGHT, .plots_per_lamp = 2,
        .window_rings = {.inner = 2, .middle = 4, .outer = 7},
        .lamp_rings = {.inner = 2, .middle = 4, .outer = 6},
        .lamp = {{U" ┌╮",
                  U" │▀"}, {" KK", " KL"}},
    },
    [LIGHTING_GAS] = {
        .craft = CRAFT_GASLIGHT, .window = ROLE_GASLIGHT, .plots_per_lamp = 2,
        .window_rings = {.inner = 2, .middle = 4, .outer = 6},
        .lamp_rings = {.inner = 3, .middle = 5, .outer = 7},
        .lamp = {{U"▄",
                  U"│",
                  U"│"}, {"L", "K", "K"}},
    },
    [LIGHTING_ELECTRIC] = {
        .craft = CRAFT_ELECTRICITY, .window = ROLE_ELECTRIC_LIGHT, .plots_per_lamp = 2,
        .window_rings = {.inner = 2, .middle = 5, .outer = 8},
        .lamp_rings = {.inner = 3, .middle = 6, .outer = 9},
        .lamp = {{U" ╭▄",
                  U" │ ",
                  U" │ "}, {" KL", " K ", " K "}},
    },
    [LIGHTING_GLOW_JAR] = {
        .craft = CRAFT_LIVING_ROOFS, .window = ROLE_JAR_LIGHT, .plots_per_lamp = 2,
        .window_rings = {.inner = 2, .middle = 5, .outer = 8},
        .lamp_rings = {.inner = 2, .middle = 4, .outer = 7},
        .unlit = ROLE_DAISY,
        .lamp = {{U" ╭╮",
                  U" │●"}, {" tt", " tL"}},
    },
};
/* clang-format on */

const struct legend lamp_legend = {
    {['t'] = ROLE_TIMBER, ['K'] = ROLE_TOOL, [FLAME_LETTER] = ROLE_AWNING}};

const struct rings fire_rings = {.inner = 7, .middle = 11, .outer = 15};

enum lighting lighting_of(const struct district *district)
{
    enum lighting lighting = LIGHTING_COUNT - 1;
    while (!knowledge_uses(&district->knowledge, light_arts[lighting].craft))
        lighting--;
    return lighting;
}
