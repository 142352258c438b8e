/* A building's life from footings to ruin. */
#include "nature/growth.h"
#include "people/people.h"
#include "town/affairs.h"

static const struct {
    int32_t enlarging_wood;
    struct range house_ticks, ruin_ticks; /* that each lasts */
    struct range fallen_ruin_ticks;       /* of a ruin from an earlier town */
    struct range abandoned_ruin_ticks;    /* and of one whose kind is no longer built */
    int32_t green_abandoning_percent, abandoning_percent; /* when its plot comes up at a council */
} construction = {
    .enlarging_wood = 4,
    .house_ticks = {50000, 160000},
    .ruin_ticks = {2000, 7000},
    .fallen_ruin_ticks = {14000, 50000},
    .abandoned_ruin_ticks = {200000, 1500000},
    .green_abandoning_percent = 4,
    .abandoning_percent = 60,
};

static int32_t project_wood(const struct project *project)
{
    return project->purpose == PURPOSE_ENLARGING ? construction.enlarging_wood
                                                 : building_rules[project->kind].wood;
}

bool construction_is_affordable(const struct turn *turn)
{
    return stores_hold(turn, GOOD_WOOD, project_wood(&turn->district->project)) &&
           building_lacks(turn->district, turn->district->project.kind, turn->now).units == 0;
}

void building_set_status(struct turn *turn, int32_t plot, enum building_status status)
{
    struct district *district = turn->district;
    for (villager_set present = turn->census->present;
         present && district->buildings[plot].residents;) {
        struct villager *villager = &district->villagers[set_take(&present)];
        if (villager->home == plot)
            villager_move_in(turn, villager, NO_SLOT, true);
    }
    if (district->project.plot == plot && status != STATUS_RISING)
        district->project.plot = NO_SLOT;
    district->buildings[plot].status = status;
    district->buildings[plot].changed = turn->now;
    census_count_buildings(turn->land, district);
}

struct building *building_place(struct turn *turn, int32_t plot, enum building_kind kind,
                                enum building_status status, struct name builder)
{
    struct building *building = &turn->district->buildings[plot];
    const bool replaces =
        building->status == STATUS_RUINED && turn->district->project.purpose == PURPOSE_REBUILDING;
    const int32_t roof =
        dice_weighted(&turn->dice, character_rules[turn->town->character].roof_odds, ROOF_COLOURS);
    const enum era style =
        kind == BUILDING_HOUSE ? town_house_style(turn, plot) : turn->district->knowledge.era;
    *building = (struct building){.id = turn_new_id(turn, THING_BUILDING),
                                  .kind = kind,
                                  .level = 1,
                                  .roof = roof,
                                  .style = style,
                                  .round = turn->world->round.number,
                                  .burnt = replaces && building->burnt,
                                  .replaces = replaces,
                                  .built = turn->now,
                                  .builder = builder};
    building_set_status(turn, plot, status);
    forest_clear_site(turn, plot, turn->plan->plots[plot].area);
    return building;
}

bool construction_begin(struct turn *turn, const struct villager *builder)
{
    const struct project *project = &turn->district->project;
    if (project->plot != builder->target)
        return false;
    if (plot_set_has(turn->census->rising, project->plot) || project->purpose == PURPOSE_ENLARGING)
        return true;
    if (!construction_is_affordable(turn) ||
        (project->plot != PLOT_SQUARE && plot_set_has(turn->census->shaded, project->plot)))
        return false;
    stores_add(turn, GOOD_WOOD, -project_wood(project));
    const struct amount material = building_rules[project->kind].material;
    stores_add(turn, material.good, -material.units);
    building_place(turn, project->plot, project->kind, STATUS_RISING, builder->name);
    return true;
}

/* The town's first house of a style is news of its own. */
static void announce_style(struct turn *turn, const struct villager *builder, int32_t plot)
{
    const struct building *buildings = turn->district->buildings;
    const int32_t style = style_number(buildings[plot].style, buildings[plot].round);
    for (struct plot_set homes = turn->census->homes; plot_set_any(homes);) {
        const int32_t other = plot_set_take(&homes);
        if (other != plot && buildings[other].round == buildings[plot].round &&
            buildings[other].style >= buildings[plot].style)
            return;
    }
    if (style != style_number(ERA_TIMBER, 1))
        remember(turn, (struct record){.kind = RECORD_NEW_STYLE,
                                       .who = builder->name,
                                       .detail = style,
                                       .players = villager_founded_line(turn, builder),
                                       .at = door_of(turn, plot)});
}

