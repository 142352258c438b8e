/* What grows in a district: trees, flowers and fish. */
#pragma once

#include "thorp/base/span.h"
#include "thorp/sim/fish.h"
#include "thorp/sim/id.h"
#include "thorp/sim/land.h"

enum tree_shape {
    TREE_PINE = 0,
    TREE_OAK = 1,
    TREE_BIRCH = 2,
    TREE_BLOSSOM = 3,
    TREE_SPRUCE = 4,
    TREE_LARCH = 5,
    TREE_ROWAN = 6,
    TREE_CYPRESS = 7,
    TREE_OLIVE = 8,
    TREE_PALM = 9,
    TREE_ORANGE = 10,
    TREE_SHAPE_COUNT,
};

enum tree_status {
    TREE_ABSENT = 0,
    TREE_GROWING = 1,
    TREE_STUMP = 2,
    TREE_CHARRED = 3,
    TREE_STATUS_COUNT
};

/* How a slot looks at some tick. */
enum tree_look { LOOK_NOTHING, LOOK_SAPLING, LOOK_YOUNG, LOOK_GROWN, LOOK_STUMP, LOOK_BURNT };

enum {
    TREE_WIDTH = 5, /* the most that a tree covers, with the foot of its trunk at bottom centre */
    TREE_HEIGHT = 4,
    PLANTED_MAX = 500,
    TREE_SLOTS = SPOT_MAX + PLANTED_MAX, /* one for each spot of the plan, then the player's */
};

/* A shape that suits the climate and the ground; and the one that most trees around there have. */
enum tree_shape tree_shape_roll(const struct land *land, struct point at, struct dice *dice);
enum tree_shape tree_shape_of_stand(const struct land *land, struct point at);

bool climate_grows_tree(enum climate climate, enum tree_shape shape);

/* How far a player's tree has grown beyond the common sort. From STATURE_TALL it has a name. */
enum stature {
    STATURE_COMMON = 0,
    STATURE_TALL = 1,
    STATURE_GREAT = 2,
    STATURE_ANCIENT = 3,
    STATURE_COUNT,
};

struct stature_rule {
    tick_t ticks; /* from its planting */
    int32_t width, height;
    int32_t apart_columns; /* from any other tree that is as great */
};

extern const struct stature_rule stature_rules[STATURE_COUNT];

struct tree {
    thing_id id;
    tick_t since; /* it was seeded, planted or felled */
    struct point at;
    enum tree_status status;
    enum tree_shape shape;
    enum stature stature;
    player_id owner; /* if it was planted */
};

static inline bool tree_slot_is_planted(int32_t slot)
{
    return slot >= SPOT_MAX;
}

/* The player's trees pass through the same looks in a second. */
enum tree_look tree_look(const struct tree *tree, int32_t slot, tick_t now);

static inline struct rect tree_area(struct point foot)
{
    return (struct rect){foot.x - TREE_WIDTH / 2, foot.y - TREE_HEIGHT + 1, TREE_WIDTH,
                         TREE_HEIGHT};
}

/* What it covers now, which is more than its tree_area once it has outgrown the common sort. */
static inline struct rect tree_extent(const struct tree *tree)
{
    const struct stature_rule *rule =
        &stature_rules[tree->status == TREE_GROWING ? tree->stature : STATURE_COMMON];
    return (struct rect){tree->at.x - rule->width / 2, tree->at.y - rule->height + 1, rule->width,
                         rule->height};
}

enum {
    WILD_DRIFT_SLOTS = 32,    /* a district starts with these */
    PLANTED_DRIFT_MAX = 1000, /* and each patch of the player's adds one */
    DRIFT_MAX = WILD_DRIFT_SLOTS + PLANTED_DRIFT_MAX,
    DRIFT_BLOOMS = 12,
    FLOWER_KINDS = 8,
};

/* A patch of flowers. Its blooms have their places from the start, and open one by one. */
struct drift {
    thing_id id; /* ID_NONE in an empty slot */
    struct point centre;
    tick_t born, ends; /* the player's end at TICK_NEVER */
    int32_t kind;      /* below FLOWER_KINDS: a shape and a colour */
    bool planted;
    player_id owner; /* if it was planted */
    int32_t bloom_count;
    struct point blooms[DRIFT_BLOOMS];
    uint16_t open; /* a bit for each bloom that shows */
};
