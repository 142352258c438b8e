/* Finds each town's site: a square with room round it, in sight of a jetty on good water. */
#include "land/country/area_sums.h"
#include "land/survey/town/forms.h"

#include <stdlib.h>

/* In these tables, distances are in columns unless they say rows, and merits are in points. */

static const struct {
    int32_t slide_columns, slide_rows; /* from a lowland's middle to the square */
    int32_t stride;                    /* between the places that are tried */
    int32_t town_columns, town_rows;   /* from the square to the edge of the room that counts */
    int32_t least_room, ample_room, room_per_point; /* cells that can be built on */
    int32_t luck_points;
    int32_t first_town_luck_points; /* the best site has the first town, give or take these */
} squares = {
    .slide_columns = 44,
    .slide_rows = 13,
    .stride = 4,
    .town_columns = 56,
    .town_rows = 18,
    .least_room = 800,
    .ample_room = 2900,
    .room_per_point = 13,
    .luck_points = 10,
    .first_town_luck_points = 22,
};

static const struct {
    int32_t nearest, best, farthest, farthest_rows; /* from the square */
    int32_t least_water, shortest, channel;         /* in line with it; its planks; beyond them */
    int32_t mooring_columns, mooring_rows;          /* the water in front of it that counts */
    int32_t mooring_cells_per_point;
    int32_t same_water_points; /* lost for each of the last few towns that fishes that kind */
} jetties = {
    .nearest = 13,
    .best = 21,
    .farthest = 30,
    .farthest_rows = 8,
    .least_water = 5,
    .shortest = 2,
    .channel = 4,
    .mooring_columns = 14,
    .mooring_rows = 2,
    .mooring_cells_per_point = 2,
    .same_water_points = 22,
};

/* What a new player sees first. */
static const struct {
    int32_t columns, rows;                       /* from its middle to its edge */
    int32_t waterward_percent, most_rows_aside;  /* its middle, from the square towards the jetty */
    int32_t least_water, good_water, most_water; /* cells */
    int32_t good_grass, cells_per_point;
} first_screen = {
    .columns = 39,
    .rows = 10,
    .waterward_percent = 40,
    .most_rows_aside = 3,
    .least_water = 90,
    .good_water = 330,
    .most_water = 700,
    .good_grass = 1000,
    .cells_per_point = 7,
};

/* To the nearest other town. */
static const struct {
    int32_t least, crowded, least_good, most_good;
    int32_t columns_per_point, points_per_crowded_column;
} spacings = {
    .least = 90,
    .crowded = 145,
    .least_good = 190,
    .most_good = 250,
    .columns_per_point = 2,
    .points_per_crowded_column = 2,
};

/* Where no site is fit. */
static const struct {
    int32_t radius, bank_radius;
    int32_t floor_elevation, meadow_elevation;
} ponds = {.radius = 15, .bank_radius = 17, .floor_elevation = 14, .meadow_elevation = 90};

enum { JETTY_CANDIDATE_MAX = 400, UNFIT = INT32_MIN };

/* A table that counts the cells of a set of covers. */
static struct area_sums sum_covers(const struct land *land, struct rect area, uint32_t covers)
{
    int32_t weights[COVER_BYTE_MAX + 1];
    for (int32_t byte = 0; byte < COUNT_OF(weights); byte++)
        weights[byte] = set_has(covers, byte % COVER_LIMIT);
    const struct layer layer = {land->width, land->height, land->country.covers};
    return area_sums_make(&layer, rect_intersection(area, survey_interior(land)), weights);
}

/* The room round a square. A brook spoils its banks, so this counts by boxes of a house's size: a
 * full one is worth all its cells, and one that is two thirds grass is worth none. */
