#include "thorp/base/noise.h"

#include "thorp/base/arithmetic.h"
#include "thorp/base/dice.h"

enum { PERSISTENCE_PERCENT = 35, FIRST_WEIGHT = 1024 };

static int32_t lattice(uint64_t seed, int64_t column, int64_t row)
{
    return (int32_t)(hash_add(seed, column * 0x10001 + row * INT64_C(0x3f0000001)) % NOISE_ONE);
}

/* The curve 3t^2 - 2t^3, which is level at both ends, from 0 to NOISE_ONE. */
static int32_t ease(int32_t part, int32_t whole)
{
    const int32_t t = part * NOISE_ONE / whole;
    return t * t / NOISE_ONE * (3 * NOISE_ONE - 2 * t) / NOISE_ONE;
}

static int32_t blend(int32_t from, int32_t to, int32_t eased)
{
    return from + (to - from) * eased / NOISE_ONE;
}

/* A place on one axis: the lattice line before it, and how far it is towards the next. */
struct between {
    int64_t line;
    int32_t eased;
};

static struct between place_between(int32_t at, int32_t wavelength)
{
    return (struct between){floor_divide(at, wavelength),
                            ease((int32_t)floor_modulo(at, wavelength), wavelength)};
}

static int32_t down_column(uint64_t seed, int64_t column, struct between rows)
{
    return blend(lattice(seed, column, rows.line), lattice(seed, column, rows.line + 1),
                 rows.eased);
}

int32_t noise_value(uint64_t seed, int32_t x, int32_t y, int32_t wavelength)
{
    const struct between columns = place_between(x, wavelength);
    const struct between rows = place_between(y, wavelength);
    return blend(down_column(seed, columns.line, rows), down_column(seed, columns.line + 1, rows),
                 columns.eased);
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
