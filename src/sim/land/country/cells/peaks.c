/* Mountains: peaks that stand one before another, wherever the land is rugged and they fit. */
#include "land/country/generate.h"

#include "thorp/base/noise.h"

#include <stdlib.h>

enum { PITCH_COLUMNS = 22, PITCH_ROWS = 5 }; /* of the staggered lattice on which they are tried */

static const struct {
    int32_t stray_columns;             /* from the lattice */
    int32_t lowest_rows, tallest_rows; /* one that does not fit is cut down, as far as the lowest */
    int32_t shrink_rows;               /* at each try */
    int32_t base_rows, rugged_rows, luck_rows; /* the parts of the height that is tried first */
    int32_t wildest_share; /* one part in this many of the mountains has all the rugged rows */
    int32_t least_spread_percent, most_spread_percent; /* of its rows, in columns to each side */
    int32_t spring_rows, spring_ruggedness; /* one stands over each spring in ground so rugged */
    int32_t foot_elevation;
    int32_t bare_rows[CLIMATE_COUNT]; /* that are below the snow, even in summer */
    int32_t most_snow_percent;
    int32_t shortest_fall_rows, tallest_fall_rows;
} peaks = {
    .stray_columns = 5,
    .lowest_rows = 4,
    .tallest_rows = 14,
    .shrink_rows = 2,
    .base_rows = 5,
    .rugged_rows = 5,
    .luck_rows = 5,
    .wildest_share = 4,
    .least_spread_percent = 175,
    .most_spread_percent = 235,
    .spring_rows = 9,
    .spring_ruggedness = -ONE / 4,
    .foot_elevation = 212,
    .bare_rows = {[CLIMATE_TEMPERATE] = 6, [CLIMATE_NORTHERN] = 4, [CLIMATE_SOUTHERN] = 9},
    .most_snow_percent = 40,
    .shortest_fall_rows = 2,
    .tallest_fall_rows = 4,
};

/* The flanks sag a little and have shoulders, and the foot curves back as a cone's does. Saved
 * peaks are drawn by these numbers, so they must not change. */
static const struct {
    int32_t sag_percent;
    int32_t shoulder_columns, shoulder_height; /* the height is in parts of the peak's */
    int32_t foot_share; /* the foot curves back by one part in this many of the height */
    int32_t snow_columns, snow_half_rows; /* of the snow line's wobble */
} outline = {
    .sag_percent = 25,
    .shoulder_columns = 5,
    .shoulder_height = UNIT / 9,
    .foot_share = 6,
    .snow_columns = 2,
    .snow_half_rows = 3,
};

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
    const int32_t hollow = aside * (UNIT - aside) / UNIT;
    const int32_t drop =
        aside + hollow * outline.sag_percent / 100 +
        wobble(seed, x, outline.shoulder_columns, min32(hollow, outline.shoulder_height));
    const int32_t fall = drop * tall * (outline.foot_share - 1) / outline.foot_share;
    const int32_t top = base - tall + (fall + UNIT / 2) / UNIT;
    const int32_t bottom = base - aside * aside / UNIT * tall / outline.foot_share / UNIT;
    const int32_t snow_line = base - tall + 2 * peak->snow_rows +
                              wobble(seed + 1, x, outline.snow_columns, outline.snow_half_rows);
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
                 draft->to_reserved.bytes[block_holding(draft, at)] <= BLOCK_COLUMNS))
                return false;
        }
    }
    return true;
}

/* Adds the tallest peak that fits there, up to that many rows. */
static void try_peak(const struct draft *draft, struct point foot, int32_t rows, struct dice *dice)
{
    struct country *country = draft->country;
    const int32_t spread_percent =
        dice_between(dice, peaks.least_spread_percent, peaks.most_spread_percent);
    for (; rows >= peaks.lowest_rows && country->peak_count < PEAK_MAX &&
           country_contains(country, foot);
         rows -= peaks.shrink_rows) {
        const struct peak peak = {.foot = foot,
                                  .columns = rows * spread_percent / 100,
                                  .rows = rows,
                                  .snow_rows = clamp32(rows - peaks.bare_rows[country->climate], 0,
                                                       (rows + 1) * peaks.most_snow_percent / 100)};
        if (fits(draft, &peak)) {
            country->peaks[country->peak_count++] = peak;
            return;
        }
    }
}

