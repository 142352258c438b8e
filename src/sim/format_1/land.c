/* The land of format 1. Every size and range is a literal, as those files can never change. */
#include "thorp/sim/format_1.h"

#include "land/making.h"
#include "saving/fields.h"

static void read_area(struct codec *codec, struct rect *area, int32_t width, int32_t height)
{
    codec_rect(codec, area);
    codec_require(codec, area->width == width && area->height == height, "the size of an area");
}

static void read_plot(struct codec *codec, struct plot *plot, bool jetty)
{
    codec_point(codec, &plot->door);
    read_area(codec, &plot->area, jetty ? 5 : 9, jetty ? 1 : 5);
    codec_require(codec, jetty || point_equal(plot->door, below_middle(plot->area)), "plot->door");
}

static void read_places(struct codec *codec, struct plan *plan)
{
    FIELD(codec, plan->plot_count, 2, 36);
    for (int32_t i = 0; i < plan->plot_count; i++)
        read_plot(codec, &plan->plots[i], i == 1);
    FIELD(codec, plan->field_count, 0, 6);
    for (int32_t i = 0; i < plan->field_count; i++)
        read_area(codec, &plan->fields[i], 11, 3);
    FIELD(codec, plan->shore_count, 0, 6);
    for (int32_t i = 0; i < plan->shore_count; i++) {
        codec_point(codec, &plan->shores[i].at);
        FIELD(codec, plan->shores[i].facing, -1, 1);
    }
    FIELD(codec, plan->landmark_count, 0, 3);
    for (int32_t i = 0; i < plan->landmark_count; i++) {
        CHOICE(codec, plan->landmarks[i].kind, 3);
        read_area(codec, &plan->landmarks[i].area, 7, 3);
    }
}

static void read_plan(struct codec *codec, struct plan *plan)
{
    read_area(codec, &plan->square, 13, 3);
    codec_point(codec, &plan->lake);
    codec_point(codec, &plan->view);
    for (int32_t i = 0; i < 4; i++)
        codec_point(codec, &plan->groves[i]);
    for (int32_t i = 0; i < 4; i++)
        codec_point(codec, &plan->gates[i]);
    read_places(codec, plan);
    FIELD(codec, plan->spot_count, 0, 900);
    for (int32_t i = 0; i < plan->spot_count; i++) {
        codec_point(codec, &plan->spots[i].at);
        FIELD(codec, plan->spots[i].soil_percent, 0, 100);
    }
}

static void read_land(struct codec *codec, struct land *land)
{
    const size_t cells = (size_t)land->width * (size_t)land->height;
    codec->map = (struct rect){0, 0, land->width, land->height};
    FIELD(codec, land->width, codec->map.width, codec->map.width);
    FIELD(codec, land->height, codec->map.height, codec->map.height);
    CHOICE(codec, land->landscape, 3);
    CHOICE(codec, land->first_district, land->district_count);
    codec_bytes(codec, land->country.elevations, cells, 255, "land->country.elevations");
    codec_bytes(codec, land->markings, cells, 4, "land->markings");
    codec_bytes(codec, land->districts, cells, (uint8_t)(land->district_count - 1),
                "land->districts");
    for (int32_t i = 0; i < land->district_count; i++)
        read_plan(codec, &land->plans[i]);
}

struct land *format_1_land_load(const uint8_t *data, size_t size, struct error *error)
{
    struct codec codec = {.loading = true, .input = data, .size = size};
    struct land origin = {0};
    FIELD(&codec, origin.seed, INT64_MIN, INT64_MAX);
    CHOICE(&codec, origin.map, 3);
    struct land *land = land_allocate(origin.seed, origin.map);
    land->edition = 1;
    read_land(&codec, land);
    land = land_finish_loading(&codec, land, error);
    if (land)
        land->hash = land_compute_hash(land);
    return land;
}
