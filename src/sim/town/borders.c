/* Who crosses the borders between districts: settlers, emigrants and traders. People change town at
 * the start of their journey, so a town never has to keep a place for somebody on the road. */
#include "companion/habits.h"
#include "eras/progress.h"
#include "people/people.h"
#include "politics/dealings.h"
#include "town/affairs.h"
#include "transport/transport.h"

#include <string.h>

static const struct {
    int32_t review_epochs; /* between one town's chances to send anybody out */
    int32_t crowded_villagers, settlers, fewest_settlers, settling_percent;
    tick_t oldest_settler_ticks, oldest_trader_ticks;
    tick_t settling_ticks, first_settling_ticks; /* since the last party left, or the founding */
    tick_t ruin_ticks, wanderer_ticks, empty_world_ticks; /* that a fallen town waits */
    int32_t emigrants;
    int32_t works_percent; /* of those chances, at which it thinks of a great work */
    int32_t trading_percent;
    int32_t traffic_percent[STANDING_COUNT]; /* of that, from a feud up to sworn friends */
} borders = {
    .review_epochs = 2,
    .crowded_villagers = 21,
    .settlers = 6,
    .fewest_settlers = 4,
    .settling_percent = 35,
    .oldest_settler_ticks = LIFE_TICKS / 2,
    .oldest_trader_ticks = ELDER_TICKS - 400,
    .settling_ticks = 2 * TICKS_PER_HOUR,
    .first_settling_ticks = 30 * TICKS_PER_MINUTE,
    .ruin_ticks = 45 * TICKS_PER_MINUTE,
    .wanderer_ticks = 90 * TICKS_PER_MINUTE,
    .empty_world_ticks = 12 * TICKS_PER_MINUTE,
    .emigrants = 4,
    .works_percent = 10,
    .trading_percent = 25,
    .traffic_percent = {0, 70, 100, 120, 140},
};

/* Two neighbours, and the side of the first on which the second lies. */
struct border {
    struct turn *from, *to;
    int32_t side;
};

static void open_road(const struct border *border, const struct villager *first, bool recorded)
{
    if (border->from->district->roads[border->side])
        return;
    border->from->district->roads[border->side] = true;
    const int32_t far_side = plan_side_towards(border->to->plan, border->from->district->index);
    border->to->district->roads[far_side] = true;
    border->from->census->revision++;
    border->to->census->revision++;
    if (recorded)
        remember(border->from, (struct record){.kind = RECORD_ROAD_OPENED,
                                               .who = first->name,
                                               .other_town = border->to->town->name,
                                               .at = border->from->plan->gates[border->side]});
}

/* Records the party's going, with the first of them as its leader, and sends it off. */
static void send_party(const struct border *border, villager_set party, struct record record,
                       enum purpose purpose)
{
    struct turn *from = border->from;
    const struct villager *leader = &from->district->villagers[set_first(party)];
    open_road(border, leader, purpose != PURPOSE_SETTLING);
    record.who = leader->name;
    record.count = set_size(party) - 1;
    record.other_town = border->to->town->name;
    record.players = villager_founded_line(from, leader);
    remember(from, record);
    travel_move_house(from, border->to, party, purpose, record.cause);
}

static bool is_open_to_settlers(const struct turn *site)
{
    const struct town *town = site->town;
    return town->status == TOWN_WILD ||
           (town->status == TOWN_FALLEN && site->now - town->fell >= borders.ruin_ticks);
}

static bool can_spare_settlers(const struct turn *turn)
{
    const struct town *town = turn->town;
    const bool first_party = town->last_settlers <= town->founded && !name_is_set(town->mother);
    const tick_t wait = first_party ? borders.first_settling_ticks : borders.settling_ticks;
    return turn->census->villagers >= borders.crowded_villagers && !town_is_failing(town) &&
           turn->now - town->last_settlers >= wait;
}

static bool send_settlers(const struct border *border)
{
    struct turn *from = border->from;
    struct town *town = from->town;
    if (!is_open_to_settlers(border->to) || !can_spare_settlers(from) ||
        !chance(from, borders.settling_percent))
        return false;
    const villager_set party = travel_choose_party(from, from->census->present, borders.settlers,
                                                   borders.oldest_settler_ticks);
    if (set_size(party) < borders.fewest_settlers)
        return false;
    town->last_settlers = from->now;
    learning_carry(from, border->to);
    town_expect(border->to, town->name);
    const bool hungry = stores_food_plenty(from) == PLENTY_SCARCE;
    send_party(border, party,
               (struct record){.kind = RECORD_SETTLERS_LEFT,
                               .cause = hungry ? CAUSE_HUNGER : CAUSE_CROWDING},
               PURPOSE_SETTLING);
    return true;
}

