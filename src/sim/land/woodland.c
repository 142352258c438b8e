/* The lattice of places where trees stand. It is jittered, so that it does not show, and no two
 * trees stand on each other. */
#include "land/making.h"

#include "thorp/sim/nature.h"

enum { ODD_ROW_COLUMNS = 2 }; /* by which every other row of nodes is shifted */

struct point woodland_node_foot(const struct land *land, struct point node)
{
    const int32_t pitch = land->tree_columns;
    struct dice dice = dice_for(land->seed, DICE_WOODLAND, node.x, node.y);
    struct point at = {node.x * pitch + node.y % 2 * ODD_ROW_COLUMNS, node.y * LATTICE_PITCH_ROWS};
    at.x += dice_below(&dice, pitch - ODD_ROW_COLUMNS);
    at.y += (node.x & 1) + dice_below(&dice, 2); /* staggered, so crowns do not merge */
    return at;
}

static struct point node_of_spot(const struct land *land, struct point at)
{
    const int32_t row = at.y / LATTICE_PITCH_ROWS;
    return (struct point){(at.x - row % 2 * ODD_ROW_COLUMNS) / land->tree_columns, row};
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
