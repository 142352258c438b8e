/* A villager, and the automaton of 18 states that is their life. */
#pragma once

#include "thorp/sim/id.h"
#include "thorp/sim/walk.h"

/* What `target` means is given beside each state. Socializing, resting, exploring and travelling
 * begin with a walk, and go on where it ends. */
enum state {
    STATE_IDLE = 0,
    STATE_MOVING_TO_TREE = 1,  /* a slot in the district's trees */
    STATE_CHOPPING = 2,        /* the same; the tree is to one side */
    STATE_HAULING = 3,         /* a plot */
    STATE_MOVING_TO_FIELD = 4, /* a field */
    STATE_FARMING = 5,
    STATE_HARVESTING = 6,
    STATE_MOVING_TO_SHORE = 7, /* a shore of the plan */
    STATE_FISHING = 8,
    STATE_MOVING_TO_BUILD = 9, /* a plot */
    STATE_BUILDING = 10,
    STATE_MOVING_TO_HOUSE = 11, /* a plot */
    STATE_WAITING_AT_HOUSE = 12,
    STATE_IN_HOUSE = 13,    /* out of sight; their position is the door */
    STATE_SOCIALIZING = 14, /* a plot, or NO_SLOT */
    STATE_RESTING = 15,
    STATE_EXPLORING = 16,  /* a landmark, or NO_SLOT */
    STATE_TRAVELLING = 17, /* the district that they are bound for */
    STATE_COUNT,
};

/* Why a villager is doing what they do. */
enum purpose {
    PURPOSE_NONE = 0,
    PURPOSE_FOOD_LOW = 1,
    PURPOSE_WINTER_STORES = 2,
    PURPOSE_CROP_RIPE = 3,
    PURPOSE_SOWING = 4,
    PURPOSE_WOOD_LOW = 5,
    PURPOSE_HOUSING_FULL = 6,
    PURPOSE_PUBLIC_WORKS = 7,
    PURPOSE_ENLARGING = 8,
    PURPOSE_REBUILDING = 9,
    PURPOSE_LIVELIHOOD = 10, /* working at their trade though nothing is short */
    PURPOSE_FAMILY = 11,     /* hoping for a child */
    PURPOSE_WEDDING = 12,    /* their own */
    PURPOSE_WEDDING_GUEST = 13,
    PURPOSE_FUNERAL = 14,
    PURPOSE_FESTIVAL = 15,
    PURPOSE_TAVERN = 16,
    PURPOSE_MARKET = 17,
    PURPOSE_COMPANY = 18,
    PURPOSE_PLAY = 19,
    PURPOSE_TIRED = 20,
    PURPOSE_NIGHT = 21,
    PURPOSE_SHELTER = 22,
    PURPOSE_ILL = 23,
    PURPOSE_CURIOUS = 24,
    PURPOSE_FIGHTING_FIRE = 25, /* in the building states, with a bucket */
    PURPOSE_FLEEING = 26,
    PURPOSE_MARVELLING = 27, /* at a wonder */
    PURPOSE_TRADING = 28,
    PURPOSE_RETURNING = 29,
    PURPOSE_SETTLING = 30,
    PURPOSE_MOVING_AWAY = 31,
    PURPOSE_ARRIVING = 32,
    PURPOSE_CRAFTING = 33,   /* in the building states, at their recipe; then hauling */
    PURPOSE_GREAT_WORK = 34, /* in the building states */
    PURPOSE_OUTING = 35,     /* to see a building, a great work or an occasion */
    PURPOSE_RIDING = 36,     /* travelling: to a vehicle, and then aboard it, there and back */
    PURPOSE_PETTING = 37,    /* the companion */
    PURPOSE_SHOOING = 38,    /* likewise */
    PURPOSE_HELD_UP = 39,    /* by the companion, asleep on the road */
    PURPOSE_STARTLED = 40,   /* at having been carried */
    PURPOSE_MUSTERING = 41,  /* travelling: on the square, until their party sets out */
    PURPOSE_RAIDING = 42,    /* travelling: to a foe, and there */
    PURPOSE_VISITING = 43,   /* the same, to any other neighbour */
    PURPOSE_LOOTING = 44,    /* travelling: home from a raid that came off */
    PURPOSE_ROUTED = 45,     /* and from one that did not */
    PURPOSE_WATCHING = 46,   /* for raiders */
    PURPOSE_COUNT,
};

