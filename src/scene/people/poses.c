#include "poses.h"

/* clang-format off */
static const enum hold loads[LOAD_COUNT]   = {
    [LOAD_WOOD]    = HOLD_LOGS,
    [LOAD_GRAIN]   = HOLD_SHEAF,
    [LOAD_FISH]    = HOLD_FISH,
    [LOAD_WATER]   = HOLD_BUCKET,
    [LOAD_WOOL]    = HOLD_WOOL,
    [LOAD_MILK]    = HOLD_MILK,
    [LOAD_CLOTH]   = HOLD_CLOTH,
    [LOAD_POTS]    = HOLD_POTS,
    [LOAD_STONE]   = HOLD_STONE,
    [LOAD_ORE]     = HOLD_ORE,
    [LOAD_IRON]    = HOLD_IRON,
    [LOAD_SAILS]   = HOLD_SAILS,
    [LOAD_BOOKS]   = HOLD_BOOKS,
    [LOAD_GLASS]   = HOLD_GLASS,
    [LOAD_BRICKS]  = HOLD_BRICKS,
    [LOAD_ENGINES] = HOLD_ENGINE,
};

static const struct stance recipes[RECIPE_END] = {
    [RECIPE_GATHERING_EGGS]   = {.hold = HOLD_PICKING},
    [RECIPE_SHEARING]         = {.hold = HOLD_SHEARING},
    [RECIPE_MILKING]          = {.hold = HOLD_MILKING, .seated = true},
    [RECIPE_TAKING_HONEY]     = {.hold = HOLD_PICKING},
    [RECIPE_PICKING_FRUIT]    = {.hold = HOLD_PICKING},
    [RECIPE_WEAVING]          = {.hold = HOLD_WEAVING, .seated = true},
    [RECIPE_THROWING_POTS]    = {.hold = HOLD_THROWING, .seated = true},
    [RECIPE_BAKING]           = {.hold = HOLD_BAKING},
    [RECIPE_MAKING_CHEESE]    = {.hold = HOLD_CHURNING},
    [RECIPE_QUARRYING]        = {.hold = HOLD_HEWING},
    [RECIPE_MINING]           = {.hold = HOLD_HEWING},
    [RECIPE_FORGING]          = {.hold = HOLD_FORGING},
    [RECIPE_SEWING_SAILS]     = {.hold = HOLD_SEWING, .seated = true},
    [RECIPE_PRINTING]         = {.hold = HOLD_PRINTING},
    [RECIPE_BLOWING_GLASS]    = {.hold = HOLD_BLOWING},
    [RECIPE_FIRING_BRICKS]    = {.hold = HOLD_STOKING},
    [RECIPE_FIRING_POTS]      = {.hold = HOLD_STOKING},
    [RECIPE_CASTING_IRON]     = {.hold = HOLD_STOKING},
    [RECIPE_BUILDING_ENGINES] = {.hold = HOLD_FORGING},
};

/* A state that has no row here is done standing, with empty hands. */
static const struct task_pose {
    enum hold on_the_way, there;
    bool seated, rooted; /* once there */
} tasks[STATE_COUNT] = {
    [STATE_MOVING_TO_TREE]  = {.on_the_way = HOLD_AXE,    .there = HOLD_AXE},
    [STATE_CHOPPING]        = {.on_the_way = HOLD_AXE,    .there = HOLD_CHOPPING,  .rooted = true},
    [STATE_MOVING_TO_FIELD] = {.on_the_way = HOLD_HOE,    .there = HOLD_HOE},
    [STATE_FARMING]         = {.on_the_way = HOLD_HOE,    .there = HOLD_HOEING},
    [STATE_HARVESTING]      = {.on_the_way = HOLD_HOE,    .there = HOLD_REAPING},
    [STATE_MOVING_TO_SHORE] = {.on_the_way = HOLD_ROD,    .there = HOLD_ROD},
    [STATE_FISHING]         = {.on_the_way = HOLD_ROD,    .there = HOLD_ANGLING,   .rooted = true},
    [STATE_MOVING_TO_BUILD] = {.on_the_way = HOLD_HAMMER, .there = HOLD_HAMMER},
    [STATE_BUILDING]        = {.on_the_way = HOLD_HAMMER, .there = HOLD_HAMMERING},
    [STATE_SOCIALIZING]     = {.there = HOLD_TALKING},
    [STATE_RESTING]         = {.seated = true},
    [STATE_EXPLORING]       = {.on_the_way = HOLD_STAFF,  .there = HOLD_STAFF},
    [STATE_TRAVELLING]      = {.on_the_way = HOLD_PACK,   .there = HOLD_PACK},
};

