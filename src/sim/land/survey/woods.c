/* Where trees stand: the spots of each town's own woods, and the wildwood beyond them. */
#include "land/survey/town/tract.h"

#include "thorp/sim/nature.h"
#include "thorp/sim/walk.h"

#include <stdlib.h>

static_assert(2 * TRACT_COLUMNS / 4 + 2 < LATTICE_COLUMNS &&
                  2 * TRACT_ROWS / LATTICE_PITCH_ROWS + 2 < LATTICE_ROWS,
              "the lattice spans a tract");

static const struct {
    int32_t poorest_percent, town_percent; /* the least, in the open and among the houses */
    int32_t grove_percent;                 /* at a grove's heart, falling to none at its edge */
    int32_t groves_across;                 /* a town's woods are this many times a grove's radius */
    int32_t woodland_percent;              /* of the country's own woodland, that counts */
    int32_t lone_percent, thickest_percent; /* of the nodes, that have a tree of the wildwood */
} soil = {
    .poorest_percent = 12,
    .town_percent = 25,
    .grove_percent = 130,
    .groves_across = 6,
    .woodland_percent = 70,
    .lone_percent = 2,
    .thickest_percent = 82,
};

/* A crown is never drawn against water. */
static bool can_bear_a_tree(const struct land *land, struct point foot)
{
    return cover_rules[land_cover(land, foot)].can_build && land_ground(land, foot) < GROUND_ROCK &&
           land_marking(land, foot) != MARKING_STREET &&
           !land_is_water(land, point_offset(foot, 0, -2));
}

/* A tree may overhang a street or a vacant plot, but nothing that is always there. */
static bool hides_a_fixture(const struct plan *plan, struct point foot)
{
    const struct rect area = tree_area(foot);
    bool hides = rect_overlaps(area, plan->square);
    for (int32_t i = 0; i < plan->landmark_count; i++)
        hides = hides || rect_overlaps(area, rect_grow(plan->landmarks[i].area, 0, 1));
    for (int32_t i = 0; i < plan->shore_count; i++)
        hides =
            hides || rect_overlaps(area, area_above(point_offset(plan->shores[i].at, 0, 1), 1, 2));
    for (int32_t side = 0; side < NEIGHBOUR_MAX && plan->neighbours[side] != NO_SLOT; side++)
        hides = hides || rect_overlaps(area, rect_near(plan->gates[side], 2, 1));
    return hides;
}

/* Rich around the groves and where the country is wooded, and poor in the meadows between. */
static int32_t soil_percent(const struct land *land, const struct plan *plan, struct point at)
{
    const int32_t reach = map_rules[land->map].woods_columns / soil.groves_across;
    int32_t nearest = INT32_MAX;
    for (int32_t i = 0; i < GROVE_COUNT; i++)
        nearest = min32(nearest, point_distance(at, plan->groves[i]));
    const int32_t grove = max32(0, soil.grove_percent - soil.grove_percent * nearest / reach);
    const int32_t wood = country_woodland_percent(&land->country, at) * soil.woodland_percent / 100;
    const bool in_town = point_distance(at, plan_square(plan)) <= TOWN_SHADE_COLUMNS;
    return clamp32(grove + wood, in_town ? soil.town_percent : soil.poorest_percent, 100);
}

struct spot_candidate {
    struct point at;
    int32_t order; /* by the walk from the square; no two are equal, so any qsort agrees */
};

static int compare_candidates(const void *a, const void *b)
{
    return sign32(((const struct spot_candidate *)a)->order -
                  ((const struct spot_candidate *)b)->order);
}

void woods_find_spots(struct survey *survey, int32_t district)
{
    enum { NODE_COUNT = LATTICE_COLUMNS * LATTICE_ROWS };
    const struct land *land = survey->land;
    struct plan *plan = &land->plans[district];
    const struct rect area = rect_intersection(
        rect_near(plan_square(plan), TRACT_COLUMNS, TRACT_ROWS), survey_interior(land));
    struct spot_candidate candidates[NODE_COUNT];
    int32_t count = 0;
    for (int32_t row = area.y / LATTICE_PITCH_ROWS; row * LATTICE_PITCH_ROWS < area.y + area.height;
         row++) {
        for (int32_t column = area.x / land->tree_columns;
             column * land->tree_columns < area.x + area.width; column++) {
            const struct point at = woodland_node_foot(land, (struct point){column, row});
            if (!can_bear_a_tree(land, at) || land_district(land, at) != district ||
                !walk_can_reach(land, at) || hides_a_fixture(plan, at))
                continue;
            const int32_t ticks = (int32_t)walk_plan(land, plan_square(plan), at, 0).end;
            candidates[count] = (struct spot_candidate){at, ticks * NODE_COUNT + count};
            count++;
        }
    }
    qsort(candidates, (size_t)count, sizeof *candidates, compare_candidates);
    plan->spot_count = min32(count, map_rules[land->map].spots);
    for (int32_t i = 0; i < plan->spot_count; i++) {
        const struct point at = candidates[i].at;
        plan->spots[i] = (struct spot){.at = at, .soil_percent = soil_percent(land, plan, at)};
        survey->notes[land_index(land, at)] |= NOTE_SPOT;
    }
}

/* The wildwood is never cleared, so it keeps off all that a town may use. */
static bool is_wilderness(const struct survey *survey, struct point foot)
{
    const struct land *land = survey->land;
    const struct rect area = rect_grow(tree_area(foot), 0, 1);
    if (survey->notes[land_index(land, foot)] & NOTE_SPOT)
        return false;
    for (int32_t i = 0; i < rect_cell_count(area); i++) {
        const struct point at = rect_cell(area, i);
        const enum marking marking = land_marking(land, at);
        const bool is_a_way =
            marking == MARKING_STREET ||
            (land_contains(land, at) && survey->notes[land_index(land, at)] & NOTE_CLEARING);
        if (marking_is_reserved(marking) || (is_a_way && at.y <= foot.y))
            return false;
    }
    return !hides_a_fixture(&land->plans[land_district(land, foot)], foot);
}

void woods_mark_wildwood(struct survey *survey)
{
    const struct land *land = survey->land;
    for (int32_t row = 0; row * LATTICE_PITCH_ROWS < land->height; row++) {
        for (int32_t column = 0; column * land->tree_columns < land->width; column++) {
            const struct point foot = woodland_node_foot(land, (struct point){column, row});
            if (!can_bear_a_tree(land, foot))
                continue;
            const int32_t percent = clamp32(country_woodland_percent(&land->country, foot),
                                            soil.lone_percent, soil.thickest_percent);
            struct dice dice = dice_for(land->seed, DICE_WILDWOOD, foot.x, foot.y);
            if (dice_percent(&dice, percent) && is_wilderness(survey, foot))
                land->markings[land_index(land, foot)] |= MARKING_WILDWOOD;
        }
    }
}
