#include "widgets/prompt.h"

#include "bars/notice.h"
#include "view/camera.h"

enum { PROMPT_WIDTH = 56 };

struct rect prompt_draw(const struct ui *ui, const struct sheet *sheet, struct rect area,
                        const char *title, const char *placeholder, const char *verb)
{
    const struct hints hints = {{{.key = "Enter", .word = verb}, {.key = "Esc", .word = "cancel"}}};
    struct rect inside = panel_draw(sheet, area, title, hints);
    struct writer writer = writer_for(sheet, inside, 0);
    editor_draw(&ui->prompt.editor, &writer, placeholder);
    inside.y++;
    inside.height--;
    return inside;
}

struct rect prompt_area(const struct ui *ui, int32_t rows)
{
    const struct rect room = screen_room(ui);
    struct rect area = panel_centred(room, PROMPT_WIDTH, 1 + rows + 2 * PANEL_MARGIN_ROWS);
    area.y = room.y + min32(room.height / 8, room.height - area.height);
    return area;
}

void prompt_draw_note(const struct ui *ui, const struct sheet *sheet, struct rect area,
                      const char *note)
{
    const bool refused = ui->prompt.refusal.text[0];
    const struct words sentence = words_sentence(refused ? ui->prompt.refusal.text : note);
    const char *rest = sentence.text;
    struct words line;
    for (int32_t row = 0; words_wrap(&rest, area.width, &line); row++) {
        struct writer writer = writer_for(sheet, area, row);
        writer_put(&writer, refused ? ROLE_PANEL_BAD : ROLE_PANEL_LABEL, line.text);
    }
}

int32_t prompt_note_rows(const struct ui *ui, int32_t least)
{
    const int32_t columns = panel_inside(prompt_area(ui, 0)).width;
    return max32(least, words_line_count(words_sentence(ui->prompt.refusal.text).text, columns));
}

bool prompt_edit(struct ui *ui, struct key key)
{
    const bool edited = editor_key(&ui->prompt.editor, key);
    if (edited)
        ui->prompt.refusal.text[0] = '\0';
    return edited;
}
