/* The numbers of fishing. Heights are in thousandths of the water's depth. */
#pragma once

#include "thorp/base/rarity.h"

enum {
    FISHING_VERSION = 2, /* the row of numbers that new games use */
    FIGHT_STEPS_PER_SECOND = 60,
    DERBY_FISH = 5,
};

/* How a fish of one rarity fights. */
struct fish_rule {
    int32_t zone_permille;  /* the height of the green zone */
    int32_t speed_permille; /* the fastest that it cruises, each second */
    int32_t reach_permille; /* the furthest that it goes in one move */
    int32_t dart_percent;   /* of its moves, which it makes at twice the speed */
    int32_t vigour_percent; /* one fish is up to this much livelier or lazier than its kind */
    int32_t rest_ms;        /* the mean pause between moves */
    int32_t fill_ms;        /* in the zone, from empty to a catch */
    int32_t drain_ms;       /* outside it, from full to an escape, at first */
    int32_t derby_points;   /* for landing it; a clean fight earns up to as much again */
};

/* How the zone moves. */
struct tackle_rule {
    int32_t gravity_permille; /* the speed that it gains each second, sinking */
    int32_t lift_permille;    /* and rising */
    int32_t drag_percent;     /* of its speed, lost each second */
    int32_t bounce_percent;   /* of its speed, kept at either end */
    int32_t tap_permille;     /* the speed that a tap adds, once it has stopped any fall */
    int32_t repeat_ms;        /* taps this close together are a held key */
    int32_t stroke_ms;        /* a held key gives a tap this often; if 0, it lifts steadily */
};

/* What --easy changes, as percentages of the usual. */
struct easy_rule {
    int32_t zone_percent, speed_percent, drain_percent, points_percent;
};

struct fishing_rules {
    const struct fish_rule *fish; /* by rarity */
    struct tackle_rule tackle;
    struct easy_rule easy;
    int32_t start_permille; /* the progress that a fight starts with */
    int32_t grace_ms;       /* progress cannot drain for this long at the start */
    int32_t tiring_ms;      /* the drain speeds up by its first rate in each such time */
    const int32_t (*derby_odds)[RARITY_COUNT]; /* for each of the DERBY_FISH */
};

/* The numbers of a version from 1 to FISHING_VERSION. A released row never changes, since derby
 * runs are checked against it. */
const struct fishing_rules *fishing_rules(int32_t version);
