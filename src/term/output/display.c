#include "display.h"

#include "display_terminfo.h"
#include "shorthand.h"

#include "thorp/base/ansi.h"
#include "thorp/base/glyph.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include <curses.h>

/* Some systems make ncurses ignore TERMINFO for root. Every system has this entry installed, and
 * it claims little more than display.terminfo. */
#define FALLBACK_ENTRY "screen-256color"

enum {
    LARGE_CHANGE_SHARE = 12, /* a frame that changes more than one cell in so many could tear */
    SPARE_PENS = 2048,
    NCURSES_DEFAULT_COLOUR = -1,
};

/* TERMINFO is the only way to give ncurses an entry that is not installed. */
static SCREEN *start_ncurses(struct display *display)
{
    FILE *file = display->capture.file;
    const char *variable = getenv("TERMINFO");
    char *users = variable ? strdup(variable) : NULL;
    setenv("TERMINFO", compiled_terminfo, true);
    SCREEN *screen = newterm("thorp", file, file);
    if (users)
        setenv("TERMINFO", users, true);
    else
        unsetenv("TERMINFO");
    free(users);
    display->falls_back = !screen;
    return screen ? screen : newterm(FALLBACK_ENTRY, file, file);
}

bool display_open(struct display *display, const struct terminfo *terminfo, enum colour_depth depth,
                  struct error *error)
{
    *display = (struct display){.corner_scrolls = terminfo->corner_scrolls};
    if (!capture_open(&display->capture))
        return error_set(error, "cannot set up the screen: %s", strerror(errno));
    use_env(FALSE);
    display->screen = start_ncurses(display);
    if (!display->screen) {
        capture_close(&display->capture);
        return error_set(error, "ncurses cannot start; install ncurses-base, or use --dump");
    }
    typeahead(-1);
    wresize(stdscr, 1, 1); /* nothing is drawn in it, and now it will not grow with the screen */
    idcok(stdscr, FALSE);
    idlok(stdscr, terminfo->moves_rows);
    /* Until it has been through these once, ncurses makes a write for every cell. */
    refresh();
    endwin();
    refresh();
    start_color();
    use_default_colors();
    capture_discard(&display->capture);
    display->depth = depth == DEPTH_24BIT && display->falls_back ? DEPTH_256 : depth;
    return true;
}

void display_close(struct display *display)
{
    endwin();
    delscreen(display->screen);
    capture_close(&display->capture);
    grid_release(&display->given);
    outbox_release(&display->frame);
    pen_table_empty(&display->pens);
}

void display_forget(struct display *display)
{
    grid_release(&display->given);
}

static int colour_number(colour_t colour)
{
    return colour == COLOUR_DEFAULT || colour == COLOUR_KEEP ? NCURSES_DEFAULT_COLOUR
                                                             : (int)colour_value(colour);
}

/* ncurses takes two pairs of the same colours for one, so even a pair that is only a number needs
 * colours of its own. */
static int pair_for(struct display *display, struct pen pen)
{
    const int32_t last = display->pens.last;
    const int32_t number = pen_table_number(&display->pens, pen);
    if (number > last && display->falls_back)
        init_extended_pair(number, colour_number(pen.ink), colour_number(pen.paper));
    else if (number > last)
        init_extended_pair(number, number / COLORS, number % COLORS);
    return number;
}

/* The cell with everything invisible left out, so that cells which look the same are equal. */
static struct cell visible_part(const struct cell *cell)
{
    const bool blank = cell_is_blank(cell) || cell_is_reversed_in_one_colour(cell);
    return blank ? (struct cell){.glyph = ' ', .paper = cell->paper} : *cell;
}

/* ncurses measures with wcwidth, which may not know a new glyph, or may disagree with the grid. */
static bool can_show(const struct display *display, uint32_t glyph, int32_t width)
{
    if (display->repertoire == REPERTOIRE_ASCII ||
        (display->repertoire == REPERTOIRE_UNAMBIGUOUS && width == 1))
        return false;
    return glyph < 0x80 || wcwidth((wchar_t)glyph) == width;
}

/* A blank takes any ink, unless it is the terminal's own, which ncurses can make by erasing. */
static struct pen pen_for(const struct cell *cell)
{
    return ansi_pen_for(
        cell, (struct pen){.ink = cell->paper == COLOUR_DEFAULT ? COLOUR_DEFAULT : COLOUR_KEEP});
}

/* Gives ncurses the glyph, if any, that starts at that cell of `given`. It goes straight to
 * newscr, the picture that doupdate sends, since a window would be one more copy to make. */
