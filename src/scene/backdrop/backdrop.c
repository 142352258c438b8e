#include "backdrop.h"

#include "buildings/buildings.h"
#include "lighting.h"
#include "nature/fields.h"
#include "nature/plants.h"
#include "thorp/base/memory.h"
#include "town/keepsakes.h"
#include "town/ornaments.h"
#include "ways/rails.h"
#include "ways/walls.h"
#include "works/works.h"

#include <stdlib.h>
#include <string.h>

void backdrop_release(struct backdrop *backdrop)
{
    free(backdrop->tiles);
    free(backdrop->glows);
    free(backdrop->depths);
    free(backdrop->fixtures.items);
    free(backdrop->ripples.items);
    road_cache_release(&backdrop->roads);
    grid_release(&backdrop->grid);
    *backdrop = (struct backdrop){0};
}

/* A tree, a building or a great work, to be painted from the back to the front. */
struct near_upright {
    struct point foot;
    enum upright_kind { UPRIGHT_TREE, UPRIGHT_BUILDING, UPRIGHT_WORK } kind;
    int32_t slot;
    const struct district *district;
};

static int compare_depths(const void *left, const void *right)
{
    const struct near_upright *a = left;
    const struct near_upright *b = right;
    if (!point_equal(a->foot, b->foot))
        return a->foot.y != b->foot.y ? a->foot.y - b->foot.y : a->foot.x - b->foot.x;
    if (a->kind != b->kind)
        return a->kind < b->kind ? -1 : 1;
    return a->slot != b->slot ? a->slot - b->slot : a->district->index - b->district->index;
}

static size_t list_uprights(const struct stage *stage, const struct district *district,
                            struct near_upright *uprights)
{
    const struct plan *plan = stage_plan(stage, district);
    size_t count = 0;
    for (int32_t slot = 0; slot < TREE_SLOTS; slot++) {
        const struct tree *tree = &district->trees[slot];
        if (tree->status != TREE_ABSENT &&
            rect_overlaps(view_bounds(stage->canvas.view), tree_extent(tree)))
            uprights[count++] = (struct near_upright){tree->at, UPRIGHT_TREE, slot, district};
    }
    for (int32_t plot = 0; plot < plan->plot_count; plot++) {
        const struct point foot = plot_foot(&plan->plots[plot]);
        if (district->buildings[plot].status != STATUS_VACANT && rect_contains(stage->reach, foot))
            uprights[count++] = (struct near_upright){foot, UPRIGHT_BUILDING, plot, district};
    }
    for (int32_t slot = 0; slot < WORK_SLOTS; slot++) {
        const struct work *work = &district->works[slot];
        if (work->id != ID_NONE &&
            rect_overlaps(view_bounds(stage->canvas.view), work_area(plan, work)))
            uprights[count++] =
                (struct near_upright){work_foot(plan, work), UPRIGHT_WORK, slot, district};
    }
    return count;
}

static void paint_uprights(const struct stage *stage, struct fixtures *fixtures)
{
    const size_t most = (size_t)stage->district_count * (TREE_SLOTS + PLOT_MAX + WORK_SLOTS);
    struct near_upright *uprights = memory_resize(NULL, most, sizeof *uprights);
    size_t count = 0;
    for (int32_t i = 0; i < stage->district_count; i++)
        count += list_uprights(stage, stage->districts[i], uprights + count);
    qsort(uprights, count, sizeof *uprights, compare_depths);
    struct stage standing = *stage;
    standing.canvas.sets_depths = true;
    for (const struct near_upright *upright = uprights; upright < uprights + count; upright++) {
        standing.canvas = canvas_standing(&standing.canvas, upright->foot);
        if (upright->kind == UPRIGHT_TREE)
            plants_paint_tree(&standing, upright->district, upright->slot);
        else if (upright->kind == UPRIGHT_BUILDING)
            building_paint(&standing, upright->district, upright->slot, fixtures);
        else
            work_paint(&standing, upright->district, &upright->district->works[upright->slot]);
    }
    free(uprights);
}

/* `rows` are whole rows of the backdrop's grid. */
static void repaint(struct backdrop *backdrop, const struct stage *frame, struct rect rows)
{
    const size_t first = grid_index(&backdrop->grid, (struct point){0, rows.y});
    struct stage stage = *frame;
    stage.canvas.grid = &backdrop->grid;
    stage.canvas.view = (struct view){rows, point_offset(frame->canvas.view.origin, 0, rows.y)};
    stage.canvas.glows = backdrop->glows + first;
    stage.canvas.depths = backdrop->depths + first;
    memset(stage.canvas.depths, 0, (size_t)rows.width * (size_t)rows.height * sizeof(uint16_t));
    backdrop->fixtures.count = 0; /* every building in reach lists its own again */

    lighting_cast(&stage, backdrop->glows + first);
    ground_paint(&stage, backdrop->tiles + first);
    roads_paint(&stage, &backdrop->roads);
    rails_paint(&stage);
    for (int32_t i = 0; i < stage.district_count; i++) {
        fields_paint(&stage, stage.districts[i]);
        plants_paint_flowers(&stage, stage.districts[i]);
        ornaments_paint_behind(&stage, stage.districts[i]);
    }
    plants_paint_wildwood(&stage);
    for (int32_t i = 0; i < stage.district_count; i++)
        walls_paint(&stage, stage.districts[i]);
    paint_uprights(&stage, &backdrop->fixtures);
    for (int32_t i = 0; i < stage.district_count; i++)
        ornaments_paint_in_front(&stage, stage.districts[i]);
    keepsakes_paint(&stage);
}

static void lay_tiles(struct backdrop *backdrop, const struct stage *stage)
{
    const struct rect bounds = view_bounds(stage->canvas.view);
    if (!backdrop->tiles || bounds.width != backdrop->grid.width ||
        bounds.height != backdrop->grid.height) {
        const size_t cells = (size_t)bounds.width * (size_t)bounds.height;
        backdrop->tiles = memory_resize(backdrop->tiles, cells, sizeof *backdrop->tiles);
        backdrop->glows = memory_resize(backdrop->glows, cells, sizeof *backdrop->glows);
        backdrop->depths = memory_resize(backdrop->depths, cells, sizeof *backdrop->depths);
        grid_reset(&backdrop->grid, bounds.width, bounds.height);
    }
    ground_lay(stage, backdrop->tiles);
    ripples_find(&backdrop->ripples, stage);
}

struct rect backdrop_update(struct backdrop *backdrop, const struct stage *stage, bool recoloured)
{
    const uint64_t ground_stamp = changes_ground_stamp(stage);
    const bool moved = !backdrop->tiles || ground_stamp != backdrop->ground_stamp;
    backdrop->ground_stamp = ground_stamp;
    if (moved)
        lay_tiles(backdrop, stage);
    const struct rect changed = changes_take(&backdrop->moment, stage);
    const struct rect rows = moved || recoloured ? grid_bounds(&backdrop->grid) : changed;
    if (rows.height > 0)
        repaint(backdrop, stage, rows);
    return rows;
}
