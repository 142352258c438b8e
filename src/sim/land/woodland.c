/* The spots where wild trees can grow: a jittered lattice, so that no two stand on each other. */
#include "land/making.h"

#include "thorp/base/noise.h"
#include "thorp/sim/nature.h"
#include "thorp/sim/walk.h"

#include <stdlib.h>

enum { ROWS_APART = 3, ODD_ROW_COLUMNS = 2 }; /* of the lattice's nodes */

static const struct {
    int32_t poorest_percent, town_percent; /* the least, in the wild and among the houses */
    int32_t grove_percent;                 /* at a grove's heart, falling to none at its edge */
    int32_t groves_across;                 /* that would fill a district's width, edge to heart */
    int32_t copse_wavelength, copse_steepness;
    int32_t meadow_percent[LANDSCAPE_COUNT]; /* noise above this is a copse */
} soil = {
    .poorest_percent = 12,
    .town_percent = 25,
    .grove_percent = 150,
    .groves_across = 5,
    .copse_wavelength = 24,
    .copse_steepness = 3,
    .meadow_percent =
        {[LANDSCAPE_LAKELAND] = 48, [LANDSCAPE_HIGHLAND] = 48, [LANDSCAPE_DEEP_FOREST] = 40},
};

/* A tree may overhang a street or a vacant plot, but nothing that is always there. */
static bool has_room(const struct land *land, int32_t district, struct point foot)
{
    const struct plan *plan = &land->plans[district];
    const enum ground ground = land_ground(land, foot);
    if (ground < GROUND_LOW_GRASS || ground > GROUND_HILL || !walk_can_reach(land, foot) ||
        land_district(land, foot) != district || land_marking(land, foot) == MARKING_STREET ||
        land_is_water(land, point_offset(foot, 0, -2)))
        return false;
    const struct rect area = tree_area(foot);
    bool room = !rect_overlaps(area, plan->square);
    for (int32_t i = 0; i < plan->landmark_count; i++)
        room = room && !rect_overlaps(area, rect_grow(plan->landmarks[i].area, 0, 1));
    for (int32_t i = 0; i < plan->shore_count; i++)
        room = room && !rect_overlaps(area, (struct rect){plan->shores[i].at.x,
                                                          plan->shores[i].at.y - 1, 1, 2});
    return room;
}

/* Rich around the groves and in scattered copses, and poor in the meadows between. */
static int32_t soil_percent(const struct land *land, const struct plan *plan, struct point at)
{
    const int32_t reach = map_rules[land->map].district_width / soil.groves_across;
    int32_t nearest = INT32_MAX;
    for (int32_t i = 0; i < GROVE_COUNT; i++)
        nearest = min32(nearest, point_distance(at, plan->groves[i]));
    const struct fractal copses = {.seed = hash_add(land->seed, DICE_WOODLAND),
                                   .wavelength = soil.copse_wavelength,
                                   .octaves = 2};
    const int32_t copse =
        noise_fractal(&copses, at.x, at.y) * 100 / NOISE_ONE - soil.meadow_percent[land->landscape];
    const int32_t grove = max32(0, soil.grove_percent - soil.grove_percent * nearest / reach);
    const bool in_town = point_distance(at, plan_square(plan)) <= TOWN_SHADE_COLUMNS;
    return clamp32(grove + copse * soil.copse_steepness,
                   in_town ? soil.town_percent : soil.poorest_percent, 100);
}

/* Where the spot of a lattice node lies. */
static struct point spot_of_node(const struct land *land, struct point node)
{
    const int32_t pitch = map_rules[land->map].tree_columns;
    struct dice dice = dice_for(land->seed, DICE_WOODLAND, node.x, node.y);
    struct point at = {node.x * pitch + node.y % 2 * ODD_ROW_COLUMNS, node.y * ROWS_APART};
    at.x += dice_below(&dice, pitch - ODD_ROW_COLUMNS);
    at.y += (node.x & 1) + dice_below(&dice, 2); /* staggered, so crowns do not merge */
    return at;
}

