/* What towns make: goods, the recipes that turn one into another, and herds. */
#pragma once

#include "thorp/sim/town.h"
#include "thorp/sim/villager.h"

struct good_rule {
    int32_t room;   /* the most that the smallest town keeps */
    enum load load; /* what somebody is seen to carry */
    int32_t cargo;  /* that a trader takes on foot */
    int32_t use;    /* thousandths that a town uses up each tick, while it has plenty */
};

extern const struct good_rule good_rules[GOOD_COUNT];

enum { RECIPE_INPUTS = 2 };

struct recipe_rule {
    enum building_kind building;
    enum trade trade;
    struct amount inputs[RECIPE_INPUTS];
    struct amount output; /* if the building keeps a herd, for a full one */
    int32_t ticks;
    bool warm_seasons; /* it is done in summer and autumn only */
};

extern const struct recipe_rule recipe_rules[RECIPE_END];

struct herd_rule {
    int32_t first_head, most_head;
    int32_t winter_appetite; /* thousandths of a meal, for each head and tick */
    int32_t rest_ticks;      /* between one shearing or milking and the next */
};

extern const struct herd_rule herd_rules[HERD_END];

/* The animals on screen are scenery: the first `head` of a lasting row of them. */
struct herd {
    int32_t head;
    int32_t young; /* of those, the ones born this year */
    tick_t tended; /* when it was last shorn or milked */
};
