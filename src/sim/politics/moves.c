/* A few times a day, a reeve picks a neighbour and makes a move. */
#include "politics/dealings.h"

enum mood { MOOD_NEITHER, MOOD_KIND, MOOD_SPITEFUL };

/* Odds are for a feud, rivals, neutral towns, friends and sworn friends. */
static const struct move {
    move_fn *make;
    int32_t odds[STANDING_COUNT];
    enum mood mood;
    enum ambition keen; /* makes it likelier; AMBITION_COUNT for none */
} moves[] = {
    {strike_bargain, {0, 8, 16, 14, 12}, MOOD_KIND, AMBITION_TRADE},
    {send_gift, {0, 12, 16, 12, 12}, MOOD_KIND, AMBITION_PLENTY},
    {plan_fair, {0, 0, 8, 24, 30}, MOOD_KIND, AMBITION_MERRIMENT},
    {plan_match, {0, 4, 7, 9, 7}, MOOD_KIND, AMBITION_DOMINION},
    {share_craft, {0, 0, 0, 60, 90}, MOOD_KIND, AMBITION_LEARNING},
    {plan_relief, {0, 10, 40, 150, 400}, MOOD_KIND, AMBITION_PLENTY},
    {pick_quarrel, {6, 62, 42, 20, 12}, MOOD_SPITEFUL, AMBITION_COUNT},
    {begin_race, {100, 300, 150, 0, 0}, MOOD_SPITEFUL, AMBITION_GLORY},
    {plan_raid, {70, 0, 0, 0, 0}, MOOD_SPITEFUL, AMBITION_DOMINION},
    {plan_treaty, {70, 0, 0, 0, 0}, MOOD_KIND, AMBITION_TRADE},
    {move_family, {15, 15, 15, 15, 15}, MOOD_NEITHER, AMBITION_COUNT},
    {seek_banner, {0, 0, 0, 12, 20}, MOOD_NEITHER, AMBITION_COUNT},
    {take_tribute, {0, 25, 25, 20, 12}, MOOD_SPITEFUL, AMBITION_DOMINION},
    {break_away, {0, 200, 50, 12, 6}, MOOD_SPITEFUL, AMBITION_GLORY},
};

static const struct {
    struct range gap_percent;  /* of the usual time between a town's moves */
    tick_t gap_ticks;          /* that time, in an old town */
    tick_t young_gap_ticks;    /* and at the least */
    int32_t young_share;       /* it is no more than the town's age over this */
    tick_t feud_gap_ticks;     /* or than this, at feud */
    int32_t keen_percent;      /* of a move's odds */
    int32_t aimed_percent;     /* of neighbours that are picked for the reeve's ambition */
    int32_t answering_percent; /* and of those that are picked for having wronged the town */
} dealing_rule = {
    .gap_percent = {50, 150},
    .gap_ticks = 8 * TICKS_PER_HOUR,
    .young_gap_ticks = 50 * TICKS_PER_MINUTE,
    .young_share = 2,
    .feud_gap_ticks = 6 * TICKS_PER_HOUR,
    .keen_percent = 250,
    .aimed_percent = 60,
    .answering_percent = 50,
};

/* How much of what the ambition looks for a neighbour has. */
static int32_t appeal(const struct turn *turn, const struct district *other)
{
    const struct government *government = &other->politics.government;
    switch (ambition_of(turn)) {
    case AMBITION_PLENTY:
        return stock_units(&other->town.goods[GOOD_FOOD], turn->now);
    case AMBITION_TRADE:
        return set_size(other->census.recipes);
    case AMBITION_LEARNING:
        return set_size(other->knowledge.found);
    case AMBITION_MERRIMENT:
        return (int32_t)standing_between(turn->world, turn->district->index, other->index);
    case AMBITION_GLORY:
        return government->spire;
    default:
        return LOYALTY_MAX - government->loyalty;
    }
}

/* A foe comes first, then one who has just done the town wrong, or who suits its ambition. */
static int32_t choose_neighbour(struct turn *turn)
{
    const int32_t index = turn->district->index;
    const struct town_deed *sorrow = &government_of(turn)->sorrow;
    const bool answers = sorrow->kind != DEED_NONE &&
                         turn->now - sorrow->tick < 2 * dealing_rule.gap_ticks &&
                         chance(turn, dealing_rule.answering_percent);
    const bool aims = chance(turn, dealing_rule.aimed_percent);
    int32_t best = NO_SLOT;
    int64_t most = -1;
    for (int32_t side = 0; side < NEIGHBOUR_MAX; side++) {
        const int32_t other = district_neighbour(turn->world, index, side);
        if (other == NO_SLOT || !turn->district->roads[side])
            continue;
        int64_t claim =
            (aims ? 100 * appeal(turn, &turn->world->districts[other]) : 0) + roll(turn, 0, 99);
        claim += answers && other == sorrow->doer ? INT32_MAX / 2 : 0;
        claim += standing_between(turn->world, index, other) == STANDING_FEUD ? INT32_MAX : 0;
        best = claim > most ? other : best;
        most = max64(most, claim);
    }
    return best;
}

static int32_t odds_of(const struct move *move, const struct dealing *dealing)
{
    const struct temper_rule *temper = temper_rule_of(dealing->from);
    const int32_t by_mood[] = {[MOOD_NEITHER] = 100,
                               [MOOD_KIND] = temper->kindness_percent,
                               [MOOD_SPITEFUL] = temper->spite_percent};
    return move->odds[dealing->relation->standing] * by_mood[move->mood] *
           (move->keen == ambition_of(dealing->from) ? dealing_rule.keen_percent : 100) / 100;
}

static void make_a_move(const struct dealing *dealing)
{
    int32_t odds[COUNT_OF(moves)];
    int32_t left = 0;
    for (int32_t i = 0; i < COUNT_OF(moves); i++) {
        odds[i] = odds_of(&moves[i], dealing);
        left += odds[i] > 0;
    }
    for (; left > 0; left--) {
        const int32_t chosen = dice_weighted(&dealing->from->dice, odds, COUNT_OF(moves));
        if (moves[chosen].make(dealing))
            return;
        odds[chosen] = 0;
    }
}

static tick_t gap_ticks(struct turn *turn)
{
    const bool at_feud = district_foe(turn->world, turn->district->index) != NO_SLOT;
    const tick_t usual = clamp64((turn->now - turn->town->founded) / dealing_rule.young_share,
                                 dealing_rule.young_gap_ticks,
                                 at_feud ? dealing_rule.feud_gap_ticks : dealing_rule.gap_ticks);
    return usual * roll_in(turn, dealing_rule.gap_percent) / 100;
}

void reeve_deal(struct world *world, struct turn *turn)
{
    government_of(turn)->next_dealing = turn->now + gap_ticks(turn);
    const int32_t neighbour = choose_neighbour(turn);
    if (neighbour == NO_SLOT || town_is_doomed(turn))
        return;
    struct turn other = turn_begin(world, neighbour, DICE_NEIGHBOUR);
    const struct dealing dealing = dealing_begin(world, turn, &other);
    make_a_move(&dealing);
}
