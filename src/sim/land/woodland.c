/* The lattice of places where trees stand. It is jittered, so that it does not show, and no two
 * trees stand on each other. */
#include "land/making.h"
#include "land/polyline.h"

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

/* What a tree must not hide: a plot with its doorstep, or from PLOT_MAX a field. It is empty if the
 * plan has no such site. */
static struct rect site_area(const struct plan *plan, int32_t site)
{
    if (site >= PLOT_MAX)
        return site - PLOT_MAX < plan->field_count ? plan->fields[site - PLOT_MAX]
                                                   : (struct rect){0};
    struct rect area = site < plan->plot_count ? plan->plots[site].area : (struct rect){0};
    area.height++;
    return area;
}

static bool hides(struct point foot, struct rect site)
{
    return site.width > 0 && site.height > 0 && rect_overlaps(tree_area(foot), site);
}

struct plot_set woodland_sites_hidden(const struct plan *plan, struct point foot)
{
    struct plot_set sites = {0};
    for (int32_t site = 0; site < PLOT_MAX + FIELD_MAX; site++) {
        if (hides(foot, site_area(plan, site)))
            plot_set_add(&sites, site);
    }
    return sites;
}

/* The table wraps round, so that it needs no origin and no edge. */
static struct point wrap(struct point node)
{
    return (struct point){(int32_t)((uint32_t)node.x % LATTICE_COLUMNS),
                          (int32_t)((uint32_t)node.y % LATTICE_ROWS)};
}

/* Adds sites and clearings to each spot whose tree would hide a part of the area. Only the nodes
 * round about it can. */
static void link_area(const struct land *land, struct plan *plan, struct rect area,
                      struct plot_set sites, uint8_t clearings)
{
    const struct point first = node_of_spot(land, (struct point){area.x - TREE_WIDTH / 2, area.y});
    const struct point last =
        node_of_spot(land, (struct point){area.x + area.width + TREE_WIDTH / 2,
                                          area.y + area.height + TREE_HEIGHT});
    for (int32_t row = first.y; row <= last.y; row++) {
        for (int32_t column = first.x - 1; column <= last.x + 1; column++) {
            const struct point node = wrap((struct point){column, row});
            const int32_t spot = plan->lattice[node.y][node.x] - 1;
            if (spot != NO_SLOT && hides(plan->spots[spot].at, area)) {
                plan->spots[spot].sites = plot_set_union(plan->spots[spot].sites, sites);
                plan->spots[spot].clearings |= clearings;
            }
        }
    }
}

static void link_line(const struct land *land, struct plan *plan, const struct polyline *line,
                      enum clearing clearing)
{
    for (int32_t run = 1; run < line->count; run++)
        link_area(land, plan, rect_intersection(polyline_run_area(line, run), plan->bounds),
                  (struct plot_set){0}, (uint8_t)clearing);
}

void woodland_link(struct land *land, int32_t district)
{
    struct plan *plan = &land->plans[district];
    for (int32_t i = 0; i < plan->spot_count; i++) {
        const struct point node = wrap(node_of_spot(land, plan->spots[i].at));
        plan->lattice[node.y][node.x] = (int16_t)(i + 1);
    }
    for (int32_t site = 0; site < PLOT_MAX + FIELD_MAX; site++)
        link_area(land, plan, site_area(plan, site), plot_set_of(site), 0);
    link_line(land, plan, &plan->wall, CLEARING_WALL);
    for (const struct passage *line = land->railways; line < land->railways + land->railway_count;
         line++) {
        for (int32_t end = 0; end < 2; end++) {
            if (line->districts[end] != district)
                continue;
            const struct point stop = line->line.points[end ? line->line.count - 1 : 0];
            link_line(land, plan, &line->line, CLEARING_RAILS);
            link_area(land, plan, rect_near(stop, PLATFORM_COLUMNS, 1), (struct plot_set){0},
                      CLEARING_RAILS);
        }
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
#pragma GCC unroll 6
    for (int32_t i = 0; i < SPOT_NEIGHBOURS; i++) {
        const struct point other = wrap(point_offset(node, around[i].x * mirror, around[i].y));
        neighbours[i] = plan->lattice[other.y][other.x] - 1;
    }
}
