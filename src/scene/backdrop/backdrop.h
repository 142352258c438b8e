/* All of a view that stands still, kept from one frame to the next. */
#pragma once

#include "buildings/fixtures.h"
#include "changes.h"
#include "terrain/ripples.h"
#include "ways/roads.h"

/* Zeroed, it is empty. */
struct backdrop {
    uint64_t ground_stamp;
    struct moment moment;
    struct tile *tiles;
    uint8_t *glows;
    uint16_t *depths; /* see struct canvas */
    struct grid grid;
    struct fixtures fixtures;
    struct ripples ripples;
    struct road_cache roads;
};

void backdrop_release(struct backdrop *backdrop);

/* Repaints what is out of date for the stage, or all of it if the palette has changed. Returns
 * the cells of its grid that it painted. */
struct rect backdrop_update(struct backdrop *backdrop, const struct stage *stage, bool recoloured);
