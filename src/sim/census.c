/* Rules update the census as they go. Counting it from scratch, as here, must give the same. */
#include "census.h"

#include "nature/growth.h"
#include "people/people.h"
#include "town/affairs.h"

#include "thorp/sim/outlook.h"

static void add_effects(struct census *census, const int32_t *effects)
{
    for (int32_t effect = 0; effect < EFFECT_COUNT; effect++)
        census->effects[effect] += effects[effect];
}

static void count_standing(struct census *census, const struct building *building, int32_t plot)
{
    const struct building_rule *rule = &building_rules[building->kind];
    census->standing[building->kind] = plot;
    if (building->kind == BUILDING_HOUSE) {
        census->houses++;
        plot_set_add(&census->homes, plot);
        if (building->residents == 0)
            plot_set_add(&census->empty_homes, plot);
        return;
    }
    if (rule->becomes != BUILDING_HOUSE)
        census->grows_into[rule->becomes] = plot;
    if (rule->venue != VENUE_NONE)
        census->venues[rule->venue] = plot;
    add_effects(census, rule->effects);
    census->workshops += rule->is_workshop;
    census->herds |= set_of((int32_t)rule->herd);
    if (rule->is_a_sight)
        plot_set_add(&census->sights, plot);
    if (rule->is_nuisance)
        plot_set_add(&census->nuisances, plot);
}

static void count_work(struct census *census, const struct work *work, int32_t slot)
{
    plot_set_add(&census->sites, work->plot);
    if (work_is_rising(work)) {
        census->rising_work = slot;
        return;
    }
    plot_set_add(&census->sights, work->plot);
    if (!work->ruined)
        add_effects(census, work_rules[work->kind].effects);
}

/* What follows from which buildings stand, and where. */
static void count_neighbours(const struct land *land, struct district *district)
{
    struct census *census = &district->census;
    for (enum recipe recipe = RECIPE_FIRST; recipe < RECIPE_END; recipe++) {
        const int32_t plot = census->standing[recipe_rules[recipe].building];
        if (plot == NO_SLOT)
            continue;
        census->recipes |= set_of(recipe);
        census->recipe_list[census->recipe_count++] = recipe;
        if (building_neighbours(land, district, plot).helpful != NO_SLOT)
            plot_set_add(&census->helped, plot);
    }
    for (struct plot_set homes = census->homes; plot_set_any(homes);) {
        const int32_t plot = plot_set_take(&homes);
        census->beds += house_beds(land, district, plot);
    }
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
    census->houses = census->beds = census->workshops = census->recipe_count = 0;
    census->recipes = census->herds = 0;
    census->rising_work = NO_SLOT;
    census->sights = census->helped = census->nuisances = (struct plot_set){0};
    census->sites = census->homes = census->empty_homes = (struct plot_set){0};
    census->rising = census->burning = (struct plot_set){0};
    for (int32_t kind = 0; kind < BUILDING_COUNT; kind++)
        census->standing[kind] = census->grows_into[kind] = NO_SLOT;
    for (enum recipe recipe = 0; recipe < RECIPE_END; recipe++)
        census->recipe_list[recipe] = RECIPE_NONE;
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
    for (int32_t slot = 0; slot < WORK_SLOTS; slot++) {
        if (district->works[slot].id != ID_NONE)
            count_work(census, &district->works[slot], slot);
    }
    count_neighbours(land, district);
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
    census->shaded = census->overhung = (struct plot_set){0};
    census->meeting_tree = NO_SLOT;
    for (int32_t slot = 0; slot < TREE_SLOTS; slot++) {
        const struct tree *tree = &district->trees[slot];
        census->trees += tree->status == TREE_GROWING;
        census_mark_growing(census, slot, tree->status == TREE_GROWING);
        if (tree->status == TREE_GROWING && tree_slot_is_planted(slot)) {
            census->planted++;
            census->shaded = plot_set_union(
                census->shaded, woodland_sites_hidden(&land->plans[district->index], tree->at));
            if (tree->stature != STATURE_COMMON)
                ancient_count(&land->plans[district->index], district, slot);
        }
    }
    census->revision++;
}

void census_count_couple(struct census *census, int32_t slot, int32_t partner)
{
    census->coupled |= set_of(slot) | set_of(partner);
    census->partners[slot] = (uint8_t)partner;
    census->partners[partner] = (uint8_t)slot;
}

void census_count_in(struct district *district, int32_t slot)
{
    struct villager *villager = &district->villagers[slot];
    struct census *census = &district->census;
    villager->slot = slot;
    for (villager_set single = census->present & ~census->coupled;
         villager->partner.id != ID_NONE && single;) {
        const int32_t other = set_take(&single);
        if (district->villagers[other].id == villager->partner.id &&
            district->villagers[other].partner.id == villager->id)
            census_count_couple(census, slot, other);
    }
    census->villagers++;
    census->present |= set_of(slot);
    census->men |= name_sex(villager->name) == SEX_MALE ? set_of(slot) : 0;
    census->families[slot] = villager->name.family;
    census->in_state[villager->state] |= set_of(slot);
    census->with_purpose[villager->purpose] |= set_of(slot);
    census->stands[stand_number(villager->walk.to)]++;
}

void census_count_out(struct district *district, int32_t slot)
{
    const struct villager *villager = &district->villagers[slot];
    struct census *census = &district->census;
    const villager_set others = ~set_of(slot);
    if (set_has(census->coupled, slot)) {
        const int32_t partner = census->partners[slot];
        census->coupled &= others & ~set_of(partner);
        census->partners[slot] = census->partners[partner] = 0;
    }
    census->villagers--;
    census->present &= others;
    census->men &= others;
    census->families[slot] = 0;
    census->in_state[villager->state] &= others;
    census->with_purpose[villager->purpose] &= others;
    census->stands[stand_number(villager->walk.to)]--;
}

static void count_villager(struct district *district, int32_t slot)
{
    struct villager *villager = &district->villagers[slot];
    villager->trade = villager_trade(villager);
    census_count_in(district, slot);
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
