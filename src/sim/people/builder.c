/* A builder's day: going to the plot, and raising it stage by stage. */
#include "economy/industry.h"
#include "town/affairs.h"

static const struct {
    struct range stage_ticks;
    int32_t hands, spread_columns;
} building_work = {.stage_ticks = {45, 70}, .hands = 2, .spread_columns = 3};

bool join_project(struct turn *turn, struct villager *villager)
{
    const struct project *project = &turn->district->project;
    if (turn_light(turn) == LIGHT_NIGHT)
        return false;
    const bool under_way = plot_set_has(turn->census->rising, project->plot);
    if (set_size(villagers_building(turn->census)) >= (under_way ? building_work.hands : 1) ||
        !(under_way || construction_is_affordable(turn)))
        return false;
    const struct point stand =
        free_stand(turn, door_of(turn, project->plot), building_work.spread_columns);
    villager_go(turn, villager,
                (struct errand){.state = STATE_MOVING_TO_BUILD,
                                .purpose = project->purpose,
                                .target = project->plot,
                                .to = stand});
    return true;
}

static void start_stage(struct turn *turn, struct villager *villager)
{
    if (construction_begin(turn, villager))
        villager_stay(turn, villager, STATE_BUILDING,
                      skill_ticks(turn, villager, TRADE_BUILDER, building_work.stage_ticks));
    else
        villager_finish(turn, villager);
}

static void finish_stage(struct turn *turn, struct villager *villager)
{
    construction_add_stage(turn, villager);
    skill_practise(turn, villager, TRADE_BUILDER);
    start_stage(turn, villager);
}

static void throw_bucket(struct turn *turn, struct villager *villager)
{
    fire_douse(turn, villager);
    fire_face(turn, villager);
}

/* The two building states carry all work at a plot. Any purpose that has no row is a project's. */
static const struct job {
    wake_fn *start, *finish;
} jobs[PURPOSE_COUNT] = {
    [PURPOSE_FIGHTING_FIRE] = {fire_face, throw_bucket},
    [PURPOSE_CRAFTING] = {start_recipe, finish_recipe},
    [PURPOSE_GREAT_WORK] = {start_great_work, finish_great_work},
};

void start_building(struct turn *turn, struct villager *villager)
{
    const struct job *job = &jobs[villager->purpose];
    (job->start ? job->start : start_stage)(turn, villager);
}

void finish_building(struct turn *turn, struct villager *villager)
{
    const struct job *job = &jobs[villager->purpose];
    (job->finish ? job->finish : finish_stage)(turn, villager);
}
