/* The land's list of fields, with saving and loading. */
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

static void plot_fields(struct codec *codec, struct plot *plot, bool jetty)
{
    codec_point(codec, &plot->door);
    sized_rect_fields(codec, &plot->area, jetty ? JETTY_LENGTH : PLOT_WIDTH,
                      jetty ? 1 : PLOT_HEIGHT);
    codec_require(codec, jetty || point_equal(plot->door, below_middle(plot->area)), "plot->door");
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

static void plan_fields(struct codec *codec, struct plan *plan)
{
    sized_rect_fields(codec, &plan->square, SQUARE_WIDTH, SQUARE_HEIGHT);
    codec_point(codec, &plan->lake);
    codec_point(codec, &plan->view);
    for (int32_t i = 0; i < GROVE_COUNT; i++)
        codec_point(codec, &plan->groves[i]);
    for (int32_t i = 0; i < SIDE_COUNT; i++)
        codec_point(codec, &plan->gates[i]);
    places_fields(codec, plan);
    FIELD(codec, plan->spot_count, 0, SPOT_MAX);
    for (int32_t i = 0; i < plan->spot_count; i++) {
        codec_point(codec, &plan->spots[i].at);
        FIELD(codec, plan->spots[i].soil_percent, 0, 100);
    }
}

/* It comes first, as it says how much room the rest needs. */
static void origin_fields(struct codec *codec, void *subject)
{
    struct land *land = subject;
    FIELD(codec, land->seed, INT64_MIN, INT64_MAX);
    FIELD(codec, land->edition, 1, LAND_EDITION);
    CHOICE(codec, land->map, MAP_COUNT);
}

static void terrain_fields(struct codec *codec, void *subject)
{
    struct land *land = subject;
    const size_t cells = (size_t)land->width * (size_t)land->height;
    codec->map = (struct rect){0, 0, land->width, land->height};
    FIELD(codec, land->width, codec->map.width, codec->map.width);
    FIELD(codec, land->height, codec->map.height, codec->map.height);
    CHOICE(codec, land->landscape, LANDSCAPE_COUNT);
    CHOICE(codec, land->country.shape, SHAPE_COUNT);
    CHOICE(codec, land->country.climate, CLIMATE_COUNT);
    codec_bytes(codec, land->country.elevations, cells, UINT8_MAX, "land->country.elevations");
}

static void survey_fields(struct codec *codec, void *subject)
{
    struct land *land = subject;
    const size_t cells = (size_t)land->width * (size_t)land->height;
    CHOICE(codec, land->first_district, land->district_count);
    codec_bytes(codec, land->markings, cells, MARKING_COUNT - 1, "land->markings");
    codec_bytes(codec, land->districts, cells, (uint8_t)(land->district_count - 1),
                "land->districts");
    for (int32_t i = 0; i < land->district_count; i++)
        plan_fields(codec, &land->plans[i]);
}

static const struct block origin_block = {.tag = "origin", .version = 1};
static const struct block terrain_block = {.tag = "terrain", .version = 1};
static const struct block survey_block = {.tag = "survey", .version = 1};

static void land_fields(struct codec *codec, struct land *land)
{
    block_code(codec, &terrain_block, terrain_fields, land);
    block_code(codec, &survey_block, survey_fields, land);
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
    for (int32_t side = 0; side < SIDE_COUNT; side++)
        reached = reached && (plan->neighbours[side] == NO_SLOT ||
                              land_has_footing(land, district, plan->gates[side]));
    return reached;
}

struct land *land_finish_loading(struct codec *codec, struct land *land, struct error *error)
{
    if (!codec->failed) {
        land_cover_water(land);
        land_find_borders(land);
        routes_build(land);
    }
    for (int32_t i = 0; !codec->failed && i < land->district_count; i++) {
        codec_require(codec, places_can_be_reached(land, i), "the streets");
        woodland_link(land, i);
        open_water_chart(land, i);
    }
    if (codec_finish(codec, "land", error))
        return land;
    land_release(land);
    return NULL;
}

struct land *land_load(const uint8_t *data, size_t size, struct error *error)
{
    struct codec codec = {.loading = true, .input = data, .size = size};
    struct land origin = {0};
    block_code(&codec, &origin_block, origin_fields, &origin);
    struct land *land = land_allocate(origin.seed, origin.map);
    land->edition = origin.edition;
    land->hash = hash_bytes(0, data, size);
    land_fields(&codec, land);
    return land_finish_loading(&codec, land, error);
}
