/* A party musters on its square, walks in file to a neighbour, and is there for a meeting at an
 * epoch, when both towns can be changed. Then it walks home. */
#include "politics/dealings.h"

static const struct mission_rule {
    struct range people;
    int32_t earliest, latest; /* the time of day of the meeting */
    int32_t stay_ticks;       /* after it */
    bool needs_feud;          /* and any other mission needs there to be none */
    enum purpose purpose;
    enum load load;
    void (*meet)(const struct dealing *dealing);
} missions[MISSION_COUNT] = {
    [MISSION_RAID] = {.people = {4, 6},
                      .earliest = 1150,
                      .latest = 1330,
                      .stay_ticks = SCUFFLE_TICKS,
                      .needs_feud = true,
                      .purpose = PURPOSE_RAIDING,
                      .meet = meet_for_raid},
    [MISSION_RELIEF] = {.people = {3, 4},
                        .latest = DAY_TICKS,
                        .stay_ticks = 40,
                        .purpose = PURPOSE_VISITING,
                        .load = LOAD_GRAIN,
                        .meet = meet_with_relief},
    [MISSION_FAIR] = {.people = {4, 6},
                      .earliest = 150,
                      .latest = 450,
                      .stay_ticks = 300,
                      .purpose = PURPOSE_VISITING,
                      .meet = meet_for_fair},
    [MISSION_MATCH] = {.people = {3, 5},
                       .earliest = 150,
                       .latest = 500,
                       .stay_ticks = 250,
                       .purpose = PURPOSE_VISITING,
                       .meet = meet_for_match},
    [MISSION_TREATY] = {.people = {3, 5},
                        .earliest = 150,
                        .latest = 500,
                        .stay_ticks = 250,
                        .needs_feud = true,
                        .purpose = PURPOSE_VISITING,
                        .meet = meet_for_treaty},
};

static const struct {
    int32_t fewest;
    tick_t oldest_ticks;
    int32_t muster_ticks, muster_columns; /* the least that it takes, and the crowd's spread */
    int32_t hailing_columns;              /* from the square, within which people hear of it */
    int32_t file_ticks;                   /* between one walker and the next */
    int32_t waiting_ticks;                /* from the leader's arrival to the meeting */
    int32_t short_ticks;                  /* of walking, by which the first raider stops short */
    int32_t looting_ticks;
} parties = {
    .fewest = 2,
    .oldest_ticks = 1400,
    .muster_ticks = 150,
    .muster_columns = 5,
    .hailing_columns = 60,
    .file_ticks = 5,
    .waiting_ticks = 60,
    .short_ticks = 12,
    .looting_ticks = 20,
};

villager_set party_members(const struct census *census)
{
    const villager_set *with = census->with_purpose;
    return with[PURPOSE_MUSTERING] | with[PURPOSE_RAIDING] | with[PURPOSE_VISITING];
}

bool party_plan(const struct dealing *dealing, enum mission mission)
{
    const struct census *census = dealing->from->census;
    struct party *party = party_of(dealing->from);
    if (party->stage != PARTY_NONE || party_members(census) ||
        census->with_purpose[PURPOSE_LOOTING])
        return false;
    *party = (struct party){
        .stage = PARTY_PLANNED, .mission = mission, .to = dealing->to->district->index};
    return true;
}

/* How many go before them. */
static int32_t rank_of(const struct turn *turn, const struct villager *villager)
{
    return set_size(party_members(turn->census) & (set_of(villager->slot) - 1));
}

static tick_t arrival(const struct turn *turn, struct point place, tick_t departs)
{
    return walk_plan(turn->land, plan_square(turn->plan), place, departs).end;
}

/* The first epoch that they can make, and the latest that they can leave for it. */
static void set_times(const struct turn *turn, struct party *party)
{
    const tick_t ready = turn->now + parties.muster_ticks;
    const tick_t there = arrival(turn, party->place, ready);
    party->meets = (there + parties.waiting_ticks + EPOCH_TICKS - 1) / EPOCH_TICKS * EPOCH_TICKS;
    party->departs = party->meets - parties.waiting_ticks - (there - ready);
    /* With a ferry on the way, leaving later may mean missing a boat. */
    while (party->departs > ready &&
           arrival(turn, party->place, party->departs + parties.waiting_ticks) > party->meets)
        party->departs = max64(ready, party->departs - parties.waiting_ticks);
}

static villager_set villagers_within_hail(const struct turn *turn)
{
    villager_set near = 0;
    for (villager_set grown = villagers_grown(turn); grown;) {
        const int32_t slot = set_take(&grown);
        const struct point at = villager_here(turn, &turn->district->villagers[slot]);
        if (point_distance(at, plan_square(turn->plan)) <= parties.hailing_columns)
            near |= set_of(slot);
    }
    return near & ~turn->census->with_purpose[PURPOSE_FIGHTING_FIRE];
}

static void call_to_square(struct turn *turn, villager_set band)
{
    for (int32_t rank = 0; band; rank++) {
        struct villager *villager = &turn->district->villagers[set_take(&band)];
        const struct point stand =
            free_stand(turn, plan_square(turn->plan), parties.muster_columns);
        villager_go(turn, villager,
                    (struct errand){.state = STATE_TRAVELLING,
                                    .purpose = PURPOSE_MUSTERING,
                                    .target = turn->district->index,
                                    .to = stand});
        const tick_t leaves = party_of(turn)->departs + (tick_t)rank * parties.file_ticks;
        villager_stay_until(turn, villager, max64(leaves, villager->wake));
    }
}

