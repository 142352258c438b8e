/* A district's streets as a graph: tracing it from the cells, and finding ways through it. */
#include "land/making.h"
#include "land/routes.h"

#include "thorp/base/memory.h"

enum { LANE_PACES_MAX = PACES_NEVER / 2 };

struct tracing {
    const struct land *land;
    int32_t district;
    struct network *network;
};

static inline bool is_street(const struct tracing *tracing, struct point at)
{
    return land_marking(tracing->land, at) == MARKING_STREET &&
           land_district(tracing->land, at) == tracing->district;
}

/* The step by which a lane goes on from a cell that it entered by `step`, or NO_SLOT if the cell
 * is a junction: the square, a fork or a dead end. */
static int32_t way_on(const struct tracing *tracing, struct point at, int32_t step)
{
    int32_t ways = 0;
    int32_t onward = NO_SLOT;
    for (int32_t next = 0; next < STRAIGHT_STEPS; next++) {
        if (next != step_back(step) && is_street(tracing, step_from(at, next))) {
            ways++;
            onward = next;
        }
    }
    return ways == 1 && !point_equal(at, tracing->network->junctions[0].at) ? onward : NO_SLOT;
}

/* The junction at that cell, made if it is new; NO_SLOT if there is no room. */
static int32_t junction_at(struct network *network, struct point at)
{
    for (int32_t i = 0; i < network->junction_count; i++) {
        if (point_equal(network->junctions[i].at, at))
            return i;
    }
    if (network->junction_count == JUNCTION_MAX)
        return NO_SLOT;
    struct junction *junction = &network->junctions[network->junction_count];
    junction->at = at;
    for (int32_t step = 0; step < STRAIGHT_STEPS; step++)
        junction->ways_out[step] = (struct way_out){.paces = NO_WAY_OUT};
    return network->junction_count++;
}

/* Follows a street from a junction to the next. */
static void trace_lane(const struct tracing *tracing, int32_t from, int32_t first_step)
{
    struct network *network = tracing->network;
    const int32_t first = network->paver_count;
    int32_t last = first;
    struct point at = network->junctions[from].at;
    int32_t paces = 0;
    int32_t last_step = first_step;
    for (int32_t step = first_step;; last++) {
        if (last == PAVING_MAX || paces > LANE_PACES_MAX)
            return;
        network->pavers[last] =
            (struct paver){.x = (int16_t)at.x, .y = (int16_t)at.y, .to_ends = {(uint16_t)paces}};
        if (step == NO_SLOT)
            break;
        paces += routes_step_paces(tracing->land, land_index(tracing->land, at), step);
        at = step_from(at, step);
        last_step = step;
        step = way_on(tracing, at, step);
    }
    const int32_t to = junction_at(network, at);
    if (to == NO_SLOT)
        return;
    const int32_t lane = network->lane_count++;
    network->lanes[lane] = (struct lane){{first, last}};
    network->junctions[from].ways_out[first_step] =
        (struct way_out){(uint16_t)to, (uint16_t)paces, (uint16_t)first, (uint16_t)last};
    network->junctions[to].ways_out[step_back(last_step)] =
        (struct way_out){(uint16_t)from, (uint16_t)paces, (uint16_t)last, (uint16_t)first};
    network->paver_count = last + 1;
    for (struct paver *paver = &network->pavers[first]; paver <= &network->pavers[last]; paver++) {
        paver->lane = (uint16_t)lane;
        paver->ends[0] = (uint16_t)from;
        paver->ends[1] = (uint16_t)to;
        paver->to_ends[1] = (uint16_t)(paces - paver->to_ends[0]);
    }
}

/* Rows are whole blocks of a fixed size, which a compiler does in one instruction each. */
enum { BLOCK = 8 };

static void allow_stop(uint16_t to_stop, const int16_t *restrict onward, int16_t *restrict row,
                       int32_t length)
{
    for (ptrdiff_t block = 0; block < length; block += BLOCK) {
        for (ptrdiff_t i = 0; i < BLOCK; i++) {
            const ptrdiff_t to = block + i;
            const int16_t saving = (int16_t)(row[to] - to_stop);
            row[to] = (int16_t)((onward[to] < saving ? onward[to] : saving) + to_stop);
        }
    }
}

/* A junction that only one lane has reached so far is as far from each as that lane's other end. */
static void add_junction(const struct network *network, int32_t from, int32_t added, int32_t paces)
{
    int16_t *row = paces_from(network, added);
    for (int32_t other = 0; other < added; other++) {
        row[other] = (int16_t)min32(paces_from(network, from)[other] + paces, PACES_NEVER);
        paces_from(network, other)[added] = row[other];
    }
    row[added] = 0;
}

