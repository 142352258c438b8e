/* The land's list of fields, with saving and loading. */
#include "jobs.h"
#include "land/making.h"
#include "land/routes.h"
#include "saving/fields.h"

#include "thorp/sim/walk.h"

#include <stdlib.h>

/* Everything is drawn to fit its surveyed size, so no other is allowed. */
static void sized_rect_fields(struct codec *codec, struct rect *rect, int32_t width, int32_t height)
{
    codec_rect(codec, rect);
    codec_require(codec, rect->width == width && rect->height == height, "the size of an area");
}

/* No plot but the jetty is too small for a house. */
static void plot_fields(struct codec *codec, struct plot *plot, bool jetty)
{
    enum { WIDEST = 64, TALLEST = 32, REMOTEST = 10000 };
    const struct rect *area = &plot->area;
    codec_point(codec, &plot->door);
    codec_rect(codec, &plot->area);
    CHOICE(codec, plot->purpose, PLOT_PURPOSE_COUNT);
    FIELD(codec, plot->remoteness, 0, REMOTEST);
    codec_require(codec,
                  area->width >= (jetty ? 1 : PLOT_WIDTH) && area->width <= WIDEST &&
                      area->height >= (jetty ? 1 : PLOT_HEIGHT) && area->height <= TALLEST,
                  "the size of a plot");
    codec_require(codec, jetty || point_equal(plot->door, below_middle(*area)), "plot->door");
}

static void places_fields(struct codec *codec, struct plan *plan)
{
    FIELD(codec, plan->plot_count, PLOT_FIRST_FREE, PLOT_MAX);
    for (int32_t i = 0; i < plan->plot_count; i++)
        plot_fields(codec, &plan->plots[i], i == PLOT_JETTY);
    FIELD(codec, plan->field_count, 0, FIELD_MAX);
    for (int32_t i = 0; i < plan->field_count; i++)
        sized_rect_fields(codec, &plan->fields[i], FIELD_WIDTH, FIELD_HEIGHT);
    FIELD(codec, plan->shore_count, 0, SHORE_MAX);
    for (int32_t i = 0; i < plan->shore_count; i++) {
        codec_point(codec, &plan->shores[i].at);
        FIELD(codec, plan->shores[i].facing, -1, 1);
    }
    FIELD(codec, plan->landmark_count, 0, LANDMARK_MAX);
    for (int32_t i = 0; i < plan->landmark_count; i++) {
        CHOICE(codec, plan->landmarks[i].kind, LANDMARK_COUNT);
        sized_rect_fields(codec, &plan->landmarks[i].area, LANDMARK_WIDTH, LANDMARK_HEIGHT);
    }
}

static void polyline_fields(struct codec *codec, struct polyline *line, int32_t fewest)
{
    FIELD(codec, line->count, fewest, LINE_POINT_MAX);
    for (int32_t i = 0; i < line->count; i++) {
        codec_point(codec, &line->points[i]);
        codec_require(codec, i == 0 || !point_equal(line->points[i - 1], line->points[i]),
                      "a line");
    }
}

static void plan_fields(struct codec *codec, struct plan *plan, int32_t district_count)
{
    CHOICE(codec, plan->form, TOWN_FORM_COUNT);
    CHOICE(codec, plan->landscape, LANDSCAPE_COUNT);
    CHOICE(codec, plan->water, WATER_KIND_COUNT);
    sized_rect_fields(codec, &plan->square, SQUARE_WIDTH, SQUARE_HEIGHT);
    codec_point(codec, &plan->lake);
    FIELD(codec, plan->lake_radius, 1, LAKE_RADIUS);
    codec_point(codec, &plan->view);
    const int32_t groves = LENGTH(codec, plan->groves);
    for (int32_t i = 0; i < groves; i++)
        codec_point(codec, &plan->groves[i]);
    const int32_t sides = LENGTH(codec, plan->neighbours);
    for (int32_t side = 0; side < sides; side++) {
        FIELD(codec, plan->neighbours[side], NO_SLOT, district_count - 1);
        if (plan->neighbours[side] != NO_SLOT)
            codec_point(codec, &plan->gates[side]);
    }
    places_fields(codec, plan);
    polyline_fields(codec, &plan->wall, 0);
    FIELD(codec, plan->spot_count, 0, SPOT_MAX);
    for (int32_t i = 0; i < plan->spot_count; i++) {
        codec_point(codec, &plan->spots[i].at);
        FIELD(codec, plan->spots[i].soil_percent, 0, 100);
    }
}

/* It comes first, as it says how much room the rest needs. */
static void origin_fields(struct codec *codec, void *subject)
{
    enum { SMALLEST = 16, WIDEST = 4096, TALLEST = 1024, CLOSEST_TREES = 3, FARTHEST_TREES = 16 };
    struct land *land = subject;
    FIELD(codec, land->seed, INT64_MIN, INT64_MAX);
    FIELD(codec, land->edition, 1, LAND_EDITION);
    CHOICE(codec, land->map, MAP_COUNT);
    CHOICE(codec, land->country.shape, SHAPE_COUNT);
    CHOICE(codec, land->country.climate, CLIMATE_COUNT);
    FIELD(codec, land->width, SMALLEST, WIDEST);
    FIELD(codec, land->height, SMALLEST, TALLEST);
    FIELD(codec, land->district_count, 1, DISTRICT_MAX);
    FIELD(codec, land->tree_columns, CLOSEST_TREES, FARTHEST_TREES);
    codec->map = (struct rect){0, 0, land->width, land->height};
}

