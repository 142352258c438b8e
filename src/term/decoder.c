#include "decoder.h"

#include "keyboard.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    ESCAPE_WAIT_MS = 50,
    SEQUENCE_WAIT_MS = 700,
    PASTE_WAIT_MS = 3000,
    LONGEST_LAG_MS = 250,
};

void decoder_start(struct decoder *decoder, const char *terminal)
{
    *decoder = (struct decoder){.keyboard = keyboard_create(terminal)};
}

void decoder_release(struct decoder *decoder)
{
    keyboard_free(decoder->keyboard);
}

size_t decoder_room(const struct decoder *decoder)
{
    return DECODER_CAPACITY - decoder->length;
}

void decoder_feed(struct decoder *decoder, const void *bytes, size_t length, int64_t now_ms)
{
    assert(length <= decoder_room(decoder));
    /* Nobody types Esc, then '[' and another key in one instant: the Esc was a sequence's head. */
    const char *text = bytes;
    if (decoder->escape_timed_out && now_ms - decoder->arrived_ms < SEQUENCE_WAIT_MS &&
        length > 1 && (text[0] == '[' || text[0] == 'O'))
        splitter_feed(&decoder->splitter, '\033');
    decoder->escape_timed_out = false;

    memcpy(decoder->bytes + decoder->length, bytes, length);
    decoder->length += length;
    decoder->arrived_ms = now_ms;
}

int64_t decoder_deadline_ms(const struct decoder *decoder)
{
    const enum splitter_state state = decoder->splitter.state;
    const int64_t since_ms = decoder->arrived_ms + min64(decoder->lag_ms, LONGEST_LAG_MS);
    if (decoder->pasting)
        return since_ms + PASTE_WAIT_MS;
    if (state == SPLIT_BETWEEN)
        return INT64_MAX;
    return since_ms + (state == SPLIT_ESCAPE ? ESCAPE_WAIT_MS : SEQUENCE_WAIT_MS);
}

/* What follows the prefix, or NULL if the unit does not start with it. */
static const char *after(const struct unit *unit, const char *prefix)
{
    return strncmp(unit->bytes, prefix, strlen(prefix)) == 0 ? unit->bytes + strlen(prefix) : NULL;
}

/* The colour is red/green/blue, each in one to four hexadecimal digits. */
static bool is_light(const char *colour)
{
    static const uint64_t percents[] = {30, 59, 11};
    uint64_t brightness = 0;
    for (int32_t i = 0; i < COUNT_OF(percents); i++) {
        const size_t digits = strspn(colour, "0123456789abcdefABCDEF");
        if (digits < 1 || digits > 4)
            return false;
        brightness += percents[i] * strtoul(colour, NULL, 16) / ((1U << 4 * digits) - 1);
        colour += digits + (colour[digits] == '/');
    }
    return brightness > 50;
}

/* MESSAGE_KEY if it is no answer. */
static enum message_kind read_answer(const struct unit *unit)
{
    const char last = unit->bytes[unit->length - 1];
    const char *colour = after(unit, "\033]11;rgb:");
    const char *column = after(unit, "\033[2;");
    if (after(unit, "\033[0n"))
        return MESSAGE_MARKER;
    if (colour)
        return is_light(colour) ? MESSAGE_LIGHT_BACKGROUND : MESSAGE_DARK_BACKGROUND;
    if (after(unit, "\033[?") && last == 'u')
        return MESSAGE_KEY_RELEASES;
    if (column && last == 'R')
        return strtol(column, NULL, 10) > 2 ? MESSAGE_WIDE_GLYPHS : MESSAGE_NOTHING;
    if (after(unit, "\033]") || after(unit, "\033[I"))
        return MESSAGE_NOTHING;
    return MESSAGE_KEY;
}

static struct message interpret(struct decoder *decoder)
{
    const struct unit *unit = &decoder->splitter.unit;
    struct message message = {.kind = unit->spoilt ? MESSAGE_KEY : read_answer(unit),
                              .key.code = INPUT_OTHER};
    if (message.kind != MESSAGE_KEY)
        return message;
    if (after(unit, "\033[200~") || after(unit, "\033[201~"))
        decoder->pasting = after(unit, "\033[200~") != NULL;
    else if (after(unit, "\033[O"))
        message.key.code = INPUT_FOCUS_LOST;
    else if (!decoder->pasting || unit->bytes[0] != '\033')
        message.key = keyboard_translate(decoder->keyboard, *unit);
    message.key.pasted = decoder->pasting;
    return message;
}

bool decoder_next(struct decoder *decoder, int64_t now_ms, struct message *message)
{
    struct splitter *splitter = &decoder->splitter;
    while (decoder->taken < decoder->length) {
        const enum split split = splitter_feed(splitter, decoder->bytes[decoder->taken]);
        decoder->taken += split != SPLIT_BEFORE;
        if (split != SPLIT_MORE) {
            *message = interpret(decoder);
            return true;
        }
    }
    decoder->taken = decoder->length = 0;

    if (now_ms < decoder_deadline_ms(decoder))
        return false;
    decoder->pasting = false;
    if (splitter->state == SPLIT_BETWEEN)
        return false;
    decoder->escape_timed_out = splitter->state == SPLIT_ESCAPE;
    splitter_give_up(splitter);
    *message = interpret(decoder);
    return true;
}
