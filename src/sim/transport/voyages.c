/* Voyages beyond the map: by ship from a port on the open sea, or else by air or caravan. */
#include "eras/progress.h"
#include "people/people.h"
#include "town/affairs.h"
#include "transport/transport.h"

static const struct {
    int32_t review_epochs;
    tick_t first_ticks;     /* from the start of the sail era to the first */
    tick_t patience_ticks;  /* that one waits for a ship, before it goes some other way */
    struct range gap_ticks; /* from one's leaving to the next's */
    struct range away_ticks;
    struct range find_ticks; /* between new finds, after the first round; in it, each brings one */
    int32_t lost_percent, safe_finds; /* none is lost before there are that many */
    int32_t farewell_ticks;
    int32_t provision_meals, crop_meals, tale_cheer;
    int32_t lesson_ticks; /* of learning, that a stranger is worth */
} voyages = {
    .review_epochs = 16,
    .first_ticks = 36 * TICKS_PER_HOUR,
    .patience_ticks = 6 * TICKS_PER_HOUR,
    .gap_ticks = {26 * TICKS_PER_HOUR, 44 * TICKS_PER_HOUR},
    .away_ticks = {3 * TICKS_PER_HOUR, 9 * TICKS_PER_HOUR},
    .find_ticks = {13 * TICKS_PER_DAY, 25 * TICKS_PER_DAY},
    .lost_percent = 10,
    .safe_finds = 4,
    .farewell_ticks = 200,
    .provision_meals = 20,
    .crop_meals = 60,
    .tale_cheer = 3,
    .lesson_ticks = TICKS_PER_HOUR,
};

static bool is_seafaring(const struct district *district)
{
    return district->town.status == TOWN_LIVING && district->knowledge.era >= ERA_SAIL &&
           district->knowledge.era < ERA_GREEN;
}

/* How good a choice the vehicle is, or 0 if it cannot go. */
static int32_t fitness(const struct world *world, const struct district *district,
                       enum medium medium)
{
    static const int32_t by_medium[MEDIUM_COUNT] = {
        [MEDIUM_WATER] = 3, [MEDIUM_AIR] = 2, [MEDIUM_ROAD] = 1};
    const struct vehicle *vehicle = &district->fleet.vehicles[medium];
    if (vehicle->id == ID_NONE || vehicle->trip.kind != TRIP_NONE || !is_seafaring(district))
        return 0;
    if (medium != MEDIUM_WATER)
        return world->tick >= world->transport.next_voyage + voyages.patience_ticks
                   ? by_medium[medium]
                   : 0;
    const int32_t lane = trip_find_outlet(world->land, district->index, medium);
    return lane != NO_SLOT && world->land->sea_lanes[lane].leads_away &&
                   knowledge_uses(&district->knowledge, CRAFT_NAVIGATION)
               ? by_medium[medium]
               : 0;
}

/* A caravan leaves by a grove, and a flier by the nearer side of the map or far inland. */
static struct point way_out(struct turn *turn, enum medium medium)
{
    enum { OUT_OF_SIGHT_COLUMNS = 260 };
    const struct point square = plan_square(turn->plan);
    if (medium == MEDIUM_ROAD)
        return trip_choose_grove(turn);
    const int32_t outwards = square.x < turn->land->width / 2 ? -1 : 1;
    return land_clamp(turn->land, point_offset(square, outwards * OUT_OF_SIGHT_COLUMNS, 0));
}

static void set_out(struct world *world, int32_t district, enum medium medium)
{
    struct turn turn = turn_begin(world, district, DICE_VOYAGE);
    struct vehicle *vehicle = &turn.district->fleet.vehicles[medium];
    struct trip trip = {.kind = TRIP_VOYAGE,
                        .to = district,
                        .passage = trip_find_outlet(world->land, district, medium),
                        .far = way_out(&turn, medium)};
    trip.stay_ticks = roll_in(&turn, voyages.away_ticks);
    trip.is_lost = chance(&turn, voyages.lost_percent) &&
                   set_size(world->transport.finds) >= voyages.safe_finds;
    trip_schedule(&turn, vehicle, trip, voyages.farewell_ticks);
    stores_add(&turn, GOOD_FOOD, -voyages.provision_meals);
    ceremony_hold_occasion(&turn, vehicle->plot,
                           voyages.farewell_ticks + voyages.farewell_ticks / 4);
    world->transport.next_voyage = world->tick + roll_in(&turn, voyages.gap_ticks);
    remember(&turn, (struct record){.kind = RECORD_VOYAGE_BEGAN,
                                    .who = villager_witness(&turn),
                                    .detail = (int32_t)vehicle->kind,
                                    .at = door_of(&turn, vehicle->plot)});
}

