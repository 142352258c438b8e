/* Sightings: the first time that a player inspected each kind of creature, landmark, vehicle and
 * great work. Looking never changes a world, so they are kept beside it: see struct past. */
#pragma once

#include "thorp/lore/page.h"
#include "thorp/sim/world.h"

enum sight_class {
    SIGHT_CREATURE = 0,
    SIGHT_LANDMARK = 1,
    SIGHT_VEHICLE = 2,
    SIGHT_WORK = 3,
    SIGHT_CLASS_COUNT,
};

enum {
    SIGHT_KINDS = 100, /* the most of one class */
    SIGHT_MAX = SIGHT_CLASS_COUNT * SIGHT_KINDS,
};

/* A sight is saved by this number: SIGHT_KINDS times its class, plus its kind. */
typedef int32_t sight_id;

struct sighting {
    sight_id sight;
    tick_t tick;
    struct point at;
};

/* In the order in which they were made, and at most one of each sight. */
struct sightings {
    int32_t count;
    struct sighting list[SIGHT_MAX];
};

/* NULL if there is none. So may `sightings` be, here and below. */
const struct sighting *sightings_find(const struct sightings *sightings, sight_id sight);

/* The sighting that it would be to inspect that thing now. False if it is none of the sights. */
bool sighting_of_thing(const struct world *world, thing_id id, struct point at,
                       struct sighting *sighting);

/* One of the sights that a land has to offer. */
struct sight_entry {
    const char *class_name; /* "creature", "rare sight" */
    const char *name;
    const struct sighting *sighting; /* NULL if it had not been seen by the world's tick */
    struct words note;               /* when and where, or else a hint */
};

/* Those that were seen come first. */
void sights_each(const struct world *world, const struct sightings *sightings,
                 void (*visit)(void *context, const struct sight_entry *sight), void *context);

/* "4 of 41" */
struct words sightings_score(const struct world *world, const struct sightings *sightings);

#define SIGHTINGS_TITLE "Sightings"

/* Adds the almanac's chapter. */
void sightings_page(struct page *page, const struct world *world, const struct sightings *sightings,
                    int32_t columns);
