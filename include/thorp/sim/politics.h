/* Who rules each town, what towns think of each other, and the parties that go between them. */
#pragma once

#include "thorp/sim/deed.h"
#include "thorp/sim/town.h"
#include "thorp/sim/villager.h"

struct world;
struct district;

enum temper {
    TEMPER_GENEROUS = 0,
    TEMPER_JOLLY = 1,
    TEMPER_CAUTIOUS = 2,
    TEMPER_PROUD = 3,
    TEMPER_SLY = 4,
    TEMPER_HOT = 5,
    TEMPER_COUNT,
};

enum ambition {
    AMBITION_PLENTY = 0,
    AMBITION_TRADE = 1,
    AMBITION_LEARNING = 2,
    AMBITION_MERRIMENT = 3,
    AMBITION_GLORY = 4,
    AMBITION_DOMINION = 5,
    AMBITION_COUNT,
};

enum { KEEN_KINDS = 6 };

/* The buildings that a reeve with that ambition favours. */
extern const enum building_kind ambition_kinds[AMBITION_COUNT][KEEN_KINDS];

/* Both run in a family, so each reeve of a house has the same. */
enum temper house_temper(const struct land *land, uint16_t house);
enum ambition house_ambition(const struct land *land, uint16_t house);

/* How a house came to the office. */
enum accession {
    ACCESSION_NO_HEIR = 0,
    ACCESSION_MARRIAGE = 1,
    ACCESSION_OUSTING = 2,
    ACCESSION_RESTORATION = 3, /* of the house before last */
    ACCESSION_COUNT,
};

enum { LOYALTY_MAX = 100, GOODWILL_MAX = 100 };

/* A town's reeve, who leads it, and the family or house that holds that office. It means nothing
 * unless the town is living. */
struct government {
    struct name reeve;
    bool is_vacant;         /* that reeve has gone, and the next epoch finds another */
    uint16_t house, former; /* the family in office, and the one before or 0 */
    tick_t since;
    int32_t reeves;          /* that the house has given in this reign */
    int32_t loyalty;         /* from 0 to LOYALTY_MAX */
    struct town_deed sorrow; /* the latest wrong that shamed the town in this reign */
    thing_id liege;          /* the town whose banner it is under, or ID_NONE */
    tick_t liege_since;
    thing_id weathercock; /* the town that has made off with it, or ID_NONE */
    int32_t spire;        /* feet that have been added to it */
    tick_t next_dealing;
    tick_t warned;  /* when the town last began to fail */
    bool appeals;   /* trouble has come since the last epoch */
    bool has_news;  /* of a deed that it has yet to weigh */
    bool is_racing; /* to finish a great work */
    tick_t alarm;   /* when raiders are due; 0 again from the epoch after */
    struct point alarm_at;
};

enum standing {
    STANDING_FEUD = 0,
    STANDING_RIVALS = 1,
    STANDING_NEUTRAL = 2,
    STANDING_FRIENDS = 3,
    STANDING_SWORN = 4,
    STANDING_COUNT,
};

/* Between two neighbours. In each array, the district with the lower index comes first. */
struct relation {
    thing_id towns[2]; /* it means nothing once either has fallen */
    int32_t goodwill;  /* from -GOODWILL_MAX to GOODWILL_MAX */
    enum standing standing;
    tick_t since;
    tick_t truce_until;
    tick_t matched, faired;  /* when their houses last married, and they last held a fair; or 0 */
    int32_t raids;           /* in this feud, or the last */
    int32_t thefts[2];       /* of those, the ones by each that came off */
    int32_t feuds;           /* ever */
    thing_id racing[2];      /* great works, or ID_NONE */
    struct town_deed origin; /* of this feud, or the last */
    struct town_deed fresh;  /* that the other town has yet to weigh */
    struct town_deed wrongs[2], favours[2]; /* the latest that each did to the other */
};

enum mission {
    MISSION_RAID = 0,
    MISSION_RELIEF = 1,
    MISSION_FAIR = 2,
    MISSION_MATCH = 3,
    MISSION_TREATY = 4,
    MISSION_COUNT,
};

enum loot {
    LOOT_GRAIN = 0,
    LOOT_SHEEP = 1,
    LOOT_WEATHERCOCK = 2,
    LOOT_OWN_WEATHERCOCK = 3, /* they came to take it back */
    LOOT_COUNT,
};

/* What decided a raid. */
enum raid_verdict {
    VERDICT_TAKEN = 0,
    VERDICT_WATCH = 1,
    VERDICT_WALLS = 2,
    VERDICT_LOST_HEART = 3,
    VERDICT_FRIGHT = 4,
    VERDICT_COUNT,
};

static inline int32_t raid_detail(enum raid_verdict verdict, enum loot loot)
{
    return (int32_t)verdict * LOOT_COUNT + (int32_t)loot;
}

/* What brought a treaty. */
enum treaty {
    TREATY_WEDDING = 0,
    TREATY_TOURNEY = 1,
    TREATY_TROUBLE = 2,
    TREATY_WONDER = 3,
    TREATY_KIND_COUNT,
};

/* The detail of a treaty at which a stolen weathercock goes home has this added. */
enum { TREATY_RETURNS_WEATHERCOCK = TREATY_KIND_COUNT };

/* Why a town went under a banner. */
enum submission {
    SUBMISSION_DEFEAT = 0,
    SUBMISSION_NEED = 1,
    SUBMISSION_FRIENDSHIP = 2,
    SUBMISSION_COUNT,
};

/* A band of a town's people on a mission to a neighbour. They are known by their purposes. */
struct party {
    enum party_stage {
        PARTY_NONE = 0,    /* the last has had its meeting, and may be on its way home */
        PARTY_PLANNED = 1, /* it waits for the right hour */
        PARTY_UNDER_WAY = 2,
        PARTY_STAGE_COUNT,
    } stage;
    enum mission mission;
    int32_t to; /* a district */
    enum loot loot;
    bool succeeded;
    tick_t departs, meets; /* the meeting is at an epoch */
    struct point place;
    thing_id leader; /* who carries the banner */
};

/* Whether only a party's members have that purpose, from the muster until it breaks up. */
static inline bool purpose_is_a_march(enum purpose purpose)
{
    return purpose >= PURPOSE_MUSTERING && purpose <= PURPOSE_ROUTED;
}

enum { SCUFFLE_TICKS = 30 }; /* from the meeting of raiders and watch until one side gives way */

/* A district's part of politics. */
struct politics {
    struct government government;
    struct party party;
    struct relation relations[NEIGHBOUR_MAX]; /* by side, with higher districts only */
    int64_t deeds[DEED_COUNT];                /* done here, ever */
};

/* These take districts. Towns have a relation if they are neighbours, and both living. */

/* NULL if they have none, or have yet to form an opinion. */
const struct relation *relation_between(const struct world *world, int32_t one, int32_t other);

enum standing standing_between(const struct world *world, int32_t one, int32_t other);

/* The district of the living neighbour on that side, or NO_SLOT. */
int32_t district_neighbour(const struct world *world, int32_t district, int32_t side);

/* A district that it is at feud with, or NO_SLOT. */
int32_t district_foe(const struct world *world, int32_t district);

/* The district whose banner flies over its town: its own, or its liege's. */
int32_t district_banner(const struct world *world, int32_t district);

/* The latest wrong, or favour, that either did to the other. */
struct town_deed relation_latest_wrong(const struct relation *relation);
struct town_deed relation_latest_favour(const struct relation *relation);

/* When a failing town will be abandoned, unless it takes heart. Otherwise TICK_NEVER. */
tick_t town_last_hope(const struct district *district);
