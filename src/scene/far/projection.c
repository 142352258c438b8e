#include "projection.h"

#include "thorp/scene/far.h"

enum { STRETCH_PERCENT = 140 }; /* the most that the land is distorted in order to fill the room */

struct rect far_fit(const struct land *land, struct rect room)
{
    const int64_t widest = (int64_t)room.height * land->width * STRETCH_PERCENT / land->height;
    const int64_t tallest = (int64_t)room.width * land->height * STRETCH_PERCENT / land->width;
    const int32_t width = (int32_t)min64(room.width, max64(1, widest / 100));
    const int32_t height = (int32_t)min64(room.height, max64(1, tallest / 100));
    return (struct rect){room.x + (room.width - width) / 2, room.y + (room.height - height) / 2,
                         width, height};
}

struct projection projection_for(const struct land *land, struct rect room)
{
    const struct rect fit = far_fit(land, (struct rect){0, 0, room.width, room.height});
    return (struct projection){.land_width = land->width,
                               .land_height = land->height,
                               .width = room.width,
                               .height = 2 * room.height,
                               .fit = {fit.x, 2 * fit.y, fit.width, 2 * fit.height}};
}

/* A length is cut into `from` parts, and also into `to`. These give the second kind of part that
 * holds the middle of a first kind, and the one whose start is nearest to its start. */

static int32_t rescale_middle(int32_t part, int32_t from, int32_t to)
{
    return (int32_t)floor_divide((2 * (int64_t)part + 1) * to, 2 * (int64_t)max32(1, from));
}

static int32_t rescale_start(int32_t part, int32_t from, int32_t to)
{
    return (int32_t)floor_divide(2 * (int64_t)part * to + from - 1, 2 * (int64_t)max32(1, from));
}

static struct rect rescale_area(struct rect area, struct point from, struct point to)
{
    const int32_t x = min32(rescale_start(area.x, from.x, to.x), to.x - 1);
    const int32_t y = min32(rescale_start(area.y, from.y, to.y), to.y - 1);
    return (struct rect){x, y, max32(1, rescale_start(area.x + area.width, from.x, to.x) - x),
                         max32(1, rescale_start(area.y + area.height, from.y, to.y) - y)};
}

struct point projection_dot(const struct projection *projection, struct point world_cell)
{
    const struct rect fit = projection->fit;
    return (struct point){fit.x + rescale_middle(world_cell.x, projection->land_width, fit.width),
                          fit.y +
                              rescale_middle(world_cell.y, projection->land_height, fit.height)};
}

struct point projection_world_cell(const struct projection *projection, struct point dot)
{
    const struct rect fit = projection->fit;
    return (struct point){rescale_middle(dot.x - fit.x, fit.width, projection->land_width),
                          rescale_middle(dot.y - fit.y, fit.height, projection->land_height)};
}

struct rect projection_dots(const struct projection *projection, struct rect world_area)
{
    const struct rect fit = projection->fit;
    const struct rect dots =
        rescale_area(world_area, (struct point){projection->land_width, projection->land_height},
                     (struct point){fit.width, fit.height});
    return (struct rect){fit.x + dots.x, fit.y + dots.y, dots.width, dots.height};
}

struct rect projection_world_area(const struct projection *projection, struct point dot)
{
    const struct rect fit = projection->fit;
    return rescale_area((struct rect){dot.x - fit.x, dot.y - fit.y, 1, 1},
                        (struct point){fit.width, fit.height},
                        (struct point){projection->land_width, projection->land_height});
}

int32_t projection_scale_tenths(const struct projection *projection)
{
    return max32(1, 5 * projection->land_width / projection->fit.width +
                        10 * projection->land_height / projection->fit.height);
}

struct point far_to_grid(const struct land *land, struct rect room, struct point world_cell)
{
    const struct projection projection = projection_for(land, room);
    return point_offset(cell_of_dot(projection_dot(&projection, world_cell)), room.x, room.y);
}

struct point far_to_world(const struct land *land, struct rect room, struct point grid_cell)
{
    const struct rect fit = far_fit(land, room);
    return (struct point){rescale_middle(grid_cell.x - fit.x, fit.width, land->width),
                          rescale_middle(grid_cell.y - fit.y, fit.height, land->height)};
}
