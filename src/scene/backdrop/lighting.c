#include "lighting.h"

#include "art/town/light_art.h"
#include "buildings/buildings.h"
#include "events/raids.h"
#include "nature/plants.h"
#include "town/ornaments.h"
#include "works/works.h"

#include <string.h>

static enum glow ring_at(const struct rings *rings, int32_t distance_squared)
{
    if (distance_squared <= rings->inner * (rings->inner + 1))
        return GLOW_INNER;
    if (distance_squared <= rings->middle * (rings->middle + 1))
        return GLOW_MIDDLE;
    return distance_squared <= rings->outer * (rings->outer + 1) ? GLOW_OUTER : GLOW_NONE;
}

/* The rings are centred on the bottom edge of the cell `foot`. */
static void shine(struct rect view, uint8_t *glows, struct point foot, const struct rings *rings)
{
    const struct rect lit = rect_intersection(
        view, rect_grow((struct rect){foot.x, foot.y, 1, 2}, rings->outer, rings->outer / 2));
    for (int32_t y = lit.y; y < lit.y + lit.height; y++) {
        for (int32_t x = lit.x; x < lit.x + lit.width; x++) {
            const int32_t across = x - foot.x;
            const int32_t down = 2 * (y - foot.y) - 1;
            uint8_t *glow = &glows[rect_index(view, (struct point){x, y})];
            *glow = (uint8_t)max32(*glow, (int32_t)ring_at(rings, across * across + down * down));
        }
    }
}

static void cast_lamplight(const struct stage *stage, const struct district *district,
                           uint8_t *glows)
{
    const struct rect view = view_bounds(stage->canvas.view);
    const struct plan *plan = stage_plan(stage, district);
    const struct light_art *art = &light_arts[lighting_of(district)];
    for (int32_t plot = 0; plot < plan->plot_count; plot++) {
        const struct building *building = &district->buildings[plot];
        const bool blazes = building->status == STATUS_BURNING ||
                            building->kind == BUILDING_CAMPFIRE ||
                            building->id == stage->touches.lit_building;
        if (building_shines(stage, district, building))
            shine(view, glows, plot_foot(&plan->plots[plot]),
                  blazes ? &fire_rings : &art->window_rings);
    }
    for (const struct work *work = district->works; work < district->works + WORK_SLOTS; work++) {
        if (work_shines(stage, work))
            shine(view, glows, work_foot(plan, work), &fire_rings);
    }
    if (district->town.fortune == FORTUNE_FESTIVAL)
        shine(view, glows, rect_centre(plan->square), &fire_rings);
    struct point brazier;
    if (raids_find_brazier(district, &brazier))
        shine(view, glows, brazier, &fire_rings);
    struct point lamps[LAMP_MAX];
    const int32_t count = ornaments_lamps(stage, district, lamps);
    for (int32_t i = 0; i < count; i++)
        shine(view, glows, lamps[i], &art->lamp_rings);
}

static void shade(struct rect view, uint8_t *glows, struct rect area)
{
    area = rect_intersection(area, view);
    for (int32_t y = area.y; area.width > 0 && y < area.y + area.height; y++)
        memset(&glows[rect_index(view, (struct point){area.x, y})], GLOW_SHADOW,
               (size_t)area.width);
}

static struct rect shadow_of(const struct tree *tree)
{
    const struct rect extent = tree_extent(tree);
    const int32_t rows_behind = tree->stature >= STATURE_GREAT;
    return (struct rect){extent.x + 1, tree->at.y - rows_behind, extent.width - 1, 1 + rows_behind};
}

static void cast_shadows(const struct stage *stage, const struct district *district, uint8_t *glows)
{
    const struct rect view = view_bounds(stage->canvas.view);
    const struct plan *plan = stage_plan(stage, district);
    for (int32_t plot = PLOT_FIRST_FREE; plot < plan->plot_count; plot++) {
        const struct building *building = &district->buildings[plot];
        if (building->status != STATUS_STANDING)
            continue;
        const struct rect walls = building_walls(building, &plan->plots[plot]);
        if (walls.width > 0)
            shade(view, glows, (struct rect){walls.x, walls.y, walls.width + 2, walls.height});
    }
    for (const struct work *work = district->works; work < district->works + WORK_SLOTS; work++)
        shade(view, glows, work_shadow(plan, work));
    for (int32_t slot = 0; slot < TREE_SLOTS; slot++) {
        const struct tree *tree = &district->trees[slot];
        if (tree->status == TREE_GROWING && rect_contains(stage->reach, tree->at) &&
            plants_tree_look(stage->world, district, slot) == LOOK_GROWN &&
            stage_season(stage, tree->at) != LOCAL_WINTER)
            shade(view, glows, shadow_of(tree));
    }
}

void lighting_cast(const struct stage *stage, uint8_t *glows)
{
    const struct rect view = view_bounds(stage->canvas.view);
    memset(glows, GLOW_NONE, (size_t)view.width * (size_t)view.height);
    for (int32_t i = 0; i < stage->district_count; i++) {
        if (stage_is_dark(stage))
            cast_lamplight(stage, stage->districts[i], glows);
        else if (look_is_painted(stage_look(stage)))
            cast_shadows(stage, stage->districts[i], glows);
    }
}
