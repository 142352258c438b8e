#include "cursor/cursor.h"

#include "bars/bars.h"
#include "cursor/picking.h"
#include "mode.h"
#include "panels/inspect.h"
#include "screen.h"
#include "thorp/lore/speech.h"
#include "tools/newcomer.h"
#include "tools/tools.h"
#include "view/camera.h"
#include "widgets/art.h"

enum { LONG_STEP_COLUMNS = 8, LONG_STEP_ROWS = 4, SCROLLS_PER_SCREEN = 4 };

/* From afar the near view goes along, so that zooming in shows what the cursor was on. */
static void place(struct ui *ui, struct point at)
{
    ui->cursor = at;
    if (camera_is_far(ui))
        ui->centre = at;
}

void cursor_update(struct ui *ui, const struct world *world)
{
    struct thing thing;
    if (ui->target == ID_NONE)
        return;
    if (thing_locate(ui, world, ui->target, &thing))
        ui->cursor = thing.at;
    else
        ui->target = ID_NONE;
    if (camera_is_far(ui) && (ui->mode == &tool_mode || ui->mode == &card_mode))
        camera_keep_in_sight(ui, world, ui->cursor);
}

void cursor_put(struct ui *ui, struct point at)
{
    place(ui, at);
    ui->target = ID_NONE;
}

void cursor_summon(struct ui *ui, const struct world *world)
{
    const struct rect near = view_bounds(camera_view(ui, world));
    if (!rect_contains(near, ui->cursor))
        cursor_put(ui, rect_centre(near));
}

void cursor_move(struct ui *ui, const struct world *world, struct point direction, bool further)
{
    const struct land *land = world->land;
    const struct point scale = camera_scale(ui, world);
    const struct point to =
        point_offset(ui->cursor, direction.x * scale.x * (further ? LONG_STEP_COLUMNS : 1),
                     direction.y * scale.y * (further ? LONG_STEP_ROWS : 1));
    cursor_put(ui, land_clamp(land, to));
    ui->followed = ID_NONE;
    const struct rect sight = view_bounds(camera_view(ui, world));
    if (!rect_contains(rect_grow(sight, -1, 0), ui->cursor))
        ui->centre =
            point_offset(rect_centre(sight),
                         direction.x * max32(LONG_STEP_COLUMNS, sight.width / SCROLLS_PER_SCREEN),
                         direction.y * max32(LONG_STEP_ROWS, sight.height / SCROLLS_PER_SCREEN));
}

void cursor_hold(struct ui *ui, const struct world *world, thing_id id)
{
    ui->target = id;
    ui->newcomer.id = ID_NONE;
    cursor_update(ui, world);
    place(ui, ui->cursor);
}

thing_id cursor_thing(const struct ui *ui, const struct world *world)
{
    if (ui->target != ID_NONE)
        return ui->target;
    const thing_id id = camera_is_far(ui) ? thing_place_near(ui, world, ui->cursor)
                                          : thing_alive_at(ui, world, ui->cursor);
    if (id != ID_NONE)
        return id;
    const thing_id there = thing_at_cell(world, ui->cursor);
    const thing_id work =
        group_is_region(thing_group(world, there)) ? thing_work_below(world, ui->cursor) : ID_NONE;
    return work != ID_NONE ? work : there;
}

thing_id cursor_chosen(const struct ui *ui, const struct world *world)
{
    const struct card *card = inspect_card(ui);
    const thing_id newcomer = newcomer_id(ui, world);
    if (card)
        return card->id;
    if (newcomer != ID_NONE)
        return newcomer;
    return mode_is_open(ui, &tool_mode) ? cursor_thing(ui, world) : ui->followed;
}

struct rect cursor_area(const struct ui *ui, const struct world *world)
{
    struct thing thing;
    if (camera_is_far(ui) || !thing_locate(ui, world, ui->target, &thing))
        thing.area = (struct rect){ui->cursor.x, ui->cursor.y, 1, 1};
    const struct point corner =
        camera_to_grid(ui, world, (struct point){thing.area.x, thing.area.y});
    return rect_grow((struct rect){corner.x, corner.y, thing.area.width, thing.area.height}, 1, 0);
}

void cursor_park(struct ui *ui, const struct world *world)
{
    const bool shows = ui->mode == &tool_mode || ui->followed != ID_NONE;
    ui->grid.cursor = shows ? camera_to_grid(ui, world, ui->cursor) : rect_centre(screen_room(ui));
}

void cursor_draw(const struct ui *ui, const struct world *world, const struct sheet *sheet,
                 enum role role)
{
    const struct rect area = cursor_area(ui, world);
    const struct bracket_art *art = role == ROLE_CURSOR_BAD ? &refused_cursor_art : &cursor_art;
    const struct point left = {area.x, area.y + area.height - 1};
    const struct point right = point_offset(left, area.width - 1, 0);
    if (rect_contains(screen_room(ui), left))
        grid_put(sheet->grid, left, art->left, palette_pen(sheet->palette, role));
    if (rect_contains(screen_room(ui), right))
        grid_put(sheet->grid, right, art->right, palette_pen(sheet->palette, role));
    sheet->grid->cursor = camera_to_grid(ui, world, ui->cursor);
}

void cursor_draw_marker(const struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    const struct rect area = cursor_area(ui, world);
    const struct point above = {rect_centre(area).x, area.y - 1};
    cursor_draw(ui, world, sheet, ROLE_PANEL_SELECTED);
    if (rect_contains(screen_room(ui), above))
        grid_put(sheet->grid, above, pointer_glyph, palette_pen(sheet->palette, ROLE_PANEL_ACCENT));
}

/* He is the cursor, unless it is aiming at something: then he rides above it. */
static struct point steevie_goal(const struct ui *ui, const struct world *world)
{
    const struct rect area = cursor_area(ui, world);
    const bool aiming = tool_in_hand(ui) != TOOL_NONE || ui->target != ID_NONE;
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
