/* The players of a world: its owner, and each visitor who has joined it. */
#pragma once

#include "thorp/base/span.h"

/* An index into the world's players. It is never reused. */
typedef int32_t player_id;

enum {
    PLAYER_NOBODY = -1,
    PLAYER_OWNER = 0,
    PLAYER_MAX = 10000,
    PLAYER_NAME_SIZE = 65, /* bytes, with the final 0 */
};

/* A visitor's changes cost from an allowance, which refills by one in so many ticks. */
enum { ALLOWANCE = 30 };
#define ALLOWANCE_REFILL_TICKS (2 * TICKS_PER_MINUTE)

/* Each line needs a living head for ever, and a valley has few people. */
enum { VISITOR_LINES_MOST = 3 };

struct player_state {
    char name[PLAYER_NAME_SIZE]; /* empty for the owner */
    tick_t joined;
    tick_t refilled; /* when their allowance will be whole again */
};
