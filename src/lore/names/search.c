#include "thorp/lore/names.h"

#include "language/labels.h"
#include "likeness.h"
#include "place.h"
#include "thorp/base/memory.h"
#include "thorp/lore/terms.h"
#include "thorp/sim/query.h"
#include "thorp/sim/traffic.h"
#include "yours/parts.h"

#include <stdlib.h>
#include <string.h>

enum {
    SINGLES_IN_DISTRICT = 4, /* its town, water and wood, and the companion */
    NAMED_IN_DISTRICT = SINGLES_IN_DISTRICT + PLANTED_MAX + MEDIUM_COUNT + WORK_SLOTS + PLOT_MAX +
                        LANDMARK_MAX + TOWN_VILLAGERS_MAX,
    TOWNS_SUGGESTED = 4
};

struct name_search {
    const struct world *world;
    struct words wanted; /* folded */
    int32_t count;
    struct candidate {
        thing_id id;
        enum likeness likeness;
    } * candidates;
};

/* These two return whether it answers, and so has been added. */
static bool consider(struct name_search *search, thing_id id, const char *name)
{
    const enum likeness likeness = likeness_of(name, search->wanted.text);
    if (likeness != UNLIKE)
        search->candidates[search->count++] = (struct candidate){id, likeness};
    return likeness != UNLIKE;
}

/* Buildings have no names, and few people know a river's, so these answer to what they are. */
static bool consider_kind(struct name_search *search, thing_id id, const char *kind)
{
    const bool answers =
        *search->wanted.text && likeness_of(kind, search->wanted.text) <= LIKE_WORD;
    if (answers)
        search->candidates[search->count++] = (struct candidate){id, LIKE_KIND};
    return answers;
}

static void consider_place(struct name_search *search, thing_id id, const char *name,
                           enum place_kind kind)
{
    static const char *const also_called[PLACE_KIND_COUNT] = {[PLACE_STREAM] = "river",
                                                              [PLACE_POOL] = "lake",
                                                              [PLACE_COVE] = "bay",
                                                              [PLACE_ISLET] = "island",
                                                              [PLACE_RANGE] = "mountains"};
    if (!consider(search, id, name) && !consider_kind(search, id, place_nouns[kind]) &&
        also_called[kind])
        consider_kind(search, id, also_called[kind]);
}

static void consider_buildings(struct name_search *search, const struct district *district)
{
    for (int32_t plot = 0; plot < search->world->land->plans[district->index].plot_count; plot++) {
        const struct building *building = &district->buildings[plot];
        if (building->status == STATUS_STANDING && building->kind != BUILDING_HOUSE)
            consider_kind(search, building->id, label_building(building));
    }
}

static void consider_town(struct name_search *search, const struct district *district)
{
    const struct town *town = &district->town;
    if (town_is_on_map(town))
        consider(search, town->id, name_of_town(search->world, town->name).text);
}

static void consider_people(struct name_search *search, const struct district *district)
{
    for (int32_t slot = 0; slot < TOWN_VILLAGERS_MAX; slot++) {
        const struct villager *villager = &district->villagers[slot];
        if (villager->id != ID_NONE)
            consider(search, villager->id, name_of_person(search->world, villager->name).text);
    }
}

/* Several towns may stand on one river, which is then found once, at the first of them. */
static bool is_first_to_name_its_water(const struct land *land, int32_t district)
{
    const int32_t feature = feature_of_water(land, district);
    return feature == NO_FEATURE || district_fishing(land, feature) == district ||
           strcmp(name_of_water(land, district).text, name_of_feature(land, feature).text) != 0;
}

static void consider_features(struct name_search *search)
{
    const struct land *land = search->world->land;
    for (int32_t feature = 0; feature < land->country.feature_count; feature++) {
        const thing_id id = thing_of_feature(land, feature);
        if (id_kind(id) == THING_FEATURE)
            consider_place(search, id, name_of_feature(land, feature).text,
                           place_of_feature(land, feature));
    }
}

/* Works and vehicles answer to their kind as well as to their name. */
static void consider_either(struct name_search *search, thing_id id, const char *name,
                            const char *kind)
{
    if (!consider(search, id, name))
        consider(search, id, kind);
}

static void consider_companion(struct name_search *search, const struct district *district)
{
    if (district->companion.id != ID_NONE &&
        !consider(search, COMPANION_ID, name_given(search->world, district->companion.name).text))
        consider_kind(search, COMPANION_ID, "companion mossback");
}

static void consider_works(struct name_search *search, const struct district *district)
{
    for (const struct work *work = district->works; work < district->works + WORK_SLOTS; work++) {
        if (work->id != ID_NONE)
            consider_either(search, work->id,
                            name_of_work(search->world, work->kind, work->builder).text,
                            work_terms[work->kind].name);
    }
}

static void consider_fleet(struct name_search *search, const struct district *district, bool seen)
{
    for (enum medium medium = 0; medium < MEDIUM_COUNT; medium++) {
        const struct vehicle *vehicle = &district->fleet.vehicles[medium];
        if (vehicle->id == ID_NONE || !world_find(search->world, vehicle->id).district)
            continue;
        const struct sighted_vehicle sighted = vehicle_sight(search->world, district, medium);
        if (vehicle_is_seen(&sighted) == seen)
            consider_either(search, vehicle->id, name_of_vehicle(search->world, vehicle).text,
                            vehicle_terms[vehicle->kind].name);
    }
}

