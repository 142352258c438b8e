/* Finds where ships lie and sail, on a chart of the blocks of still water that have room for a
 * hull. */
#include "land/survey/survey.h"

#include "thorp/base/memory.h"

#include <stdlib.h>

static const struct {
    int32_t hull_columns;                             /* from the middle of a ship to either end */
    int32_t berth_blocks;                             /* the farthest from its harbour */
    int32_t jetty_columns, drawback_per_jetty_column; /* a berth would rather be no nearer to it */
    int32_t shortest_blocks, farthest_blocks;         /* that a lane goes */
    int32_t ports;                                    /* that each port seeks a lane to */
} lanes = {
    .hull_columns = 5,
    .berth_blocks = 7,
    .jetty_columns = 16,
    .drawback_per_jetty_column = 2,
    .shortest_blocks = 5,
    .farthest_blocks = 110,
    .ports = 2,
};

struct water_block {
    bool is_navigable;
    uint8_t port;   /* the district whose berth is here, counted from 1 */
    uint8_t search; /* the last to reach it, counted from 1 */
    uint8_t step;   /* by which that one did */
};

struct sea_chart {
    struct land *land;
    struct rect blocks;
    struct water_block *waters;
    struct point *reached; /* the queue of a search */
};

static struct water_block *water_at(const struct sea_chart *chart, struct point block)
{
    return &chart->waters[block.y * chart->blocks.width + block.x];
}

static struct point cell_of(struct point block)
{
    return (struct point){block.x * BLOCK_COLUMNS + BLOCK_COLUMNS / 2, block.y * BLOCK_ROWS + 1};
}

/* The hull is clear of the land, of jetties and of bridges. */
static bool has_sea_room(const struct land *land, struct point block)
{
    const struct rect hull = rect_intersection(
        area_above(point_offset(cell_of(block), 0, 1), 2 * lanes.hull_columns + 1, BLOCK_ROWS),
        (struct rect){0, 0, land->width, land->height});
    for (int32_t y = hull.y; y < hull.y + hull.height; y++) {
        const ptrdiff_t first = land_index(land, (struct point){hull.x, y});
        for (ptrdiff_t cell = first; cell < first + hull.width; cell++) {
            if (!set_has(COVERS_STILL_WATER, land->country.covers[cell] % COVER_LIMIT) ||
                (land->markings[cell] & MARKING_MASK) != MARKING_NONE)
                return false;
        }
    }
    return true;
}

static bool is_navigable(const struct sea_chart *chart, struct point block)
{
    return rect_contains(chart->blocks, block) && water_at(chart, block)->is_navigable;
}

/* The nearest to the first harbour plot, and out of the way of the jetty's boat. */
static bool find_berth(const struct sea_chart *chart, const struct plan *plan, struct point *berth)
{
    const int32_t harbour = plan_first_plot(plan, PLOT_FOR_HARBOUR);
    if (harbour == NO_SLOT)
        return false;
    const struct plot *plot = &plan->plots[harbour];
    const struct rect area =
        rect_near((struct point){plot->door.x / BLOCK_COLUMNS, plot->door.y / BLOCK_ROWS},
                  lanes.berth_blocks, lanes.berth_blocks);
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < rect_cell_count(area); i++) {
        const struct point block = rect_cell(area, i);
        const int32_t to_jetty =
            point_distance(cell_of(block), rect_centre(plan->plots[PLOT_JETTY].area));
        const int32_t drawback =
            point_distance(cell_of(block), plot->door) +
            lanes.drawback_per_jetty_column * max32(0, lanes.jetty_columns - to_jetty);
        if (drawback < least && is_navigable(chart, block) && !water_at(chart, block)->port) {
            least = drawback;
            *berth = block;
        }
    }
    return least != INT32_MAX;
}

static bool is_in_sight(const struct sea_chart *chart, struct point from, struct point to)
{
    const int32_t count = steps_between(from, to);
    for (int32_t i = 1; i < count; i++) {
        if (!is_navigable(chart, point_along(from, to, i, count)))
            return false;
    }
    for (int32_t aside = -BLOCK_COLUMNS; count > 1 && aside <= BLOCK_COLUMNS;
         aside += BLOCK_COLUMNS) {
        if (!line_is_all(chart->land, point_offset(cell_of(from), aside, 0),
                         point_offset(cell_of(to), aside, 0), COVERS_STILL_WATER))
            return false;
    }
    return true;
}

