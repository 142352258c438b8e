/* Sets plots aside for what a town builds when it is old. */
#include "land/survey/town/lots.h"

/* All in columns, unless they say otherwise. */
static const struct {
    int32_t stride;                  /* between the doors tried, unless the search is thorough */
    int32_t bank_columns, bank_rows; /* from a plot's margin to the water, if it is on the bank */
    int32_t farthest_pull;           /* what is farther off pulls no harder */
    int32_t marsh;                   /* the drawback of standing in one */
    int32_t kin_pull;                /* the drawback of each column from the first of its kind */
    int32_t outskirts;               /* they seem this much more remote than the town's own plots */
    int32_t tracks_kept;             /* times a station's own track, that is kept clear each way */
} reserves = {
    .stride = 3,
    .bank_columns = 3,
    .bank_rows = 2,
    .farthest_pull = 50,
    .marsh = 50,
    .kin_pull = 2,
    .outskirts = 40,
    .tracks_kept = 5,
};

enum { ELEVATION_STEPS = 16 }; /* the unit of a rule's `height_pull` */

/* Each has a margin of one cell, and a house has its lane. */
static const struct plot_size {
    int32_t width, height;
    enum footing footing;
} sizes[PLOT_PURPOSE_COUNT] = {
    [PLOT_FOR_BUILDING] = {.width = PLOT_WIDTH, .height = PLOT_HEIGHT, .footing = FOOTING_FIRM},
    [PLOT_FOR_PASTURE] = {.width = 15, .height = 5, .footing = FOOTING_FIRM},
    [PLOT_FOR_QUARRY] = {.width = 13, .height = 5, .footing = FOOTING_BARE},
    [PLOT_FOR_HARBOUR] = {.width = 13, .height = 5, .footing = FOOTING_BARE},
    [PLOT_FOR_STATION] = {.width = 15, .height = 5, .footing = FOOTING_BARE},
    [PLOT_FOR_GREAT_WORK] = {.width = 21, .height = 10, .footing = FOOTING_BARE},
    [PLOT_FOR_LIGHTHOUSE] = {.width = PLOT_WIDTH, .height = 10, .footing = FOOTING_BARE},
};

static const struct plot_size small_great_work = {
    .width = 13, .height = 7, .footing = FOOTING_BARE};

/* Distances are in columns, from the middle of the plot. */
struct reserve_rule {
    enum plot_purpose purpose;
    int32_t total; /* of this purpose, with those that the town has; 0 for the map's great works */
    const struct plot_size *size; /* if not the usual */
    enum nearby near;
    int32_t near_pull;   /* columns of detour that one column nearer to that is worth */
    int32_t within;      /* the farthest from it that the plot can be, or 0 */
    int32_t height_pull; /* columns of detour that ELEVATION_STEPS are worth */
    bool on_the_bank;
    bool joins_its_kind;   /* it lies near the first of its purpose, and not near the square */
    bool is_thorough;      /* it tries every cell, and not only a lattice of them */
    int32_t track_columns; /* of clear track on each side, in front of a station */
};

/* Each list is in the order in which they choose. */
static const struct reserve_rule waterfront[] = {
    {.purpose = PLOT_FOR_HARBOUR,
     .total = 1,
     .near = NEARBY_DEEP_WATER,
     .near_pull = 4,
     .within = 24,
     .on_the_bank = true},
    {.purpose = PLOT_FOR_HARBOUR,
     .total = 2,
     .near = NEARBY_DEEP_WATER,
     .near_pull = 4,
     .within = 24,
     .on_the_bank = true,
     .joins_its_kind = true},
};

/* On cramped land, a town gets one of each before it gets a second of any. */
static const struct reserve_rule the_rest[] = {
    {.purpose = PLOT_FOR_STATION, .total = 1, .track_columns = 6},
    {.purpose = PLOT_FOR_GREAT_WORK,
     .total = 1,
     .near = NEARBY_DEEP_WATER,
     .near_pull = 2,
     .within = 38},
    {.purpose = PLOT_FOR_GREAT_WORK, .total = 1, .height_pull = 2, .is_thorough = true},
    {.purpose = PLOT_FOR_STATION, .total = 1, .track_columns = 3, .is_thorough = true},
    {.purpose = PLOT_FOR_GREAT_WORK, .total = 1, .size = &small_great_work, .is_thorough = true},
    {.purpose = PLOT_FOR_HARBOUR,
     .total = 2,
     .near = NEARBY_DEEP_WATER,
     .near_pull = 4,
     .within = 24,
     .on_the_bank = true,
     .is_thorough = true},
    {.purpose = PLOT_FOR_QUARRY, .total = 1, .near = NEARBY_ROCK, .near_pull = 2, .height_pull = 4},
    {.purpose = PLOT_FOR_PASTURE, .total = 2},
    {.purpose = PLOT_FOR_LIGHTHOUSE,
     .total = 1,
     .near = NEARBY_DEEP_WATER,
     .near_pull = 4,
     .within = 26,
     .on_the_bank = true},
    {.purpose = PLOT_FOR_BUILDING, .total = PLOT_FIRST_FREE + 38},
    {.purpose = PLOT_FOR_GREAT_WORK, .height_pull = 2},
    {.purpose = PLOT_FOR_QUARRY, .total = 2, .near = NEARBY_ROCK, .near_pull = 2, .height_pull = 4},
    {.purpose = PLOT_FOR_PASTURE, .total = 4},
    {.purpose = PLOT_FOR_BUILDING, .total = PLOT_FIRST_FREE + 46},
};

