#include "land/survey/town/lots.h"

#include "thorp/base/memory.h"

#include <stdlib.h>

/* The area lies in the tract. */
static inline bool is_all(const struct tract *tract, struct rect area, enum footing footing)
{
    const ptrdiff_t width = tract->area.width;
    const uint8_t *run =
        &tract->runs[footing][(area.y - tract->area.y) * width + area.x - tract->area.x];
    for (int32_t row = area.height - 1; row >= 0; row--) {
        if (run[row * width] < area.width)
            return false;
    }
    return true;
}

/* The doors of the lots of that shape that lie in the tract with their margins. */
static struct rect doors_within(const struct tract *tract, const struct lot_shape *shape)
{
    const struct rect inner = rect_grow(tract->area, -shape->margin_columns, -shape->margin_rows);
    return (struct rect){inner.x + shape->width / 2, inner.y + shape->height,
                         inner.width - shape->width + 1, inner.height - shape->height};
}

static inline bool is_free(const struct tract *tract, const struct lot_shape *shape,
                           struct point door)
{
    const struct rect area = area_above(door, shape->width, shape->height);
    return is_all(tract, area, shape->footing) &&
           is_all(tract, rect_grow(area, shape->margin_columns, shape->margin_rows),
                  FOOTING_OPEN) &&
           is_all(tract, rect_near(door, 0, 0), FOOTING_OPEN);
}

bool lot_fits(const struct tract *tract, const struct lot_shape *shape, struct point door)
{
    return rect_contains(doors_within(tract, shape), door) && is_free(tract, shape, door);
}

/* A key is a drawback times this, plus the cell's number in the tract, so that none tie. */
enum { KEY_CELLS = 1 << 16 };

static_assert((2 * TRACT_COLUMNS + 1) * (2 * TRACT_ROWS + 1) <= KEY_CELLS, "a key holds a cell");

static void sift_down(const struct lots *lots, int32_t parent)
{
    int64_t *keys = lots->keys;
    const int64_t key = keys[parent];
    for (int32_t child = 2 * parent + 1; child < lots->count; child = 2 * parent + 1) {
        child += child + 1 < lots->count && keys[child + 1] < keys[child];
        if (key < keys[child])
            break;
        keys[parent] = keys[child];
        parent = child;
    }
    keys[parent] = key;
}

struct lots lots_rank(const struct tract *tract, const struct lot_search *search)
{
    const struct rect area = rect_intersection(
        rect_near(tract->square, search->reach_columns, search->reach_columns / 2),
        doors_within(tract, &search->shape));
    struct lots lots = {.tract = tract,
                        .shape = search->shape,
                        .keys = memory_resize(NULL, (size_t)area.width * (size_t)area.height + 1,
                                              sizeof *lots.keys)};
    for (int32_t y = area.y; y < area.y + area.height; y += max32(1, search->stride / 2)) {
        for (struct point at = {area.x, y}; at.x < area.x + area.width; at.x += search->stride) {
            if (tract_read(tract, tract->runs[search->shape.footing],
                           point_offset(at, -search->shape.width / 2, -1)) < search->shape.width)
                continue; /* most fail on their lowest row */
            const int32_t drawback = is_free(tract, &search->shape, at)
                                         ? search->drawback(search->context, at)
                                         : LOT_UNFIT;
            const int32_t cell = (y - tract->area.y) * tract->area.width + at.x - tract->area.x;
            if (drawback != LOT_UNFIT)
                lots.keys[lots.count++] = (int64_t)drawback * KEY_CELLS + cell;
        }
    }
    for (int32_t parent = lots.count / 2 - 1; parent >= 0; parent--)
        sift_down(&lots, parent);
    return lots;
}

void lots_release(struct lots *lots)
{
    free(lots->keys);
}

bool lots_next(struct lots *lots, struct point *door)
{
    const struct rect area = lots->tract->area;
    while (lots->count > 0) {
        const int32_t cell = (int32_t)floor_modulo(lots->keys[0], KEY_CELLS);
        const struct point at = rect_cell(area, cell);
        lots->keys[0] = lots->keys[--lots->count];
        sift_down(lots, 0);
        if (is_free(lots->tract, &lots->shape, at)) {
            *door = at;
            return true;
        }
    }
    return false;
}

bool lot_find(const struct tract *tract, const struct lot_search *search, struct point *door)
{
    struct lots lots = lots_rank(tract, search);
    const bool found = lots_next(&lots, door);
    lots_release(&lots);
    return found;
}