/* Follows the search back from a block to the berth, and keeps the fewest turns that it can. */
static void add_lane(const struct sea_chart *chart, struct point berth, struct point end,
                     struct passage lane)
{
    struct point turns[LINE_POINT_MAX] = {end};
    int32_t count = 1;
    for (struct point at = end; !point_equal(at, berth);) {
        const struct point next = step_from(at, step_back(water_at(chart, at)->step));
        if (!is_in_sight(chart, turns[count - 1], next)) {
            if (count == LINE_POINT_MAX - 1)
                return;
            turns[count++] = at;
        }
        at = next;
    }
    turns[count++] = berth;
    for (lane.line.count = 0; count > 0; lane.line.count++)
        lane.line.points[lane.line.count] = cell_of(turns[--count]);
    chart->land->sea_lanes[chart->land->sea_lane_count++] = lane;
}

static bool has_lane(const struct land *land, int32_t from, int32_t to)
{
    for (int32_t i = 0; i < land->sea_lane_count; i++) {
        if (land->sea_lanes[i].districts[0] == from && land->sea_lanes[i].districts[1] == to)
            return true;
    }
    return false;
}

/* Searches outwards from a berth, and lists the blocks that it reaches, the nearest first. Returns
 * how many. The water `is_boundless` if there was more of it beyond the farthest. */
static int32_t search_from(const struct sea_chart *chart, int32_t district, struct point berth,
                           bool *is_boundless)
{
    int32_t count = 1;
    int32_t done = 0;
    chart->reached[0] = berth;
    water_at(chart, berth)->search = (uint8_t)(district + 1);
    for (int32_t ring = 0; ring < lanes.farthest_blocks; ring++) {
        for (const int32_t ring_end = count; done < ring_end; done++) {
            for (int32_t step = 0; step < STEP_COUNT; step++) {
                const struct point next = step_from(chart->reached[done], step);
                if (!is_navigable(chart, next) || water_at(chart, next)->search == district + 1)
                    continue;
                water_at(chart, next)->search = (uint8_t)(district + 1);
                water_at(chart, next)->step = (uint8_t)step;
                chart->reached[count++] = next;
            }
        }
    }
    *is_boundless = done < count;
    return count;
}

static void find_lanes(const struct sea_chart *chart, int32_t district, struct point berth)
{
    bool leads_away = false;
    const int32_t count = search_from(chart, district, berth, &leads_away);
    struct point open_sea = chart->reached[count - 1];
    bool at_edge = false;
    for (int32_t i = 1, ports = 0; i < count; i++) {
        const struct point block = chart->reached[i];
        const int32_t other = water_at(chart, block)->port - 1;
        if (steps_between(block, berth) < lanes.shortest_blocks)
            continue;
        if (other != NO_SLOT && ports++ < lanes.ports && !has_lane(chart->land, other, district))
            add_lane(chart, berth, block, (struct passage){.districts = {district, other}});
        if (!at_edge && !rect_contains(rect_grow(chart->blocks, -1, -1), block)) {
            at_edge = leads_away = true;
            open_sea = block;
        }
    }
    if (!point_equal(open_sea, berth))
        add_lane(chart, berth, open_sea,
                 (struct passage){.districts = {district, district}, .leads_away = leads_away});
}

void sea_lanes_find(struct survey *survey)
{
    struct land *land = survey->land;
    const struct rect blocks = {0, 0, land->width / BLOCK_COLUMNS, land->height / BLOCK_ROWS};
    const size_t count = (size_t)blocks.width * (size_t)blocks.height;
    const struct sea_chart chart = {land, blocks,
                                    memory_allocate(count, sizeof(struct water_block)),
                                    memory_allocate(count, sizeof(struct point))};
    for (struct point block = {0}; block.y < blocks.height; block.y++) {
        for (block.x = 0; block.x < blocks.width; block.x++)
            water_at(&chart, block)->is_navigable = has_sea_room(land, block);
    }
    struct point berths[DISTRICT_MAX];
    bool is_port[DISTRICT_MAX] = {false};
    for (int32_t district = 0; district < land->district_count; district++) {
        is_port[district] = find_berth(&chart, &land->plans[district], &berths[district]);
        if (is_port[district])
            water_at(&chart, berths[district])->port = (uint8_t)(district + 1);
    }
    for (int32_t district = 0; district < land->district_count; district++) {
        if (is_port[district])
            find_lanes(&chart, district, berths[district]);
    }
    free(chart.waters);
    free(chart.reached);
}