static void put_glyph(struct display *display, const struct grid *grid, int32_t index)
{
    const struct grid *given = &display->given;
    const struct cell *cell = &given->cells[index];
    const struct point at = {index % grid->width, index / grid->width};
    const bool wide = at.x + 1 < grid->width && grid->cells[index + 1].glyph == GLYPH_CONTINUED;
    const int32_t width = wide ? 2 : 1;
    if (cell->glyph == GLYPH_CONTINUED)
        return;
    if (display->corner_scrolls && at.x + width == given->width && at.y == given->height - 1)
        return;
    const struct pen pen = pen_for(cell);
    const attr_t attributes = (pen.emphasis & EMPHASIS_BOLD ? A_BOLD : A_NORMAL) |
                              (pen.emphasis & EMPHASIS_REVERSE ? A_REVERSE : A_NORMAL);
    int pair = pair_for(display, pen);

    const bool shown = can_show(display, cell->glyph, width);
    wchar_t text[1 + CELL_MARKS + 1] = {shown ? (wchar_t)cell->glyph : glyph_to_ascii(cell->glyph)};
    for (int32_t i = 0; shown && i < CELL_MARKS; i++)
        text[1 + i] = cell->marks[i];
    cchar_t characters[2];
    setcchar(&characters[0], text, attributes, 0, &pair);
    const bool padded = width == 2 && (!shown || cell->glyph == ' ');
    if (padded)
        setcchar(&characters[1], L" ", attributes, 0, &pair);
    mvwadd_wchnstr(newscr, at.y, at.x, characters, padded ? 2 : 1);
}

/* Returns whether the cell differs from what ncurses has. Cells must come in reading order. */
static bool put_cell(struct display *display, const struct grid *grid, int32_t index)
{
    const struct cell cell = visible_part(&grid->cells[index]);
    struct cell *given = &display->given.cells[index];
    if (memcmp(&cell, given, sizeof cell) == 0)
        return false;
    *given = cell;
    put_glyph(display, grid, index);
    return true;
}

/* These have gone cold since the last frame, and are far quicker to fetch all at once. */
static void fetch_unsent(const struct display *display, const struct grid *grid)
{
    pen_table_prefetch(&display->pens);
    for (int32_t note = 0; note < grid_note_count(grid); note++) {
        for (uint64_t unsent = grid->notes[note].unsent; unsent;)
            __builtin_prefetch(&display->given.cells[note * NOTED_CELLS + set_take(&unsent)]);
    }
}

/* Returns how many cells changed. */
static int32_t put_unsent(struct display *display, struct grid *grid)
{
    int32_t changed = 0;
    fetch_unsent(display, grid);
    for (int32_t note = 0; note < grid_note_count(grid); note++) {
        uint64_t *unsent = &grid->notes[note].unsent;
        while (*unsent)
            changed += put_cell(display, grid, note * NOTED_CELLS + set_take(unsent));
    }
    return changed;
}

static void update_screen(const struct grid *grid)
{
    wmove(newscr, clamp32(grid->cursor.y, 0, grid->height - 1),
          clamp32(grid->cursor.x, 0, grid->width - 1));
    doupdate();
}

/* Gives ncurses the whole grid, with only the pens that it uses. The next update clears
 * the screen and draws everything. */
static void put_all(struct display *display, struct grid *grid)
{
    resize_term(grid->height, grid->width);
    werase(newscr);
    reset_color_pairs();
    clearok(curscr, TRUE);
    pen_table_empty(&display->pens);
    grid_reset(&display->given, grid->width, grid->height);
    grid_note(grid, grid_bounds(grid));
    put_unsent(display, grid);
    display->pen_limit = display->pens.last + SPARE_PENS;
}

/* Pens pile up as the light changes, and reusing a number would recolour the cells that have it. So
 * ncurses redraws the picture with new numbers. The terminal shows that picture already, and is
 * sent none of it. */
static void renumber_pens(struct display *display, struct grid *grid)
{
    put_all(display, grid);
    update_screen(grid);
    capture_discard(&display->capture);
}

void display_draw(struct display *display, struct grid *grid, struct outbox *outbox)
{
    const bool known = grid->width == display->given.width && grid->height == display->given.height;
    if (grid != display->grid)
        grid_note(grid, grid_bounds(grid));
    display->grid = grid;

    if (!known)
        put_all(display, grid);
    const bool large =
        !known || put_unsent(display, grid) * LARGE_CHANGE_SHARE > grid->width * grid->height;
    update_screen(grid);
    if (large)
        outbox_add_text(outbox, BEGIN_UPDATE PLAIN_PEN);
    display->frame.length = 0;
    capture_take(&display->capture, display->falls_back ? outbox : &display->frame);
    shorthand_spell(&display->pens, &display->frame, outbox);
    if (large)
        outbox_add_text(outbox, END_UPDATE);

    if (display->pens.last > display->pen_limit)
        renumber_pens(display, grid);
}
