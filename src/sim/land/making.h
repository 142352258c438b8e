/* The steps that make a land, in the order in which they run. */
#pragma once

#include "thorp/base/dice.h"
#include "thorp/sim/land.h"

enum land_dice {
    DICE_LANDSCAPE = DICE_SIM,
    DICE_SITE,
    DICE_SURVEY,
    DICE_WOODLAND,
    DICE_LAND_END,
};

enum { MARGIN_COLUMNS = 6, MARGIN_ROWS = 3 }; /* around the districts, for the coast */

enum { SQUARE_WIDTH = 13, SQUARE_HEIGHT = 3, JETTY_LENGTH = 5, FIELD_WIDTH = 11, FIELD_HEIGHT = 3 };

enum { TOWN_SHADE_COLUMNS = 40 }; /* trees this near the square are kept for their shade */

/* Where a district's town and lake are to be. */
struct site {
    struct point square, lake;
    int32_t lake_side;               /* the lake is left (-1) or right (1) of the square */
    int32_t lake_columns, lake_rows; /* its radii */
};

/* The sizes of a map, with every cell and plan zeroed. */
struct land *land_allocate(uint64_t seed, enum map_kind map);

struct site site_choose(const struct land *land, int32_t district);

/* Sets every cell's elevation and district. */
void terrain_raise(struct land *land);

/* Gives every cell a cover from its elevation alone. */
void land_cover_water(struct land *land);

/* Derives each plan's bounds and neighbours. */
void land_find_borders(struct land *land);

/* Marks out the square, shore, fields, plots, groves and landmarks. */
void survey_district(struct land *land, int32_t district);

/* Chooses where the roads between districts cross their borders. */
void survey_gates(struct land *land);

/* Joins all that the survey marked out with streets. */
void streets_lay(struct land *land, int32_t district);

/* Drops the shores and landmarks that nobody could walk to. It needs the routes. */
void survey_drop_unreachable(struct land *land, int32_t district);

/* Finds the spots for trees. It needs the routes. */
void woodland_survey(struct land *land, int32_t district);

/* Derives each spot's sites, and the lattice. */
void woodland_link(struct land *land, int32_t district);

/* Derives the plan's open water. */
void open_water_chart(struct land *land, int32_t district);

enum { SPOT_NEIGHBOURS = 6 };

/* The spots round about one, with NO_SLOT where no tree can grow. */
void woodland_neighbours(const struct land *land, const struct plan *plan, int32_t spot,
                         int32_t neighbours[SPOT_NEIGHBOURS]);

/* The sites that a tree with its foot there would hide, as in struct spot. */
struct plot_set woodland_sites_hidden(const struct plan *plan, struct point foot);

/* The street cell by which a field is entered. */
struct point field_gate(const struct plan *plan, int32_t field);

static inline struct point plan_square(const struct plan *plan)
{
    return plan->plots[PLOT_SQUARE].door;
}

static inline struct point below_middle(struct rect area)
{
    return (struct point){area.x + area.width / 2, area.y + area.height};
}

/* Whether somebody bound for this district may stop there. */
bool land_has_footing(const struct land *land, int32_t district, struct point at);
