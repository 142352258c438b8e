/* A town's learning mounts up. Crafts are found, put to use and passed on, and eras turn. */
#include "eras/progress.h"
#include "people/people.h"
#include "town/affairs.h"

#include "thorp/base/noise.h"

static const struct {
    int32_t least_percent, people_percent; /* an empty town's rate, and what a full one adds */
    int32_t books_percent;                 /* added while it has any */
    int32_t gifts_per_percent, most_gifts_percent; /* for the player's trees and flowers */
    struct range luck_percent;                     /* of a whole round */
    struct range region_percent;                   /* across a realm */
    int32_t region_columns;
    int32_t most_percent;    /* of the usual pace */
    int32_t looks;           /* in an era, at whether anything has come of it */
    int32_t unspurred_parts; /* a craft with no spur is late by one of this many parts of an era */
    int32_t teaching_ticks;  /* a trade passes a craft on with odds of this to the era's length */
    int32_t following_ticks; /* the mean wait to follow another district into the green era */
} learning = {
    .least_percent = 70,
    .people_percent = 30,
    .books_percent = 3,
    .gifts_per_percent = 3,
    .most_gifts_percent = 15,
    .luck_percent = {90, 110},
    .region_percent = {10, 130},
    .region_columns = 700,
    .most_percent = 135,
    .looks = 150,
    .unspurred_parts = 12,
    .teaching_ticks = 60000,
    .following_ticks = 8 * TICKS_PER_HOUR,
};

/* Parts of a realm learn so slowly that they fall whole eras behind. Smaller maps keep in step. */
static int32_t region_percent(const struct turn *turn)
{
    if (turn->land->map != MAP_REALM)
        return 100;
    const struct point at = plan_square(turn->plan);
    const uint64_t seed =
        dice_for(turn->land->seed, DICE_REGION, 0, turn->world->round.number).hash;
    const struct range range = learning.region_percent;
    const int32_t noise = noise_value(seed, at.x, 2 * at.y, learning.region_columns);
    return min32(100, range.low + (range.high - range.low) * noise / NOISE_ONE);
}

static int32_t pace_percent(const struct turn *turn)
{
    const struct census *census = turn->census;
    const struct era_rule *era = era_rule_of(turn->district);
    const int32_t gifts = census->planted + turn->district->drift_count - WILD_DRIFT_SLOTS;
    const int32_t rate = learning.least_percent +
                         learning.people_percent * census->villagers / era->villagers +
                         census->effects[EFFECT_LEARNING_PERCENT] +
                         (stores_units(turn, GOOD_BOOKS) > 0 ? learning.books_percent : 0) +
                         min32(gifts / learning.gifts_per_percent, learning.most_gifts_percent);
    struct dice dice = dice_for(turn->land->seed, DICE_LUCK, 0, turn->world->round.number);
    const int32_t luck = dice_between(&dice, learning.luck_percent.low, learning.luck_percent.high);
    return min32(rate * luck / era->usual_percent, learning.most_percent) * region_percent(turn) /
           100;
}

static bool spur_holds(const struct turn *turn, struct spur spur)
{
    switch (spur.kind) {
    case SPUR_BUILDING:
        return turn->census->standing[spur.of] != NO_SLOT;
    case SPUR_PLENTY:
        return stores_have_plenty(turn, (enum good)spur.of);
    case SPUR_WOE:
        return turn->town->woe == (enum cause)spur.of;
    case SPUR_GROUND:
        return plan_has_plot_for(turn->plan, (enum plot_purpose)spur.of);
    default:
        return turn->census->villagers >= town_room(turn->district);
    }
}

/* Whoever has worked longest at a trade. The town has somebody grown. */
static const struct villager *choose_finder(const struct turn *turn)
{
    const struct villager *finder = NULL;
    int32_t most = -1;
    for (villager_set grown = villagers_grown(turn); grown;) {
        const struct villager *villager = &turn->district->villagers[set_take(&grown)];
        const int32_t practice = villager->practice[villager_trade(villager)];
        finder = practice > most ? villager : finder;
        most = max32(most, practice);
    }
    return finder;
}

static void discover(struct turn *turn, enum craft craft, bool spurred)
{
    const struct villager *finder = choose_finder(turn);
    turn->district->knowledge.known |= set_of(craft);
    turn->district->knowledge.found |= set_of(craft);
    remember(turn, (struct record){.kind = RECORD_DISCOVERY,
                                   .who = finder->name,
                                   .detail = (int32_t)craft,
                                   .count = spurred,
                                   .players = villager_founded_line(turn, finder),
                                   .at = villager_here(turn, finder)});
}

static void be_taught(struct turn *turn, enum craft craft, struct name teacher, struct name town)
{
    turn->district->knowledge.known |= set_of(craft);
    remember(turn, (struct record){.kind = RECORD_CRAFT_TAUGHT,
                                   .who = teacher,
                                   .other_town = town,
                                   .detail = (int32_t)craft});
}

static const struct town *neighbour_who_knows(const struct turn *turn, enum craft craft)
{
    for (int32_t side = 0; side < NEIGHBOUR_MAX; side++) {
        const int32_t index = turn->plan->neighbours[side];
        const struct district *other = &turn->world->districts[max32(index, 0)];
        if (index != NO_SLOT && other->town.status == TOWN_LIVING &&
            set_has(other->knowledge.known, craft))
            return &other->town;
    }
    return NULL;
}

/* What a neighbour knows is not found twice. If no trader brings it, it comes by hearsay. */
static void come_by(struct turn *turn, enum craft craft, bool spurred)
{
    const struct town *neighbour = neighbour_who_knows(turn, craft);
    if (neighbour)
        be_taught(turn, craft, (struct name){0}, neighbour->name);
    else
        discover(turn, craft, spurred);
}

