/* Where the roads between districts cross their borders. */
#include "land/making.h"

enum {
    ASIDE_ROWS = 8,
    COLUMNS_PER_ROW = 4
}; /* how far a gate may lie out of line with the square */

/* Goes from a point near the square straight on until the neighbour begins. */
static void find_gate(struct land *land, int32_t district, enum side side)
{
    struct plan *plan = &land->plans[district];
    struct dice dice = dice_for(land->seed, DICE_SURVEY, district, 1 + side);
    const int32_t aside = dice_between(&dice, -ASIDE_ROWS, ASIDE_ROWS);
    const struct point step = side == SIDE_EAST ? (struct point){1, 0} : (struct point){0, 1};
    struct point at =
        point_offset(plan_square(plan), step.y * aside * COLUMNS_PER_ROW, step.x * aside);
    while (land_district(land, point_offset(at, step.x, step.y)) == district)
        at = point_offset(at, step.x, step.y);
    plan->gates[side] = at;
    land->plans[plan->neighbours[side]].gates[side_opposite(side)] =
        point_offset(at, step.x, step.y);
}

void survey_gates(struct land *land)
{
    for (int32_t district = 0; district < land->district_count; district++) {
        for (enum side side = SIDE_EAST; side <= SIDE_SOUTH; side++) {
            if (land->plans[district].neighbours[side] != NO_SLOT)
                find_gate(land, district, side);
        }
    }
}
