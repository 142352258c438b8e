#include "land/survey/paths/paths.h"

#include "thorp/base/memory.h"

#include <stdlib.h>

struct pathfinder pathfinder_open(struct survey *survey, struct path_rule rule)
{
    const size_t cells = (size_t)survey->land->width * (size_t)survey->land->height;
    return (struct pathfinder){
        .survey = survey, .rule = rule, .visits = memory_allocate(cells, sizeof(struct visit))};
}

void pathfinder_close(struct pathfinder *finder)
{
    free(finder->visits);
}

uint8_t *pathfinder_toll(const struct pathfinder *finder, int32_t cell)
{
    const struct land *land = finder->survey->land;
    uint8_t *toll = &finder->visits[cell].toll;
    if (*toll == TOLL_UNKNOWN) {
        const struct point at = survey_point(land, cell);
        *toll = (uint8_t)(rect_contains(survey_interior(land), at)
                              ? finder->rule.toll(finder->rule.context, at)
                              : TOLL_CLOSED);
    }
    return toll;
}

static int32_t guess(const struct path_request *request, struct point at)
{
    return request->guess_toll * (request->is_direct ? point_distance(at, request->to)
                                                     : columns_by_grid(at, request->to));
}

static void reach_from(const struct pathfinder *finder, const struct path_request *request,
                       const int32_t districts[2], int32_t cell)
{
    const struct land *land = finder->survey->land;
    const struct path_rule *rule = &finder->rule;
    const struct visit here = finder->visits[cell];
    const struct point at = survey_point(land, cell);
    for (int32_t step = 0; step < STRAIGHT_STEPS; step++) {
        const int32_t next = cell + step_cells(step, land->width);
        struct visit *there = &finder->visits[next];
        const bool seen = there->search == finder->search;
        if ((seen && there->settled) ||
            (land->districts[next] != districts[0] && land->districts[next] != districts[1]))
            continue;
        const int32_t toll = *pathfinder_toll(finder, next);
        const bool turns = step != here.step && toll != rule->made_toll;
        const int32_t cost =
            here.cost + toll * (steps[step].y ? ROW_COLUMNS : 1) + turns * rule->turn_toll;
        if (toll >= (request->is_last_resort ? TOLL_CLOSED : TOLL_LAST_RESORT) ||
            (seen && there->cost <= cost))
            continue;
        *there = (struct visit){.cost = cost,
                                .search = finder->search,
                                .toll = (uint8_t)toll,
                                .step = (uint8_t)step & 3U};
        frontier_push(&finder->survey->frontier, next, cost + guess(request, step_from(at, step)));
    }
}

bool path_find(struct pathfinder *finder, struct path_request request)
{
    const struct land *land = finder->survey->land;
    const int32_t goal = (int32_t)land_index(land, request.to);
    int32_t cell = (int32_t)land_index(land, request.from);
    const int32_t districts[] = {land->districts[cell], land->districts[goal]};
    if (*pathfinder_toll(finder, cell) == TOLL_CLOSED)
        return false;
    finder->visits[cell] =
        (struct visit){.search = ++finder->search, .toll = finder->visits[cell].toll};
    frontier_restart(&finder->survey->frontier, guess(&request, request.from));
    while (cell != goal) {
        if (!finder->visits[cell].settled) {
            finder->visits[cell].settled = true;
            reach_from(finder, &request, districts, cell);
        }
        if (!frontier_pop(&finder->survey->frontier, &cell))
            return false;
    }
    return true;
}

static bool add_point(struct polyline *line, struct point at)
{
    if (line->count > 0 && point_equal(line->points[line->count - 1], at))
        return true;
    if (line->count == LINE_POINT_MAX)
        return false;
    line->points[line->count++] = at;
    return true;
}

bool path_append(const struct pathfinder *finder, struct path_request request,
                 struct polyline *line, int32_t toll)
{
    const struct land *land = finder->survey->land;
    const int32_t start = (int32_t)land_index(land, request.from);
    int32_t step = NO_SLOT;
    for (int32_t cell = (int32_t)land_index(land, request.to); cell != start;
         cell = path_previous(finder, cell)) {
        if (finder->visits[cell].step != step && !add_point(line, survey_point(land, cell)))
            return false;
        step = finder->visits[cell].step;
        finder->visits[cell].toll = (uint8_t)toll;
    }
    return add_point(line, request.from);
}
