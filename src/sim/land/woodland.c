/* The spots where wild trees can grow: a jittered lattice, so that no two stand on each other. */
#include "land/making.h"

#include "thorp/base/noise.h"
#include "thorp/sim/nature.h"
#include "thorp/sim/walk.h"

#include <stdlib.h>

enum {
    LATTICE_ROWS = 3,
    SEEDING_REACH = 9, /* columns */
    POOREST_SOIL = 12,
    TOWN_SOIL = 25,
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
    const int32_t reach = map_rules[land->map].district_width / 5;
    int32_t nearest = INT32_MAX;
    for (int32_t i = 0; i < GROVE_COUNT; i++)
        nearest = min32(nearest, point_distance(at, plan->groves[i]));
    const struct fractal copses = {hash_add(land->seed, DICE_WOODLAND), 24, 2};
    const int32_t wildness = land->landscape == LANDSCAPE_DEEP_FOREST ? 40 : 48;
    const int32_t copse = (noise_fractal(&copses, at.x, at.y) * 100 / NOISE_ONE - wildness) * 3;
    const bool in_town = point_distance(at, plan_square(plan)) <= TOWN_SHADE_COLUMNS;
    return clamp32(max32(0, 150 - 150 * nearest / reach) + copse,
                   in_town ? TOWN_SOIL : POOREST_SOIL, 100);
}

/* While spots are being sorted, `sites` holds the key. */
static int compare_spots(const void *a, const void *b)
{
    const uint64_t first = ((const struct spot *)a)->sites;
    const uint64_t second = ((const struct spot *)b)->sites;
    return (first > second) - (first < second);
}

void woodland_survey(struct land *land, int32_t district)
{
    struct plan *plan = &land->plans[district];
    const struct rect bounds = plan->bounds;
    const int32_t pitch = map_rules[land->map].tree_columns;
    for (int32_t row = bounds.y / LATTICE_ROWS; row * LATTICE_ROWS < bounds.y + bounds.height;
         row++) {
        for (int32_t column = bounds.x / pitch - 1;
             column * pitch < bounds.x + bounds.width && plan->spot_count < SPOT_MAX; column++) {
            const struct point node = {column, row};
            struct dice dice = dice_for(land->seed, DICE_WOODLAND, node.x, node.y);
            struct point at = {column * pitch + row % 2 * 2, row * LATTICE_ROWS};
            at.x += dice_below(&dice, pitch - 2);
            at.y += (column & 1) + dice_below(&dice, 2); /* staggered, so crowns do not merge */
            if (!has_room(land, district, at))
                continue;
            const tick_t walk_ticks = walk_plan(land, plan_square(plan), at, 0).end;
            plan->spots[plan->spot_count] =
                (struct spot){.at = at,
                              .soil_percent = soil_percent(land, plan, at),
                              .sites = (uint64_t)(walk_ticks * SPOT_MAX + plan->spot_count)};
            plan->spot_count++;
        }
    }
    qsort(plan->spots, (size_t)plan->spot_count, sizeof *plan->spots, compare_spots);
}

uint64_t woodland_sites_hidden(const struct plan *plan, struct point foot)
{
    const struct rect area = tree_area(foot);
    uint64_t sites = 0;
    for (int32_t plot = 0; plot < plan->plot_count; plot++) {
        struct rect with_doorstep = plan->plots[plot].area;
        with_doorstep.height++;
        sites |= (uint64_t)rect_overlaps(area, with_doorstep) << plot;
    }
    for (int32_t field = 0; field < plan->field_count; field++)
        sites |= (uint64_t)rect_overlaps(area, plan->fields[field]) << (PLOT_MAX + field);
    return sites;
}

/* The spots of each row of cells, chained, so that a spot's neighbours are found among few. */
struct spot_rows {
    int16_t first[UINT8_MAX + 1]; /* by row, wrapping round; counted from 1 */
    int16_t next[SPOT_MAX];
};

static void link_neighbours(struct plan *plan, const struct spot_rows *rows, int32_t index)
{
    static const int32_t rows_apart[] = {0, 3, -3, 1, -1, 2, -2, 4, -4};
    struct spot *spot = &plan->spots[index];
    int32_t count = 0;
    for (int32_t i = 0; i < COUNT_OF(rows_apart); i++) {
        for (int32_t other = rows->first[(uint8_t)(spot->at.y + rows_apart[i])] - 1;
             other >= 0 && count < SPOT_NEIGHBOURS; other = rows->next[other] - 1) {
            if (other != index && point_distance(spot->at, plan->spots[other].at) <= SEEDING_REACH)
                spot->neighbours[count++] = (int16_t)other;
        }
    }
    while (count < SPOT_NEIGHBOURS)
        spot->neighbours[count++] = NO_SLOT;
}

void woodland_link(struct plan *plan)
{
    struct spot_rows rows = {0};
    for (int32_t i = 0; i < plan->spot_count; i++) {
        int16_t *first = &rows.first[(uint8_t)plan->spots[i].at.y];
        rows.next[i] = *first;
        *first = (int16_t)(i + 1);
    }
    for (int32_t i = 0; i < plan->spot_count; i++) {
        plan->spots[i].sites = woodland_sites_hidden(plan, plan->spots[i].at);
        link_neighbours(plan, &rows, i);
    }
}
