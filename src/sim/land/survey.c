/* Marks out what a town will need, so that nothing that it builds is ever in the way. */
#include "land/making.h"

#include "thorp/base/noise.h"

#include <stdlib.h>

enum {
    STREET_ROWS = 4,   /* of houses, on each side of the square's own */
    STREET_PLOTS = 6,  /* in each row, on each side of the square */
    STREET_PITCH = 13, /* in half rows */
    STREET_SWAY = 7,   /* rows */
    SWAY_WAVELENGTH = 34,
    FIELD_CLEARANCE = 20,  /* columns from the square, at the least */
    LANDMARK_NEAREST = 45, /* the same */
    LANDMARK_FARTHEST = 75,
    LANDMARK_PERCENT = 70, /* that a district has one of each kind */
    TRIES = 60,
};

struct survey {
    struct land *land;
    int32_t district;
    struct plan *plan;
    struct site site;
    struct dice dice;
};

static void mark(const struct survey *survey, struct rect area, enum marking marking)
{
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++)
            survey->land->markings[land_index(survey->land, (struct point){x, y})] =
                (uint8_t)marking;
    }
}

/* Whether all of the area is the district's, unmarked, and between those kinds of ground. */
static bool is_clear(const struct survey *survey, struct rect area, enum ground lowest,
                     enum ground highest)
{
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            const struct point at = {x, y};
            const enum ground ground = land_ground(survey->land, at);
            if (ground < lowest || ground > highest ||
                land_marking(survey->land, at) != MARKING_NONE ||
                land_district(survey->land, at) != survey->district)
                return false;
        }
    }
    return true;
}

static struct rect above(struct point door, int32_t width, int32_t height)
{
    return (struct rect){door.x - width / 2, door.y - height, width, height};
}

static void mark_plot(const struct survey *survey, int32_t plot, struct point door)
{
    survey->plan->plots[plot] = (struct plot){door, above(door, PLOT_WIDTH, PLOT_HEIGHT)};
    mark(survey, survey->plan->plots[plot].area, MARKING_PLOT);
}

static void mark_square(const struct survey *survey)
{
    const struct point door = survey->site.square;
    struct plan *plan = survey->plan;
    plan->square = (struct rect){door.x - SQUARE_WIDTH / 2, door.y, SQUARE_WIDTH, SQUARE_HEIGHT};
    mark(survey, plan->square, MARKING_SQUARE);
    mark_plot(survey, PLOT_SQUARE, door);
    plan->plot_count = PLOT_FIRST_FREE;
    plan->lake = survey->site.lake;
    plan->view = point_offset(door, survey->site.lake_side * 7, -1);
}

/* The first dry cell from the lake's middle towards the town, and the water crossed to it. */
static int32_t find_shore(const struct survey *survey, int32_t row, struct point *shore)
{
    *shore = point_offset(survey->site.lake, 0, row);
    int32_t crossed = 0;
    for (; crossed < 2 * survey->site.lake_columns && land_is_water(survey->land, *shore);
         crossed++)
        shore->x -= survey->site.lake_side;
    return land_is_water(survey->land, *shore) ? 0 : crossed;
}

static void mark_shores(const struct survey *survey)
{
    static const int32_t rows_from_jetty[] = {2, -2, 4, -4, 6, -6, 8, -8};
    struct plan *plan = survey->plan;
    const int32_t side = survey->site.lake_side;
    const int32_t jetty_row = clamp32(survey->site.square.y - survey->site.lake.y, -1, 1);
    struct point at;
    find_shore(survey, jetty_row, &at);
    plan->plots[PLOT_JETTY] =
        (struct plot){at, {side > 0 ? at.x + 1 : at.x - JETTY_LENGTH, at.y, JETTY_LENGTH, 1}};
    mark(survey, plan->plots[PLOT_JETTY].area, MARKING_PLOT);
    for (int32_t i = 0; i < COUNT_OF(rows_from_jetty) && plan->shore_count < SHORE_MAX; i++) {
        if (find_shore(survey, jetty_row + rows_from_jetty[i], &at) >= 3)
            plan->shores[plan->shore_count++] = (struct shore){at, side};
    }
}

/* A random point near another; the later the attempt, the further it may stray. */
static struct point stray(struct survey *survey, struct point from, int32_t reach)
{
    const int32_t across = dice_between(&survey->dice, -reach, reach);
    const int32_t down = dice_between(&survey->dice, -reach / 3, reach / 3);
    return point_offset(from, across, down);
}

