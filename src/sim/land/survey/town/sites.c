/* Finds each town's site: a square with room round it, in sight of a jetty on good water. */
#include "land/survey/town/cover_sums.h"
#include "land/survey/town/forms.h"

#include <stdlib.h>

/* Distances are in columns, or rows where they say so. Merits are in points. */
static const struct {
    int32_t slide_columns, slide_rows; /* from a lowland's middle to the square */
    int32_t town_columns, town_rows;   /* from the square to the edge of the room that counts */
    int32_t least_room, ample_room, room_per_point; /* cells that can be built on */
    int32_t least_water, good_water, most_water;    /* cells on the first screen */
    int32_t good_grass, water_per_point; /* the same, and the cells of either that lose a point */
    int32_t jetty_nearest, jetty_best, jetty_farthest, jetty_rows;
    int32_t towns_nearest, towns_crowded, towns_apart, towns_farthest;
    int32_t same_water_points, luck_points;
} siting = {
    .slide_columns = 44,
    .slide_rows = 13,
    .town_columns = 56,
    .town_rows = 18,
    .least_room = 800,
    .ample_room = 2900,
    .room_per_point = 13,
    .least_water = 90,
    .good_water = 330,
    .most_water = 700,
    .good_grass = 1000,
    .water_per_point = 7,
    .jetty_nearest = 13,
    .jetty_best = 21,
    .jetty_farthest = 30,
    .jetty_rows = 8,
    .towns_nearest = 90,
    .towns_crowded = 145,
    .towns_apart = 190,
    .towns_farthest = 250,
    .same_water_points = 22,
    .luck_points = 10,
};

enum {
    SCREEN_COLUMNS = 39, /* from the middle of the first screen to its edge */
    SCREEN_ROWS = 10,
    MOORING_COLUMNS = 14,
    JETTY_CANDIDATE_MAX = 400,
    UNFIT = INT32_MIN,
};

/* The room round a square, counted only where a house would fit, as a brook spoils its banks. */
static int32_t count_room(const struct cover_sums *grass, struct point square)
{
    enum { COLUMNS = PLOT_WIDTH + 2, ROWS = PLOT_HEIGHT + 1 };
    const struct rect area = area_around(square, siting.town_columns, siting.town_rows);
    int32_t room = 0;
    for (int32_t y = area.y; y + ROWS <= area.y + area.height; y += ROWS) {
        for (int32_t x = area.x; x + COLUMNS <= area.x + area.width; x += COLUMNS) {
            const int32_t cells = cover_sums_count(grass, (struct rect){x, y, COLUMNS, ROWS});
            room += max32(0, 3 * cells - 2 * COLUMNS * ROWS);
        }
    }
    return room;
}

struct jetty {
    struct shore shore;
    enum water_kind water;
    int32_t length, merit;
};

struct site {
    struct point square;
    struct jetty jetty;
    int32_t merit;
};

struct prospect {
    const struct land *land;
    int32_t district;
    struct point lowland;
    struct cover_sums room, water;
    struct dice dice;
    int32_t jetty_count;
    struct jetty jetties[JETTY_CANDIDATE_MAX];
};

/* A kind of water loses points for each of the last few towns that fishes it. */
static int32_t sameness(const struct prospect *prospect, enum water_kind water)
{
    int32_t points = 0;
    for (int32_t i = max32(0, prospect->district - TOWNS_COMPARED); i < prospect->district; i++)
        points += prospect->land->plans[i].water == water ? siting.same_water_points : 0;
    return points;
}

static void consider_jetty(struct prospect *prospect, struct shore shore)
{
    enum { LEAST_RUN = 5, SHORTEST = 2, CHANNEL = 4, MOORING_ROWS = 2, CELLS_PER_POINT = 2 };
    const struct land *land = prospect->land;
    const int32_t run = water_beside(land, shore.at, shore.facing, MOORING_COLUMNS);
    if (run < LEAST_RUN || prospect->jetty_count == JETTY_CANDIDATE_MAX)
        return;
    const enum cover cover = land_cover(land, point_offset(shore.at, shore.facing * LEAST_RUN, 0));
    if (cover == COVER_FORD)
        return;
    struct jetty jetty = {.shore = shore, .length = clamp32(run - CHANNEL, SHORTEST, JETTY_LENGTH)};
    jetty.water = cover == COVER_SEA ? WATER_SEA : WATER_LAKE;
    jetty.water = cover_rules[cover].flows ? WATER_RIVER : jetty.water;
    const struct point mooring = point_offset(shore.at, shore.facing * MOORING_COLUMNS / 2, 0);
    jetty.merit = cover_sums_count(&prospect->water,
                                   area_around(mooring, MOORING_COLUMNS / 2, MOORING_ROWS)) /
                      CELLS_PER_POINT -
                  sameness(prospect, jetty.water);
    prospect->jetties[prospect->jetty_count++] = jetty;
}

