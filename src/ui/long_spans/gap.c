/* The question about an absence so long that the clock may be wrong. */
#include "mode.h"
#include "widgets/dialog.h"

struct gap {
    struct digest_line question;
    struct scroll scroll;
};

static struct gap *gap_of(const struct ui *ui)
{
    return mode_state(ui, &gap_mode);
}

void ui_ask_about_gap(struct ui *ui, tick_t gap)
{
    mode_open(ui, NULL, &gap_mode);
    gap_of(ui)->question.words =
        words_format("By the clock you have been away for %s. If the clock is wrong, quit and set "
                     "it, or go on from where you left off. Should the world live through all of "
                     "that time?",
                     span_describe(gap).text);
}

static bool gap_key(struct ui *ui, const struct world *world, struct key key)
{
    (void)world;
    if (key_is_letter(key, 'y'))
        return dialog_answer(ui, REQUEST_CATCH_UP);
    if (key_is_letter(key, 'n'))
        return dialog_answer(ui, REQUEST_DROP_REST);
    return scroll_key(&gap_of(ui)->scroll, key);
}

static struct dialog dialog_of(const struct ui *ui)
{
    return (struct dialog){.title = "Has it been so long?",
                           .paragraphs = &gap_of(ui)->question,
                           .count = 1,
                           .width = DIALOG_WIDTH,
                           .hints = {{{.key = "y", .word = "catch up"},
                                      {.key = "n", .word = "drop it"},
                                      {.key = "q", .word = "quit"}}}};
}

static void gap_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    (void)world;
    dialog_draw(ui, sheet, dialog_of(ui), &gap_of(ui)->scroll);
}

static void gap_describe(const struct ui *ui, const struct world *world,
                         struct description *description)
{
    (void)world;
    dialog_describe(dialog_of(ui), description);
}

const struct mode gap_mode = {
    .state_size = sizeof(struct gap),
    .unused_keys = UNUSED_KEYS_IGNORED,
    .key = gap_key,
    .draw = gap_draw,
    .describe = gap_describe,
};
