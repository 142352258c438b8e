#include "wishful.h"

#include "support/testing.h"
#include "town/affairs.h"
#include "wishes/wishes.h"

#include "thorp/sim/query.h"

static void build_what_is_wished_at(struct turn *turn)
{
    for (enum wish_kind kind = 0; kind < WISH_KIND_COUNT; kind++) {
        const enum building_kind building = wish_rules[kind].building;
        if (wish_rules[kind].site != WISH_AT_BUILDING ||
            turn->census->standing[building] != NO_SLOT)
            continue;
        const int32_t plot = siting_choose(turn, building);
        assert_int_not_equal(plot, NO_SLOT);
        building_place(turn, plot, building, STATUS_STANDING, turn->town->founder);
    }
}

static void stock_a_fine_fish(struct turn *turn)
{
    struct fish_slot *slot = turn->district->fish;
    while (fish_identify(turn->land, fish_id(turn->district->index, 0, slot->generation)).rarity !=
           RARITY_UNCOMMON)
        slot->generation++;
}

static void pick_a_quarrel(struct world *world, int32_t home)
{
    int32_t side = 0;
    while (world->land->plans[home].neighbours[side] == NO_SLOT)
        side++;
    const int32_t foe = world->land->plans[home].neighbours[side];
    const int32_t low = min32(home, foe);
    const int32_t high = max32(home, foe);
    assert_true(
        command_apply(world, &(struct command){.kind = COMMAND_SETTLE,
                                               .at = plan_square(&world->land->plans[foe])}));
    world->districts[low].politics.relations[plan_side_towards(&world->land->plans[low], high)] =
        (struct relation){.towns = {world->districts[low].town.id, world->districts[high].town.id},
                          .goodwill = -GOODWILL_MAX,
                          .standing = STANDING_FEUD,
                          .since = world->tick};
}

struct world *wishful_valley(uint64_t seed)
{
    struct world *world = world_create(seed, MAP_VALLEY);
    while (!world_companion(world))
        world_advance(world, EPOCH_TICKS);
    world->wishes = (struct wishes){.made = WISH_LESSONS};
    struct turn turn = turn_begin(world, world->land->first_district, DICE_COMMAND);
    build_what_is_wished_at(&turn);
    stock_a_fine_fish(&turn);
    pick_a_quarrel(world, turn.district->index);
    return world;
}

/* Whoever is chosen to ask may have no door, so a few are tried. */
const struct wish *wishful_ask(struct world *world, enum wish_kind kind)
{
    enum { TRIES = 20 };
    struct turn turn = turn_begin(world, world->land->first_district, DICE_WISH);
    for (int32_t tries = 0; !wish_make(world, &turn, kind); tries++) {
        if (tries == TRIES)
            fail_msg("nobody would make the wish %d", kind);
    }
    return world_latest_wish(world);
}
