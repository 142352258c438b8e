/* Charts the open water that a town's fish swim in. */
#include "land/making.h"
#include "land/steps.h"

#include <string.h>

struct open_water_search {
    const struct land *land;
    const struct plan *plan;
};

/* Water that no jetty or bridge will ever cover. */
static inline bool is_open(const struct open_water_search *search, struct point at)
{
    return rect_contains(search->plan->bounds, at) && land_is_water(search->land, at) &&
           land_marking(search->land, at) == MARKING_NONE &&
           !rect_contains(search->plan->plots[PLOT_JETTY].area, at);
}

/* The open cells in a line beyond `from`, up to `most`. */
static int32_t open_run(const struct open_water_search *search, struct point from,
                        struct point step, int32_t most)
{
    int32_t cells = 0;
    for (; cells < most; cells++) {
        from = point_offset(from, step.x, step.y);
        if (!is_open(search, from))
            break;
    }
    return cells;
}

/* The longest row of open water that passes near the middle of the lake. */
static struct rect find_spine(const struct open_water_search *search)
{
    enum { SEARCH_ROWS = 2 };
    const int32_t radius = search->plan->lake_radius;
    struct rect spine = {0};
    for (int32_t rows = -SEARCH_ROWS; rows <= SEARCH_ROWS; rows++) {
        const struct point middle = point_offset(search->plan->lake, 0, rows);
        if (!is_open(search, middle))
            continue;
        const int32_t west = open_run(search, middle, (struct point){-1, 0}, radius);
        const int32_t east = open_run(search, middle, (struct point){1, 0}, radius);
        if (west + 1 + east > spine.width)
            spine = (struct rect){middle.x - west, middle.y, west + 1 + east, 1};
    }
    return spine;
}

static void chart_bank(const struct open_water_search *search, struct open_water *lake,
                       enum bank bank)
{
    int32_t depths[LAKE_COLUMNS] = {0};
    for (int32_t i = 0; i < lake->length + 2 * LAKE_CLEARANCE; i++) {
        depths[i] =
            open_run(search, point_offset(lake->spine[0], i - LAKE_CLEARANCE, 0),
                     (struct point){0, bank_direction(bank)}, search->plan->lake_radius / 3);
    }

    int32_t *reach = lake->reach[bank];
    reach[0] = reach[lake->length - 1] = 0;
    for (int32_t i = 1; i < lake->length - 1; i++) {
        reach[i] = reach[i - 1] + 1;
        for (int32_t beside = 0; beside <= 2 * LAKE_CLEARANCE; beside++)
            reach[i] = min32(reach[i], depths[i + beside]);
    }
    for (int32_t i = lake->length - 2; i > 0; i--)
        reach[i] = min32(reach[i], reach[i + 1] + 1);
}

static void chart_still_water(const struct open_water_search *search, struct open_water *lake)
{
    enum { NARROWEST_COLUMNS = 10 };
    const struct rect spine = rect_grow(find_spine(search), -LAKE_CLEARANCE, 0);
    if (spine.width < NARROWEST_COLUMNS)
        return;
    lake->length = spine.width;
    for (int32_t i = 0; i < spine.width; i++)
        lake->spine[i] = (struct point){spine.x + i, spine.y};
    chart_bank(search, lake, BANK_NORTH);
    chart_bank(search, lake, BANK_SOUTH);
}

enum { CHANNEL_CELLS = LAKE_COLUMNS * (LAKE_RADIUS + 1) };

/* A breadth-first search of a river or a narrow inlet. */
struct channel {
    struct rect area;
    uint8_t steps_back[CHANNEL_CELLS]; /* towards the start, counted from 1; 0 if not reached */
    struct point reached[CHANNEL_CELLS];
};

static uint8_t *step_back_at(struct channel *channel, struct point at)
{
    const struct rect area = channel->area;
    return &channel->steps_back[(at.y - area.y) * area.width + at.x - area.x];
}

static bool has_clearance(const struct open_water_search *search, struct point at)
{
    const int32_t cells = 2 * RIVER_CLEARANCE + 1;
    return open_run(search, point_offset(at, -RIVER_CLEARANCE - 1, 0), steps[0], cells) == cells;
}

static struct point swim_farthest(const struct open_water_search *search, struct channel *channel,
                                  struct point start)
{
    memset(channel->steps_back, 0, sizeof channel->steps_back);
    *step_back_at(channel, start) = 1;
    channel->reached[0] = start;
    int32_t count = 1;
    for (int32_t i = 0; i < count; i++) {
        for (int32_t step = 0; step < STEP_COUNT; step++) {
            const struct point next = step_from(channel->reached[i], step);
            if (!rect_contains(channel->area, next) || *step_back_at(channel, next) ||
                !has_clearance(search, next))
                continue;
            *step_back_at(channel, next) = (uint8_t)(1 + step_back(step));
            channel->reached[count++] = next;
        }
    }
    return channel->reached[count - 1];
}

/* The spine joins the two cells of the channel that are farthest apart. */
static void chart_channel(const struct open_water_search *search, struct open_water *river)
{
    const struct plan *plan = search->plan;
    if (!has_clearance(search, plan->lake))
        return;
    struct channel channel;
    channel.area = rect_near(plan->lake, plan->lake_radius, plan->lake_radius / 2);
    const struct point end = swim_farthest(search, &channel, plan->lake);
    struct point at = swim_farthest(search, &channel, end);
    int32_t length = 1;
    for (river->spine[0] = at; !point_equal(at, end) && length < LAKE_COLUMNS; length++) {
        at = step_from(at, *step_back_at(&channel, at) - 1);
        river->spine[length] = at;
    }
    river->length = length < 2 ? 0 : length;
}

void open_water_chart(struct land *land, int32_t district)
{
    struct plan *plan = &land->plans[district];
    const struct open_water_search search = {land, plan};
    plan->open_water = (struct open_water){0};
    if (plan->water != WATER_RIVER)
        chart_still_water(&search, &plan->open_water);
    if (plan->open_water.length == 0)
        chart_channel(&search, &plan->open_water);
}
