#include "dumps.h"

#include "thorp/lore/chronicle.h"
#include "thorp/lore/companion.h"
#include "thorp/lore/headlines.h"
#include "thorp/lore/names.h"
#include "thorp/lore/politics.h"
#include "thorp/lore/terms.h"
#include "thorp/scene/look.h"
#include "thorp/sim/outlook.h"
#include "thorp/sim/query.h"
#include "thorp/sim/snapshot.h"

#include <inttypes.h>

enum { JSON_FORMAT = 1 }; /* it rises if a field goes or changes its meaning */

void dump_status_text(const struct report *report, const struct world *world)
{
    const struct totals totals = world_totals(world);
    const struct district *largest = world_largest_town(world);
    struct words line = name_of_town(world, largest->town.name);
    if (totals.towns > 1)
        words_append(&line, " +%d", totals.towns - 1);
    words_append(&line, " | %s | %s, %s | %d folk", chronicle_date(world->tick).text,
                 chronicle_hour(look_time_of_day(report->look, world->tick)),
                 weather_names[district_weather(largest)], totals.villagers);
    const struct country *country = &world->land->country;
    words_append(&line, " | %s %s", climate_names[country->climate], shape_names[country->shape]);
    if (report->with_news)
        words_append(&line, " | %s", headline_latest(world).text);
    output_line(report, INK_PLAIN, line.text);
}

static json_t *crafts_array(craft_set crafts)
{
    json_t *array = json_array();
    while (crafts)
        json_array_append_new(array, json_string(craft_terms[set_take(&crafts)].name));
    return array;
}

static json_t *goods_object(const struct town *town, tick_t now)
{
    json_t *object = json_object();
    for (enum good good = 0; good < GOOD_COUNT; good++)
        json_object_set_new(object, good_names[good],
                            json_integer(stock_units(&town->goods[good], now)));
    return object;
}

static json_t *work_object(const struct world *world, const struct work *work)
{
    struct point at = {0};
    world_locate(world, work->id, &at);
    /* clang-format off */
    return json_pack("{sI ss ss si sb sb si si}",
        "id", (json_int_t)work->id,
        "kind", work_terms[work->kind].name,
        "name", name_of_work(world, work->kind, work->builder).text,
        "stage", work->stage,
        "finished", work_is_finished(work),
        "ruined", work->ruined,
        "x", at.x,
        "y", at.y);
    /* clang-format on */
}

static void add_progress(json_t *status, const struct world *world)
{
    /* clang-format off */
    json_object_update_new(status, json_pack("{ss ss? si so}",
        "era", era_names[world_era(world)],
        "hold", world->is_held ? era_names[world->held_at] : NULL,
        "round", world->round.number,
        "crafts", crafts_array(world_crafts(world))));
    /* clang-format on */
    json_t *works = dump_add_array(status, "works");
    for (int32_t i = 0; i < world->land->district_count * WORK_SLOTS; i++) {
        const struct work *work = &world->districts[i / WORK_SLOTS].works[i % WORK_SLOTS];
        if (work->id != ID_NONE)
            json_array_append_new(works, work_object(world, work));
    }
}

static json_t *reeve_object(const struct world *world, const struct government *government)
{
    /* clang-format off */
    return json_pack("{sI ss ss ss ss sI si}",
        "id", (json_int_t)government->reeve.id,
        "name", name_of_person(world, government->reeve).text,
        "house", name_of_family(world->land, government->house).text,
        "temper", temper_terms[house_temper(world->land, government->house)].name,
        "ambition", ambition_terms[house_ambition(world->land, government->house)].name,
        "since", (json_int_t)government->since,
        "number", government->reeves);
    /* clang-format on */
}

static json_t *relations_array(const struct world *world, int32_t district)
{
    json_t *array = json_array();
    for (int32_t side = 0; side < NEIGHBOUR_MAX; side++) {
        const int32_t other = district_neighbour(world, district, side);
        if (other == NO_SLOT)
            continue;
        const struct words reason = relation_reason(world, district, other);
        /* clang-format off */
        json_array_append_new(array, json_pack("{ss sI ss ss?}",
            "town", name_of_town_in(world, other).text,
            "id", (json_int_t)world->districts[other].town.id,
            "standing", standing_terms[standing_between(world, district, other)].name,
            "reason", *reason.text ? reason.text : NULL));
        /* clang-format on */
    }
    return array;
}

