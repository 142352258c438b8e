/* A town: its age, stores, buildings, fields and luck. */
#pragma once

#include "thorp/sim/calendar.h"
#include "thorp/sim/era.h"
#include "thorp/sim/history.h"
#include "thorp/sim/id.h"
#include "thorp/sim/land.h"
#include "thorp/sim/stock.h"

enum {
    TOWN_VILLAGERS = 40,     /* the most that a town grows to by itself, in any era */
    TOWN_VILLAGERS_MAX = 50, /* with those whom the player adds */
    TOWN_HOUSES = 20,
    HOUSE_LEVELS = 3,
    ROOF_COLOURS = 4,
    BUILDING_STAGES = 3, /* footings, frame and rafters; each is one task */
};

static_assert(TOWN_VILLAGERS <= TOWN_VILLAGERS_MAX, "a town has a slot for all who are born in it");
static_assert(PLOT_FIRST_FREE + TOWN_HOUSES <= PLOT_MAX, "a survey can have a plot for each house");

enum town_age {
    AGE_CAMP = 0,
    AGE_HAMLET = 1,
    AGE_VILLAGE = 2,
    AGE_TOWN = 3,
    AGE_CITY = 4,
    AGE_COUNT,
};

struct age_rule {
    int32_t houses, villagers;
    tick_t ticks; /* since the founding */
};

extern const struct age_rule age_rules[AGE_COUNT];

enum character {
    CHARACTER_FARMERS = 0,
    CHARACTER_FISHERS = 1,
    CHARACTER_FORESTERS = 2,
    CHARACTER_COUNT
};

enum building_kind {
    BUILDING_HOUSE = 0,
    BUILDING_CAMPFIRE = 1,
    BUILDING_WELL = 2,
    BUILDING_MARKET = 3,
    BUILDING_TOWER = 4,
    BUILDING_CHURCH = 5,
    BUILDING_TAVERN = 6,
    BUILDING_JETTY = 7,
    BUILDING_MILL = 8,
    BUILDING_GRANARY = 9,
    BUILDING_MONUMENT = 10,
    BUILDING_GRAVEYARD = 11,
    BUILDING_HENHOUSE = 12,
    BUILDING_SHEEPFOLD = 13,
    BUILDING_BYRE = 14,
    BUILDING_APIARY = 15,
    BUILDING_ORCHARD = 16,
    BUILDING_WEAVER = 17,
    BUILDING_POTTERY = 18,
    BUILDING_BAKERY = 19,
    BUILDING_DAIRY = 20,
    BUILDING_CARTWRIGHT = 21,
    BUILDING_QUARRY = 22,
    BUILDING_MINE = 23,
    BUILDING_SMITHY = 24,
    BUILDING_SCHOOL = 25,
    BUILDING_GATEHOUSE = 26,
    BUILDING_TILTYARD = 27,
    BUILDING_INFIRMARY = 28,
    BUILDING_HARBOUR = 29,
    BUILDING_SHIPYARD = 30,
    BUILDING_SAIL_LOFT = 31,
    BUILDING_PRINTER = 32,
    BUILDING_CLOCK_TOWER = 33,
    BUILDING_THEATRE = 34,
    BUILDING_GLASSWORKS = 35,
    BUILDING_STATION = 36,
    BUILDING_FOUNDRY = 37,
    BUILDING_BRICKWORKS = 38,
    BUILDING_GASWORKS = 39,
    BUILDING_PARK = 40,
    BUILDING_BALLOON_SHED = 41,
    BUILDING_POWER_HOUSE = 42,
    BUILDING_OBSERVATORY = 43,
    BUILDING_RADIO_MAST = 44,
    BUILDING_AIRSHIP_MAST = 45,
    BUILDING_CINEMA = 46,
    BUILDING_SEED_HOUSE = 47,
    BUILDING_COUNT,
};

