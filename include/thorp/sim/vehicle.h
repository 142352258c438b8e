/* Vehicles. A trip is a course and a timetable, fixed at an epoch, so where a vehicle is follows
 * from the tick, and only its cargo and passengers cost a fast-forward anything. Every enum whose
 * numbers are written out is saved by them. */
#pragma once

#include "thorp/sim/town.h"

enum vehicle_kind {
    VEHICLE_CART = 0,
    VEHICLE_SHIP = 1,
    VEHICLE_STEAMER = 2,
    VEHICLE_TRAIN = 3,
    VEHICLE_BALLOON = 4,
    VEHICLE_AIRSHIP = 5,
    VEHICLE_KIND_COUNT,
};

/* A town keeps one vehicle for each. A later kind takes the place of an earlier one. */
enum medium { MEDIUM_ROAD = 0, MEDIUM_WATER = 1, MEDIUM_RAIL = 2, MEDIUM_AIR = 3, MEDIUM_COUNT };

enum { VEHICLE_MATERIALS = 2, RIDER_MAX = 3 };

struct vehicle_rule {
    enum medium medium;
    enum craft craft;        /* that the town must use */
    enum building_kind yard; /* that must stand to build it; BUILDING_HOUSE if any town can */
    enum building_kind base; /* where it waits; BUILDING_HOUSE for the square */
    struct amount cost[VEHICLE_MATERIALS];
    bool is_industry; /* the green era gives it up */
    int32_t loads;    /* of a trader's on foot, that it carries */
    int32_t passengers;
    int32_t columns_per_100_ticks; /* a cart keeps to its driver's pace */
    int32_t rest_ticks;            /* the least, between two trips */
};

extern const struct vehicle_rule vehicle_rules[VEHICLE_KIND_COUNT];

enum { FREIGHT_GOODS = 64 }; /* it is part of what is saved, and so leaves room for new goods */

static_assert((int)GOOD_COUNT <= FREIGHT_GOODS, "a detail has room for every good");

/* The detail of a record of freight. */
static inline int32_t freight_detail(enum vehicle_kind kind, enum good good)
{
    return (int32_t)kind * FREIGHT_GOODS + (int32_t)good;
}

enum trip_kind {
    TRIP_NONE = 0,
    TRIP_TRADE = 1,  /* to another town */
    TRIP_OUTING = 2, /* to a grove, a fishing ground, the end of a branch line, or on the wind */
    TRIP_VOYAGE = 3, /* out of sight, for hours */
    TRIP_KIND_COUNT,
};

/* Out, a stay at the far end, and home again. */
struct trip {
    enum trip_kind kind;
    int32_t to;       /* the district of a trade; otherwise the vehicle's own */
    int32_t passage;  /* the railway or sea lane that it follows, or NO_SLOT */
    struct point far; /* where it turns, if it follows none */
    tick_t leaves;    /* between trips, when the last one ended */
    int32_t leg_ticks, stay_ticks;
    bool is_lost;            /* a voyage that will not come home; nobody knows it until it is due */
    struct amount out, back; /* a cargo has no units once it is in a town's stores */
    thing_id riders[RIDER_MAX]; /* its passengers, or the trader whom a cart follows */
};

struct vehicle {
    thing_id id; /* ID_NONE in an empty slot */
    enum vehicle_kind kind;
    int32_t plot; /* of its base */
    tick_t built;
    struct name builder;
    int32_t trips; /* that it has begun */
    struct trip trip;
};

static inline tick_t trip_arrives(const struct trip *trip)
{
    return trip->leaves + trip->leg_ticks;
}

static inline tick_t trip_ends(const struct trip *trip)
{
    return trip_arrives(trip) + trip->stay_ticks + trip->leg_ticks;
}

/* What a voyage can bring home. */
enum find {
    FIND_MAIZE = 0, /* crops */
    FIND_SUNFLOWER = 1,
    FIND_POTATO = 2,
    FIND_TOMATO = 3,
    FIND_TULIP = 4,
    FIND_TEA = 5,
    FIND_CAT = 6, /* creatures */
    FIND_PEACOCK = 7,
    FIND_PARROT = 8,
    FIND_LLAMA = 9,
    FIND_TORTOISE = 10,
    FIND_ELEPHANT = 11,
    FIND_MAPMAKER = 12, /* strangers */
    FIND_PHYSICIAN = 13,
    FIND_FIDDLER = 14,
    FIND_CASTAWAY = 15,
    FIND_COOK = 16,
    FIND_STARGAZER = 17,
    FIND_GARDENER = 18,
    FIND_EXILE = 19,
    FIND_ICE_MOUNTAINS = 20, /* tales */
    FIND_BURNING_ISLAND = 21,
    FIND_SEA_SERPENT = 22,
    FIND_FLOATING_CITY = 23,
    FIND_MIDNIGHT_SUN = 24,
    FIND_ROUND_WORLD = 25,
    FIND_SINGING_SANDS = 26,
    FIND_STONE_GIANTS = 27,
    FIND_SHINING_SEA = 28,
    FIND_DROWNED_BELLS = 29,
    FIND_ENDLESS_HERDS = 30,
    FIND_GREAT_FALLS = 31,
    FIND_COUNT,
};

static_assert(FIND_COUNT <= (int)SET_SIZE, "one set holds every find");

enum find_kind { FIND_IS_CROP, FIND_IS_CREATURE, FIND_IS_STRANGER, FIND_IS_TALE, FIND_KIND_COUNT };

extern const enum find_kind find_kinds[FIND_COUNT];

/* A district's part of transport. */
struct fleet {
    struct vehicle vehicles[MEDIUM_COUNT];
    tick_t visited_until[MEDIUM_COUNT]; /* by another town's vehicle */
    uint64_t finds;                     /* that its own voyages brought home, for ever */
    uint64_t wanted;                    /* the kinds that it would build if it had the goods */
    uint8_t clearings;   /* the set of enum clearing that is kept free of wild trees */
    int32_t train_round; /* the latest in which a train came here, or 0 */
    tick_t due;          /* nothing is to be done at an epoch before this */
};

/* The world's part of transport. */
struct transport {
    uint64_t finds;
    tick_t next_voyage, next_find; /* the earliest for each */
    bool is_laid[RAILWAY_MAX];     /* in any round */
};
