/* Papers and block glyphs are strokes with crisp edges, so no seam shows at any scale. Every letter
 * has its own x, so the columns hold in any font. */
#include "thorp/report/markup.h"

#include "drawing.h"
#include "shapes.h"

#include "thorp/base/ansi.h"

#include <stdlib.h>
#include <string.h>

#define FONTS "DejaVu Sans Mono,Menlo,Consolas,monospace"

enum { BASELINE = 12, KEY_TIME_SCALE = 1000000 };

/* One path for all the bars. Those that touch are joined. */
static void write_bars(FILE *out, const struct svg_piece *bar, const struct svg_piece *end)
{
    const int32_t height = bar->area.height;
    fprintf(out, "<path stroke=\"#%06x\"", (unsigned)bar->rgb);
    if (height != CELL_HEIGHT)
        fprintf(out, " stroke-width=\"%d\"", height);
    fprintf(out, " d=\"M%d %d%s", bar->area.x, bar->area.y + height / 2, height % 2 ? ".5" : "");
    for (;;) {
        const struct point start = {bar->area.x, bar->area.y};
        int32_t reached = start.x;
        for (; bar < end && bar->area.y == start.y && bar->area.x <= reached; bar++)
            reached = max32(reached, bar->area.x + bar->area.width);
        fprintf(out, "h%d", reached - start.x);
        if (bar == end)
            break;
        fprintf(out, "m%d %d", bar->area.x - reached, bar->area.y - start.y);
    }
    fputs("\"/>\n", out);
}

/* Browsers differ on how many places in a list of x a character above U+FFFF takes. */
static bool goes_on(const struct svg_piece *letter, const struct svg_piece *next)
{
    return next->area.y == letter->area.y && letter->cell->glyph <= UINT16_MAX;
}

static void write_row(FILE *out, const struct svg_piece *first, const struct svg_piece *end,
                      bool ascii)
{
    fprintf(out, "<text y=\"%d\" x=\"", first->area.y + BASELINE);
    for (const struct svg_piece *letter = first; letter < end; letter++) {
        fprintf(out, "%s%d", letter == first ? "" : " ", letter->area.x);
        for (int32_t i = 0; !ascii && i < CELL_MARKS && letter->cell->marks[i]; i++)
            fprintf(out, " %d", letter->area.x);
    }
    fputs("\">", out);
    for (const struct svg_piece *letter = first; letter < end; letter++) {
        char text[ANSI_LONGEST];
        text[ansi_glyph(text, letter->cell, ascii)] = '\0';
        markup_write_text(out, text);
    }
    fputs("</text>", out);
}

static void write_letters(FILE *out, const struct svg_piece *first, const struct svg_piece *end,
                          bool ascii)
{
    fprintf(out, "<g fill=\"#%06x\"%s>", (unsigned)first->rgb,
            first->kind == PIECE_BOLD_LETTER ? " font-weight=\"bold\"" : "");
    for (const struct svg_piece *next = first + 1; first < end; next++) {
        if (next == end || !goes_on(next - 1, next)) {
            write_row(out, first, next, ascii);
            first = next;
        }
    }
    fputs("</g>\n", out);
}

static void write_cells(FILE *out, const struct grid *grid, const struct grid *before,
                        const struct look *look)
{
    const struct svg_drawing drawing = drawing_of(grid, before, look);
    const struct svg_piece *first = drawing.pieces;
    const struct svg_piece *end = first + drawing.count;
    for (const struct svg_piece *next = first + 1; first < end; next++) {
        if (next < end && pieces_are_alike(first, next))
            continue;
        if (first->cell)
            write_letters(out, first, next, look->ascii);
        else
            write_bars(out, first, next);
        first = next;
    }
    free(drawing.pieces);
}

static void write_start(const struct svg_film *film, const struct grid *grid)
{
    const int32_t width = grid->width * CELL_WIDTH;
    const int32_t height = grid->height * CELL_HEIGHT;
    fprintf(film->out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" width=\"%d\" height=\"%d\" "
            "viewBox=\"0 0 %d %d\" shape-rendering=\"crispEdges\" stroke-width=\"%d\" "
            "font-family=\"" FONTS "\" font-size=\"13.3\" xml:space=\"preserve\">\n<title>",
            width, height, width, height, CELL_HEIGHT);
    markup_write_text(film->out, film->title);
    fputs("</title>\n", film->out);
}

static void write_key_time(const struct svg_film *film, int32_t frame)
{
    fprintf(film->out, ";0.%06d", (int)((int64_t)frame * KEY_TIME_SCALE / film->frame_count));
}

/* Starts a group that shows from this frame on, or with `alone` only until the next. */
static void write_timing(const struct svg_film *film, bool alone)
{
    const bool ends = alone && film->written + 1 < film->frame_count;
    fprintf(film->out,
            "<g display=\"%s\"><animate attributeName=\"display\" dur=\"%dms\" "
            "repeatCount=\"indefinite\" calcMode=\"discrete\" "
            "values=\"none;inline%s\" keyTimes=\"0",
            film->written ? "none" : "inline", film->frame_count * TICK_MILLISECONDS,
            ends ? ";none" : "");
    write_key_time(film, film->written);
    if (ends)
        write_key_time(film, film->written + 1);
    fputs("\"/>\n", film->out);
}

/* A frame is the cells that changed, laid over those before. With no paper to hide them, it must be
 * whole and shown alone. */
void svg_film_add(struct svg_film *film, const struct grid *frame)
{
    const bool alone = film->look->transparent;
    const bool timed = film->written > 0 || (alone && film->frame_count > 1);
    if (film->written == 0) {
        write_start(film, frame);
        grid_reset(&film->shown, frame->width, frame->height);
    }
    if (timed)
        write_timing(film, alone);
    write_cells(film->out, frame, film->written > 0 && !alone ? &film->shown : NULL, film->look);
    if (timed)
        fputs("</g>\n", film->out);
    memcpy(film->shown.cells, frame->cells,
           (size_t)frame->width * (size_t)frame->height * sizeof *frame->cells);
    film->written++;
}

void svg_film_finish(struct svg_film *film)
{
    if (film->written > 0)
        fputs("</svg>\n", film->out);
    grid_release(&film->shown);
}

void svg_write(FILE *out, const struct grid *grid, const struct look *look, const char *title)
{
    struct svg_film film = {.out = out, .look = look, .title = title, .frame_count = 1};
    svg_film_add(&film, grid);
    svg_film_finish(&film);
}
