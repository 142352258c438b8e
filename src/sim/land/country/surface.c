/* From blocks to cells: elevations, shores and marshes. */
#include "land/country/making.h"

#include "thorp/base/memory.h"

#include <stdlib.h>

enum { ONE = GRADIENT_ONE, LOWLAND_HIGHEST = 176, HILL_HIGHEST = 208 };

int32_t blocks_blend(const struct draft *draft, const int32_t *values, struct point cell)
{
    const struct point block = block_of_cell(cell);
    const int32_t *above = &values[block.y * draft->columns + block.x];
    const int32_t *below = block.y < draft->rows - 1 ? above + draft->columns : above;
    const int32_t next = block.x < draft->columns - 1;
    const int32_t east = cell.x % BLOCK_COLUMNS;
    const int32_t south = cell.y % BLOCK_ROWS;
    const int32_t upper = above[0] * (BLOCK_COLUMNS - east) + above[next] * east;
    const int32_t lower = below[0] * (BLOCK_COLUMNS - east) + below[next] * east;
    return (upper * (BLOCK_ROWS - south) + lower * south) / (BLOCK_COLUMNS * BLOCK_ROWS);
}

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
    enum { VALLEY_COLUMNS = 28, VALLEY_DEPTH = 26, ROLL = 20, FOOTHILLS = 34 };
    const int32_t low = draft->traits[TRAIT_LOW_ELEVATION];
    const int32_t rise = draft->traits[TRAIT_HIGH_ELEVATION] - low;
    const int32_t upland = max32(1, quantile(draft->heights, draft->count, 850));
    int32_t *levels = memory_allocate((size_t)draft->count, sizeof *levels);
    for (int32_t block = 0; block < draft->count; block++) {
        const struct point at = block_point(draft, block);
        const int32_t valley = max32(0, VALLEY_COLUMNS - draft->to_water.bytes[block]);
        const int32_t level =
            low + VALLEY_DEPTH / 2 + clamp32(draft->heights[block], 0, upland) * rise / upland -
            valley * valley * VALLEY_DEPTH / (VALLEY_COLUMNS * VALLEY_COLUMNS) +
            block_noise(draft, NOISE_MEADOWS, at, 12, 2) * ROLL / ONE +
            clamp32(draft->ruggedness[block] + ONE / 4, 0, ONE / 4) * FOOTHILLS / (ONE / 4);
        const int32_t highest = LOWLAND_HIGHEST + 2 * draft->to_reserved.bytes[block];
        levels[block] = clamp32(level, BEACH_TOP + 2, min32(highest, HILL_HIGHEST));
    }
    return levels;
}

static void lay_cells(const struct draft *draft)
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

/* The distance of every cell from the other side of the shore, in half columns. Free its bytes. */
static struct layer measure_to_shore(const struct country *country)
{
    const struct layer layer = layer_create(country->width, country->height, LAYER_FAR);
    const int32_t width = country->width;
    for (int32_t y = 1; y < country->height; y++) {
        for (int32_t cell = y * width + 1; cell < (y + 1) * width; cell++) {
            if (country->covers[cell] != country->covers[cell - width]) {
                layer.bytes[cell] = 3;
                layer.bytes[cell - width] = (uint8_t)min32(layer.bytes[cell - width], 3);
            }
            if (country->covers[cell] != country->covers[cell - 1])
                layer.bytes[cell] = layer.bytes[cell - 1] = 2;
        }
    }
    layer_spread(&layer, 2, 4);
    return layer;
}

/* Craggy shores plunge, and the others shelve and have sand. */
static void shape_shore(const struct draft *draft, struct point at, int32_t half_columns)
{
    enum { GENTLEST = UNIT, STEEPEST = UNIT * 5 / 2, THINNEST_BEACH = 4, TOWN_BEACH = 9 };
    const struct country *country = draft->country;
    const ptrdiff_t cell = country_index(country, at);
    const int32_t cragginess = blocks_blend(draft, draft->cragginess, at);
    if (country->covers[cell] != COVER_GRASS) {
        const int32_t slope =
            clamp32(UNIT * 2 + cragginess / 14,
                    country->covers[cell] == COVER_SEA ? GENTLEST : 2 * GENTLEST, STEEPEST);
        country->elevations[cell] = (uint8_t)max32(0, WATER_LEVEL - half_columns * slope / UNIT);
        return;
    }
    const int32_t widest =
        min32(2 * draft->traits[TRAIT_BEACH_COLUMNS] + 3,
              TOWN_BEACH + draft->to_reserved.bytes[block_index(draft, block_of_cell(at))] / 2);
    const int32_t sand = clamp32(-cragginess, 0, ONE * 3 / 4) * widest / (ONE * 3 / 4);
    if (half_columns <= sand && sand >= THINNEST_BEACH) {
        country->covers[cell] = COVER_BEACH;
        country->elevations[cell] =
            (uint8_t)(WATER_LEVEL + (BEACH_TOP - 1 - WATER_LEVEL) * half_columns / sand);
    }
}

