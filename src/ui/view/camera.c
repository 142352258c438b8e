#include "view/camera.h"

#include "screen.h"
#include "thorp/sim/query.h"

enum {
    SEA_COLUMNS = 6, /* that can be seen beyond the map's edge */
    SEA_ROWS = 3,
    JUMPS_PER_SCREEN = 6,
    LONG_JUMPS_PER_SCREEN = 2,
    EDGE_COLUMNS = 4, /* nearer than this to the edge of the view is almost out of sight */
    EDGE_ROWS = 2,
    BRACKET_COLUMNS = 2,
    FAR_JUMP_COLUMNS = 2, /* of the screen, for each row of a jump from afar */
};

static int32_t origin_along(int32_t centre, int32_t shown, int32_t map, int32_t sea)
{
    if (shown >= map + 2 * sea)
        return (map - shown) / 2;
    return clamp32(clamp32(centre, 0, map) - shown / 2, -sea, map + sea - shown);
}

struct view camera_view(const struct ui *ui, const struct world *world)
{
    const struct rect room = screen_room(ui);
    const struct point origin = {
        origin_along(ui->centre.x, room.width, world->land->width, SEA_COLUMNS),
        origin_along(ui->centre.y, room.height, world->land->height, SEA_ROWS)};
    return (struct view){room, point_offset(origin, ui->nudge.x, ui->nudge.y)};
}

void camera_zoom(struct ui *ui, enum zoom zoom)
{
    if (zoom == ui->look.zoom)
        return;
    ui->look.zoom = zoom;
    ui_world_reloaded(ui);
}

struct rect camera_sight(const struct ui *ui, const struct world *world)
{
    return camera_is_far(ui) ? (struct rect){0, 0, world->land->width, world->land->height}
                             : view_bounds(camera_view(ui, world));
}

struct rect camera_aimable(const struct ui *ui, const struct world *world)
{
    return rect_grow(view_bounds(camera_view(ui, world)), -BRACKET_COLUMNS, 0);
}

struct point camera_to_grid(const struct ui *ui, const struct world *world, struct point at)
{
    return camera_is_far(ui)
               ? far_to_grid(world->land, screen_room(ui), land_clamp(world->land, at))
               : view_to_grid(camera_view(ui, world), at);
}

struct point camera_to_world(const struct ui *ui, const struct world *world, struct point at)
{
    return camera_is_far(ui)
               ? land_clamp(world->land, far_to_world(world->land, screen_room(ui), at))
               : view_to_world(camera_view(ui, world), at);
}

struct point camera_scale(const struct ui *ui, const struct world *world)
{
    if (!camera_is_far(ui))
        return (struct point){1, 1};
    const struct rect picture = far_fit(world->land, screen_room(ui));
    return (struct point){(world->land->width + picture.width - 1) / picture.width,
                          (world->land->height + picture.height - 1) / picture.height};
}

struct point camera_centre(const struct ui *ui, const struct world *world)
{
    return rect_centre(view_bounds(camera_view(ui, world)));
}

void camera_go(struct ui *ui, const struct world *world, struct point centre)
{
    const struct point cursor_on_screen = view_to_grid(camera_view(ui, world), ui->cursor);
    ui->centre = centre;
    ui->cursor = camera_is_far(ui) ? land_clamp(world->land, centre)
                                   : view_to_world(camera_view(ui, world), cursor_on_screen);
    ui->newcomer.id = ID_NONE;
    ui->target = ID_NONE;
    ui->followed = ID_NONE;
}

void camera_pan(struct ui *ui, const struct world *world, struct point direction, bool further)
{
    const struct rect room = screen_room(ui);
    const struct point scale = camera_scale(ui, world);
    const int32_t jumps = further ? LONG_JUMPS_PER_SCREEN : JUMPS_PER_SCREEN;
    const int32_t stretch = further ? JUMPS_PER_SCREEN / LONG_JUMPS_PER_SCREEN : 1;
    const int32_t columns = max32(room.width / jumps, stretch * FAR_JUMP_COLUMNS * scale.x);
    const int32_t rows = max32(room.height / jumps, stretch * scale.y);
    camera_go(ui, world,
              point_offset(camera_centre(ui, world), direction.x * columns, direction.y * rows));
}

void camera_keep_in_sight(struct ui *ui, const struct world *world, struct point at)
{
    const struct rect sight =
        rect_grow(view_bounds(camera_view(ui, world)), -EDGE_COLUMNS, -EDGE_ROWS);
    if (at.x < sight.x || at.x >= sight.x + sight.width)
        ui->centre.x = at.x;
    if (at.y < sight.y || at.y >= sight.y + sight.height)
        ui->centre.y = at.y;
}

const struct district *camera_town(const struct ui *ui, const struct world *world)
{
    const struct point centre = land_clamp(world->land, ui->centre);
    const struct district *here = &world->districts[land_district(world->land, centre)];
    return town_is_on_map(&here->town) ? here : world_nearest_town(world, centre);
}

void camera_go_to_town(struct ui *ui, const struct world *world, const struct district *district)
{
    camera_go(ui, world, world->land->plans[district->index].view);
}

bool camera_go_to_next_town(struct ui *ui, const struct world *world)
{
    const int32_t count = world->land->district_count;
    const int32_t here = land_district(world->land, ui->centre);
    for (int32_t step = 1; step <= count; step++) {
        const struct district *district = &world->districts[(here + step) % count];
        if (town_is_on_map(&district->town)) {
            camera_go_to_town(ui, world, district);
            return step < count;
        }
    }
    return false;
}
