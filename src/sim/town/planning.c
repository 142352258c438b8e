/* What a town builds next. */
#include "people/people.h"
#include "town/affairs.h"

static const struct {
    int32_t public_works_percent; /* at each council that could start one */
    int32_t houses_per_public_work;
    int32_t spare_beds;              /* that a town likes to have */
    int32_t enlarging_first_percent; /* or a growing town would never get to it */
} planning = {
    .public_works_percent = 35,
    .houses_per_public_work = 2,
    .spare_beds = 4,
    .enlarging_first_percent = 33,
};

static bool is_due_to_grow(const struct turn *turn, const struct building *house)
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
    const int32_t plot = siting_choose(turn, kind);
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
    const bool full = !plot_set_any(census->empty_homes) ||
                      census->beds <= census->villagers + planning.spare_beds;
    return full && census->houses + plot_set_size(census->burning) < TOWN_HOUSES &&
           propose(turn, BUILDING_HOUSE, PURPOSE_HOUSING_FULL);
}

static_assert(BUILDING_COUNT <= (int)SET_SIZE, "one set holds all the kinds that a town wants");

static bool plan_public_work(struct turn *turn)
{
    const struct census *census = turn->census;
    uint64_t wanted = 0;
    int32_t built = 0;
    for (int32_t kind = 0; kind < BUILDING_COUNT; kind++) {
        const struct building_rule *rule = &building_rules[kind];
        if (kind == BUILDING_HOUSE || kind == BUILDING_CAMPFIRE)
            continue;
        if (census->standing[kind] != NO_SLOT)
            built++;
        else if (turn->town->age >= rule->age && census->houses >= rule->houses)
            wanted |= set_of(kind);
    }
    if (!wanted || plot_set_any(census->burning) ||
        built > census->houses / planning.houses_per_public_work + 1 ||
        !chance(turn, planning.public_works_percent))
        return false;
    const int32_t kind =
        set_has(wanted, BUILDING_WELL) ? BUILDING_WELL : dice_member(&turn->dice, wanted);
    return propose(turn, (enum building_kind)kind, PURPOSE_PUBLIC_WORKS);
}

static bool plan_enlargement(struct turn *turn)
{
    if (!plot_set_any(turn->census->homes))
        return false;
    const int32_t plot = roll_plot(turn, turn->census->homes);
    if (!is_due_to_grow(turn, &turn->district->buildings[plot]))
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
    if (town_is_failing(turn->town) || plan_public_work(turn) ||
        (chance(turn, planning.enlarging_first_percent) && plan_enlargement(turn)) ||
        plan_house(turn))
        return;
    plan_enlargement(turn);
}
