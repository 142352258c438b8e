/* Raids: what they are after, the watch that meets them, and who prevails. Nobody is hurt. */
#include "companion/habits.h"
#include "politics/dealings.h"

static const struct {
    int32_t loot_odds[LOOT_COUNT];
    int32_t watchers, loyalty_per_watcher; /* the least who turn out, and what brings one more */
    int32_t watch_columns;
    int32_t lingering_ticks; /* that the watch stays, after the raiders are due */
    int32_t raider_strength, watcher_strength, wall_strength;
    int32_t loyalty_per_strength;
    struct range luck;
    int32_t faint_loyalty; /* below which a beaten band has lost heart */
    int32_t grain_percent, sheep;
    int32_t victors_loyalty;
} raids = {
    .loot_odds = {[LOOT_GRAIN] = 30,
                  [LOOT_SHEEP] = 50,
                  [LOOT_WEATHERCOCK] = 35,
                  [LOOT_OWN_WEATHERCOCK] = 300},
    .watchers = 2,
    .loyalty_per_watcher = 40,
    .watch_columns = 3,
    .lingering_ticks = 3 * SCUFFLE_TICKS,
    .raider_strength = 9,
    .watcher_strength = 8,
    .wall_strength = 14,
    .loyalty_per_strength = 2,
    .luck = {-35, 35},
    .faint_loyalty = 40,
    .grain_percent = 25,
    .sheep = 3,
    .victors_loyalty = 4,
};

bool plan_raid(const struct dealing *dealing)
{
    return party_of(dealing->to)->stage == PARTY_NONE && party_plan(dealing, MISSION_RAID);
}

static bool is_to_be_had(const struct dealing *dealing, enum loot loot)
{
    switch (loot) {
    case LOOT_SHEEP:
        return dealing->to->district->herds[HERD_SHEEP].head > raids.sheep &&
               dealing->to->census->standing[BUILDING_SHEEPFOLD] != NO_SLOT;
    case LOOT_WEATHERCOCK:
        return government_of(dealing->to)->weathercock == ID_NONE;
    case LOOT_OWN_WEATHERCOCK:
        return government_of(dealing->from)->weathercock == dealing->to->town->id;
    default:
        return true;
    }
}

struct point raid_aim(const struct dealing *dealing)
{
    int32_t odds[LOOT_COUNT];
    for (enum loot loot = 0; loot < LOOT_COUNT; loot++)
        odds[loot] = is_to_be_had(dealing, loot) * raids.loot_odds[loot];
    const enum loot loot = (enum loot)dice_weighted(&dealing->from->dice, odds, LOOT_COUNT);
    const struct census *census = dealing->to->census;
    const int32_t plot = loot == LOOT_SHEEP   ? census->standing[BUILDING_SHEEPFOLD]
                         : loot == LOOT_GRAIN ? census->venues[VENUE_STORING_FOOD]
                                              : NO_SLOT;
    party_of(dealing->from)->loot = loot;
    return plot == NO_SLOT ? plan_square(dealing->to->plan) : door_of(dealing->to, plot);
}

void watch_call(const struct dealing *dealing)
{
    struct turn *town = dealing->to;
    struct government *government = government_of(town);
    const struct party *party = party_of(dealing->from);
    government->alarm = party->meets;
    government->alarm_at = party->place;
    companion_answers(town, HABIT_GUARDING);
    town->census->revision++;
    const int32_t wanted = raids.watchers + government->loyalty / raids.loyalty_per_watcher +
                           temper_rule_of(town)->watchers +
                           (town->census->effects[EFFECT_LOOKOUTS] > 0);
    for (villager_set watch = travel_choose_party(town, town->census->present, wanted, ELDER_TICKS);
         watch;) {
        struct villager *watcher = &town->district->villagers[set_take(&watch)];
        const struct point post = free_stand(town, party->place, raids.watch_columns);
        villager_go(town, watcher,
                    (struct errand){.state = STATE_SOCIALIZING,
                                    .purpose = PURPOSE_WATCHING,
                                    .target = NO_SLOT,
                                    .to = post});
        villager_stay_until(town, watcher,
                            max64(watcher->wake, party->meets + raids.lingering_ticks));
    }
}

