/* Villagers, and what they are doing. */
#pragma once

#include "stage.h"

/* Where each walker was last found. Finding one takes a route, and nobody moves more than a cell a
 * tick, so those far from the view can be left alone for a while. Zeroed, it is empty. */
struct sightings {
    struct sighting {
        struct walk walk;
        struct point at;
        tick_t tick;
    } villagers[DISTRICT_MAX][TOWN_VILLAGERS_MAX];
};

void people_paint(const struct stage *stage, struct sightings *sightings);
