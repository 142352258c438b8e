/* Looking for one kind of creature in one district: what every kind's function works with. */
#pragma once

#include "thorp/wildlife/wildlife.h"

#define DECLARE_RULE(kind, rule) extern const struct creature_rule rule;
CREATURE_KINDS(DECLARE_RULE)

enum wildlife_dice { DICE_IDENTITY = DICE_WILDLIFE, DICE_PHASE, DICE_OUTING, DICE_HABIT };

struct survey {
    const struct world *world;
    const struct land *land;
    const struct district *district;
    const struct plan *plan;
    enum creature_kind kind;
    const struct creature_rule *rule;
    int32_t time_of_day;
    struct rect area;
    creature_visitor *visit;
    void *context;
};

/* Whether anything within that many columns of a cell, or half as many rows, could be wanted. */
static inline bool survey_reaches(const struct survey *survey, struct point at, int32_t columns)
{
    return rect_contains(rect_grow(survey->area, columns, columns / 2), at);
}

/* Rolls that differ by kind and district. */
struct dice survey_dice(const struct survey *survey, enum wildlife_dice purpose, int64_t subject,
                        int64_t count);

/* Reports a creature that has its place, facing and pose. Its id is made of a `member` below the
 * kind's `most`, of which the last are the young, and of a `brood` that is never used again. */
void survey_report(const struct survey *survey, int64_t brood, int32_t member,
                   struct creature creature);

/* The same, for a creature whose id the world gives. */
void survey_report_id(const struct survey *survey, thing_id id, struct creature creature);

/* A part of the day. It may run through the day's end, and is all day if the two are equal. */
struct hours {
    int32_t from, until;
};

/* Whether the viewer saw such an hour that many ticks ago. */
bool survey_in_hours(const struct survey *survey, struct hours hours, int32_t ticks_ago);

/* When a kind comes out. Each period is one chance, and all is decided by how things were at its
 * start, so that nothing vanishes half way. */
struct schedule {
    int32_t period_ticks; /* no outing lasts longer */
    int32_t percent[SEASON_COUNT];
    struct hours hours;
    bool shuns_rain;
};

struct outing {
    int64_t number;
    tick_t start;
    int32_t age_ticks;
    struct dice dice;
};

/* Whether the present period has an outing. Each `lane` has periods of its own phase. */
bool survey_outing(const struct survey *survey, const struct schedule *schedule, int64_t lane,
                   struct outing *outing);

/* Left (-1) or right (1). */
static inline int32_t roll_facing(struct dice *dice)
{
    return dice_percent(dice, 50) ? 1 : -1;
}

/* A cell within that many columns and rows. */
struct point roll_near(struct dice *dice, struct point at, int32_t columns, int32_t rows);