static int32_t count_room(const struct area_sums *grass, struct point square)
{
    enum { COLUMNS = PLOT_WIDTH + 2, ROWS = PLOT_HEIGHT + 1 };
    const struct rect area = rect_near(square, squares.town_columns, squares.town_rows);
    int32_t room = 0;
    for (int32_t y = area.y; y + ROWS <= area.y + area.height; y += ROWS) {
        for (int32_t x = area.x; x + COLUMNS <= area.x + area.width; x += COLUMNS) {
            const int32_t cells = area_sums_total(grass, (struct rect){x, y, COLUMNS, ROWS});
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

/* The search for one site. */
struct site_search {
    const struct land *land;
    int32_t district;
    struct point lowland;
    struct area_sums grass, water;
    struct dice dice;
    int32_t jetty_count;
    struct jetty jetties[JETTY_CANDIDATE_MAX];
};

static enum water_kind water_of(enum cover cover)
{
    if (cover_rules[cover].flows)
        return WATER_RIVER;
    return cover == COVER_SEA ? WATER_SEA : WATER_LAKE;
}

static int32_t sameness(const struct site_search *search, enum water_kind water)
{
    int32_t points = 0;
    for (int32_t i = max32(0, search->district - TOWNS_COMPARED); i < search->district; i++)
        points += search->land->plans[i].water == water ? jetties.same_water_points : 0;
    return points;
}

static void consider_jetty(struct site_search *search, struct shore shore)
{
    const struct land *land = search->land;
    const int32_t run = water_beside(land, shore.at, shore.facing, jetties.mooring_columns);
    if (run < jetties.least_water || search->jetty_count == JETTY_CANDIDATE_MAX)
        return;
    const enum cover cover =
        land_cover(land, point_offset(shore.at, shore.facing * jetties.least_water, 0));
    if (cover == COVER_FORD)
        return;
    struct jetty jetty = {.shore = shore,
                          .water = water_of(cover),
                          .length = clamp32(run - jetties.channel, jetties.shortest, JETTY_LENGTH)};
    const struct point mooring =
        point_offset(shore.at, shore.facing * jetties.mooring_columns / 2, 0);
    const int32_t cells = area_sums_total(
        &search->water, rect_near(mooring, jetties.mooring_columns / 2, jetties.mooring_rows));
    jetty.merit = cells / jetties.mooring_cells_per_point - sameness(search, jetty.water);
    search->jetties[search->jetty_count++] = jetty;
}

static void list_jetties(struct site_search *search)
{
    const struct land *land = search->land;
    const struct rect area = rect_intersection(
        rect_near(search->lowland, squares.slide_columns + jetties.farthest,
                  squares.slide_rows + jetties.farthest_rows),
        rect_grow(survey_interior(land), -jetties.mooring_columns, -first_screen.rows / 2));
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (struct point at = {area.x, y}; at.x < area.x + area.width; at.x++) {
            if (!set_has(COVERS_DRY, land_cover(land, at)))
                continue;
            consider_jetty(search, (struct shore){at, -1});
            consider_jetty(search, (struct shore){at, 1});
        }
    }
}

/* Towns are best a short journey apart. One that has no site yet is taken to be at its lowland. */
static int32_t judge_spacing(const struct site_search *search, struct point square)
{
    const struct land *land = search->land;
    int32_t nearest = land->district_count > 1 ? INT32_MAX : spacings.least_good;
    for (int32_t i = 0; i < land->district_count; i++) {
        const struct point other =
            i < search->district ? plan_square(&land->plans[i]) : land->country.lowlands[i];
        nearest = i == search->district ? nearest : min32(nearest, point_distance(square, other));
    }
    if (nearest < spacings.least)
        return UNFIT;
    return -abs32(nearest - clamp32(nearest, spacings.least_good, spacings.most_good)) /
               spacings.columns_per_point -
           spacings.points_per_crowded_column * max32(0, spacings.crowded - nearest);
}

static int32_t judge_square(struct site_search *search, struct point square)
{
    /* The square and the plot at its head, with their margins. */
    const struct rect middle = {square.x - SQUARE_WIDTH / 2 - 2, square.y - PLOT_HEIGHT - 1,
                                SQUARE_WIDTH + 4, PLOT_HEIGHT + SQUARE_HEIGHT + 2};
    if (area_sums_total(&search->grass, middle) < rect_cell_count(middle) ||
        !rect_contains(
            rect_grow(survey_interior(search->land), -first_screen.columns, -first_screen.rows),
            square))
        return UNFIT;
    const int32_t room = count_room(&search->grass, square);
    if (room < squares.least_room)
        return UNFIT;
    return min32(room, squares.ample_room) / squares.room_per_point +
           dice_below(&search->dice, squares.luck_points);
}

static struct point view_of(struct point square, struct shore jetty)
{
    const struct point water = point_offset(jetty.at, jetty.facing * JETTY_LENGTH, 0);
    const int32_t most = first_screen.most_rows_aside;
    return point_offset(square, (water.x - square.x) * first_screen.waterward_percent / 100,
                        clamp32((water.y - square.y) / 2, -most, most) - 1);
}

static int32_t judge_jetty(const struct site_search *search, struct point square,
                           const struct jetty *jetty)
{
    const struct point at = jetty->shore.at;
    const int32_t distance = point_distance(square, at);
    if (abs32(at.y - square.y) > jetties.farthest_rows || distance < jetties.nearest ||
        distance > jetties.farthest || (at.x - square.x) * jetty->shore.facing < 0)
        return UNFIT;
    const struct rect screen =
        rect_near(view_of(square, jetty->shore), first_screen.columns, first_screen.rows);
    const int32_t water = area_sums_total(&search->water, screen);
    if (water < first_screen.least_water || water > first_screen.most_water)
        return UNFIT;
    const int32_t grass = area_sums_total(&search->grass, screen);
    return jetty->merit - max32(0, first_screen.good_grass - grass) / first_screen.cells_per_point -
           abs32(distance - jetties.best) -
           abs32(water - first_screen.good_water) / first_screen.cells_per_point;
}

static void consider_square(struct site_search *search, struct point square, struct site *best)
{
    const int32_t merit = judge_square(search, square);
    struct site site = {.square = square, .merit = UNFIT};
    for (int32_t i = 0; merit != UNFIT && i < search->jetty_count; i++) {
        const struct jetty *jetty = &search->jetties[i];
        const int32_t added = judge_jetty(search, square, jetty);
        if (added != UNFIT && merit + added > max32(site.merit, best->merit) &&
            line_is_all(search->land, square, jetty->shore.at, COVERS_DRY))
            site = (struct site){square, *jetty, merit + added};
    }
    const int32_t spacing = site.merit == UNFIT ? UNFIT : judge_spacing(search, square);
    if (spacing != UNFIT && site.merit + spacing > best->merit)
        *best = (struct site){square, site.jetty, site.merit + spacing};
}

static struct site find_site(const struct land *land, int32_t district)
{
    const struct point lowland = land->country.lowlands[district];
    const struct rect slide = rect_near(lowland, squares.slide_columns, squares.slide_rows);
    const struct rect area = rect_grow(slide, squares.town_columns, squares.town_rows);
    struct site_search search = {.land = land,
                                 .district = district,
                                 .lowland = lowland,
                                 .grass = sum_covers(land, area, 1 << COVER_GRASS),
                                 .water = sum_covers(land, area, COVERS_WATER),
                                 .dice = dice_for(land->seed, DICE_SITE, district, 0)};
    list_jetties(&search);
    struct site best = {.merit = UNFIT};
    for (int32_t y = slide.y; y < slide.y + slide.height; y += squares.stride / 2) {
        for (int32_t x = slide.x; x < slide.x + slide.width; x += squares.stride)
            consider_square(&search, (struct point){x, y}, &best);
    }
    free(search.grass.sums);
    free(search.water.sums);
    return best;
}

/* The last resort, which makes a site of anything: a level oval with a pond in it. */
static struct site dig_site(struct land *land, int32_t district)
{
    const struct rect fits =
        rect_grow(survey_interior(land), -squares.town_columns, -squares.town_columns / 2);
    const struct point lowland = land->country.lowlands[district];
    const struct point square = {clamp32(lowland.x, fits.x, fits.x + fits.width - 1),
                                 clamp32(lowland.y, fits.y, fits.y + fits.height - 1)};
    const struct point pond = point_offset(square, jetties.best + ponds.radius, 0);
    const struct rect area = rect_near(square, squares.town_columns, squares.town_columns / 2);
    for (int32_t i = 0; i < rect_cell_count(area); i++) {
        const struct point at = rect_cell(area, i);
        const ptrdiff_t cell = land_index(land, at);
        const int32_t out = point_distance(at, pond);
        const bool wet = out < ponds.radius;
        if (out < ponds.bank_radius || (point_distance(at, square) < squares.town_columns &&
                                        land_cover(land, at) != COVER_GRASS)) {
            const int32_t bed =
                ponds.floor_elevation + (WATER_LEVEL - ponds.floor_elevation) * out / ponds.radius;
            land->country.covers[cell] = wet ? COVER_LAKE : COVER_GRASS;
            land->country.elevations[cell] = (uint8_t)(wet ? bed : ponds.meadow_elevation);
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
        const int32_t merit = site.merit + dice_below(&dice, squares.first_town_luck_points);
        land->first_district = merit > best_merit ? district : land->first_district;
        best_merit = max32(merit, best_merit);
    }
}
