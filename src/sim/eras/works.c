/* Great works: which a round builds, where, and how they rise. */
#include "eras/progress.h"
#include "nature/growth.h"
#include "people/people.h"
#include "town/affairs.h"

const struct work_rule work_rules[WORK_KIND_COUNT] = {
    [WORK_STONE_CIRCLE] = {.craft = CRAFT_STONE_RAISING,
                           .plot = PLOT_FOR_GREAT_WORK,
                           .width = 13,
                           .ticks = 3 * TICKS_PER_HOUR,
                           .cost = {GOOD_WOOD, 10},
                           .effects = {[EFFECT_CHEER] = 1}},
    [WORK_HANGING_GARDENS] = {.craft = CRAFT_GRAFTING,
                              .plot = PLOT_FOR_GREAT_WORK,
                              .width = 13,
                              .ticks = 8 * TICKS_PER_HOUR,
                              .cost = {GOOD_POTS, 12},
                              .effects = {[EFFECT_HARVEST_PERCENT] = 15}},
    [WORK_CASTLE] = {.craft = CRAFT_FORTIFICATION,
                     .plot = PLOT_FOR_GREAT_WORK,
                     .width = 21,
                     .ticks = 20 * TICKS_PER_HOUR,
                     .cost = {GOOD_STONE, 24},
                     .effects = {[EFFECT_FOOD_ROOM] = 150, [EFFECT_LOOKOUTS] = 1}},
    [WORK_CATHEDRAL] = {.craft = CRAFT_ARCHES,
                        .plot = PLOT_FOR_GREAT_WORK,
                        .width = 21,
                        .ticks = 40 * TICKS_PER_HOUR,
                        .cost = {GOOD_STONE, 24},
                        .effects = {[EFFECT_CHEER] = 2}},
    [WORK_COLOSSUS] = {.craft = CRAFT_CLOCKWORK,
                       .plot = PLOT_FOR_GREAT_WORK,
                       .width = 13,
                       .ticks = 30 * TICKS_PER_HOUR,
                       .cost = {GOOD_IRON, 16},
                       .effects = {[EFFECT_TRADING_PERCENT] = 10}},
    [WORK_LIGHTHOUSE] = {.craft = CRAFT_NAVIGATION,
                         .plot = PLOT_FOR_LIGHTHOUSE,
                         .width = 9,
                         .ticks = 24 * TICKS_PER_HOUR,
                         .cost = {GOOD_STONE, 16},
                         .effects = {[EFFECT_CATCH_PERCENT] = 15}},
    [WORK_GREAT_LIBRARY] = {.craft = CRAFT_PRINTING,
                            .plot = PLOT_FOR_GREAT_WORK,
                            .width = 21,
                            .ticks = 36 * TICKS_PER_HOUR,
                            .cost = {GOOD_BOOKS, 20},
                            .effects = {[EFFECT_LEARNING_PERCENT] = 3}},
    [WORK_VIADUCT] = {.craft = CRAFT_RAILWAYS,
                      .plot = PLOT_FOR_GREAT_WORK,
                      .width = 21,
                      .ticks = 40 * TICKS_PER_HOUR,
                      .cost = {GOOD_BRICKS, 24},
                      .effects = {[EFFECT_CARGO_PERCENT] = 50}},
    [WORK_GLASS_PALACE] = {.craft = CRAFT_GIRDERS,
                           .plot = PLOT_FOR_GREAT_WORK,
                           .width = 21,
                           .ticks = 44 * TICKS_PER_HOUR,
                           .cost = {GOOD_GLASS, 20},
                           .effects = {[EFFECT_CHEER] = 1, [EFFECT_TRADING_PERCENT] = 10}},
    [WORK_IRON_TOWER] = {.craft = CRAFT_BALLOONING,
                         .plot = PLOT_FOR_GREAT_WORK,
                         .width = 13,
                         .ticks = 52 * TICKS_PER_HOUR,
                         .cost = {GOOD_IRON, 20},
                         .effects = {[EFFECT_CHEER] = 1, [EFFECT_LOOKOUTS] = 1}},
    [WORK_GREAT_WHEEL] = {.craft = CRAFT_ELECTRICITY,
                          .plot = PLOT_FOR_GREAT_WORK,
                          .width = 21,
                          .ticks = 56 * TICKS_PER_HOUR,
                          .cost = {GOOD_IRON, 16},
                          .effects = {[EFFECT_CHEER] = 2}},
    [WORK_LAUNCH_TOWER] = {.craft = CRAFT_ROCKETRY,
                           .plot = PLOT_FOR_GREAT_WORK,
                           .width = 13,
                           .ticks = 56 * TICKS_PER_HOUR,
                           .cost = {GOOD_ENGINES, 6},
                           .effects = {[EFFECT_LEARNING_PERCENT] = 2}},
};

