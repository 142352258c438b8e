/* Roads and bridges from afar. Tracks are too faint to show. */
#include "painters.h"

#include "art/far/silhouettes.h"
#include "thorp/base/memory.h"
#include "thorp/sim/query.h"

#include <stdlib.h>

enum {
    LETTERED_UP_TO_SCALE_TENTHS = 150, /* beyond it, roads would fill a picture made of glyphs */
    LETTERED_STREETS_UP_TO_SCALE_TENTHS = 33,
    SHORT_CUTS_UP_TO_SCALE_TENTHS = 100,
    TOWN_COLUMNS = 40,      /* from its square, in which streets are left out with the buildings */
    ROAD_WIDTH_TENTHS = 24, /* of a column */
    FAINTEST_PERCENT = 34,
    BOLDEST_PERCENT = 80,
};

void far_roads_release(struct far_roads *roads)
{
    for (int32_t i = 0; i < DISTRICT_MAX; i++)
        free(roads->districts[i].dots);
    *roads = (struct far_roads){0};
}

struct road_tracer {
    const struct picture *picture;
    struct far_road_list *list;
    struct point square;
};

static void note_cell(void *context, struct point at, enum road_kind kind)
{
    const struct road_tracer *tracer = context;
    struct far_road_list *list = tracer->list;
    const struct point dot = projection_dot(&tracer->picture->projection, at);
    const struct picture *picture = tracer->picture;
    const int32_t finest = look_has_blocks(picture_look(picture))
                               ? BUILDINGS_UP_TO_SCALE_TENTHS
                               : LETTERED_STREETS_UP_TO_SCALE_TENTHS;
    const bool too_fine =
        picture->scale_tenths > finest && point_distance(at, tracer->square) < TOWN_COLUMNS;
    if (kind == ROAD_TRACK || too_fine ||
        (list->count > 0 && point_equal(list->dots[list->count - 1], dot)))
        return;
    list->dots = memory_grow(list->dots, &list->capacity, list->count, sizeof *list->dots);
    list->dots[list->count++] = dot;
}

static void trace(const struct picture *picture, const struct district *district,
                  struct far_road_list *list)
{
    const uint64_t stamp = hash_add(world_roads_stamp(picture->world, district->index),
                                    look_has_blocks(picture_look(picture)));
    if (list->stamp == stamp)
        return;
    list->stamp = stamp;
    list->count = 0;
    const struct world *world = picture->world;
    struct road_tracer tracer = {picture, list,
                                 rect_centre(world->land->plans[district->index].square)};
    if (picture->scale_tenths > SHORT_CUTS_UP_TO_SCALE_TENTHS)
        world_each_main_road(world, district->index, note_cell, &tracer);
    else
        world_each_road(world, district->index, note_cell, &tracer);
}

static void paint_dot(const struct picture *picture, struct point dot)
{
    const bool wet = surface_is_wet(picture_surface(picture, dot));
    if (wet && picture->scale_tenths > BUILDINGS_UP_TO_SCALE_TENTHS)
        return; /* a bridge would break the river */
    const enum role dry = picture_season(picture, dot) == LOCAL_WINTER ? ROLE_SLUSH : ROLE_ROAD;
    const int32_t percent =
        clamp32(100 * ROAD_WIDTH_TENTHS / picture->scale_tenths, FAINTEST_PERCENT, BOLDEST_PERCENT);
    picture_paint(picture, dot, tint_of(picture->palette, wet ? ROLE_PLANKS : dry, 0), percent);
    if (wet || (dot.x + dot.y / 2) % 2 == 0)
        picture_glyph(picture, dot, wet ? '=' : U'·', ROLE_ROAD);
}

void far_paint_roads(const struct picture *picture, struct far_roads *roads)
{
    if (!look_has_blocks(picture_look(picture)) &&
        picture->scale_tenths > LETTERED_UP_TO_SCALE_TENTHS)
        return;
    bool *done =
        memory_allocate((size_t)picture->projection.width, (size_t)picture->projection.height);
    for (int32_t i = 0; i < picture->world->land->district_count; i++) {
        struct far_road_list *list = &roads->districts[i];
        trace(picture, &picture->world->districts[i], list);
        for (int32_t j = 0; j < list->count; j++) {
            const struct point dot = list->dots[j];
            if (!picture_contains(picture, dot) || done[picture_index(picture, dot)])
                continue;
            done[picture_index(picture, dot)] = true;
            paint_dot(picture, dot);
        }
    }
    free(done);
}
