/* Marks out what a town will need, so that nothing that it builds is ever in the way. */
#include "land/survey/forms.h"
#include "land/survey/tract.h"

#include "thorp/base/noise.h"

#include <stdlib.h>

/* All in columns. */
static const struct {
    int32_t shore_reach, shores_apart, shore_water; /* where fishers stand */
    int32_t lake_reach, lake_depth, lake_radius;    /* where fish swim, from the jetty's end */
    int32_t farm_distance, field_clearance;         /* from the square */
    int32_t plot_reach;
    int32_t sway_wavelength;
    int32_t off_row,
        luck;      /* added to a plot's remoteness: for each half row out of line; at most */
    int32_t heart; /* the first plots lie this near the view, whatever the form */
} layout = {
    .shore_reach = 36,
    .shores_apart = 4,
    .shore_water = 3,
    .lake_reach = 14,
    .lake_depth = 8,
    .lake_radius = 22,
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

struct draft {
    struct tract *tract;
    const struct form_rule *form;
    uint8_t *to_water;
    uint64_t seed;
    struct point farm;
};

static struct point jetty_end(const struct plan *plan)
{
    const struct plot *jetty = &plan->plots[PLOT_JETTY];
    const int32_t outwards = jetty->area.x > jetty->door.x ? 1 : -1;
    return point_offset(jetty->door, outwards * jetty->area.width, 0);
}

/* The fish keep to the widest water that is near the jetty's end. */
static void find_lake(const struct tract *tract)
{
    struct plan *plan = tract->plan;
    const struct point end = jetty_end(plan);
    const struct rect area =
        rect_intersection(area_around(end, layout.lake_reach, layout.lake_reach / 2), tract->area);
    uint8_t *to_land = tract_distances(tract, COVERS_DRY | COVERS_ROCK);
    int32_t best = INT32_MIN;
    for (int32_t i = 0; i < area.width * area.height; i++) {
        const struct point at = {area.x + i % area.width, area.y + i / area.width};
        const int32_t depth = min32(tract_read(tract, to_land, at), layout.lake_depth);
        const int32_t merit = 4 * depth - point_distance(at, end);
        if (merit > best && set_has(COVERS_WATER, land_cover(tract->land, at)) &&
            land_district(tract->land, at) == tract->district &&
            !rect_contains(rect_grow(plan->plots[PLOT_JETTY].area, LAKE_CLEARANCE, 0), at) &&
            line_is_all(tract->land, end, at, COVERS_WATER)) {
            best = merit;
            plan->lake = at;
        }
    }
    plan->lake = best == INT32_MIN ? end : plan->lake;
    plan->lake_radius = layout.lake_radius;
    free(to_land);
}

/* Which way a fisher would face there, or 0 if there is no water to cast into. */
static int32_t facing_water(const struct land *land, struct point at)
{
    const int32_t left = water_beside(land, at, -1, layout.shore_water);
    const int32_t right = water_beside(land, at, 1, layout.shore_water);
    return max32(left, right) < layout.shore_water ? 0 : 2 * (right >= left) - 1;
}

/* The far bank of a river comes last, as there may be no way over. */
static int32_t shore_drawback(const void *context, struct point door)
{
    const struct tract *tract = context;
    const struct point at = point_offset(door, 0, -1);
    const struct point jetty = tract->plan->plots[PLOT_JETTY].door;
    if (!facing_water(tract->land, at) || abs32(at.y - jetty.y) < 2)
        return LOT_UNFIT;
    return point_distance(at, jetty) +
           (line_is_all(tract->land, at, tract->square, COVERS_DRY) ? 0 : layout.shore_reach);
}

static void mark_shores(struct tract *tract)
{
    struct plan *plan = tract->plan;
    struct lots lots =
        lots_rank(tract, &(struct lot_search){.shape = {1, 1, 0, 0, FOOTING_BARE},
                                              .reach_columns = 2 * layout.shore_reach,
                                              .stride = 1,
                                              .drawback = shore_drawback,
                                              .context = tract});
    for (struct point door; plan->shore_count < SHORE_MAX && lots_next(&lots, &door);) {
        const struct point at = point_offset(door, 0, -1);
        bool apart = true;
        for (int32_t i = 0; i < plan->shore_count; i++)
            apart = apart && point_distance(at, plan->shores[i].at) >= layout.shores_apart;
        if (!apart)
            continue;
        plan->shores[plan->shore_count++] = (struct shore){at, facing_water(tract->land, at)};
        tract_keep_clear(tract, (struct rect){at.x, at.y - 1, 1, 2});
    }
    lots_release(&lots);
}

/* A green is an oval that takes in the square, and lies away from the water. */
static void keep_green(const struct draft *draft)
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
static int32_t remoteness(const struct draft *draft, struct point at)
{
    const struct tract *tract = draft->tract;
    const struct form_rule *form = draft->form;
    return (form->pull.square * point_distance(at, tract->square) +
            form->pull.water * tract_read(tract, draft->to_water, at) +
            form->pull.jetty * point_distance(at, tract->plan->plots[PLOT_JETTY].door) +
            form->pull.summit * point_distance(at, tract->survey->summits[tract->district]) +
            form->pull.axis * 2 * abs32(at.y - tract->square.y)) /
           10;
}

static int32_t luck(const struct draft *draft, struct point at, int32_t most)
{
    struct dice dice = {hash_add(draft->seed, land_index(draft->tract->land, at))};
    return dice_below(&dice, most);
}

/* The farm is close by, on the square's side of the water, where the houses least want to be. */
static int32_t farm_drawback(const void *context, struct point gate)
{
    const struct draft *draft = context;
    const struct tract *tract = draft->tract;
    const bool across_water = !line_is_all(tract->land, gate, tract->square, COVERS_DRY);
    return 3 * abs32(point_distance(gate, tract->square) - layout.farm_distance) -
           remoteness(draft, gate) + across_water * layout.farm_distance +
           luck(draft, gate, layout.farm_distance / 2);
}

static int32_t field_drawback(const void *context, struct point gate)
{
    const struct draft *draft = context;
    const struct point middle = rect_centre(area_above(gate, FIELD_WIDTH, FIELD_HEIGHT));
    if (point_distance(middle, draft->tract->square) <= layout.field_clearance)
        return LOT_UNFIT;
    return point_distance(gate, draft->farm) - remoteness(draft, gate) / 3 +
           luck(draft, gate, layout.luck);
}

static void mark_fields(struct draft *draft)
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
    search.stride = 2;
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
static int32_t half_rows_out_of_line(const struct draft *draft, struct point door)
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
    const struct draft *draft = context;
    return remoteness(draft, point_offset(door, 0, -PLOT_HEIGHT / 2)) +
           half_rows_out_of_line(draft, door) * layout.off_row + luck(draft, door, layout.luck);
}

