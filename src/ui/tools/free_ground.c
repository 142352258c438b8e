#include "tools/free_ground.h"

#include "thorp/lore/refusal.h"

#include "cursor/cursor.h"
#include "view/camera.h"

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

bool free_ground_shift(const struct world *world, struct command *command, struct point reach,
                       struct rect bounds)
{
    const struct point start = command->at;
    const struct rect near = rect_intersection(rect_near(start, reach.x, reach.y), bounds);
    int32_t nearest = command_check(world, command, NULL) ? 0 : INT32_MAX;
    struct command trial = *command;
    for (int32_t cell = 0; cell < near.width * near.height; cell++) {
        trial.at = (struct point){near.x + cell % near.width, near.y + cell / near.width};
        if (point_distance(start, trial.at) < nearest && command_check(world, &trial, NULL)) {
            nearest = point_distance(start, trial.at);
            command->at = trial.at;
        }
    }
    return nearest < INT32_MAX;
}

void free_ground_seek(struct ui *ui, const struct world *world, enum command_kind kind)
{
    enum { FURTHEST_SPOTS = 6 };
    const struct point one_spot = {SPOT_COLUMNS, SPOT_ROWS};
    const struct point furthest = {FURTHEST_SPOTS * SPOT_COLUMNS, FURTHEST_SPOTS * SPOT_ROWS};
    const struct rect sight = camera_sight(ui, world);
    struct command command = {.kind = kind, .at = ui->cursor};
    if (free_ground_shift(world, &command, one_spot, sight) ||
        free_ground_shift(world, &command, furthest, sight))
        cursor_put(ui, command.at);
}
