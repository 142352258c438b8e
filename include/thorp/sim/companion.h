/* The companion: one large, gentle creature in each world. It tries one habit after another, and
 * the player's praise, scolding and wonders decide which it keeps. */
#pragma once

#include "thorp/sim/id.h"
#include "thorp/sim/walk.h"

/* What `target` means is given beside each habit that has one. */
enum habit {
    HABIT_WANDERING = 0,
    HABIT_GRAZING = 1,
    HABIT_SLEEPING = 2,
    HABIT_PLAYING = 3,
    HABIT_HAULING = 4,
    HABIT_HERDING = 5,  /* an enum herd_kind */
    HABIT_WATERING = 6, /* a field */
    HABIT_DOUSING = 7,  /* a plot */
    HABIT_GUARDING = 8,
    HABIT_STEALING = 9,
    HABIT_SPRAWLING = 10, /* asleep on the road */
    /* It takes up the rest only after it has seen a wonder. */
    HABIT_NURSING = 11,  /* a slot in the district's villagers */
    HABIT_STAMPING = 12, /* a slot in the district's trees */
    HABIT_PLANTING = 13, /* the same */
    HABIT_STARGAZING = 14,
    HABIT_COUNT,
};

/* How far it has got with a habit. Going and bringing are walks. */
enum habit_step {
    STEP_GOING = 0,
    STEP_DOING = 1,
    STEP_BRINGING = 2,
    STEP_LOOKING_UP = 3, /* to see what the player thinks */
    HABIT_STEP_COUNT,
};

enum companion_mood {
    MOOD_CONTENT = 0,
    MOOD_DELIGHTED = 1,
    MOOD_SORRY = 2,
    MOOD_ASTONISHED = 3,
    MOOD_HUNGRY = 4,
    MOOD_SLEEPY = 5,
    MOOD_LONELY = 6,
    MOOD_COUNT,
};

enum companion_need { NEED_FOOD = 0, NEED_SLEEP = 1, NEED_COMPANY = 2, NEED_COUNT };

enum companion_size { SIZE_CUB = 0, SIZE_YOUNG = 1, SIZE_GROWN = 2, SIZE_GREAT = 3, SIZE_COUNT };

/* The age at which it reaches each size. */
extern const tick_t companion_size_ticks[SIZE_COUNT];

enum {
    LEANING_MAX = 100, /* for a habit, or as far against it */
    LEANING_FIRM = 60, /* from here up it is a favourite, and from as far down it is never done */
    REGARD_MAX = 100,  /* likewise, of the town for the companion */
    REGARD_FIRM = 40,
};

#define COMPANION_ID id_make(THING_COMPANION, 0, 0)

struct companion {
    thing_id id; /* ID_NONE in each district but the one that it lives in */
    struct name name;
    tick_t came;
    enum companion_size size;
    enum habit habit;
    enum habit_step step;
    int32_t target;
    struct walk walk;
    tick_t met[NEED_COUNT];      /* when each need last was */
    enum companion_mood feeling; /* about what the player last did, until `feeling_until` */
    tick_t feeling_until;
    int32_t regard;
    int32_t leanings[HABIT_COUNT];
    int64_t deeds[HABIT_COUNT]; /* that it has seen through */
};

struct district;
struct world;

/* Both are NULL until it has come, which is at the first epoch that finds a living town. */
const struct district *world_companion_home(const struct world *world);
const struct companion *world_companion(const struct world *world);

struct point companion_position(const struct world *world, const struct companion *companion);

/* From 0, when it has just been met, to 100. */
int32_t companion_need_percent(const struct companion *companion, enum companion_need need,
                               tick_t now);

enum companion_mood companion_mood(const struct companion *companion, tick_t now);

static inline bool companion_is_asleep(const struct companion *companion)
{
    return companion->step == STEP_DOING &&
           (companion->habit == HABIT_SLEEPING || companion->habit == HABIT_SPRAWLING);
}

static inline bool companion_blocks_road(const struct companion *companion)
{
    return companion->habit == HABIT_SPRAWLING && companion->step == STEP_DOING;
}
