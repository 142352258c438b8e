#include "contrast.h"

enum { CUBE_FIRST = 16, CUBE_SIDE = 6, GREY_FIRST = 232, CHANNELS = 3, CLOSE_DISTANCE = 70 };

/* Channel 0 is blue, and 2 is red. */
static int32_t channel_of(colour_t colour, int32_t channel)
{
    static const int32_t cube_levels[CUBE_SIDE] = {0, 95, 135, 175, 215, 255};
    static const int32_t cube_strides[CHANNELS] = {1, CUBE_SIDE, CUBE_SIDE * CUBE_SIDE};
    const int32_t value = (int32_t)colour_value(colour);
    if (colour_is_rgb(colour))
        return value >> 8 * channel & UINT8_MAX;
    if (value >= GREY_FIRST)
        return 8 + 10 * (value - GREY_FIRST);
    return cube_levels[max32(0, value - CUBE_FIRST) / cube_strides[channel] % CUBE_SIDE];
}

bool colours_are_close(colour_t a, colour_t b)
{
    int32_t squares = 0;
    for (int32_t channel = 0; channel < CHANNELS; channel++) {
        const int32_t difference = channel_of(a, channel) - channel_of(b, channel);
        squares += difference * difference;
    }
    return squares < CLOSE_DISTANCE * CLOSE_DISTANCE;
}
