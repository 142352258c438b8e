/* The land of format 1. Every size and range is a literal, as those files can never change. */
#include "thorp/sim/format_1.h"

#include "land/making.h"
#include "land/routes.h"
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
    for (int32_t i = 0; i < plan->plot_count; i++) {
        read_plot(codec, &plan->plots[i], i == 1);
        plan->plots[i].remoteness = point_distance(plan->plots[i].door, plan_square(plan));
    }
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
    plan->lake_radius = 48;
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

/* Districts lay in a grid, and their sides were east, south, west and north. */
static void find_neighbours(struct plan *plan, int32_t district, int32_t across)
{
    plan->neighbours[0] = district % across < across - 1 ? district + 1 : NO_SLOT;
    plan->neighbours[1] = district + across < across * across ? district + across : NO_SLOT;
    plan->neighbours[2] = district % across > 0 ? district - 1 : NO_SLOT;
    plan->neighbours[3] = district >= across ? district - across : NO_SLOT;
}

static void read_land(struct codec *codec, struct land *land, int32_t across)
{
    const size_t cells = (size_t)land->width * (size_t)land->height;
    enum landscape landscape = 0;
    codec->map = (struct rect){0, 0, land->width, land->height};
    FIELD(codec, land->width, codec->map.width, codec->map.width);
    FIELD(codec, land->height, codec->map.height, codec->map.height);
    CHOICE(codec, landscape, 3);
    CHOICE(codec, land->first_district, land->district_count);
    codec_bytes(codec, land->country.elevations, cells, 255, "land->elevations");
    codec_bytes(codec, land->markings, cells, 4, "land->markings");
    codec_bytes(codec, land->districts, cells, (uint8_t)(land->district_count - 1),
                "land->districts");
    land->country.shape = landscape == LANDSCAPE_OPEN ? SHAPE_HIGHLAND : SHAPE_LAKES;
    for (int32_t i = 0; i < land->district_count; i++) {
        read_plan(codec, &land->plans[i]);
        land->plans[i].landscape = landscape;
        find_neighbours(&land->plans[i], i, across);
    }
}

static struct land *load_as_it_was(const uint8_t *data, size_t size, struct error *error)
{
    static const struct {
        int32_t width, height, across, tree_columns;
    } maps[] = {{172, 54, 1, 4}, {332, 102, 2, 4}, {2092, 666, 10, 5}};
    struct codec codec = {.loading = true, .input = data, .size = size};
    struct land outline = {.edition = 1};
    FIELD(&codec, outline.seed, INT64_MIN, INT64_MAX);
    CHOICE(&codec, outline.map, 3);
    const int32_t across = maps[outline.map].across;
    outline.width = maps[outline.map].width;
    outline.height = maps[outline.map].height;
    outline.district_count = across * across;
    outline.tree_columns = maps[outline.map].tree_columns;
    struct land *land = land_allocate(&outline);
    const struct country_order order = land_country_order(land);
    country_allocate(&land->country, &order);
    read_land(&codec, land, across);
    if (!codec.failed) {
        country_derive(&land->country);
        land_find_bounds(land);
        routes_trace(land, NULL);
        survey_ways(land);
    }
    return land_finish_loading(&codec, land, NULL, error);
}

/* It is loaded twice: a world is read on the land as it was, and then moved onto the new survey. */
struct land *format_1_land_load(const uint8_t *data, size_t size, struct error *error)
{
    struct land *before = load_as_it_was(data, size, error);
    if (!before)
        return NULL;
    struct land *land = load_as_it_was(data, size, error);
    survey_again(land);
    land->before = before;
    land->hash = land_compute_hash(land);
    return land;
}
