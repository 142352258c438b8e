#include "changes.h"

#include "art/town/light_art.h"
#include "terrain/local_season.h"

#include <string.h>

uint64_t changes_ground_stamp(const struct stage *stage)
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

/* The world rows from `first` to before `end`. It is empty if they are not in that order. */
struct rows {
    int32_t first, end;
};

static void add(struct rows *rows, struct rect view, struct rect area)
{
    const struct rect seen = rect_intersection(area, view);
    if (seen.width > 0 && seen.height > 0)
        *rows = (struct rows){min32(rows->first, seen.y), max32(rows->end, seen.y + seen.height)};
}

static void add_revisions(struct rows *rows, struct rect view, const struct census *census,
                          uint32_t seen)
{
    while (seen != census->revision) {
        const struct revised_area *change = &census->changes[++seen % CHANGES_KEPT];
        if (change->revision != seen) {
            add(rows, view, view);
            return;
        }
        add(rows, view, change->area);
    }
}

/* The player's trees grow within a few ticks, which is sooner than the next slow tick. */
static void add_springing_trees(struct rows *rows, struct rect view,
                                const struct district *district, tick_t then, tick_t now)
{
    for (int32_t slot = SPOT_MAX; district->census.planted > 0 && slot < TREE_SLOTS; slot++) {
        const struct tree *tree = &district->trees[slot];
        if (tree->status == TREE_GROWING && tree->since > then - SLOW_TICKS &&
            tree_look(tree, slot, then) != tree_look(tree, slot, now))
            add(rows, view, tree_area(tree->at));
    }
}

/* The houses that have been left or moved into, with all that their light and smoke reach. */
static void add_lodgings(struct rows *rows, const struct stage *stage,
                         const struct district *district, struct plot_set were_empty)
{
    const struct plot_set empty = district->census.empty_homes;
    if (memcmp(&empty, &were_empty, sizeof empty) == 0)
        return;
    const struct plan *plan = stage_plan(stage, district);
    const int32_t columns = light_arts[lighting_of(district)].window_rings.outer;
    for (int32_t plot = 0; plot < plan->plot_count; plot++) {
        if (plot_set_has(empty, plot) != plot_set_has(were_empty, plot))
            add(rows, view_bounds(stage->canvas.view),
                rect_grow(plan->plots[plot].area, columns, columns / 2 + 1));
    }
}

struct rect changes_take(struct moment *moment, const struct stage *stage)
{
    const struct rect view = view_bounds(stage->canvas.view);
    const tick_t now = stage->world->tick;
    struct rows rows = {INT32_MAX, INT32_MIN};
    if (moment->tick / SLOW_TICKS != now / SLOW_TICKS ||
        moment->lit_building != stage->touches.lit_building)
        add(&rows, view, view);
    for (int32_t i = 0; i < stage->district_count; i++) {
        const struct district *district = stage->districts[i];
        add_revisions(&rows, view, &district->census, moment->revisions[district->index]);
        add_springing_trees(&rows, view, district, moment->tick, now);
        add_lodgings(&rows, stage, district, moment->empty_homes[district->index]);
        moment->empty_homes[district->index] = district->census.empty_homes;
        moment->revisions[district->index] = district->census.revision;
    }
    moment->tick = now;
    moment->lit_building = stage->touches.lit_building;
    return rows.first < rows.end
               ? (struct rect){0, rows.first - view.y, view.width, rows.end - rows.first}
               : (struct rect){0};
}
