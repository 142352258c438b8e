#include "output.h"

#include "thorp/base/ansi.h"
#include "thorp/base/glyph.h"
#include "thorp/base/memory.h"
#include "thorp/base/text.h"
#include "thorp/scene/theme.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { NARROWEST_TEXT = 32, WIDEST_TEXT = 200 };

static const struct pen pens[INK_COUNT] = {
    [INK_STRONG] = {.emphasis = EMPHASIS_BOLD},
    [INK_GREEN] = {.ink = COLOUR_INDEXED(2)},
    [INK_CYAN] = {.ink = COLOUR_INDEXED(6)},
    [INK_GOLD] = {.ink = COLOUR_INDEXED(3), .emphasis = EMPHASIS_BOLD},
};

static bool has_colour(const struct report *report)
{
    return report->look->depth != DEPTH_NONE;
}

static void change_pen(const struct report *report, enum ink from, enum ink to)
{
    char bytes[ANSI_LONGEST];
    if (has_colour(report))
        fwrite(bytes, 1, ansi_change_pen(bytes, pens[from], pens[to]), report->out);
}

static void write_ascii(FILE *out, const char *text)
{
    while (*text) {
        const uint32_t character = text_next(&text);
        if (character < 0x80 || text_character_width(character) > 0)
            putc(glyph_to_ascii(character), out);
    }
}

void output_text(const struct report *report, enum ink ink, const char *text)
{
    change_pen(report, INK_PLAIN, ink);
    if (report->look->ascii)
        write_ascii(report->out, text);
    else
        fputs(text, report->out);
    change_pen(report, ink, INK_PLAIN);
}

void output_line(const struct report *report, enum ink ink, const char *text)
{
    output_text(report, ink, text);
    putc('\n', report->out);
}

static bool shows_nothing(const struct report *report, const struct cell *cell)
{
    const bool painted = cell->paper != COLOUR_DEFAULT || cell->emphasis & EMPHASIS_REVERSE;
    char bytes[ANSI_LONGEST];
    return !(painted && has_colour(report)) && ansi_glyph(bytes, cell, report->look->ascii) == 1 &&
           bytes[0] == ' ';
}

/* Returns the end of the row's bytes. */
static char *encode_row(const struct report *report, const struct cell *cells, int32_t width,
                        char *end)
{
    while (width > 0 && shows_nothing(report, &cells[width - 1]))
        width--;
    struct pen held = pens[INK_PLAIN];
    for (int32_t x = 0; x < width; x++) {
        if (has_colour(report)) {
            const struct cell cell = theme_cell(report->look, cells[x]);
            const struct pen pen = ansi_pen_for(&cell, held);
            end += ansi_change_pen(end, held, pen);
            held = pen;
        }
        end += ansi_glyph(end, &cells[x], report->look->ascii);
    }
    /* Every coloured line ends with a reset, even if it needs none. */
    if (has_colour(report) && width > 0)
        end += ansi_change_pen(end, pens[INK_STRONG], pens[INK_PLAIN]);
    *end++ = '\n';
    return end;
}

static void write_rows(const struct report *report, const struct grid *grid)
{
    char *bytes = memory_allocate(2 * (size_t)grid->width + 2, ANSI_LONGEST);
    for (int32_t y = 0; y < grid->height; y++) {
        const char *end =
            encode_row(report, grid_at(grid, (struct point){0, y}), grid->width, bytes);
        fwrite(bytes, 1, (size_t)(end - bytes), report->out);
    }
    free(bytes);
}

void output_grid(const struct report *report, struct grid *grid)
{
    if (report->film)
        svg_film_add(report->film, grid);
    else
        write_rows(report, grid);
    grid_release(grid);
}

void output_page(const struct report *report, struct page *page)
{
    static const enum ink inks[] = {
        [LINE_TEXT] = INK_PLAIN, [LINE_TITLE] = INK_GOLD, [LINE_HEADINGS] = INK_STRONG};
    for (int32_t i = 0; i < page->count; i++)
        output_line(report, inks[page->lines[i].style], page->lines[i].text);
    page_release(page);
}

void output_json(const struct report *report, json_t *object)
{
    /* json_dumpf would write each token separately, which is slower. */
    char *line = json_dumps(object, report->look->ascii ? JSON_ENSURE_ASCII : 0);
    fprintf(report->out, "%s\n", line);
    free(line);
    json_decref(object);
}

bool output_finish(const struct report *report, struct error *error)
{
    if (fflush(report->out) == 0 && !ferror(report->out))
        return true;
    const int cause = errno;
    error_write(error, "cannot write the dump: %s; check where the output goes", strerror(cause));
    errno = cause;
    return false;
}

int32_t output_text_columns(const struct report *report)
{
    return clamp32(report->columns, NARROWEST_TEXT, WIDEST_TEXT);
}