static json_t *politics_object(const struct world *world, const struct district *district)
{
    const struct town *liege = &world->districts[district_banner(world, district->index)].town;
    const tick_t last_hope = town_last_hope(district);
    /* clang-format off */
    return json_pack("{so si ss so so}",
        "reeve", reeve_object(world, &district->politics.government),
        "loyalty", district->politics.government.loyalty,
        "banner", name_of_town(world, liege->name).text,
        "relations", relations_array(world, district->index),
        "falls", last_hope == TICK_NEVER ? json_null() : json_integer(last_hope));
    /* clang-format on */
}

static json_t *town_object(const struct world *world, const struct district *district)
{
    const struct town *town = &district->town;
    struct point at = {0};
    world_locate(world, town->id, &at);
    /* clang-format off */
    json_t *object = json_pack("{sI ss si si si si si si ss ss ss? sI ss so so}",
        "id", (json_int_t)town->id,
        "name", name_of_town(world, town->name).text,
        "x", at.x,
        "y", at.y,
        "villagers", district->census.villagers,
        "houses", district->census.houses,
        "food", stock_units(&town->goods[GOOD_FOOD], world->tick),
        "wood", stock_units(&town->goods[GOOD_WOOD], world->tick),
        "age", age_terms[town->age].name,
        "character", character_names[town->character],
        "fortune", town->fortune == FORTUNE_NONE ? NULL : fortune_terms[town->fortune].name,
        "founded", (json_int_t)town->founded,
        "era", era_names[district->knowledge.era],
        "crafts", crafts_array(district->knowledge.known),
        "goods", goods_object(town, world->tick));
    /* clang-format on */
    json_object_update_new(object, politics_object(world, district));
    return object;
}

static json_t *companion_object(const struct world *world)
{
    const struct companion *companion = world_companion(world);
    if (!companion)
        return json_null();
    const struct point at = companion_position(world, companion);
    json_t *habits = json_array();
    for (enum habit habit = 0; habit < HABIT_COUNT; habit++)
        json_array_append_new(habits, json_pack("{ss si sI}", "habit", habit_words[habit].name,
                                                "leaning", companion->leanings[habit], "times",
                                                (json_int_t)companion->deeds[habit]));
    /* clang-format off */
    return json_pack("{sI ss si si ss ss ss ss so}",
        "id", (json_int_t)companion->id,
        "name", companion_name(world).text,
        "x", at.x,
        "y", at.y,
        "size", companion_size_names[companion->size],
        "mood", mood_names[companion_mood(companion, world->tick)],
        "habit", habit_words[companion->habit].name,
        "doing", companion_doing(companion),
        "habits", habits);
    /* clang-format on */
}

static json_t *totals_object(const struct world *world)
{
    const struct totals totals = world_totals(world);
    /* clang-format off */
    return json_pack("{si si si si si si si si sI sI sI}",
        "towns", totals.towns,
        "villagers", totals.villagers,
        "buildings", totals.buildings,
        "houses", totals.houses,
        "trees", totals.trees,
        "flowers", totals.flowers,
        "food", totals.food,
        "wood", totals.wood,
        "births", (json_int_t)totals.births,
        "deaths", (json_int_t)totals.deaths,
        "tasks", (json_int_t)totals.tasks);
    /* clang-format on */
}

json_t *dump_status_object(const struct report *report, const struct world *world)
{
    /* clang-format off */
    json_t *status = json_pack("{si si so ss ss ss sI so sI ss ss ss so}",
        "format", JSON_FORMAT,
        "rules", RULES_VERSION,
        "seed", dump_seed(world->land->seed),
        "map", map_rules[world->land->map].name,
        "land", shape_names[world->land->country.shape],
        "climate", climate_names[world->land->country.climate],
        "tick", (json_int_t)world->tick,
        "hash", json_sprintf("%016" PRIx64, world_hash(world)),
        "year", (json_int_t)calendar_year(world->tick),
        "season", season_names[calendar_season(world->tick)],
        "weather", weather_names[district_weather(world_largest_town(world))],
        "light", light_names[look_light(report->look, world->tick)],
        "totals", totals_object(world));
    /* clang-format on */
    json_object_set_new(status, "news", json_string(headline_latest(world).text));
    add_progress(status, world);
    json_object_set_new(status, "companion", companion_object(world));
    json_t *towns = dump_add_array(status, "towns");
    for (int32_t i = 0; i < world->land->district_count; i++) {
        if (world->districts[i].town.status == TOWN_LIVING)
            json_array_append_new(towns, town_object(world, &world->districts[i]));
    }
    return status;
}

void dump_status_json(const struct report *report, const struct world *world)
{
    output_json(report, dump_status_object(report, world));
}