static void list_jetties(struct prospect *prospect)
{
    const struct land *land = prospect->land;
    const struct rect area = rect_intersection(
        area_around(prospect->lowland, siting.slide_columns + siting.jetty_farthest,
                    siting.slide_rows + siting.jetty_rows),
        rect_grow(survey_interior(land), -MOORING_COLUMNS, -SCREEN_ROWS / 2));
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (struct point at = {area.x, y}; at.x < area.x + area.width; at.x++) {
            if (!set_has(COVERS_DRY, land_cover(land, at)))
                continue;
            consider_jetty(prospect, (struct shore){at, -1});
            consider_jetty(prospect, (struct shore){at, 1});
        }
    }
}

/* Towns are best a short journey apart. One that has no site yet is taken to be at its lowland. */
static int32_t judge_spacing(const struct prospect *prospect, struct point square)
{
    const struct land *land = prospect->land;
    int32_t nearest = land->district_count > 1 ? INT32_MAX : siting.towns_apart;
    for (int32_t i = 0; i < land->district_count; i++) {
        const struct point other =
            i < prospect->district ? plan_square(&land->plans[i]) : land->country.lowlands[i];
        nearest = i == prospect->district ? nearest : min32(nearest, point_distance(square, other));
    }
    if (nearest < siting.towns_nearest)
        return UNFIT;
    return -abs32(nearest - clamp32(nearest, siting.towns_apart, siting.towns_farthest)) / 2 -
           2 * max32(0, siting.towns_crowded - nearest);
}

static int32_t judge_square(struct prospect *prospect, struct point square)
{
    const struct rect middle = {square.x - SQUARE_WIDTH / 2 - 2, square.y - PLOT_HEIGHT - 1,
                                SQUARE_WIDTH + 4, PLOT_HEIGHT + SQUARE_HEIGHT + 2};
    if (cover_sums_count(&prospect->room, middle) < middle.width * middle.height ||
        !rect_contains(rect_grow(survey_interior(prospect->land), -SCREEN_COLUMNS, -SCREEN_ROWS),
                       square))
        return UNFIT;
    const int32_t room = count_room(&prospect->room, square);
    if (room < siting.least_room)
        return UNFIT;
    return min32(room, siting.ample_room) / siting.room_per_point +
           dice_below(&prospect->dice, siting.luck_points);
}

static struct point view_of(struct point square, struct shore jetty)
{
    enum { MOST_ROWS = 3 };
    const struct point water = point_offset(jetty.at, jetty.facing * JETTY_LENGTH, 0);
    return point_offset(square, (water.x - square.x) * 2 / 5,
                        clamp32((water.y - square.y) / 2, -MOST_ROWS, MOST_ROWS) - 1);
}

static int32_t judge_jetty(const struct prospect *prospect, struct point square,
                           const struct jetty *jetty)
{
    const struct point at = jetty->shore.at;
    const int32_t distance = point_distance(square, at);
    if (abs32(at.y - square.y) > siting.jetty_rows || distance < siting.jetty_nearest ||
        distance > siting.jetty_farthest || (at.x - square.x) * jetty->shore.facing < 0)
        return UNFIT;
    const struct rect screen =
        area_around(view_of(square, jetty->shore), SCREEN_COLUMNS, SCREEN_ROWS);
    const int32_t water = cover_sums_count(&prospect->water, screen);
    if (water < siting.least_water || water > siting.most_water)
        return UNFIT;
    const int32_t grass = cover_sums_count(&prospect->room, screen);
    return jetty->merit - max32(0, siting.good_grass - grass) / siting.water_per_point -
           abs32(distance - siting.jetty_best) -
           abs32(water - siting.good_water) / siting.water_per_point;
}

static void consider_square(struct prospect *prospect, struct point square, struct site *best)
{
    const int32_t merit = judge_square(prospect, square);
    struct site site = {.square = square, .merit = UNFIT};
    for (int32_t i = 0; merit != UNFIT && i < prospect->jetty_count; i++) {
        const struct jetty *jetty = &prospect->jetties[i];
        const int32_t added = judge_jetty(prospect, square, jetty);
        if (added != UNFIT && merit + added > max32(site.merit, best->merit) &&
            line_is_all(prospect->land, square, jetty->shore.at, COVERS_DRY))
            site = (struct site){square, *jetty, merit + added};
    }
    const int32_t spacing = site.merit == UNFIT ? UNFIT : judge_spacing(prospect, square);
    if (spacing != UNFIT && site.merit + spacing > best->merit)
        *best = (struct site){square, site.jetty, site.merit + spacing};
}