static void consider_seen_vehicles(struct name_search *search, const struct district *district)
{
    consider_fleet(search, district, true);
}

static void consider_unseen_vehicles(struct name_search *search, const struct district *district)
{
    consider_fleet(search, district, false);
}

static void consider_places(struct name_search *search, const struct district *district)
{
    const struct land *land = search->world->land;
    const int32_t index = district->index;
    if (is_first_to_name_its_water(land, index))
        consider_place(search, id_make(THING_WATER, index, 0), name_of_water(land, index).text,
                       place_of_water(land, index));
    consider(search, id_make(THING_WOOD, index, 0), name_of_wood(land, index).text);
    for (int32_t i = 0; i < land->plans[index].landmark_count; i++) {
        if (name_is_set(district->discoverers[i]))
            consider(search, id_make(THING_LANDMARK, index, i),
                     name_of_landmark(land, index, i).text);
    }
    for (int32_t slot = SPOT_MAX; district->census.planted > 0 && slot < TREE_SLOTS; slot++) {
        const struct tree *tree = &district->trees[slot];
        if (tree->status == TREE_GROWING && tree->stature != STATURE_COMMON)
            consider(search, tree->id,
                     name_of_tree(search->world, (struct found){district, slot}).text);
    }
}

static void describe_match(const struct world *world, thing_id id, struct match *match)
{
    const struct found found = world_find(world, id);
    const struct district *district = found.district;
    match->id = id;
    world_locate(world, id, &match->at);
    switch (id_kind(id)) {
    case THING_TOWN:
        match->name = name_of_town(world, district->town.name);
        match->what = words_of(label_town(&district->town));
        break;
    case THING_VILLAGER:
        match->name = name_of_person(world, district->villagers[found.slot].name);
        match->what = label_role(world, district, &district->villagers[found.slot]);
        break;
    case THING_TREE:
        match->name = name_of_tree(world, found);
        match->what = words_format("%s tree", stature_names[district->trees[found.slot].stature]);
        break;
    case THING_COMPANION:
        match->name = name_given(world, district->companion.name);
        match->what = words_format("companion");
        break;
    case THING_WATER:
        match->name = name_of_water(world->land, district->index);
        match->what = words_of(place_nouns[place_of_water(world->land, district->index)]);
        break;
    case THING_FEATURE:
        match->name = name_of_feature(world->land, found.slot);
        match->what = words_of(place_nouns[place_of_feature(world->land, found.slot)]);
        break;
    case THING_WORK:
        match->name = name_of_work(world, district->works[found.slot].kind,
                                   district->works[found.slot].builder);
        match->what = words_of(work_terms[district->works[found.slot].kind].name);
        break;
    case THING_VEHICLE:
        match->name = name_of_vehicle(world, &district->fleet.vehicles[found.slot]);
        match->what =
            words_format("%s of %s", vehicle_terms[district->fleet.vehicles[found.slot].kind].name,
                         name_of_town(world, district->town.name).text);
        break;
    case THING_BUILDING:
        match->name = words_format("the %s", label_building(&district->buildings[found.slot]));
        match->what = words_format("in %s", name_of_town(world, district->town.name).text);
        break;
    case THING_WOOD:
        match->name = name_of_wood(world->land, district->index);
        match->what = words_format("wood");
        break;
    default:
        match->name = name_of_landmark(world->land, district->index, (int32_t)id_serial(id));
        match->what = words_format("landmark");
    }
}

int32_t name_search(const struct world *world, const char *typed, struct match *matches,
                    int32_t capacity)
{
    static void (*const in_order[])(struct name_search *, const struct district *) = {
        consider_town,      consider_works,  consider_seen_vehicles, consider_unseen_vehicles,
        consider_companion, consider_people, consider_places,        consider_buildings};
    const int32_t districts = world->land->district_count;
    struct name_search search = {.world = world, .wanted = words_folded(typed)};
    search.candidates = memory_allocate((size_t)districts * NAMED_IN_DISTRICT + FEATURE_MAX,
                                        sizeof *search.candidates);

    for (int32_t step = 0; step < COUNT_OF(in_order); step++) {
        for (int32_t i = 0; i < districts; i++)
            in_order[step](&search, &world->districts[i]);
    }
    consider_features(&search);

    int32_t count = 0;
    for (enum likeness likeness = LIKE_WHOLE; likeness < UNLIKE; likeness++) {
        for (int32_t i = 0; i < search.count && count < capacity; i++) {
            if (search.candidates[i].likeness != likeness)
                continue;
            describe_match(world, search.candidates[i].id, &matches[count]);
            matches[count++].is_whole = likeness == LIKE_WHOLE;
        }
    }
    free(search.candidates);
    return count;
}

bool name_locate(const struct world *world, const char *typed, struct point *at,
                 struct error *error)
{
    struct match matches[TOWNS_SUGGESTED];
    if (name_search(world, typed, matches, 1) > 0) {
        *at = matches[0].at;
        return true;
    }
    const int32_t count = name_search(world, "", matches, TOWNS_SUGGESTED);
    struct words known = matches[0].name;
    for (int32_t i = 1; i < count && id_kind(matches[i].id) == THING_TOWN; i++)
        words_append(&known, ", %s", matches[i].name.text);
    return error_set(error, "no town, place or living person is called '%.100s'; try %s or X,Y",
                     typed, known.text);
}