/* A purpose that shows more than the state does. */
static const struct purpose_pose {
    enum hold on_the_way, there;
    bool hands_still; /* once there, whatever the state */
    struct sign sign;
} purposes[PURPOSE_COUNT] = {
    [PURPOSE_FOOD_LOW]      = {.sign = {.glyph = '%', .role = ROLE_HAY}},
    [PURPOSE_WOOD_LOW]      = {.sign = {.glyph = U'≡', .role = ROLE_TIMBER}},
    [PURPOSE_HOUSING_FULL]  = {.sign = {.glyph = U'⌂', .role = ROLE_SHOUT}},
    [PURPOSE_FAMILY]        = {.sign = {.glyph = U'♥', .role = ROLE_HEART}},
    [PURPOSE_WEDDING]       = {.hands_still = true,
                               .sign = {.glyph = U'♥', .role = ROLE_HEART, .constant = true}},
    [PURPOSE_WEDDING_GUEST] = {.there = HOLD_DANCING},
    [PURPOSE_FUNERAL]       = {.hands_still = true},
    [PURPOSE_FESTIVAL]      = {.there = HOLD_DANCING, .sign = {.glyph = U'♪', .role = ROLE_GOLD}},
    [PURPOSE_TAVERN]        = {.sign = {.glyph = U'♪', .role = ROLE_SHOUT}},
    [PURPOSE_MARKET]        = {.sign = {.glyph = '$', .role = ROLE_GOLD}},
    [PURPOSE_PLAY]          = {.there = HOLD_BALL},
    [PURPOSE_TIRED]         = {.sign = {.glyph = 'z', .role = ROLE_SHOUT}},
    [PURPOSE_NIGHT]         = {.sign = {.glyph = 'z', .role = ROLE_SHOUT}},
    [PURPOSE_CURIOUS]       = {.sign = {.glyph = '?', .role = ROLE_SHOUT}},
    [PURPOSE_FIGHTING_FIRE] = {.on_the_way = HOLD_BUCKET, .there = HOLD_DOUSING},
    [PURPOSE_FLEEING]       = {.on_the_way = HOLD_ARMS_UP, .hands_still = true,
                               .sign = {.glyph = '!', .role = ROLE_EMBER, .constant = true}},
    [PURPOSE_GREAT_WORK]    = {.on_the_way = HOLD_STONE, .there = HOLD_HEWING},
    [PURPOSE_OUTING]        = {.there = HOLD_POINTING, .sign = {.glyph = '!', .role = ROLE_SHOUT}},
    [PURPOSE_PETTING]       = {.there = HOLD_DANCING, .sign = {.glyph = U'♥', .role = ROLE_HEART}},
    [PURPOSE_SHOOING]       = {.on_the_way = HOLD_ARMS_UP, .there = HOLD_POINTING,
                               .sign = {.glyph = '#', .role = ROLE_EMBER, .constant = true}},
    [PURPOSE_HELD_UP]       = {.hands_still = true, .sign = {.glyph = '?', .role = ROLE_SHOUT}},
    [PURPOSE_STARTLED]      = {.there = HOLD_ARMS_UP,
                               .sign = {.glyph = '!', .role = ROLE_GOLD, .constant = true}},
    [PURPOSE_MARVELLING]    = {.there = HOLD_ARMS_UP, .sign = {.glyph = '!', .role = ROLE_GOLD}},
    [PURPOSE_MUSTERING]     = {.on_the_way = HOLD_STAFF, .there = HOLD_STAFF},
    [PURPOSE_RAIDING]       = {.on_the_way = HOLD_TORCH, .there = HOLD_TORCH},
    [PURPOSE_VISITING]      = {.there = HOLD_DANCING},
    [PURPOSE_LOOTING]       = {.on_the_way = HOLD_ARMS_UP, .there = HOLD_ARMS_UP},
    [PURPOSE_ROUTED]        = {.on_the_way = HOLD_ARMS_UP, .hands_still = true,
                               .sign = {.glyph = '!', .role = ROLE_EMBER, .constant = true}},
    [PURPOSE_WATCHING]      = {.on_the_way = HOLD_PITCHFORK, .there = HOLD_PITCHFORK,
                               .sign = {.glyph = '?', .role = ROLE_SHOUT}},
};
/* clang-format on */

static enum hold hold_on_the_way(const struct villager *villager)
{
    const enum hold hold = purposes[villager->purpose].on_the_way;
    if (hold)
        return hold;
    if (villager->load)
        return loads[villager->load];
    /* A workshop has its own tools. */
    return villager->purpose == PURPOSE_CRAFTING ? HOLD_NOTHING : tasks[villager->state].on_the_way;
}

static struct stance stance_there(const struct villager *villager)
{
    const struct purpose_pose *purpose = &purposes[villager->purpose];
    const struct task_pose *task = &tasks[villager->state];
    if (villager->purpose == PURPOSE_CRAFTING && villager->state == STATE_BUILDING)
        return recipes[villager->recipe];
    if (purpose->there || purpose->hands_still)
        return (struct stance){.hold = purpose->there};
    if (villager->load && villager->state == STATE_HAULING)
        return (struct stance){.hold = loads[villager->load]};
    return (struct stance){.hold = task->there, .seated = task->seated, .rooted = task->rooted};
}

struct stance poses_stance(const struct villager *villager, tick_t now)
{
    struct stance stance = now < villager->walk.end
                               ? (struct stance){.hold = hold_on_the_way(villager)}
                               : stance_there(villager);
    if (!stance.hold && !stance.seated && villager_stage(villager, now) == STAGE_ELDER)
        stance.hold = HOLD_CANE;
    return stance;
}

struct sign poses_sign(const struct villager *villager, tick_t now)
{
    if (now < villager->ill_until)
        return (struct sign){.glyph = '~', .role = ROLE_SICK_HEAD, .constant = true};
    return purposes[villager->purpose].sign;
}
