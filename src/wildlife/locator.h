/* A locator finds the creatures of one kind in one district, and reports them to a visitor. */
#pragma once

#include "thorp/wildlife/wildlife.h"

#define DECLARE_RULE(kind, number, rule) extern const struct creature_rule rule;
CREATURE_KINDS(DECLARE_RULE)

/* These decide the names and looks of creatures, so no number is changed or reused. */
enum wildlife_dice {
    DICE_IDENTITY = DICE_WILDLIFE + 0,
    DICE_PHASE = DICE_WILDLIFE + 1,
    DICE_OUTING = DICE_WILDLIFE + 2,
    DICE_HABIT = DICE_WILDLIFE + 3,
};

struct locator {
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

/* Whether the area sought comes within that many columns of a cell, or half as many rows. */
static inline bool locator_reaches(const struct locator *locator, struct point at, int32_t columns)
{
    return rect_contains(rect_grow(locator->area, columns, columns / 2), at);
}

/* Rolls that differ by kind and district. */
struct dice locator_dice(const struct locator *locator, enum wildlife_dice purpose, int64_t subject,
                         int64_t count);

/* Reports a creature that has its place, facing and pose. Its id is made of a `member` below the
 * kind's `most`, of which the last are the young, and of a `brood` that is never used again. */
void locator_report(const struct locator *locator, int64_t brood, int32_t member,
                    struct creature creature);

/* The same, for a creature whose id the world gives. */
void locator_report_id(const struct locator *locator, thing_id id, struct creature creature);

/* A part of the day. It may run through the day's end, and is all day if the two are equal. */
struct hours {
    int32_t from, until;
};

/* Whether the viewer's time of day was within those hours that many ticks ago. */
bool locator_in_hours(const struct locator *locator, struct hours hours, int32_t ticks_ago);

/* When a kind comes out. Each period is one chance, and all is decided by how things were at its
 * start, so that nothing vanishes half way. */
struct schedule {
    int32_t period_ticks;          /* no outing lasts longer */
    int32_t percent[SEASON_COUNT]; /* of the periods, that have an outing; spring is first */
    struct hours hours;
    bool shuns_rain;
};

struct outing {
    int64_t number;
    tick_t start;
    int32_t age_ticks;
    struct dice dice;
};

/* Whether the present period has an outing. Each `series` starts its periods at another tick. */
bool locator_outing(const struct locator *locator, const struct schedule *schedule, int64_t series,
                    struct outing *outing);

/* A cell within that many columns and rows. */
struct point roll_near(struct dice *dice, struct point at, int32_t columns, int32_t rows);

/* strays.c */

/* The creature's entry, while it keeps to where the player put it; otherwise NULL. */
const struct stray *stray_find(const struct world *world, thing_id id);

/* False if it has gone back to its old ways. */
bool stray_locate(const struct world *world, const struct stray *stray, struct creature *creature);
