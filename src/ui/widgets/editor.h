/* One line of text being typed, in any script. Zeroed, it is empty. */
#pragma once

#include "thorp/ui/panel.h"

enum { EDITOR_SIZE = 160 }; /* more than any name, so that one too long is refused and not cut */

struct editor {
    char text[EDITOR_SIZE];
    int32_t caret; /* in bytes */
};

/* Typing, Backspace, Delete, Left, Right, Home, End, and Ctrl with A, E, U or W.
 * Returns whether it was one of them. */
bool editor_key(struct editor *editor, struct key key);

/* Shows the part around the caret, or `placeholder` dimly while there is no text. */
void editor_draw(const struct editor *editor, struct writer *writer, const char *placeholder);
