/* Marks out what a town will need, so that nothing that it builds is ever in the way. */
#include "land/survey/town/forms.h"
#include "land/survey/town/lots.h"

#include "thorp/base/noise.h"

/* Distances and drawbacks are in columns. */
static const struct {
    int32_t count, reach;  /* from the square */
    int32_t in_view_count; /* the first so many are on the first screen, whatever the form */
    int32_t in_view_reach;
    struct point view; /* from the middle of that screen to the farthest of them */
    int32_t sway_wavelength;
    int32_t off_row; /* the drawback of each half row out of line */
    int32_t luck;
} plots = {
    .count = 33,
    .reach = 100,
    .in_view_count = 5,
    .in_view_reach = 52,
    .view = {35, 8},
    .sway_wavelength = 34,
    .off_row = 3,
    .luck = 5,
};

/* The farm is the place that the fields gather round. */
static const struct {
    int32_t distance, reach; /* from the square, at best and at most */
    int32_t stride;
    int32_t off_distance, detour; /* the drawback of each column of those */
    int32_t cramped;              /* the drawback of having no room for four fields */
    int32_t luck;
} farms = {
    .distance = 30,
    .reach = 60,
    .stride = 6,
    .off_distance = 3,
    .detour = 4,
    .cramped = 30,
    .luck = 15,
};

static const struct {
    int32_t nearest, reach; /* from the square */
    int32_t stride;
    int32_t journey_per_drawback, remoteness_per_merit;
    int32_t luck;
} fields = {
    .nearest = 20,
    .reach = 90,
    .stride = 3,
    .journey_per_drawback = 2,
    .remoteness_per_merit = 3,
    .luck = 5,
};

/* A plot needs a lane down each side, and a street above and below. */
static const struct lot_shape plot_shape = {.width = PLOT_WIDTH,
                                            .height = PLOT_HEIGHT,
                                            .margin_columns = LANE_COLUMNS,
                                            .margin_rows = 1,
                                            .footing = FOOTING_FIRM};
static const struct lot_shape field_shape = {.width = FIELD_WIDTH,
                                             .height = FIELD_HEIGHT,
                                             .margin_columns = LANE_COLUMNS,
                                             .margin_rows = 1,
                                             .footing = FOOTING_FIRM};

struct town_draft {
    struct tract *tract;
    const struct form_rule *form;
    uint64_t seed;
    struct point farm;
};

/* A green is an oval that takes in the square, and lies away from the water. */
static void keep_green(const struct town_draft *draft)
{
    enum { ROW_SQUARED = 8 }; /* a row counts for just under three columns, so the oval is flat */
    struct tract *tract = draft->tract;
    const int32_t columns = draft->form->green_columns;
    const int32_t inland = sign32(tract->square.x - tract->plan->plots[PLOT_JETTY].door.x);
    const struct point middle = point_offset(tract->square, inland * columns / 3, 1);
    const int32_t rows = columns / 3;
    for (int32_t row = -rows; columns > 0 && row <= rows; row++) {
        const int32_t half = square_root(columns * columns - ROW_SQUARED * row * row);
        tract_keep_clear(tract, rect_near(point_offset(middle, 0, row), half, 0));
    }
}

/* How far a place seems from the life of the town, in columns. */
static int32_t remoteness(const struct town_draft *draft, struct point at)
{
    const struct tract *tract = draft->tract;
    const struct form_rule *form = draft->form;
    return (form->pull.square * point_distance(at, tract->square) +
            form->pull.water * tract_distance(tract, NEARBY_WATER, at) +
            form->pull.jetty * point_distance(at, tract->plan->plots[PLOT_JETTY].door) +
            form->pull.summit * point_distance(at, tract->survey->summits[tract->district]) +
            form->pull.axis * ROW_COLUMNS * abs32(at.y - tract->square.y)) /
               10 +
           tract_detour(tract, at);
}

static int32_t luck(const struct town_draft *draft, struct point at, int32_t most)
{
    struct dice dice = {hash_add(draft->seed, land_index(draft->tract->land, at))};
    return dice_below(&dice, most);
}

/* The farm is close by, on the square's side of the water, where the houses least want to be. */
static int32_t farm_drawback(const void *context, struct point gate)
{
    const struct town_draft *draft = context;
    const struct tract *tract = draft->tract;
    const struct lot_shape farm = {.width = 2 * FIELD_WIDTH + LANE_COLUMNS,
                                   .height = 2 * FIELD_HEIGHT + 1,
                                   .footing = FOOTING_FIRM};
    const bool cramped = !lot_fits(tract, &farm, point_offset(gate, 0, FIELD_HEIGHT - 1));
    return farms.off_distance * abs32(point_distance(gate, tract->square) - farms.distance) +
           farms.detour * tract_detour(tract, gate) - remoteness(draft, gate) +
           cramped * farms.cramped + luck(draft, gate, farms.luck);
}