static void announce(struct turn *turn, const struct villager *builder, int32_t plot)
{
    const struct building *building = &turn->district->buildings[plot];
    struct record record = {.kind = RECORD_BUILT,
                            .who = builder->name,
                            .detail = (int32_t)building->kind,
                            .players = villager_founded_line(turn, builder),
                            .at = door_of(turn, plot)};
    if (building->replaces && building->level == 1) {
        record.kind = RECORD_REBUILT;
        record.cause = building->burnt ? CAUSE_FIRE : CAUSE_OLD_AGE;
        record.weight = building->kind == BUILDING_HOUSE ? WEIGHT_NEWS : WEIGHT_NOTABLE;
    } else if (building->kind == BUILDING_HOUSE) {
        record.kind = RECORD_HOUSE_BUILT;
        record.detail = building->level;
        record.count = turn->census->houses;
    }
    remember(turn, record);
}

/* A house grows a level, or is done over in a newer style, or both. */
static void improve_house(struct turn *turn, const struct villager *builder, int32_t plot)
{
    struct building *house = &turn->district->buildings[plot];
    const bool grows = house_is_due_to_grow(turn, house);
    const int32_t old_style = style_number(house->style, house->round);
    stores_add(turn, GOOD_WOOD, -construction.enlarging_wood);
    house->level += grows;
    house->style = town_house_style(turn, plot);
    house->round = turn->world->round.number;
    house->changed = turn->now;
    turn->district->project.plot = NO_SLOT;
    census_count_buildings(turn->land, turn->district);
    if (grows)
        announce(turn, builder, plot);
    if (style_number(house->style, house->round) != old_style)
        announce_style(turn, builder, plot);
}

void construction_add_stage(struct turn *turn, const struct villager *builder)
{
    struct project *project = &turn->district->project;
    const int32_t plot = builder->target;
    struct building *building = &turn->district->buildings[plot];
    if (project->plot != plot)
        return;
    turn->census->revision++;
    if (project->purpose == PURPOSE_ENLARGING) {
        improve_house(turn, builder, plot);
    } else if (building->status == STATUS_RISING && ++building->stage >= BUILDING_STAGES) {
        building->built = turn->now;
        building->builder = builder->name;
        building_set_status(turn, plot, STATUS_STANDING);
        announce(turn, builder, plot);
        if (building->kind == BUILDING_HOUSE)
            announce_style(turn, builder, plot);
    } else {
        return;
    }
    construction_plan(turn);
}

static bool has_outlasted(const struct turn *turn, const struct building *building, tick_t since,
                          struct range ticks)
{
    struct dice dice = trait_dice(turn, building, TRAIT_LIFE);
    return turn->now - since > dice_between(&dice, ticks.low, ticks.high);
}

void building_abandon(struct turn *turn, int32_t plot, bool to_make_way)
{
    struct building *building = &turn->district->buildings[plot];
    building->burnt = false;
    building_set_status(turn, plot, STATUS_RUINED);
    remember(turn, (struct record){.kind = RECORD_ABANDONED,
                                   .who = villager_witness(turn),
                                   .detail = (int32_t)building->kind,
                                   .count = to_make_way,
                                   .at = door_of(turn, plot)});
}

static struct range ruin_ticks(const struct turn *turn, const struct building *ruin)
{
    if (!town_keeps(turn->district, ruin->kind))
        return construction.abandoned_ruin_ticks;
    const bool of_this_town =
        turn->town->status == TOWN_LIVING && ruin->built >= turn->town->founded;
    return of_this_town ? construction.ruin_ticks : construction.fallen_ruin_ticks;
}

static bool is_given_up(struct turn *turn, const struct building *building)
{
    const bool green = turn->district->knowledge.era == ERA_GREEN;
    return building->status == STATUS_STANDING && !town_keeps(turn->district, building->kind) &&
           chance(turn,
                  green ? construction.green_abandoning_percent : construction.abandoning_percent);
}

/* One plot at each council, which staggers the changes and keeps a council cheap. */
void buildings_age(struct turn *turn)
{
    const int32_t plot = roll(turn, 0, turn->plan->plot_count - 1);
    struct building *building = &turn->district->buildings[plot];
    if (building->status == STATUS_RUINED && turn->district->project.plot != plot &&
        has_outlasted(turn, building, building->changed, ruin_ticks(turn, building))) {
        building_set_status(turn, plot, STATUS_VACANT);
    } else if (is_given_up(turn, building)) {
        building_abandon(turn, plot, false);
    } else if (plot_set_has(turn->census->homes, plot) &&
               has_outlasted(turn, building, building->built, construction.house_ticks)) {
        building->burnt = false;
        building_set_status(turn, plot, STATUS_RUINED);
    }
}