void watch_stand_down(struct turn *turn)
{
    government_of(turn)->alarm = 0;
    turn->census->revision++;
}

static enum raid_verdict judge(const struct dealing *dealing)
{
    const struct government *ours = government_of(dealing->from);
    const struct government *theirs = government_of(dealing->to);
    const struct census *town = dealing->to->census;
    if (companion_stands_guard(dealing->to->district))
        return VERDICT_FRIGHT;
    const int32_t lead = set_size(party_members(dealing->from->census)) * raids.raider_strength -
                         set_size(town->with_purpose[PURPOSE_WATCHING]) * raids.watcher_strength +
                         (ours->loyalty - theirs->loyalty) / raids.loyalty_per_strength +
                         roll_in(dealing->from, raids.luck);
    if (lead <= 0)
        return ours->loyalty < raids.faint_loyalty ? VERDICT_LOST_HEART : VERDICT_WATCH;
    return town->standing[BUILDING_GATEHOUSE] != NO_SLOT && lead <= raids.wall_strength
               ? VERDICT_WALLS
               : VERDICT_TAKEN;
}

static void take_sheep(struct turn *from, struct turn *to)
{
    struct herd *ours = &from->district->herds[HERD_SHEEP];
    struct herd *theirs = &to->district->herds[HERD_SHEEP];
    const int32_t taken = min32(raids.sheep, theirs->head);
    theirs->head -= taken;
    theirs->young = min32(theirs->young, theirs->head);
    if (ours->head > 0)
        ours->head = max32(ours->head, min32(ours->head + taken, herd_rules[HERD_SHEEP].most_head));
    else
        stores_add(from, GOOD_WOOL, taken);
}

static void take_loot(const struct dealing *dealing, enum loot loot)
{
    const int32_t meals = stores_units(dealing->to, GOOD_FOOD) * raids.grain_percent / 100;
    if (loot == LOOT_GRAIN)
        stores_hand_over(dealing->to, dealing->from, GOOD_FOOD, meals);
    else if (loot == LOOT_SHEEP)
        take_sheep(dealing->from, dealing->to);
    else if (loot == LOOT_WEATHERCOCK)
        government_of(dealing->to)->weathercock = dealing->from->town->id;
    else
        government_of(dealing->from)->weathercock = ID_NONE;
}

static void prevail(const struct dealing *dealing, enum loot loot)
{
    take_loot(dealing, loot);
    dealing->from->census->revision++;
    dealing->to->census->revision++;
    if (!fortune_rules[dealing->to->town->fortune].hard)
        dealing->to->town->woe = CAUSE_RAIDS;
    dealing->relation->thefts[dealing_end(dealing)]++;
    deed_do(dealing, DEED_THEFT, (int32_t)loot);
    loyalty_shift(dealing->from, raids.victors_loyalty);
}

/* The last thing that the other town did, or else what began it all, if they did that. */
static struct town_deed score_to_settle(const struct dealing *dealing)
{
    const struct town_deed grievance = dealing_grievance(dealing);
    const struct town_deed origin = dealing->relation->origin;
    if (grievance.kind != DEED_NONE &&
        (grievance.kind != DEED_ROUT || origin.doer != grievance.doer))
        return grievance;
    return origin.doer == dealing->to->district->index
               ? origin
               : dealing->relation->wrongs[!dealing_end(dealing)];
}

void meet_for_raid(const struct dealing *dealing)
{
    struct party *party = party_of(dealing->from);
    const struct dealing defenders = dealing_reversed(dealing);
    const enum raid_verdict verdict = judge(dealing);
    party->succeeded = verdict == VERDICT_TAKEN;
    dealing->relation->raids++;
    dealing_remember(dealing, (struct record){.kind = RECORD_RAID,
                                              .detail = raid_detail(verdict, party->loot),
                                              .count = dealing->relation->raids,
                                              .recalls = score_to_settle(dealing),
                                              .at = party->place});
    if (party->succeeded) {
        prevail(dealing, party->loot);
    } else {
        deed_do(&defenders, DEED_ROUT, (int32_t)verdict);
        loyalty_shift(dealing->to, raids.victors_loyalty);
    }
}