static struct site find_site(const struct land *land, int32_t district)
{
    enum { STRIDE_COLUMNS = 4 };
    const struct point lowland = land->country.lowlands[district];
    const struct rect slide = area_around(lowland, siting.slide_columns, siting.slide_rows);
    const struct rect area = rect_grow(slide, siting.town_columns, siting.town_rows);
    struct prospect prospect = {.land = land,
                                .district = district,
                                .lowland = lowland,
                                .room = cover_sums_make(land, area, 1 << COVER_GRASS),
                                .water = cover_sums_make(land, area, COVERS_WATER),
                                .dice = dice_for(land->seed, DICE_SITE, district, 0)};
    list_jetties(&prospect);
    struct site best = {.merit = UNFIT};
    for (int32_t y = slide.y; y < slide.y + slide.height; y += STRIDE_COLUMNS / 2) {
        for (int32_t x = slide.x; x < slide.x + slide.width; x += STRIDE_COLUMNS)
            consider_square(&prospect, (struct point){x, y}, &best);
    }
    free(prospect.room.sums);
    free(prospect.water.sums);
    return best;
}

/* The last resort, which makes a site of anything: a level oval with a pond in it. */
static struct site dig_site(struct land *land, int32_t district)
{
    enum { POND_COLUMNS = 15, BANK_COLUMNS = 17, FLOOR = 14, MEADOW = 90 };
    const struct rect fits =
        rect_grow(survey_interior(land), -siting.town_columns, -siting.town_columns / 2);
    const struct point lowland = land->country.lowlands[district];
    const struct point square = {clamp32(lowland.x, fits.x, fits.x + fits.width - 1),
                                 clamp32(lowland.y, fits.y, fits.y + fits.height - 1)};
    const struct point pond = point_offset(square, siting.jetty_best + POND_COLUMNS, 0);
    const struct rect area = area_around(square, siting.town_columns, siting.town_columns / 2);
    for (int32_t i = 0; i < area.width * area.height; i++) {
        const struct point at = {area.x + i % area.width, area.y + i / area.width};
        const ptrdiff_t cell = land_index(land, at);
        const int32_t out = point_distance(at, pond);
        const bool wet = out < POND_COLUMNS;
        if (out < BANK_COLUMNS || (point_distance(at, square) < siting.town_columns &&
                                   land_cover(land, at) != COVER_GRASS)) {
            land->country.covers[cell] = wet ? COVER_LAKE : COVER_GRASS;
            land->country.elevations[cell] =
                (uint8_t)(wet ? FLOOR + (WATER_LEVEL - FLOOR) * out / POND_COLUMNS : MEADOW);
        }
    }
    struct point bank = pond;
    while (land_is_water(land, bank))
        bank.x--;
    return (struct site){
        square, {.shore = {bank, 1}, .water = WATER_LAKE, .length = JETTY_LENGTH}, 0};
}

static void adopt(struct plan *plan, const struct site *site)
{
    const struct point door = site->square;
    const struct shore shore = site->jetty.shore;
    const int32_t length = site->jetty.length;
    plan->water = site->jetty.water;
    plan->square = (struct rect){door.x - SQUARE_WIDTH / 2, door.y, SQUARE_WIDTH, SQUARE_HEIGHT};
    plan->view = view_of(door, shore);
    plan->plots[PLOT_SQUARE] =
        (struct plot){.door = door, .area = area_above(door, PLOT_WIDTH, PLOT_HEIGHT)};
    plan->plots[PLOT_JETTY] = (struct plot){
        .door = shore.at,
        .area = {shore.facing > 0 ? shore.at.x + 1 : shore.at.x - length, shore.at.y, length, 1}};
    plan->plot_count = PLOT_FIRST_FREE;
}

void sites_choose(struct survey *survey)
{
    struct land *land = survey->land;
    int32_t best_merit = UNFIT;
    for (int32_t district = 0; district < land->district_count; district++) {
        struct site site = find_site(land, district);
        if (site.merit == UNFIT)
            site = dig_site(land, district);
        adopt(&land->plans[district], &site);
        form_choose(survey, district);
        struct dice dice = dice_for(land->seed, DICE_FIRST_TOWN, district, 0);
        const int32_t merit = site.merit + dice_below(&dice, siting.same_water_points);
        land->first_district = merit > best_merit ? district : land->first_district;
        best_merit = max32(merit, best_merit);
    }
}
