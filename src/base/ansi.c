#include "thorp/base/ansi.h"

#include "thorp/base/glyph.h"
#include "thorp/base/text.h"

#include <string.h>

/* The parameters of Select Graphic Rendition. Colours count from SGR_INK or SGR_PAPER. */
enum {
    SGR_RESET = 0,
    SGR_BOLD = 1,
    SGR_REVERSE = 7,
    SGR_NOT_BOLD = 22,
    SGR_NOT_REVERSE = 27,
    SGR_INK = 30,
    SGR_PAPER = 40,
    SGR_EXTENDED = 8,
    SGR_DEFAULT = 9,
    SGR_BRIGHT = 60,
    SGR_AS_RGB = 2,
    SGR_AS_INDEX = 5,
    BASIC_COLOURS = 8,
};

/* `number` is below 1,000. A dump writes thousands, which is too many for snprintf. */
static char *add_parameter(char *end, uint32_t number)
{
    if (number >= 100)
        *end++ = (char)('0' + number / 100);
    if (number >= 10)
        *end++ = (char)('0' + number / 10 % 10);
    *end++ = (char)('0' + number % 10);
    *end++ = ';';
    return end;
}

static bool is_extended(colour_t colour)
{
    return colour_is_rgb(colour) || colour_value(colour) >= 2 * BASIC_COLOURS;
}

static char *add_colour(char *end, uint32_t first, colour_t colour)
{
    const uint32_t value = colour_value(colour);
    if (colour == COLOUR_DEFAULT)
        return add_parameter(end, first + SGR_DEFAULT);
    if (colour_is_rgb(colour)) {
        end = add_parameter(add_parameter(end, first + SGR_EXTENDED), SGR_AS_RGB);
        for (int32_t shift = 16; shift >= 0; shift -= 8)
            end = add_parameter(end, value >> shift & 0xff);
        return end;
    }
    if (value < BASIC_COLOURS)
        return add_parameter(end, first + value);
    if (value < 2 * BASIC_COLOURS)
        return add_parameter(end, first + SGR_BRIGHT + value - BASIC_COLOURS);
    end = add_parameter(add_parameter(end, first + SGR_EXTENDED), SGR_AS_INDEX);
    return add_parameter(end, value & 0xff);
}

struct pen ansi_pen_for(const struct cell *cell, struct pen held)
{
    if (cell_is_blank(cell))
        return (struct pen){held.ink, cell->paper, held.emphasis & EMPHASIS_BOLD};
    return (struct pen){cell->ink, cell->paper,
                        cell_is_reversed_in_one_colour(cell) ? EMPHASIS_NONE : cell->emphasis};
}

size_t ansi_change_pen(char bytes[ANSI_LONGEST], struct pen from, struct pen to)
{
    if (from.ink == to.ink && from.paper == to.paper && from.emphasis == to.emphasis)
        return 0;
    char *end = stpcpy(bytes, "\033[");
    /* A full reset is the one way to end emphasis that every terminal knows. Those with more than
     * 16 colours also know the ways that leave the colours alone. */
    const bool plain = to.ink == COLOUR_DEFAULT && to.paper == COLOUR_DEFAULT && !to.emphasis;
    if (plain || (from.emphasis & ~to.emphasis && !is_extended(to.paper))) {
        end = add_parameter(end, SGR_RESET);
        from = (struct pen){0};
    }
    if ((to.emphasis ^ from.emphasis) & EMPHASIS_BOLD)
        end = add_parameter(end, to.emphasis & EMPHASIS_BOLD ? SGR_BOLD : SGR_NOT_BOLD);
    if ((to.emphasis ^ from.emphasis) & EMPHASIS_REVERSE)
        end = add_parameter(end, to.emphasis & EMPHASIS_REVERSE ? SGR_REVERSE : SGR_NOT_REVERSE);
    if (to.ink != from.ink)
        end = add_colour(end, SGR_INK, to.ink);
    if (to.paper != from.paper)
        end = add_colour(end, SGR_PAPER, to.paper);
    end[-1] = 'm'; /* in place of the last parameter's semicolon */
    return (size_t)(end - bytes);
}

static size_t add_character(char *end, uint32_t character)
{
    const struct encoded encoded = text_encode(character);
    memcpy(end, encoded.text, encoded.size);
    return encoded.size;
}

size_t ansi_glyph(char bytes[ANSI_LONGEST], const struct cell *cell, bool ascii)
{
    if (cell->glyph == GLYPH_CONTINUED) {
        bytes[0] = ' ';
        return ascii ? 1 : 0;
    }
    if (ascii || (cell->glyph < 0x80 && cell->marks[0] == 0)) {
        bytes[0] = glyph_to_ascii(cell->glyph);
        return 1;
    }
    size_t length = add_character(bytes, cell->glyph);
    for (int32_t i = 0; i < CELL_MARKS && cell->marks[i]; i++)
        length += add_character(bytes + length, cell->marks[i]);
    return length;
}
