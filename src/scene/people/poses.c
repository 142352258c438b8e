#include "poses.h"

/* clang-format off */
#define STILL(head, body, head_roles, body_roles) \
    {.frames = {{{head, body}, {head_roles, body_roles}}}}

static const struct stance standing    = STILL(U"O",   U"A",   "h",   "b");
static const struct stance sitting     = STILL(U"O",   U"L",   "h",   "b");
static const struct stance with_cane   = STILL(U" O ", U" A|", " h ", " bt");
static const struct stance with_axe    = STILL(U" OP", U" A ", " hk", " b ");
static const struct stance with_hoe    = STILL(U" O7", U" A ", " hk", " b ");
static const struct stance with_rod    = STILL(U" O/", U" A ", " ht", " b ");
static const struct stance with_hammer = STILL(U" O ", U" AT", " h ", " bk");
static const struct stance with_staff  = STILL(U" O|", U" A|", " ht", " bt");
static const struct stance with_pack   = STILL(U"#O ", U" A|", "th ", " bt");
static const struct stance arms_up     = STILL(U"\\O/", U" A ", "hhh", " b ");

static const struct stance carrying[LOAD_COUNT] = {
    [LOAD_WOOD]  = STILL(U"=O=", U" A ", "tht", " b "),
    [LOAD_GRAIN] = STILL(U"WO ", U" A ", "yh ", " b "),
    [LOAD_FISH]  = STILL(U" O ", U" Aα", " h ", " bf"),
    [LOAD_WATER] = STILL(U" O ", U" Au", " h ", " bq"),
};

static const struct stance chopping = {.frame_ticks = 3, .frames = {
    {{U" OP",
      U" A "}, {" hk", " b "}},
    {{U" O ",
      U" A¬"}, {" h ", " bk"}}}};

static const struct stance hoeing = {.frame_ticks = 5, .frames = {
    {{U" O7",
      U" A "}, {" hk", " b "}},
    {{U" O ",
      U" A\\"}, {" h ", " bk"}}}};

static const struct stance reaping = {.frame_ticks = 4, .frames = {
    {{U"  O  ",
      U"  A) "}, {"  h  ", "  bk "}},
    {{U"  O  ",
      U"  A_)"}, {"  h  ", "  bkk"}}}};

static const struct stance angling = {.frame_ticks = 9, .frames = {
    {{U"   O/'.",
      U"   A  o"}, {"   htkk", "   b  r"}},
    {{U"   O/'.",
      U"   A  ."}, {"   htkk", "   b  r"}}}};

static const struct stance hammering = {.frame_ticks = 3, .frames = {
    {{U" OT",
      U" A "}, {" hk", " b "}},
    {{U" O¬",
      U" A "}, {" hk", " b "}}}};

static const struct stance dousing = {.frame_ticks = 3, .frames = {
    {{U"  O  ",
      U"  Au "}, {"  h  ", "  bq "}},
    {{U"  Ou°",
      U"  A  "}, {"  hqq", "  b  "}}}};

static const struct stance talking = {.frame_ticks = 13, .frames = {
    {{U" O ",
      U" A "}, {" h ", " b "}},
    {{U" O\"",
      U" A "}, {" hh", " b "}}}};

static const struct stance dancing = {.frame_ticks = 5, .frames = {
    {{U"\\O ",
      U" A "}, {"hh ", " b "}},
    {{U" O/",
      U" A "}, {" hh", " b "}}}};

