/* A panel of paragraphs, which scrolls if it must. */
#pragma once

#include "state.h"
#include "widgets/scroll.h"

enum { DIALOG_WIDTH = 56 };

struct dialog {
    const char *title;
    const struct digest_line *paragraphs;
    int32_t count;
    int32_t width;
    int32_t hanging; /* the indent of a paragraph's later lines */
    bool low;        /* at the foot of the room, and no taller than leaves most of it in view */
    struct hints hints;
};

void dialog_draw(const struct ui *ui, const struct sheet *sheet, struct dialog dialog,
                 struct scroll *scroll);
void dialog_describe(struct dialog dialog, struct description *description);

/* Closes the panel and makes the request. It is true, for `return dialog_answer(...)` in a hook. */
bool dialog_answer(struct ui *ui, enum request_kind request);
