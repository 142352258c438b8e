/* From blocks to cells: their elevations, and which are water. */
#include "land/country/generate.h"

#include "thorp/base/memory.h"

#include <stdlib.h>

/* Heights are in steps of elevation. */
static const struct {
    int32_t valley_columns, valley_depth; /* round all water */
    struct noise_rule rolling;
    int32_t roll;
    int32_t foothills, foothill_rise; /* the ground rises over this much ruggedness below 0 */
    int32_t lowest, highest;
    int32_t highest_reserved, rise_per_column; /* in a lowland, and on the way out of one */
} meadows = {
    .valley_columns = 28,
    .valley_depth = 26,
    .rolling = {.layer = NOISE_MEADOWS, .wavelength = 12, .octaves = 2},
    .roll = 20,
    .foothills = ONE / 4,
    .foothill_rise = 34,
    .lowest = BEACH_TOP + 2,
    .highest = 208,
    .highest_reserved = 176,
    .rise_per_column = 2,
};

static const struct {
    int32_t top_elevation;
    int32_t columns, fall; /* from the top to the foot */
} spring_hill = {.top_elevation = 206, .columns = 30, .fall = 130};

/* blocks_blend for a row of cells, which has room for whole blocks. */
static void blend_row(const struct draft *draft, const int32_t *values, int32_t y, int32_t *row)
{
    int32_t left = blocks_blend(draft, values, (struct point){0, y});
    for (int32_t x = 0; x < draft->columns; x++) {
        const int32_t next = min32(x + 1, draft->columns - 1);
        const int32_t right = blocks_blend(draft, values, (struct point){next * BLOCK_COLUMNS, y});
        for (int32_t east = 0; east < BLOCK_COLUMNS; east++)
            *row++ = left + (right - left) * east / BLOCK_COLUMNS;
        left = right;
    }
}

/* The elevation of each block, if it were dry: rolling, lower by the water and higher by the
 * mountains. Free it. */
static int32_t *find_levels(const struct draft *draft)
{
    const int32_t low = draft->traits[TRAIT_LOW_ELEVATION];
    const int32_t rise = draft->traits[TRAIT_HIGH_ELEVATION] - low;
    const int32_t upland = draft_upland_height(draft);
    int32_t *levels = memory_allocate((size_t)draft->count, sizeof *levels);
    for (int32_t block = 0; block < draft->count; block++) {
        const int32_t climb = clamp32(draft->heights[block], 0, upland) * rise / upland;
        const int32_t inward = max32(0, meadows.valley_columns - draft->to_water.bytes[block]);
        const int32_t valley =
            meadows.valley_depth / 2 - inward * inward * meadows.valley_depth /
                                           (meadows.valley_columns * meadows.valley_columns);
        const int32_t roll =
            block_noise(draft, meadows.rolling, block_point(draft, block)) * meadows.roll / ONE;
        const int32_t foothill =
            clamp32(draft->ruggedness[block] + meadows.foothills, 0, meadows.foothills) *
            meadows.foothill_rise / meadows.foothills;
        const int32_t highest =
            meadows.highest_reserved + meadows.rise_per_column * draft->to_reserved.bytes[block];
        levels[block] = clamp32(low + climb + valley + roll + foothill, meadows.lowest,
                                min32(highest, meadows.highest));
    }
    return levels;
}

void surface_lay(const struct draft *draft)
{
    const struct country *country = draft->country;
    int32_t *levels = find_levels(draft);
    const int32_t width = draft->columns * BLOCK_COLUMNS;
    int32_t *row_heights = memory_allocate(2 * (size_t)width, sizeof *row_heights);
    int32_t *row_levels = &row_heights[width];
    for (int32_t y = 0; y < country->height; y++) {
        const ptrdiff_t first = country_index(country, (struct point){0, y});
        blend_row(draft, draft->heights, y, row_heights);
        blend_row(draft, levels, y, row_levels);
        for (int32_t x = 0; x < country->width; x++) {
            country->elevations[first + x] = (uint8_t)row_levels[x];
            country->covers[first + x] = row_heights[x] < 0 ? COVER_LAKE : COVER_GRASS;
        }
    }
    free(row_heights);
    free(levels);
    if (draft->has_sea)
        surface_find_sea(country);
}

void surface_find_sea(const struct country *country)
{
    const struct layer covers = country_cover_layer(country);
    struct region region = {
        .members = memory_allocate((size_t)covers.width * (size_t)covers.height, sizeof(int32_t))};
    for (int32_t y = 0; y < covers.height; y++) {
        const int32_t step = y == 0 || y == covers.height - 1 ? 1 : covers.width - 1;
        for (int32_t x = 0; x < covers.width; x += step) {
            if (covers.bytes[y * covers.width + x] == COVER_LAKE)
                layer_fill(&covers, y * covers.width + x, COVER_SEA, &region);
        }
    }
    free(region.members);
}

void surface_heap_spring(const struct draft *draft, struct point spring)
{
    const struct country *country = draft->country;
    const int32_t columns = spring_hill.columns;
    const struct rect area =
        rect_intersection(rect_near(spring, columns, columns / 2),
                          (struct rect){0, 0, country->width, country->height});
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (struct point at = {area.x, y}; at.x < area.x + area.width; at.x++) {
            const int32_t squared =
                (at.x - spring.x) * (at.x - spring.x) + 4 * (y - spring.y) * (y - spring.y);
            const int32_t hill =
                spring_hill.top_elevation - spring_hill.fall * squared / (columns * columns);
            uint8_t *elevation = &country->elevations[country_index(country, at)];
            if (country_cover(country, at) == COVER_GRASS)
                *elevation = (uint8_t)max32(*elevation, hill);
        }
    }
}