static void look_for_craft(struct turn *turn, const struct craft_schedule *schedule,
                           craft_set in_reach)
{
    const tick_t delay = era_rule_of(turn->district)->ticks / learning.unspurred_parts;
    while (in_reach && villagers_grown(turn)) {
        const enum craft craft = (enum craft)set_take(&in_reach);
        const bool spurred = spur_holds(turn, craft_rules[craft].spur);
        const struct town *neighbour = neighbour_who_knows(turn, craft);
        if (turn->district->knowledge.learning <
            schedule->due[craft] + (spurred && !neighbour ? 0 : delay))
            continue;
        come_by(turn, craft, spurred);
        return;
    }
}

static void put_to_use(struct turn *turn, craft_set crafts)
{
    if (!crafts)
        return;
    turn->district->knowledge.used |= crafts;
    turn->census->revision++;
}

void learning_hurry_craft(struct turn *turn, enum craft craft)
{
    const struct knowledge *knowledge = &turn->district->knowledge;
    if (!set_has(knowledge->known, craft))
        come_by(turn, craft, false);
    put_to_use(turn, set_of(craft) & ~knowledge->used);
}

static craft_set crafts_readied(const struct turn *turn, const struct craft_schedule *schedule)
{
    const struct knowledge *knowledge = &turn->district->knowledge;
    craft_set ready = 0;
    for (craft_set waiting = knowledge->known & ~knowledge->used; waiting;) {
        const int32_t craft = set_take(&waiting);
        if (craft_rules[craft].era != knowledge->era ||
            knowledge->learning >=
                schedule->due[craft] + era_rule_of(turn->district)->readying_ticks)
            ready |= set_of(craft);
    }
    return ready;
}

static void enter_era(struct turn *turn, enum era era)
{
    struct knowledge *knowledge = &turn->district->knowledge;
    knowledge->era = era;
    knowledge->learning = knowledge->next_look = 0;
    turn->census->revision++;
    remember(turn, (struct record){.kind = RECORD_ERA_BEGAN,
                                   .who = villager_witness(turn),
                                   .detail = (int32_t)era,
                                   .count = turn->world->round.number});
}

static bool may_leave_era(const struct turn *turn)
{
    const enum era era = turn->district->knowledge.era;
    return era != ERA_GREEN && !(turn->world->is_held && era >= turn->world->held_at);
}

/* It may run past the era's end, for the sake of a craft that is late. */
void learning_add(struct turn *turn, tick_t ticks)
{
    struct knowledge *knowledge = &turn->district->knowledge;
    knowledge->learning =
        min64(knowledge->learning + ticks, 2 * era_rule_of(turn->district)->ticks);
}

static void learn_for_an_epoch(struct turn *turn)
{
    struct knowledge *knowledge = &turn->district->knowledge;
    const struct era_rule *era = era_rule_of(turn->district);
    if (turn->world->round.green_since != TICK_NEVER && may_leave_era(turn) &&
        roll(turn, 1, learning.following_ticks) <= EPOCH_TICKS) {
        enter_era(turn, ERA_GREEN);
        return;
    }
    learning_add(turn, EPOCH_TICKS * pace_percent(turn) / 100);
    if (knowledge->learning < knowledge->next_look)
        return;
    knowledge->next_look = min64(knowledge->learning + era->ticks / learning.looks, 2 * era->ticks);
    struct craft_schedule schedule;
    schedule_make(turn->world, turn->district, &schedule);
    const craft_set in_reach = crafts_within_reach(turn->world, turn->district);
    look_for_craft(turn, &schedule, in_reach);
    put_to_use(turn, crafts_readied(turn, &schedule));
    if (!in_reach && knowledge->learning >= era->ticks && may_leave_era(turn) &&
        !district_awaits_launch(turn->district, turn->now))
        enter_era(turn, knowledge->era + 1);
}

void learning_step(struct world *world)
{
    for (int32_t i = 0; i < world->land->district_count; i++) {
        if (world->districts[i].town.status == TOWN_LIVING) {
            struct turn turn = turn_begin(world, i, DICE_LEARNING);
            learn_for_an_epoch(&turn);
        }
    }
}

void learning_spread(struct turn *from, struct turn *to, struct name trader)
{
    const craft_set theirs = from->district->knowledge.known & ~to->district->knowledge.known;
    if (!theirs ||
        roll(from, 1, (int32_t)era_rule_of(to->district)->ticks) > learning.teaching_ticks)
        return;
    const craft_set lessons = theirs & crafts_within_reach(to->world, to->district);
    if (lessons)
        be_taught(to, (enum craft)dice_member(&from->dice, lessons), trader, from->town->name);
}

void learning_carry(const struct turn *from, struct turn *to)
{
    const struct knowledge *theirs = &from->district->knowledge;
    struct knowledge *ours = &to->district->knowledge;
    if (theirs->era > ours->era ||
        (theirs->era == ours->era && theirs->learning > ours->learning)) {
        ours->era = theirs->era;
        ours->learning = ours->next_look = theirs->learning;
    }
    for (craft_set left = theirs->known; left;) {
        const enum craft craft = (enum craft)set_take(&left);
        ours->known |= craft_is_open(to->world, to->district, craft) ? set_of(craft) : 0;
    }
    /* What the new place allows and the old one did not, it takes up by itself. */
    for (enum craft craft = CRAFT_FIRST; craft < CRAFT_END; craft++) {
        if (craft_rules[craft].era < ours->era && craft_is_open(to->world, to->district, craft) &&
            ours->era != ERA_GREEN)
            ours->known |= set_of(craft);
    }
    put_to_use(to, ours->known & theirs->used & ~ours->used);
}
