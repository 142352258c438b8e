/* What a world remembers: small, bounded records, put into words only when they are read. */
#pragma once

#include "thorp/base/geometry.h"
#include "thorp/base/span.h"
#include "thorp/sim/deed.h"
#include "thorp/sim/id.h"

/* Each kind says which of a record's fields it fills. `who` and `other` are alive at the record's
 * tick unless it says otherwise; where `who` is marked with ?, there may be nobody. */
enum record_kind {
    /* who: the founder; count: people; detail: enum character */
    RECORD_WORLD_BEGAN = 0,
    /* who leads count others from town to found other_town; cause */
    RECORD_SETTLERS_LEFT = 1,
    /* who; count: people; detail: enum character; other_town: from, if any */
    RECORD_TOWN_FOUNDED = 2,
    /* the same, among ruins; other: the name of the town that fell */
    RECORD_TOWN_RESETTLED = 3,
    /* who?; cause */
    RECORD_TOWN_FAILING = 4,
    /* who?: a failing town took heart */
    RECORD_TOWN_RALLIED = 5,
    /* who: the last to leave or die; cause; count: world years that it stood */
    RECORD_TOWN_FELL = 6,
    /* who?; detail: enum town_age; count: people */
    RECORD_AGE_REACHED = 7,
    /* who; count: houses now; detail: its level, above 1 if it was enlarged */
    RECORD_HOUSE_BUILT = 8,
    /* who; detail: enum building_kind, never a house */
    RECORD_BUILT = 9,
    /* who; detail: enum building_kind; cause: fire or old age */
    RECORD_REBUILT = 10,
    /* who: the child; other: the mother; count: her children so far */
    RECORD_BIRTH = 11,
    /* who and other; detail: 1 at the church, 0 on the square */
    RECORD_WEDDING = 12,
    /* who; cause; detail: enum trade; count: their children */
    RECORD_DEATH = 13,
    /* who, dead; other?: their partner; detail: enum trade */
    RECORD_FUNERAL = 14,
    /* who; count: how many in all */
    RECORD_NEWCOMERS = 15,
    /* who and count others left town for other_town; cause */
    RECORD_MOVED_AWAY = 16,
    /* who; detail: enum trade */
    RECORD_MASTERY = 17,
    /* who's family, of count, outnumbers that of other?, which led */
    RECORD_FAMILY_LEADS = 18,
    /* who first went from town to other_town */
    RECORD_ROAD_OPENED = 19,
    /* who took count of detail (enum load) to other_town; cause: hunger? */
    RECORD_TRADE = 20,
    /* who found it; detail: enum landmark_kind */
    RECORD_LANDMARK = 21,
    /* who?; detail: enum fortune, never fire; count: severity */
    RECORD_FORTUNE_BEGAN = 22,
    /* who?; detail: a hard enum fortune, never fire; count: the dead;
     * cause: a wonder, if one ended it */
    RECORD_FORTUNE_ENDED = 23,
    /* who?: the food ran out; cause */
    RECORD_FAMINE = 24,
    /* who? raised the alarm, from the tower if count is 1; cause; detail: enum building_kind */
    RECORD_FIRE = 25,
    /* who? threw the last bucket; count: buildings lost; cause: rain? */
    RECORD_FIRE_ENDED = 26,
    /* who; detail: 1 if the player named them, 0 if they added them */
    RECORD_LINE_FOUNDED = 27,
    /* only from format 1. who: its founder, dead; count: descendants ever born */
    RECORD_LINE_ENDED = 28,
    /* one of the player's; detail: enum tree_shape; cause */
    RECORD_TREE_LOST = 29,
    /* who? saw it, or was inspired, founded the town or dug at the rainbow's foot; detail: enum
     * wonder; count: the trees in a grove, or 1 if a feud ended, the town's learning gained, or
     * the crock held wood */
    RECORD_WONDER = 30,
    /* the player's; detail: species; count: length in cm */
    RECORD_CATCH = 31,
    /* who; detail: enum craft; count: 1 if its spur led to it */
    RECORD_DISCOVERY = 32,
    /* who? brought it from other_town; detail: enum craft */
    RECORD_CRAFT_TAUGHT = 33,
    /* who?; detail: enum era; count: the round */
    RECORD_ERA_BEGAN = 34,
    /* who built the town's first such house; detail: style_number */
    RECORD_NEW_STYLE = 35,
    /* who, its builder; detail: enum work_kind */
    RECORD_WORK_BEGUN = 36,
    /* who; other: its builder; detail: the same; count: stages done */
    RECORD_WORK_STAGE = 37,
    /* the same */
    RECORD_WORK_FINISHED = 38,
    /* who? bought count of detail (enum good) */
    RECORD_PEDLAR = 39,
    /* who?; detail: enum building_kind; count: 1 if to make way */
    RECORD_ABANDONED = 40,
    /* who, among count, went aboard the starship */
    RECORD_BOARDING = 41,
    /* who? watched */
    RECORD_LAUNCH = 42,
    /* who? heard it; detail: which, below SHIP_WORDS */
    RECORD_SHIP_WORD = 43,
    /* who?; count: its number */
    RECORD_ROUND_BEGAN = 44,
    /* who dug it up; detail: which, below RELIC_KINDS */
    RECORD_RELIC = 45,
    /* who, its builder; detail: enum vehicle_kind */
    RECORD_VEHICLE_BUILT = 46,
    /* who? saw the town's first, from other_town if that is set */
    RECORD_TRAIN_ARRIVED = 47,
    /* who? sent count to other_town; detail: see freight_detail */
    RECORD_FREIGHT = 48,
    /* who? saw it off; detail: enum vehicle_kind */
    RECORD_VOYAGE_BEGAN = 49,
    /* who?; detail: enum find; count: enum vehicle_kind; other: a stranger */
    RECORD_VOYAGE_RETURNED = 50,
    /* who? gave it up; detail: enum vehicle_kind */
    RECORD_VOYAGE_LOST = 51,
    /* who? saw it; other: the companion, as in the next three */
    RECORD_COMPANION_CAME = 52,
    /* who?; detail: enum companion_size */
    RECORD_COMPANION_GREW = 53,
    /* detail: enum habit; count: 1 if it is for it, 0 if against */
    RECORD_COMPANION_LEARNED = 54,
    /* who?; detail: enum habit; count: how many times so far */
    RECORD_COMPANION_DEED = 55,
    /* who, by the player; other_town: where they stayed, if they did */
    RECORD_CARRIED = 56,
    /* detail: enum wonder */
    RECORD_WONDER_RECALLED = 57,
    /* who asked; detail: enum wish_kind; count: its subject; other_town: the foe, for peace */
    RECORD_WISH_MADE = 58,
    /* the same, but who may be dead */
    RECORD_WISH_GRANTED = 59,
    /* who now heads the line of other, its founder, dead; detail: 1 if by adoption */
    RECORD_HEIR = 60,
    /* who: the founder of a line, dead */
    RECORD_STONE_RAISED = 61,
    /* a player's; detail: enum tree_shape; count: enum stature, plus STATURE_COUNT times its
     * place among the district's planted trees */
    RECORD_TREE_GREW = 62,
    /* who followed other, as the house's count-th; detail: 1 if they came from afar */
    RECORD_NEW_REEVE = 63,
    /* who's house followed other's, after count years; detail: enum accession; cause */
    RECORD_REIGN_BEGAN = 64,
    /* who and count in all; other: the reeve they left; detail: 1 if to a foe */
    RECORD_FAMILY_MOVED = 65,
    /* who leads count in all; other: the reeve; detail: enum mission */
    RECORD_MUSTER = 66,
    /* From here on, who and other are the reeves of town and other_town.
     * detail and count: the enum good that each gave */
    RECORD_BARGAIN = 67,
    /* count: the deed's variant */
    RECORD_GIFT = 68,
    /* the same; town is the host */
    RECORD_JOINT_FAIR = 69,
    /* between the two houses */
    RECORD_MATCH = 70,
    /* detail: enum craft */
    RECORD_CRAFT_SHARED = 71,
    /* count: meals; cause: the trouble of other_town */
    RECORD_RELIEF = 72,
    /* it was sworn; count: the feuds that they have had */
    RECORD_FRIENDSHIP = 73,
    /* count: years that they were sworn */
    RECORD_ESTRANGEMENT = 74,
    /* detail: enum deed_kind; count: its variant */
    RECORD_QUARREL = 75,
    /* detail and count: the enum work_kind of each */
    RECORD_RACE_BEGAN = 76,
    /* the same */
    RECORD_RACE_WON = 77,
    /* count: how many they have had, with this */
    RECORD_FEUD = 78,
    /* detail: see raid_detail; count: raids in this feud */
    RECORD_RAID = 79,
    /* detail: enum treaty, and see TREATY_RETURNS_WEATHERCOCK; count: raids; cause */
    RECORD_TREATY = 80,
    /* detail: enum submission; count: raids */
    RECORD_BANNER_JOINED = 81,
    /* count: years under it */
    RECORD_BANNER_LEFT = 82,
    RECORD_KIND_COUNT,
};

