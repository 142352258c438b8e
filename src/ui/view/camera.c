#include "view/camera.h"

#include "mode.h"
#include "thorp/sim/query.h"

enum {
    SEA_COLUMNS = 6, /* that can be seen beyond the map's edge */
    SEA_ROWS = 3,
    JUMPS_PER_SCREEN = 6,
    FAR_JUMPS_PER_SCREEN = 2,
    EDGE_COLUMNS = 4, /* nearer than this to the edge of the view is almost out of sight */
    EDGE_ROWS = 2,
};

bool screen_is_too_small(const struct ui *ui)
{
    return ui->grid.width < SMALLEST_COLUMNS || ui->grid.height < SMALLEST_ROWS;
}

bool screen_has_bars(const struct ui *ui)
{
    return ui->role != UI_SCREENSAVER && !ui->mode->hides_bars && !screen_is_too_small(ui);
}

struct rect screen_room(const struct ui *ui)
{
    if (!screen_has_bars(ui))
        return grid_bounds(&ui->grid);
    return (struct rect){0, TOP_BAR_ROWS, ui->grid.width,
                         ui->grid.height - TOP_BAR_ROWS - BOTTOM_BAR_ROWS};
}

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
    return (struct view){room, point_offset(origin, ui->director.nudge.x, ui->director.nudge.y)};
}

struct point camera_centre(const struct ui *ui, const struct world *world)
{
    return rect_centre(view_bounds(camera_view(ui, world)));
}

void camera_go(struct ui *ui, const struct world *world, struct point centre)
{
    const struct point cursor_on_screen = view_to_grid(camera_view(ui, world), ui->cursor);
    ui->centre = centre;
    ui->cursor = view_to_world(camera_view(ui, world), cursor_on_screen);
    ui->target = ID_NONE;
    ui->followed = ID_NONE;
}

void camera_pan(struct ui *ui, const struct world *world, struct point direction, bool far)
{
    const struct rect room = screen_room(ui);
    const int32_t jumps = far ? FAR_JUMPS_PER_SCREEN : JUMPS_PER_SCREEN;
    camera_go(ui, world,
              point_offset(camera_centre(ui, world), direction.x * max32(1, room.width / jumps),
                           direction.y * max32(1, room.height / jumps)));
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
    const struct point centre = {clamp32(ui->centre.x, 0, world->land->width - 1),
                                 clamp32(ui->centre.y, 0, world->land->height - 1)};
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
