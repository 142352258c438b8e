/* One frame, from the back to the front. */
#include "bars/bars.h"
#include "bars/notice.h"
#include "mode.h"
#include "view/camera.h"
#include "view/cursor.h"
#include "view/follow.h"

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

static struct canvas draw_world(struct ui *ui, const struct world *world)
{
    const struct touches touches = effects_touches(ui->effects, ui->now_ms);
    scene_draw(ui->scene, world, &ui->look, camera_view(ui, world), &touches, &ui->grid);
    const struct canvas canvas = scene_canvas(ui->scene, &ui->grid);
    effects_draw(ui->effects, &canvas, world, ui->now_ms);
    ui_redraw_at(ui, effects_next_frame_ms(ui->effects, ui->now_ms));
    return canvas;
}

struct grid *ui_draw(struct ui *ui, const struct world *world, int64_t now_ms)
{
    ui->now_ms = now_ms;
    ui->next_frame_ms = UI_NO_FRAME;
    if (screen_is_too_small(ui) && ui->role != UI_SCREENSAVER) {
        draw_size_notice(ui);
        return &ui->grid;
    }
    follow_update(ui, world);
    cursor_update(ui, world);
    if (ui->mode->update)
        ui->mode->update(ui, world);

    const struct canvas canvas = draw_world(ui, world);
    const struct sheet sheet = {&ui->grid, canvas.palette, &ui->buttons};
    /* In the two modes that are left alone, the bars and their buttons stay as they are. */
    if (ui->mode != &watching_mode && ui->mode != &digest_mode)
        ui->bars.drawn = false;
    ui->buttons.count = ui->bars.drawn ? ui->bars.button_count : 0;
    if (screen_has_bars(ui))
        bars_draw(ui, world, &sheet);
    ui->bars.button_count = ui->buttons.count;
    if (ui->mode->draw)
        ui->mode->draw(ui, world, &sheet);
    notice_draw(ui, &sheet);
    if (screen_has_bars(ui))
        cursor_draw_steevie(ui, world, &sheet);
    return &ui->grid;
}
