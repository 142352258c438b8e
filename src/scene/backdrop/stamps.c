#include "stamps.h"

#include "lighting.h"
#include "nature/plants.h"
#include "terrain/roads.h"
#include "town/fixtures.h"

uint64_t stamp_ground(const struct stage *stage)
{
    const struct rect bounds = view_bounds(stage->canvas.view);
    const struct look *look = stage_look(stage);
    uint64_t stamp =
        hash_bytes(hash_add(hash_add(look_is_painted(look), look->ascii), look->steadiness),
                   &bounds, sizeof bounds);
    for (int32_t i = 0; i < stage->district_count; i++)
        stamp = hash_add(stamp, (int64_t)local_season_stamp(stage->world, stage_look(stage),
                                                            stage->districts[i]));
    return stamp;
}

/* The revision leaves out who lives where, and what changes with time alone. */
static uint64_t stamp_revision(const struct world *world, const struct district *district)
{
    uint64_t stamp = hash_bytes(district->census.revision, &district->census.empty_homes,
                                sizeof(struct plot_set));
    for (int32_t slot = SPOT_MAX; district->census.planted > 0 && slot < TREE_SLOTS; slot++) {
        if (district->trees[slot].status == TREE_GROWING)
            stamp = hash_add(stamp, plants_tree_look(world, district, slot));
    }
    return stamp;
}

static uint64_t stamp_moment(const struct stage *stage)
{
    return hash_add(hash_add(0, slow_tick(stage->world)), stage->touches.lit_building);
}

uint64_t stamp_revisions(const struct stage *stage)
{
    uint64_t stamp = stamp_moment(stage);
    for (int32_t i = 0; i < stage->district_count; i++)
        stamp = hash_add(stamp, (int64_t)stamp_revision(stage->world, stage->districts[i]));
    return stamp;
}

/* What changes seldom counts in every row. */
static uint64_t stamp_town(uint64_t stamp, const struct district *district)
{
    const struct town *town = &district->town;
    stamp = hash_add(hash_add(stamp, town->fortune), town->character);
    stamp = hash_add(stamp, (int64_t)roads_stamp(district));
    stamp = hash_bytes(stamp, district->discoverers, sizeof district->discoverers);
    for (int32_t grave = 0; grave < GRAVE_MAX; grave++)
        stamp = hash_add(stamp, district->graves[grave].who.id != ID_NONE);
    return stamp;
}

struct rows {
    struct rect view;
    uint64_t *stamps;
};

static void add(struct rows rows, struct rect area, uint64_t stamp)
{
    const struct rect seen = rect_intersection(area, rows.view);
    for (int32_t y = seen.y; seen.width > 0 && y < seen.y + seen.height; y++)
        rows.stamps[y - rows.view.y] += hash_add(stamp, area.x);
}

static void add_trees(struct rows rows, const struct world *world, const struct district *district)
{
    for (int32_t slot = 0; slot < TREE_SLOTS; slot++) {
        const struct tree *tree = &district->trees[slot];
        if (tree->status != TREE_ABSENT && rect_overlaps(tree_area(tree->at), rows.view))
            add(rows, tree_area(tree->at),
                hash_add((uint64_t)tree->id, plants_tree_look(world, district, slot)));
    }
}

static void add_buildings(struct rows rows, const struct stage *stage,
                          const struct district *district)
{
    const struct plan *plan = stage_plan(stage, district);
    const int32_t columns = stage_is_dark(stage) ? FURTHEST_LIGHT_COLUMNS : FIXTURE_REACH_COLUMNS;
    for (int32_t plot = 0; plot < plan->plot_count; plot++) {
        const struct building *building = &district->buildings[plot];
        const int64_t looks[] = {building->id,      building->status,       building->kind,
                                 building->level,   building->stage,        building->roof,
                                 building->changed, building->residents > 0};
        add(rows, rect_grow(plan->plots[plot].area, columns, (columns + 1) / 2),
            hash_bytes(0, looks, sizeof looks));
    }
}

static void add_crops_and_flowers(struct rows rows, const struct plan *plan,
                                  const struct district *district)
{
    for (int32_t slot = 0; slot < plan->field_count; slot++) {
        const struct field *field = &district->fields[slot];
        const int64_t looks[] = {field->crop, field->sown, field->ripe, field->sheaves};
        add(rows, plan->fields[slot], hash_bytes(0, looks, sizeof looks));
    }
    for (int32_t slot = 0; slot < district->drift_count; slot++) {
        const struct drift *drift = &district->drifts[slot];
        for (uint64_t open = drift->id == ID_NONE ? 0 : drift->open; open;) {
            const struct point at = drift->blooms[set_take(&open)];
            add(rows, (struct rect){at.x, at.y, 1, 1}, (uint64_t)drift->id);
        }
    }
}

void stamp_rows(const struct stage *stage, uint64_t *stamps)
{
    const struct rows rows = {view_bounds(stage->canvas.view), stamps};
    uint64_t everywhere = stamp_moment(stage);
    for (int32_t i = 0; i < stage->district_count; i++)
        everywhere = stamp_town(everywhere, stage->districts[i]);
    for (int32_t row = 0; row < rows.view.height; row++)
        stamps[row] = everywhere;
    for (int32_t i = 0; i < stage->district_count; i++) {
        add_trees(rows, stage->world, stage->districts[i]);
        add_buildings(rows, stage, stage->districts[i]);
        add_crops_and_flowers(rows, stage_plan(stage, stage->districts[i]), stage->districts[i]);
    }
}
