/* The screen in words. */
#include "bars/bars.h"
#include "bars/notice.h"
#include "mode.h"

void describe_paragraph(struct description *description, const char *text)
{
    page_add_text(&description->body, LINE_TEXT, "", text, WORDS_SIZE);
}

void describe_keys(struct description *description, struct hints hints)
{
    description->keys.text[0] = '\0';
    for (int32_t i = 0; i < HINT_MAX && hints.list[i].key; i++)
        words_append(&description->keys, "%s%s %s", i > 0 ? ", " : "", hints.list[i].key,
                     hints.list[i].word);
}

void ui_describe(const struct ui *ui, const struct world *world, struct description *description)
{
    *description = (struct description){.situation = top_bar_in_words(ui, world)};
    description->notice =
        notice_is_showing(ui) ? ui->notice.words : effects_greeting_heard(ui->effects, ui->now_ms);
    description->notice_id = notice_is_showing(ui) ? ui->notice.until_ms : 0;
    if (ui->mode->status) {
        struct status_line line = {0};
        ui->mode->status(ui, world, &line);
        description->selection = line.words;
        describe_keys(description, line.hints);
    }
    if (ui->mode->describe)
        ui->mode->describe(ui, world, description);
}
