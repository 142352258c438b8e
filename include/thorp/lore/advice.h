/* Steevie's advice: what is new, what troubles a town, and what the player might try. */
#pragma once

#include "thorp/lore/digest.h"
#include "thorp/sim/command.h"

enum advice_topic { ADVICE_NEWS, ADVICE_TROUBLE, ADVICE_IDEA, ADVICE_TOPIC_COUNT };

struct advice {
    enum tone tone;
    struct words words;
    bool has_place;
    struct point at;
    enum command_kind tool; /* that would help, or COMMAND_COUNT */
};

struct advice_query {
    struct point near;        /* where the player is looking */
    enum privilege privilege; /* he suggests nothing that they may not do */
    int32_t turn;             /* count it up, and he goes round all that he has to say */
};

/* He always has something to say. */
struct advice advice_on(const struct world *world, enum advice_topic topic,
                        struct advice_query query);
