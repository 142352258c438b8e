#include "thorp/scene/scene.h"

#include "art/town/light_art.h"
#include "backdrop/backdrop.h"
#include "events/occasions.h"
#include "events/pageants.h"
#include "events/raids.h"
#include "events/wonders.h"
#include "nature/creatures.h"
#include "people/lifted.h"
#include "people/people.h"
#include "people/pointers.h"
#include "sky/aurora.h"
#include "sky/clouds.h"
#include "sky/rainfall.h"
#include "thorp/base/memory.h"
#include "vehicles/ferries.h"
#include "vehicles/vehicles.h"
#include "works/works.h"

#include <stdlib.h>

enum { REACH_COLUMNS = 20, REACH_ROWS = 10 }; /* beyond the view: see struct stage */

struct scene {
    struct palette palette;
    struct backdrop backdrop;
    struct sky sky;
    struct crowd *crowd;
    struct crossings crossings;
    struct stage stage; /* of the last frame */
};

struct scene *scene_create(void)
{
    return memory_allocate(1, sizeof(struct scene));
}

void scene_free(struct scene *scene)
{
    if (scene)
        scene_forget(scene);
    free(scene);
}

void scene_forget(struct scene *scene)
{
    backdrop_release(&scene->backdrop);
    free(scene->crowd);
    scene->crowd = NULL;
    scene->sky = (struct sky){0};
    free(scene->crossings.items);
    scene->crossings = (struct crossings){0};
    scene->stage.canvas.glows = NULL;
    scene->stage.canvas.depths = NULL;
}

/* The sea beyond the edge belongs to the nearest district, so there is always one in reach. */
static void find_districts(struct stage *stage)
{
    const struct land *land = stage->world->land;
    struct rect ashore = stage->reach;
    ashore.x = clamp32(ashore.x, 1 - ashore.width, land->width - 1);
    ashore.y = clamp32(ashore.y, 1 - ashore.height, land->height - 1);
    stage->district_count = 0;
    for (int32_t i = 0; i < land->district_count; i++) {
        if (rect_overlaps(land->plans[i].bounds, ashore))
            stage->districts[stage->district_count++] = &stage->world->districts[i];
    }
}

static enum weather shared_weather(const struct stage *stage)
{
    const enum weather weather = stage_weather(stage, stage->districts[0]);
    for (int32_t i = 1; i < stage->district_count; i++) {
        if (stage_weather(stage, stage->districts[i]) != weather)
            return WEATHER_MIXED;
    }
    return weather;
}

static void paint_on_ground(struct scene *scene, const struct vehicles_in_view *vehicles)
{
    const struct stage *stage = &scene->stage;
    if (!stage_look(stage)->calm)
        ripples_paint(stage, &scene->backdrop.ripples, scene->backdrop.tiles);
    creatures_paint(stage, CREATURES_BELOW);
    fixtures_paint(stage, &scene->backdrop.fixtures);
    for (int32_t i = 0; i < stage->district_count; i++)
        works_paint_moving(stage, stage->districts[i]);
    for (int32_t i = 0; i < stage->district_count; i++) {
        occasions_paint_props(stage, stage->districts[i]);
        pageants_paint(stage, stage->districts[i]);
        raids_paint_brazier(stage, stage->districts[i]);
    }
    vehicles_paint(stage, vehicles, VEHICLES_BELOW);
    ferries_paint(stage, &scene->crossings);
    crowd_gather(scene->crowd, stage);
    people_paint(stage, scene->crowd);
}

static void paint_overhead(struct scene *scene, const struct vehicles_in_view *vehicles)
{
    const struct stage *stage = &scene->stage;
    creatures_paint(stage, CREATURES_ABOVE);
    if (!stage_look(stage)->calm)
        rainfall_paint(stage);
    aurora_paint(stage);
    if (stage_look(stage)->steadiness == STEADY_NOTHING)
        clouds_paint(stage, &scene->sky);
    vehicles_paint(stage, vehicles, VEHICLES_ALOFT);
    works_paint_overhead(stage);
    for (int32_t i = 0; i < stage->district_count; i++) {
        occasions_paint_overhead(stage, stage->districts[i]);
        wonders_paint(stage, stage->districts[i]);
        raids_paint_scuffle(stage, stage->districts[i]);
    }
    if (stage->touches.lifted != ID_NONE)
        lifted_paint(stage);
    pointers_paint(stage, scene->crowd);
}

/* Wipes the last frame's moving things from the grid, with the backdrop brought up to date. */
static void lay_backdrop(struct scene *scene, bool recoloured, bool same_place)
{
    struct canvas *canvas = &scene->stage.canvas;
    const struct rect area = canvas->view.area;
    struct rect repainted = backdrop_update(&scene->backdrop, &scene->stage, recoloured);
    repainted.x += area.x;
    repainted.y += area.y;
    grid_note(canvas->grid, same_place ? repainted : area);
    grid_lay(canvas->grid, area, &scene->backdrop.grid);
    canvas->glows = scene->backdrop.glows;
    canvas->depths = scene->backdrop.depths;
}

void scene_draw(struct scene *scene, const struct world *world, const struct look *look,
                struct view view, const struct touches *touches, struct grid *grid)
{
    const struct rect bounds = view_bounds(view);
    const struct district *middle =
        &world->districts[land_district(world->land, rect_centre(bounds))];
    palette_set_climate(&scene->palette, world->land->country.climate);
    palette_set_lighting(&scene->palette, lighting_of(middle));
    const bool recoloured = palette_update(&scene->palette, look, world->tick,
                                           look_weather(look, district_weather(middle)));

    struct stage *stage = &scene->stage;
    const bool same_place = grid == stage->canvas.grid &&
                            view.area.x == stage->canvas.view.area.x &&
                            view.area.y == stage->canvas.view.area.y;
    stage->canvas = (struct canvas){.grid = grid, .view = view, .palette = &scene->palette};
    if (bounds.width <= 0 || bounds.height <= 0) {
        scene_forget(scene);
        return;
    }
    if (!scene->crowd)
        scene->crowd = memory_allocate(1, sizeof *scene->crowd);
    stage->world = world;
    stage->touches = touches ? *touches : (struct touches){0};
    stage->reach = rect_grow(bounds, REACH_COLUMNS, REACH_ROWS);
    find_districts(stage);
    stage->weather = shared_weather(stage);

    lay_backdrop(scene, recoloured, same_place);
    struct vehicles_in_view vehicles;
    vehicles_find(&vehicles, stage);
    paint_on_ground(scene, &vehicles);
    paint_overhead(scene, &vehicles);
}

struct canvas scene_canvas(const struct scene *scene, struct grid *grid)
{
    struct canvas canvas = scene->stage.canvas;
    canvas.grid = grid;
    return canvas;
}

void scene_find_villager(const struct scene *scene, thing_id id, struct point *feet)
{
    const struct person *person = scene->crowd ? crowd_find(scene->crowd, id) : NULL;
    if (person)
        *feet = person->feet;
}
