/* Each round deals an era's crafts in an order of its own, evenly through the era. A district keeps
 * to that order but for a little chance, so that each craft is found in one place and spreads. */
#include "eras/progress.h"

enum { JITTER_PARTS = 14 }; /* a district is late by up to one of this many parts of an era */

static struct dice round_dice(const struct world *world, enum rule_dice purpose, int64_t subject)
{
    return dice_for(world->land->seed, purpose, subject, world->round.number);
}

bool craft_is_open(const struct world *world, const struct district *district, enum craft craft)
{
    const struct craft_rule *rule = &craft_rules[craft];
    if (rule->needs_spur &&
        !plan_has_plot_for(&world->land->plans[district->index], (enum plot_purpose)rule->spur.of))
        return false;
    if (rule->excludes == CRAFT_NONE)
        return true;
    /* Districts take the two sides by turns, so a valley has both. */
    struct dice dice = round_dice(world, DICE_LEANING, craft + rule->excludes);
    return (dice_below(&dice, 2) + district->index) % 2 == (craft < rule->excludes);
}

static craft_set crafts_of(enum era era)
{
    craft_set crafts = 0;
    for (enum craft craft = CRAFT_FIRST; craft < CRAFT_END; craft++)
        crafts |= craft_rules[craft].era == era ? set_of(craft) : 0;
    return crafts;
}

/* Those of the set whose forerunner is not among `lacking`. */
static craft_set crafts_unblocked(craft_set crafts, craft_set lacking)
{
    craft_set unblocked = 0;
    while (crafts) {
        const int32_t craft = set_take(&crafts);
        unblocked |= set_has(lacking, craft_rules[craft].needs) ? 0 : set_of(craft);
    }
    return unblocked;
}

craft_set crafts_within_reach(const struct world *world, const struct district *district)
{
    const craft_set unknown = crafts_of(district->knowledge.era) & ~district->knowledge.known;
    craft_set open = 0;
    for (craft_set left = crafts_unblocked(unknown, unknown); left;) {
        const enum craft craft = (enum craft)set_take(&left);
        open |= craft_is_open(world, district, craft) ? set_of(craft) : 0;
    }
    return open;
}

void schedule_make(const struct world *world, const struct district *district,
                   struct craft_schedule *schedule)
{
    const struct era_rule *era = era_rule_of(district);
    const craft_set all = crafts_of(district->knowledge.era);
    const tick_t finding_ticks = era->ticks * era->finding_percent / 100;
    const tick_t step = finding_ticks / max32(1, set_size(all));

    /* Some have a fixed time. The rest are dealt into the places after the early ones of those. */
    craft_set undealt = 0;
    int32_t place = 0;
    for (craft_set left = all; left;) {
        const int32_t craft = set_take(&left);
        const tick_t due = craft_rules[craft].due_ticks;
        schedule->due[craft] = due;
        undealt |= due == 0 ? set_of(craft) : 0;
        place += due > 0 && due < finding_ticks / 2;
    }
    struct dice order = round_dice(world, DICE_CRAFT_ORDER, district->knowledge.era);
    for (; undealt; place++) {
        const int32_t craft = dice_member(&order, crafts_unblocked(undealt, undealt));
        schedule->due[craft] = place * step + step / 2;
        undealt &= ~set_of(craft);
    }

    /* Each district is then a little late, by its own dice. */
    for (craft_set left = all; left;) {
        const int32_t craft = set_take(&left);
        struct dice dice = round_dice(world, DICE_LATENESS, id_make(craft, district->index, 0));
        const tick_t most = min64(era->ticks / JITTER_PARTS, schedule->due[craft]);
        schedule->due[craft] += dice_below(&dice, (int32_t)most + 1);
    }
}

enum craft craft_next(const struct world *world, const struct district *district)
{
    struct craft_schedule schedule;
    schedule_make(world, district, &schedule);
    enum craft next = CRAFT_NONE;
    for (craft_set left = crafts_within_reach(world, district); left;) {
        const enum craft craft = (enum craft)set_take(&left);
        next = next == CRAFT_NONE || schedule.due[craft] < schedule.due[next] ? craft : next;
    }
    return next;
}

enum era world_era(const struct world *world)
{
    enum era era = ERA_TIMBER;
    for (int32_t i = 0; i < world->land->district_count; i++)
        era = world->districts[i].knowledge.era > era ? world->districts[i].knowledge.era : era;
    return era;
}

craft_set world_crafts(const struct world *world)
{
    craft_set crafts = 0;
    for (int32_t i = 0; i < world->land->district_count; i++)
        crafts |= world->districts[i].knowledge.known;
    return crafts;
}
