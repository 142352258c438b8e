/* What the panels that ask for a line of text have in common. */
#pragma once

#include "state.h"
#include "widgets/editor.h"

/* Zeroed, nothing has been typed. */
struct prompt {
    struct editor editor;
    struct error refusal; /* of the last answer; empty if there was none */
};

struct question {
    const char *title;
    const char *placeholder; /* until something is typed */
    const char *verb;        /* for Enter */
};

/* Near the top of the room, with `rows` below the text. */
struct rect prompt_area(const struct ui *ui, int32_t rows);

/* Draws the panel and what has been typed, and returns the rows below that. */
struct rect prompt_draw(const struct prompt *prompt, const struct sheet *sheet, struct rect area,
                        struct question question);

/* Writes why the last answer was refused, or else the note. */
void prompt_draw_note(const struct prompt *prompt, const struct sheet *sheet, struct rect area,
                      const char *note);

/* The rows to allow for that: `least`, or more for a long refusal. */
int32_t prompt_note_rows(const struct ui *ui, const struct prompt *prompt, int32_t least);

/* Returns whether it was a key for editing, which clears a refusal. */
bool prompt_edit(struct prompt *prompt, struct key key);

void prompt_describe(const struct prompt *prompt, struct question question,
                     struct description *description);
