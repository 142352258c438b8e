/* The fight with one fish: a function of the fish and of what the player does at each step. */
#pragma once

#include "thorp/fishing/rules.h"

enum {
    FIGHT_FULL = 1000000,                          /* the water's depth, and full progress */
    FIGHT_STEPS_MAX = 90 * FIGHT_STEPS_PER_SECOND, /* then the fish escapes */
};

/* Everything that decides a fight, apart from the player's input. */
struct bite {
    uint64_t seed;
    enum rarity rarity;
    bool easy;
    int32_t version; /* of the rules */
};

/* What the player does during one step. */
enum lift {
    LIFT_NONE,
    LIFT_HOLD, /* a key or button is known to be down */
    LIFT_TAP,  /* a key arrived, and the terminal will not say when it is let go */
    LIFT_CUT,  /* gives the fish up */
};

enum fight_result { FIGHT_ON, FIGHT_CAUGHT, FIGHT_ESCAPED, FIGHT_CUT };

/* Heights run from 0 on the bed to FIGHT_FULL at the surface; speeds are per step. */
struct fight {
    struct bite bite;
    enum fight_result result;
    int32_t steps, steps_in_zone;
    int32_t progress;
    struct {
        int32_t bottom, height, speed;
        int32_t last_tap, last_stroke, held_until; /* steps */
    } zone;
    struct {
        int32_t height, speed;
        int32_t vigour_percent;
        int32_t goal, top_speed; /* of the present move */
        int32_t moves, rest_steps;
    } fish;
};

struct fight fight_start(struct bite bite);

/* Does nothing once the fight has a result. */
void fight_step(struct fight *fight, enum lift lift);

bool fight_fish_in_zone(const struct fight *fight);

/* What a player did in a whole fight: an enum lift for each step. */
struct tape {
    uint8_t lifts[FIGHT_STEPS_MAX];
};

/* The fight as it ends. */
struct fight fight_replay(struct bite bite, const struct tape *tape);