/* The fields lie together, a street or two above or below the square. */
static void mark_fields(struct survey *survey)
{
    struct plan *plan = survey->plan;
    const int32_t across = survey->site.lake_side * dice_between(&survey->dice, -14, 10);
    const int32_t down = dice_percent(&survey->dice, 70) ? 15 : -13;
    const struct point farm = point_offset(survey->site.square, across, down);
    for (int32_t attempt = 0; attempt < 20 * TRIES && plan->field_count < FIELD_MAX; attempt++) {
        const struct point gate = stray(survey, farm, 3 + attempt / 20);
        const struct rect area = above(gate, FIELD_WIDTH, FIELD_HEIGHT);
        if (point_distance(rect_centre(area), survey->site.square) > FIELD_CLEARANCE &&
            is_clear(survey, rect_grow(area, 3, 1), GROUND_LOW_GRASS, GROUND_HILL)) {
            mark(survey, area, MARKING_FIELD);
            plan->fields[plan->field_count++] = area;
        }
    }
}

struct point field_gate(const struct plan *plan, int32_t field)
{
    const struct rect area = plan->fields[field];
    const struct point below = below_middle(area);
    return area.y > plan->square.y ? (struct point){below.x, area.y - 1} : below;
}

struct candidate {
    struct point door;
    int32_t remoteness;
};

static int compare_candidates(const void *a, const void *b)
{
    return sign32(((const struct candidate *)a)->remoteness -
                  ((const struct candidate *)b)->remoteness);
}

enum { CANDIDATE_MAX = (2 * STREET_ROWS + 1) * 2 * STREET_PLOTS };

/* Doors along rows that sway together, like ploughed furrows, with uneven gaps. */
static void list_doors(struct survey *survey, struct candidate *candidates)
{
    const struct point square = survey->site.square;
    const uint64_t sway_seed = dice_bits(&survey->dice);
    const int32_t sway_at_square = noise_value(sway_seed, square.x, 0, SWAY_WAVELENGTH);
    int32_t count = 0;
    for (int32_t row = -STREET_ROWS; row <= STREET_ROWS; row++) {
        const int32_t start = square.x + (row == 0 ? 0 : dice_between(&survey->dice, -6, 6));
        for (int32_t side = -1; side <= 1; side += 2) {
            int32_t x = start + side * (row == 0 ? PLOT_WIDTH + 4 : PLOT_WIDTH / 2 + 2);
            for (int32_t i = 0; i < STREET_PLOTS; i++, count++) {
                const int32_t sway = noise_value(sway_seed, x, 0, SWAY_WAVELENGTH) - sway_at_square;
                const int32_t down =
                    row * STREET_PITCH / 2 + (row > 0) + sway * STREET_SWAY / NOISE_ONE;
                const struct point door = {x, square.y + down};
                const int32_t remoteness =
                    point_distance(door, square) + dice_below(&survey->dice, 8);
                candidates[count] = (struct candidate){door, remoteness * CANDIDATE_MAX + count};
                x += side * dice_between(&survey->dice, PLOT_WIDTH + 2, PLOT_WIDTH + 4);
            }
        }
    }
    qsort(candidates, CANDIDATE_MAX, sizeof *candidates, compare_candidates);
}

/* A plot needs a lane down each side and a street above and below. */
static bool try_plot(const struct survey *survey, struct point door)
{
    const struct rect area = above(door, PLOT_WIDTH, PLOT_HEIGHT);
    if (!is_clear(survey, rect_grow(area, 2, 1), GROUND_SAND, GROUND_ROCK) ||
        !is_clear(survey, area, GROUND_LOW_GRASS, GROUND_ROCK))
        return false;
    mark_plot(survey, survey->plan->plot_count++, door);
    return true;
}

static void mark_plots(struct survey *survey)
{
    static const struct point nudges[] = {{0, 0},  {0, 1}, {0, -1}, {1, 0},  {-1, 0},  {0, 2},
                                          {0, -2}, {2, 1}, {-2, 1}, {2, -1}, {-2, -1}, {0, 3}};
    struct candidate candidates[CANDIDATE_MAX];
    list_doors(survey, candidates);
    const struct plan *plan = survey->plan;
    for (int32_t i = 0; i < CANDIDATE_MAX && plan->plot_count < PLOT_MAX; i++) {
        int32_t nudge = dice_below(&survey->dice, 3);
        while (
            nudge < COUNT_OF(nudges) &&
            !try_plot(survey, point_offset(candidates[i].door, nudges[nudge].x, nudges[nudge].y)))
            nudge++;
    }
}

