#include "support/emulator.h"

#include "thorp/base/ansi.h"
#include "thorp/base/memory.h"
#include "thorp/base/text.h"

#include <stdlib.h>
#include <string.h>

#include <vterm.h>

enum { MODE_COUNT = 10000, MODE_WRAP = 7, MODE_CURSOR = 25, MODE_WHOLE_FRAME = 2026 };

struct emulator {
    VTerm *terminal;
    VTermScreen *screen;
    int32_t width, height;
    struct emulator_claims claims;
    char *text;

    char sequence[64]; /* the one that is arriving, from its ESC */
    size_t sequence_length;
    char answers[1024];
    bool mode_changed[MODE_COUNT];
    int32_t keyboard_pushes;
    bool pen_changed, palette_changed, scrollback_erased;
};

static void ignore_answer(const char *bytes, size_t length, void *unused)
{
    (void)bytes;
    (void)length;
    (void)unused;
}

struct emulator *emulator_create(int32_t width, int32_t height, struct emulator_claims claims)
{
    struct emulator *emulator = memory_allocate(1, sizeof *emulator);
    emulator->claims = claims;
    emulator->width = width;
    emulator->height = height;
    emulator->terminal = vterm_new(height, width);
    vterm_set_utf8(emulator->terminal, true);
    vterm_output_set_callback(emulator->terminal, ignore_answer, NULL);
    emulator->screen = vterm_obtain_screen(emulator->terminal);
    vterm_screen_enable_altscreen(emulator->screen, true);
    vterm_screen_reset(emulator->screen, true);
    return emulator;
}

void emulator_free(struct emulator *emulator)
{
    vterm_free(emulator->terminal);
    free(emulator->text);
    free(emulator);
}

void emulator_resize(struct emulator *emulator, int32_t width, int32_t height)
{
    emulator->width = width;
    emulator->height = height;
    vterm_set_size(emulator->terminal, height, width);
}

static const char *answer_to(const struct emulator *emulator, const char *question)
{
    const struct emulator_claims *claims = &emulator->claims;
    if (strcmp(question, "[5n") == 0)
        return "\033[0n";
    if (strcmp(question, "[6n") == 0)
        return claims->wide_ambiguous ? "\033[2;3R" : "\033[2;2R";
    if (strcmp(question, "[?u") == 0 && (claims->key_releases || claims->plain_escapes)) {
        const char *supported = claims->key_releases ? "\033[?15u" : "\033[?1u";
        return emulator->keyboard_pushes > 0 ? supported : "\033[?0u";
    }
    if (strcmp(question, "[>c") == 0)
        return claims->gnu_screen ? "\033[>83;40900;0c" : "\033[>41;379;0c";
    if (strcmp(question, "]11;?") == 0)
        return claims->light_background ? "\033]11;rgb:ffff/ffff/dddd\033\\"
                                        : "\033]11;rgb:0000/0000/0000\a";
    return "";
}

/* `sequence` is what followed an ESC so far. Each case matches only when it is whole. */
static void observe(struct emulator *emulator, const char *sequence, char last)
{
    strncat(emulator->answers, answer_to(emulator, sequence),
            sizeof emulator->answers - strlen(emulator->answers) - 1);
    emulator->palette_changed |= strcmp(sequence, "]4;") == 0 || strcmp(sequence, "]104") == 0;
    emulator->scrollback_erased |= strcmp(sequence, "[3J") == 0;
    if (sequence[0] != '[' || sequence[1] == '\0' || last < '@')
        return;
    if (sequence[1] == '?' && (last == 'h' || last == 'l')) {
        const long mode = strtol(sequence + 2, NULL, 10) % MODE_COUNT;
        emulator->mode_changed[mode] = (last == 'h') != (mode == MODE_CURSOR || mode == MODE_WRAP);
    } else if (last == 'u') {
        emulator->keyboard_pushes += (sequence[1] == '>') - (sequence[1] == '<');
    } else if (last == 'm') {
        emulator->pen_changed = strcmp(sequence, "[m") != 0 && strcmp(sequence, "[0m") != 0;
    }
    emulator->sequence_length = 0;
}