static void muster(const struct dealing *dealing)
{
    struct turn *from = dealing->from;
    struct party *party = party_of(from);
    const struct mission_rule *rule = &missions[party->mission];
    party->place =
        party->mission == MISSION_RAID ? raid_aim(dealing) : plan_square(dealing->to->plan);
    set_times(from, party);
    const int32_t time = calendar_time_of_day(party->meets);
    if (time < rule->earliest || time > rule->latest)
        return;
    const int32_t wanted = roll_in(from, rule->people);
    const villager_set band =
        travel_choose_party(from, villagers_within_hail(from), wanted, parties.oldest_ticks);
    if (set_size(band) < parties.fewest)
        return;
    const struct villager *leader = &from->district->villagers[set_first(band)];
    party->stage = PARTY_UNDER_WAY;
    party->leader = leader->id;
    call_to_square(from, band);
    dealing_remember(
        dealing,
        (struct record){.kind = RECORD_MUSTER,
                        .weight = party->mission == MISSION_RAID ? WEIGHT_NOTABLE : WEIGHT_NEWS,
                        .who = leader->name,
                        .other = government_of(from)->reeve,
                        .detail = (int32_t)party->mission,
                        .count = set_size(band)});
}

static bool has_arrived(const struct turn *turn)
{
    bool arrived = !turn->census->with_purpose[PURPOSE_MUSTERING];
    for (villager_set band = party_members(turn->census); band;)
        arrived &= turn->district->villagers[set_take(&band)].walk.end <= turn->now;
    return arrived;
}

static void hold_meeting(const struct dealing *dealing)
{
    struct turn *from = dealing->from;
    const struct mission_rule *rule = &missions[party_of(from)->mission];
    party_of(from)->stage = PARTY_NONE;
    rule->meet(dealing);
    for (villager_set band = party_members(from->census); band;) {
        struct villager *villager = &from->district->villagers[set_take(&band)];
        villager->load = LOAD_NONE;
        villager_stay(from, villager, STATE_TRAVELLING,
                      rule->stay_ticks + rank_of(from, villager) * parties.file_ticks);
    }
}

static bool is_called_off(const struct turn *turn)
{
    const struct party *party = party_of(turn);
    const bool at_feud =
        standing_between(turn->world, turn->district->index, party->to) == STANDING_FEUD;
    return turn->world->districts[party->to].town.status != TOWN_LIVING ||
           at_feud != missions[party->mission].needs_feud ||
           (party->stage == PARTY_UNDER_WAY && !party_members(turn->census));
}

void party_step(struct world *world, struct turn *turn)
{
    struct party *party = party_of(turn);
    if (is_called_off(turn)) {
        *party = (struct party){.to = party->to, .leader = party->leader};
        return;
    }
    struct turn other = turn_begin(world, party->to, DICE_NEIGHBOUR);
    const struct dealing dealing = dealing_begin(world, turn, &other);
    if (party->stage == PARTY_PLANNED)
        muster(&dealing);
    if (party->stage != PARTY_UNDER_WAY)
        return;
    if (turn->now >= party->meets && has_arrived(turn)) {
        hold_meeting(&dealing);
        return;
    }
    party->meets = max64(party->meets, turn->now + EPOCH_TICKS);
    if (party->mission == MISSION_RAID && party->meets == turn->now + EPOCH_TICKS)
        watch_call(&dealing);
}

static void go_to(struct turn *turn, struct villager *villager, struct point to, int32_t linger)
{
    const struct party *party = party_of(turn);
    villager_go(turn, villager,
                (struct errand){.state = STATE_TRAVELLING,
                                .purpose = missions[party->mission].purpose,
                                .target = party->to,
                                .to = to,
                                .linger_ticks = linger});
}

/* Each halts on the road, behind the one before. */
static void set_out(struct turn *turn, struct villager *villager)
{
    const struct party *party = party_of(turn);
    const struct walk whole = walk_plan(turn->land, villager->walk.to, party->place, turn->now);
    const tick_t short_of = (tick_t)(party->mission == MISSION_RAID) * parties.short_ticks +
                            (tick_t)rank_of(turn, villager) * parties.file_ticks;
    const struct point halt = walk_position(turn->land, &whole, whole.end - short_of);
    go_to(turn, villager, land_has_footing(turn->land, party->to, halt) ? halt : party->place, 0);
    villager->load = missions[party->mission].load;
}

static enum purpose homeward_purpose(const struct party *party, const struct villager *villager)
{
    const bool was_called_off = party->meets == 0;
    if (villager->purpose != PURPOSE_RAIDING || was_called_off)
        return PURPOSE_RETURNING;
    return party->succeeded ? PURPOSE_LOOTING : PURPOSE_ROUTED;
}

void party_go_on(struct turn *turn, struct villager *villager)
{
    const struct party *party = party_of(turn);
    const bool is_raider = villager->purpose == PURPOSE_RAIDING;
    if (party->stage == PARTY_UNDER_WAY && villager->purpose == PURPOSE_MUSTERING)
        set_out(turn, villager);
    else if (party->stage == PARTY_UNDER_WAY)
        villager_stay_until(turn, villager, party->meets + 1);
    else if (is_raider && party->succeeded && !point_equal(villager->walk.to, party->place))
        go_to(turn, villager, party->place, parties.looting_ticks);
    else
        travel_home(turn, villager, homeward_purpose(party, villager));
}
