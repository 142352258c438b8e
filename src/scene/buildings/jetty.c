#include "jetty.h"

#include "art/town/ornament_art.h"

enum { MOORING_COLUMNS = 4, RUIN_POST_COLUMNS = 2 };

static bool floats(const struct land *land, struct point foot)
{
    const struct rect hull = sprite_area(&boat_sprite, foot);
    for (struct point at = {hull.x, foot.y}; at.x < hull.x + hull.width; at.x++) {
        if (!land_is_water(land, at) || land_marking(land, at) != MARKING_NONE)
            return false;
    }
    return true;
}

static void moor_boat(const struct stage *stage, const struct plot *plot)
{
    static const struct point moorings[] = {{MOORING_COLUMNS, 1}, {MOORING_COLUMNS, 0}, {0, -1}};
    const int32_t outwards = plot->area.x < plot->door.x ? -1 : 1;
    const struct point end = point_offset(plot->door, outwards * plot->area.width, 0);
    for (int32_t i = 0; i < COUNT_OF(moorings); i++) {
        const struct point at = point_offset(end, outwards * moorings[i].x, moorings[i].y);
        if (floats(stage->world->land, at)) {
            sprite_paint(&stage->canvas, &boat_sprite, at, &ornament_legend, FACING_AS_DRAWN);
            return;
        }
    }
}

void jetty_paint(const struct stage *stage, const struct building *jetty, const struct plot *plot)
{
    const bool whole = jetty->status == STATUS_STANDING;
    const int32_t post_columns = jetty->status == STATUS_RISING
                                     ? max32(1, BUILDING_STAGES - jetty->stage)
                                     : RUIN_POST_COLUMNS;
    for (int32_t column = 0; column < plot->area.width; column += whole ? 1 : post_columns)
        sprite_paint(&stage->canvas, whole ? &plank_sprite : &pile_sprite,
                     (struct point){plot->area.x + column, plot->area.y}, &ornament_legend,
                     FACING_AS_DRAWN);
    if (whole)
        moor_boat(stage, plot);
}
