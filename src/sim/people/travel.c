/* On the road. A traveller belongs to one town throughout, wherever their feet are. */
#include "people/people.h"
#include "politics/dealings.h"
#include "town/affairs.h"

enum { BARGAINING_TICKS = 40, ARRIVAL_COLUMNS = 6, PARTY_COLUMNS = 4 };

/* Each traveller has a cell of their own in a strange square, where they cannot look for one. */
static struct point visitors_stand(const struct turn *turn, const struct villager *villager,
                                   int32_t district)
{
    const struct rect square = turn->land->plans[district].square;
    const struct point at = {square.x + villager->slot * 2 % square.width,
                             square.y + square.height - 1};
    return land_has_footing(turn->land, district, at) ? at
                                                      : plan_square(&turn->land->plans[district]);
}

void travel_home(struct turn *turn, struct villager *villager, enum purpose purpose)
{
    const int32_t home = turn->district->index;
    const int32_t here = land_district(turn->land, villager_here(turn, villager));
    const int32_t next = land_next_district(turn->land, here, home);
    const struct point to = next == home
                                ? free_stand(turn, plan_square(turn->plan), ARRIVAL_COLUMNS)
                                : visitors_stand(turn, villager, next);
    villager_go(
        turn, villager,
        (struct errand){.state = STATE_TRAVELLING, .purpose = purpose, .target = home, .to = to});
}

void travel_to_trade(struct turn *turn, struct villager *villager, int32_t side, enum good good,
                     int32_t units)
{
    const int32_t neighbour = turn->plan->neighbours[side];
    stores_add(turn, good, -units);
    villager->load = good_rules[good].load;
    villager->load_units = units;
    villager_go(turn, villager,
                (struct errand){.state = STATE_TRAVELLING,
                                .purpose = PURPOSE_TRADING,
                                .target = neighbour,
                                .to = visitors_stand(turn, villager, neighbour),
                                .linger_ticks = BARGAINING_TICKS});
}

static void leave_parcel(struct turn *turn, struct villager *villager)
{
    struct parcel *parcel =
        &turn->district->parcels[plan_side_towards(turn->plan, villager->target)];
    parcel->goods[good_of_load(villager->load)] += villager->load_units;
    skill_practise(turn, villager, TRADE_TRADER);
}

void finish_travelling(struct turn *turn, struct villager *villager)
{
    if (set_has(party_members(turn->census), villager->slot)) {
        party_go_on(turn, villager);
    } else if (villager->purpose == PURPOSE_TRADING) {
        leave_parcel(turn, villager);
        travel_home(turn, villager, PURPOSE_RETURNING);
    } else if (land_district(turn->land, villager->walk.to) != turn->district->index) {
        travel_home(turn, villager, villager->purpose);
    } else {
        if (turn->town->status == TOWN_EXPECTED)
            town_found(turn, villager);
        villager_finish(turn, villager);
    }
}

struct villager *travel_in_strangers(struct turn *turn, int32_t count, enum purpose purpose)
{
    const struct point edge = turn->plan->groves[roll(turn, 0, GROVE_COUNT - 1)];
    struct villager *first = NULL;
    for (int32_t i = 0; i < count; i++) {
        const struct villager stranger =
            villager_make_adult(turn, free_stand(turn, edge, PARTY_COLUMNS));
        struct villager *villager = villager_join(turn, &stranger);
        travel_home(turn, villager, purpose);
        first = first ? first : villager;
    }
    return first;
}

villager_set travel_choose_party(struct turn *turn, villager_set among, int32_t most, tick_t oldest)
{
    villager_set party = 0;
    villager_set partners = 0;
    for (among = villagers_grown_among(turn, among); among && set_size(party) < most;) {
        const int32_t slot = dice_member(&turn->dice, among & partners ? among & partners : among);
        const struct villager *villager = &turn->district->villagers[slot];
        among &= ~set_of(slot);
        if (turn->now - villager->born > oldest || villager_is_ill(turn, villager))
            continue;
        party |= set_of(slot);
        const struct villager *partner = villager_partner(turn, villager);
        partners |= partner ? set_of(partner->slot) : 0;
    }
    return party;
}

void travel_move_house(struct turn *from, struct turn *to, villager_set party, enum purpose purpose,
                       enum cause cause)
{
    while (party) {
        struct villager *villager = &from->district->villagers[set_take(&party)];
        travel_home(to, villager_join(to, villager), purpose);
        villager_leave(from, villager, cause);
    }
}
