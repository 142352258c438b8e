#include "tools/free_ground.h"

#include "view/camera.h"
#include "view/cursor.h"

enum { SPOT_COLUMNS = 7, SPOT_ROWS = 3 }; /* between the places that Tab tries, for planting */

bool free_ground_step(struct ui *ui, const struct world *world, enum command_kind kind,
                      int32_t direction)
{
    const struct rect sight = view_bounds(camera_view(ui, world));
    const int32_t columns = max32(1, sight.width / SPOT_COLUMNS);
    const int32_t count = columns * max32(1, sight.height / SPOT_ROWS);
    const int32_t start =
        (ui->cursor.y - sight.y) / SPOT_ROWS * columns + (ui->cursor.x - sight.x) / SPOT_COLUMNS;
    for (int32_t tried = 1; tried <= count; tried++) {
        const int32_t spot = (int32_t)floor_modulo(start + direction * tried, count);
        const struct command command = {
            .kind = kind,
            .at = {sight.x + spot % columns * SPOT_COLUMNS + SPOT_COLUMNS / 2,
                   sight.y + spot / columns * SPOT_ROWS + SPOT_ROWS - 1}};
        if (command_check(world, &command, NULL)) {
            cursor_put(ui, command.at);
            return true;
        }
    }
    return false;
}

/* Moves the cursor to the nearest cell in view where it would work, within so many spots. */
static bool shift_within(struct ui *ui, const struct world *world, enum command_kind kind,
                         int32_t spots)
{
    const struct point start = ui->cursor;
    const struct rect near = rect_intersection(
        rect_grow((struct rect){start.x, start.y, 1, 1}, spots * SPOT_COLUMNS, spots * SPOT_ROWS),
        view_bounds(camera_view(ui, world)));
    int32_t nearest = INT32_MAX;
    for (int32_t cell = 0; cell < near.width * near.height; cell++) {
        const struct command command = {
            .kind = kind, .at = {near.x + cell % near.width, near.y + cell / near.width}};
        if (point_distance(start, command.at) < nearest && command_check(world, &command, NULL)) {
            nearest = point_distance(start, command.at);
            ui->cursor = command.at;
        }
    }
    return nearest < INT32_MAX;
}

void free_ground_seek(struct ui *ui, const struct world *world, enum command_kind kind)
{
    enum { FURTHEST_SPOTS = 6 };
    if (!shift_within(ui, world, kind, 1))
        shift_within(ui, world, kind, FURTHEST_SPOTS);
}