static bool send_emigrants(const struct border *border)
{
    struct turn *from = border->from;
    const struct turn *to = border->to;
    if (to->town->status != TOWN_LIVING || town_is_failing(to->town))
        return false;
    const int32_t room =
        min32(borders.emigrants, era_rule_of(to->district)->villagers - to->census->villagers);
    const villager_set party = travel_choose_party(from, from->census->present, room, ELDER_TICKS);
    if (party)
        send_party(border, party,
                   (struct record){.kind = RECORD_MOVED_AWAY,
                                   .weight = WEIGHT_NOTABLE,
                                   .cause = from->town->woe},
                   PURPOSE_MOVING_AWAY);
    return party;
}

static int32_t trading_percent(const struct border *border)
{
    const struct turn *from = border->from;
    const enum standing standing =
        standing_between(from->world, from->district->index, border->to->district->index);
    return (borders.trading_percent + from->census->effects[EFFECT_TRADING_PERCENT]) *
           borders.traffic_percent[standing] / 100;
}

static bool send_trader(const struct border *border)
{
    struct turn *from = border->from;
    const struct town *theirs = border->to->town;
    if (theirs->status != TOWN_LIVING || companion_blocks_road(&from->district->companion) ||
        !chance(from, trading_percent(border)))
        return false;
    const enum good good = stores_good_to_spare(from, border->to);
    if (good == GOOD_COUNT)
        return false;
    const villager_set party = travel_choose_party(from, villagers_at_leisure(from->census), 1,
                                                   borders.oldest_trader_ticks);
    if (!party)
        return false;
    struct villager *trader = &from->district->villagers[set_first(party)];
    const bool relief = good == GOOD_FOOD && theirs->hungry_since != TICK_NEVER;
    open_road(border, trader, true);
    learning_spread(from, border->to, trader->name);
    const int32_t loads = cart_lend(from, trader, border->to->district->index);
    travel_to_trade(from, trader, border->side, good, stores_load(from, border->to, good, loads));
    remember(from, (struct record){.kind = RECORD_TRADE,
                                   .weight = relief ? WEIGHT_NOTABLE : WEIGHT_NEWS,
                                   .who = trader->name,
                                   .other_town = theirs->name,
                                   .detail = (int32_t)trader->load,
                                   .count = trader->load_units,
                                   .cause = relief ? CAUSE_HUNGER : CAUSE_NONE,
                                   .players = villager_founded_line(from, trader)});
    return true;
}

/* A town tries its neighbours in turn from a random one, and does at most one thing. */
static void deal(struct world *world, struct turn *from)
{
    if (chance(from, borders.works_percent))
        works_consider(from);
    int32_t sides = NEIGHBOUR_MAX;
    while (sides > 1 && from->plan->neighbours[sides - 1] == NO_SLOT)
        sides--;
    const int32_t first = roll(from, 0, sides - 1);
    for (int32_t i = 0; i < sides; i++) {
        const int32_t side = (first + i) % sides;
        if (from->plan->neighbours[side] == NO_SLOT)
            continue;
        struct turn to = turn_begin(world, from->plan->neighbours[side], DICE_EPOCH);
        const struct border border = {from, &to, side};
        if (town_is_doomed(from) ? send_emigrants(&border)
                                 : send_settlers(&border) || send_trader(&border))
            return;
    }
}

static bool is_empty(const struct world *world)
{
    int32_t villagers = 0;
    for (int32_t i = 0; i < world->land->district_count; i++)
        villagers += world->districts[i].census.villagers;
    return villagers == 0;
}

/* If no neighbour resettles a fallen town, strangers do in the end. */
static void await_wanderers(const struct world *world, struct turn *turn)
{
    if (turn->now - turn->town->fell <
        (is_empty(world) ? borders.empty_world_ticks : borders.wanderer_ticks))
        return;
    town_expect(turn, (struct name){0});
    travel_in_strangers(turn, borders.settlers, PURPOSE_SETTLING);
}

static void deliver_parcels(struct world *world, struct district *district)
{
    static const int32_t none[GOOD_COUNT];
    for (int32_t side = 0; side < NEIGHBOUR_MAX; side++) {
        int32_t *goods = district->parcels[side].goods;
        if (memcmp(goods, none, sizeof none) == 0)
            continue;
        for (enum good good = 0; good < GOOD_COUNT; good++) {
            if (goods[good] == 0)
                continue;
            struct turn to =
                turn_begin(world, world->land->plans[district->index].neighbours[side], DICE_EPOCH);
            if (to.town->status == TOWN_LIVING)
                stores_add(&to, good, goods[good]);
            goods[good] = 0;
        }
    }
}

void borders_step(struct world *world)
{
    const int32_t phase = (int32_t)(world->tick / EPOCH_TICKS % borders.review_epochs);
    for (int32_t i = 0; i < world->land->district_count; i++)
        deliver_parcels(world, &world->districts[i]);
    for (int32_t i = phase; i < world->land->district_count; i += borders.review_epochs) {
        struct turn turn = turn_begin(world, i, DICE_EPOCH);
        if (turn.town->status == TOWN_LIVING)
            deal(world, &turn);
        else if (turn.town->status == TOWN_FALLEN)
            await_wanderers(world, &turn);
    }
}
