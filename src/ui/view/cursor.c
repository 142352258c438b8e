#include "view/cursor.h"

#include "bars/bars.h"
#include "mode.h"
#include "thorp/lore/speech.h"
#include "view/camera.h"
#include "view/things.h"

enum { FAR_COLUMNS = 8, FAR_ROWS = 4, SCROLLS_PER_SCREEN = 4 };

void cursor_update(struct ui *ui, const struct world *world)
{
    struct thing thing;
    if (ui->target == ID_NONE)
        return;
    if (thing_locate(ui, world, ui->target, &thing))
        ui->cursor = thing.at;
    else
        ui->target = ID_NONE;
}

void cursor_put(struct ui *ui, struct point at)
{
    ui->cursor = at;
    ui->target = ID_NONE;
}

void cursor_summon(struct ui *ui, const struct world *world)
{
    const struct rect sight = view_bounds(camera_view(ui, world));
    if (!rect_contains(sight, ui->cursor))
        cursor_put(ui, rect_centre(sight));
}

void cursor_move(struct ui *ui, const struct world *world, struct point direction, bool far)
{
    const struct land *land = world->land;
    const struct point to = point_offset(ui->cursor, direction.x * (far ? FAR_COLUMNS : 1),
                                         direction.y * (far ? FAR_ROWS : 1));
    cursor_put(
        ui, (struct point){clamp32(to.x, 0, land->width - 1), clamp32(to.y, 0, land->height - 1)});
    ui->followed = ID_NONE;
    const struct rect sight = view_bounds(camera_view(ui, world));
    if (!rect_contains(rect_grow(sight, -1, 0), ui->cursor))
        ui->centre = point_offset(
            rect_centre(sight), direction.x * max32(FAR_COLUMNS, sight.width / SCROLLS_PER_SCREEN),
            direction.y * max32(FAR_ROWS, sight.height / SCROLLS_PER_SCREEN));
}

void cursor_hold(struct ui *ui, const struct world *world, thing_id id)
{
    ui->target = id;
    cursor_update(ui, world);
}

thing_id cursor_thing(const struct ui *ui, const struct world *world)
{
    if (ui->target != ID_NONE)
        return ui->target;
    const thing_id alive = thing_alive_at(ui, world, ui->cursor);
    return alive != ID_NONE ? alive : thing_at_cell(world, ui->cursor);
}

struct rect cursor_area(const struct ui *ui, const struct world *world)
{
    struct thing thing;
    if (!thing_locate(ui, world, ui->target, &thing))
        thing.area = (struct rect){ui->cursor.x, ui->cursor.y, 1, 1};
    const struct point corner =
        view_to_grid(camera_view(ui, world), (struct point){thing.area.x, thing.area.y});
    return rect_grow((struct rect){corner.x, corner.y, thing.area.width, thing.area.height}, 1, 0);
}

void cursor_draw(const struct ui *ui, const struct world *world, const struct sheet *sheet,
                 enum role role)
{
    const struct rect area = cursor_area(ui, world);
    const uint32_t *glyphs = role == ROLE_CURSOR_BAD ? U"××" : U"[]";
    for (int32_t side = 0; side < 2; side++) {
        const struct point at = {area.x + side * (area.width - 1), area.y + area.height - 1};
        if (rect_contains(screen_room(ui), at))
            grid_put(sheet->grid, at, glyphs[side], palette_pen(sheet->palette, role));
    }
}

void cursor_draw_marker(const struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    const struct rect area = cursor_area(ui, world);
    const struct point above = {rect_centre(area).x, area.y - 1};
    cursor_draw(ui, world, sheet, ROLE_PANEL_SELECTED);
    if (rect_contains(screen_room(ui), above))
        grid_put(sheet->grid, above, U'▼', palette_pen(sheet->palette, ROLE_PANEL_ACCENT));
}

/* He is the cursor, unless it is aiming at something: then he rides above it. */
static struct point steevie_goal(const struct ui *ui, const struct world *world)
{
    const struct rect area = cursor_area(ui, world);
    const bool aiming = ui->tool != TOOL_NONE || ui->target != ID_NONE;
    return (struct point){clamp32(rect_centre(area).x, 0, ui->grid.width - 1),
                          clamp32(area.y - aiming, 0, ui->grid.height - 1)};
}

void cursor_draw_steevie(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    const struct point seat = bars_steevie_seat(ui);
    struct point goal = seat;
    enum steevie_face face = FACE_PLAIN;
    /* He waits in his seat while a panel is open, so as not to sit on the words. */
    if (ui->steevie.out && (ui->mode == &tool_mode || ui->mode == &card_mode)) {
        goal = steevie_goal(ui, world);
        face = steevie_face_for(world, cursor_thing(ui, world), ui->cursor);
    }
    steevie_update(&ui->steevie, seat, goal, face, ui->now_ms);
    steevie_draw(&ui->steevie, sheet->palette, sheet->grid);
    ui_redraw_at(ui, steevie_next_frame_ms(&ui->steevie));
    if (ui->steevie.out || ui->steevie.homing)
        ui->bars.drawn = false;
}
