/* Lays a district's streets with A*. Each new one joins the others wherever that is cheaper than
 * breaking new ground, so a few dozen searches grow into one network. */
#include "land/frontier.h"
#include "land/making.h"
#include "land/patch.h"

#include "thorp/base/memory.h"
#include "thorp/base/noise.h"

#include <stdlib.h>

enum {
    TOLL_CLOSED = 0,
    TOLL_STREET = 24,
    TOLL_GROUND = 38,
    TOLL_WANDER = 28, /* the most that noise adds, so that no long street is straight */
    TOLL_BESIDE = 30, /* for running alongside another street */
    TOLL_BRIDGE = 130,
    TOLL_TURN = 18,
    TOLL_GUESS = 30, /* a little over TOLL_STREET: a near-best street, found much sooner */
    WANDER_COLUMNS = 9,
    NEXT_DOOR_COLUMNS = 16,
    NEXT_DOOR_ROWS = 3,
};

struct visit {
    int32_t cost;
    uint8_t search; /* the rest is stale unless this is the current one */
    uint8_t step;   /* by which it was reached */
    uint8_t toll;
    bool settled;
};

struct paving {
    struct land *land;
    struct patch patch;
    struct visit *visits;
    struct frontier frontier;
    uint8_t search;
};

static int32_t toll_at(const struct land *land, struct point at, int32_t wander)
{
    const enum marking marking = land_marking(land, at);
    if (marking == MARKING_PLOT || marking == MARKING_FIELD)
        return TOLL_CLOSED;
    if (land_is_water(land, at))
        return TOLL_BRIDGE;
    if (marking == MARKING_SQUARE)
        return TOLL_STREET + 1;
    return TOLL_GROUND * ground_rules[land_ground(land, at)].effort_percent / 100 +
           wander * TOLL_WANDER / NOISE_ONE;
}

static void set_tolls(const struct paving *paving, int32_t district)
{
    const struct land *land = paving->land;
    const struct rect bounds = land->plans[district].bounds;
    const struct fractal wander = {
        .seed = hash_add(land->seed, district), .wavelength = WANDER_COLUMNS, .octaves = 1};
    int32_t *row = memory_allocate((size_t)bounds.width, sizeof *row);
    for (int32_t y = bounds.y; y < bounds.y + bounds.height; y++) {
        noise_fractal_row(&wander, y, bounds.width, row);
        for (int32_t x = bounds.x; x < bounds.x + bounds.width; x++) {
            const struct point at = {x, y};
            if (land->districts[land_index(land, at)] == district)
                paving->visits[patch_cell(&paving->patch, at)].toll =
                    (uint8_t)toll_at(land, at, row[x - bounds.x]);
        }
    }
    free(row);
}

static int32_t guess(struct point from, struct point to)
{
    return TOLL_GUESS * (abs32(from.x - to.x) + 2 * abs32(from.y - to.y));
}

static void reach_from(struct paving *paving, int32_t cell, struct point goal)
{
    const struct visit *here = &paving->visits[cell];
    const struct point at = patch_point(&paving->patch, cell);
    for (int32_t step = 0; step < STRAIGHT_STEPS; step++) {
        const int32_t next = cell + patch_step(&paving->patch, step);
        struct visit *there = &paving->visits[next];
        const bool turns = step != here->step && there->toll != TOLL_STREET;
        const int32_t cost = here->cost + there->toll * (steps[step].y ? 2 : 1) + turns * TOLL_TURN;
        if (there->toll == TOLL_CLOSED ||
            (there->search == paving->search && (there->settled || there->cost <= cost)))
            continue;
        *there = (struct visit){
            .cost = cost, .search = paving->search, .step = (uint8_t)step, .toll = there->toll};
        frontier_push(&paving->frontier, next, cost + guess(step_from(at, step), goal));
    }
}

static void pave(const struct paving *paving, int32_t cell)
{
    struct land *land = paving->land;
    if (paving->visits[cell].toll == TOLL_STREET)
        return;
    land->markings[land_index(land, patch_point(&paving->patch, cell))] = MARKING_STREET;
    paving->visits[cell].toll = TOLL_STREET;
    for (int32_t step = 0; step < STRAIGHT_STEPS; step++) {
        uint8_t *toll = &paving->visits[cell + patch_step(&paving->patch, step)].toll;
        if (*toll > TOLL_STREET && *toll < TOLL_BRIDGE)
            *toll += TOLL_BESIDE;
    }
}

static void lay_street(struct paving *paving, struct point from, struct point to)
{
    const int32_t start = patch_cell(&paving->patch, from);
    const int32_t goal = patch_cell(&paving->patch, to);
    struct visit *visits = paving->visits;
    visits[start] = (struct visit){.search = ++paving->search, .toll = visits[start].toll};
    frontier_restart(&paving->frontier, guess(from, to));
    int32_t cell = start;
    while (cell != goal) {
        if (!visits[cell].settled) {
            visits[cell].settled = true;
            reach_from(paving, cell, to);
        }
        if (!frontier_pop(&paving->frontier, &cell))
            return;
    }
    for (; cell != start; cell -= patch_step(&paving->patch, visits[cell].step))
        pave(paving, cell);
    pave(paving, start);
}

/* Joins a door to those beside it, and then to the square. */
static void join_door(struct paving *paving, const struct plan *plan, int32_t plot)
{
    const struct point door = plan->plots[plot].door;
    for (int32_t other = 0; other < plot; other++) {
        const struct point next_door = plan->plots[other].door;
        if (abs32(next_door.x - door.x) <= NEXT_DOOR_COLUMNS &&
            abs32(next_door.y - door.y) <= NEXT_DOOR_ROWS)
            lay_street(paving, door, next_door);
    }
    lay_street(paving, door, plan_square(plan));
}

/* A field is joined to the nearest door or field, so that fields share one lane. */
static void join_field(struct paving *paving, const struct plan *plan, int32_t field)
{
    const struct point gate = field_gate(plan, field);
    struct point nearest = plan_square(plan);
    for (int32_t i = 0; i < plan->plot_count + field; i++) {
        const struct point other =
            i < plan->plot_count ? plan->plots[i].door : field_gate(plan, i - plan->plot_count);
        nearest = point_distance(gate, other) < point_distance(gate, nearest) ? other : nearest;
    }
    lay_street(paving, gate, nearest);
    if (field == 0)
        lay_street(paving, gate, plan_square(plan));
}

void streets_lay(struct land *land, int32_t district)
{
    const struct plan *plan = &land->plans[district];
    struct paving paving = {.land = land, .patch = patch_of(plan)};
    paving.visits = memory_allocate((size_t)paving.patch.cell_count, sizeof *paving.visits);
    set_tolls(&paving, district);
    for (int32_t plot = PLOT_JETTY; plot < plan->plot_count; plot++)
        join_door(&paving, plan, plot);
    for (int32_t field = 0; field < plan->field_count; field++)
        join_field(&paving, plan, field);
    for (int32_t side = 0; side < SIDE_COUNT; side++) {
        if (plan->neighbours[side] != NO_SLOT)
            lay_street(&paving, plan->gates[side], plan_square(plan));
    }
    for (int32_t grove = 0; grove < GROVE_COUNT; grove++)
        lay_street(&paving, plan->groves[grove], plan_square(plan));
    frontier_release(&paving.frontier);
    free(paving.visits);
}
