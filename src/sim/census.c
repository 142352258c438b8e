/* Counting from scratch. Rules keep the census up as they go; this is what they must agree with. */
#include "people/people.h"
#include "town/affairs.h"

static void count_building(struct district *district, int32_t plot)
{
    struct census *census = &district->census;
    const struct building *building = &district->buildings[plot];
    const uint64_t bit = UINT64_C(1) << plot;
    /* The forest may take back a fallen town, but not a living one's ruins. */
    if (building->status != STATUS_RUINED || district->town.status != TOWN_FALLEN)
        census->sites |= bit;
    census->rising |= building->status == STATUS_RISING ? bit : 0;
    census->burning |= building->status == STATUS_BURNING ? bit : 0;
    if (building->status != STATUS_STANDING)
        return;
    census->standing[building->kind] = plot;
    if (building->kind == BUILDING_HOUSE) {
        census->houses++;
        census->beds += house_rules[building->level - 1].beds;
        census->homes |= bit;
        census->empty_homes |= building->residents == 0 ? bit : 0;
    }
}

void census_count_buildings(const struct land *land, struct district *district)
{
    const struct plan *plan = &land->plans[district->index];
    struct census *census = &district->census;
    census->houses = census->beds = 0;
    census->sites = census->homes = census->empty_homes = census->rising = census->burning = 0;
    for (int32_t kind = 0; kind < BUILDING_COUNT; kind++)
        census->standing[kind] = NO_SLOT;
    for (int32_t plot = 0; plot < plan->plot_count; plot++) {
        if (district->buildings[plot].status != STATUS_VACANT)
            count_building(district, plot);
    }
    for (int32_t field = 0; field < plan->field_count; field++)
        census->sites |= (uint64_t)(district->fields[field].crop != CROP_WILD)
                         << (PLOT_MAX + field);
    census->revision++;
}

void census_count_trees(const struct land *land, struct district *district)
{
    struct census *census = &district->census;
    census->trees = census->planted = 0;
    census->shaded = 0;
    for (int32_t slot = 0; slot < TREE_SLOTS; slot++) {
        const struct tree *tree = &district->trees[slot];
        census->trees += tree->status == TREE_GROWING;
        census_mark_growing(census, slot, tree->status == TREE_GROWING);
        if (tree->status == TREE_GROWING && tree_slot_is_planted(slot)) {
            census->planted++;
            census->shaded |= woodland_sites_hidden(&land->plans[district->index], tree->at);
        }
    }
    census->revision++;
}

static void count_villager(struct district *district, int32_t slot)
{
    const struct villager *villager = &district->villagers[slot];
    struct census *census = &district->census;
    const uint32_t bit = UINT32_C(1) << slot;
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
