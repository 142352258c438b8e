/* Rails and town walls from afar. */
#include "painters.h"

#include "art/far/silhouettes.h"
#include "thorp/sim/traffic.h"

enum { RAIL_PERCENT = 55, OVERGROWN_PERCENT = 22, WALL_PERCENT = 70, WALL_SHADE_PERCENT = -25 };

struct tracer {
    const struct picture *picture;
    struct point last; /* dot, which is not painted twice running */
};

static bool step_to(struct tracer *tracer, struct point world_cell)
{
    const struct point dot = projection_dot(&tracer->picture->projection, world_cell);
    const bool moved = !point_equal(dot, tracer->last);
    tracer->last = dot;
    return moved;
}

static void paint_rail(void *context, struct point at, enum rails rails)
{
    struct tracer *tracer = context;
    const struct picture *picture = tracer->picture;
    if (!step_to(tracer, at))
        return;
    picture_paint(picture, tracer->last, tint_of(picture->palette, ROLE_TARRED, 0),
                  rails == RAILS_IN_USE ? RAIL_PERCENT : OVERGROWN_PERCENT);
    if (rails == RAILS_IN_USE)
        picture_glyph(picture, tracer->last, '+', ROLE_PEBBLE);
}

static void paint_wall(void *context, struct point at, enum wall_piece piece, bool ruined)
{
    struct tracer *tracer = context;
    const struct picture *picture = tracer->picture;
    if (!step_to(tracer, at) || piece == WALL_GATE)
        return;
    picture_paint(
        picture, tracer->last,
        tint_of(picture->palette, ROLE_STONE, piece == WALL_UPRIGHT ? WALL_SHADE_PERCENT : 0),
        ruined ? OVERGROWN_PERCENT : WALL_PERCENT);
    if (!ruined)
        picture_glyph(picture, tracer->last, '#', ROLE_STONE);
}

void far_paint_ways(const struct picture *picture)
{
    for (int32_t i = 0; i < picture->world->land->district_count; i++) {
        struct tracer tracer = {picture, {-1, -1}};
        world_each_rail(picture->world, i, paint_rail, &tracer);
        if (picture->scale_tenths <= BUILDINGS_UP_TO_SCALE_TENTHS)
            world_each_wall(picture->world, i, paint_wall, &tracer);
    }
}
