/* What the panels that ask for a line of text have in common. */
#pragma once

#include "state.h"

/* Near the top of the room, with `rows` below the text. */
struct rect prompt_area(const struct ui *ui, int32_t rows);

/* Draws the panel and what has been typed, and returns the rows below that. */
struct rect prompt_draw(const struct ui *ui, const struct sheet *sheet, struct rect area,
                        const char *title, const char *placeholder, const char *verb);

/* Writes why the last answer was refused, or else the note. */
void prompt_draw_note(const struct ui *ui, const struct sheet *sheet, struct rect area,
                      const char *note);

/* The rows to allow for that: `least`, or more for a long refusal. */
int32_t prompt_note_rows(const struct ui *ui, int32_t least);

/* Returns whether it was a key for editing, which clears a refusal. */
bool prompt_edit(struct ui *ui, struct key key);
