#include "land/country/layer.h"

#include "thorp/base/memory.h"

#include <string.h>

struct layer layer_create(int32_t width, int32_t height, uint8_t value)
{
    const size_t size = (size_t)width * (size_t)height;
    return (struct layer){width, height, memset(memory_allocate(size, 1), value, size)};
}

/* Lowers each byte of a row to what a step from the row before would make it. A step at 45 degrees
 * goes `slant` bytes aside, and the lengths of slanting steps are rounded from Pythagoras. */
static void spread_from_row(uint8_t *restrict row, const uint8_t *restrict before, int32_t width,
                            int32_t down, int32_t slant)
{
    const int32_t aslant = down * 3 / 2;
    const int32_t steep = slant > 1 ? down * 5 / 4 : aslant;
    for (int32_t x = 0; x < width; x++) {
        const int32_t corner =
            min32(before[max32(0, x - slant)], before[min32(width - 1, x + slant)]);
        const int32_t side = min32(before[max32(0, x - 1)], before[min32(width - 1, x + 1)]);
        row[x] =
            (uint8_t)min32(min32(row[x], before[x] + down), min32(corner + aslant, side + steep));
    }
}

void layer_spread(const struct layer *layer, int32_t across, int32_t down)
{
    const int32_t width = layer->width;
    for (int32_t y = 0; y < layer->height; y++) {
        uint8_t *row = &layer->bytes[(ptrdiff_t)y * width];
        if (y > 0)
            spread_from_row(row, row - width, width, down, down / across);
        for (int32_t x = 0, distance = LAYER_FAR; x < width; x++)
            row[x] = (uint8_t)(distance = min32(row[x], distance + across));
    }
    for (int32_t y = layer->height - 1; y >= 0; y--) {
        uint8_t *row = &layer->bytes[(ptrdiff_t)y * width];
        if (y < layer->height - 1)
            spread_from_row(row, row + width, width, down, down / across);
        for (int32_t x = width - 1, distance = LAYER_FAR; x >= 0; x--)
            row[x] = (uint8_t)(distance = min32(row[x], distance + across));
    }
}

void layer_fill(const struct layer *layer, int32_t start, uint8_t value, struct region *region)
{
    uint8_t *bytes = layer->bytes;
    const uint8_t old = bytes[start];
    int32_t *members = region->members;
    int32_t size = 0;
    bool touches_edge = false;
    bytes[start] = value;
    members[size++] = start;
    for (int32_t next = 0; next < size; next++) {
        const int32_t index = members[next];
        const struct point at = layer_point(layer, index);
        const int32_t sides[] = {index - (at.x > 0), index + (at.x < layer->width - 1),
                                 at.y > 0 ? index - layer->width : index,
                                 at.y < layer->height - 1 ? index + layer->width : index};
        touches_edge = touches_edge || layer_is_edge(layer, at);
        for (int32_t i = 0; i < COUNT_OF(sides); i++) {
            if (bytes[sides[i]] == old) {
                bytes[sides[i]] = value;
                members[size++] = sides[i];
            }
        }
    }
    *region = (struct region){members, size, touches_edge};
}

void region_paint(const struct region *region, const struct layer *layer, uint8_t value)
{
    for (int32_t i = 0; i < region->size; i++)
        layer->bytes[region->members[i]] = value;
}

int32_t quantile(const int32_t *values, int32_t count, int32_t permille)
{
    enum { BINS = 4096, BIN_WIDTH = 16, LOWEST = -BINS / 2 * BIN_WIDTH };
    int32_t counts[BINS] = {0};
    for (int32_t i = 0; i < count; i++)
        counts[clamp32((values[i] - LOWEST) / BIN_WIDTH, 0, BINS - 1)]++;
    int64_t wanted = (int64_t)count * permille / 1000;
    int32_t bin = 0;
    while (bin < BINS - 1 && (wanted -= counts[bin]) >= 0)
        bin++;
    return LOWEST + bin * BIN_WIDTH;
}
