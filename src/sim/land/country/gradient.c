#include "land/country/gradient.h"

#include "thorp/base/arithmetic.h"

void gradient_roll(struct gradient *gradient, struct dice dice)
{
    static const int8_t quarter_turn[][2] = {{63, 12}, {53, 36}, {36, 53}, {12, 63}};
    gradient->origin_x = dice_below(&dice, GRADIENT_STEP);
    gradient->origin_y = dice_below(&dice, GRADIENT_STEP);
    for (int32_t y = 0; y < GRADIENT_SIDE; y++) {
        for (int32_t x = 0; x < GRADIENT_SIDE; x++) {
            const int8_t *slope = quarter_turn[dice_below(&dice, COUNT_OF(quarter_turn))];
            gradient->slopes[y][x][0] = (int8_t)(slope[0] * dice_sign(&dice));
            gradient->slopes[y][x][1] = (int8_t)(slope[1] * dice_sign(&dice));
        }
    }
}

/* The curve 3t^2 - 2t^3, from 0 to GRADIENT_STEP. */
static inline int32_t ease(uint32_t part)
{
    return (int32_t)(part * part * (3 * GRADIENT_STEP - 2 * part) / GRADIENT_STEP / GRADIENT_STEP);
}

static inline int32_t rise(const int8_t slope[2], int32_t across, int32_t down)
{
    return slope[0] * across + slope[1] * down;
}

/* Unsigned coordinates wrap, so negative ones need no care. */
static inline int32_t one_octave(const struct gradient *gradient, uint32_t x, uint32_t y)
{
    const uint32_t left = x / GRADIENT_STEP % GRADIENT_SIDE;
    const uint32_t right = (left + 1) % GRADIENT_SIDE;
    const int8_t(*above)[2] = gradient->slopes[y / GRADIENT_STEP % GRADIENT_SIDE];
    const int8_t(*below)[2] = gradient->slopes[(y / GRADIENT_STEP + 1) % GRADIENT_SIDE];
    const int32_t across = (int32_t)(x % GRADIENT_STEP);
    const int32_t down = (int32_t)(y % GRADIENT_STEP);
    const int32_t east = ease(x % GRADIENT_STEP);
    const int32_t south = ease(y % GRADIENT_STEP);
    const int32_t upper = rise(above[left], across, down) * (GRADIENT_STEP - east) +
                          rise(above[right], across - GRADIENT_STEP, down) * east;
    const int32_t lower = rise(below[left], across, down - GRADIENT_STEP) * (GRADIENT_STEP - east) +
                          rise(below[right], across - GRADIENT_STEP, down - GRADIENT_STEP) * east;
    return (upper * (GRADIENT_STEP - south) + lower * south) / (2 * GRADIENT_STEP * GRADIENT_STEP);
}

int32_t gradient_noise(const struct gradient *gradient, int32_t layer, int32_t x, int32_t y,
                       int32_t octaves)
{
    enum { SHIFT_ACROSS = 5939, SHIFT_DOWN = 3571 }; /* so that no two lattices line up */
    uint32_t across = (uint32_t)(x + gradient->origin_x + layer * SHIFT_ACROSS);
    uint32_t down = (uint32_t)(y + gradient->origin_y + layer * SHIFT_DOWN);
    int32_t sum = 0;
    for (int32_t octave = 0; octave < octaves; octave++) {
        sum += one_octave(gradient, across, down) * (GRADIENT_STEP >> octave);
        across = 2 * across + SHIFT_DOWN;
        down = 2 * down + SHIFT_ACROSS;
    }
    return sum / GRADIENT_STEP;
}