static void survey_fields(struct codec *codec, void *subject)
{
    struct land *land = subject;
    const size_t cells = (size_t)land->width * (size_t)land->height;
    CHOICE(codec, land->first_district, land->district_count);
    codec_bytes(codec, land->markings, cells, UINT8_MAX, "land->markings");
    codec_require(codec, highest_byte(land->markings, cells, MARKING_MASK) < MARKING_COUNT,
                  "land->markings");
    codec_bytes(codec, land->districts, cells, (uint8_t)(land->district_count - 1),
                "land->districts");
    for (int32_t i = 0; i < land->district_count; i++)
        plan_fields(codec, &land->plans[i], land->district_count);
}

static void passage_fields(struct codec *codec, struct passage *passage, int32_t district_count)
{
    CHOICE(codec, passage->districts[0], district_count);
    CHOICE(codec, passage->districts[1], district_count);
    FLAG(codec, passage->leads_away);
    polyline_fields(codec, &passage->line, 2);
}

static void passages_fields(struct codec *codec, void *subject)
{
    struct land *land = subject;
    FIELD(codec, land->railway_count, 0, RAILWAY_MAX);
    for (int32_t i = 0; i < land->railway_count; i++)
        passage_fields(codec, &land->railways[i], land->district_count);
    FIELD(codec, land->sea_lane_count, 0, SEA_LANE_MAX);
    for (int32_t i = 0; i < land->sea_lane_count; i++)
        passage_fields(codec, &land->sea_lanes[i], land->district_count);
}

static const struct block origin_block = {.tag = "origin", .version = 1};
static const struct block country_block = {.tag = "country", .version = 1};
static const struct block survey_block = {.tag = "survey", .version = 1};
static const struct block passages_block = {.tag = "passages", .version = 1};

static void land_fields(struct codec *codec, struct land *land)
{
    block_code(codec, &country_block, country_fields, &land->country);
    block_code(codec, &survey_block, survey_fields, land);
    block_code(codec, &passages_block, passages_fields, land);
}

struct bytes land_save(const struct land *land)
{
    struct codec codec = {0};
    block_code(&codec, &origin_block, origin_fields, codec_subject(land));
    land_fields(&codec, codec_subject(land));
    return (struct bytes){codec.output, codec.used};
}

uint64_t land_compute_hash(const struct land *land)
{
    const struct bytes bytes = land_save(land);
    const uint64_t hash = hash_bytes(0, bytes.data, bytes.size);
    free(bytes.data);
    return hash;
}

/* Rules send people to these without looking. */
static bool places_can_be_reached(const struct land *land, int32_t district)
{
    const struct plan *plan = &land->plans[district];
    bool reached = true;
    for (int32_t i = 0; i < plan->plot_count; i++)
        reached = reached && land_has_footing(land, district, plan->plots[i].door);
    for (int32_t i = 0; i < plan->shore_count; i++)
        reached = reached && land_has_footing(land, district, plan->shores[i].at);
    for (int32_t i = 0; i < plan->field_count; i++)
        reached = reached && land_district(land, field_gate(plan, i)) == district;
    for (int32_t i = 0; i < GROVE_COUNT; i++)
        reached = reached && land_district(land, plan->groves[i]) == district;
    return reached;
}

/* A neighbour counts this district as its own, and each has a gate that can be reached. */
static bool borders_agree(const struct land *land, int32_t district)
{
    const struct plan *plan = &land->plans[district];
    for (int32_t side = 0; side < NEIGHBOUR_MAX; side++) {
        const int32_t neighbour = plan->neighbours[side];
        if (neighbour != NO_SLOT &&
            (neighbour == district || plan_side_towards(plan, neighbour) != side ||
             plan_side_towards(&land->plans[neighbour], district) == NO_SLOT ||
             !land_has_footing(land, district, plan->gates[side])))
            return false;
    }
    return true;
}

static void chart_district(void *land, int32_t district)
{
    woodland_link(land, district);
    open_water_chart(land, district);
}

struct land *land_finish_loading(struct codec *codec, struct land *land, struct pool *pool,
                                 struct error *error)
{
    codec_require(codec, codec->failed || routes_complete(land), "the streets");
    for (int32_t i = 0; !codec->failed && i < land->district_count; i++)
        codec_require(codec, places_can_be_reached(land, i) && borders_agree(land, i),
                      "the streets");
    if (!codec->failed)
        jobs_run(pool, chart_district, land, land->district_count);
    if (codec_finish(codec, "land", error))
        return land;
    land_release(land);
    return NULL;
}

struct land *land_load_with(const uint8_t *data, size_t size, uint64_t hash, struct pool *pool,
                            struct error *error)
{
    struct codec codec = {.loading = true, .input = data, .size = size};
    struct land outline = {.hash = hash};
    block_code(&codec, &origin_block, origin_fields, &outline);
    if (codec.failed) {
        codec_finish(&codec, "land", error);
        return NULL;
    }
    struct land *land = land_allocate(&outline);
    const struct country_order order = land_country_order(land);
    country_allocate(&land->country, &order);
    land_fields(&codec, land);
    if (!codec.failed) {
        land_find_bounds(land);
        routes_trace(land, pool);
    }
    return land_finish_loading(&codec, land, pool, error);
}

struct land *land_load(const uint8_t *data, size_t size, struct error *error)
{
    return land_load_with(data, size, hash_bytes(0, data, size), NULL, error);
}
