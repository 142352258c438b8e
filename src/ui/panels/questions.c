/* Two questions that want a yes or a no: a doubtful gap, and starting afresh. */
#include "mode.h"
#include "widgets/dialog.h"

static void draw_question(struct ui *ui, const struct sheet *sheet, const char *title,
                          struct words question, struct hints answers)
{
    const struct digest_line paragraph = {TONE_PLAIN, question};
    dialog_draw(ui, sheet,
                (struct dialog){.title = title,
                                .paragraphs = &paragraph,
                                .count = 1,
                                .width = DIALOG_WIDTH,
                                .hints = answers});
}

void ui_ask_about_gap(struct ui *ui, tick_t gap)
{
    mode_open(ui, NULL, &gap_mode);
    ui->progress = (struct progress){.kind = PROGRESS_CATCH_UP, .total = gap};
}

static bool gap_key(struct ui *ui, const struct world *world, struct key key)
{
    if (key_is_letter(key, 'y'))
        return dialog_answer(ui, REQUEST_CATCH_UP);
    if (key_is_letter(key, 'n'))
        return dialog_answer(ui, REQUEST_DROP_REST);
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
    if (key_is_letter(key, 'y'))
        return dialog_answer(ui, REQUEST_NEW_WORLD);
    if (key_is_letter(key, 'n'))
        mode_close(ui);
    return key_is_letter(key, 'n');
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
