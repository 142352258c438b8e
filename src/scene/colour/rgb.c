#include "thorp/scene/rgb.h"

#include "thorp/base/arithmetic.h"

enum { CHANNELS = 3, SHADOW_LIGHT = 0xd6dce8, CUBE_FIRST = 16, CUBE_SIDE = 6 };

static int32_t channel(uint32_t rgb, int32_t number)
{
    return (int32_t)(rgb >> (8 * (CHANNELS - 1 - number)) & 0xff);
}

uint32_t rgb_mix(uint32_t from, uint32_t to, int32_t percent)
{
    uint32_t mixed = 0;
    for (int32_t i = 0; i < CHANNELS; i++) {
        const int32_t sum = channel(from, i) * (100 - percent) + channel(to, i) * percent;
        mixed = mixed << 8 | (uint32_t)(sum / 100);
    }
    return mixed;
}

uint32_t rgb_filter(uint32_t rgb, uint32_t light)
{
    uint32_t filtered = 0;
    for (int32_t i = 0; i < CHANNELS; i++)
        filtered = filtered << 8 | (uint32_t)(channel(rgb, i) * channel(light, i) / 0xff);
    return filtered;
}

int32_t rgb_brightness(uint32_t rgb)
{
    return (30 * channel(rgb, 0) + 59 * channel(rgb, 1) + 11 * channel(rgb, 2)) / 100;
}

uint32_t rgb_brighten(uint32_t rgb, int32_t brightness)
{
    const int32_t before = max32(1, rgb_brightness(rgb));
    uint32_t scaled = 0;
    for (int32_t i = 0; i < CHANNELS; i++)
        scaled = scaled << 8 | (uint32_t)min32(0xff, channel(rgb, i) * brightness / before);
    const int32_t reached = min32(rgb_brightness(scaled), brightness);
    return rgb_mix(scaled, RGB_WHITE, 100 * (brightness - reached) / (0x100 - reached));
}

uint32_t rgb_scale(uint32_t rgb, int32_t percent)
{
    uint32_t scaled = 0;
    for (int32_t i = 0; i < CHANNELS; i++)
        scaled = scaled << 8 | (uint32_t)min32(0xff, channel(rgb, i) * percent / 100);
    return scaled;
}

uint32_t rgb_shade(uint32_t rgb)
{
    return rgb_filter(rgb, SHADOW_LIGHT);
}

uint8_t rgb_to_cube(uint32_t rgb)
{
    static const int32_t midpoints[CUBE_SIDE - 1] = {48, 115, 155, 195, 235};
    int32_t index = 0;
    for (int32_t i = 0; i < CHANNELS; i++) {
        int32_t level = 0;
        while (level < CUBE_SIDE - 1 && channel(rgb, i) >= midpoints[level])
            level++;
        index = index * CUBE_SIDE + level;
    }
    return (uint8_t)(CUBE_FIRST + index);
}
