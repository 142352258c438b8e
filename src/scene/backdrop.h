/* All of a view that stands still, kept from one frame to the next. */
#pragma once

#include "fixtures.h"
#include "ripples.h"
#include "roads.h"

/* Zeroed, it is empty. */
struct backdrop {
    uint64_t ground_stamp, stamp; /* of all that the tiles, and the grid, were made from */
    struct tile *tiles;
    uint8_t *glows;
    struct grid grid;
    struct fixtures fixtures;
    struct ripples ripples;
    struct road_book roads;
};

void backdrop_release(struct backdrop *backdrop);

/* Repaints what is out of date for the stage, or all of it if the palette has changed. Returns
 * whether it painted anything. */
bool backdrop_update(struct backdrop *backdrop, const struct stage *stage, bool recoloured);
