/* Mountains: peaks that stand one before another, wherever the land is rugged and they fit. */
#include "land/country/making.h"

#include "thorp/base/noise.h"

#include <stdlib.h>

enum { LOWEST_ROWS = 4, TALLEST_ROWS = 14, PITCH_COLUMNS = 22, PITCH_ROWS = 5 };

/* The rows of a peak that are below the snow, even in summer. */
static const int32_t bare_rows[CLIMATE_COUNT] = {
    [CLIMATE_TEMPERATE] = 6, [CLIMATE_NORTHERN] = 4, [CLIMATE_SOUTHERN] = 9};

/* From -`size` to `size`, changing over that many columns. */
static int32_t wobble(uint64_t seed, int32_t x, int32_t wavelength, int32_t size)
{
    return (noise_value(seed, x, 0, wavelength) - NOISE_ONE / 2) * 2 * size / NOISE_ONE;
}

struct peak_slice peak_slice(const struct peak *peak, int32_t x)
{
    const uint64_t seed = dice_for(0, DICE_COUNTRY_OUTLINE, peak->foot.x, peak->foot.y).hash;
    const int32_t aside = min32(abs32(x - peak->foot.x) * UNIT / max32(1, peak->columns), UNIT);
    const int32_t tall = 2 * peak->rows;
    const int32_t base = 2 * peak->foot.y + 2;
    /* The flanks sag a little and have shoulders, and the foot curves back as a cone's does. */
    const int32_t hollow = aside * (UNIT - aside) / UNIT;
    const int32_t drop = aside + hollow / 4 + wobble(seed, x, 5, min32(hollow, UNIT / 9));
    const int32_t top = base - tall + (drop * tall * 5 / 6 + UNIT / 2) / UNIT;
    const int32_t bottom = base - aside * aside / UNIT * tall / 6 / UNIT;
    const int32_t snow_line = base - tall + 2 * peak->snow_rows + wobble(seed + 1, x, 2, 3);
    return (struct peak_slice){top, aside == UNIT ? top : max32(top, bottom),
                               peak->snow_rows > 0 ? snow_line : top};
}

/* Whether it would hide no water, and nothing that is reserved. It may run off the map. */
static bool fits(const struct draft *draft, const struct peak *peak)
{
    const struct country *country = draft->country;
    for (int32_t x = peak->foot.x - peak->columns; x <= peak->foot.x + peak->columns; x++) {
        const struct peak_slice slice = peak_slice(peak, x);
        for (int32_t y = max32(0, slice.top / 2); 2 * y < slice.bottom; y++) {
            const struct point at = {x, y};
            if (country_contains(country, at) &&
                (country->elevations[country_index(country, at)] < WATER_LEVEL ||
                 draft->to_reserved.bytes[block_index(draft, block_of_cell(at))] <= BLOCK_COLUMNS))
                return false;
        }
    }
    return true;
}

/* Adds the tallest peak that fits there, up to that many rows. */
static bool try_peak(const struct draft *draft, struct point foot, int32_t rows, struct dice *dice)
{
    struct country *country = draft->country;
    const int32_t spread_percent = dice_between(dice, 175, 235);
    for (; rows >= LOWEST_ROWS && country->peak_count < PEAK_MAX && country_contains(country, foot);
         rows -= 2) {
        const struct peak peak = {
            .foot = foot,
            .columns = rows * spread_percent / 100,
            .rows = rows,
            .snow_rows = clamp32(rows - bare_rows[country->climate], 0, (rows + 1) * 2 / 5)};
        if (fits(draft, &peak)) {
            country->peaks[country->peak_count++] = peak;
            return true;
        }
    }
    return false;
}

static void scatter(const struct draft *draft)
{
    const struct country *country = draft->country;
    const int32_t permille = 1000 - draft->traits[TRAIT_MOUNTAIN_PERMILLE] / 4;
    const int32_t wildest = max32(1, quantile(draft->ruggedness, draft->count, permille));
    for (struct point node = {0}; node.y * PITCH_ROWS < country->height; node.y++) {
        for (node.x = 0; node.x * PITCH_COLUMNS < country->width; node.x++) {
            struct dice dice = dice_for(country->seed, DICE_COUNTRY_PEAKS, node.x, node.y);
            struct point at = {node.x * PITCH_COLUMNS + node.y % 2 * PITCH_COLUMNS / 2,
                               node.y * PITCH_ROWS};
            at.x += dice_between(&dice, -5, 5);
            at.y += dice_below(&dice, PITCH_ROWS - 1);
            const int32_t ruggedness = draft->ruggedness[block_index(draft, block_of_cell(at))];
            if (ruggedness <= 0)
                continue;
            const int32_t rows = LOWEST_ROWS + 1 + min32(ruggedness, wildest) * 5 / wildest +
                                 dice_below(&dice, TALLEST_ROWS - LOWEST_ROWS - 5);
            try_peak(draft, point_offset(at, 0, rows / 3), rows, &dice);
        }
    }
}

