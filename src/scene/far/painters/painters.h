/* The painters of a far picture, in the order in which they work. */
#pragma once

#include "far/picture.h"

/* The bare land as last painted, which lasts until a season turns somewhere. Zeroed, it is empty.
 * It serves one projection and one palette. */
struct far_ground {
    uint64_t stamp;
    struct tint *tints;
    struct glyph_mark *marks;
};

void far_ground_release(struct far_ground *ground);

/* Fills every tint, mark and season. */
void far_paint_ground(const struct picture *picture, struct far_ground *ground);

void far_paint_woods(const struct picture *picture);
void far_paint_ranges(const struct picture *picture);
void far_paint_rivers(const struct picture *picture);

/* The dots of each district's roads, kept because tracing them is slow. Zeroed, it is empty. It
 * serves one projection. */
struct far_roads {
    struct far_road_list {
        uint64_t stamp;
        struct point *dots;
        int32_t count, capacity;
    } districts[DISTRICT_MAX];
};

void far_roads_release(struct far_roads *roads);
void far_paint_roads(const struct picture *picture, struct far_roads *roads);

void far_paint_ways(const struct picture *picture);

/* Fields, buildings, great works and their lights. */
void far_paint_towns(const struct picture *picture);