/* On cramped land the rows run out, and the last plots go wherever they fit, nearest first. */
static void squeeze_in_plots(const struct survey *survey)
{
    enum { ENOUGH = PLOT_MAX - 4, FARTHEST_ROWS = 40 };
    for (int32_t ring = 6; ring < FARTHEST_ROWS; ring++) {
        for (int32_t across = -2 * ring;
             across <= 2 * ring + 1 && survey->plan->plot_count < ENOUGH; across++) {
            const bool side = abs32(across) >= 2 * ring - 1;
            for (int32_t down = -ring; down <= ring && survey->plan->plot_count < ENOUGH;
                 down += side ? 1 : 2 * ring)
                try_plot(survey, point_offset(survey->site.square, across, down));
        }
    }
}

/* One grove beyond each corner of the town. */
static void mark_groves(struct survey *survey)
{
    const struct map_rule *map = &map_rules[survey->land->map];
    for (int32_t i = 0; i < GROVE_COUNT; i++) {
        const struct point corner =
            point_offset(survey->site.square, (i % 2 ? 1 : -1) * map->district_width * 5 / 16,
                         (i / 2 ? 1 : -1) * map->district_height * 9 / 32);
        survey->plan->groves[i] = survey->site.square;
        for (int32_t attempt = 0; attempt < 2 * TRIES; attempt++) {
            const struct point at = stray(survey, corner, 6 + attempt / 3);
            if (is_clear(survey, (struct rect){at.x - 3, at.y - 1, 7, 3}, GROUND_LOW_GRASS,
                         GROUND_ROCK)) {
                survey->plan->groves[i] = at;
                break;
            }
        }
    }
}

static bool covers_a_way(const struct plan *plan, struct rect area)
{
    bool covers = rect_contains(area, plan->plots[PLOT_JETTY].door);
    for (int32_t i = 0; i < GROVE_COUNT; i++)
        covers = covers || rect_contains(area, plan->groves[i]);
    return covers;
}

static void mark_landmark(struct survey *survey, enum landmark_kind kind)
{
    static const struct {
        enum ground lowest, highest; /* under its middle */
    } settings[LANDMARK_COUNT] = {
        [LANDMARK_STONES] = {.lowest = GROUND_GRASS, .highest = GROUND_ROCK},
        [LANDMARK_SPRING] = {.lowest = GROUND_LOW_GRASS, .highest = GROUND_HILL},
        [LANDMARK_WRECK] = {.lowest = GROUND_SAND, .highest = GROUND_SAND},
    };
    for (int32_t attempt = 0; attempt < 6 * TRIES; attempt++) {
        const struct point foot = stray(survey, survey->site.square, LANDMARK_FARTHEST);
        const struct rect area = above(foot, LANDMARK_WIDTH, LANDMARK_HEIGHT);
        const enum ground ground = land_ground(survey->land, rect_centre(area));
        if (ground >= settings[kind].lowest && ground <= settings[kind].highest &&
            point_distance(foot, survey->site.square) > LANDMARK_NEAREST &&
            !covers_a_way(survey->plan, area) &&
            is_clear(survey, (struct rect){area.x, area.y, area.width, area.height + 1},
                     GROUND_SAND, GROUND_ROCK) &&
            is_clear(survey, rect_grow(area, 3, 2), GROUND_DEEP, GROUND_ROCK) &&
            land_contains(survey->land, foot)) {
            mark(survey, area, MARKING_PLOT);
            survey->plan->landmarks[survey->plan->landmark_count++] = (struct landmark){kind, area};
            return;
        }
    }
}

void survey_district(struct land *land, int32_t district)
{
    struct survey survey = {.land = land,
                            .district = district,
                            .plan = &land->plans[district],
                            .site = site_choose(land, district),
                            .dice = dice_for(land->seed, DICE_SURVEY, district, 0)};
    mark_square(&survey);
    mark_shores(&survey);
    mark_fields(&survey);
    mark_plots(&survey);
    squeeze_in_plots(&survey);
    mark_groves(&survey);
    for (int32_t kind = 0; kind < LANDMARK_COUNT; kind++) {
        if (dice_percent(&survey.dice, LANDMARK_PERCENT))
            mark_landmark(&survey, (enum landmark_kind)kind);
    }
}

void survey_drop_unreachable(struct land *land, int32_t district)
{
    struct plan *plan = &land->plans[district];
    int32_t kept = 0;
    for (int32_t i = 0; i < plan->shore_count; i++) {
        if (land_has_footing(land, district, plan->shores[i].at))
            plan->shores[kept++] = plan->shores[i];
    }
    plan->shore_count = kept;
    kept = 0;
    for (int32_t i = 0; i < plan->landmark_count; i++) {
        if (land_has_footing(land, district, below_middle(plan->landmarks[i].area)))
            plan->landmarks[kept++] = plan->landmarks[i];
    }
    plan->landmark_count = kept;
}
