#include "widgets/editor.h"

#include "thorp/base/text.h"
#include "thorp/ui/keys.h"

#include <string.h>

static int32_t length_of(const struct editor *editor)
{
    return (int32_t)strlen(editor->text);
}

/* The start of the character after the one at `offset`, or the end of the text. */
static int32_t offset_after(const struct editor *editor, int32_t offset)
{
    const char *rest = editor->text + offset;
    if (*rest)
        text_next(&rest);
    return (int32_t)(rest - editor->text);
}

static int32_t offset_before(const struct editor *editor, int32_t offset)
{
    int32_t before = 0;
    while (offset_after(editor, before) < offset)
        before = offset_after(editor, before);
    return before;
}

static int32_t word_start(const struct editor *editor)
{
    int32_t start = editor->caret;
    while (start > 0 && editor->text[start - 1] == ' ')
        start--;
    while (start > 0 && editor->text[start - 1] != ' ')
        start--;
    return start;
}

static void erase(struct editor *editor, int32_t from, int32_t to)
{
    memmove(editor->text + from, editor->text + to, strlen(editor->text + to) + 1);
    editor->caret = from;
}

static void insert(struct editor *editor, uint32_t character)
{
    const struct encoded bytes = text_encode(character);
    const int32_t size = (int32_t)bytes.size;
    if (character == 0 || !text_is_printable(bytes.text) || length_of(editor) + size >= EDITOR_SIZE)
        return;
    char *caret = editor->text + editor->caret;
    memmove(caret + size, caret, strlen(caret) + 1);
    memcpy(caret, bytes.text, bytes.size);
    editor->caret += size;
}

static bool is_control(struct key key, char letter)
{
    return key.code == INPUT_CHARACTER && key.control &&
           key_us_character(key.character) == (uint32_t)letter;
}

bool editor_key(struct editor *editor, struct key key)
{
    if (key.code == INPUT_CHARACTER && !key.control)
        insert(editor, key.character);
    else if (key.code == INPUT_BACKSPACE)
        erase(editor, offset_before(editor, editor->caret), editor->caret);
    else if (key.code == INPUT_DELETE)
        erase(editor, editor->caret, offset_after(editor, editor->caret));
    else if (is_control(key, 'u'))
        erase(editor, 0, editor->caret);
    else if (is_control(key, 'w'))
        erase(editor, word_start(editor), editor->caret);
    else if (key.code == INPUT_LEFT)
        editor->caret = offset_before(editor, editor->caret);
    else if (key.code == INPUT_RIGHT)
        editor->caret = offset_after(editor, editor->caret);
    else if (key.code == INPUT_HOME || is_control(key, 'a'))
        editor->caret = 0;
    else if (key.code == INPUT_END || is_control(key, 'e'))
        editor->caret = length_of(editor);
    else
        return false;
    return true;
}

void editor_draw(const struct editor *editor, struct writer *writer, const char *placeholder)
{
    writer_put(writer, ROLE_PANEL_ACCENT, "> ");
    const int32_t behind = text_width(editor->text + editor->caret);
    int32_t first = 0;
    while (first < editor->caret && text_width(editor->text + first) - behind > writer->columns - 2)
        first = offset_after(editor, first);
    const struct point caret =
        point_offset(writer->at, text_width(editor->text + first) - behind, 0);
    if (editor->text[0]) {
        writer_put(writer, ROLE_PANEL_STRONG, editor->text + first);
    } else {
        writer_put(writer, ROLE_PANEL_STRONG, "  ");
        writer_put(writer, ROLE_PANEL_LABEL, placeholder);
    }
    writer->sheet->grid->cursor = caret;
    if (rect_contains(grid_bounds(writer->sheet->grid), caret))
        grid_edit(writer->sheet->grid, caret)->emphasis ^= EMPHASIS_REVERSE;
}
