#include "lake.h"

static const int32_t bank_rows[BANK_COUNT] = {[BANK_NORTH] = -1, [BANK_SOUTH] = 1};

/* Water that no jetty or bridge will ever cover. */
static inline bool is_open(const struct survey *survey, struct point at)
{
    return rect_contains(survey->plan->bounds, at) && land_is_water(survey->land, at) &&
           land_marking(survey->land, at) == MARKING_NONE &&
           !rect_contains(survey->plan->plots[PLOT_JETTY].area, at);
}

/* The open cells in a line beyond `from`, up to `most`. */
static int32_t open_run(const struct survey *survey, struct point from, struct point step,
                        int32_t most)
{
    int32_t cells = 0;
    for (; cells < most; cells++) {
        from = point_offset(from, step.x, step.y);
        if (!is_open(survey, from))
            break;
    }
    return cells;
}

/* The longest row of open water that passes near the middle of the lake. */
static struct rect find_spine(const struct survey *survey)
{
    enum { SEARCH_ROWS = 2 };
    struct rect spine = {0};
    for (int32_t rows = -SEARCH_ROWS; rows <= SEARCH_ROWS; rows++) {
        const struct point middle = point_offset(survey->plan->lake, 0, rows);
        if (!is_open(survey, middle))
            continue;
        const int32_t west = open_run(survey, middle, (struct point){-1, 0}, LAKE_RADIUS);
        const int32_t east = open_run(survey, middle, (struct point){1, 0}, LAKE_RADIUS);
        if (west + 1 + east > spine.width)
            spine = (struct rect){middle.x - west, middle.y, west + 1 + east, 1};
    }
    return spine;
}

static void chart_bank(const struct survey *survey, struct lake *lake, enum bank bank)
{
    int32_t depths[LAKE_COLUMNS] = {0};
    for (int32_t i = 0; i < lake->columns + 2 * LAKE_CLEARANCE; i++) {
        depths[i] = open_run(survey, point_offset(lake->west, i - LAKE_CLEARANCE, 0),
                             (struct point){0, bank_rows[bank]}, LAKE_RADIUS / 3);
    }

    int32_t *reach = lake->reach[bank];
    reach[0] = reach[lake->columns - 1] = 0;
    for (int32_t i = 1; i < lake->columns - 1; i++) {
        reach[i] = reach[i - 1] + 1;
        for (int32_t beside = 0; beside <= 2 * LAKE_CLEARANCE; beside++)
            reach[i] = min32(reach[i], depths[i + beside]);
    }
    for (int32_t i = lake->columns - 2; i > 0; i--)
        reach[i] = min32(reach[i], reach[i + 1] + 1);
}

bool lake_chart(const struct survey *survey, struct lake *lake)
{
    if (!survey_reaches(survey, survey->plan->lake, LAKE_RADIUS + survey->rule->range))
        return false;
    const struct rect spine = find_spine(survey);
    lake->west = (struct point){spine.x + LAKE_CLEARANCE, spine.y};
    lake->columns = spine.width - 2 * LAKE_CLEARANCE;
    if (lake->columns < 2)
        return false;
    chart_bank(survey, lake, BANK_NORTH);
    chart_bank(survey, lake, BANK_SOUTH);
    return true;
}

struct creature lake_swim(const struct lake *lake, struct circuit circuit, int64_t steps)
{
    const int32_t step = (int32_t)floor_modulo(steps, lake_lap_steps(lake));
    const bool eastward = step < lake->columns - 1;
    const int32_t column = eastward ? step : lake_lap_steps(lake) - step;
    const enum bank bank = eastward == (circuit.eastward == BANK_NORTH) ? BANK_NORTH : BANK_SOUTH;
    const int32_t rows = (lake->reach[bank][column] * circuit.percent + 50) / 100;
    return (struct creature){
        .at = point_offset(lake->west, column, bank_rows[bank] * rows),
        .facing = eastward ? 1 : -1,
        .pose = POSE_MOVING,
    };
}
