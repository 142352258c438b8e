/* The council: a town's regular review. In a fallen one, ruins age and the forest comes in. */
#include "economy/industry.h"
#include "eras/progress.h"
#include "nature/growth.h"
#include "people/people.h"
#include "town/affairs.h"

static const struct {
    struct range ticks;
    int32_t few_villagers;            /* below this, newcomers are likely */
    int32_t short_percent;            /* of its room, below which a town is short of people too */
    int32_t few_percent, any_percent; /* that some come */
    int32_t family_percent;           /* of councils that count heads by family */
    int32_t leading_members;
} council = {
    .ticks = {150, 250},
    .few_villagers = 11,
    .short_percent = 88,
    .few_percent = 60,
    .any_percent = 8,
    .family_percent = 2,
    .leading_members = 9,
};

static void grow_up(struct turn *turn)
{
    struct town *town = turn->town;
    if (town->age == AGE_COUNT - 1)
        return;
    const struct age_rule *next = &age_rules[town->age + 1];
    if (turn->census->houses < next->houses || turn->census->villagers < next->villagers ||
        turn->now - town->founded < next->ticks)
        return;
    town->age++;
    turn->census->revision++;
    remember(turn, (struct record){.kind = RECORD_AGE_REACHED,
                                   .who = villager_witness(turn),
                                   .detail = (int32_t)town->age,
                                   .count = turn->census->villagers});
}

static void welcome_newcomers(struct turn *turn)
{
    enum { PARTY = 3 };
    const struct census *census = turn->census;
    const int32_t room = town_room(turn->district) - census->villagers;
    const bool few = census->villagers < council.few_villagers ||
                     100 * census->villagers < council.short_percent * town_room(turn->district);
    if (room <= 0 || town_is_doomed(turn))
        return;
    if (census->villagers >= TOWN_FEWEST &&
        (!chance(turn, few ? council.few_percent : council.any_percent) ||
         stores_food_plenty(turn) == PLENTY_SCARCE))
        return;
    const int32_t count = min32(room, roll(turn, 1, few ? PARTY : 1));
    const struct villager *first = travel_in_strangers(turn, count, PURPOSE_ARRIVING);
    remember(turn, (struct record){.kind = RECORD_NEWCOMERS,
                                   .who = first->name,
                                   .count = count,
                                   .at = first->walk.from});
}

static void note_leading_family(struct turn *turn)
{
    const struct name someone = villager_witness(turn);
    const int32_t members = family_size(turn, someone.family);
    const villager_set old_leaders = villagers_of_family(turn, turn->town->leading_family);
    if (members < council.leading_members || members <= set_size(old_leaders))
        return;
    struct record record = {.kind = RECORD_FAMILY_LEADS, .who = someone, .count = members};
    if (old_leaders)
        record.other = turn->district->villagers[set_first(old_leaders)].name;
    turn->town->leading_family = someone.family;
    remember(turn, record);
}

void council_schedule(struct turn *turn)
{
    timer_set(turn, TIMER_COUNCIL, turn->now + roll_in(turn, council.ticks));
}

void council_meet(struct turn *turn)
{
    council_schedule(turn);
    buildings_age(turn);
    if (turn->town->status == TOWN_FALLEN)
        forest_reclaim(turn);
    if (turn->town->status != TOWN_LIVING)
        return;
    herds_review(turn);
    pedlar_call(turn);
    round_dig(turn);
    stores_review(turn);
    grow_up(turn);
    fields_extend(turn);
    construction_plan(turn);
    illness_spread(turn);
    welcome_newcomers(turn);
    if (chance(turn, council.family_percent))
        note_leading_family(turn);
}