static bool anybody_is_seafaring(const struct world *world)
{
    for (int32_t i = 0; i < world->land->district_count; i++) {
        if (is_seafaring(&world->districts[i]))
            return true;
    }
    return false;
}

void voyages_review(struct world *world)
{
    const int32_t count = world->land->district_count;
    const tick_t epoch = world->tick / EPOCH_TICKS;
    if (epoch % voyages.review_epochs == 0 && !anybody_is_seafaring(world))
        world->transport.next_voyage = world->tick + voyages.first_ticks;
    if (world->tick < world->transport.next_voyage)
        return;
    struct dice dice =
        dice_for(world->land->seed, DICE_VOYAGE, count, world->transport.next_voyage);
    const int32_t first = dice_below(&dice, count);
    int32_t best_district = NO_SLOT;
    enum medium best_medium = MEDIUM_ROAD;
    int32_t best_fitness = 0;
    for (int32_t i = 0; i < count; i++) {
        const struct district *district = &world->districts[(first + i) % count];
        for (enum medium medium = 0; medium < MEDIUM_COUNT; medium++) {
            const int32_t fit = fitness(world, district, medium);
            if (fit > best_fitness) {
                best_district = district->index;
                best_medium = medium;
                best_fitness = fit;
            }
        }
    }
    if (best_district != NO_SLOT)
        set_out(world, best_district, best_medium);
}

/* A new find if one is due, of each kind in turn as far as they last; or else an old one again. */
static enum find choose_find(struct world *world, struct turn *turn)
{
    struct transport *transport = &world->transport;
    const uint64_t unfound = (set_of(FIND_COUNT) - 1) & ~transport->finds;
    if (!unfound || (transport->finds && world->tick < transport->next_find))
        return (enum find)dice_member(&turn->dice, transport->finds);
    const enum find_kind kind = (enum find_kind)(set_size(transport->finds) % FIND_KIND_COUNT);
    uint64_t in_turn = 0;
    for (enum find find = 0; find < FIND_COUNT; find++)
        in_turn |= find_kinds[find] == kind ? set_of(find) : 0;
    if (world->round.number > 1)
        transport->next_find = world->tick + roll_in(turn, voyages.find_ticks);
    return (enum find)dice_member(&turn->dice, unfound & in_turn ? unfound & in_turn : unfound);
}

/* Returns their name. They stay if the town has room. */
static struct name welcome_stranger(struct turn *turn, struct point door)
{
    enum { SPREAD_COLUMNS = 4 };
    const struct villager stranger =
        villager_make_adult(turn, free_stand(turn, door, SPREAD_COLUMNS));
    if (!turn->world->is_held)
        learning_add(turn, voyages.lesson_ticks);
    if (turn->census->villagers < TOWN_VILLAGERS)
        travel_home(turn, villager_join(turn, &stranger), PURPOSE_ARRIVING);
    return stranger.name;
}

void voyage_end(struct world *world, struct turn *turn, struct vehicle *vehicle, bool is_lost)
{
    struct record record = {.kind = RECORD_VOYAGE_LOST,
                            .who = villager_witness(turn),
                            .detail = (int32_t)vehicle->kind,
                            .at = door_of(turn, vehicle->plot)};
    if (is_lost)
        *vehicle = (struct vehicle){0};
    if (turn->town->status != TOWN_LIVING)
        return;
    if (!is_lost) {
        const enum find find = choose_find(world, turn);
        record.kind = RECORD_VOYAGE_RETURNED;
        record.count = record.detail;
        record.detail = (int32_t)find;
        if (find_kinds[find] == FIND_IS_STRANGER)
            record.other = welcome_stranger(turn, record.at);
        else if (find_kinds[find] == FIND_IS_CROP)
            stores_add(turn, GOOD_FOOD, voyages.crop_meals);
        else
            despair_shift(turn, -voyages.tale_cheer);
        world->transport.finds |= set_of(find);
        turn->district->fleet.finds |= set_of(find);
        turn->census->revision++;
    }
    remember(turn, record);
}