/* Whether it is about reeves, or what towns do with each other by their will. */
static inline bool record_is_political(enum record_kind kind)
{
    return kind >= RECORD_NEW_REEVE && kind <= RECORD_BANNER_LEFT;
}

/* A record's detail is from 0 to one less than this. */
int32_t record_detail_count(enum record_kind kind);

enum cause {
    CAUSE_NONE = 0,
    CAUSE_OLD_AGE = 1,
    CAUSE_HUNGER = 2,
    CAUSE_FEVER = 3,
    CAUSE_FIRE = 4,
    CAUSE_DROUGHT = 5,
    CAUSE_BLIGHT = 6,
    CAUSE_COLD = 7,
    CAUSE_CROWDING = 8,
    CAUSE_LIGHTNING = 9,
    CAUSE_RAIN = 10,
    CAUSE_BLESSING = 11,
    CAUSE_SUN = 12,
    CAUSE_RAIDS = 13,
    CAUSE_COUNT,
};

/* The weightier a record, the longer it is kept. */
enum weight { WEIGHT_NEWS = 0, WEIGHT_NOTABLE = 1, WEIGHT_TURNING_POINT = 2, WEIGHT_COUNT };

enum { RECORD_COUNT_MAX = INT32_MAX - 1 }; /* so that one more can be added to it */

