/* Sets plots aside for what a town builds when it is old. */
#include "land/survey/tract.h"

#include <stdlib.h>

enum attraction { NEAR_NOTHING, NEAR_ROCK, NEAR_DEEP_WATER };

/* Distances are in columns, from the middle of the plot. */
struct reserve_rule {
    enum plot_purpose purpose;
    int32_t total; /* of this purpose, with those that the town has; 0 for the map's great works */
    int32_t width, height;
    enum attraction near;
    int32_t near_pull;     /* columns of detour that one column nearer to that is worth */
    int32_t within;        /* the farthest from it that the plot can be, or 0 */
    int32_t height_pull;   /* columns of detour that 16 steps of elevation are worth */
    bool on_any_ground;    /* beach and marsh too */
    int32_t track_columns; /* of clear track on each side, in front of a station */
};

/* Each list is in the order in which they choose. */
static const struct reserve_rule waterfront[] = {
    {.purpose = PLOT_FOR_HARBOUR,
     .total = 2,
     .width = 13,
     .height = 5,
     .near = NEAR_DEEP_WATER,
     .near_pull = 4,
     .within = 20,
     .on_any_ground = true},
};

static const struct reserve_rule inland[] = {
    {.purpose = PLOT_FOR_GREAT_WORK,
     .total = 1,
     .width = 21,
     .height = 10,
     .near = NEAR_DEEP_WATER,
     .near_pull = 2,
     .within = 34},
    {.purpose = PLOT_FOR_STATION, .total = 1, .width = 15, .height = 5, .track_columns = 8},
    {.purpose = PLOT_FOR_GREAT_WORK, .width = 21, .height = 10, .height_pull = 2},
    {.purpose = PLOT_FOR_BUILDING, .total = 48, .width = PLOT_WIDTH, .height = PLOT_HEIGHT},
    {.purpose = PLOT_FOR_PASTURE, .total = 4, .width = 15, .height = 5},
    {.purpose = PLOT_FOR_QUARRY,
     .total = 2,
     .width = 13,
     .height = 5,
     .near = NEAR_ROCK,
     .near_pull = 2,
     .height_pull = 4},
};

/* The distances to what a rule likes to be near, or NULL. */
static uint8_t *measure(const struct tract *tract, enum attraction attraction)
{
    enum { SHIP_COLUMNS = 5 }; /* from the nearest land, of water that would float one */
    if (attraction != NEAR_DEEP_WATER)
        return attraction == NEAR_ROCK ? tract_distances(tract, COVERS_ROCK) : NULL;
    uint8_t *layer = tract_distances(tract, COVERS_DRY | COVERS_ROCK);
    for (int32_t cell = 0; cell < tract->area.width * tract->area.height; cell++)
        layer[cell] = layer[cell] >= SHIP_COLUMNS ? 0 : UINT8_MAX;
    tract_measure(tract, layer);
    return layer;
}

struct reserve_search {
    const struct tract *tract;
    const struct reserve_rule *rule;
    uint8_t *distances;
};

/* The ground in front of a station that its track and trains need. */
static struct lot_shape track_shape(const struct reserve_rule *rule)
{
    return (struct lot_shape){.width = rule->width + 2 * rule->track_columns,
                              .height = PLATFORM_ROWS + 1,
                              .footing = FOOTING_OPEN};
}

static int32_t reserve_drawback(const void *context, struct point door)
{
    enum { OUT_OF_SIGHT_COLUMNS = 50, ELEVATION_STEPS = 16 };
    const struct reserve_search *search = context;
    const struct reserve_rule *rule = search->rule;
    const struct tract *tract = search->tract;
    const struct point middle = point_offset(door, 0, -(rule->height + 1) / 2);
    const int32_t near = search->distances ? tract_read(tract, search->distances, middle) : 0;
    const struct lot_shape track = track_shape(rule);
    if ((rule->within && near > rule->within) ||
        (rule->track_columns &&
         !tract_fits(tract, &track, point_offset(door, 0, track.height + 1))))
        return LOT_UNFIT;
    return point_distance(middle, tract->square) +
           min32(near, OUT_OF_SIGHT_COLUMNS) * rule->near_pull -
           land_elevation(tract->land, middle) * rule->height_pull / ELEVATION_STEPS;
}

static int32_t plots_wanted(const struct tract *tract, const struct reserve_rule *rule)
{
    const struct plan *plan = tract->plan;
    int32_t wanted = rule->total ? rule->total : map_rules[tract->land->map].great_works;
    for (int32_t plot = 0; plot < plan->plot_count; plot++)
        wanted -= plan->plots[plot].purpose == rule->purpose;
    return min32(wanted, PLOT_MAX - plan->plot_count);
}

static void add_plot(struct tract *tract, const struct reserve_rule *rule, struct point door)
{
    enum { OUTSKIRTS_COLUMNS = 40 }; /* they seem this much farther than the town's own plots */
    const struct rect area = area_above(door, rule->width, rule->height);
    tract->plan->plots[tract->plan->plot_count++] = (struct plot){
        door, area, rule->purpose, point_distance(door, tract->square) + OUTSKIRTS_COLUMNS};
    tract_mark(tract, area, MARKING_PLOT);
    tract_keep_clear(tract, rect_grow(area, LANE_COLUMNS, 1));
    if (rule->track_columns) {
        /* It is kept clear all the way out of the town. */
        const struct point track = point_offset(door, 0, PLATFORM_ROWS);
        tract_keep_clear(tract, area_around(track, 4 * rule->track_columns, PLATFORM_ROWS - 1));
    }
}

static void set_aside(struct tract *tract, const struct reserve_rule *rule)
{
    const struct reserve_search context = {tract, rule, measure(tract, rule->near)};
    const struct lot_search search = {
        .shape = {.width = rule->width,
                  .height = rule->height,
                  .margin_columns = rule->on_any_ground ? 1 : LANE_COLUMNS,
                  .margin_rows = 1,
                  .footing = rule->on_any_ground ? FOOTING_BARE : FOOTING_FIRM},
        .reach_columns = TRACT_COLUMNS,
        .stride = 3,
        .drawback = reserve_drawback,
        .context = &context};
    struct lots lots = lots_rank(tract, &search);
    struct point door;
    for (int32_t wanted = plots_wanted(tract, rule); wanted > 0 && lots_next(&lots, &door);
         wanted--)
        add_plot(tract, rule, door);
    lots_release(&lots);
    free(context.distances);
}

void reserves_mark_waterfront(struct tract *tract)
{
    for (int32_t i = 0; i < COUNT_OF(waterfront); i++)
        set_aside(tract, &waterfront[i]);
}

void reserves_mark_inland(struct tract *tract)
{
    for (int32_t i = 0; i < COUNT_OF(inland); i++)
        set_aside(tract, &inland[i]);
}