static const struct {
    struct range kinds;         /* that a round plans, besides the launch tower */
    int32_t districts_per_copy; /* a realm has several of each */
    tick_t countdown_ticks;     /* from a finished launch tower to the launch */
    int32_t opening_ticks;      /* that the town gathers at a finished work */
    int32_t racing_percent;     /* of a stage's time, that it takes in a race */
} works = {.kinds = {6, 7},
           .districts_per_copy = 12,
           .countdown_ticks = 20 * TICKS_PER_HOUR,
           .opening_ticks = 400,
           .racing_percent = 75};

tick_t work_launch_tick(const struct work *work)
{
    if (work->id == ID_NONE || work->kind != WORK_LAUNCH_TOWER || !work_is_finished(work))
        return TICK_NEVER;
    return (work->changed + works.countdown_ticks) / EPOCH_TICKS * EPOCH_TICKS;
}

bool district_awaits_launch(const struct district *district, tick_t now)
{
    bool awaits = false;
    for (const struct work *work = district->works; work < district->works + WORK_SLOTS; work++)
        awaits |= work->id != ID_NONE && work->kind == WORK_LAUNCH_TOWER && !work->ruined &&
                  now <= work_launch_tick(work);
    return awaits;
}

/* The kinds that this round means to build. */
static uint64_t planned_kinds(const struct world *world)
{
    struct dice dice = dice_for(world->land->seed, DICE_WORKS, 0, world->round.number);
    uint64_t others = (set_of(WORK_KIND_COUNT) - 1) & ~set_of(WORK_LAUNCH_TOWER);
    uint64_t planned = set_of(WORK_LAUNCH_TOWER);
    for (int32_t left = dice_between(&dice, works.kinds.low, works.kinds.high); left > 0; left--)
        planned |= set_of(dice_member(&dice, others & ~planned));
    return planned;
}

static const struct work *work_on(const struct district *district, int32_t plot)
{
    for (const struct work *work = district->works; work < district->works + WORK_SLOTS; work++) {
        if (work->id != ID_NONE && work->plot == plot)
            return work;
    }
    return NULL;
}

/* The plots that would take that kind, and are empty or hold the ruin of an earlier round. */
static struct plot_set open_plots(const struct land *land, const struct district *district,
                                  enum work_kind kind)
{
    const struct plan *plan = &land->plans[district->index];
    struct plot_set open = {0};
    for (int32_t plot = 0; plot < plan->plot_count; plot++) {
        if (plan->plots[plot].purpose != work_rules[kind].plot ||
            plan->plots[plot].area.width < work_rules[kind].width)
            continue;
        const struct work *old = work_on(district, plot);
        if ((!old || old->ruined) && !plot_set_has(district->census.shaded, plot))
            plot_set_add(&open, plot);
    }
    return open;
}

/* One plot in the world is kept for the launch tower, of which there is only one. */
static bool world_has_room_for(const struct world *world, enum work_kind kind)
{
    const int32_t districts = world->land->district_count;
    int32_t copies = 0;
    int32_t open = 0;
    for (int32_t i = 0; i < districts; i++) {
        const struct district *district = &world->districts[i];
        for (const struct work *work = district->works; work < district->works + WORK_SLOTS; work++)
            copies += work->id != ID_NONE && work->kind == kind && !work->ruined;
        open += open > 1 ? 0 : plot_set_size(open_plots(world->land, district, WORK_LAUNCH_TOWER));
    }
    if (kind == WORK_LAUNCH_TOWER)
        return copies == 0;
    return copies < max32(1, districts / works.districts_per_copy) &&
           (open > 1 || work_rules[kind].plot != PLOT_FOR_GREAT_WORK);
}