/* What a builder looks for in a plot. */
enum siting {
    SITING_NEAR_HOUSES,
    SITING_CENTRE,
    SITING_EDGE,
    SITING_FIELDS,
    SITING_SQUARE,
    SITING_SHORE
};

/* What buildings add to a town. Each is 0 in a town with none. */
enum building_effect {
    EFFECT_FOOD_ROOM,          /* more meals that can be kept */
    EFFECT_HARVEST_PERCENT,    /* added to each sheaf */
    EFFECT_CATCH_PERCENT,      /* added to each catch */
    EFFECT_TRADING_PERCENT,    /* added to the chance that a trader sets out */
    EFFECT_CARGO_PERCENT,      /* added to a trader's load */
    EFFECT_BUCKET_TICKS,       /* saved on each bucket thrown at a fire */
    EFFECT_LOOKOUTS,           /* with one, a fire is seen at once */
    EFFECT_LEARNING_PERCENT,   /* added to the pace of learning */
    EFFECT_CHEER,              /* raises loyalty, and the chance that despair lifts */
    EFFECT_HEALING_PERCENT,    /* taken off the chance of falling ill */
    EFFECT_HASTE_PERCENT,      /* taken off the time of each task */
    EFFECT_NIGHT_WORK_PERCENT, /* added to the chance that a job is taken after dark */
    EFFECT_COUNT,
};

/* What people go to a building for. */
enum venue {
    VENUE_NONE,
    VENUE_CEREMONIES,
    VENUE_EVENINGS,
    VENUE_SHOPPING,
    VENUE_STORING_FOOD,
    VENUE_TOURNEYS,
    VENUE_COUNT
};

enum herd_kind { HERD_NONE = 0, HERD_SHEEP = 1, HERD_COWS = 2, HERD_END, HERD_FIRST = HERD_SHEEP };

/* In `likes` and `becomes`, BUILDING_HOUSE stands for none. */
struct building_rule {
    enum craft craft;      /* that the town must use */
    int32_t share_percent; /* of the towns that use the craft but did not find it, that want one */
    enum town_age age;     /* the first in which it is built */
    int32_t houses;        /* that must stand first */
    int32_t wood;
    struct amount material; /* that it takes besides wood */
    enum plot_purpose plot;
    enum siting siting;
    int32_t wall_width, wall_height; /* centred on the door; for a house, see building_walls */
    bool burns;
    bool follows;               /* any town that has what it likes wants one */
    bool is_workshop;           /* of which a town keeps only a few */
    bool is_industry;           /* the green era gives it up */
    bool is_nuisance;           /* to the houses near it */
    bool is_a_sight;            /* people stroll to it */
    enum building_kind likes;   /* a neighbour that makes its recipes yield more */
    enum building_kind becomes; /* in place, once the town uses that kind's craft */
    enum herd_kind herd;
    enum venue venue;
    int32_t effects[EFFECT_COUNT];
};

extern const struct building_rule building_rules[BUILDING_COUNT];

enum building_status {
    STATUS_VACANT = 0, /* no building: the rest of the fields mean nothing */
    STATUS_RISING = 1,
    STATUS_STANDING = 2,
    STATUS_BURNING = 3,
    STATUS_RUINED = 4,
    STATUS_COUNT,
};

struct building {
    thing_id id;
    enum building_status status;
    enum building_kind kind;
    int32_t level;     /* from 1; only houses pass it */
    int32_t stage;     /* stages finished while it rises, from 0 */
    int32_t roof;      /* tile, slate, thatch or plum */
    enum era style;    /* of a house; of anything else, the era in which it was built */
    int32_t round;     /* in which it was built or last rebuilt */
    int32_t residents; /* derived */
    int32_t flames;    /* the buckets that it would take to put out */
    bool burnt;        /* it is, or is replacing, a ruin that fire left */
    bool replaces;     /* it stands where a ruin did */
    tick_t built;
    tick_t changed; /* when its status or level last did */
    struct name builder;
};

