/* Charts the open water of a district's lake. */
#include "land/making.h"

struct sounding {
    const struct land *land;
    const struct plan *plan;
};

/* Water that no jetty or bridge will ever cover. */
static inline bool is_open(const struct sounding *sounding, struct point at)
{
    return rect_contains(sounding->plan->bounds, at) && land_is_water(sounding->land, at) &&
           land_marking(sounding->land, at) == MARKING_NONE &&
           !rect_contains(sounding->plan->plots[PLOT_JETTY].area, at);
}

/* The open cells in a line beyond `from`, up to `most`. */
static int32_t open_run(const struct sounding *sounding, struct point from, struct point step,
                        int32_t most)
{
    int32_t cells = 0;
    for (; cells < most; cells++) {
        from = point_offset(from, step.x, step.y);
        if (!is_open(sounding, from))
            break;
    }
    return cells;
}

/* The longest row of open water that passes near the middle of the lake. */
static struct rect find_spine(const struct sounding *sounding)
{
    enum { SEARCH_ROWS = 2 };
    struct rect spine = {0};
    for (int32_t rows = -SEARCH_ROWS; rows <= SEARCH_ROWS; rows++) {
        const struct point middle = point_offset(sounding->plan->lake, 0, rows);
        if (!is_open(sounding, middle))
            continue;
        const int32_t west = open_run(sounding, middle, (struct point){-1, 0}, LAKE_RADIUS);
        const int32_t east = open_run(sounding, middle, (struct point){1, 0}, LAKE_RADIUS);
        if (west + 1 + east > spine.width)
            spine = (struct rect){middle.x - west, middle.y, west + 1 + east, 1};
    }
    return spine;
}

static void chart_bank(const struct sounding *sounding, struct open_water *lake, enum bank bank)
{
    int32_t depths[LAKE_COLUMNS] = {0};
    for (int32_t i = 0; i < lake->columns + 2 * LAKE_CLEARANCE; i++) {
        depths[i] = open_run(sounding, point_offset(lake->west, i - LAKE_CLEARANCE, 0),
                             (struct point){0, bank_direction(bank)}, LAKE_RADIUS / 3);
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

void open_water_chart(struct land *land, int32_t district)
{
    const struct sounding sounding = {land, &land->plans[district]};
    struct open_water *lake = &land->plans[district].open_water;
    const struct rect spine = find_spine(&sounding);
    if (spine.width - 2 * LAKE_CLEARANCE < 2)
        return;
    lake->west = (struct point){spine.x + LAKE_CLEARANCE, spine.y};
    lake->columns = spine.width - 2 * LAKE_CLEARANCE;
    chart_bank(&sounding, lake, BANK_NORTH);
    chart_bank(&sounding, lake, BANK_SOUTH);
}