/* An empty plot before a ruin, then the smallest that will do, then the nearest. */
static int32_t choose_plot(const struct turn *turn, enum work_kind kind)
{
    enum { RUIN_COLUMNS = 10000, WIDTH_COLUMNS = 100 };
    int32_t best = NO_SLOT;
    int32_t least = INT32_MAX;
    for (struct plot_set open = open_plots(turn->land, turn->district, kind); plot_set_any(open);) {
        const int32_t plot = plot_set_take(&open);
        const int32_t drawback = point_distance(door_of(turn, plot), plan_square(turn->plan)) +
                                 WIDTH_COLUMNS * turn->plan->plots[plot].area.width +
                                 (work_on(turn->district, plot) ? RUIN_COLUMNS : 0);
        best = drawback < least ? plot : best;
        least = min32(least, drawback);
    }
    return best;
}

static void begin_work(struct turn *turn, enum work_kind kind, int32_t plot)
{
    struct district *district = turn->district;
    const struct work *old = work_on(district, plot);
    int32_t slot = old ? (int32_t)(old - district->works) : 0;
    while (!old && slot < WORK_SLOTS && district->works[slot].id != ID_NONE)
        slot++;
    if (slot == WORK_SLOTS)
        return;
    const struct name builder = villager_witness(turn);
    district->works[slot] = (struct work){.id = turn_new_id(turn, THING_WORK),
                                          .kind = kind,
                                          .plot = plot,
                                          .round = turn->world->round.number,
                                          .begun = turn->now,
                                          .changed = turn->now,
                                          .builder = builder,
                                          .town = turn->town->name};
    census_count_buildings(turn->land, district);
    forest_clear_site(turn, plot, turn->plan->plots[plot].area);
    remember(turn, (struct record){.kind = RECORD_WORK_BEGUN,
                                   .who = builder,
                                   .detail = (int32_t)kind,
                                   .at = door_of(turn, plot)});
}

/* Begins one whose craft is among those, finding the craft if need be. */
static void begin_one_of(struct turn *turn, craft_set crafts)
{
    const struct knowledge *knowledge = &turn->district->knowledge;
    if (turn->town->age < AGE_VILLAGE || work_rising(turn) || knowledge->era == ERA_GREEN ||
        !villagers_grown(turn))
        return;
    for (uint64_t planned = planned_kinds(turn->world); planned;) {
        const enum work_kind kind = (enum work_kind)set_take(&planned);
        const struct work_rule *rule = &work_rules[kind];
        /* A work whose time has long gone by is not built. */
        if (!set_has(crafts, rule->craft) || craft_rules[rule->craft].era + 1 < knowledge->era)
            continue;
        const int32_t plot = choose_plot(turn, kind);
        if (plot != NO_SLOT && world_has_room_for(turn->world, kind)) {
            learning_hurry_craft(turn, rule->craft);
            begin_work(turn, kind, plot);
            return;
        }
    }
}

void works_consider(struct turn *turn)
{
    begin_one_of(turn, turn->district->knowledge.used);
}

void works_rush(struct turn *turn)
{
    const craft_set crafts =
        turn->district->knowledge.known | crafts_within_reach(turn->world, turn->district);
    begin_one_of(turn, crafts & ~set_of(work_rules[WORK_LAUNCH_TOWER].craft));
}

void work_advance(struct turn *turn, struct work *work, const struct villager *builder)
{
    const struct work_rule *rule = &work_rules[work->kind];
    const int32_t percent =
        turn->district->politics.government.is_racing ? works.racing_percent : 100;
    if (turn->now - work->changed < rule->ticks / WORK_STAGES * percent / 100 ||
        !stores_hold(turn, rule->cost.good, rule->cost.units))
        return;
    stores_add(turn, rule->cost.good, -rule->cost.units);
    work->stage++;
    work->changed = turn->now;
    census_count_buildings(turn->land, turn->district);
    remember(turn, (struct record){.kind = work_is_finished(work) ? RECORD_WORK_FINISHED
                                                                  : RECORD_WORK_STAGE,
                                   .who = builder->name,
                                   .other = work->builder,
                                   .detail = (int32_t)work->kind,
                                   .count = work->stage,
                                   .players = villager_founded_line(turn, builder),
                                   .at = door_of(turn, work->plot)});
    if (work_is_finished(work))
        ceremony_hold_occasion(turn, work->plot, works.opening_ticks);
}
