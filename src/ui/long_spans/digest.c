#include "long_spans/digest.h"

#include "bars/notice.h"
#include "cursor/cursor.h"
#include "mode.h"
#include "thorp/base/text.h"
#include "widgets/dialog.h"

enum { HANGING_COLUMNS = 2, DIGEST_MS = 45000 };

/* The state of either mode. */
struct digest_panel {
    struct digest digest;
    struct scroll scroll;
    bool folded;     /* a forecast's, so that the player can look around */
    int64_t ends_ms; /* an absence's; 0 until it has been drawn */
};

/* That of the mode whose hook has been called. */
static struct digest_panel *panel_of(const struct ui *ui)
{
    return mode_state(ui, ui->mode);
}

void ui_show_digest(struct ui *ui, const struct digest *digest, bool forecast)
{
    ui_end_progress(ui);
    if (ui->role == UI_SCREENSAVER)
        return;
    mode_leave(ui, &forecast_mode);
    mode_open(ui, NULL, forecast ? &forecast_mode : &digest_mode);
    panel_of(ui)->digest = *digest;
}

void digest_fold(struct ui *ui)
{
    struct digest_panel *panel = mode_state(ui, &forecast_mode);
    if (panel)
        panel->folded = true;
}

static struct hints forecast_hints(const struct digest_panel *panel)
{
    return (struct hints){
        {{.key = "Enter", .word = "keep"},
         {.key = "Esc", .word = "go back"},
         {.key = "Tab", .word = panel->folded ? "digest" : "look around", .rank = 2}}};
}

static struct dialog dialog_of(const struct ui *ui)
{
    static const struct hints absence_hints = {{{.key = "Enter", .word = "close"},
                                                {.key = "u", .word = "yours", .rank = 1},
                                                {.key = "g", .word = "see what is new", .rank = 2},
                                                {.key = "c", .word = "chronicle", .rank = 3}}};
    const struct digest_panel *panel = panel_of(ui);
    const bool forecast = ui->mode == &forecast_mode;
    int32_t widest = DIALOG_WIDTH - 2 * PANEL_MARGIN_COLUMNS;
    for (int32_t i = 0; i < panel->digest.count; i++)
        widest = max32(widest, text_width(panel->digest.lines[i].words.text));
    return (struct dialog){.title = forecast ? "Keep this future?" : "Meanwhile",
                           .paragraphs = panel->digest.lines,
                           .count = panel->digest.count,
                           .width = widest + 2 * PANEL_MARGIN_COLUMNS,
                           .hanging = HANGING_COLUMNS,
                           .low = true,
                           .hints = forecast ? forecast_hints(panel) : absence_hints};
}

static void digest_panel_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    if (notice_is_showing(ui) && ui->notice.points)
        cursor_draw_marker(ui, world, sheet);
    if (!panel_of(ui)->folded)
        dialog_draw(ui, sheet, dialog_of(ui), &panel_of(ui)->scroll);
}

static void digest_panel_describe(const struct ui *ui, const struct world *world,
                                  struct description *description)
{
    (void)world;
    if (!panel_of(ui)->folded)
        dialog_describe(dialog_of(ui), description);
}

/* Somebody who starts thorp and leaves it should not be left with a panel over their valley. */
static void digest_update(struct ui *ui, const struct world *world)
{
    (void)world;
    struct digest_panel *panel = panel_of(ui);
    if (panel->ends_ms == 0)
        panel->ends_ms = ui->now_ms + DIGEST_MS;
    else if (ui->now_ms >= panel->ends_ms)
        mode_close(ui);
}

static bool digest_key(struct ui *ui, const struct world *world, struct key key)
{
    (void)world;
    panel_of(ui)->ends_ms = 0;
    /* A second press of the key that dropped a catch-up must not close its digest. */
    return key_is_letter(key, 'd') || scroll_key(&panel_of(ui)->scroll, key);
}

const struct mode digest_mode = {
    .state_size = sizeof(struct digest_panel),
    .unused_keys = UNUSED_KEYS_CLOSE,
    .key = digest_key,
    .update = digest_update,
    .draw = digest_panel_draw,
    .describe = digest_panel_describe,
};

static bool forecast_key(struct ui *ui, const struct world *world, struct key key)
{
    (void)world;
    struct digest_panel *panel = panel_of(ui);
    if (key.code == INPUT_ENTER || key.code == INPUT_ESCAPE) {
        mode_leave(ui, &forecast_mode);
        ui_world_reloaded(ui);
        return dialog_answer(ui, key.code == INPUT_ENTER ? REQUEST_KEEP : REQUEST_DISCARD);
    }
    if (key.code == INPUT_TAB) {
        panel->folded = !panel->folded;
        return true;
    }
    return !panel->folded && scroll_key(&panel->scroll, key);
}

static void forecast_status(const struct ui *ui, const struct world *world,
                            struct status_line *line)
{
    (void)world;
    if (panel_of(ui)->folded)
        *line = (struct status_line){.words = words_format("Keep this future?"),
                                     .role = ROLE_PANEL_STRONG,
                                     .hints = forecast_hints(panel_of(ui))};
}

const struct mode forecast_mode = {
    .state_size = sizeof(struct digest_panel),
    .stays = true,
    .key = forecast_key,
    .draw = digest_panel_draw,
    .status = forecast_status,
    .describe = digest_panel_describe,
};
