#include "shorthand.h"

#include "thorp/base/ansi.h"

/* No glyph is a control character. */
enum {
    NUMBER_MARK = 1, /* on each side of a pen's number */
    LAST_MOVE = 26,  /* those after NUMBER_MARK stand for moves of 1, 2, 3... columns */
};

static void spell_move(int32_t columns, struct outbox *outbox)
{
    char sequence[sizeof "\033[99C"] = "\033[";
    size_t length = 2;
    if (columns >= 10)
        sequence[length++] = (char)('0' + columns / 10);
    if (columns > 1)
        sequence[length++] = (char)('0' + columns % 10);
    sequence[length++] = 'C';
    outbox_add(outbox, sequence, length);
}

static void spell_pen(struct pen pen, struct pen *held, struct outbox *outbox)
{
    char sequence[ANSI_LONGEST];
    outbox_add(outbox, sequence, ansi_change_pen(sequence, *held, pen));
    *held = pen;
}

void shorthand_spell(const struct pen_table *pens, const struct outbox *frame,
                     struct outbox *outbox)
{
    const char *bytes = frame->bytes;
    struct pen held = {0};
    for (size_t at = 0; at < frame->length; at++) {
        const size_t start = at;
        while (at < frame->length && (uint8_t)bytes[at] > LAST_MOVE)
            at++;
        outbox_add(outbox, bytes + start, at - start);
        if (at < frame->length && bytes[at] != NUMBER_MARK) {
            spell_move(bytes[at] - NUMBER_MARK, outbox);
            continue;
        }
        int32_t number = 0;
        for (at++; at < frame->length && bytes[at] != NUMBER_MARK; at++)
            number = 10 * number + bytes[at] - '0';
        if (at < frame->length)
            spell_pen(pen_table_pen(pens, number, held), &held, outbox);
    }
}
