/* What towns do for each other: bargains, gifts, fairs, weddings, lessons and relief. */
#include "eras/progress.h"
#include "politics/dealings.h"

static const struct {
    int32_t bargain_loads;    /* of a trader's, that each side gives at most */
    int32_t relief_percent;   /* of its food, that a town sends */
    int32_t catching_percent; /* that a hard time spreads to each neighbour */
    int32_t helping_percent[STANDING_COUNT], refusing_percent[STANDING_COUNT];
    int32_t guests_loyalty; /* that a fair gives to the town that comes to it */
    tick_t fair_gap_ticks;  /* the least, between two that the same towns hold */
    int32_t wedding_ticks;
} kindness = {
    .bargain_loads = 2,
    .relief_percent = 30,
    .catching_percent = 25,
    .helping_percent = {0, 10, 25, 70, 100},
    .refusing_percent = {0, 45, 15, 0, 0},
    .guests_loyalty = 3,
    .fair_gap_ticks = TICKS_PER_DAY,
    .wedding_ticks = 300,
};

/* Records a favour, as the answer to the last that went the other way, and does it. */
static void do_favour(const struct dealing *dealing, struct record record, enum deed_kind kind,
                      int32_t variant)
{
    const struct town_deed debt = dealing_debt(dealing);
    const struct town_deed own_wrong = dealing->relation->wrongs[dealing_end(dealing)];
    const bool makes_amends = own_wrong.tick > relation_latest_favour(dealing->relation).tick &&
                              own_wrong.tick == relation_latest_wrong(dealing->relation).tick &&
                              own_wrong.kind != DEED_LURING;
    record.recalls = makes_amends ? own_wrong : debt;
    dealing_remember(dealing, record);
    deed_do(dealing, kind, variant);
}

bool strike_bargain(const struct dealing *dealing)
{
    const enum good ours = stores_good_to_spare(dealing->from, dealing->to);
    const enum good spare = stores_good_to_spare(dealing->to, dealing->from);
    const enum good theirs = spare == GOOD_COUNT ? GOOD_WOOD : spare;
    const bool is_only_staples = ours <= GOOD_WOOD && theirs <= GOOD_WOOD;
    if (ours == GOOD_COUNT || is_only_staples || ours == theirs)
        return false;
    stores_hand_over(dealing->from, dealing->to, ours,
                     stores_load(dealing->from, dealing->to, ours, kindness.bargain_loads));
    stores_hand_over(dealing->to, dealing->from, theirs,
                     stores_load(dealing->to, dealing->from, theirs, kindness.bargain_loads));
    do_favour(
        dealing,
        (struct record){.kind = RECORD_BARGAIN, .detail = (int32_t)ours, .count = (int32_t)theirs},
        DEED_BARGAIN, (int32_t)ours);
    return true;
}

bool send_gift(const struct dealing *dealing)
{
    const int32_t variant = deed_next_variant(dealing->world, DEED_GIFT);
    do_favour(dealing, (struct record){.kind = RECORD_GIFT, .count = variant}, DEED_GIFT, variant);
    return true;
}

bool share_craft(const struct dealing *dealing)
{
    struct knowledge *theirs = &dealing->to->district->knowledge;
    const craft_set lessons = dealing->from->district->knowledge.known &
                              crafts_within_reach(dealing->world, dealing->to->district);
    if (!lessons)
        return false;
    const int32_t craft = dice_member(&dealing->from->dice, lessons);
    theirs->known |= set_of(craft);
    do_favour(dealing, (struct record){.kind = RECORD_CRAFT_SHARED, .detail = craft}, DEED_LESSON,
              craft);
    return true;
}

bool plan_fair(const struct dealing *dealing)
{
    const tick_t last = dealing->relation->faired;
    return (last == 0 || dealing->from->now - last >= kindness.fair_gap_ticks) &&
           knowledge_uses(&dealing->to->district->knowledge, fortune_rules[FORTUNE_FAIR].craft) &&
           party_plan(dealing, MISSION_FAIR);
}

