/* Cells and boxes of cells. A cell is twice as tall as it is wide. */
#pragma once

#include "thorp/base/arithmetic.h"

#include <stdbool.h>
#include <stdint.h>

struct point {
    int32_t x, y;
};

struct rect {
    int32_t x, y, width, height;
};

static inline bool point_equal(struct point a, struct point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline struct point point_offset(struct point point, int32_t columns, int32_t rows)
{
    return (struct point){point.x + columns, point.y + rows};
}

/* The distance as the eye sees it, in columns, to within 4%. */
static inline int32_t point_distance(struct point a, struct point b)
{
    const int32_t across = abs32(a.x - b.x);
    const int32_t down = 2 * abs32(a.y - b.y);
    return (123 * max32(across, down) + 51 * min32(across, down) + 64) / 128;
}

static inline bool rect_contains(struct rect rect, struct point point)
{
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

static inline bool rect_overlaps(struct rect a, struct rect b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

/* Larger by that much on every side. */
static inline struct rect rect_grow(struct rect rect, int32_t columns, int32_t rows)
{
    return (struct rect){rect.x - columns, rect.y - rows, rect.width + 2 * columns,
                         rect.height + 2 * rows};
}

static inline struct point rect_centre(struct rect rect)
{
    return (struct point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

static inline struct rect rect_around(struct point centre, struct point size)
{
    return (struct rect){centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y};
}

/* The cells within so many columns and rows of one. */
static inline struct rect rect_near(struct point middle, int32_t columns, int32_t rows)
{
    return rect_grow((struct rect){middle.x, middle.y, 1, 1}, columns, rows);
}

static inline int32_t rect_cell_count(struct rect rect)
{
    return rect.width * rect.height;
}

/* The cell of that number, counting from 0 in reading order. */
static inline struct point rect_cell(struct rect rect, int32_t number)
{
    return (struct point){rect.x + number % rect.width, rect.y + number / rect.width};
}

/* The cells that both hold; it has no width or no height if there are none. */
static inline struct rect rect_intersection(struct rect a, struct rect b)
{
    const int32_t x = max32(a.x, b.x);
    const int32_t y = max32(a.y, b.y);
    return (struct rect){x, y, max32(0, min32(a.x + a.width, b.x + b.width) - x),
                         max32(0, min32(a.y + a.height, b.y + b.height) - y)};
}
