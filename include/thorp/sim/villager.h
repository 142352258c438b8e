/* A villager, and the automaton of 18 states that is their life. */
#pragma once

#include "thorp/sim/id.h"
#include "thorp/sim/walk.h"

/* What `target` means is given beside each state. Socializing, resting, exploring and travelling
 * begin with a walk, and go on where it ends. */
enum state {
    STATE_IDLE,
    STATE_MOVING_TO_TREE,  /* a slot in the district's trees */
    STATE_CHOPPING,        /* the same; the tree is to one side */
    STATE_HAULING,         /* a plot */
    STATE_MOVING_TO_FIELD, /* a field */
    STATE_FARMING,
    STATE_HARVESTING,
    STATE_MOVING_TO_SHORE, /* a shore of the plan */
    STATE_FISHING,
    STATE_MOVING_TO_BUILD, /* a plot */
    STATE_BUILDING,
    STATE_MOVING_TO_HOUSE, /* a plot */
    STATE_WAITING_AT_HOUSE,
    STATE_IN_HOUSE,    /* out of sight; their position is the door */
    STATE_SOCIALIZING, /* a plot, or NO_SLOT */
    STATE_RESTING,
    STATE_EXPLORING,  /* a landmark, or NO_SLOT */
    STATE_TRAVELLING, /* the district that they are bound for */
    STATE_COUNT,
};

/* Why a villager is doing what they do. */
enum purpose {
    PURPOSE_NONE,
    PURPOSE_FOOD_LOW,
    PURPOSE_WINTER_STORES,
    PURPOSE_CROP_RIPE,
    PURPOSE_SOWING,
    PURPOSE_WOOD_LOW,
    PURPOSE_HOUSING_FULL,
    PURPOSE_PUBLIC_WORKS,
    PURPOSE_ENLARGING,
    PURPOSE_REBUILDING,
    PURPOSE_LIVELIHOOD, /* working at their trade though nothing is short */
    PURPOSE_FAMILY,     /* hoping for a child */
    PURPOSE_WEDDING,    /* their own */
    PURPOSE_WEDDING_GUEST,
    PURPOSE_FUNERAL,
    PURPOSE_FESTIVAL,
    PURPOSE_TAVERN,
    PURPOSE_MARKET,
    PURPOSE_COMPANY,
    PURPOSE_PLAY,
    PURPOSE_TIRED,
    PURPOSE_NIGHT,
    PURPOSE_SHELTER,
    PURPOSE_ILL,
    PURPOSE_CURIOUS,
    PURPOSE_FIGHTING_FIRE, /* in the building states, with a bucket */
    PURPOSE_FLEEING,
    PURPOSE_MARVELLING, /* at a wonder */
    PURPOSE_TRADING,    /* from here on, the purposes of travelling */
    PURPOSE_RETURNING,
    PURPOSE_SETTLING,
    PURPOSE_MOVING_AWAY,
    PURPOSE_ARRIVING,
    PURPOSE_COUNT,
};

enum load { LOAD_NONE, LOAD_WOOD, LOAD_GRAIN, LOAD_FISH, LOAD_WATER, LOAD_COUNT };

enum trade {
    TRADE_FARMER,
    TRADE_FISHER,
    TRADE_FORESTER,
    TRADE_BUILDER,
    TRADE_TRADER,
    TRADE_EXPLORER,
    TRADE_COUNT,
    TRADE_NONE = TRADE_COUNT,
};

enum life_stage { STAGE_CHILD, STAGE_ADULT, STAGE_ELDER, STAGE_COUNT };

enum { CHILDHOOD_TICKS = 400, ELDER_TICKS = 2000, LIFE_TICKS = 2500, MASTER_TASKS = 7 };

struct villager {
    thing_id id; /* ID_NONE in an empty slot */
    enum state state;
    enum purpose purpose;
    int32_t target;
    enum load load;
    int32_t load_units;
    struct walk walk;
    tick_t wake; /* when the present state ends */
    tick_t born; /* before 0 for the first settlers */
    tick_t dies; /* of old age, when they next have nothing to do */
    tick_t ill_until;
    tick_t last_child;
    int32_t home; /* a plot, or NO_SLOT */
    bool lodger;  /* in a home that is not their own, or in none */
    int32_t children;
    uint32_t line;                 /* the serial of the player's line that they belong to, or 0 */
    uint8_t practice[TRADE_COUNT]; /* tasks finished */
    struct name name;
    struct kin partner;
    struct kin parents[SEX_COUNT];                  /* unset for a newcomer */
    struct name grandparents[SEX_COUNT][SEX_COUNT]; /* by parent, then by their parent */
};

/* These are for reading: "moving_to_tree", "walks out to a grown tree", "farmer", "adult". */
const char *state_name(enum state state);
const char *state_summary(enum state state);
extern const char *const trade_names[TRADE_COUNT];
extern const char *const life_stage_names[STAGE_COUNT];

static inline enum life_stage villager_stage(const struct villager *villager, tick_t now)
{
    const tick_t age = now - villager->born;
    if (age < CHILDHOOD_TICKS)
        return STAGE_CHILD;
    return age < ELDER_TICKS ? STAGE_ADULT : STAGE_ELDER;
}

/* What they have done most, or TRADE_NONE. */
enum trade villager_trade(const struct villager *villager);
