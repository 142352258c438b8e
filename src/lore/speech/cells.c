/* What stands or lies at a cell. */
#include "cards/cards.h"
#include "cards/ground.h"
#include "thorp/lore/speech.h"
#include "thorp/lore/terms.h"
#include "thorp/sim/traffic.h"
#include "thorp/sim/wishing.h"

/* What stands on a cell, or ID_NONE. */
static thing_id standing_at(const struct world *world, struct point at)
{
    static thing_id (*const finders[])(const struct world *, struct point) = {
        world_keepsake_at, world_building_at, world_work_at, world_tree_at,
        world_crown_at,    world_drift_at,    ferry_at_cell};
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
    return rect_contains(plan->square, at) && town_is_on_map(town) ? town->id : ID_NONE;
}

thing_id thing_at_cell(const struct world *world, struct point at)
{
    const thing_id id = standing_at(world, at);
    return id != ID_NONE ? id : ground_thing(world, at);
}

/* It is empty if there is no field. */
static struct words field_at(const struct world *world, int32_t district, struct point at)
{
    const struct plan *plan = &world->land->plans[district];
    for (int32_t i = 0; i < plan->field_count; i++) {
        const struct field *field = &world->districts[district].fields[i];
        if (field->crop == CROP_WILD || !rect_contains(plan->fields[i], at))
            continue;
        if (field->crop == CROP_FALLOW)
            return words_format("a fallow field");
        return words_format("a field of %s %s", field->ripe <= world->tick ? "ripe" : "young",
                            produce_names[field_produce(world, &world->districts[district], i)]);
    }
    return (struct words){""};
}

/* A search for the rails or the wall at one cell. */
struct cell_search {
    struct point at;
    const char *found;
};

static void note_rails(void *context, struct point at, enum rails rails)
{
    struct cell_search *search = context;
    if (point_equal(at, search->at))
        search->found = rails == RAILS_IN_USE ? "the railway" : "old rails in the grass";
}

static void note_wall(void *context, struct point at, enum wall_piece piece, bool ruined)
{
    static const char *const pieces[] = {[WALL_LEVEL] = "the town wall",
                                         [WALL_UPRIGHT] = "the town wall",
                                         [WALL_TOWER] = "a tower of the town wall",
                                         [WALL_GATE] = "a gate in the town wall"};
    struct cell_search *search = context;
    if (point_equal(at, search->at))
        search->found = ruined ? "what is left of the town wall" : pieces[piece];
}

struct words phrase_for_cell(const struct world *world, struct point at)
{
    static const char *const roads[] = {
        [ROAD_TRACK] = "a track", [ROAD_STREET] = "a street", [ROAD_PAVED] = "a paved street"};
    if (!land_contains(world->land, at))
        return words_format("the edge of the map");
    const thing_id id = standing_at(world, at);
    if (id != ID_NONE)
        return phrase_for_thing(world, id);
    struct cell_search line = {.at = at};
    world_each_rail(world, land_district(world->land, at), note_rails, &line);
    world_each_wall(world, land_district(world->land, at), note_wall, &line);
    if (line.found)
        return words_of(line.found);
    enum road_kind road;
    if (!land_is_water(world->land, at) && ground_road(world, at, &road))
        return words_of(roads[road]);
    const struct words field = field_at(world, land_district(world->land, at), at);
    return *field.text ? field : ground_phrase(world, at);
}
