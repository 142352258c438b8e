/* The daily derby: the same five fish for everybody, and a score that follows from the inputs. */
#pragma once

#include "thorp/fishing/fight.h"

/* One player's attempt at one day's derby. */
struct derby_run {
    int32_t version; /* of the rules */
    int32_t day;     /* see date.h */
    bool easy;
    int32_t fish_count; /* how many were fought; fewer than DERBY_FISH if the player left early */
    struct tape tapes[DERBY_FISH];
};

/* The day's fish of that index, from 0. */
struct bite derby_bite(const struct derby_run *run, int32_t index);

/* The seed of the land that the day's derby is held in. */
uint64_t derby_lake_seed(int32_t day);

/* The least that landing the fish is worth. */
int32_t derby_landing_points(const struct bite *bite);

/* The share of a fight, so far, that the fish spent in the zone. */
int32_t derby_clean_percent(const struct fight *fight);

/* What a fight is worth: nothing, unless the fish was landed. */
int32_t derby_points(const struct fight *fight);

struct derby_score {
    int32_t points, caught;
    int32_t steps; /* of all the fights */
    int32_t fish_count;
    struct fight fights[DERBY_FISH]; /* as they ended */
};

/* Counts one more fight that has ended. */
void derby_score_add(struct derby_score *score, const struct fight *fight);

/* Plays the run again. */
struct derby_score derby_score(const struct derby_run *run);

/* What a player's other runs add up to, as seen from one run. */
struct derby_record {
    int32_t streak_days; /* dates in a row that they have fished, ending with that run's */
    int32_t best_points; /* of the other runs */
};

/* How many dates in a row end with `day`, which counts itself. `days` may be in any order. */
int32_t derby_streak(const int32_t *days, int32_t count, int32_t day);

/* Negative if `a` ranks above `b`: more points, then less time. */
int32_t derby_compare(const struct derby_score *a, const struct derby_score *b);
