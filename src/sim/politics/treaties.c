/* The ends of feuds. */
#include "politics/dealings.h"

static const struct {
    int32_t fewest_raids;    /* before either side will talk */
    tick_t longest_ticks;    /* after which they will, however few there were */
    int32_t tourney_percent; /* where there is a tiltyard */
    int32_t celebrating_ticks;
} treaties = {.fewest_raids = 4,
              .longest_ticks = 2 * TICKS_PER_DAY,
              .tourney_percent = 60,
              .celebrating_ticks = 300};

bool plan_treaty(const struct dealing *dealing)
{
    const struct relation *relation = dealing->relation;
    return (relation->raids >= treaties.fewest_raids ||
            dealing->from->now - relation->since >= treaties.longest_ticks) &&
           party_of(dealing->to)->stage == PARTY_NONE && party_plan(dealing, MISSION_TREATY);
}

void treaty_make(const struct dealing *dealing, enum treaty treaty)
{
    const struct relation *relation = dealing->relation;
    const bool at_feud = relation->standing == STANDING_FEUD;
    struct record record = {.kind = RECORD_TREATY,
                            .detail = (int32_t)treaty,
                            .count = at_feud ? relation->raids : 0,
                            .cause = treaty == TREATY_TROUBLE ? dealing->to->town->woe : CAUSE_NONE,
                            .recalls = at_feud ? relation->origin : relation_latest_wrong(relation),
                            .at = plan_square(dealing->to->plan)};
    record.detail += relation_mend(dealing) ? TREATY_RETURNS_WEATHERCOCK : 0;
    dealing_remember(dealing, record);
}

void meet_for_treaty(const struct dealing *dealing)
{
    struct turn *hosts = dealing->to;
    const bool jousts = hosts->census->venues[VENUE_TOURNEYS] != NO_SLOT &&
                        chance(hosts, treaties.tourney_percent) &&
                        fortune_celebrate(hosts, FORTUNE_TOURNEY);
    if (!jousts)
        ceremony_hold_occasion(hosts, PLOT_SQUARE, treaties.celebrating_ticks);
    treaty_make(dealing, jousts ? TREATY_TOURNEY : TREATY_WEDDING);
}

void peace_make(struct world *world, int32_t district)
{
    for (int32_t side = 0; side < NEIGHBOUR_MAX; side++) {
        const int32_t neighbour = district_neighbour(world, district, side);
        if (neighbour == NO_SLOT || standing_between(world, district, neighbour) > STANDING_RIVALS)
            continue;
        struct turn from = turn_begin(world, district, DICE_COMMAND);
        struct turn to = turn_begin(world, neighbour, DICE_COMMAND);
        const struct dealing dealing = dealing_begin(world, &from, &to);
        treaty_make(&dealing, TREATY_WONDER);
    }
}
