/* What changed: while the player was away, or in a forecast that they may keep. */
#include "mode.h"
#include "thorp/base/text.h"
#include "widgets/dialog.h"

enum { HANGING_COLUMNS = 2, DIGEST_MS = 45000 };

void ui_show_digest(struct ui *ui, const struct digest *digest, bool forecast)
{
    ui_end_progress(ui);
    if (ui->role == UI_SCREENSAVER)
        return;
    ui->digest = *digest;
    ui->digest_folded = false;
    ui->digest_ends_ms = 0;
    ui->forecasting = forecast;
    mode_open(ui, NULL, forecast ? &forecast_mode : &digest_mode);
}

static void draw_digest(struct ui *ui, const struct sheet *sheet, const char *title,
                        struct hints hints)
{
    int32_t widest = DIALOG_WIDTH - 2 * PANEL_MARGIN_COLUMNS;
    for (int32_t i = 0; i < ui->digest.count; i++)
        widest = max32(widest, text_width(ui->digest.lines[i].words.text));
    dialog_draw(ui, sheet,
                (struct dialog){.title = title,
                                .paragraphs = ui->digest.lines,
                                .count = ui->digest.count,
                                .width = widest + 2 * PANEL_MARGIN_COLUMNS,
                                .hanging = HANGING_COLUMNS,
                                .low = true,
                                .hints = hints});
}

static void digest_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    (void)world;
    draw_digest(ui, sheet, "Meanwhile",
                (struct hints){{{.key = "Enter", .word = "close"},
                                {.key = "c", .word = "chronicle", .rank = 2}}});
}

/* Somebody who starts thorp and leaves it should not be left with a panel over their valley. */
static void digest_update(struct ui *ui, const struct world *world)
{
    (void)world;
    if (ui->digest_ends_ms == 0)
        ui->digest_ends_ms = ui->now_ms + DIGEST_MS;
    else if (ui->now_ms >= ui->digest_ends_ms)
        mode_close(ui);
}

static bool digest_key(struct ui *ui, const struct world *world, struct key key)
{
    ui->digest_ends_ms = 0;
    return scroll_key(ui, world, key);
}

const struct mode digest_mode = {
    .leftovers = LEFTOVERS_CLOSE,
    .key = digest_key,
    .update = digest_update,
    .draw = digest_draw,
};

static bool forecast_key(struct ui *ui, const struct world *world, struct key key)
{
    if (key.code == INPUT_ENTER || key.code == INPUT_ESCAPE) {
        ui->forecasting = false;
        ui_world_reloaded(ui);
        return dialog_answer(ui, key.code == INPUT_ENTER ? REQUEST_KEEP : REQUEST_DISCARD);
    }
    if (key.code == INPUT_TAB) {
        ui->digest_folded = !ui->digest_folded;
        return true;
    }
    return !ui->digest_folded && scroll_key(ui, world, key);
}

static struct hints forecast_hints(const struct ui *ui)
{
    return (struct hints){
        {{.key = "Enter", .word = "keep"},
         {.key = "Esc", .word = "go back"},
         {.key = "Tab", .word = ui->digest_folded ? "digest" : "look around", .rank = 2}}};
}

static void forecast_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    (void)world;
    if (!ui->digest_folded)
        draw_digest(ui, sheet, "Keep this future?", forecast_hints(ui));
}

static void forecast_status(const struct ui *ui, const struct world *world,
                            struct status_line *line)
{
    (void)world;
    if (ui->digest_folded)
        *line = (struct status_line){.words = words_format("Keep this future?"),
                                     .role = ROLE_PANEL_STRONG,
                                     .hints = forecast_hints(ui)};
}

const struct mode forecast_mode = {
    .key = forecast_key,
    .draw = forecast_draw,
    .status = forecast_status,
};