static int32_t field_drawback(const void *context, struct point gate)
{
    const struct town_draft *draft = context;
    const struct point middle = rect_centre(area_above(gate, FIELD_WIDTH, FIELD_HEIGHT));
    if (point_distance(middle, draft->tract->square) <= fields.nearest)
        return LOT_UNFIT;
    return point_distance(gate, draft->farm) +
           tract_journey(draft->tract, gate) / fields.journey_per_drawback -
           remoteness(draft, gate) / fields.remoteness_per_merit + luck(draft, gate, fields.luck);
}

static void mark_fields(struct town_draft *draft)
{
    struct tract *tract = draft->tract;
    const struct lot_search for_farm = {.shape = field_shape,
                                        .reach_columns = farms.reach,
                                        .stride = farms.stride,
                                        .drawback = farm_drawback,
                                        .context = draft};
    const struct lot_search for_fields = {.shape = field_shape,
                                          .reach_columns = fields.reach,
                                          .stride = fields.stride,
                                          .drawback = field_drawback,
                                          .context = draft};
    draft->farm = tract->square;
    lot_find(tract, &for_farm, &draft->farm);
    struct lots lots = lots_rank(tract, &for_fields);
    for (struct point gate; tract->plan->field_count < FIELD_MAX && lots_next(&lots, &gate);) {
        const struct rect area = area_above(gate, FIELD_WIDTH, FIELD_HEIGHT);
        tract->plan->fields[tract->plan->field_count++] = area;
        tract_mark(tract, area, MARKING_FIELD);
    }
    lots_release(&lots);
}

/* Doors keep to rows that sway together, like ploughed furrows. */
static int32_t half_rows_out_of_line(const struct town_draft *draft, struct point door)
{
    const struct point square = draft->tract->square;
    const int32_t pitch = draft->form->pitch_half_rows;
    const int32_t sway = noise_value(draft->seed, door.x, 0, plots.sway_wavelength) -
                         noise_value(draft->seed, square.x, 0, plots.sway_wavelength);
    const int32_t down = 2 * (door.y - square.y) - 2 * sway * draft->form->sway_rows / NOISE_ONE;
    const int32_t past = (int32_t)floor_modulo(down, pitch);
    return min32(past, pitch - past);
}

static int32_t plot_drawback(const void *context, struct point door)
{
    const struct town_draft *draft = context;
    return remoteness(draft, point_offset(door, 0, -PLOT_HEIGHT / 2)) +
           half_rows_out_of_line(draft, door) * plots.off_row + luck(draft, door, plots.luck);
}

/* The first screen has houses on it. */
static int32_t in_view_drawback(const void *context, struct point door)
{
    const struct town_draft *draft = context;
    const struct point view = draft->tract->plan->view;
    const bool in_view = rect_contains(rect_near(view, plots.view.x, plots.view.y),
                                       point_offset(door, 0, -PLOT_HEIGHT / 2));
    return in_view ? plot_drawback(context, door) : LOT_UNFIT;
}

static void mark_plots(const struct town_draft *draft, drawback_fn *drawback, int32_t reach_columns,
                       int32_t count)
{
    struct tract *tract = draft->tract;
    struct plan *plan = tract->plan;
    const int32_t most = plan->plot_count + count;
    const struct lot_search search = {.shape = plot_shape,
                                      .reach_columns = reach_columns,
                                      .stride = 1,
                                      .drawback = drawback,
                                      .context = draft};
    struct lots lots = lots_rank(tract, &search);
    for (struct point door; plan->plot_count < most && lots_next(&lots, &door);) {
        const struct rect area = area_above(door, PLOT_WIDTH, PLOT_HEIGHT);
        const int32_t gap = dice_between(&tract->dice, 0, draft->form->gap_columns);
        plan->plots[plan->plot_count++] =
            (struct plot){door, area, PLOT_FOR_BUILDING, remoteness(draft, rect_centre(area))};
        tract_mark(tract, area, MARKING_PLOT);
        tract_keep_clear(tract, rect_grow(area, plot_shape.margin_columns + gap, 0));
    }
    lots_release(&lots);
}

void town_mark_out(struct tract *tract)
{
    struct plan *plan = tract->plan;
    struct town_draft draft = {
        .tract = tract, .form = &form_rules[plan->form], .seed = dice_bits(&tract->dice)};
    tract_mark(tract, plan->square, MARKING_SQUARE);
    tract_mark(tract, plan->plots[PLOT_SQUARE].area, MARKING_PLOT);
    waterside_mark_out(tract);
    keep_green(&draft);
    mark_plots(&draft, in_view_drawback, plots.in_view_reach, plots.in_view_count);
    for (int32_t plot = PLOT_FIRST_FREE; plot < plan->plot_count; plot++)
        plan->plots[plot].remoteness = 0;
    reserves_mark_waterfront(tract);
    mark_fields(&draft);
    mark_plots(&draft, plot_drawback, plots.reach, plots.count - plots.in_view_count);
}
