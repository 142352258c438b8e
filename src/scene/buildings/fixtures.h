/* The parts of buildings that move. They are noted while the backdrop is painted, so that a frame
 * need not look for them. */
#pragma once

#include "stage.h"

enum fixture_kind {
    FIXTURE_NONE,
    FIXTURE_SMOKE, /* of a hearth, which is not always lit */
    FIXTURE_FUMES, /* of a kiln or a furnace, which is */
    FIXTURE_CAMPFIRE,
    FIXTURE_BLAZE,
    FIXTURE_SAILS,
    /* Each of the rest has a row in motion_arts. */
    FIXTURE_FURNACE,
    FIXTURE_SHUTTLE,
    FIXTURE_WHEEL,
    FIXTURE_CLOCK,
    FIXTURE_BEES,
    FIXTURE_FOUNTAIN,
    FIXTURE_BEACON,
    FIXTURE_WAVES,
    FIXTURE_SPARK,
    FIXTURE_BULB,
    FIXTURE_COUNT,
};

struct fixture {
    enum fixture_kind kind;
    struct point at;
};

/* Zeroed, it is empty. Its owner frees `items`. */
struct fixtures {
    struct fixture *items;
    int32_t count, capacity;
};

void fixtures_add(struct fixtures *fixtures, enum fixture_kind kind, struct point at);
void fixtures_paint(const struct stage *stage, const struct fixtures *fixtures);
