#include "thorp/base/noise.h"

#include "thorp/base/arithmetic.h"
#include "thorp/base/dice.h"

enum { PERSISTENCE_PERCENT = 35, FIRST_WEIGHT = 1024 };

static int32_t lattice(uint64_t seed, int64_t column, int64_t row)
{
    return (int32_t)(hash_add(seed, column * 0x10001 + row * INT64_C(0x3f0000001)) % NOISE_ONE);
}

/* From `a` to `b` along the curve 3t^2 - 2t^3, which is level at both ends. */
static int32_t ease(int32_t a, int32_t b, int32_t part, int32_t whole)
{
    const int32_t t = part * NOISE_ONE / whole;
    const int32_t eased = t * t / NOISE_ONE * (3 * NOISE_ONE - 2 * t) / NOISE_ONE;
    return a + (b - a) * eased / NOISE_ONE;
}

/* The noise where a line of the lattice crosses `y`. */
static int32_t down_column(uint64_t seed, int64_t column, int32_t y, int32_t wavelength)
{
    const int64_t row = floor_divide(y, wavelength);
    return ease(lattice(seed, column, row), lattice(seed, column, row + 1),
                (int32_t)floor_modulo(y, wavelength), wavelength);
}

int32_t noise_value(uint64_t seed, int32_t x, int32_t y, int32_t wavelength)
{
    const int64_t column = floor_divide(x, wavelength);
    return ease(down_column(seed, column, y, wavelength),
                down_column(seed, column + 1, y, wavelength), (int32_t)floor_modulo(x, wavelength),
                wavelength);
}

struct octave {
    uint64_t seed;
    int32_t wavelength, weight;
};

static struct octave octave_of(const struct fractal *fractal, int32_t number)
{
    int32_t weight = FIRST_WEIGHT;
    for (int32_t i = 0; i < number; i++)
        weight = weight * PERSISTENCE_PERCENT / 100;
    return (struct octave){hash_add(fractal->seed, number), max32(1, fractal->wavelength >> number),
                           weight};
}

int32_t noise_fractal(const struct fractal *fractal, int32_t x, int32_t y)
{
    int32_t sum = 0;
    int32_t weights = 0;
    for (int32_t number = 0; number < fractal->octaves; number++) {
        const struct octave octave = octave_of(fractal, number);
        sum += octave.weight * noise_value(octave.seed, x, 2 * y, octave.wavelength);
        weights += octave.weight;
    }
    return sum / max32(1, weights);
}

static void add_octave(struct octave octave, int32_t y, int32_t width, int32_t *row)
{
    int32_t right = down_column(octave.seed, 0, y, octave.wavelength);
    for (int32_t start = 0; start < width; start += octave.wavelength) {
        const int32_t left = right;
        right = down_column(octave.seed, start / octave.wavelength + 1, y, octave.wavelength);
        for (int32_t x = start; x < min32(width, start + octave.wavelength); x++)
            row[x] += octave.weight * ease(left, right, x - start, octave.wavelength);
    }
}

void noise_fractal_row(const struct fractal *fractal, int32_t y, int32_t width, int32_t *row)
{
    int32_t weights = 0;
    for (int32_t x = 0; x < width; x++)
        row[x] = 0;
    for (int32_t number = 0; number < fractal->octaves; number++) {
        const struct octave octave = octave_of(fractal, number);
        add_octave(octave, 2 * y, width, row);
        weights += octave.weight;
    }
    for (int32_t x = 0; x < width; x++)
        row[x] /= max32(1, weights);
}
