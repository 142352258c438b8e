/* A bar for a skip or a catch-up that takes a while. */
#include "company/company.h"
#include "describe.h"
#include "mode.h"
#include "screen.h"
#include "widgets/art.h"
#include "widgets/dialog.h"

enum { PROGRESS_WIDTH = 50, PROGRESS_ROWS = 2 };

struct progress {
    enum progress_kind kind;
    tick_t done, total;
};

static const struct {
    const char *title;
    struct hints hints;
} kinds[] = {
    [PROGRESS_FORECAST] = {.title = "Skipping ahead",
                           .hints = {{{.key = "Enter", .word = "stop here"},
                                      {.key = "Esc", .word = "go back"}}}},
    [PROGRESS_CATCH_UP] = {.title = "Catching up",
                           .hints = {{{.key = "d", .word = "drop the rest"},
                                      {.key = "q", .word = "quit for now"}}}},
};

static struct progress *progress_of(const struct ui *ui)
{
    return mode_state(ui, &progress_mode);
}

void ui_show_progress(struct ui *ui, enum progress_kind kind, tick_t done, tick_t total)
{
    if (ui->mode != &progress_mode)
        mode_open(ui, NULL, &progress_mode);
    *progress_of(ui) = (struct progress){kind, clamp64(done, 0, total), max64(1, total)};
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
    const bool forecast = progress_of(ui)->kind == PROGRESS_FORECAST;
    if (forecast && key.code == INPUT_ESCAPE)
        return dialog_answer(ui, REQUEST_DISCARD);
    if (forecast && key.code == INPUT_ENTER)
        ui_ask(ui, REQUEST_STOP);
    else if (!forecast && key_is_letter(key, 'd') && company_privilege(ui) == PRIVILEGE_OWNER)
        ui_ask(ui, REQUEST_DROP_REST);
    return false;
}

static const char *title_of(const struct ui *ui)
{
    return ui->role == UI_LOOKING ? "Finding that moment" : kinds[progress_of(ui)->kind].title;
}

static struct hints hints_of(const struct ui *ui)
{
    if (ui->role == UI_SCREENSAVER)
        return (struct hints){0};
    if (company_privilege(ui) != PRIVILEGE_OWNER)
        return (struct hints){{{.key = "q", .word = "leave"}}};
    return kinds[progress_of(ui)->kind].hints;
}

static void progress_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    (void)world;
    const struct progress *progress = progress_of(ui);
    const struct rect area =
        panel_centred(screen_room(ui), PROGRESS_WIDTH, PROGRESS_ROWS + 2 * PANEL_MARGIN_ROWS);
    const struct rect inside = panel_draw(sheet, area, title_of(ui), hints_of(ui));
    const int32_t filled = (int32_t)(inside.width * progress->done / progress->total);
    struct writer bar = writer_for(sheet, inside, 0);
    struct writer caption = writer_for(sheet, inside, 1);
    for (int32_t column = 0; column < inside.width; column++)
        writer_put(&bar, column < filled ? ROLE_PANEL_GOOD : ROLE_PANEL_BORDER,
                   column < filled ? progress_art.done : progress_art.to_do);
    writer_put_right(&caption, ROLE_PANEL_STRONG,
                     words_format(" %d%%", (int)(100 * progress->done / progress->total)).text);
    writer_put(&caption, ROLE_PANEL_LABEL,
               words_format("%s of %s", span_describe(progress->done).text,
                            span_describe(progress->total).text)
                   .text);
}

static void progress_describe(const struct ui *ui, const struct world *world,
                              struct description *description)
{
    enum { SAID_PERCENT = 25 }; /* finer steps would come faster than they can be read out */
    (void)world;
    const struct progress *progress = progress_of(ui);
    const int64_t percent = 100 * progress->done / progress->total;
    description->title = words_of(title_of(ui));
    description->selection = words_format("%d%%", (int)(percent - percent % SAID_PERCENT));
    describe_keys(description, hints_of(ui));
    description->urgency = URGENCY_LIVE;
}

const struct mode progress_mode = {
    .state_size = sizeof(struct progress),
    .unused_keys = UNUSED_KEYS_IGNORED,
    .key = progress_key,
    .draw = progress_draw,
    .describe = progress_describe,
};
