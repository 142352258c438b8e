/* One frame, from the back to the front. */
#include "bars/bars.h"
#include "bars/notice.h"
#include "company/company.h"
#include "cursor/cursor.h"
#include "maps/labels.h"
#include "mode.h"
#include "screen.h"
#include "tools/tools.h"
#include "view/camera.h"
#include "view/follow.h"
#include "widgets/art.h"
#include "years/years.h"

#include <string.h>

static void draw_size_notice(struct ui *ui)
{
    const struct words notice =
        words_format("Too small: thorp needs %dx%d. q quits.", SMALLEST_COLUMNS, SMALLEST_ROWS);
    const char *rest = notice.text;
    struct words line;
    grid_reset(&ui->grid, ui->grid.width, ui->grid.height);
    for (int32_t row = 0; words_wrap(&rest, max32(2, ui->grid.width), &line); row++)
        grid_write(&ui->grid, (struct point){0, row}, ui->grid.width, line.text, (struct pen){0});
}

static void keep_from_flashing(struct ui *ui, const struct world *world)
{
    const int64_t pace = ui->status.paused ? 0 : ui->status.speed * max64(1, ui->status.stride);
    const enum steadiness steadiness = steadiness_for(pace);
    if (steadiness != ui->look.steadiness ||
        wipe_sees_jump(&ui->wipe, world->tick, pace, ui->now_ms))
        wipe_begin(&ui->wipe, WIPE_JUMP, &ui->grid, ui->now_ms);
    else if (ui->palette && ui->palette->hour != palette_hour(&ui->look, world->tick))
        wipe_begin(&ui->wipe, WIPE_LIGHT, &ui->grid, ui->now_ms);
    ui->look.steadiness = steadiness;
}

/* The scene marks all but creatures, which are not in the world. */
static void mark_creatures(struct ui *ui, const struct world *world, const struct touches *touches)
{
    const struct canvas canvas = scene_canvas(ui->scene, &ui->grid);
    for (int32_t i = 0; i < TOUCHES_NAMED_MAX && touches->named[i] != ID_NONE; i++) {
        struct creature creature;
        if (wildlife_find(world, ui_time_of_day(ui, world), touches->named[i], &creature))
            canvas_put(&canvas, (struct point){creature.at.x, creature_area(&creature).y - 1},
                       pointer_glyph, ROLE_MARK_NAMED);
    }
}

static void draw_near(struct ui *ui, const struct world *world)
{
    struct touches touches = effects_touches(ui->effects, ui->now_ms);
    if (notice_is_showing(ui) && ui->notice.named[0] != ID_NONE)
        memcpy(touches.named, ui->notice.named, sizeof touches.named);
    else if (ui->mode->name)
        ui->mode->name(ui, world, touches.named);
    touches.lifted = tool_load(ui);
    touches.lifted_to = ui->cursor;
    scene_draw(ui->scene, world, &ui->look, camera_view(ui, world), &touches, &ui->grid);
    mark_creatures(ui, world, &touches);
    cursor_update(ui, world); /* only now is it known where in a crowd its target stands */
    ui->palette = scene_canvas(ui->scene, &ui->grid).palette;
}

static void draw_far(struct ui *ui, const struct world *world)
{
    far_view_draw(ui->far_view, world, &ui->look, screen_room(ui), &ui->grid);
    ui->palette = far_view_palette(ui->far_view);
}

static void draw_world(struct ui *ui, const struct world *world)
{
    const struct rect room = screen_room(ui);
    const bool hidden = wipe_hides_all(&ui->wipe, room, ui->now_ms);
    if (!hidden)
        (camera_is_far(ui) ? draw_far : draw_near)(ui, world);
    const bool is_bare = ui->mode == &watching_mode && !camera_is_far(ui);
    const bool is_screensaver = ui->mode == &roaming_mode;
    wipe_draw(&ui->wipe, &ui->grid,
              (struct wipe_frame){.room = room,
                                  .tick = world->tick,
                                  .now_ms = ui->now_ms,
                                  .will_be_covered = !is_bare && !is_screensaver});
    ui_redraw_at(ui, wipe_next_frame_ms(&ui->wipe));
    if (hidden || camera_is_far(ui))
        return;
    const struct canvas canvas = scene_canvas(ui->scene, &ui->grid);
    effects_draw(ui->effects, ui->scene, &canvas, world, ui->now_ms);
    ui_redraw_at(ui, effects_next_frame_ms(ui->effects, ui->now_ms));
}

static void draw_labels(const struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    const bool arrows_move_view =
        ui->mode == &watching_mode || ui->mode == &forecast_mode || ui->mode == &years_mode;
    if (arrows_move_view && ui->followed == ID_NONE)
        labels_draw_near_view(ui, world, sheet, screen_room(ui));
    labels_draw_town_names(ui, world, sheet, screen_room(ui));
}

struct grid *ui_draw(struct ui *ui, const struct world *world, int64_t now_ms)
{
    ui->now_ms = now_ms;
    ui->next_frame_ms = UI_NO_FRAME;
    if (screen_is_too_small(ui) && ui->role != UI_SCREENSAVER) {
        draw_size_notice(ui);
        return &ui->grid;
    }
    world = years_advance(ui, world);
    if (!years_keep_from_flashing(ui))
        keep_from_flashing(ui, world);
    follow_update(ui, world);
    cursor_update(ui, world);
    if (ui->mode->update)
        ui->mode->update(ui, world);

    draw_world(ui, world);
    const struct sheet sheet = {&ui->grid, ui->palette, &ui->buttons};
    cursor_park(ui, world);
    if (camera_is_far(ui) && screen_has_bars(ui))
        draw_labels(ui, world, &sheet);
    if (screen_has_bars(ui)) {
        company_draw_cursors(ui, world, &sheet);
        chatter_draw(ui, &sheet);
    }
    /* Only in these two modes does thorp idle, so only there are the bars kept between frames. */
    if (ui->mode != &watching_mode && ui->mode != &digest_mode)
        ui->bars.drawn = false;
    ui->buttons.count = ui->bars.drawn ? ui->bars.button_count : 0;
    if (screen_has_bars(ui)) {
        bars_draw(ui, world, &sheet);
        years_draw_timeline(ui, &sheet);
    }
    ui->bars.button_count = ui->buttons.count;
    if (ui->mode->draw)
        ui->mode->draw(ui, world, &sheet);
    notice_draw(ui, &sheet);
    if (screen_has_bars(ui))
        cursor_draw_steevie(ui, world, &sheet);
    return &ui->grid;
}
