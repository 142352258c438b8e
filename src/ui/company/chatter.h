/* The chat: its lines as they are drawn, and the latest of them as they pass over the picture. */
#pragma once

#include "thorp/ui/panel.h"
#include "thorp/ui/ui.h"

enum { CHATTER_LINES = 4 };

/* Zeroed, it has heard nothing. */
struct chatter {
    int64_t lines_heard;
    int32_t latest_seat; /* a higher one is somebody who has just come */
    int32_t count;
    struct passing_line {
        struct chat_line line;
        int64_t came_ms, until_ms;
    } passing[CHATTER_LINES]; /* oldest first */
};

/* Takes in what is new in the company. */
void chatter_listen(struct chatter *chatter, const struct company *company, int64_t now_ms);

void chatter_draw(struct ui *ui, const struct sheet *sheet);

/* Gives the lines that have just come as a notice. */
void chatter_describe(const struct ui *ui, struct description *description);

/* "Ada: hello", or "* Bo has come" */
struct words chat_in_words(const struct chat_line *line);

/* The rows that a line takes. All but the first are indented, so none can pass for another's. */
int32_t chat_rows(const struct chat_line *line, int32_t columns);

/* Draws a line from that row of the area down. Rows outside the area are left out. */
void chat_draw(const struct ui *ui, const struct chat_line *line, const struct sheet *sheet,
               struct rect area, int32_t row);
