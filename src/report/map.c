#include "dumps.h"

#include "thorp/base/memory.h"
#include "thorp/lore/map_names.h"
#include "thorp/lore/names.h"
#include "thorp/scene/far.h"
#include "thorp/sim/query.h"
#include "thorp/sim/traffic.h"

#include <stdlib.h>

static void name_towns(const struct world *world, const struct palette *palette, struct grid *grid)
{
    struct map_name names[DISTRICT_MAX];
    const int32_t count =
        map_place_names(world, world_largest_town(world), grid_bounds(grid), far_to_grid, names);
    for (int32_t i = 0; i < count; i++) {
        const struct town *town = &names[i].district->town;
        const struct rect area = names[i].area;
        const struct pen pen = palette_pen(palette, town->status == TOWN_LIVING ? ROLE_PANEL_STRONG
                                                                                : ROLE_PANEL_LABEL);
        grid_fill(grid, rect_grow(area, 1, 0), ' ', pen);
        grid_write(grid, (struct point){area.x, area.y}, area.width,
                   name_of_town(world, town->name).text, pen);
    }
}

void dump_draw_map(const struct world *world, const struct look *look, struct grid *grid)
{
    struct far_view *view = far_view_create();
    far_view_draw(view, world, look, grid_bounds(grid), grid);
    name_towns(world, far_view_palette(view), grid);
    far_view_free(view);
}

void dump_map_text(const struct report *report, const struct world *world)
{
    struct grid grid = {0};
    grid_reset(&grid, report->columns, report->rows);
    dump_draw_map(world, report->look, &grid);
    output_grid(report, &grid);
}

/* One character for each cell of the land. */
struct plain_map {
    const struct land *land;
    char *cells;
};

static void mark(const struct plain_map *map, struct point at, char character)
{
    if (land_contains(map->land, at))
        map->cells[land_index(map->land, at)] = character;
}

static void mark_road(void *map, struct point at, enum road_kind kind)
{
    (void)kind;
    mark(map, at, '=');
}

static void mark_rails(void *map, struct point at, enum rails rails)
{
    (void)rails;
    mark(map, at, '=');
}

static void mark_walls(const struct plain_map *map, const struct district *district)
{
    const struct plan *plan = &map->land->plans[district->index];
    for (int32_t plot = 0; plot < plan->plot_count; plot++) {
        if (district->buildings[plot].status == STATUS_VACANT)
            continue;
        const struct rect walls = building_walls(&district->buildings[plot], &plan->plots[plot]);
        for (int32_t y = walls.y; y < walls.y + walls.height; y++) {
            for (int32_t x = walls.x; x < walls.x + walls.width; x++)
                mark(map, (struct point){x, y}, '#');
        }
    }
}

void dump_map_json(const struct report *report, const struct world *world)
{
    const struct land *land = world->land;
    struct plain_map map = {land, memory_allocate((size_t)land->height, (size_t)land->width)};
    for (struct point at = {0}; at.y < land->height; at.y++) {
        for (at.x = 0; at.x < land->width; at.x++)
            mark(&map, at, land_is_water(land, at) ? '~' : '.');
    }
    for (int32_t i = 0; i < land->district_count; i++) {
        world_each_road(world, i, mark_road, &map);
        world_each_rail(world, i, mark_rails, &map);
        mark_walls(&map, &world->districts[i]);
    }

    json_t *object = json_pack("{si si}", "width", land->width, "height", land->height);
    json_t *rows = dump_add_array(object, "rows");
    for (struct point at = {0}; at.y < land->height; at.y++)
        json_array_append_new(
            rows, json_stringn_nocheck(&map.cells[land_index(land, at)], (size_t)land->width));
    output_json(report, object);
    free(map.cells);
}
