/* Marks out a town's waterside: the jetty, where fishers stand, and where fish swim. */
#include "land/survey/town/lots.h"

/* All in columns. */
static const struct {
    int32_t shore_reach; /* from the square */
    int32_t shores_apart, off_jetty;
    int32_t shore_water; /* that a fisher needs to cast into */
    int32_t far_bank;    /* the drawback of one that has water between it and the square */
    int32_t lake_reach;  /* from the jetty's end to the middle of the fish's water */
    int32_t ample_depth, depth_pull; /* from land to that middle; the merit of each column of it */
    int32_t lake_radius, shortest_swim;
} fishing = {
    .shore_reach = 72,
    .shores_apart = 4,
    .off_jetty = 10,
    .shore_water = 3,
    .far_bank = 36,
    .lake_reach = 14,
    .ample_depth = 8,
    .depth_pull = 4,
    .lake_radius = 22,
    .shortest_swim = 12,
};

static bool is_own_water(const struct land *land, int32_t district, struct point at)
{
    static const enum cover covers[WATER_KIND_COUNT] = {
        [WATER_LAKE] = COVER_LAKE, [WATER_RIVER] = COVER_RIVER, [WATER_SEA] = COVER_SEA};
    return land_contains(land, at) && land_district(land, at) == district &&
           land_cover(land, at) == covers[land->plans[district].water];
}

static struct point jetty_end(const struct plan *plan)
{
    const struct plot *jetty = &plan->plots[PLOT_JETTY];
    const int32_t outwards = jetty->area.x > jetty->door.x ? 1 : -1;
    return point_offset(jetty->door, outwards * jetty->area.width, 0);
}

/* The fish keep to the widest water that is near the jetty's end. */
static void find_lake(const struct tract *tract)
{
    struct plan *plan = tract->plan;
    const struct point end = jetty_end(plan);
    const struct rect area =
        rect_intersection(rect_near(end, fishing.lake_reach, fishing.lake_reach / 2), tract->area);
    int32_t best = INT32_MIN;
    for (int32_t i = 0; i < rect_cell_count(area); i++) {
        const struct point at = rect_cell(area, i);
        const int32_t depth = min32(tract_distance(tract, NEARBY_LAND, at), fishing.ample_depth);
        const int32_t merit = fishing.depth_pull * depth - point_distance(at, end);
        if (merit > best && is_own_water(tract->land, tract->district, at) &&
            !rect_contains(rect_grow(plan->plots[PLOT_JETTY].area, LAKE_CLEARANCE, 0), at) &&
            line_is_all(tract->land, end, at, COVERS_WATER)) {
            best = merit;
            plan->lake = at;
        }
    }
    plan->lake = best == INT32_MIN ? end : plan->lake;
    plan->lake_radius = fishing.lake_radius;
}

/* Which way a fisher would face there, or 0 if there is no water to cast into. */
static int32_t facing_water(const struct land *land, struct point at)
{
    const int32_t left = water_beside(land, at, -1, fishing.shore_water);
    const int32_t right = water_beside(land, at, 1, fishing.shore_water);
    if (right == fishing.shore_water)
        return 1;
    return left == fishing.shore_water ? -1 : 0;
}

/* The far bank of a river comes last, as there may be no way over. */
static int32_t shore_drawback(const void *context, struct point door)
{
    const struct tract *tract = context;
    const struct point at = point_offset(door, 0, -1);
    const struct plot *plot = &tract->plan->plots[PLOT_JETTY];
    const struct point jetty = plot->door;
    if (!facing_water(tract->land, at) ||
        rect_contains(rect_grow(plot->area, fishing.off_jetty, 1), at))
        return LOT_UNFIT;
    return point_distance(at, jetty) +
           (line_is_all(tract->land, at, tract->square, COVERS_DRY) ? 0 : fishing.far_bank);
}

static void mark_shores(struct tract *tract)
{
    struct plan *plan = tract->plan;
    struct lots lots = lots_rank(
        tract, &(struct lot_search){.shape = {.width = 1, .height = 1, .footing = FOOTING_BARE},
                                    .reach_columns = fishing.shore_reach,
                                    .stride = 1,
                                    .drawback = shore_drawback,
                                    .context = tract});
    for (struct point door; plan->shore_count < SHORE_MAX && lots_next(&lots, &door);) {
        const struct point at = point_offset(door, 0, -1);
        bool apart = true;
        for (int32_t i = 0; i < plan->shore_count; i++)
            apart = apart && point_distance(at, plan->shores[i].at) >= fishing.shores_apart;
        if (!apart)
            continue;
        plan->shores[plan->shore_count++] = (struct shore){at, facing_water(tract->land, at)};
        tract_keep_clear(tract, (struct rect){at.x, at.y - 1, 1, 2});
    }
    lots_release(&lots);
    /* A straight shore that runs east and west has few places to cast from but the jetty's. */
    const struct point jetty = plan->plots[PLOT_JETTY].door;
    if (plan->shore_count < SHORE_MAX)
        plan->shores[plan->shore_count++] =
            (struct shore){jetty, sign32(jetty_end(plan).x - jetty.x)};
}

void waterside_mark_out(struct tract *tract)
{
    const struct plot *jetty = &tract->plan->plots[PLOT_JETTY];
    tract_mark(tract, jetty->area, MARKING_PLOT);
    tract_keep_clear(tract, rect_near(jetty->door, LANE_COLUMNS, 1));
    find_lake(tract);
    mark_shores(tract);
}

/* Moves the middle of the water outwards until the swim is long enough, and returns its length. */
static int32_t find_longest_swim(struct land *land, int32_t district)
{
    struct plan *plan = &land->plans[district];
    const struct point first = plan->lake;
    struct point best = first;
    int32_t longest = 0;
    for (int32_t ring = 0; ring <= fishing.lake_radius && longest < fishing.shortest_swim; ring++) {
        for (int32_t step = 0; step < (ring ? STEP_COUNT : 1); step++) {
            plan->lake = point_offset(first, steps[step].x * ring, steps[step].y * ring / 2);
            if (!is_own_water(land, district, plan->lake))
                continue;
            open_water_chart(land, district);
            best = plan->open_water.length > longest ? plan->lake : best;
            longest = max32(longest, plan->open_water.length);
        }
    }
    plan->lake = best;
    return longest;
}

/* A short reach of river may do worse than the lake or the sea beside it. */
void waterside_chart(struct land *land, int32_t district)
{
    struct plan *plan = &land->plans[district];
    const enum water_kind first = plan->water;
    enum water_kind best = first;
    const struct point start = plan->lake;
    struct point lake = start;
    int32_t longest = 0;
    for (int32_t i = 0; i < WATER_KIND_COUNT && longest < fishing.shortest_swim; i++) {
        plan->water = (enum water_kind)(((int32_t)first + i) % WATER_KIND_COUNT);
        plan->lake = start;
        const int32_t length = find_longest_swim(land, district);
        if (length > longest) {
            longest = length;
            best = plan->water;
            lake = plan->lake;
        }
    }
    plan->water = best;
    plan->lake = lake;
    open_water_chart(land, district);
}
