#include "shapes.h"

#include <stddef.h>

enum { FIRST_SHAPED = U'─', LAST_SHAPED = U'▟' };

/* clang-format off */
#define TOP_HALF  {0, 0, 8, 8}
#define LOW_HALF  {0, 8, 8, 8}
#define TOP_LEFT  {0, 0, 4, 8}
#define TOP_RIGHT {4, 0, 4, 8}
#define LOW_LEFT  {0, 8, 4, 8}
#define LOW_RIGHT {4, 8, 4, 8}
#define ACROSS    {0, 8, 8, 1}
#define UPRIGHT   {4, 0, 1, 16}
#define NORTH     {4, 0, 1, 9}
#define SOUTH     {4, 8, 1, 8}
#define EAST      {4, 8, 4, 1}
#define WEST      {0, 8, 5, 1}

static const struct glyph_shape shapes[] = {
    {.glyph = U'▁', .parts = {{0, 14, 8, 2}}},
    {.glyph = U'▂', .parts = {{0, 12, 8, 4}}},
    {.glyph = U'▃', .parts = {{0, 10, 8, 6}}},
    {.glyph = U'▄', .parts = {{0, 8, 8, 8}}},
    {.glyph = U'▅', .parts = {{0, 6, 8, 10}}},
    {.glyph = U'▆', .parts = {{0, 4, 8, 12}}},
    {.glyph = U'▇', .parts = {{0, 2, 8, 14}}},
    {.glyph = U'█', .parts = {{0, 0, 8, 16}}},
    {.glyph = U'▀', .parts = {TOP_HALF}},
    {.glyph = U'▔', .parts = {{0, 0, 8, 2}}},
    {.glyph = U'▏', .parts = {{0, 0, 1, 16}}},
    {.glyph = U'▎', .parts = {{0, 0, 2, 16}}},
    {.glyph = U'▍', .parts = {{0, 0, 3, 16}}},
    {.glyph = U'▌', .parts = {{0, 0, 4, 16}}},
    {.glyph = U'▋', .parts = {{0, 0, 5, 16}}},
    {.glyph = U'▊', .parts = {{0, 0, 6, 16}}},
    {.glyph = U'▉', .parts = {{0, 0, 7, 16}}},
    {.glyph = U'▐', .parts = {{4, 0, 4, 16}}},
    {.glyph = U'▕', .parts = {{7, 0, 1, 16}}},
    {.glyph = U'▖', .parts = {LOW_LEFT}},
    {.glyph = U'▗', .parts = {LOW_RIGHT}},
    {.glyph = U'▘', .parts = {TOP_LEFT}},
    {.glyph = U'▝', .parts = {TOP_RIGHT}},
    {.glyph = U'▙', .parts = {TOP_LEFT, LOW_HALF}},
    {.glyph = U'▟', .parts = {TOP_RIGHT, LOW_HALF}},
    {.glyph = U'▛', .parts = {TOP_HALF, LOW_LEFT}},
    {.glyph = U'▜', .parts = {TOP_HALF, LOW_RIGHT}},
    {.glyph = U'▚', .parts = {TOP_LEFT, LOW_RIGHT}},
    {.glyph = U'▞', .parts = {TOP_RIGHT, LOW_LEFT}},

    {.glyph = U'░', .shade_percent = 25},
    {.glyph = U'▒', .shade_percent = 50},
    {.glyph = U'▓', .shade_percent = 75},

    {.glyph = U'─', .parts = {ACROSS}},
    {.glyph = U'│', .parts = {UPRIGHT}},
    {.glyph = U'┌', .parts = {EAST, SOUTH}},
    {.glyph = U'┐', .parts = {WEST, SOUTH}},
    {.glyph = U'└', .parts = {EAST, NORTH}},
    {.glyph = U'┘', .parts = {WEST, NORTH}},
    {.glyph = U'├', .parts = {UPRIGHT, EAST}},
    {.glyph = U'┤', .parts = {UPRIGHT, WEST}},
    {.glyph = U'┬', .parts = {ACROSS, SOUTH}},
    {.glyph = U'┴', .parts = {ACROSS, NORTH}},
    {.glyph = U'┼', .parts = {ACROSS, UPRIGHT}},
    {.glyph = U'╴', .parts = {WEST}},
    {.glyph = U'╵', .parts = {NORTH}},
    {.glyph = U'╶', .parts = {EAST}},
    {.glyph = U'╷', .parts = {SOUTH}},
    {.glyph = U'╭', .parts = {{6, 8, 2, 1}, {5, 9, 1, 1}, {4, 10, 1, 6}}},
    {.glyph = U'╮', .parts = {{0, 8, 3, 1}, {3, 9, 1, 1}, {4, 10, 1, 6}}},
    {.glyph = U'╰', .parts = {{6, 8, 2, 1}, {5, 7, 1, 1}, {4, 0, 1, 7}}},
    {.glyph = U'╯', .parts = {{0, 8, 3, 1}, {3, 7, 1, 1}, {4, 0, 1, 7}}},
    {.glyph = U'━', .parts = {{0, 7, 8, 3}}},
    {.glyph = U'┃', .parts = {{3, 0, 3, 16}}},
    {.glyph = U'┍', .parts = {{4, 7, 4, 3}, SOUTH}},
    {.glyph = U'┑', .parts = {{0, 7, 5, 3}, SOUTH}},
    {.glyph = U'┳', .parts = {{0, 7, 8, 3}, {3, 8, 3, 8}}},
    {.glyph = U'═', .parts = {{0, 7, 8, 1}, {0, 9, 8, 1}}},
    {.glyph = U'║', .parts = {{3, 0, 1, 16}, {5, 0, 1, 16}}},
    {.glyph = U'╪', .parts = {{0, 7, 8, 1}, {0, 9, 8, 1}, UPRIGHT}},
    {.glyph = U'╫', .parts = {{3, 0, 1, 16}, {5, 0, 1, 16}, ACROSS}},
    {.glyph = U'╔', .parts = {{3, 7, 5, 1}, {5, 9, 3, 1}, {3, 7, 1, 9}, {5, 9, 1, 7}}},
    {.glyph = U'╗', .parts = {{0, 7, 6, 1}, {0, 9, 4, 1}, {5, 7, 1, 9}, {3, 9, 1, 7}}},
    {.glyph = U'╚', .parts = {{3, 9, 5, 1}, {5, 7, 3, 1}, {3, 0, 1, 10}, {5, 0, 1, 8}}},
    {.glyph = U'╝', .parts = {{0, 9, 6, 1}, {0, 7, 4, 1}, {5, 0, 1, 10}, {3, 0, 1, 8}}},
};
/* clang-format on */

const struct glyph_shape *glyph_shape_of(uint32_t glyph)
{
    if (glyph < FIRST_SHAPED || glyph > LAST_SHAPED)
        return NULL;
    for (int32_t i = 0; i < COUNT_OF(shapes); i++) {
        if (shapes[i].glyph == glyph)
            return &shapes[i];
    }
    return NULL;
}