struct record {
    tick_t tick;
    int64_t serial;  /* its number within its district */
    int64_t ordinal; /* its number among the district's records of its kind */
    enum record_kind kind;
    enum weight weight;
    enum cause cause;
    int32_t district;
    int32_t detail, count;
    player_id player; /* whose deed it is, or whose people or trees it concerns */
    bool players;     /* it concerns a player's own people or trees */
    bool first;       /* the world had never had the like; it is only sure from the next epoch */
    struct point at;
    struct name who, other, town, other_town; /* town is unset in a wild district */
    struct town_deed recalls; /* what it answers, done by town or other_town; or DEED_NONE */
};

enum { SHELF_RECORDS = 32 };

/* Records of one weight, in no order. */
struct shelf {
    int32_t count;
    int32_t next; /* the oldest, once the shelf is full and while records leave in turn */
    struct record records[SHELF_RECORDS];
};

/* NULL if the shelf is empty. */
static inline const struct record *shelf_latest(const struct shelf *shelf)
{
    return shelf->count ? &shelf->records[(shelf->next + shelf->count - 1) % SHELF_RECORDS] : NULL;
}

/* What a line is credited with. Each is a kind of record whose `who` is one of its members. */
enum feat {
    FEAT_HEIR = 0,
    FEAT_WEDDING = 1,
    FEAT_MASTERY = 2,
    FEAT_HOME = 3,
    FEAT_BUILDING = 4,
    FEAT_LANDMARK = 5,
    FEAT_VEHICLE = 6,
    FEAT_CRAFT = 7,
    FEAT_TOWN = 8,
    FEAT_WORK = 9,
    FEAT_REEVE = 10,
    FEAT_COUNT,
};

extern const enum record_kind feat_records[FEAT_COUNT];

struct feats {
    int64_t counts[FEAT_COUNT];
    int32_t latest[FEAT_COUNT]; /* the detail of the latest such record */
};

/* Adds later feats to earlier ones. */
void feats_add(struct feats *feats, const struct feats *later);

/* The house of somebody whom a player added or named: their descendants, and those whom it adopts.
 * One of them is always its head. */
struct line {
    uint32_t serial; /* from 1 */
    player_id owner;
    struct kin founder;
    tick_t founded;
    tick_t ended;       /* TICK_NEVER, except in a world of format 1 until its next epoch */
    int32_t district;   /* where it began */
    int64_t births;     /* without those that are still in a district's tally */
    struct feats feats; /* likewise */
    bool has_stone;
};

struct caught {
    thing_id fish; /* ID_NONE if there is none; see fish_identify */
    tick_t tick;
    player_id owner;
};

enum series { SERIES_VILLAGERS = 0, SERIES_FOOD = 1, SERIES_TREES = 2, SERIES_COUNT };

enum { CHART_SAMPLES = 128 };

/* Means over equal spans from tick 0. When it is full, neighbours merge and the span doubles. */
struct chart {
    tick_t span;
    int32_t count;
    int32_t samples[CHART_SAMPLES][SERIES_COUNT];
    int64_t sums[SERIES_COUNT]; /* towards the next sample */
    int64_t readings;
};
