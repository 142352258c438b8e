/* How well people like their town and its house. Families leave for a town that is better liked. */
#include "eras/progress.h"
#include "politics/dealings.h"

static const struct {
    int32_t usual;
    int32_t by_food[PLENTY_ENOUGH + 1];
    int32_t merrymaking, walls, feud, failing, liege; /* each is added while it holds */
    int32_t per_cheer, most_cheer;
    tick_t staling_ticks; /* of a reign, that cost one point */
    int32_t step;         /* at each review */
    int32_t luring_lead;  /* that draws a family to a neighbour */
    int32_t family_most, spare_beds;
} loyalty = {
    .usual = 60,
    .by_food = {[PLENTY_SCARCE] = -25, [PLENTY_LOW] = -8, [PLENTY_ENOUGH] = 4},
    .merrymaking = 10,
    .walls = 4,
    .feud = -10,
    .failing = -25,
    .liege = -5,
    .per_cheer = 2,
    .most_cheer = 8,
    .staling_ticks = 5 * TICKS_PER_HOUR,
    .step = 1,
    .luring_lead = 15,
    .family_most = 4,
    .spare_beds = 4,
};

void loyalty_shift(struct turn *turn, int32_t change)
{
    struct government *government = government_of(turn);
    government->loyalty = clamp32(government->loyalty + change, 0, LOYALTY_MAX);
}

static int32_t warranted(const struct turn *turn)
{
    const struct government *government = government_of(turn);
    const tick_t staleness = (turn->now - government->since) / loyalty.staling_ticks;
    return loyalty.usual + loyalty.by_food[stores_food_plenty(turn)] +
           temper_rule_of(turn)->loyalty +
           min32(turn->census->effects[EFFECT_CHEER] * loyalty.per_cheer, loyalty.most_cheer) +
           (turn->census->standing[BUILDING_GATEHOUSE] != NO_SLOT) * loyalty.walls +
           (district_foe(turn->world, turn->district->index) != NO_SLOT) * loyalty.feud +
           fortune_rules[turn->town->fortune].gathers * loyalty.merrymaking +
           town_is_failing(turn->town) * loyalty.failing +
           (government->liege != ID_NONE) * loyalty.liege - (int32_t)min64(staleness, LOYALTY_MAX);
}

void loyalty_review(struct turn *turn)
{
    loyalty_shift(turn, loyalty.step * sign32(warranted(turn) - government_of(turn)->loyalty));
}

static bool any_is_of_a_line(const struct turn *turn, villager_set villagers)
{
    while (villagers) {
        if (turn->district->villagers[set_take(&villagers)].line != 0)
            return true;
    }
    return false;
}

/* The reeve's house stays, and so does a family with any of the players' own people in it. */
static villager_set choose_family(struct turn *turn, int32_t most)
{
    for (villager_set left = villagers_grown(turn); left;) {
        const struct villager *head = &turn->district->villagers[dice_member(&turn->dice, left)];
        const villager_set family = villagers_of_family(turn, head->name.family);
        left &= ~family;
        if (head->name.family == government_of(turn)->house || any_is_of_a_line(turn, family))
            continue;
        const villager_set party = travel_choose_party(turn, family, most, ELDER_TICKS);
        if (set_size(party) > 1)
            return party;
    }
    return 0;
}

bool move_family(const struct dealing *dealing)
{
    struct turn *from = dealing->from;
    struct turn *to = dealing->to;
    const int32_t room =
        min32(TOWN_VILLAGERS, era_rule_of(to->district)->villagers + loyalty.spare_beds) -
        to->census->villagers;
    if (government_of(to)->loyalty - government_of(from)->loyalty < loyalty.luring_lead ||
        from->census->villagers < TOWN_FEWEST + loyalty.family_most)
        return false;
    const villager_set family = choose_family(from, min32(room, loyalty.family_most));
    if (!family)
        return false;
    dealing_remember(dealing,
                     (struct record){.kind = RECORD_FAMILY_MOVED,
                                     .who = from->district->villagers[set_first(family)].name,
                                     .other = government_of(from)->reeve,
                                     .detail = dealing->relation->standing == STANDING_FEUD,
                                     .count = set_size(family)});
    travel_move_house(from, to, family, PURPOSE_MOVING_AWAY, CAUSE_NONE);
    const struct dealing hosts = dealing_reversed(dealing);
    deed_do(&hosts, DEED_LURING, 0);
    return true;
}
