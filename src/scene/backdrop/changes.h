/* What has changed in a view since its backdrop was painted. The rules say where, in each
 * district's census; the rest follows from time and from the viewer. */
#pragma once

#include "stage.h"

/* The moment that a backdrop shows. */
struct moment {
    tick_t tick;
    thing_id lit_building;
    /* Of the districts in reach. An empty house has no light and no smoke. */
    uint32_t revisions[DISTRICT_MAX];
    struct plot_set empty_homes[DISTRICT_MAX];
};

/* While this holds still, so do the view's tiles and the districts in its reach. */
uint64_t changes_ground_stamp(const struct stage *stage);

/* The whole rows of the view, as cells of its own grid, that have changed since the moment, which
 * it brings up to date. */
struct rect changes_take(struct moment *moment, const struct stage *stage);
