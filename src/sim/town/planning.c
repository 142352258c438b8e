/* What a town builds next. */
#include "people/people.h"
#include "politics/dealings.h"
#include "town/affairs.h"

static const struct {
    int32_t public_works_percent;    /* at each council that could start one */
    int32_t fewest_houses;           /* below which none makes way */
    int32_t spare_beds;              /* that a town likes to have */
    int32_t enlarging_first_percent; /* or a growing town would never get to it */
    int32_t ambition_percent;        /* that what the reeve is keen on comes first */
} planning = {
    .public_works_percent = 35,
    .fewest_houses = 11,
    .spare_beds = 4,
    .enlarging_first_percent = 33,
    .ambition_percent = 70,
};

bool house_is_due_to_grow(const struct turn *turn, const struct building *house)
{
    if (house->level == HOUSE_LEVELS)
        return false;
    const struct house_rule *next = &house_rules[house->level];
    if (turn->town->age < next->age || turn->now - house->changed < next->after_ticks)
        return false;
    int32_t odds[HOUSE_LEVELS];
    for (int32_t level = 0; level < HOUSE_LEVELS; level++)
        odds[level] = house_rules[level].odds;
    struct dice dice = trait_dice(turn, house, TRAIT_TOP_LEVEL);
    return dice_weighted(&dice, odds, HOUSE_LEVELS) >= house->level;
}

static bool propose(struct turn *turn, enum building_kind kind, enum purpose purpose)
{
    int32_t plot = town_plot_to_grow(turn, kind);
    if (plot == NO_SLOT)
        plot = siting_choose(turn, kind);
    if (plot == NO_SLOT)
        return false;
    const struct building *old = &turn->district->buildings[plot];
    const bool again =
        old->status == STATUS_RUINED && old->kind == kind && old->built >= turn->town->founded;
    turn->district->project = (struct project){
        .plot = plot, .kind = kind, .purpose = again ? PURPOSE_REBUILDING : purpose};
    return true;
}

static bool plan_house(struct turn *turn)
{
    const struct census *census = turn->census;
    const int32_t houses = census->houses + plot_set_size(census->burning);
    const bool needed = census->beds <= census->villagers + planning.spare_beds;
    const bool wanted =
        !plot_set_any(census->empty_homes) && houses < era_rule_of(turn->district)->houses;
    return (needed || wanted) && houses < TOWN_HOUSES &&
           propose(turn, BUILDING_HOUSE, PURPOSE_HOUSING_FULL);
}

/* A town with no plot left gives up a house, if the others have beds for everybody. */
static bool free_a_plot(struct turn *turn)
{
    const struct census *census = turn->census;
    if (census->houses <= planning.fewest_houses ||
        census->beds <= era_rule_of(turn->district)->villagers + planning.spare_beds)
        return false;
    building_set_status(turn, roll_plot(turn, census->homes), STATUS_VACANT);
    return true;
}

/* The well comes first, and then mostly what the reeve is keen on. */
static enum building_kind choose_public_work(struct turn *turn, uint64_t wanted)
{
    if (set_has(wanted, BUILDING_WELL))
        return BUILDING_WELL;
    const uint64_t keen = wanted & ambition_buildings(turn);
    const uint64_t among = keen && chance(turn, planning.ambition_percent) ? keen : wanted;
    return (enum building_kind)dice_member(&turn->dice, among);
}

static bool plan_public_work(struct turn *turn)
{
    if (plot_set_any(turn->census->burning) || !chance(turn, planning.public_works_percent))
        return false;
    const uint64_t wanted = town_wanted_kinds(turn);
    if (!set_has(wanted, turn->district->goal))
        turn->district->goal = BUILDING_HOUSE;
    if (!wanted)
        return false;
    const enum building_kind kind = choose_public_work(turn, wanted);
    const struct building_rule *rule = &building_rules[kind];
    if (building_lacks(turn->district, kind, turn->now).units > 0) {
        if (turn->district->goal == BUILDING_HOUSE)
            turn->district->goal = kind;
        return false;
    }
    if (rule->is_workshop && town_plot_to_grow(turn, kind) == NO_SLOT &&
        turn->census->workshops >= era_rule_of(turn->district)->workshops)
        building_abandon(turn, town_workshop_to_close(turn, kind), true);
    return propose(turn, kind, PURPOSE_PUBLIC_WORKS) ||
           (rule->craft != CRAFT_NONE && free_a_plot(turn) &&
            propose(turn, kind, PURPOSE_PUBLIC_WORKS));
}

static bool plan_enlargement(struct turn *turn)
{
    if (!plot_set_any(turn->census->homes))
        return false;
    const int32_t plot = roll_plot(turn, turn->census->homes);
    const struct building *house = &turn->district->buildings[plot];
    if (!house_is_due_to_grow(turn, house) && house->round == turn->world->round.number &&
        house->style == town_house_style(turn, plot))
        return false;
    turn->district->project = (struct project){plot, BUILDING_HOUSE, PURPOSE_ENLARGING};
    return true;
}

void construction_plan(struct turn *turn)
{
    if (turn->district->project.plot != NO_SLOT &&
        (plot_set_any(turn->census->rising) || villagers_building(turn->census)))
        return;
    turn->district->project.plot = NO_SLOT;
    if (town_is_doomed(turn) || (!town_is_failing(turn->town) && plan_public_work(turn)) ||
        (chance(turn, planning.enlarging_first_percent) && plan_enlargement(turn)) ||
        plan_house(turn))
        return;
    plan_enlargement(turn);
}
