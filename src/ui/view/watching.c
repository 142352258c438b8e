/* The two ways of just looking: with the bars, and with a camera that roams by itself. */
#include "bars/notice.h"
#include "mode.h"
#include "thorp/lore/speech.h"
#include "view/cursor.h"

static void watching_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    if (ui->followed == ID_NONE && !(notice_is_showing(ui) && ui->notice.points))
        return;
    cursor_draw_marker(ui, world, sheet);
    ui->bars.drawn = false;
}

static void watching_status(const struct ui *ui, const struct world *world,
                            struct status_line *line)
{
    if (ui->followed != ID_NONE)
        *line = (struct status_line){
            .words = words_format("Following %s", phrase_for_thing(world, ui->followed).text),
            .role = ROLE_PANEL_TEXT,
            .hints = {
                {{.key = "Enter", .word = "card", .rank = 1}, {.key = "o", .word = "let go"}}}};
}

const struct mode watching_mode = {.draw = watching_draw, .status = watching_status};

static void roaming_update(struct ui *ui, const struct world *world)
{
    director_update(&ui->director, world, &ui->look, ui->now_ms);
    ui->centre = ui->director.centre;
}

static void roaming_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    (void)world;
    const struct canvas canvas = scene_canvas(ui->scene, sheet->grid);
    director_draw(&ui->director, &canvas, ui->now_ms);
    ui_redraw_at(ui, director_next_frame_ms(&ui->director, ui->now_ms));
}

static void roaming_close(struct ui *ui)
{
    ui->director = (struct director){0};
}

const struct mode roaming_mode = {
    .leftovers = LEFTOVERS_CLOSE,
    .hides_bars = true,
    .close = roaming_close,
    .update = roaming_update,
    .draw = roaming_draw,
};