/* A lane that closes a loop may shorten the way from any of the first `count` junctions. */
static void add_loop(const struct network *network, const uint16_t ends[2], int32_t paces,
                     int32_t count)
{
    for (int32_t from = 0; from < count; from++) {
        int16_t *row = paces_from(network, from);
        const int32_t near = row[ends[1]] < row[ends[0]];
        const int32_t to_far_end = row[ends[near]] + paces;
        if (to_far_end < row[ends[!near]])
            allow_stop((uint16_t)to_far_end, paces_from(network, ends[!near]), row, count);
    }
}

/* Adds the lanes in the order in which they were traced, so each begins at a known junction. */
static void time_junctions(struct network *network)
{
    network->row_length = (network->junction_count + BLOCK - 1) / BLOCK * BLOCK;
    network->paces = memory_allocate((size_t)network->junction_count * (size_t)network->row_length,
                                     sizeof *network->paces);
    int32_t known = 1;
    for (int32_t lane = 0; lane < network->lane_count; lane++) {
        const struct paver *start = &network->pavers[network->lanes[lane].ends[0]];
        if (start->ends[1] == known)
            add_junction(network, start->ends[0], known++, start->to_ends[1]);
        else
            add_loop(network, start->ends, start->to_ends[1], known);
    }
}

void network_trace(const struct land *land, int32_t district)
{
    struct network *network = &land->routes->networks[district];
    const struct tracing tracing = {land, district, network};
    network->pavers = memory_resize(NULL, PAVING_MAX, sizeof *network->pavers);
    network->lanes = memory_resize(NULL, LANE_MAX, sizeof *network->lanes);
    network->junctions = memory_resize(NULL, JUNCTION_MAX, sizeof *network->junctions);
    if (is_street(&tracing, plan_square(&land->plans[district])))
        junction_at(network, plan_square(&land->plans[district]));
    for (int32_t from = 0; from < network->junction_count; from++) {
        for (int32_t step = 0; step < STRAIGHT_STEPS; step++) {
            const struct junction *junction = &network->junctions[from];
            if (junction->ways_out[step].paces == NO_WAY_OUT &&
                is_street(&tracing, step_from(junction->at, step)))
                trace_lane(&tracing, from, step);
        }
    }
    network->pavers =
        memory_resize(network->pavers, (size_t)network->paver_count, sizeof *network->pavers);
    network->lanes =
        memory_resize(network->lanes, (size_t)network->lane_count, sizeof *network->lanes);
    network->junctions = memory_resize(network->junctions, (size_t)network->junction_count,
                                       sizeof *network->junctions);
    time_junctions(network);
    for (int32_t i = 0; i < network->paver_count; i++)
        routes_keep_approach(land, land_index(land, paver_point(&network->pavers[i])),
                             approach_make(i + 1, 0, 0, false));
}

/* The lane that starts the quickest way from one junction to another, which it moves along. */
static struct stretch next_lane(const struct network *network, int32_t *junction, int32_t goal)
{
    const int16_t *to_goal = paces_from(network, goal);
    const struct way_out *ways = network->junctions[*junction].ways_out;
    int32_t best = INT32_MAX; /* its paces, with its step in the lowest bits */
#pragma GCC unroll 4
    for (int32_t step = 0; step < STRAIGHT_STEPS; step++)
        best =
            min32(best, (ways[step].paces + to_goal[ways[step].junction]) * STRAIGHT_STEPS + step);
    const struct way_out *way = &ways[(uint32_t)best % STRAIGHT_STEPS];
    *junction = way->junction;
    return (struct stretch){way->first_paver, way->last_paver};
}

struct course course_begin(const struct network *network, int32_t from, int32_t to)
{
    const struct paver *start = &network->pavers[from];
    const struct paver *finish = &network->pavers[to];
    const int32_t by_ends[2] = {paces_leaving_by(network, start, 0, finish),
                                paces_leaving_by(network, start, 1, finish)};
    const int32_t leave_by = by_ends[1] < by_ends[0];
    if (paces_along_lane(start, finish) <= by_ends[leave_by])
        return (struct course){.network = network, .stretch = {from, to}};
    const int32_t enter_by = paces_entering_by(network, start->ends[leave_by], 1, finish) <
                             paces_entering_by(network, start->ends[leave_by], 0, finish);
    return (struct course){.network = network,
                           .stretch = {from, network->lanes[start->lane].ends[leave_by]},
                           .last = {network->lanes[finish->lane].ends[enter_by], to},
                           .junction = start->ends[leave_by],
                           .goal = finish->ends[enter_by],
                           .most_to_come = JUNCTION_MAX};
}

bool course_go_on(struct course *course)
{
    if (course->most_to_come == 0)
        return false;
    if (--course->most_to_come > 0 && course->junction != course->goal) {
        course->stretch = next_lane(course->network, &course->junction, course->goal);
    } else {
        course->stretch = course->last;
        course->most_to_come = 0;
    }
    return true;
}
