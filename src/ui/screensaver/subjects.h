/* What the director finds worth seeing, and how it is captioned. */
#pragma once

#include "thorp/base/dice.h"
#include "thorp/lore/words.h"
#include "thorp/sim/world.h"

struct scout {
    const struct world *world;
    const struct district *district;
    int32_t time_of_day; /* as the viewer sees it */
    struct dice *dice;
};

struct shot {
    struct point at;
    struct words caption;
};

struct subject {
    int32_t appeal[LIGHT_COUNT];
    bool (*find)(const struct scout *scout, struct shot *shot); /* false if the district has none */
};

enum { SUBJECT_COUNT = 11 };

/* Some have appeal in every light and are found in every district. */
extern const struct subject subjects[SUBJECT_COUNT];