static struct point node_of_spot(const struct land *land, struct point at)
{
    const int32_t row = at.y / ROWS_APART;
    return (struct point){(at.x - row % 2 * ODD_ROW_COLUMNS) / map_rules[land->map].tree_columns,
                          row};
}

/* While spots are being sorted, `sites` holds the key. */
static int compare_spots(const void *a, const void *b)
{
    const uint64_t first = ((const struct spot *)a)->sites.low;
    const uint64_t second = ((const struct spot *)b)->sites.low;
    return (first > second) - (first < second);
}

void woodland_survey(struct land *land, int32_t district)
{
    struct plan *plan = &land->plans[district];
    const struct rect bounds = plan->bounds;
    const int32_t pitch = map_rules[land->map].tree_columns;
    for (int32_t row = bounds.y / ROWS_APART; row * ROWS_APART < bounds.y + bounds.height; row++) {
        for (int32_t column = bounds.x / pitch - 1;
             column * pitch < bounds.x + bounds.width && plan->spot_count < SPOT_MAX; column++) {
            const struct point at = spot_of_node(land, (struct point){column, row});
            if (!has_room(land, district, at))
                continue;
            const tick_t walk_ticks = walk_plan(land, plan_square(plan), at, 0).end;
            plan->spots[plan->spot_count] =
                (struct spot){.at = at,
                              .soil_percent = soil_percent(land, plan, at),
                              .sites.low = (uint64_t)(walk_ticks * SPOT_MAX + plan->spot_count)};
            plan->spot_count++;
        }
    }
    qsort(plan->spots, (size_t)plan->spot_count, sizeof *plan->spots, compare_spots);
}

struct plot_set woodland_sites_hidden(const struct plan *plan, struct point foot)
{
    const struct rect area = tree_area(foot);
    struct plot_set sites = {0};
    for (int32_t plot = 0; plot < plan->plot_count; plot++) {
        struct rect with_doorstep = plan->plots[plot].area;
        with_doorstep.height++;
        if (rect_overlaps(area, with_doorstep))
            plot_set_add(&sites, plot);
    }
    for (int32_t field = 0; field < plan->field_count; field++) {
        if (rect_overlaps(area, plan->fields[field]))
            plot_set_add(&sites, PLOT_MAX + field);
    }
    return sites;
}

/* The table wraps round, so that it needs no origin and no edge. */
static struct point wrap(struct point node)
{
    return (struct point){(node.x + LATTICE_COLUMNS) % LATTICE_COLUMNS,
                          (node.y + LATTICE_ROWS) % LATTICE_ROWS};
}

void woodland_link(struct land *land, int32_t district)
{
    struct plan *plan = &land->plans[district];
    for (int32_t i = 0; i < plan->spot_count; i++) {
        struct spot *spot = &plan->spots[i];
        const struct point node = wrap(node_of_spot(land, spot->at));
        spot->sites = woodland_sites_hidden(plan, spot->at);
        plan->lattice[node.y][node.x] = (int16_t)(i + 1);
    }
}

void woodland_neighbours(const struct land *land, const struct plan *plan, int32_t spot,
                         int32_t neighbours[SPOT_NEIGHBOURS])
{
    /* Odd rows are shifted to the right, so their neighbours are those of even rows, mirrored. */
    static const struct point around[SPOT_NEIGHBOURS] = {{1, 0},  {0, 1},   {-1, 1},
                                                         {-1, 0}, {-1, -1}, {0, -1}};
    const struct point node = node_of_spot(land, plan->spots[spot].at);
    const int32_t mirror = node.y % 2 ? -1 : 1;
    for (int32_t i = 0; i < SPOT_NEIGHBOURS; i++) {
        const struct point other = wrap(point_offset(node, around[i].x * mirror, around[i].y));
        neighbours[i] = plan->lattice[other.y][other.x] - 1;
    }
}
