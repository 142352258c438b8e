/* The wonders that are worked on people: inspiration, peace, a new town and a rainbow. */
#include "commands/commands.h"
#include "eras/progress.h"
#include "politics/dealings.h"

static const struct {
    tick_t musing_ticks; /* in each such period, only the first inspiration adds to learning */
    int32_t inspirations_per_era; /* that would make up all of an era's learning */
    int32_t peace_relief;
    int32_t settlers, camp_columns;
    int32_t crock_meals, crock_logs;
} wonders = {.musing_ticks = TICKS_PER_HOUR,
             .inspirations_per_era = 50,
             .peace_relief = 2,
             .settlers = 6,
             .camp_columns = 6,
             .crock_meals = 40,
             .crock_logs = 20};

enum refusal check_town_is_there(const struct world *world, const struct command *command)
{
    return district_at(world, command->at)->town.status == TOWN_LIVING ? REFUSAL_NONE
                                                                       : REFUSAL_NO_TOWN;
}

/* A child will do if nobody grown is at home. The town has somebody. */
static struct villager *nearest_person(const struct turn *turn, struct point at)
{
    const villager_set grown = villagers_grown(turn);
    struct villager *nearest = NULL;
    int32_t least = INT32_MAX;
    for (villager_set among = grown ? grown : turn->census->present; among;) {
        struct villager *villager = &turn->district->villagers[set_take(&among)];
        const int32_t distance = point_distance(villager_position(turn->world, villager), at);
        nearest = distance < least ? villager : nearest;
        least = min32(least, distance);
    }
    return nearest;
}

void inspire(struct world *world, const struct command *command)
{
    struct turn turn = turn_for_command(world, command);
    const struct wonder_mark last = turn.district->wonders[WONDER_INSPIRATION];
    struct villager *inspired = nearest_person(&turn, command->at);
    const enum trade trade = inspired->trade == TRADE_NONE ? TRADE_ARTISAN : inspired->trade;
    const bool is_fresh =
        last.until == 0 || turn.now / wonders.musing_ticks > last.began / wonders.musing_ticks;
    wonder_work(world, &turn, command, (struct record){.who = inspired->name, .count = is_fresh});
    while (inspired->practice[trade] < MASTER_TASKS)
        skill_practise(&turn, inspired, trade);
    if (is_fresh)
        learning_add(&turn, era_rule_of(turn.district)->ticks / wonders.inspirations_per_era);
    call_onlookers(&turn, command->at);
}

void make_peace(struct world *world, const struct command *command)
{
    struct turn turn = turn_for_command(world, command);
    wonder_work(world, &turn, command,
                (struct record){.count = district_foe(world, turn.district->index) != NO_SLOT});
    peace_make(world, turn.district->index);
    despair_shift(&turn, -wonders.peace_relief);
    call_onlookers(&turn, command->at);
}

static bool is_free(const struct district *district)
{
    return district->town.status == TOWN_WILD || district->town.status == TOWN_FALLEN;
}

bool command_free_site(const struct world *world, struct point near, struct point *site)
{
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < world->land->district_count; i++) {
        const struct point square = plan_square(&world->land->plans[i]);
        if (is_free(&world->districts[i]) && point_distance(square, near) < least) {
            least = point_distance(square, near);
            *site = square;
        }
    }
    return least < INT32_MAX;
}

enum refusal check_settle(const struct world *world, const struct command *command)
{
    struct point site;
    if (is_free(district_at(world, command->at)))
        return REFUSAL_NONE;
    return command_free_site(world, command->at, &site) ? REFUSAL_SITE_TAKEN : REFUSAL_NO_FREE_SITE;
}

/* The settlers know what the nearest town knows. */
void settle(struct world *world, const struct command *command)
{
    struct turn turn = turn_for_command(world, command);
    struct command at_square = *command;
    at_square.at = plan_square(turn.plan);
    const struct district *nearest = world_nearest_town(world, at_square.at);
    if (nearest) {
        const struct turn teachers = turn_begin(world, nearest->index, DICE_COMMAND);
        learning_carry(&teachers, &turn);
    }
    town_expect(&turn, (struct name){0});
    for (int32_t i = 0; i < wonders.settlers; i++) {
        const struct villager settler =
            villager_make_adult(&turn, free_stand(&turn, at_square.at, wonders.camp_columns));
        villager_join(&turn, &settler);
    }
    const struct villager *founder = &turn.district->villagers[0];
    town_found(&turn, founder);
    wonder_work(world, &turn, &at_square, (struct record){.who = founder->name});
    call_onlookers(&turn, at_square.at);
}

/* The crock at its foot holds what the town is shorter of, and then there is a festival. */
void raise_rainbow(struct world *world, const struct command *command)
{
    struct turn turn = turn_for_command(world, command);
    const bool wants_wood = stores_wood_is_low(&turn) && stores_food_plenty(&turn) > PLENTY_LOW;
    wonder_work(
        world, &turn, command,
        (struct record){.who = nearest_person(&turn, command->at)->name, .count = wants_wood});
    stores_add(&turn, wants_wood ? GOOD_WOOD : GOOD_FOOD,
               wants_wood ? wonders.crock_logs : wonders.crock_meals);
    fortune_celebrate(&turn, FORTUNE_FESTIVAL);
    call_onlookers(&turn, command->at);
}
