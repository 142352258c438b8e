#include "widgets/prompt.h"

#include "describe.h"
#include "mode.h"
#include "screen.h"

enum { PROMPT_WIDTH = 56 };

static struct hints hints_for(struct question question)
{
    return (struct hints){
        {{.key = "Enter", .word = question.verb}, {.key = "Esc", .word = "cancel"}}};
}

struct rect prompt_draw(const struct prompt *prompt, const struct sheet *sheet, struct rect area,
                        struct question question)
{
    struct rect inside = panel_draw(sheet, area, question.title, hints_for(question));
    struct writer writer = writer_for(sheet, inside, 0);
    editor_draw(&prompt->editor, &writer, question.placeholder);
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

void prompt_draw_note(const struct prompt *prompt, const struct sheet *sheet, struct rect area,
                      const char *note)
{
    const bool refused = prompt->refusal.text[0];
    const struct words sentence = words_sentence(refused ? prompt->refusal.text : note);
    panel_write_wrapped(sheet, area, 0, refused ? ROLE_PANEL_BAD : ROLE_PANEL_LABEL, sentence.text);
}

int32_t prompt_note_rows(const struct ui *ui, const struct prompt *prompt, int32_t least)
{
    const int32_t columns = panel_inside(prompt_area(ui, 0)).width;
    return max32(least, words_line_count(words_sentence(prompt->refusal.text).text, columns));
}

bool prompt_edit(struct prompt *prompt, struct key key)
{
    const bool edited = editor_key(&prompt->editor, key);
    if (edited)
        prompt->refusal.text[0] = '\0';
    return edited;
}

void prompt_describe(const struct prompt *prompt, struct question question,
                     struct description *description)
{
    description->title = words_of(question.title);
    describe_paragraph(description, words_sentence(question.placeholder).text);
    description->typed = words_of(prompt->editor.text);
    describe_keys(description, hints_for(question));
    if (prompt->refusal.text[0])
        description->notice = words_sentence(prompt->refusal.text);
}