/* The first screen has houses on it. */
static int32_t heart_drawback(const void *context, struct point door)
{
    enum { HEART_ROWS = 8 };
    const struct draft *draft = context;
    const struct point view = draft->tract->plan->view;
    const bool in_view = rect_contains(area_around(view, layout.heart + PLOT_WIDTH, HEART_ROWS),
                                       point_offset(door, 0, -PLOT_HEIGHT / 2));
    return in_view ? plot_drawback(context, door) : LOT_UNFIT;
}

static void mark_plots(const struct draft *draft, struct lot_search search, int32_t most)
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
    enum { HEART_PLOTS = 5, TOWN_PLOTS = 38 };
    const struct plan *plan = tract->plan;
    struct draft draft = {.tract = tract,
                          .form = &form_rules[plan->form],
                          .to_water = tract_distances(tract, COVERS_WATER),
                          .seed = dice_bits(&tract->dice)};
    tract_mark(tract, plan->square, MARKING_SQUARE);
    tract_mark(tract, plan->plots[PLOT_SQUARE].area, MARKING_PLOT);
    tract_mark(tract, plan->plots[PLOT_JETTY].area, MARKING_PLOT);
    tract_keep_clear(tract, area_around(plan->plots[PLOT_JETTY].door, 2, 1));
    find_lake(tract);
    mark_shores(tract);
    keep_green(&draft);
    struct lot_search plots = {.shape = plot_shape,
                               .reach_columns = 2 * layout.heart,
                               .stride = 1,
                               .drawback = heart_drawback,
                               .context = &draft};
    mark_plots(&draft, plots, plan->plot_count + HEART_PLOTS);
    reserves_mark_waterfront(tract);
    mark_fields(&draft);
    plots.reach_columns = layout.plot_reach;
    plots.drawback = plot_drawback;
    mark_plots(&draft, plots, plan->plot_count + TOWN_PLOTS - HEART_PLOTS);
    free(draft.to_water);
}