static void shape_shores(const struct draft *draft)
{
    enum { WIDEST_BEACH = 26, WIDEST_SHELF = 76 };
    const struct country *country = draft->country;
    const struct layer to_shore = measure_to_shore(country);
    for (int32_t y = 0, cell = 0; y < country->height; y++) {
        for (int32_t x = 0; x < country->width; x++, cell++) {
            const bool is_dry = country->covers[cell] == COVER_GRASS;
            if (to_shore.bytes[cell] <= (is_dry ? WIDEST_BEACH : WIDEST_SHELF))
                shape_shore(draft, (struct point){x, y}, to_shore.bytes[cell]);
            else if (!is_dry)
                country->elevations[cell] = 0;
        }
    }
    free(to_shore.bytes);
}

static void find_cragginess(const struct draft *draft)
{
    enum { FADE_COLUMNS = 12 };
    for (int32_t block = 0; block < draft->count; block++)
        draft->cragginess[block] =
            block_noise(draft, NOISE_CRAGS, block_point(draft, block), 24, 1);
    blocks_keep_highest(draft, draft->cragginess, draft->traits[TRAIT_CLIFF_PERMILLE]);
    for (int32_t block = 0; block < draft->count; block++) {
        const int32_t most =
            (draft->to_reserved.bytes[block] - FADE_COLUMNS / 2) * ONE / FADE_COLUMNS;
        draft->cragginess[block] = min32(draft->cragginess[block], most);
    }
}

static void soak_block(const struct draft *draft, const int32_t *wetness, struct point block)
{
    const struct country *country = draft->country;
    const struct point corner = cell_of_block(block);
    for (int32_t y = corner.y; y < min32(corner.y + BLOCK_ROWS, country->height); y++) {
        for (int32_t x = corner.x; x < min32(corner.x + BLOCK_COLUMNS, country->width); x++) {
            const ptrdiff_t cell = country_index(country, (struct point){x, y});
            if (country->elevations[cell] >= WATER_LEVEL &&
                blocks_blend(draft, wetness, (struct point){x, y}) > 0) {
                country->covers[cell] = COVER_MARSH;
                country->elevations[cell] = (uint8_t)max32(country->elevations[cell], BEACH_TOP);
            }
        }
    }
}

/* Marsh lies in patches on low ground by the water. */
static void soak_marshes(const struct draft *draft)
{
    enum { DRY = -4 * ONE, FADE_COLUMNS = 12, DRYING = 130 };
    const int32_t upland = max32(1, quantile(draft->heights, draft->count, 850));
    int32_t *wetness = memory_allocate((size_t)draft->count, sizeof *wetness);
    for (int32_t block = 0; block < draft->count; block++) {
        const int32_t height = draft->heights[block];
        wetness[block] = DRY;
        if (height > -ONE / 8 && height < upland)
            wetness[block] = block_noise(draft, NOISE_MARSH, block_point(draft, block), 20, 3) -
                             height * ONE / upland - draft->to_water.bytes[block] * DRYING -
                             max32(0, draft->cragginess[block] + ONE / 8) * 3 -
                             max32(0, FADE_COLUMNS - draft->to_reserved.bytes[block]) * UNIT * 3;
    }
    blocks_keep_highest(draft, wetness, draft->traits[TRAIT_MARSH_PERMILLE]);
    for (int32_t block = 0; block < draft->count; block++) {
        if (wetness[block] > -ONE && draft->to_reserved.bytes[block] > 0)
            soak_block(draft, wetness, block_point(draft, block));
    }
    free(wetness);
}

void surface_lay(struct draft *draft)
{
    find_cragginess(draft);
    lay_cells(draft);
    if (draft->has_sea)
        surface_find_sea(draft->country);
    shape_shores(draft);
    soak_marshes(draft);
}

void surface_heap_spring(const struct draft *draft, struct point spring)
{
    enum { COLUMNS = 30, TOP_ELEVATION = 206, FALL = 130 };
    const struct country *country = draft->country;
    const struct rect area =
        rect_intersection(rect_grow((struct rect){spring.x, spring.y, 1, 1}, COLUMNS, COLUMNS / 2),
                          (struct rect){0, 0, country->width, country->height});
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (struct point at = {area.x, y}; at.x < area.x + area.width; at.x++) {
            const int32_t squared =
                (at.x - spring.x) * (at.x - spring.x) + 4 * (y - spring.y) * (y - spring.y);
            const int32_t hill = TOP_ELEVATION - FALL * squared / (COLUMNS * COLUMNS);
            uint8_t *elevation = &country->elevations[country_index(country, at)];
            if (country_cover(country, at) == COVER_GRASS)
                *elevation = (uint8_t)max32(*elevation, hill);
        }
    }
}
