#include "screensaver/subjects.h"

#include "screensaver/era_subjects.h"
#include "thorp/lore/chronicle.h"
#include "thorp/lore/names.h"
#include "thorp/lore/speech.h"
#include "thorp/lore/terms.h"
#include "thorp/sim/query.h"
#include "thorp/wildlife/wildlife.h"
#include "view/named.h"

#include <stdlib.h>

static const struct plan *plan_of(const struct scout *scout)
{
    return &scout->world->land->plans[scout->district->index];
}

static struct words town_name(const struct scout *scout)
{
    return name_of_town(scout->world, scout->district->town.name);
}

static int32_t time_of_day(const struct scout *scout)
{
    return look_time_of_day(scout->look, scout->world->tick);
}

/* "in the rain", "at dusk", "on a spring morning" */
static struct words when_phrase(const struct scout *scout)
{
    static const char *const skies[WEATHER_COUNT] = {[WEATHER_RAIN] = "in the rain",
                                                     [WEATHER_STORM] = "in a storm",
                                                     [WEATHER_SNOW] = "in the snow"};
    const char *sky = skies[look_weather(scout->look, district_weather(scout->district))];
    const enum light light = calendar_light(time_of_day(scout));
    const enum season season = district_season(scout->district, scout->world->tick);
    if (scout->look->steadiness != STEADY_NOTHING)
        return words_format("as time flies");
    if (light == LIGHT_DAWN || light == LIGHT_DUSK)
        return words_format("at %s", light_names[light]);
    if (sky)
        return words_of(sky);
    return words_format("on %s %s %s", season == SEASON_AUTUMN ? "an" : "a", season_names[season],
                        chronicle_hour(time_of_day(scout)));
}

static const struct building *find_building(const struct scout *scout, enum building_status status,
                                            struct shot *shot)
{
    for (int32_t plot = 0; plot < plan_of(scout)->plot_count; plot++) {
        if (scout->district->buildings[plot].status == status) {
            shot->at = plan_of(scout)->plots[plot].door;
            shot->named[0] = scout->district->buildings[plot].id;
            return &scout->district->buildings[plot];
        }
    }
    return NULL;
}

static bool find_fire(const struct scout *scout, struct shot *shot)
{
    if (!find_building(scout, STATUS_BURNING, shot))
        return false;
    shot->caption = words_format("Fire in %s", town_name(scout).text);
    return true;
}

static bool find_building_site(const struct scout *scout, struct shot *shot)
{
    const struct building *building = find_building(scout, STATUS_RISING, shot);
    if (!building || scout->district->town.status != TOWN_LIVING)
        return false;
    shot->caption = building->kind == BUILDING_HOUSE
                        ? words_format("A new house goes up in %s", town_name(scout).text)
                        : words_format("%s builds its %s", town_name(scout).text,
                                       building_terms[building->kind].name);
    return true;
}

static bool find_ceremony(const struct scout *scout, struct shot *shot)
{
    const struct ceremony *ceremony = &scout->district->town.ceremony;
    if (ceremony->kind == CEREMONY_NONE || ceremony->kind == CEREMONY_OCCASION ||
        scout->world->tick >= ceremony->until)
        return false;
    shot->at = plan_of(scout)->plots[ceremony->plot].door;
    for (int32_t i = 0; i < COUNT_OF(ceremony->names); i++)
        shot->named[i] = named_villager(scout->district, ceremony->names[i]);
    if (ceremony->kind == CEREMONY_WEDDING)
        shot->caption = words_format("The wedding of %s and %s",
                                     name_given(scout->world, ceremony->names[0]).text,
                                     name_given(scout->world, ceremony->names[1]).text);
    else
        shot->caption = words_format("%s says farewell to %s", town_name(scout).text,
                                     name_of_person(scout->world, ceremony->names[0]).text);
    return true;
}

