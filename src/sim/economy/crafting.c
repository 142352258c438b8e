/* One routine does every recipe, in the states that building uses. So does a great work. */
#include "economy/industry.h"
#include "eras/progress.h"
#include "town/affairs.h"

static const struct {
    int32_t tries;          /* at finding a recipe that wants doing */
    int32_t spread_columns; /* of those who stand at a workshop */
    int32_t work_columns;   /* and at a great work */
    int32_t work_hands;
    struct range work_ticks;
    int32_t jitter_percent;
} crafting = {.tries = 2,
              .spread_columns = 2,
              .work_columns = 8,
              .work_hands = 3,
              .work_ticks = {150, 250},
              .jitter_percent = 20};

struct amount recipe_lacks(const struct district *district, enum recipe recipe, tick_t now)
{
    return stores_first_lacking(district, recipe_rules[recipe].inputs, RECIPE_INPUTS, now);
}

struct amount building_lacks(const struct district *district, enum building_kind kind, tick_t now)
{
    return stores_first_lacking(district, &building_rules[kind].material, 1, now);
}

static bool is_in_season(const struct turn *turn, const struct recipe_rule *rule)
{
    const enum season season = turn_season(turn);
    return !rule->warm_seasons || season == SEASON_SUMMER || season == SEASON_AUTUMN;
}

static bool herd_is_ready(const struct turn *turn, enum herd_kind kind)
{
    const struct herd *herd = &turn->district->herds[kind];
    return kind == HERD_NONE ||
           (herd->head > 0 && turn->now - herd->tended >= herd_rules[kind].rest_ticks);
}

static bool can_be_done(const struct turn *turn, enum recipe recipe)
{
    const struct recipe_rule *rule = &recipe_rules[recipe];
    return set_has(turn->census->recipes, recipe) &&
           herd_is_ready(turn, building_rules[rule->building].herd) &&
           recipe_lacks(turn->district, recipe, turn->now).units == 0;
}

static_assert(PLOT_MAX <= (int)SET_SIZE, "one set holds all of a town's plots");

/* The plots at which somebody is at a recipe, or soon will be. */
static uint64_t workshops_in_use(const struct turn *turn)
{
    const struct census *census = turn->census;
    villager_set at_it = census->with_purpose[PURPOSE_CRAFTING] & ~census->in_state[STATE_HAULING];
    uint64_t plots = 0;
    while (at_it)
        plots |= set_of(turn->district->villagers[set_take(&at_it)].target);
    return plots;
}

static bool wants_doing(const struct turn *turn, enum recipe recipe)
{
    const struct recipe_rule *rule = &recipe_rules[recipe];
    return is_in_season(turn, rule) && stores_have_room(turn, rule->output.good) &&
           can_be_done(turn, recipe);
}

static void go_to_plot(struct turn *turn, struct villager *villager, enum purpose purpose,
                       int32_t plot, int32_t spread_columns)
{
    const struct point stand = free_stand(turn, door_of(turn, plot), spread_columns);
    villager_go(
        turn, villager,
        (struct errand){
            .state = STATE_MOVING_TO_BUILD, .purpose = purpose, .target = plot, .to = stand});
}

bool seek_recipe(struct turn *turn, struct villager *villager)
{
    const struct census *census = turn->census;
    if (!census->recipes)
        return false;
    const uint64_t in_use = workshops_in_use(turn);
    for (int32_t tries = 0; tries < crafting.tries; tries++) {
        /* People go back to what they last made. */
        const bool again = tries == 0 && set_has(census->recipes, villager->recipe);
        const enum recipe recipe =
            again ? villager->recipe : census->recipe_list[roll(turn, 0, census->recipe_count - 1)];
        const struct recipe_rule *rule = &recipe_rules[recipe];
        const int32_t plot = census->standing[rule->building];
        if (set_has(in_use, plot) || !wants_doing(turn, recipe))
            continue;
        if (!villager_is_willing(turn, villager, rule->trade))
            return false;
        villager->recipe = recipe;
        go_to_plot(turn, villager, PURPOSE_CRAFTING, plot, crafting.spread_columns);
        return true;
    }
    return false;
}

void start_recipe(struct turn *turn, struct villager *villager)
{
    const struct recipe_rule *rule = &recipe_rules[villager->recipe];
    const struct range ticks = {rule->ticks, rule->ticks * (100 + crafting.jitter_percent) / 100};
    if (can_be_done(turn, villager->recipe))
        villager_stay(turn, villager, STATE_BUILDING,
                      skill_ticks(turn, villager, rule->trade, ticks));
    else
        villager_finish(turn, villager);
}

static int32_t take_yield(struct turn *turn, const struct villager *villager)
{
    const struct recipe_rule *rule = &recipe_rules[villager->recipe];
    const enum herd_kind kind = building_rules[rule->building].herd;
    int32_t percent =
        plot_set_has(turn->census->helped, villager->target) ? 100 + NEIGHBOUR_PERCENT : 100;
    if (kind != HERD_NONE) {
        percent = percent * turn->district->herds[kind].head / herd_rules[kind].most_head;
        turn->district->herds[kind].tended = turn->now;
    }
    return max32(1, skill_yield(villager, rule->trade, rule->output.units * percent) / 100);
}

void finish_recipe(struct turn *turn, struct villager *villager)
{
    const struct recipe_rule *rule = &recipe_rules[villager->recipe];
    if (!can_be_done(turn, villager->recipe)) {
        villager_finish(turn, villager);
        return;
    }
    for (const struct amount *input = rule->inputs; input < rule->inputs + RECIPE_INPUTS; input++) {
        if (input->units > 0)
            stores_add(turn, input->good, -input->units);
    }
    skill_practise(turn, villager, rule->trade);
    villager_haul(turn, villager, good_rules[rule->output.good].load, take_yield(turn, villager));
}

bool seek_great_work(struct turn *turn, struct villager *villager)
{
    const struct work *work = work_rising(turn);
    if (!work || set_size(turn->census->with_purpose[PURPOSE_GREAT_WORK]) >= crafting.work_hands ||
        !villager_is_willing(turn, villager, TRADE_BUILDER))
        return false;
    go_to_plot(turn, villager, PURPOSE_GREAT_WORK, work->plot, crafting.work_columns);
    return true;
}

void start_great_work(struct turn *turn, struct villager *villager)
{
    villager_stay(turn, villager, STATE_BUILDING,
                  skill_ticks(turn, villager, TRADE_BUILDER, crafting.work_ticks));
}

void finish_great_work(struct turn *turn, struct villager *villager)
{
    struct work *work = work_rising(turn);
    skill_practise(turn, villager, TRADE_BUILDER);
    if (work)
        work_advance(turn, work, villager);
    if (villager->purpose == PURPOSE_GREAT_WORK) /* unless called to its opening */
        villager_finish(turn, villager);
}
