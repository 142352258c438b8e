/* The pieces that bars and panels are made of. Positions are grid cells. */
#pragma once

#include "thorp/base/key.h"
#include "thorp/scene/palette.h"

enum { BUTTON_MAX = 256, NO_ITEM = -1 };

/* What can be clicked, as last drawn: a key's hint, or an item of a list. */
struct buttons {
    int32_t count;
    struct button {
        struct rect area;
        const char *key; /* its name, or NULL */
        int32_t item;    /* or NO_ITEM */
    } list[BUTTON_MAX];
};

/* `buttons` may be NULL. */
void buttons_add(struct buttons *buttons, struct button button);

/* The one drawn last at that cell, or NULL. */
const struct button *buttons_at(const struct buttons *buttons, struct point at);

/* What to draw on, and with. */
struct sheet {
    struct grid *grid;
    const struct palette *palette;
    struct buttons *buttons; /* may be NULL */
};

/* Writes pieces of text one after another along a row. */
struct writer {
    const struct sheet *sheet;
    struct point at;
    int32_t columns; /* that are left */
};

/* A writer for a row of `area`, from 0. It has no room if the area has no such row. */
struct writer writer_for(const struct sheet *sheet, struct rect area, int32_t row);

/* Text that does not fit is cut, and ends in an ellipsis. */
void writer_put(struct writer *writer, enum role role, const char *text);

/* Writes against the right end, and leaves the room before it. */
void writer_put_right(struct writer *writer, enum role role, const char *text);

/* Moves on without drawing. */
void writer_skip(struct writer *writer, int32_t columns);

/* Makes the rest of the row clickable, as that item of a list. */
void writer_add_item(const struct writer *writer, int32_t item);

/* Writes the bullet of a list's item. The terminal's cursor goes after that of the chosen one. */
void writer_put_bullet(struct writer *writer, bool chosen);

/* Writes one row of `area`, as writer_put does. */
void panel_write(const struct sheet *sheet, struct rect area, int32_t row, enum role role,
                 const char *text);

/* Wraps the text from that row down, and returns the row after it, even if that is outside. */
int32_t panel_write_wrapped(const struct sheet *sheet, struct rect area, int32_t row,
                            enum role role, const char *text);

enum { HINT_MAX = 28, HINT_GAP = 2 };

/* Keys and what they do: {{{"Tab", "next"}, {"Esc", "close"}}}. The first with no key ends them. */
struct hints {
    struct hint {
        const char *key; /* a name that lasts; it can be clicked if key_named knows it */
        const char *word;
        int32_t rank; /* the highest are left out first where room is short */
        bool chosen;
        bool right;                    /* it and those after it stand against the right end */
        enum role key_role, word_role; /* ROLE_NONE for the usual ones */
    } list[HINT_MAX];
};

void hints_add(struct hints *hints, struct hint hint);

/* The columns that they take, `gap` apart. */
int32_t hints_width(const struct hints *hints, int32_t gap);

/* Leaves out hints until the rest fit, `gap` apart. Returns the columns that they take. */
int32_t hints_fit(struct hints *hints, int32_t columns, int32_t gap);

/* Writes as many as fit. */
void writer_put_hints(struct writer *writer, struct hints hints, int32_t gap);

/* The border and the blank inside it, on each side. */
enum { PANEL_MARGIN_COLUMNS = 2, PANEL_MARGIN_ROWS = 1 };

static inline struct rect panel_inside(struct rect area)
{
    return rect_grow(area, -PANEL_MARGIN_COLUMNS, -PANEL_MARGIN_ROWS);
}

/* An area of that size, or as much of it as fits, in the middle of `room`. */
struct rect panel_centred(struct rect room, int32_t width, int32_t height);

/* The columns for text inside a panel of that width, or of as much of it as fits. */
static inline int32_t panel_columns(struct rect room, int32_t width)
{
    return min32(width, room.width) - 2 * PANEL_MARGIN_COLUMNS;
}

/* The most rows that a panel so wide can take and still leave most of the room in view. */
int32_t panel_rows_beside_scene(struct rect room, int32_t width);

/* Clears the area and frames it, with the title in the top border and the hints in the bottom one.
 * The terminal's cursor goes to the title. Returns panel_inside. */
struct rect panel_draw(const struct sheet *sheet, struct rect area, const char *title,
                       struct hints hints);

/* Marks on the right border which part of `total` lines is showing, unless all of them are. */
void panel_draw_scrollbar(const struct sheet *sheet, struct rect area, int32_t first, int32_t shown,
                          int32_t total);
