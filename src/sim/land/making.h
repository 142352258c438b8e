/* What the rest of sim knows of how a land is made. */
#pragma once

#include "thorp/base/dice.h"
#include "thorp/sim/land.h"

/* The numbers are fixed, and never used again. */
enum land_dice {
    DICE_FIRST_TOWN = DICE_SIM + 0,
    DICE_SITE = DICE_SIM + 1,
    DICE_SURVEY = DICE_SIM + 2,
    DICE_WOODLAND = DICE_SIM + 3,
    DICE_WILDWOOD = DICE_SIM + 70,
    DICE_STREETS = DICE_SIM + 71,
};

enum { SQUARE_WIDTH = 13, SQUARE_HEIGHT = 3, JETTY_LENGTH = 5, FIELD_WIDTH = 11, FIELD_HEIGHT = 3 };

enum { TOWN_SHADE_COLUMNS = 40 }; /* trees this near the square are kept for their shade */

/* A copy of the outline's numbers, with empty cells and plans of those sizes, and one user. Its
 * country is still to be allocated or generated. */
struct land *land_allocate(const struct land *outline);

/* The same, with the sizes of the order's map. */
struct land *land_begin(struct land_order order);

struct country_order land_country_order(const struct land *land);

/* Finds the towns in a land that has only its country, and derives the rest. It cannot fail: where
 * the country has no fit site, it levels one and digs a pond. */
void survey_new_land(struct land *land);

/* For a land whose streets are marked and traced: marks each cell's way to the nearest. */
void survey_ways(struct land *land);

/* Adds the reserves, their lanes and the railways that fit to a finished land that has none. It
 * moves nothing, but a walk across open ground may now take another way. */
void survey_again(struct land *land);

/* Derives each plan's bounds. */
void land_find_bounds(struct land *land);

/* Derives the plan's open water. */
void open_water_chart(struct land *land, int32_t district);

enum { LATTICE_PITCH_ROWS = 3, SPOT_NEIGHBOURS = 6 };

/* Where a tree would stand at that node of the lattice. */
struct point woodland_node_foot(const struct land *land, struct point node);

/* Derives each spot's sites, and the lattice. */
void woodland_link(struct land *land, int32_t district);

/* The spots round about one, with NO_SLOT where no tree can grow. */
void woodland_neighbours(const struct land *land, const struct plan *plan, int32_t spot,
                         int32_t neighbours[SPOT_NEIGHBOURS]);

/* The sites that a tree with its foot there would hide, as in struct spot. */
struct plot_set woodland_sites_hidden(const struct plan *plan, struct point foot);

static inline struct point plan_square(const struct plan *plan)
{
    return plan->plots[PLOT_SQUARE].door;
}

static inline struct point below_middle(struct rect area)
{
    return (struct point){area.x + area.width / 2, area.y + area.height};
}

/* The street cell by which a field is entered, on the side that faces the square. */
static inline struct point field_gate(const struct plan *plan, int32_t field)
{
    const struct rect area = plan->fields[field];
    const struct point below = below_middle(area);
    return area.y > plan->square.y ? (struct point){below.x, area.y - 1} : below;
}

/* The neighbour that lies on the way from one district to another; `to` if they are the same. */
int32_t land_next_district(const struct land *land, int32_t from, int32_t to);
