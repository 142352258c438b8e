/* Who is out of doors in a view, and where each of them is drawn. */
#pragma once

#include "poses.h"
#include "stage.h"

enum { FORESEEN_TICKS = 16 };

struct person {
    const struct district *district;
    const struct villager *villager;
    thing_id id;
    struct point feet;
    struct stance stance;
    bool strides;
};

/* Where a walker was last found. Finding one takes a route, which is slow to fetch and quick to
 * use again, so several ticks are found at once. */
struct walker_sighting {
    struct walk walk;
    tick_t tick; /* of the first place */
    int32_t count;
    struct point places[FORESEEN_TICKS];
};

/* Zeroed, it is empty. */
struct crowd {
    int32_t count;
    struct person people[DISTRICT_MAX * TOWN_VILLAGERS_MAX]; /* from the back to the front */
    struct walker_sighting sightings[DISTRICT_MAX][TOWN_VILLAGERS_MAX];
};

void crowd_gather(struct crowd *crowd, const struct stage *stage);

/* Whether somebody nearer would leave only scraps of that person to be seen. */
bool crowd_covers(const struct crowd *crowd, int32_t index);

/* NULL if that villager is not in the crowd. */
const struct person *crowd_find(const struct crowd *crowd, thing_id id);
