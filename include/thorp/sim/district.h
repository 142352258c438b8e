/* A district: one town's land and all that lives on it. Between epochs it writes only to itself,
 * so districts can run side by side. */
#pragma once

#include "thorp/sim/calendar.h"
#include "thorp/sim/economy.h"
#include "thorp/sim/history.h"
#include "thorp/sim/nature.h"
#include "thorp/sim/politics.h"
#include "thorp/sim/queue.h"
#include "thorp/sim/town.h"
#include "thorp/sim/vehicle.h"
#include "thorp/sim/villager.h"
#include "thorp/sim/wonder.h"
#include "thorp/sim/work.h"

enum { GRAVE_MAX = 12 };

struct grave {
    struct kin who; /* no id in an empty slot */
    tick_t born, died;
    enum cause cause;
};

/* What happens to a district, as opposed to one villager. Within a tick, they come in this order,
 * and before the villagers. */
enum timer {
    TIMER_SKY = 0,     /* the weather changes */
    TIMER_FORTUNE = 1, /* one begins or ends */
    TIMER_FIRE = 2,
    TIMER_HUNGER = 3,
    TIMER_COUNCIL = 4, /* the town takes stock */
    TIMER_SEEDING = 5,
    TIMER_FLOWERS = 6,
    TIMER_COMPANION = 7,
    TIMER_COUNT,
};

/* Counts since tick 0. */
struct tally {
    int64_t births, deaths, tasks;
    int64_t names; /* given to the newborn and to strangers */
    int64_t records[RECORD_KIND_COUNT];
    /* Births and feats in the player's lines since the world last took them in, at an epoch or at
     * the founding of a line. No other line can come into a town between the two. */
    int32_t line_count;
    struct line_tally {
        uint32_t line;
        int32_t births;
        struct feats feats;
    } lines[TOWN_VILLAGERS_MAX];
};

/* Goods that a trader has left at a neighbour's square, to be counted there at the next epoch. */
struct parcel {
    int32_t goods[GOOD_COUNT];
};

/* Slots in a district's villagers, for the set functions in arithmetic.h. */
typedef uint64_t villager_set;

/* When looking for a place to stand, cells are numbered down columns of this many rows, and the
 * numbers wrap round. Cells that share a number count as one. */
enum { STAND_ROWS = 32, STAND_CELLS = 128 * STAND_ROWS };

static_assert(TOWN_VILLAGERS_MAX <= (int)SET_SIZE, "a villager_set holds a whole town");
static_assert(TIMER_COUNT + TOWN_VILLAGERS_MAX <= QUEUE_SLOTS,
              "the queue has a slot for each timer and villager");

enum { CHANGES_KEPT = 8 };

/* Derived from the rest of a district, so that no rule has to count. It is never saved. */
struct census {
    int32_t villagers, houses, beds;

    int32_t trees, planted; /* growing: all of them, and the player's */
    uint64_t growing[(TREE_SLOTS + SET_SIZE - 1) / SET_SIZE]; /* tree slots */

    int32_t standing[BUILDING_COUNT];   /* the plot of one that stands, or NO_SLOT */
    int32_t venues[VENUE_COUNT];        /* likewise */
    int32_t grows_into[BUILDING_COUNT]; /* likewise, of a kind that can become this one */
    int32_t effects[EFFECT_COUNT];      /* the sum over the buildings that stand */
    struct plot_set sites;    /* the plots and fields in use, numbered as in struct spot */
    struct plot_set shaded;   /* likewise, those under a planted tree */
    struct plot_set overhung; /* by the crown of a tree that has outgrown the common sort */
    int32_t meeting_tree;     /* the slot of the greatest of those in the town, or NO_SLOT */
    int32_t workshops;
    int32_t rising_work;     /* a slot in the works, or NO_SLOT */
    uint64_t recipes, herds; /* the kinds that the standing buildings allow */
    int32_t recipe_count;
    enum recipe recipe_list[RECIPE_END]; /* the same recipes, in order */
    struct plot_set sights;              /* buildings and great works that people stroll to */
    struct plot_set helped;              /* by a neighbour: see building_neighbours */
    struct plot_set nuisances;
    struct plot_set homes, empty_homes, rising, burning;

    villager_set present, in_state[STATE_COUNT], with_purpose[PURPOSE_COUNT];
    villager_set men, coupled; /* coupled: each has the other for partner, and both live here */
    uint8_t partners[TOWN_VILLAGERS_MAX]; /* the slot of each coupled villager's partner */
    uint16_t families[SET_SIZE];          /* each slot's family name, or 0 if it is empty */
    uint8_t stands[STAND_CELLS];          /* how many hold each cell, or are making for it */

    /* Rises whenever a building, field, road, tree, flower, grave or fortune changes, so that a
     * picture of them can be kept. It means nothing between two worlds. */
    uint32_t revision;
    /* What the latest revisions were confined to, by revision modulo CHANGES_KEPT. One that is not
     * listed may have changed anything. */
    struct revised_area {
        uint32_t revision;
        struct rect area;
    } changes[CHANGES_KEPT];
};

/* Raises the revision, for a change that lies within the area. */
static inline void census_note_change(struct census *census, struct rect area)
{
    census->revision++;
    census->changes[census->revision % CHANGES_KEPT] =
        (struct revised_area){census->revision, area};
}

struct district {
    int32_t index;
    int64_t serial; /* the last one given to an id */
    tick_t timers[TIMER_COUNT];
    enum weather weather; /* see district_weather */
    struct town town;
    struct census census;
    struct queue queue;
    struct villager villagers[TOWN_VILLAGERS_MAX]; /* its people, wherever they have walked to */
    struct building buildings[PLOT_MAX];           /* by plot */
    struct field fields[FIELD_MAX];
    struct project {
        int32_t plot; /* what the builders are to start next, or NO_SLOT */
        enum building_kind kind;
        enum purpose purpose;
    } project;
    enum building_kind goal; /* what it is saving up for, or BUILDING_HOUSE */
    struct knowledge knowledge;
    struct herd herds[HERD_END];
    struct work works[WORK_SLOTS];
    struct fleet fleet;
    struct companion companion;
    bool claims_first; /* one of its records since the last epoch is marked as a first */
    struct parcel parcels[NEIGHBOUR_MAX];
    bool roads[NEIGHBOUR_MAX];             /* whether the road to that neighbour is open */
    struct name discoverers[LANDMARK_MAX]; /* unset until it is found */
    struct wonder_mark wonders[WONDER_COUNT];
    struct fish_slot fish[LAKE_FISH];
    struct tally tally;
    struct politics politics;
    int32_t next_grave;
    struct grave graves[GRAVE_MAX]; /* the latest to die */
    int32_t drift_count;            /* slots, some of them empty */
    struct drift *drifts;           /* of flowers */
    struct tree trees[TREE_SLOTS];
    int64_t record_serial;
    struct shelf shelves[WEIGHT_COUNT]; /* its records */
};

/* The calendar's weather, unless a drought, a long winter or the player's rain overrules it. */
static inline enum weather district_weather(const struct district *district)
{
    return district->weather;
}

/* The calendar's season, except that a long winter eats into spring. */
static inline enum season town_season(const struct town *town, enum season season)
{
    return town->fortune == FORTUNE_LONG_WINTER ? SEASON_WINTER : season;
}

static inline enum season district_season(const struct district *district, tick_t now)
{
    return town_season(&district->town, calendar_season(now));
}
