/* The hand: it picks up a person, the companion or a beast, and sets them down elsewhere. */
#include "commands/commands.h"
#include "companion/habits.h"
#include "people/people.h"
#include "spiral.h"
#include "town/affairs.h"

enum { LANDING_ROWS = 2, STARTLED_TICKS = 40 };

/* That cell, or one beside it, if somebody could stand there and walk on. */
static bool find_landing(const struct world *world, struct point near, struct point *landing)
{
    for (int32_t step = 0; step < spiral_steps(LANDING_ROWS); step++) {
        *landing = spiral_point(near, step);
        if (land_has_footing(world->land, land_district(world->land, *landing), *landing))
            return true;
    }
    return false;
}

static enum refusal objection_to_lifting(const struct world *world, thing_id id)
{
    if (id > 0 && id_kind(id) >= THING_SCENERY)
        return id_district(id) < world->land->district_count && id_serial(id) <= ID_SERIAL_LAST
                   ? REFUSAL_NONE
                   : REFUSAL_NOTHING_TO_CARRY;
    if ((id_kind(id) != THING_VILLAGER && id_kind(id) != THING_COMPANION) ||
        !world_find(world, id).district)
        return REFUSAL_NOTHING_TO_CARRY;
    const struct villager *villager = world_villager(world, id);
    return villager && villager->state == STATE_TRAVELLING &&
                   villager->purpose != PURPOSE_ARRIVING && villager->purpose != PURPOSE_MOVING_AWAY
               ? REFUSAL_ON_A_JOURNEY
               : REFUSAL_NONE;
}

enum refusal check_carry(const struct world *world, const struct command *command)
{
    struct point landing;
    enum refusal refusal = objection_to_lifting(world, command->id);
    if (refusal == REFUSAL_NONE)
        refusal = objection_to_standing(world, command->at);
    if (refusal == REFUSAL_PERSON_ON_WATER)
        return REFUSAL_CARRIED_TO_WATER;
    if (refusal == REFUSAL_NONE && !find_landing(world, command->at, &landing))
        return REFUSAL_OUT_OF_REACH;
    return refusal;
}

/* Somebody who is set down in another town stays there, if it has room and theirs can spare them.
 * Anybody else walks home. */
static void carry_person(struct world *world, const struct command *command, struct point at)
{
    const struct found found = world_find(world, command->id);
    struct turn home = turn_for_author(world, command, found.district->index);
    struct turn there = turn_begin(world, land_district(world->land, at), DICE_COMMAND);
    struct villager *villager = &home.district->villagers[found.slot];
    const bool is_abroad = there.district != home.district;
    const bool can_stay = there.town->status == TOWN_LIVING &&
                          (!is_abroad || (there.census->villagers < TOWN_VILLAGERS_MAX &&
                                          home.census->villagers > 1));
    const bool moves = is_abroad && can_stay;
    villager_set_down(&home, villager, at);
    remember(&home, (struct record){.kind = RECORD_CARRIED,
                                    .weight = moves ? WEIGHT_NOTABLE : WEIGHT_NEWS,
                                    .who = villager->name,
                                    .other_town = moves ? there.town->name : (struct name){0},
                                    .at = at});
    if (!can_stay) {
        travel_home(&home, villager, PURPOSE_ARRIVING);
        return;
    }
    if (moves) {
        struct villager *joined = villager_join(&there, villager);
        villager_leave(&home, villager, CAUSE_NONE);
        villager = joined;
    }
    villager_go(&there, villager,
                (struct errand){.state = STATE_EXPLORING,
                                .purpose = PURPOSE_STARTLED,
                                .target = NO_SLOT,
                                .to = at,
                                .linger_ticks = STARTLED_TICKS});
}

/* Wherever it is set down is its home from then on. */
static void carry_companion(struct world *world, struct found found, struct point at)
{
    struct turn home = turn_begin(world, found.district->index, DICE_COMMAND);
    struct turn there = turn_begin(world, land_district(world->land, at), DICE_COMMAND);
    struct companion companion = home.district->companion;
    companion.walk = (struct walk){at, at, there.now, there.now};
    if (there.district != home.district)
        companion.regard = 0;
    home.district->companion = (struct companion){0};
    timer_set(&home, TIMER_COMPANION, TICK_NEVER);
    there.district->companion = companion;
    companion_stop(&there, MOOD_ASTONISHED);
}

/* It takes its own slot if it has one, and otherwise an empty one or the oldest. */
static void carry_beast(struct world *world, thing_id id, struct point at)
{
    struct stray *slot = world->strays;
    for (struct stray *stray = world->strays; stray < world->strays + STRAY_MAX; stray++) {
        if (stray->id == id || stray->id == ID_NONE) {
            slot = stray;
            break;
        }
        slot = stray->since < slot->since ? stray : slot;
    }
    *slot = (struct stray){.id = id, .at = at, .since = world->tick};
}

void carry(struct world *world, const struct command *command)
{
    struct point landing;
    find_landing(world, command->at, &landing);
    if (id_kind(command->id) == THING_VILLAGER)
        carry_person(world, command, landing);
    else if (id_kind(command->id) == THING_COMPANION)
        carry_companion(world, world_find(world, command->id), landing);
    else
        carry_beast(world, command->id, landing);
}
