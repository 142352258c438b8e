/* Villagers, and what they are doing. */
#pragma once

#include "stage.h"

enum { FORESEEN_TICKS = 16 };

/* Where each walker was last found. Finding one takes a route, which is dear to fetch and cheap to
 * use again, so several ticks are found at once. Zeroed, it is empty. */
struct sightings {
    struct sighting {
        struct walk walk;
        tick_t tick; /* of the first place */
        int32_t count;
        struct point places[FORESEEN_TICKS];
    } villagers[DISTRICT_MAX][TOWN_VILLAGERS_MAX];
};

void people_paint(const struct stage *stage, struct sightings *sightings);