/* The cells of a building that nobody can stand in. */
struct rect building_walls(const struct building *building, const struct plot *plot);

/* A wild field has yet to be cleared. */
enum crop { CROP_WILD = 0, CROP_FALLOW = 1, CROP_SOWN = 2, CROP_COUNT };

struct field {
    enum crop crop;
    tick_t sown, ripe; /* it stands ripe from then until it is cut */
    int32_t sheaves;   /* trips that the harvest will still take, FIELD_SHEAVES at first */
};

enum { FIELD_SHEAVES = 3 };

enum fortune {
    FORTUNE_NONE = 0,
    FORTUNE_BUMPER_HARVEST = 1,
    FORTUNE_FESTIVAL = 2,
    FORTUNE_DROUGHT = 3,
    FORTUNE_BLIGHT = 4,
    FORTUNE_LONG_WINTER = 5,
    FORTUNE_FEVER = 6,
    FORTUNE_FIRE = 7,
    FORTUNE_FAIR = 8,
    FORTUNE_TOURNEY = 9,
    FORTUNE_COUNT,
};

struct fortune_rule {
    bool hard;
    bool spreads;        /* to neighbours */
    enum craft tamed_by; /* which makes a hard one rarer and milder */
    bool gathers;        /* the whole town, at its venue or else on the square */
    enum craft craft;    /* that the town must use */
    enum venue venue;    /* that the town must have */
    int32_t odds[SEASON_COUNT];
    int32_t shortest_ticks, longest_ticks;
    int32_t harvest_percent, catch_percent;
};

extern const struct fortune_rule fortune_rules[FORTUNE_COUNT];

enum ceremony_kind {
    CEREMONY_NONE = 0,
    CEREMONY_WEDDING = 1,
    CEREMONY_FUNERAL = 2,
    CEREMONY_OCCASION = 3, /* a great work opens, a first train comes, or the starship leaves */
    CEREMONY_COUNT,
};

/* People are gathering at the door of `plot`, while the tick is below `until`. */
struct ceremony {
    enum ceremony_kind kind;
    int32_t plot;
    tick_t until;
    struct name names[2]; /* the couple, or the one who died */
};

enum town_status {
    TOWN_WILD = 0,     /* nobody has lived here: the rest of the fields mean nothing */
    TOWN_EXPECTED = 1, /* settlers are on their way; it has its name and no buildings */
    TOWN_LIVING = 2,
    TOWN_FALLEN = 3,
    TOWN_STATUS_COUNT,
};

/* The fire that is burning, if any building is. */
struct blaze {
    tick_t began;
    bool alarmed;
    int32_t lost; /* buildings */
    enum cause cause;
};

struct town {
    thing_id id;
    enum town_status status;
    struct name name, founder;
    enum town_age age;
    enum character character;
    tick_t founded, fell;
    struct stock goods[GOOD_COUNT];
    enum fortune fortune;
    tick_t fortune_began;
    int32_t severity;    /* of the fortune, from 1 to SEVERITIES */
    int32_t toll;        /* lives that the fortune has cost */
    int32_t despair;     /* raised by hard times, lowered by others; see DESPAIR_FAILING */
    tick_t hungry_since; /* TICK_NEVER while there is food */
    enum cause woe;      /* of the latest hard time */
    struct blaze blaze;
    struct ceremony ceremony;
    tick_t last_settlers;    /* when it last sent some out */
    struct name mother;      /* the town that its own settlers came from */
    struct name former;      /* the fallen town whose place it took */
    uint16_t leading_family; /* the largest, when last it changed */
};

enum {
    SEVERITIES = 3,
    DESPAIR_FAILING = 10, /* from here up it dwindles; see town_last_hope */
};

/* Whether there is a town to see, living or in ruins. */
static inline bool town_is_on_map(const struct town *town)
{
    return town->status == TOWN_LIVING || town->status == TOWN_FALLEN;
}