static bool find_fortune(const struct scout *scout, struct shot *shot)
{
    const struct town *town = &scout->district->town;
    if (town->status != TOWN_LIVING || town->fortune == FORTUNE_NONE ||
        town->fortune == FORTUNE_FIRE)
        return false;
    shot->at = rect_centre(plan_of(scout)->square);
    shot->caption =
        words_format("%s in %s", fortune_terms[town->fortune].name, town_name(scout).text);
    return true;
}

/* One of the people who are in any of the states, which have a bit each. */
static const struct villager *pick_villager(const struct scout *scout, uint32_t states)
{
    const int32_t first = dice_below(scout->dice, TOWN_VILLAGERS_MAX);
    for (int32_t i = 0; i < TOWN_VILLAGERS_MAX; i++) {
        const struct villager *villager =
            &scout->district->villagers[(first + i) % TOWN_VILLAGERS_MAX];
        if (villager->id != ID_NONE && (states >> villager->state & 1))
            return villager;
    }
    return NULL;
}

/* The camera waits a little way ahead, so that they walk through the picture. */
enum { LEAD_TICKS = 6 * TICKS_PER_SECOND };

static bool find_party(const struct scout *scout, struct shot *shot)
{
    const struct world *world = scout->world;
    const struct villager *leader = world_villager(world, scout->district->politics.party.leader);
    if (!leader || !purpose_is_a_march(leader->purpose))
        return false;
    *shot = (struct shot){.at = walk_position(world->land, &leader->walk, world->tick + LEAD_TICKS),
                          .caption = phrase_for_thing(world, leader->id),
                          .named = {leader->id}};
    return true;
}

static bool find_traveller(const struct scout *scout, struct shot *shot)
{
    const struct world *world = scout->world;
    const struct villager *traveller = pick_villager(scout, 1U << STATE_TRAVELLING);
    if (!traveller || traveller->walk.end < world->tick + LEAD_TICKS)
        return false;
    shot->at = walk_position(world->land, &traveller->walk, world->tick + LEAD_TICKS);
    shot->named[0] = traveller->id;
    if (traveller->purpose == PURPOSE_SETTLING)
        shot->caption =
            words_format("Settlers on the road to %s",
                         name_of_town(world, world->districts[traveller->target].town.name).text);
    else
        shot->caption = phrase_for_thing(world, traveller->id);
    return true;
}

static bool find_worker(const struct scout *scout, struct shot *shot)
{
    const struct villager *worker =
        pick_villager(scout, 1U << STATE_CHOPPING | 1U << STATE_FARMING | 1U << STATE_HARVESTING |
                                 1U << STATE_FISHING | 1U << STATE_EXPLORING);
    if (!worker)
        return false;
    *shot = (struct shot){.at = villager_position(scout->world, worker),
                          .caption = phrase_for_thing(scout->world, worker->id),
                          .named = {worker->id}};
    return true;
}

static bool find_companion(const struct scout *scout, struct shot *shot)
{
    const struct companion *companion = &scout->district->companion;
    if (companion->id == ID_NONE || companion->step != STEP_DOING)
        return false;
    *shot = (struct shot){.at = companion->walk.to,
                          .caption = phrase_for_thing(scout->world, companion->id)};
    return true;
}

static bool find_rare_sight(const struct scout *scout, struct shot *shot)
{
    int32_t count = 0;
    struct creature *creatures =
        wildlife_list(scout->world, time_of_day(scout), plan_of(scout)->bounds, &count);
    bool found = false;
    for (int32_t i = 0; i < count && !found; i++) {
        const struct creature *creature = &creatures[i];
        *shot = (struct shot){.at = creature->at,
                              .caption = phrase_for_sighting(scout->world->land, creature),
                              .named = {creature->id}};
        found = shot->caption.text[0] && creature->pose != POSE_FAINT;
    }
    free(creatures);
    return found;
}