const char *emulator_feed(struct emulator *emulator, const char *bytes, size_t length)
{
    vterm_input_write(emulator->terminal, bytes, length);
    emulator->answers[0] = '\0';
    for (size_t i = 0; i < length; i++) {
        if (bytes[i] == '\033')
            emulator->sequence_length = 0;
        else if (emulator->sequence_length % (sizeof emulator->sequence - 1) == 0)
            continue; /* there is none, or it is too long to matter */
        emulator->sequence[emulator->sequence_length++] = bytes[i];
        emulator->sequence[emulator->sequence_length] = '\0';
        observe(emulator, emulator->sequence + 1, bytes[i]);
    }
    return emulator->answers;
}

bool emulator_is_steady(const struct emulator *emulator)
{
    return !emulator->mode_changed[MODE_WHOLE_FRAME];
}

const char *emulator_leftover(const struct emulator *emulator)
{
    if (emulator->mode_changed[MODE_CURSOR])
        return "the cursor is hidden";
    if (memchr(emulator->mode_changed, true, sizeof emulator->mode_changed))
        return "a mode is still switched on";
    if (emulator->keyboard_pushes != 0)
        return "the keyboard protocol is changed";
    if (emulator->pen_changed || emulator->palette_changed)
        return "the colours are changed";
    return emulator->scrollback_erased ? "the scrollback is erased" : NULL;
}

bool emulator_has_mode(const struct emulator *emulator, int32_t mode)
{
    return emulator->mode_changed[mode];
}

struct point emulator_cursor(const struct emulator *emulator)
{
    VTermPos cursor;
    vterm_state_get_cursorpos(vterm_obtain_state(emulator->terminal), &cursor);
    return (struct point){cursor.col, cursor.row};
}

static colour_t colour_of(const VTermColor *colour)
{
    if (colour->type & VTERM_COLOR_DEFAULT_MASK)
        return COLOUR_DEFAULT;
    if (VTERM_COLOR_IS_INDEXED(colour))
        return COLOUR_INDEXED(colour->indexed.idx);
    return COLOUR_RGB(colour->rgb.red << 16 | colour->rgb.green << 8 | colour->rgb.blue);
}

struct cell emulator_cell(const struct emulator *emulator, struct point at)
{
    VTermScreenCell source = {0};
    vterm_screen_get_cell(emulator->screen, (VTermPos){.row = at.y, .col = at.x}, &source);
    struct cell cell = {
        .glyph = source.chars[0] ? source.chars[0] : ' ',
        .ink = colour_of(&source.fg),
        .paper = colour_of(&source.bg),
        .emphasis = (uint16_t)((source.attrs.bold ? EMPHASIS_BOLD : 0) |
                               (source.attrs.reverse ? EMPHASIS_REVERSE : 0)),
    };
    if (cell.glyph == UINT32_MAX)
        cell.glyph = GLYPH_CONTINUED;
    for (int32_t i = 0; cell.glyph && i < CELL_MARKS && source.chars[i]; i++)
        cell.marks[i] = (uint16_t)source.chars[i + 1];
    return cell;
}

const char *emulator_text(struct emulator *emulator)
{
    const size_t cells = (size_t)(emulator->width + 1) * (size_t)emulator->height;
    char *end = emulator->text = memory_resize(emulator->text, cells, ANSI_LONGEST);
    for (int32_t y = 0; y < emulator->height; y++) {
        for (int32_t x = 0; x < emulator->width; x++) {
            const struct cell cell = emulator_cell(emulator, (struct point){x, y});
            end += ansi_glyph(end, &cell, false);
        }
        *end++ = '\n';
    }
    *end = '\0';
    return emulator->text;
}

bool emulator_find(struct emulator *emulator, const char *text, struct point *at)
{
    const char *next = emulator_text(emulator);
    const char *found = strstr(next, text);
    if (!found || !at)
        return found != NULL;
    for (*at = (struct point){0, 0}; next < found;) {
        const uint32_t character = text_next(&next);
        *at = character == '\n' ? (struct point){0, at->y + 1}
                                : point_offset(*at, text_character_width(character), 0);
    }
    return true;
}
