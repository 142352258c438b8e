/* Tellings that belong to one craft, building or the like. They use the blanks of tellings.h. */
#pragma once

#include "thorp/sim/world.h"

struct craft_story {
    const char *insight; /* follows "worked out": "how to weave" */
    const char *spurred; /* how the spur in its rule led somebody to it */
};

extern const struct craft_story craft_stories[CRAFT_END];

/* For the first in the world. A building may have none. */
extern const char *const era_stories[ERA_COUNT];
extern const char *const building_stories[BUILDING_COUNT];
extern const char *const work_stories[WORK_KIND_COUNT];
extern const char *const vehicle_stories[VEHICLE_KIND_COUNT];
extern const char *const find_stories[FIND_COUNT];

/* In the order in which they are heard. */
extern const char *const ship_words[SHIP_WORDS];

struct relic_story {
    const char *thing, *remark;
};

extern const struct relic_story relic_stories[RELIC_KINDS];
