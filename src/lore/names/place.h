/* The kinds of place that have names. The country knows a river from a range; here each is also
 * told apart by its size, so that no trickle is called a river. */
#pragma once

#include "thorp/lore/words.h"
#include "thorp/sim/land.h"

/* A place's name depends on its kind's number, so a number never changes. */
enum place_kind {
    PLACE_LAKE = 0,
    PLACE_POOL = 1,
    PLACE_RIVER = 2,
    PLACE_STREAM = 3,
    PLACE_FALLS = 4,
    PLACE_MARSH = 5,
    PLACE_SEA = 6, /* the open water off a town */
    PLACE_BAY = 7,
    PLACE_COVE = 8,
    PLACE_FJORD = 9,
    PLACE_ISLE = 10,
    PLACE_ISLET = 11,
    PLACE_RANGE = 12,
    PLACE_PEAK = 13,
    PLACE_WOOD = 14,
    PLACE_KIND_COUNT,
};

/* "river", "waterfall" */
extern const char *const place_nouns[PLACE_KIND_COUNT];

enum place_kind place_of_feature(const struct land *land, int32_t feature);

/* The kind of the water that a district fishes. */
enum place_kind place_of_water(const struct land *land, int32_t district);

/* The feature that a district fishes, or NO_FEATURE if it is open sea or too small to be one. */
int32_t feature_of_water(const struct land *land, int32_t district);

/* The first district that fishes a feature, or NO_SLOT. */
int32_t district_fishing(const struct land *land, int32_t feature);

/* The nearest feature of a kind, or NO_FEATURE if none is within a few screens. */
int32_t feature_in_sight(const struct land *land, enum feature_kind kind, struct point from);