static bool find_town(const struct scout *scout, struct shot *shot)
{
    const struct town *town = &scout->district->town;
    if (!town_is_on_map(town))
        return false;
    shot->at = rect_centre(plan_of(scout)->square);
    shot->caption = words_format("%s%s %s", town->status == TOWN_FALLEN ? "The ruins of " : "",
                                 town_name(scout).text, when_phrase(scout).text);
    return true;
}

static struct words caption_place(const struct scout *scout, struct words name)
{
    return words_format("%s %s", words_capitalised(name.text).text, when_phrase(scout).text);
}

static bool find_water(const struct scout *scout, struct shot *shot)
{
    shot->at = plan_of(scout)->lake;
    shot->caption = caption_place(scout, name_of_water(scout->world->land, scout->district->index));
    return true;
}

/* A range, a waterfall, a bay or the like, somewhere in the district. */
static bool find_feature(const struct scout *scout, struct shot *shot)
{
    const struct land *land = scout->world->land;
    const int32_t count = land->country.feature_count;
    const int32_t first = dice_below(scout->dice, max32(1, count));
    for (int32_t i = 0; i < count; i++) {
        const int32_t feature = (first + i) % count;
        shot->at = land->country.features[feature].anchor;
        if (land_district(land, shot->at) != scout->district->index)
            continue;
        shot->caption = caption_place(scout, name_of_feature(land, feature));
        return true;
    }
    return false;
}

static bool find_wood(const struct scout *scout, struct shot *shot)
{
    shot->at = plan_of(scout)->groves[dice_below(scout->dice, GROVE_COUNT)];
    shot->caption = caption_place(scout, name_of_wood(scout->world->land, scout->district->index));
    return true;
}

static bool find_landmark(const struct scout *scout, struct shot *shot)
{
    const int32_t index = dice_below(scout->dice, LANDMARK_MAX);
    if (index >= plan_of(scout)->landmark_count ||
        !name_is_set(scout->district->discoverers[index]))
        return false;
    shot->at = rect_centre(plan_of(scout)->landmarks[index].area);
    shot->caption = words_format(
        "%s %s", name_of_landmark(scout->world->land, scout->district->index, index).text,
        when_phrase(scout).text);
    return true;
}

struct shot subjects_whole_land(const struct scout *scout)
{
    struct scout in_town = *scout;
    in_town.district = world_largest_town(scout->world);
    return (struct shot){.at = plan_of(&in_town)->view,
                         .caption = words_format("The whole %s %s",
                                                 map_rules[scout->world->land->map].name,
                                                 when_phrase(&in_town).text)};
}

/* Appeal is at dawn, by day, at dusk and by night. */
const struct attraction subjects[SUBJECT_COUNT] = {
    {.find = find_fire, .appeal = {400, 400, 400, 400}},
    {.find = find_party, .appeal = {300, 200, 400, 400}},
    {.find = find_ceremony, .appeal = {150, 150, 150, 150}},
    {.find = subject_novelty, .appeal = {90, 90, 90, 60}},
    {.find = subject_rising_work, .appeal = {70, 80, 60, 30}},
    {.find = subject_finished_work, .appeal = {40, 30, 50, 50}},
    {.find = subject_vehicle, .appeal = {70, 80, 70, 50}},
    {.find = subject_crafter, .appeal = {25, 40, 25, 15}},
    {.find = find_companion, .appeal = {50, 50, 50, 30}},
    {.find = find_rare_sight, .appeal = {120, 30, 40, 40}},
    {.find = find_traveller, .appeal = {40, 40, 30, 15}},
    {.find = find_building_site, .appeal = {40, 50, 30, 15}},
    {.find = find_fortune, .appeal = {30, 30, 30, 30}},
    {.find = find_worker, .appeal = {15, 25, 10, 5}},
    {.find = find_town, .appeal = {25, 20, 40, 60}},
    {.find = find_water, .appeal = {20, 5, 60, 10}},
    {.find = find_feature, .appeal = {20, 12, 20, 3}},
    {.find = find_landmark, .appeal = {10, 6, 6, 2}},
    {.find = find_wood, .appeal = {6, 4, 2, 2}},
};