static struct lot_shape shape_of(const struct reserve_rule *rule)
{
    const struct plot_size *size = rule->size ? rule->size : &sizes[rule->purpose];
    return (struct lot_shape){.width = size->width,
                              .height = size->height,
                              .margin_columns =
                                  rule->purpose == PLOT_FOR_BUILDING ? LANE_COLUMNS : 1,
                              .margin_rows = 1,
                              .footing = size->footing};
}

struct reserve_search {
    const struct tract *tract;
    const struct reserve_rule *rule;
    struct point first; /* the door of the first plot of its purpose, or else the square */
};

/* The ground in front of a station that its track and trains need. */
static struct lot_shape track_shape(const struct reserve_rule *rule)
{
    return (struct lot_shape){.width = shape_of(rule).width + 2 * rule->track_columns,
                              .height = PLATFORM_ROWS + 1,
                              .footing = FOOTING_OPEN};
}

/* Whether there is water just beyond the lane on one of its four sides. */
static bool is_on_a_bank(const struct land *land, struct lot_shape shape, struct point door)
{
    const struct point middle = point_offset(door, 0, -(shape.height + 1) / 2);
    const int32_t columns = shape.width / 2 + shape.margin_columns + reserves.bank_columns;
    const int32_t rows = shape.height / 2 + shape.margin_rows + reserves.bank_rows;
    for (int32_t step = 0; step < STRAIGHT_STEPS; step++) {
        if (land_is_water(land,
                          point_offset(middle, steps[step].x * columns, steps[step].y * rows)))
            return true;
    }
    return false;
}

static int32_t reserve_drawback(const void *context, struct point door)
{
    const struct reserve_search *search = context;
    const struct reserve_rule *rule = search->rule;
    const struct tract *tract = search->tract;
    const struct point middle = point_offset(door, 0, -(shape_of(rule).height + 1) / 2);
    const int32_t near = rule->near ? tract_distance(tract, rule->near, middle) : 0;
    const struct lot_shape track = track_shape(rule);
    if ((rule->within && near > rule->within) ||
        (rule->on_the_bank && !is_on_a_bank(tract->land, shape_of(rule), door)) ||
        (rule->track_columns && !lot_fits(tract, &track, point_offset(door, 0, track.height + 1))))
        return LOT_UNFIT;
    const int32_t distance = rule->joins_its_kind
                                 ? reserves.kin_pull * point_distance(door, search->first)
                                 : tract_journey(tract, middle);
    const bool in_marsh = land_cover(tract->land, middle) == COVER_MARSH;
    return distance + in_marsh * reserves.marsh +
           min32(near, reserves.farthest_pull) * rule->near_pull -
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
    const struct rect area = area_above(door, shape_of(rule).width, shape_of(rule).height);
    tract->plan->plots[tract->plan->plot_count++] =
        (struct plot){door, area, rule->purpose, tract_journey(tract, door) + reserves.outskirts};
    tract_mark(tract, area, MARKING_PLOT);
    tract_keep_clear(tract, rect_grow(area, shape_of(rule).margin_columns, 1));
    if (rule->track_columns) {
        /* The track is kept clear all the way out of the town. */
        const struct point track = point_offset(door, 0, PLATFORM_ROWS);
        tract_keep_clear(
            tract, rect_near(track, reserves.tracks_kept * rule->track_columns, PLATFORM_ROWS - 1));
    }
}

static struct point first_door(const struct plan *plan, enum plot_purpose purpose)
{
    const int32_t plot = plan_first_plot(plan, purpose);
    return plan->plots[plot == NO_SLOT ? PLOT_SQUARE : plot].door;
}

static void set_aside(struct tract *tract, const struct reserve_rule *rule)
{
    int32_t wanted = plots_wanted(tract, rule);
    if (wanted <= 0)
        return;
    const struct reserve_search context = {tract, rule, first_door(tract->plan, rule->purpose)};
    const struct lot_search search = {.shape = shape_of(rule),
                                      .reach_columns = TRACT_COLUMNS,
                                      .stride = rule->is_thorough ? 1 : reserves.stride,
                                      .drawback = reserve_drawback,
                                      .context = &context};
    struct lots lots = lots_rank(tract, &search);
    for (struct point door; wanted > 0 && lots_next(&lots, &door); wanted--)
        add_plot(tract, rule, door);
    lots_release(&lots);
}

void reserves_mark_waterfront(struct tract *tract)
{
    for (int32_t i = 0; i < COUNT_OF(waterfront); i++)
        set_aside(tract, &waterfront[i]);
}

void reserves_mark_the_rest(struct tract *tract)
{
    for (int32_t i = 0; i < COUNT_OF(the_rest); i++)
        set_aside(tract, &the_rest[i]);
}
