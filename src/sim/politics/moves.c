/* A few times a day, a reeve picks a neighbour and makes a move. */
#include "politics/dealings.h"

enum move_tone { MOVE_PLAIN, MOVE_KIND, MOVE_SPITEFUL };

static bool stay_at_home(const struct dealing *dealing)
{
    (void)dealing;
    return true;
}

/* Odds are for a feud, rivals, neutral towns, friends and sworn friends. */
static const struct move {
    move_fn *make;
    int32_t odds[STANDING_COUNT];
    enum move_tone tone;
    enum ambition keen; /* makes it likelier; AMBITION_COUNT for none */
} moves[] = {
    /* clang-format off */
    {.make = stay_at_home,   .odds = {  1,   0,  10, 25,  60}, .tone = MOVE_PLAIN,    .keen = AMBITION_COUNT},
    {.make = strike_bargain, .odds = {  0,   8,  16, 14,  10}, .tone = MOVE_KIND,     .keen = AMBITION_TRADE},
    {.make = send_gift,      .odds = {  0,  10,  12,  8,   6}, .tone = MOVE_KIND,     .keen = AMBITION_PLENTY},
    {.make = plan_fair,      .odds = {  0,   0,   8, 24,  30}, .tone = MOVE_KIND,     .keen = AMBITION_MERRIMENT},
    {.make = plan_match,     .odds = {  0,   4,   7,  9,   7}, .tone = MOVE_KIND,     .keen = AMBITION_DOMINION},
    {.make = share_craft,    .odds = {  0,   0,   0, 40,  60}, .tone = MOVE_KIND,     .keen = AMBITION_LEARNING},
    {.make = plan_relief,    .odds = {  0,  10,  30, 80, 200}, .tone = MOVE_KIND,     .keen = AMBITION_PLENTY},
    {.make = pick_quarrel,   .odds = {  4,  46,  32, 18,  14}, .tone = MOVE_SPITEFUL, .keen = AMBITION_COUNT},
    {.make = plan_raid,      .odds = { 70,   0,   0,  0,   0}, .tone = MOVE_SPITEFUL, .keen = AMBITION_DOMINION},
    {.make = plan_treaty,    .odds = { 90,   0,   0,  0,   0}, .tone = MOVE_KIND,     .keen = AMBITION_TRADE},
    {.make = move_family,    .odds = { 15,  15,  15, 15,  15}, .tone = MOVE_PLAIN,    .keen = AMBITION_COUNT},
    {.make = seek_banner,    .odds = {  0,   0,   0,  8,  10}, .tone = MOVE_PLAIN,    .keen = AMBITION_COUNT},
    {.make = take_tribute,   .odds = {  0,  25,  25, 25,  25}, .tone = MOVE_SPITEFUL, .keen = AMBITION_DOMINION},
    {.make = break_away,     .odds = {  0, 200,  50, 12,   6}, .tone = MOVE_SPITEFUL, .keen = AMBITION_GLORY},
    /* clang-format on */
};

static const struct {
    struct range gap_percent;  /* of the usual time between a town's moves */
    tick_t gap_ticks;          /* that time, in an old town */
    tick_t young_gap_ticks;    /* and at the least; in between, it is the town's age */
    int32_t keen_percent;      /* of a move's odds */
    int32_t aimed_percent;     /* of neighbours that are picked for the reeve's ambition */
    int32_t answering_percent; /* and of those that are picked for having wronged the town */
    int32_t truce_percent;     /* of the usual spite, while a treaty is fresh */
    tick_t restless_ticks;     /* without a feud, after which a town is restless */
    int32_t restless_percent;  /* of the usual spite, in a restless town */
} diplomacy = {
    .gap_percent = {50, 150},
    .gap_ticks = 10 * TICKS_PER_HOUR,
    .young_gap_ticks = 80 * TICKS_PER_MINUTE,
    .truce_percent = 30,
    .restless_ticks = 12 * TICKS_PER_DAY,
    .restless_percent = 500,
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
                         turn->now - sorrow->tick < 2 * diplomacy.gap_ticks &&
                         chance(turn, diplomacy.answering_percent);
    const bool aims = chance(turn, diplomacy.aimed_percent);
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

/* Whether the town has gone so long without a feud that nobody remembers the harm. */
static bool is_restless(const struct turn *turn)
{
    tick_t quiet_since = turn->town->founded;
    for (int32_t side = 0; side < NEIGHBOUR_MAX; side++) {
        const int32_t other = turn->plan->neighbours[side];
        const struct relation *relation =
            other == NO_SLOT ? NULL : relation_between(turn->world, turn->district->index, other);
        if (relation && relation->feuds > 0)
            quiet_since =
                max64(quiet_since,
                      relation->standing == STANDING_FEUD ? turn->now : relation->truce_until);
    }
    return turn->now - quiet_since >= diplomacy.restless_ticks;
}

static int32_t spite_percent(const struct dealing *dealing)
{
    if (dealing->from->now < dealing->relation->truce_until)
        return diplomacy.truce_percent;
    return is_restless(dealing->from) ? diplomacy.restless_percent : houses_spite_percent(dealing);
}

static int32_t odds_of(const struct move *move, const struct dealing *dealing)
{
    const struct temper_rule *temper = temper_rule_of(dealing->from);
    const int32_t spite = spite_percent(dealing);
    const int32_t by_tone[] = {[MOVE_PLAIN] = 100,
                               [MOVE_KIND] = temper->kindness_percent,
                               [MOVE_SPITEFUL] = temper->spite_percent * spite / 100};
    return move->odds[dealing->relation->standing] * by_tone[move->tone] *
           (move->keen == ambition_of(dealing->from) ? diplomacy.keen_percent : 100) / 100;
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
    const tick_t usual =
        clamp64(turn->now - turn->town->founded, diplomacy.young_gap_ticks, diplomacy.gap_ticks);
    return usual * roll_in(turn, diplomacy.gap_percent) / 100;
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
