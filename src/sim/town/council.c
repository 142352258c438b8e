/* Every so often a town takes stock. */
#include "people/people.h"
#include "town/affairs.h"

static const struct {
    struct range ticks;
    int32_t few_villagers;            /* below this, newcomers are likely */
    int32_t few_percent, any_percent; /* that some come */
    int32_t family_percent;           /* of councils that count heads by family */
    int32_t leading_members;
} council = {
    .ticks = {150, 250},
    .few_villagers = 12,
    .few_percent = 30,
    .any_percent = 8,
    .family_percent = 2,
    .leading_members = 13,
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

/* A camp has room under the sky for a few. */
static void welcome_newcomers(struct turn *turn)
{
    enum { OUTDOOR_BEDS = 6, PARTY = 3 };
    const struct census *census = turn->census;
    const int32_t room =
        min32(TOWN_VILLAGERS, max32(census->beds, OUTDOOR_BEDS)) - census->villagers;
    const bool few = census->villagers < council.few_villagers;
    if (room <= 0 || town_is_failing(turn->town) ||
        !chance(turn, few ? council.few_percent : council.any_percent) ||
        stores_food_plenty(turn) == PLENTY_SCARCE)
        return;
    const int32_t count = min32(room, roll(turn, 1, few ? PARTY : 1));
    const struct villager *first = travel_in_strangers(turn, count, PURPOSE_ARRIVING);
    remember(turn, (struct record){.kind = RECORD_NEWCOMERS,
                                   .who = first->name,
                                   .count = count,
                                   .at = first->walk.from});
}

/* The number in a family, and one of them. */
static int32_t count_family(const struct turn *turn, uint16_t family, struct name *member)
{
    int32_t count = 0;
    for (uint64_t present = turn->census->present; present;) {
        const struct name name = turn->district->villagers[set_take(&present)].name;
        if (name.family == family && count++ == 0)
            *member = name;
    }
    return count;
}

static void note_leading_family(struct turn *turn)
{
    const struct name someone = villager_witness(turn);
    struct record record = {.kind = RECORD_FAMILY_LEADS};
    record.count = count_family(turn, someone.family, &record.who);
    if (someone.family == turn->town->leading_family || record.count < council.leading_members)
        return;
    count_family(turn, turn->town->leading_family, &record.other);
    record.who = someone;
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
    if (turn->town->status != TOWN_LIVING)
        return;
    stores_review(turn);
    grow_up(turn);
    fields_extend(turn);
    construction_plan(turn);
    illness_spread(turn);
    welcome_newcomers(turn);
    if (chance(turn, council.family_percent))
        note_leading_family(turn);
}
