/* Going under a neighbour's banner, and breaking away again. */
#include "politics/dealings.h"

static const struct {
    int32_t needy_loyalty;   /* below which a town looks for a protector */
    int32_t protector_lead;  /* in loyalty, that one must have */
    int32_t shelter_hope;    /* the despair that a banner lifts */
    tick_t shortest_ticks;   /* under one, or of a town's life before it asks to be */
    int32_t tribute_percent; /* of a town's food */
    int32_t freedom_loyalty;
    int32_t thefts_to_yield;  /* more than it has made itself, after which a town may give in */
    int32_t yielding_percent; /* unless the other wants dominion, when it must */
} banners = {
    .needy_loyalty = 45,
    .protector_lead = 12,
    .shelter_hope = 4,
    .shortest_ticks = 2 * TICKS_PER_DAY,
    .tribute_percent = 10,
    .freedom_loyalty = 12,
    .thefts_to_yield = 2,
    .yielding_percent = 20,
};

bool banner_is_open(const struct dealing *dealing)
{
    const struct world *world = dealing->world;
    for (int32_t i = 0; i < world->land->district_count; i++) {
        if (world->districts[i].town.status == TOWN_LIVING &&
            world->districts[i].politics.government.liege == dealing->from->town->id)
            return false;
    }
    return government_of(dealing->from)->liege == ID_NONE &&
           government_of(dealing->to)->liege == ID_NONE;
}

void banner_join(const struct dealing *dealing, enum submission why)
{
    struct government *government = government_of(dealing->from);
    const bool beaten = why == SUBMISSION_DEFEAT;
    dealing_remember(dealing, (struct record){.kind = RECORD_BANNER_JOINED,
                                              .detail = (int32_t)why,
                                              .count = beaten ? dealing->relation->raids : 0,
                                              .recalls = beaten ? dealing->relation->origin
                                                                : dealing_debt(dealing)});
    government->liege = dealing->to->town->id;
    government->liege_since = dealing->from->now;
    dealing->from->census->revision++;
    if (beaten)
        relation_mend(dealing);
    despair_shift(dealing->from, -banners.shelter_hope);
}

void consider_yielding(const struct dealing *dealing)
{
    const struct relation *relation = dealing->relation;
    const int32_t lost =
        relation->thefts[!dealing_end(dealing)] - relation->thefts[dealing_end(dealing)];
    if (relation->standing == STANDING_FEUD && lost >= banners.thefts_to_yield &&
        banner_is_open(dealing) &&
        (ambition_of(dealing->to) == AMBITION_DOMINION ||
         chance(dealing->from, banners.yielding_percent)))
        banner_join(dealing, SUBMISSION_DEFEAT);
}

bool seek_banner(const struct dealing *dealing)
{
    const int32_t loyalty = government_of(dealing->from)->loyalty;
    const bool needy = loyalty < banners.needy_loyalty &&
                       government_of(dealing->to)->loyalty >= loyalty + banners.protector_lead;
    const bool courted = dealing->relation->standing == STANDING_SWORN &&
                         ambition_of(dealing->to) == AMBITION_DOMINION;
    if (!(needy || courted) ||
        dealing->from->now - dealing->from->town->founded < banners.shortest_ticks ||
        ambition_of(dealing->from) == AMBITION_DOMINION || !banner_is_open(dealing))
        return false;
    banner_join(dealing, needy ? SUBMISSION_NEED : SUBMISSION_FRIENDSHIP);
    return true;
}

bool take_tribute(const struct dealing *dealing)
{
    if (government_of(dealing->to)->liege != dealing->from->town->id)
        return false;
    const int32_t meals = stores_units(dealing->to, GOOD_FOOD) * banners.tribute_percent / 100;
    const int32_t variant = deed_next_variant(dealing->world, DEED_TRIBUTE);
    stores_hand_over(dealing->to, dealing->from, GOOD_FOOD, meals);
    dealing_remember(
        dealing, (struct record){.kind = RECORD_QUARREL, .detail = DEED_TRIBUTE, .count = variant});
    deed_do(dealing, DEED_TRIBUTE, variant);
    return true;
}

bool break_away(const struct dealing *dealing)
{
    struct government *government = government_of(dealing->from);
    const tick_t under = dealing->from->now - government->liege_since;
    if (government->liege != dealing->to->town->id || under < banners.shortest_ticks)
        return false;
    government->liege = ID_NONE;
    dealing->from->census->revision++;
    dealing_remember(dealing, (struct record){.kind = RECORD_BANNER_LEFT,
                                              .count = (int32_t)(under / YEAR_TICKS),
                                              .recalls = dealing_grievance(dealing)});
    loyalty_shift(dealing->from, banners.freedom_loyalty);
    deed_do(dealing, DEED_BREAKAWAY, 0);
    return true;
}
