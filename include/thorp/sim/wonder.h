/* What the player's wonders and hand leave in a world. */
#pragma once

#include "thorp/base/geometry.h"
#include "thorp/base/span.h"
#include "thorp/sim/companion.h"
#include "thorp/sim/player.h"

enum wonder {
    WONDER_RAIN = 0,
    WONDER_BLESSING = 1,
    WONDER_LIGHTNING = 2,
    WONDER_SUN = 3,
    WONDER_GROVE = 4,
    WONDER_INSPIRATION = 5,
    WONDER_PEACE = 6,
    WONDER_SETTLING = 7,
    WONDER_RAINBOW = 8,
    WONDER_COUNT,
};

struct wonder_rule {
    int32_t ticks;      /* that it shows for */
    enum habit teaches; /* the companion */
    int32_t loyalty;    /* that the town gains */
};

extern const struct wonder_rule wonder_rules[WONDER_COUNT];

/* The last time that the player worked a wonder here. It shows while the tick is below `until`,
 * which is 0 if there has been none. */
struct wonder_mark {
    struct point at;
    tick_t began, until;
    player_id author;
};

enum { STRAY_MAX = 16, STRAY_TICKS = 1500 };

/* A beast that the player has carried. It keeps to where it was set down for STRAY_TICKS, and then
 * goes back to its old ways. Beasts are scenery, so no rule reads this. */
struct stray {
    thing_id id; /* ID_NONE in an empty slot */
    struct point at;
    tick_t since;
};