/* A state that has no stance here is done standing. */
static const struct {
    const struct stance *on_the_way, *there;
} stances[STATE_COUNT] = {
    [STATE_MOVING_TO_TREE]  = {.on_the_way = &with_axe,    .there = &with_axe},
    [STATE_CHOPPING]        = {.on_the_way = &with_axe,    .there = &chopping},
    [STATE_MOVING_TO_FIELD] = {.on_the_way = &with_hoe,    .there = &with_hoe},
    [STATE_FARMING]         = {.on_the_way = &with_hoe,    .there = &hoeing},
    [STATE_HARVESTING]      = {.on_the_way = &with_hoe,    .there = &reaping},
    [STATE_MOVING_TO_SHORE] = {.on_the_way = &with_rod,    .there = &with_rod},
    [STATE_FISHING]         = {.on_the_way = &with_rod,    .there = &angling},
    [STATE_MOVING_TO_BUILD] = {.on_the_way = &with_hammer, .there = &with_hammer},
    [STATE_BUILDING]        = {.on_the_way = &with_hammer, .there = &hammering},
    [STATE_SOCIALIZING]     = {.there = &talking},
    [STATE_RESTING]         = {.there = &sitting},
    [STATE_EXPLORING]       = {.on_the_way = &with_staff,  .there = &with_staff},
    [STATE_TRAVELLING]      = {.on_the_way = &with_pack,   .there = &with_pack},
};

/* A purpose that shows more than the state does. */
static const struct {
    const struct stance *on_the_way, *there;
    struct sign sign;
} moods[PURPOSE_COUNT] = {
    [PURPOSE_FOOD_LOW]      = {.sign = {.glyph = '%', .role = ROLE_HAY}},
    [PURPOSE_WOOD_LOW]      = {.sign = {.glyph = U'≡', .role = ROLE_TIMBER}},
    [PURPOSE_HOUSING_FULL]  = {.sign = {.glyph = U'⌂', .role = ROLE_SHOUT}},
    [PURPOSE_FAMILY]        = {.sign = {.glyph = U'♥', .role = ROLE_HEART}},
    [PURPOSE_WEDDING]       = {.there = &standing,
                               .sign = {.glyph = U'♥', .role = ROLE_HEART, .constant = true}},
    [PURPOSE_WEDDING_GUEST] = {.there = &dancing},
    [PURPOSE_FUNERAL]       = {.there = &standing},
    [PURPOSE_FESTIVAL]      = {.there = &dancing, .sign = {.glyph = U'♪', .role = ROLE_GOLD}},
    [PURPOSE_TAVERN]        = {.sign = {.glyph = U'♪', .role = ROLE_SHOUT}},
    [PURPOSE_MARKET]        = {.sign = {.glyph = '$', .role = ROLE_GOLD}},
    [PURPOSE_PLAY]          = {.there = &dancing},
    [PURPOSE_TIRED]         = {.sign = {.glyph = 'z', .role = ROLE_SHOUT}},
    [PURPOSE_NIGHT]         = {.sign = {.glyph = 'z', .role = ROLE_SHOUT}},
    [PURPOSE_CURIOUS]       = {.sign = {.glyph = '?', .role = ROLE_SHOUT}},
    [PURPOSE_FIGHTING_FIRE] = {.on_the_way = &carrying[LOAD_WATER], .there = &dousing},
    [PURPOSE_FLEEING]       = {.on_the_way = &arms_up, .there = &standing,
                               .sign = {.glyph = '!', .role = ROLE_EMBER, .constant = true}},
    [PURPOSE_MARVELLING]    = {.there = &arms_up, .sign = {.glyph = '!', .role = ROLE_GOLD}},
};
/* clang-format on */

const struct stance *poses_stance(const struct villager *villager, tick_t now)
{
    const bool there = now >= villager->walk.end;
    const struct stance *stance =
        there ? moods[villager->purpose].there : moods[villager->purpose].on_the_way;
    if (!stance && villager->load != LOAD_NONE && (!there || villager->state == STATE_HAULING))
        stance = &carrying[villager->load];
    if (!stance)
        stance = there ? stances[villager->state].there : stances[villager->state].on_the_way;
    if (!stance)
        stance = villager_stage(villager, now) == STAGE_ELDER ? &with_cane : &standing;
    return stance;
}

struct sign poses_sign(const struct villager *villager, tick_t now)
{
    if (now < villager->ill_until)
        return (struct sign){.glyph = '~', .role = ROLE_SICK_HEAD, .constant = true};
    return moods[villager->purpose].sign;
}
