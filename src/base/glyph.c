#include "thorp/base/glyph.h"

#include "thorp/base/arithmetic.h"

static const struct {
    char ascii;
    const uint32_t *glyphs;
} stand_ins[] = {
    {'~', U"≈"},
    {'=', U"≋═╫╪≡"},
    {'.', U"·░…▁▗▖"},
    {':', U"▒"},
    {'%', U"▓"},
    {'#', U"█▇▆■□"},
    {'_', U"▂▃▄▅"},
    {'"', U"▀“”"},
    {'-', U"─–—¬"},
    {'|', U"│▌▐┃"},
    {'+', U"╔╗╚╝╭╮╰╯┌┐└┘├┤┬┴┼†"},
    {'*', U"★✺✿❀•♦"},
    {'o', U"°●○¤"},
    {'3', U"♥"},
    {'@', U"☺"},
    {'d', U"♪"},
    {'<', U"←◀"},
    {'>', U"→▶α"},
    {'^', U"↑▲"},
    {'v', U"↓▼"},
    {'\\', U"╲▚"},
    {'4', U"◢"},
    {'b', U"◣"},
    {'x', U"×"},
    {'/', U"▞"},
    {'n', U"∩⌂"},
    {'&', U"♣"},
    {'w', U"ω"},
    {'\'', U"‘’"},
};

char glyph_to_ascii(uint32_t glyph)
{
    if (glyph < 0x80)
        return (char)glyph;
    for (int32_t i = 0; i < COUNT_OF(stand_ins); i++) {
        for (const uint32_t *candidate = stand_ins[i].glyphs; *candidate; candidate++) {
            if (*candidate == glyph)
                return stand_ins[i].ascii;
        }
    }
    return '?';
}
