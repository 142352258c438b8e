/* The parts of buildings that move. They are noted while the backdrop is painted, so that a frame
 * need not look for them. */
#pragma once

#include "stage.h"

enum fixture_kind { FIXTURE_NONE, FIXTURE_SMOKE, FIXTURE_CAMPFIRE, FIXTURE_BLAZE, FIXTURE_SAILS };

struct fixture {
    enum fixture_kind kind;
    struct point at;
};

/* Zeroed, it is empty. Its owner frees `items`. */
struct fixtures {
    struct fixture *items;
    int32_t count, room;
};

void fixtures_add(struct fixtures *fixtures, enum fixture_kind kind, struct point at);
void fixtures_paint(const struct stage *stage, const struct fixtures *fixtures);
