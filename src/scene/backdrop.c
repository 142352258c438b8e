#include "backdrop.h"

#include "buildings.h"
#include "fields.h"
#include "lighting.h"
#include "ornaments.h"
#include "plants.h"
#include "thorp/base/memory.h"

#include <stdlib.h>

void backdrop_release(struct backdrop *backdrop)
{
    free(backdrop->tiles);
    free(backdrop->glows);
    free(backdrop->fixtures.items);
    free(backdrop->ripples.items);
    road_book_release(&backdrop->roads);
    grid_release(&backdrop->grid);
    *backdrop = (struct backdrop){0};
}

/* A tree or a building, to be painted from the back to the front. */
struct upright {
    struct point foot;
    const struct district *district;
    int32_t slot; /* of a tree, or TREE_SLOTS more than a plot */
};

static int compare_depths(const void *left, const void *right)
{
    const struct upright *a = left;
    const struct upright *b = right;
    if (!point_equal(a->foot, b->foot))
        return a->foot.y != b->foot.y ? a->foot.y - b->foot.y : a->foot.x - b->foot.x;
    return a->slot != b->slot ? a->slot - b->slot : a->district->index - b->district->index;
}

static size_t list_uprights(const struct stage *stage, const struct district *district,
                            struct upright *uprights)
{
    const struct plan *plan = stage_plan(stage, district);
    size_t count = 0;
    for (int32_t slot = 0; slot < TREE_SLOTS; slot++) {
        const struct tree *tree = &district->trees[slot];
        if (tree->status != TREE_ABSENT && rect_contains(stage->reach, tree->at))
            uprights[count++] = (struct upright){tree->at, district, slot};
    }
    for (int32_t plot = 0; plot < plan->plot_count; plot++) {
        const struct point foot = plot_foot(&plan->plots[plot]);
        if (district->buildings[plot].status != STATUS_VACANT && rect_contains(stage->reach, foot))
            uprights[count++] = (struct upright){foot, district, TREE_SLOTS + plot};
    }
    return count;
}

static void paint_uprights(const struct stage *stage, struct fixtures *fixtures)
{
    const size_t most = 1 + (size_t)stage->district_count * (TREE_SLOTS + PLOT_MAX);
    struct upright *uprights = memory_resize(NULL, most, sizeof *uprights);
    size_t count = 0;
    for (int32_t i = 0; i < stage->district_count; i++)
        count += list_uprights(stage, stage->districts[i], uprights + count);
    qsort(uprights, count, sizeof *uprights, compare_depths);
    for (const struct upright *upright = uprights; upright < uprights + count; upright++) {
        if (upright->slot < TREE_SLOTS)
            plants_paint_tree(stage, upright->district, upright->slot);
        else
            building_paint(stage, upright->district, upright->slot - TREE_SLOTS, fixtures);
    }
    free(uprights);
}

static void repaint(struct backdrop *backdrop, const struct stage *frame)
{
    struct stage stage = *frame;
    stage.canvas.grid = &backdrop->grid;
    stage.canvas.view.area = grid_bounds(&backdrop->grid);
    stage.canvas.glows = backdrop->glows;
    backdrop->fixtures.count = 0;

    lighting_cast(&stage, backdrop->glows);
    ground_paint(&stage, backdrop->tiles);
    roads_paint(&stage, &backdrop->roads);
    for (int32_t i = 0; i < stage.district_count; i++) {
        fields_paint(&stage, stage.districts[i]);
        plants_paint_flowers(&stage, stage.districts[i]);
        ornaments_paint_behind(&stage, stage.districts[i]);
    }
    paint_uprights(&stage, &backdrop->fixtures);
    for (int32_t i = 0; i < stage.district_count; i++)
        ornaments_paint_in_front(&stage, stage.districts[i]);
}

static void lay_tiles(struct backdrop *backdrop, const struct stage *stage)
{
    const struct rect bounds = view_bounds(stage->canvas.view);
    if (!backdrop->tiles || bounds.width != backdrop->grid.width ||
        bounds.height != backdrop->grid.height) {
        const size_t cells = (size_t)bounds.width * (size_t)bounds.height;
        backdrop->tiles = memory_resize(backdrop->tiles, cells, sizeof *backdrop->tiles);
        backdrop->glows = memory_resize(backdrop->glows, cells, sizeof *backdrop->glows);
        grid_reset(&backdrop->grid, bounds.width, bounds.height);
    }
    struct tile *tile = backdrop->tiles;
    for (int32_t y = bounds.y; y < bounds.y + bounds.height; y++) {
        for (int32_t x = bounds.x; x < bounds.x + bounds.width; x++)
            *tile++ = ground_tile(stage->world, stage_look(stage), (struct point){x, y});
    }
    ripples_find(&backdrop->ripples, stage, backdrop->tiles);
}

static uint64_t stamp_ground(const struct stage *stage)
{
    const struct rect bounds = view_bounds(stage->canvas.view);
    const struct look *look = stage_look(stage);
    uint64_t stamp =
        hash_bytes(hash_add(look_is_painted(look), look->ascii), &bounds, sizeof bounds);
    for (int32_t i = 0; i < stage->district_count; i++)
        stamp = hash_add(stamp, (int64_t)climate_stamp(stage->world, stage->districts[i]));
    return stamp;
}

/* The revision leaves out who lives where, and what changes with time alone. */
static uint64_t stamp_district(const struct world *world, const struct district *district)
{
    uint64_t homes = 0;
    for (int32_t plot = 0; plot < PLOT_MAX; plot++)
        homes |= (uint64_t)(district->buildings[plot].residents > 0) << plot;
    uint64_t stamp = hash_add(homes, district->census.revision);
    for (int32_t slot = SPOT_MAX; district->census.planted > 0 && slot < TREE_SLOTS; slot++) {
        if (district->trees[slot].status == TREE_GROWING)
            stamp = hash_add(stamp, plants_tree_look(world, district, slot));
    }
    return stamp;
}

bool backdrop_update(struct backdrop *backdrop, const struct stage *stage, bool recoloured)
{
    const uint64_t ground_stamp = stamp_ground(stage);
    if (!backdrop->tiles || ground_stamp != backdrop->ground_stamp)
        lay_tiles(backdrop, stage);

    uint64_t stamp = hash_add(hash_add(ground_stamp, slow_tick(stage->world)), stage->lit_building);
    for (int32_t i = 0; i < stage->district_count; i++)
        stamp = hash_add(stamp, (int64_t)stamp_district(stage->world, stage->districts[i]));
    const bool stale = recoloured || stamp != backdrop->stamp;
    if (stale)
        repaint(backdrop, stage);
    backdrop->ground_stamp = ground_stamp;
    backdrop->stamp = stamp;
    return stale;
}
