/* The panels that tell or ask something about time: progress, digests, a doubtful gap, and
 * starting afresh. */
#include "camera.h"
#include "message.h"
#include "mode.h"
#include "thorp/base/text.h"

enum { QUESTION_WIDTH = 56, PROGRESS_WIDTH = 50, PROGRESS_ROWS = 2, HANGING_COLUMNS = 2 };

static const enum role tone_roles[] = {
    [TONE_PLAIN] = ROLE_PANEL_TEXT,
    [TONE_PLAYERS] = ROLE_PANEL_ACCENT,
    [TONE_GOOD] = ROLE_PANEL_GOOD,
    [TONE_BAD] = ROLE_PANEL_BAD,
};

struct dialog {
    const char *title;
    const struct digest_line *paragraphs;
    int32_t count;
    int32_t width;
    int32_t hanging; /* the indent of a paragraph's later lines */
    bool low;        /* at the foot of the room, to leave the world in view */
    struct hints hints;
};

/* Writes the paragraphs from `row`, or with no sheet only counts. Returns the row after them. */
static int32_t flow_paragraphs(const struct dialog *dialog, const struct sheet *sheet,
                               struct rect inside, int32_t row)
{
    for (int32_t i = 0; i < dialog->count; i++) {
        const char *rest = dialog->paragraphs[i].words.text;
        struct words line;
        for (int32_t indent = 0; words_wrap(&rest, inside.width - indent, &line);
             indent = dialog->hanging) {
            struct writer writer = writer_for(sheet, inside, row++);
            writer_skip(&writer, indent);
            if (sheet)
                writer_put(&writer, tone_roles[dialog->paragraphs[i].tone], line.text);
        }
    }
    return row;
}

static void dialog_draw(struct ui *ui, const struct sheet *sheet, struct dialog dialog)
{
    const struct rect room = screen_room(ui);
    const struct rect widest = panel_inside(panel_centred(room, dialog.width, room.height));
    const int32_t rows = flow_paragraphs(&dialog, NULL, widest, 0);
    struct rect area = panel_centred(room, dialog.width, rows + 2 * PANEL_MARGIN_ROWS);
    if (dialog.low)
        area.y = room.y + room.height - area.height;
    if (rows > widest.height)
        hints_add(&dialog.hints, (struct hint){.key = "↓", .word = "more", .rank = 1});
    const struct rect inside = panel_draw(sheet, area, dialog.title, dialog.hints);
    flow_paragraphs(&dialog, sheet, inside, -scroll_show(ui, sheet, area, rows));
}

static void draw_question(struct ui *ui, const struct sheet *sheet, const char *title,
                          struct words question, struct hints answers)
{
    const struct digest_line paragraph = {TONE_PLAIN, question};
    dialog_draw(ui, sheet,
                (struct dialog){.title = title,
                                .paragraphs = &paragraph,
                                .count = 1,
                                .width = QUESTION_WIDTH,
                                .hints = answers});
}

static bool is_letter(struct key key, char letter)
{
    return key.code == INPUT_CHARACTER && !key.control &&
           (key.character == (uint32_t)letter || key.character == (uint32_t)(letter - 'a' + 'A'));
}

static bool answer(struct ui *ui, enum request_kind request)
{
    mode_close(ui);
    ui_ask(ui, request);
    return true;
}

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
        return answer(ui, REQUEST_DISCARD);
    if (forecast && key.code == INPUT_ENTER)
        ui_ask(ui, REQUEST_STOP);
    else if (!forecast && is_letter(key, 'd'))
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
    const struct rect inside =
        panel_draw(sheet, area, kinds[progress->kind].title,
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
               words_format("%s to go", span_describe(progress->total - progress->done).text).text);
}

const struct mode progress_mode = {
    .leftovers = LEFTOVERS_QUIT,
    .key = progress_key,
    .draw = progress_draw,
};

void ui_ask_about_gap(struct ui *ui, tick_t gap)
{
    mode_open(ui, NULL, &gap_mode);
    ui->progress = (struct progress){.kind = PROGRESS_CATCH_UP, .total = gap};
}

static bool gap_key(struct ui *ui, const struct world *world, struct key key)
{
    if (is_letter(key, 'y'))
        return answer(ui, REQUEST_CATCH_UP);
    if (is_letter(key, 'n'))
        return answer(ui, REQUEST_DROP_REST);
    return scroll_key(ui, world, key);
}

static void gap_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    (void)world;
    draw_question(ui, sheet, "Has it been so long?",
                  words_format("By the clock you have been away for %s. If the clock is wrong, "
                               "quit and set it, or go on from where you left off. Should the "
                               "world live through all of that time?",
                               span_describe(ui->progress.total).text),
                  (struct hints){{{.key = "y", .word = "catch up"},
                                  {.key = "n", .word = "drop it"},
                                  {.key = "q", .word = "quit"}}});
}

const struct mode gap_mode = {.leftovers = LEFTOVERS_QUIT, .key = gap_key, .draw = gap_draw};

static bool new_world_key(struct ui *ui, const struct world *world, struct key key)
{
    (void)world;
    if (is_letter(key, 'y'))
        return answer(ui, REQUEST_NEW_WORLD);
    if (is_letter(key, 'n'))
        mode_close(ui);
    return is_letter(key, 'n');
}

static void new_world_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    (void)world;
    draw_question(
        ui, sheet, "A new world?",
        words_format("You will start afresh, on new land. If this world has a file, it "
                     "is kept under another name, and thorp --dump=worlds lists it."),
        (struct hints){{{.key = "y", .word = "start afresh"}, {.key = "Esc", .word = "stay"}}});
}

const struct mode new_world_mode = {
    .leftovers = LEFTOVERS_CLOSE,
    .key = new_world_key,
    .draw = new_world_draw,
};

void ui_show_digest(struct ui *ui, const struct digest *digest, bool forecast)
{
    ui_end_progress(ui);
    if (ui->role == UI_SCREENSAVER)
        return;
    ui->digest = *digest;
    ui->digest_folded = false;
    ui->forecasting = forecast;
    mode_open(ui, NULL, forecast ? &forecast_mode : &digest_mode);
}

static void draw_digest(struct ui *ui, const struct sheet *sheet, const char *title,
                        struct hints hints)
{
    int32_t widest = QUESTION_WIDTH - 2 * PANEL_MARGIN_COLUMNS;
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

const struct mode digest_mode = {
    .leftovers = LEFTOVERS_CLOSE,
    .key = scroll_key,
    .draw = digest_draw,
};

static bool forecast_key(struct ui *ui, const struct world *world, struct key key)
{
    if (key.code == INPUT_ENTER || key.code == INPUT_ESCAPE) {
        ui->forecasting = false;
        ui_world_reloaded(ui);
        return answer(ui, key.code == INPUT_ENTER ? REQUEST_KEEP : REQUEST_DISCARD);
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
        draw_digest(ui, sheet, "If you skip ahead", forecast_hints(ui));
}

static void forecast_status(const struct ui *ui, const struct world *world,
                            struct status_line *line)
{
    (void)world;
    if (ui->digest_folded)
        *line = (struct status_line){.words = words_format("Keep this?"),
                                     .role = ROLE_PANEL_STRONG,
                                     .hints = forecast_hints(ui)};
}

const struct mode forecast_mode = {
    .key = forecast_key,
    .draw = forecast_draw,
    .status = forecast_status,
};
