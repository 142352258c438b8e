/* Marks out what a town will need, so that nothing that it builds is ever in the way. */
#include "land/survey/town/forms.h"
#include "land/survey/town/lots.h"

#include "thorp/base/noise.h"

/* All in columns. */
static const struct {
    int32_t farm_distance, field_clearance; /* from the square */
    int32_t plot_reach;
    int32_t sway_wavelength;
    int32_t off_row,
        luck;      /* added to a plot's remoteness: for each half row out of line; at most */
    int32_t heart; /* the first plots lie this near the view, whatever the form */
} layout = {
    .farm_distance = 30,
    .field_clearance = 20,
    .plot_reach = 100,
    .sway_wavelength = 34,
    .off_row = 3,
    .luck = 5,
    .heart = 26,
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
    struct tract *tract = draft->tract;
    const int32_t columns = draft->form->green_columns;
    const int32_t inland = sign32(tract->square.x - tract->plan->plots[PLOT_JETTY].door.x);
    const struct point middle = point_offset(tract->square, inland * columns / 3, 1);
    const int32_t rows = columns / 3;
    for (int32_t row = -rows; columns > 0 && row <= rows; row++) {
        const int32_t half = square_root(columns * columns - 8 * row * row);
        tract_keep_clear(tract, area_around(point_offset(middle, 0, row), half, 0));
    }
}

/* How far a place seems from the life of the town, in columns. */
static int32_t remoteness(const struct town_draft *draft, struct point at)
{
    const struct tract *tract = draft->tract;
    const struct form_rule *form = draft->form;
    return (form->pull.square * point_distance(at, tract->square) +
            form->pull.water * tract_read(tract, tract->distances[SIGHT_WATER], at) +
            form->pull.jetty * point_distance(at, tract->plan->plots[PLOT_JETTY].door) +
            form->pull.summit * point_distance(at, tract->survey->summits[tract->district]) +
            form->pull.axis * 2 * abs32(at.y - tract->square.y)) /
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
    return 3 * abs32(point_distance(gate, tract->square) - layout.farm_distance) +
           4 * tract_detour(tract, gate) - remoteness(draft, gate) +
           cramped * layout.farm_distance + luck(draft, gate, layout.farm_distance / 2);
}

static int32_t field_drawback(const void *context, struct point gate)
{
    const struct town_draft *draft = context;
    const struct point middle = rect_centre(area_above(gate, FIELD_WIDTH, FIELD_HEIGHT));
    if (point_distance(middle, draft->tract->square) <= layout.field_clearance)
        return LOT_UNFIT;
    return point_distance(gate, draft->farm) + tract_journey(draft->tract, gate) / 2 -
           remoteness(draft, gate) / 3 + luck(draft, gate, layout.luck);
}

static void mark_fields(struct town_draft *draft)
{
    struct tract *tract = draft->tract;
    struct lot_search search = {.shape = field_shape,
                                .reach_columns = 2 * layout.farm_distance,
                                .stride = 6,
                                .drawback = farm_drawback,
                                .context = draft};
    draft->farm = tract->square;
    lot_find(tract, &search, &draft->farm);
    search.reach_columns = 3 * layout.farm_distance;
    search.stride = 3;
    search.drawback = field_drawback;
    struct lots lots = lots_rank(tract, &search);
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
    const int32_t sway = noise_value(draft->seed, door.x, 0, layout.sway_wavelength) -
                         noise_value(draft->seed, square.x, 0, layout.sway_wavelength);
    const int32_t down = 2 * (door.y - square.y) - 2 * sway * draft->form->sway_rows / NOISE_ONE;
    const int32_t past = (int32_t)floor_modulo(down, pitch);
    return min32(past, pitch - past);
}

static int32_t plot_drawback(const void *context, struct point door)
{
    const struct town_draft *draft = context;
    return remoteness(draft, point_offset(door, 0, -PLOT_HEIGHT / 2)) +
           half_rows_out_of_line(draft, door) * layout.off_row + luck(draft, door, layout.luck);
}

/* The first screen has houses on it. */
static int32_t heart_drawback(const void *context, struct point door)
{
    enum { HEART_ROWS = 8 };
    const struct town_draft *draft = context;
    const struct point view = draft->tract->plan->view;
    const bool in_view = rect_contains(area_around(view, layout.heart + PLOT_WIDTH, HEART_ROWS),
                                       point_offset(door, 0, -PLOT_HEIGHT / 2));
    return in_view ? plot_drawback(context, door) : LOT_UNFIT;
}

static void mark_plots(const struct town_draft *draft, struct lot_search search, int32_t most)
{
    struct tract *tract = draft->tract;
    struct plan *plan = tract->plan;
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
    enum { HEART_PLOTS = 5, TOWN_PLOTS = 33 };
    struct plan *plan = tract->plan;
    struct town_draft draft = {
        .tract = tract, .form = &form_rules[plan->form], .seed = dice_bits(&tract->dice)};
    tract_mark(tract, plan->square, MARKING_SQUARE);
    tract_mark(tract, plan->plots[PLOT_SQUARE].area, MARKING_PLOT);
    waterside_mark_out(tract);
    keep_green(&draft);
    struct lot_search plots = {.shape = plot_shape,
                               .reach_columns = 2 * layout.heart,
                               .stride = 1,
                               .drawback = heart_drawback,
                               .context = &draft};
    mark_plots(&draft, plots, plan->plot_count + HEART_PLOTS);
    for (int32_t plot = PLOT_FIRST_FREE; plot < plan->plot_count; plot++)
        plan->plots[plot].remoteness = 0;
    reserves_mark_waterfront(tract);
    mark_fields(&draft);
    plots.reach_columns = layout.plot_reach;
    plots.drawback = plot_drawback;
    mark_plots(&draft, plots, plan->plot_count + TOWN_PLOTS - HEART_PLOTS);
}
