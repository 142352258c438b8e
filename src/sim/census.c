/* Counting from scratch. Rules keep the census up as they go; this is what they must agree with. */
#include "people/people.h"
#include "town/affairs.h"

static void count_standing(struct census *census, const struct building *building, int32_t plot)
{
    const struct building_rule *rule = &building_rules[building->kind];
    census->standing[building->kind] = plot;
    census->venues[rule->venue] = plot;
    for (int32_t effect = 0; effect < EFFECT_COUNT; effect++)
        census->effects[effect] += rule->effects[effect];
    if (building->kind != BUILDING_HOUSE)
        return;
    census->houses++;
    census->beds += house_rules[building->level - 1].beds;
    plot_set_add(&census->homes, plot);
    if (building->residents == 0)
        plot_set_add(&census->empty_homes, plot);
}

static void count_building(struct district *district, int32_t plot)
{
    struct census *census = &district->census;
    const struct building *building = &district->buildings[plot];
    /* The forest may take back a fallen town, but not a living one's ruins. */
    if (building->status != STATUS_RUINED || district->town.status != TOWN_FALLEN)
        plot_set_add(&census->sites, plot);
    if (building->status == STATUS_RISING)
        plot_set_add(&census->rising, plot);
    else if (building->status == STATUS_BURNING)
        plot_set_add(&census->burning, plot);
    else if (building->status == STATUS_STANDING)
        count_standing(census, building, plot);
}

static void forget_buildings(struct census *census)
{
    census->houses = census->beds = 0;
    census->sites = census->homes = census->empty_homes = (struct plot_set){0};
    census->rising = census->burning = (struct plot_set){0};
    for (int32_t kind = 0; kind < BUILDING_COUNT; kind++)
        census->standing[kind] = NO_SLOT;
    for (int32_t venue = 0; venue < VENUE_COUNT; venue++)
        census->venues[venue] = NO_SLOT;
    for (int32_t effect = 0; effect < EFFECT_COUNT; effect++)
        census->effects[effect] = 0;
}

void census_count_buildings(const struct land *land, struct district *district)
{
    const struct plan *plan = &land->plans[district->index];
    struct census *census = &district->census;
    forget_buildings(census);
    for (int32_t plot = 0; plot < plan->plot_count; plot++) {
        if (district->buildings[plot].status != STATUS_VACANT)
            count_building(district, plot);
    }
    for (int32_t field = 0; field < plan->field_count; field++) {
        if (district->fields[field].crop != CROP_WILD)
            plot_set_add(&census->sites, PLOT_MAX + field);
    }
    census->revision++;
}

void census_count_trees(const struct land *land, struct district *district)
{
    struct census *census = &district->census;
    census->trees = census->planted = 0;
    census->shaded = (struct plot_set){0};
    for (int32_t slot = 0; slot < TREE_SLOTS; slot++) {
        const struct tree *tree = &district->trees[slot];
        census->trees += tree->status == TREE_GROWING;
        census_mark_growing(census, slot, tree->status == TREE_GROWING);
        if (tree->status == TREE_GROWING && tree_slot_is_planted(slot)) {
            census->planted++;
            census->shaded = plot_set_union(
                census->shaded, woodland_sites_hidden(&land->plans[district->index], tree->at));
        }
    }
    census->revision++;
}

static void count_villager(struct district *district, int32_t slot)
{
    const struct villager *villager = &district->villagers[slot];
    struct census *census = &district->census;
    const villager_set bit = set_of(slot);
    census->villagers++;
    census->present |= bit;
    census->in_state[villager->state] |= bit;
    census->with_purpose[villager->purpose] |= bit;
    census->stands[slot] = stand_number(villager->walk.to);
    if (villager->home != NO_SLOT)
        district->buildings[villager->home].residents++;
    queue_set(&district->queue, queue_slot_of_villager(slot), villager->wake);
}

void census_take(const struct land *land, struct district *district)
{
    district->census = (struct census){.revision = district->census.revision};
    queue_clear(&district->queue);
    for (int32_t timer = 0; timer < TIMER_COUNT; timer++)
        queue_set(&district->queue, timer, district->timers[timer]);
    for (int32_t plot = 0; plot < PLOT_MAX; plot++)
        district->buildings[plot].residents = 0;
    for (int32_t slot = 0; slot < TOWN_VILLAGERS_MAX; slot++) {
        if (district->villagers[slot].id != ID_NONE)
            count_villager(district, slot);
    }
    census_count_buildings(land, district);
    census_count_trees(land, district);
}