static void scatter(const struct draft *draft)
{
    const struct country *country = draft->country;
    const int32_t permille = 1000 - draft->traits[TRAIT_MOUNTAIN_PERMILLE] / peaks.wildest_share;
    const int32_t wildest = max32(1, quantile(draft->ruggedness, draft->count, permille));
    for (struct point node = {0}; node.y * PITCH_ROWS < country->height; node.y++) {
        for (node.x = 0; node.x * PITCH_COLUMNS < country->width; node.x++) {
            struct dice dice = dice_for(country->seed, DICE_COUNTRY_PEAKS, node.x, node.y);
            struct point at = {node.x * PITCH_COLUMNS + node.y % 2 * PITCH_COLUMNS / 2,
                               node.y * PITCH_ROWS};
            at.x += dice_between(&dice, -peaks.stray_columns, peaks.stray_columns);
            at.y += dice_below(&dice, PITCH_ROWS - 1);
            const int32_t ruggedness = draft->ruggedness[block_holding(draft, at)];
            if (ruggedness <= 0)
                continue;
            const int32_t rows = peaks.base_rows +
                                 min32(ruggedness, wildest) * peaks.rugged_rows / wildest +
                                 dice_below(&dice, peaks.luck_rows);
            /* The node lies a third of the way up it. */
            try_peak(draft, point_offset(at, 0, rows / 3), rows, &dice);
        }
    }
}

static void stamp(const struct country *country, const struct peak *peak)
{
    for (int32_t x = peak->foot.x - peak->columns; x <= peak->foot.x + peak->columns; x++) {
        const struct peak_slice slice = peak_slice(peak, x);
        for (int32_t y = max32(0, slice.top / 2); 2 * y < slice.bottom && slice.top < slice.bottom;
             y++) {
            const struct point at = {x, y};
            if (!country_contains(country, at))
                continue;
            const ptrdiff_t cell = country_index(country, at);
            const int32_t rise =
                (peak->foot.y - y) * (UINT8_MAX - peaks.foot_elevation) / peaks.tallest_rows;
            country->covers[cell] = 2 * y + 1 < slice.snow_line ? COVER_SNOW : COVER_MOUNTAIN;
            country->elevations[cell] = (uint8_t)(peaks.foot_elevation + rise);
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
    const int32_t rows = min32(rows_of_rock_above(country, head) - 1, peaks.tallest_fall_rows);
    if (rows < peaks.shortest_fall_rows || country_cover(country, head) != COVER_RIVER)
        return;
    for (int32_t y = head.y - rows; y < head.y; y++) {
        for (int32_t x = head.x - 1; x <= head.x + 1; x++) {
            const struct point at = {x, y};
            if (country_cover(country, at) == COVER_MOUNTAIN) {
                country->covers[country_index(country, at)] =
                    flowing_cover(COVER_WATERFALL, CURRENT_SOUTH);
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

void peaks_raise(const struct draft *draft)
{
    const struct country *country = draft->country;
    scatter(draft);
    for (int32_t river = 0; river < draft->river_count; river++) {
        const struct point head = head_of(country, draft->ends[river].spring);
        struct dice dice = dice_for(country->seed, DICE_COUNTRY_PEAKS, -1, river);
        if (draft->ruggedness[block_holding(draft, head)] > peaks.spring_ruggedness)
            try_peak(draft, point_offset(head, 0, -1), peaks.spring_rows, &dice);
    }
    qsort(country->peaks, (size_t)country->peak_count, sizeof *country->peaks, compare_peaks);
    for (int32_t i = 0; i < country->peak_count; i++)
        stamp(country, &country->peaks[i]);
    for (int32_t river = 0; river < draft->river_count; river++)
        pour(country, head_of(country, draft->ends[river].spring));
}