static void stamp(const struct country *country, const struct peak *peak)
{
    enum { FOOT_ELEVATION = 212 };
    for (int32_t x = peak->foot.x - peak->columns; x <= peak->foot.x + peak->columns; x++) {
        const struct peak_slice slice = peak_slice(peak, x);
        for (int32_t y = max32(0, slice.top / 2); 2 * y < slice.bottom && slice.top < slice.bottom;
             y++) {
            const struct point at = {x, y};
            if (!country_contains(country, at))
                continue;
            const ptrdiff_t cell = country_index(country, at);
            const int32_t rise = (peak->foot.y - y) * (UINT8_MAX - FOOT_ELEVATION) / TALLEST_ROWS;
            country->covers[cell] = 2 * y + 1 < slice.snow_line ? COVER_SNOW : COVER_MOUNTAIN;
            country->elevations[cell] = (uint8_t)(FOOT_ELEVATION + rise);
        }
    }
}

static int32_t rows_of_rock_above(const struct country *country, struct point at)
{
    int32_t rows = 0;
    while (country_cover(country, point_offset(at, 0, -1 - rows)) == COVER_MOUNTAIN)
        rows++;
    return rows;
}

/* The northernmost cell of a river's head. */
static struct point head_of(const struct country *country, struct point spring)
{
    for (int32_t i = 0; i < 2 && country_cover(country, point_offset(spring, 0, -1)) == COVER_RIVER;
         i++)
        spring.y--;
    return spring;
}

/* Where a river rises under a mountain, it comes down the face. */
static void pour(const struct country *country, struct point head)
{
    enum { FEWEST_ROWS = 2, MOST_ROWS = 4 };
    const int32_t rows = min32(rows_of_rock_above(country, head) - 1, MOST_ROWS);
    if (rows < FEWEST_ROWS || country_cover(country, head) != COVER_RIVER)
        return;
    for (int32_t y = head.y - rows; y < head.y; y++) {
        for (int32_t x = head.x - 1; x <= head.x + 1; x++) {
            const struct point at = {x, y};
            if (country_cover(country, at) == COVER_MOUNTAIN) {
                country->covers[country_index(country, at)] =
                    COVER_WATERFALL + CURRENT_SOUTH * COVER_LIMIT;
                country->elevations[country_index(country, at)] = WATER_LEVEL - 1;
            }
        }
    }
}

static int compare_peaks(const void *a, const void *b)
{
    const struct peak *first = a;
    const struct peak *second = b;
    const int32_t orders[] = {first->foot.y - second->foot.y, first->foot.x - second->foot.x,
                              first->rows - second->rows, first->columns - second->columns};
    int32_t i = 0;
    while (i < COUNT_OF(orders) - 1 && orders[i] == 0)
        i++;
    return orders[i];
}

void peaks_raise(struct draft *draft)
{
    enum { FOOTHILLS = -GRADIENT_ONE / 4 };
    const struct country *country = draft->country;
    scatter(draft);
    for (int32_t river = 0; river < draft->river_count; river++) {
        const struct point head = head_of(country, draft->ends[river].spring);
        struct dice dice = dice_for(country->seed, DICE_COUNTRY_PEAKS, -1, river);
        if (draft->ruggedness[block_index(draft, block_of_cell(head))] > FOOTHILLS)
            try_peak(draft, point_offset(head, 0, -1), TALLEST_ROWS * 2 / 3, &dice);
    }
    qsort(country->peaks, (size_t)country->peak_count, sizeof *country->peaks, compare_peaks);
    for (int32_t i = 0; i < country->peak_count; i++)
        stamp(country, &country->peaks[i]);
    for (int32_t river = 0; river < draft->river_count; river++)
        pour(country, head_of(country, draft->ends[river].spring));
}
