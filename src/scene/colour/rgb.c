#include "thorp/scene/rgb.h"

#include "thorp/base/arithmetic.h"

enum { CHANNELS = 3, SHADOW_LIGHT = 0xd6dce8, HUE_DEGREES = 360, HUE_SCALE = 30 };

/* Of a terminal's 256 colours. */
enum { CUBE_FIRST = 16, CUBE_SIDE = 6, HALF_CUBE_STEP = 20, DARKEST_GREY = 8, GREY_STEP = 10 };

static int32_t channel(uint32_t rgb, int32_t number)
{
    return (int32_t)(rgb >> (8 * (CHANNELS - 1 - number)) & 0xff);
}

static uint32_t from_channels(int32_t red, int32_t green, int32_t blue)
{
    return (uint32_t)(red << 16 | green << 8 | blue);
}

static int32_t mix_channel(uint32_t from, uint32_t to, int32_t percent, int32_t number)
{
    return (int32_t)((uint32_t)(channel(from, number) * (100 - percent) +
                                channel(to, number) * percent) /
                     100);
}

uint32_t rgb_mix(uint32_t from, uint32_t to, int32_t percent)
{
    return from_channels(mix_channel(from, to, percent, 0), mix_channel(from, to, percent, 1),
                         mix_channel(from, to, percent, 2));
}

uint32_t rgb_filter(uint32_t rgb, uint32_t light)
{
    return from_channels(channel(rgb, 0) * channel(light, 0) / 0xff,
                         channel(rgb, 1) * channel(light, 1) / 0xff,
                         channel(rgb, 2) * channel(light, 2) / 0xff);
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
    return from_channels(min32(0xff, channel(rgb, 0) * percent / 100),
                         min32(0xff, channel(rgb, 1) * percent / 100),
                         min32(0xff, channel(rgb, 2) * percent / 100));
}

static int32_t strongest(uint32_t rgb)
{
    return max32(channel(rgb, 0), max32(channel(rgb, 1), channel(rgb, 2)));
}

int32_t rgb_chroma(uint32_t rgb)
{
    return strongest(rgb) - (0xff - strongest(~rgb));
}

/* Its place on the colour wheel. Red and grey are 0. */
static int32_t hue_of(uint32_t rgb)
{
    int32_t first = 0;
    while (channel(rgb, first) < strongest(rgb))
        first++;
    const int32_t lean =
        channel(rgb, (first + 1) % CHANNELS) - channel(rgb, (first + 2) % CHANNELS);
    const int32_t third = HUE_DEGREES / CHANNELS;
    return (HUE_DEGREES + first * third + third / 2 * lean / max32(1, rgb_chroma(rgb))) %
           HUE_DEGREES;
}

int32_t rgb_hue_gap(uint32_t a, uint32_t b)
{
    const int32_t turn = abs32(hue_of(a) - hue_of(b));
    return min32(turn, HUE_DEGREES - turn);
}

int32_t rgb_distance_squared(uint32_t a, uint32_t b)
{
    int32_t sum = 0;
    for (int32_t i = 0; i < CHANNELS; i++)
        sum += (channel(a, i) - channel(b, i)) * (channel(a, i) - channel(b, i));
    return sum;
}

uint32_t rgb_tint(uint32_t base, uint32_t rgb, int32_t percent)
{
    uint32_t tinted = 0;
    for (int32_t i = 0; i < CHANNELS; i++) {
        const int32_t shift = (channel(rgb, i) - rgb_brightness(rgb)) * percent / 100;
        tinted = tinted << 8 | (uint32_t)clamp32(channel(base, i) + shift, 0, 0xff);
    }
    return tinted;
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

uint32_t rgb_of_colour(colour_t colour)
{
    static const uint32_t basics[CUBE_FIRST] = {
        0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5,
        0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
    };
    static const int32_t levels[CUBE_SIDE] = {0, 95, 135, 175, 215, 255};
    const uint32_t value = colour_value(colour);
    if (colour_is_rgb(colour))
        return value;
    if (value < CUBE_FIRST)
        return basics[value];
    if (value >= GREY_FIRST)
        return (DARKEST_GREY + GREY_STEP * (value - GREY_FIRST)) * 0x010101;
    const uint32_t place = value - CUBE_FIRST;
    return from_channels(levels[place / (CUBE_SIDE * CUBE_SIDE)],
                         levels[place / CUBE_SIDE % CUBE_SIDE], levels[place % CUBE_SIDE]);
}

/* A wrong hue counts for more than a wrong brightness, as the cube's pale colours are garish. */
static int32_t distance_to_index(uint32_t rgb, uint8_t index)
{
    const uint32_t other = rgb_of_colour(COLOUR_INDEXED(index));
    const int32_t turn =
        rgb_hue_gap(rgb, other) * min32(rgb_chroma(rgb), rgb_chroma(other)) / HUE_SCALE;
    return rgb_distance_squared(rgb, other) + turn * turn;
}

uint8_t rgb_nearest_index(uint32_t rgb)
{
    const int32_t steps = (rgb_brightness(rgb) - DARKEST_GREY + GREY_STEP / 2) / GREY_STEP;
    uint8_t nearest = (uint8_t)clamp32(GREY_FIRST + steps, GREY_FIRST, GREY_LAST);
    int32_t least = distance_to_index(rgb, nearest);
    /* The eight corners of the cube that lie round the colour. */
    for (int32_t corner = 0; corner < 1 << CHANNELS; corner++) {
        uint32_t moved = 0;
        for (int32_t i = 0; i < CHANNELS; i++)
            moved = moved << 8 |
                    (uint32_t)clamp32(channel(rgb, i) +
                                          (corner >> i & 1 ? HALF_CUBE_STEP : -HALF_CUBE_STEP),
                                      0, 0xff);
        const uint8_t index = rgb_to_cube(moved);
        const int32_t distance = distance_to_index(rgb, index);
        if (distance < least) {
            least = distance;
            nearest = index;
        }
    }
    return nearest;
}
