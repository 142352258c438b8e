/* Crowds: at a ceremony, a festival or a wonder. */
#include "people/people.h"
#include "town/affairs.h"
#include "transport/transport.h"

static const struct {
    struct range stay_ticks, marvelling_ticks;
    int32_t square_columns, doorway_columns, ring_columns; /* over which a crowd spreads */
    int32_t festival_percent, guest_percent;
    int32_t straggling_ticks; /* the most that a guest stays past the end */
    int32_t onlookers, onlooker_columns;
    int32_t onlooker_ticks; /* the longest walk that a wonder is worth */
} crowds = {
    .stay_ticks = {40, 80},
    .marvelling_ticks = {20, 50},
    .square_columns = 6,
    .doorway_columns = 4,
    .ring_columns = 8,
    .festival_percent = 93,
    .guest_percent = 60,
    .straggling_ticks = 10,
    .onlookers = 8,
    .onlooker_columns = 70,
    .onlooker_ticks = 200,
};

static const enum purpose guest_purposes[CEREMONY_COUNT] = {
    [CEREMONY_WEDDING] = PURPOSE_WEDDING_GUEST,
    [CEREMONY_FUNERAL] = PURPOSE_FUNERAL,
    [CEREMONY_OCCASION] = PURPOSE_OUTING,
};

bool gather_at(struct turn *turn, struct villager *villager, int32_t plot, enum purpose purpose)
{
    if (plot == NO_SLOT)
        return false;
    const struct point stand =
        free_stand(turn, door_of(turn, plot),
                   plot == PLOT_SQUARE ? crowds.square_columns : crowds.doorway_columns);
    villager_go(turn, villager,
                (struct errand){.state = STATE_SOCIALIZING,
                                .purpose = purpose,
                                .target = plot,
                                .to = stand,
                                .linger_ticks = roll_in(turn, crowds.stay_ticks)});
    return true;
}

/* A guest stays to the end, and does not set out if they would miss it. */
bool attend_ceremony(struct turn *turn, struct villager *villager)
{
    const struct ceremony *ceremony = &turn->town->ceremony;
    const struct point stand =
        turn->plan->plots[ceremony->plot].purpose == PLOT_FOR_STATION
            ? platform_stand(turn, ceremony->plot)
            : free_stand(turn, point_offset(door_of(turn, ceremony->plot), 0, 1),
                         crowds.square_columns);
    const struct point here = villager_here(turn, villager);
    const tick_t arrival = walk_plan(turn->land, here, stand, turn->now).end;
    if (arrival >= ceremony->until)
        return false;
    villager_set_down(turn, villager, here); /* so that villager_go need not work it out again */
    const int32_t linger =
        (int32_t)(ceremony->until - arrival) + roll(turn, 0, crowds.straggling_ticks);
    villager_go(turn, villager,
                (struct errand){.state = STATE_SOCIALIZING,
                                .purpose = guest_purposes[ceremony->kind],
                                .target = ceremony->plot,
                                .to = stand,
                                .linger_ticks = linger});
    return true;
}

void call_guests(struct turn *turn)
{
    for (villager_set free = villagers_at_leisure(turn->census); free;) {
        struct villager *villager = &turn->district->villagers[set_take(&free)];
        if (chance(turn, crowds.guest_percent))
            attend_ceremony(turn, villager);
    }
}

bool join_festival(struct turn *turn, struct villager *villager)
{
    const struct fortune_rule *rule = &fortune_rules[turn->town->fortune];
    return chance(turn, crowds.festival_percent) && stores_food_plenty(turn) != PLENTY_SCARCE &&
           gather_at(turn, villager,
                     rule->venue == VENUE_NONE ? PLOT_SQUARE : turn->census->venues[rule->venue],
                     PURPOSE_FESTIVAL);
}

/* Anybody drops their work for a wonder, unless they carry something or others depend on them. */
static villager_set villagers_free_to_look(const struct turn *turn)
{
    const struct census *census = turn->census;
    const villager_set *with = census->with_purpose;
    return census->present &
           ~(census->in_state[STATE_HAULING] | census->in_state[STATE_TRAVELLING] |
             with[PURPOSE_FIGHTING_FIRE] | with[PURPOSE_FLEEING] | with[PURPOSE_FAMILY] |
             with[PURPOSE_WEDDING]);
}

void call_everybody(struct turn *turn)
{
    for (villager_set free = villagers_free_to_look(turn); free;)
        attend_ceremony(turn, &turn->district->villagers[set_take(&free)]);
}

static int32_t nearest_onlooker(const struct turn *turn, villager_set among, struct point at)
{
    int32_t nearest = NO_SLOT;
    int32_t least = crowds.onlooker_columns;
    while (among) {
        const int32_t slot = set_take(&among);
        const struct villager *villager = &turn->district->villagers[slot];
        const int32_t distance = point_distance(villager_here(turn, villager), at);
        if (distance < least && !villager_is_ill(turn, villager)) {
            least = distance;
            nearest = slot;
        }
    }
    return nearest;
}

void call_onlookers(struct turn *turn, struct point at)
{
    villager_set uncalled = villagers_free_to_look(turn);
    for (int32_t called = 0; called < crowds.onlookers; called++) {
        const int32_t slot = nearest_onlooker(turn, uncalled, at);
        if (slot == NO_SLOT)
            return;
        uncalled &= ~set_of(slot);
        const struct point stand = free_stand(turn, point_offset(at, 0, 1), crowds.ring_columns);
        struct villager *villager = &turn->district->villagers[slot];
        if (walk_ticks(turn->land, villager_here(turn, villager), stand, 0) > crowds.onlooker_ticks)
            continue;
        villager_go(turn, villager,
                    (struct errand){.state = STATE_EXPLORING,
                                    .purpose = PURPOSE_MARVELLING,
                                    .target = NO_SLOT,
                                    .to = stand,
                                    .linger_ticks = roll_in(turn, crowds.marvelling_ticks)});
    }
}
