/* What stands or lies at a cell. */
#include "thorp/base/memory.h"
#include "thorp/lore/speech.h"
#include "thorp/sim/query.h"

#include <stdlib.h>

/* Whether water leads from a cell to the district's lake, by a flood that stays in the district.
 * The lake never meets the sea. */
static bool is_in_lake(const struct land *land, int32_t district, struct point at)
{
    const struct plan *plan = &land->plans[district];
    const struct rect bounds = plan->bounds;
    if (!rect_contains(bounds, at) || !land_is_water(land, at))
        return false;
    const size_t cells = (size_t)bounds.width * (size_t)bounds.height;
    bool *seen = memory_allocate(cells, sizeof *seen);
    struct point *pending = memory_allocate(cells + 1, sizeof *pending);
    int32_t count = 0;
    pending[count++] = plan->lake;
    while (count > 0 && !point_equal(pending[count - 1], at)) {
        static const struct point steps[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
        const struct point cell = pending[--count];
        for (int32_t i = 0; i < COUNT_OF(steps); i++) {
            const struct point next = point_offset(cell, steps[i].x, steps[i].y);
            if (!rect_contains(bounds, next) || !land_is_water(land, next))
                continue;
            bool *visited = &seen[(next.y - bounds.y) * bounds.width + next.x - bounds.x];
            if (!*visited)
                pending[count++] = next;
            *visited = true;
        }
    }
    free(seen);
    free(pending);
    return count > 0;
}

thing_id thing_at_cell(const struct world *world, struct point at)
{
    static thing_id (*const finders[])(const struct world *, struct point) = {
        world_building_at, world_tree_at, world_drift_at};
    for (int32_t i = 0; i < COUNT_OF(finders); i++) {
        const thing_id id = finders[i](world, at);
        if (id != ID_NONE)
            return id;
    }

    const int32_t district = land_district(world->land, at);
    const struct plan *plan = &world->land->plans[district];
    for (int32_t i = 0; i < plan->landmark_count; i++) {
        if (rect_contains(plan->landmarks[i].area, at))
            return id_make(THING_LANDMARK, district, i);
    }
    const struct town *town = &world->districts[district].town;
    if (rect_contains(plan->square, at) && town_is_on_map(town))
        return town->id;
    return is_in_lake(world->land, district, at) ? id_make(THING_WATER, district, 0) : ID_NONE;
}

static const char *field_at(const struct world *world, int32_t district, struct point at)
{
    const struct plan *plan = &world->land->plans[district];
    for (int32_t i = 0; i < plan->field_count; i++) {
        const struct field *field = &world->districts[district].fields[i];
        if (field->crop == CROP_WILD || !rect_contains(plan->fields[i], at))
            continue;
        if (field->crop == CROP_FALLOW)
            return "a fallow field";
        return field->ripe <= world->tick ? "a ripe field" : "a green field";
    }
    return NULL;
}

struct road_search {
    struct point at;
    const char *found;
};

static void note_road(void *context, struct point at, enum road_kind kind)
{
    static const char *const roads[] = {[ROAD_TRACK] = "a track",
                                        [ROAD_STREET] = "a street",
                                        [ROAD_PAVED] = "a paved street",
                                        [ROAD_FORD] = "a ford",
                                        [ROAD_BRIDGE] = "a bridge"};
    struct road_search *search = context;
    if (point_equal(at, search->at))
        search->found = roads[kind];
}

struct words phrase_for_cell(const struct world *world, struct point at)
{
    static const char *const grounds[GROUND_COUNT] = {
        [GROUND_DEEP] = "deep water",       [GROUND_WATER] = "open water",
        [GROUND_SHALLOWS] = "the shallows", [GROUND_SAND] = "sand",
        [GROUND_LOW_GRASS] = "lush grass",  [GROUND_GRASS] = "meadow",
        [GROUND_HIGH_GRASS] = "pasture",    [GROUND_HILL] = "a hillside",
        [GROUND_ROCK] = "bare rock",
    };
    if (!land_contains(world->land, at))
        return words_format("the open sea");
    const thing_id id = thing_at_cell(world, at);
    if (id != ID_NONE && id_kind(id) != THING_WATER)
        return phrase_for_thing(world, id);

    const int32_t district = land_district(world->land, at);
    struct road_search road = {.at = at};
    if (land_marking(world->land, at) == MARKING_STREET)
        world_each_road(world, district, note_road, &road);
    if (road.found)
        return words_format("%s", road.found);
    const char *ground = grounds[land_ground(world->land, at)];
    if (id != ID_NONE)
        return words_format("%s of %s", ground, phrase_for_thing(world, id).text);
    const char *field = field_at(world, district, at);
    return words_format("%s", field ? field : ground);
}
