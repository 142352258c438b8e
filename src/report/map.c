#include "dumps.h"

#include "thorp/base/memory.h"
#include "thorp/base/text.h"
#include "thorp/lore/names.h"
#include "thorp/scene/overview.h"
#include "thorp/sim/query.h"

#include <stdlib.h>

/* Writes each town's name below it, unless another name is in the way. */
static void name_towns(const struct world *world, const struct palette *palette, struct grid *grid)
{
    struct rect taken[DISTRICT_MAX];
    int32_t count = 0;
    for (int32_t i = 0; i < world->land->district_count; i++) {
        const struct town *town = &world->districts[i].town;
        struct point at;
        if (town->status != TOWN_LIVING || !world_locate(world, town->id, &at))
            continue;
        const struct words name = words_format(" %s ", name_of_town(world, town->name).text);
        const int32_t width = text_width(name.text);
        at = overview_to_grid(world->land, grid_bounds(grid), at);
        at = (struct point){clamp32(at.x - width / 2, 0, grid->width - width),
                            min32(at.y + 1, grid->height - 1)};
        taken[count] = (struct rect){at.x, at.y, width, 1};
        int32_t other = 0;
        while (!rect_overlaps(rect_grow(taken[count], 1, 1), taken[other]))
            other++;
        if (other < count || width > grid->width)
            continue;
        grid_write(grid, at, width, name.text, palette_pen(palette, ROLE_PANEL_STRONG));
        count++;
    }
}

void dump_map_text(const struct report *report, const struct world *world)
{
    struct palette *palette = memory_allocate(1, sizeof *palette);
    palette_update(palette, report->look, world->tick, WEATHER_CLEAR);
    struct grid grid = {0};
    grid_reset(&grid, report->columns, report->rows);
    overview_draw(world, palette, grid_bounds(&grid), &grid);
    name_towns(world, palette, &grid);
    output_grid(report, &grid);
    free(palette);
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
        mark_walls(&map, &world->districts[i]);
    }

    json_t *object = json_pack("{si si}", "width", land->width, "height", land->height);
    json_t *rows = dump_add_array(object, "rows");
    for (struct point at = {0}; at.y < land->height; at.y++)
        json_array_append_new(rows,
                              json_stringn(&map.cells[land_index(land, at)], (size_t)land->width));
    output_json(report, object);
    free(map.cells);
}