enum load {
    LOAD_NONE = 0,
    LOAD_WOOD = 1,
    LOAD_GRAIN = 2,
    LOAD_FISH = 3,
    LOAD_WATER = 4,
    LOAD_WOOL = 5,
    LOAD_MILK = 6,
    LOAD_CLOTH = 7,
    LOAD_POTS = 8,
    LOAD_STONE = 9,
    LOAD_ORE = 10,
    LOAD_IRON = 11,
    LOAD_SAILS = 12,
    LOAD_BOOKS = 13,
    LOAD_GLASS = 14,
    LOAD_BRICKS = 15,
    LOAD_ENGINES = 16,
    LOAD_COUNT,
};

enum trade {
    TRADE_NONE = 0,
    TRADE_FARMER = 1,
    TRADE_FISHER = 2,
    TRADE_FORESTER = 3,
    TRADE_BUILDER = 4,
    TRADE_TRADER = 5,
    TRADE_EXPLORER = 6,
    TRADE_HERDER = 7,
    TRADE_ARTISAN = 8,
    TRADE_MINER = 9,
    TRADE_COUNT,
};

enum recipe {
    RECIPE_NONE = 0,
    RECIPE_GATHERING_EGGS = 1,
    RECIPE_SHEARING = 2,
    RECIPE_MILKING = 3,
    RECIPE_TAKING_HONEY = 4,
    RECIPE_PICKING_FRUIT = 5,
    RECIPE_WEAVING = 6,
    RECIPE_THROWING_POTS = 7,
    RECIPE_BAKING = 8,
    RECIPE_MAKING_CHEESE = 9,
    RECIPE_QUARRYING = 10,
    RECIPE_MINING = 11,
    RECIPE_FORGING = 12,
    RECIPE_SEWING_SAILS = 13,
    RECIPE_PRINTING = 14,
    RECIPE_BLOWING_GLASS = 15,
    RECIPE_FIRING_BRICKS = 16,
    RECIPE_FIRING_POTS = 17,
    RECIPE_CASTING_IRON = 18,
    RECIPE_BUILDING_ENGINES = 19,
    RECIPE_END,
    RECIPE_FIRST = RECIPE_GATHERING_EGGS,
};

enum life_stage { STAGE_CHILD, STAGE_ADULT, STAGE_ELDER, STAGE_COUNT };

enum { CHILDHOOD_TICKS = 400, ELDER_TICKS = 2000, LIFE_TICKS = 2500, MASTER_TASKS = 7 };

struct villager {
    thing_id id;  /* ID_NONE in an empty slot */
    int32_t slot; /* derived: its index in the district's villagers */
    enum state state;
    enum purpose purpose;
    int32_t target;
    enum recipe recipe; /* the last that they took up */
    enum load load;
    int32_t load_units;
    struct walk walk;
    tick_t wake; /* when the present state ends */
    tick_t born; /* before 0 for the first settlers */
    tick_t dies; /* of old age, when they next have nothing to do */
    tick_t ill_until;
    tick_t last_child;
    int32_t home; /* a plot, or NO_SLOT */
    bool lodger;  /* their home is not their own, or they have none */
    int32_t children;
    uint32_t line; /* the serial of the player's line that they belong to, or 0 */
    bool heads_line;
    uint8_t practice[TRADE_COUNT]; /* tasks finished */
    enum trade trade;              /* derived: what villager_trade returns */
    struct name name;
    struct kin partner;
    struct kin parents[SEX_COUNT];                  /* unset for a newcomer */
    struct name grandparents[SEX_COUNT][SEX_COUNT]; /* by parent, then by their parent */
};

static inline enum life_stage villager_stage(const struct villager *villager, tick_t now)
{
    const tick_t age = now - villager->born;
    if (age < CHILDHOOD_TICKS)
        return STAGE_CHILD;
    return age < ELDER_TICKS ? STAGE_ADULT : STAGE_ELDER;
}

/* What they have done most, or TRADE_NONE. */
enum trade villager_trade(const struct villager *villager);
