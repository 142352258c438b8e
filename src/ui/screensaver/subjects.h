/* What the director finds worth seeing, and how it is captioned. */
#pragma once

#include "thorp/base/dice.h"
#include "thorp/lore/words.h"
#include "thorp/scene/scene.h"

struct scout {
    const struct world *world;
    const struct district *district;
    const struct look *look;
    struct dice *dice;
};

struct shot {
    struct point at;
    struct words caption;
    thing_id named[TOUCHES_NAMED_MAX]; /* by the caption */
    int32_t rest_ms;                   /* if it is not 0, the shot lasts that long */
};

struct attraction {
    int32_t appeal[LIGHT_COUNT];
    bool (*find)(const struct scout *scout, struct shot *shot); /* false if the district has none */
};

enum { SUBJECT_COUNT = 19 };

/* Some have appeal in every light and are found in every district. */
extern const struct attraction subjects[SUBJECT_COUNT];

/* For a shot from afar. It needs no district. */
struct shot subjects_whole_land(const struct scout *scout);

/* What the camera should go to at once: a launch, or a first that has just happened. Returns the
 * tick by which to tell one from another, or TICK_NEVER. It needs no district and no dice. */
tick_t subjects_urgent(const struct world *world, struct shot *shot);
