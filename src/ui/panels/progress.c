/* A bar for a skip or a catch-up that takes a while. */
#include "mode.h"
#include "view/camera.h"
#include "widgets/dialog.h"

enum { PROGRESS_WIDTH = 50, PROGRESS_ROWS = 2 };

void ui_show_progress(struct ui *ui, enum progress_kind kind, tick_t done, tick_t total)
{
    if (ui->mode != &progress_mode)
        mode_open(ui, NULL, &progress_mode);
    ui->progress = (struct progress){kind, clamp64(done, 0, total), max64(1, total)};
    ui_world_reloaded(ui);
}

void ui_end_progress(struct ui *ui)
{
    if (ui->mode == &progress_mode)
        mode_close(ui);
    ui_world_reloaded(ui);
}

static bool progress_key(struct ui *ui, const struct world *world, struct key key)
{
    (void)world;
    const bool forecast = ui->progress.kind == PROGRESS_FORECAST;
    if (forecast && key.code == INPUT_ESCAPE)
        return dialog_answer(ui, REQUEST_DISCARD);
    if (forecast && key.code == INPUT_ENTER)
        ui_ask(ui, REQUEST_STOP);
    else if (!forecast && key_is_letter(key, 'd'))
        ui_ask(ui, REQUEST_DROP_REST);
    return false;
}

static void progress_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    (void)world;
    static const struct {
        const char *title;
        struct hints hints;
    } kinds[] = {
        [PROGRESS_FORECAST] = {"Skipping ahead",
                               {{{.key = "Enter", .word = "stop here"},
                                 {.key = "Esc", .word = "go back"}}}},
        [PROGRESS_CATCH_UP] = {"Catching up",
                               {{{.key = "d", .word = "drop the rest"},
                                 {.key = "q", .word = "quit for now"}}}},
    };
    const struct progress *progress = &ui->progress;
    const struct rect area =
        panel_centred(screen_room(ui), PROGRESS_WIDTH, PROGRESS_ROWS + 2 * PANEL_MARGIN_ROWS);
    const struct rect inside = panel_draw(
        sheet, area, ui->role == UI_LOOKING ? "Finding that moment" : kinds[progress->kind].title,
        ui->role == UI_SCREENSAVER ? (struct hints){0} : kinds[progress->kind].hints);
    const int32_t filled = (int32_t)(inside.width * progress->done / progress->total);
    struct writer bar = writer_for(sheet, inside, 0);
    struct writer caption = writer_for(sheet, inside, 1);
    for (int32_t column = 0; column < inside.width; column++)
        writer_put(&bar, column < filled ? ROLE_PANEL_GOOD : ROLE_PANEL_BORDER,
                   column < filled ? "█" : "░");
    writer_put_right(&caption, ROLE_PANEL_STRONG,
                     words_format(" %d%%", (int)(100 * progress->done / progress->total)).text);
    writer_put(&caption, ROLE_PANEL_LABEL,
               words_format("%s of %s", span_describe(progress->done).text,
                            span_describe(progress->total).text)
                   .text);
}

const struct mode progress_mode = {
    .leftovers = LEFTOVERS_QUIT,
    .key = progress_key,
    .draw = progress_draw,
};
