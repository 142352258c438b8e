/* Great works, which rise in stages over hours and days, and outlast their town. */
#pragma once

#include "thorp/sim/town.h"

enum work_kind {
    WORK_STONE_CIRCLE = 0,
    WORK_HANGING_GARDENS = 1,
    WORK_CASTLE = 2,
    WORK_CATHEDRAL = 3,
    WORK_COLOSSUS = 4,
    WORK_LIGHTHOUSE = 5,
    WORK_GREAT_LIBRARY = 6,
    WORK_VIADUCT = 7,
    WORK_GLASS_PALACE = 8,
    WORK_IRON_TOWER = 9,
    WORK_GREAT_WHEEL = 10,
    WORK_LAUNCH_TOWER = 11,
    WORK_KIND_COUNT,
};

enum { WORK_STAGES = 5, WORK_SLOTS = 8 };

struct work_rule {
    enum craft craft;
    enum plot_purpose plot;
    int32_t width;                 /* the least that its plot can have */
    tick_t ticks;                  /* for all of its stages, if it never waits for goods */
    struct amount cost;            /* of each stage */
    int32_t effects[EFFECT_COUNT]; /* once it is finished, and until its round ends */
};

extern const struct work_rule work_rules[WORK_KIND_COUNT];

struct work {
    thing_id id; /* ID_NONE in an empty slot */
    enum work_kind kind;
    int32_t plot;
    int32_t stage; /* stages finished, up to WORK_STAGES */
    int32_t round; /* in which it was built */
    bool ruined;   /* that round is over */
    tick_t begun;
    tick_t changed; /* when its latest stage was finished */
    struct name builder;
    struct name town; /* that began it */
};

static inline bool work_is_finished(const struct work *work)
{
    return work->stage == WORK_STAGES;
}

static inline bool work_is_rising(const struct work *work)
{
    return work->id != ID_NONE && !work_is_finished(work) && !work->ruined;
}

/* When the starship leaves a launch tower. It is TICK_NEVER until the tower is finished. */
tick_t work_launch_tick(const struct work *work);
