#include "widgets/dialog.h"

#include "describe.h"
#include "mode.h"
#include "screen.h"

static const enum role tone_roles[] = {
    [TONE_PLAIN] = ROLE_PANEL_TEXT,
    [TONE_PLAYERS] = ROLE_PANEL_ACCENT,
    [TONE_GOOD] = ROLE_PANEL_GOOD,
    [TONE_BAD] = ROLE_PANEL_BAD,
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

void dialog_draw(const struct ui *ui, const struct sheet *sheet, struct dialog dialog,
                 struct scroll *scroll)
{
    const struct rect room = screen_room(ui);
    const struct rect widest = panel_centred(room, dialog.width, room.height);
    const int32_t rows = flow_paragraphs(&dialog, NULL, panel_inside(widest), 0);
    const int32_t tallest = dialog.low ? panel_rows_beside_scene(room, widest.width) : room.height;
    struct rect area =
        panel_centred(room, dialog.width, min32(tallest, rows + 2 * PANEL_MARGIN_ROWS));
    if (dialog.low)
        area.y = room.y + room.height - area.height;
    if (rows - scroll->first > panel_inside(area).height)
        hints_add(&dialog.hints, (struct hint){.key = "Space", .word = "more", .rank = 1});
    const struct rect inside = panel_draw(sheet, area, dialog.title, dialog.hints);
    flow_paragraphs(&dialog, sheet, inside, -scroll_show(scroll, sheet, area, rows));
}

void dialog_describe(struct dialog dialog, struct description *description)
{
    description->title = words_of(dialog.title);
    for (int32_t i = 0; i < dialog.count; i++)
        describe_paragraph(description, dialog.paragraphs[i].words.text);
    describe_keys(description, dialog.hints);
}

bool dialog_answer(struct ui *ui, enum request_kind request)
{
    mode_close(ui);
    ui_ask(ui, request);
    return true;
}