void meet_for_fair(const struct dealing *dealing)
{
    if (!fortune_celebrate(dealing->to, FORTUNE_FAIR))
        return;
    dealing->relation->faired = dealing->from->now;
    loyalty_shift(dealing->from, kindness.guests_loyalty);
    const int32_t variant = deed_next_variant(dealing->world, DEED_FAIR);
    const struct dealing hosts = dealing_reversed(dealing);
    do_favour(&hosts, (struct record){.kind = RECORD_JOINT_FAIR, .count = variant}, DEED_FAIR,
              variant);
}

/* Two houses marry once in their time together. */
bool plan_match(const struct dealing *dealing)
{
    const struct government *ours = government_of(dealing->from);
    const struct government *theirs = government_of(dealing->to);
    return ours->house != theirs->house &&
           dealing->relation->matched <= max64(ours->since, theirs->since) &&
           party_of(dealing->to)->stage == PARTY_NONE && party_plan(dealing, MISSION_MATCH);
}

void meet_for_match(const struct dealing *dealing)
{
    dealing->relation->matched = dealing->from->now;
    ceremony_hold_occasion(dealing->to, PLOT_SQUARE, kindness.wedding_ticks);
    do_favour(dealing, (struct record){.kind = RECORD_MATCH, .at = party_of(dealing->from)->place},
              DEED_MATCH, 0);
}

static bool is_in_need(const struct town *town)
{
    return fortune_rules[town->fortune].hard || town->hungry_since != TICK_NEVER ||
           town_is_failing(town);
}

bool plan_relief(const struct dealing *dealing)
{
    return is_in_need(dealing->to->town) && !is_in_need(dealing->from->town) &&
           party_plan(dealing, MISSION_RELIEF);
}

void meet_with_relief(const struct dealing *dealing)
{
    const enum cause woe = dealing->to->town->woe;
    const int32_t meals = stores_units(dealing->from, GOOD_FOOD) * kindness.relief_percent / 100;
    stores_hand_over(dealing->from, dealing->to, GOOD_FOOD, meals);
    do_favour(dealing,
              (struct record){.kind = RECORD_RELIEF,
                              .cause = woe,
                              .count = meals,
                              .at = party_of(dealing->from)->place},
              DEED_RELIEF, (int32_t)woe);
}

/* `to` is in trouble. */
static bool catch_trouble(const struct dealing *dealing)
{
    const struct town *stricken = dealing->to->town;
    return fortune_rules[stricken->fortune].spreads &&
           dealing->from->now - stricken->fortune_began <= EPOCH_TICKS &&
           chance(dealing->from, kindness.catching_percent) &&
           fortune_catch(dealing->from, stricken->fortune, stricken->severity);
}

static void refuse_relief(const struct dealing *dealing)
{
    const enum cause woe = dealing->to->town->woe;
    dealing_remember(dealing, (struct record){.kind = RECORD_QUARREL,
                                              .detail = DEED_REFUSAL,
                                              .count = (int32_t)woe,
                                              .cause = woe,
                                              .recalls = dealing_grievance(dealing)});
    deed_do(dealing, DEED_REFUSAL, (int32_t)woe);
}

/* Returns whether `from` has helped or refused to, which only one neighbour does. */
static bool answer_appeal(const struct dealing *dealing)
{
    const struct temper_rule *temper = temper_rule_of(dealing->from);
    const enum standing standing =
        banner_joins(dealing) ? STANDING_SWORN : dealing->relation->standing;
    if (chance(dealing->from, kindness.helping_percent[standing] * temper->kindness_percent / 100))
        return plan_relief(dealing);
    if (!chance(dealing->from, kindness.refusing_percent[standing] * temper->spite_percent / 100))
        return false;
    refuse_relief(dealing);
    return true;
}

void trouble_spread(struct world *world, struct turn *turn)
{
    bool answered = !is_in_need(turn->town);
    government_of(turn)->appeals = false;
    for (int32_t side = 0; side < NEIGHBOUR_MAX; side++) {
        const int32_t neighbour = district_neighbour(world, turn->district->index, side);
        if (neighbour == NO_SLOT || !turn->district->roads[side])
            continue;
        struct turn other = turn_begin(world, neighbour, DICE_NEIGHBOUR);
        const struct dealing dealing = dealing_begin(world, &other, turn);
        if (!catch_trouble(&dealing))
            answered = answered || answer_appeal(&dealing);
        else if (dealing.relation->standing == STANDING_FEUD)
            treaty_make(&dealing, TREATY_TROUBLE);
    }
}
