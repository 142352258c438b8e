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
    GNU_SCREEN_IDENTITY = 'S',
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
    /* If the rest of a sequence comes just after a lone Esc was reported, that Esc began it. */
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

/* What follows the prefix, or NULL if the token does not start with it. */
static const char *after(const struct token *token, const char *prefix)
{
    return strncmp(token->bytes, prefix, strlen(prefix)) == 0 ? token->bytes + strlen(prefix)
                                                              : NULL;
}

/* The colour is red/green/blue, each in one to four hexadecimal digits. */
static bool is_light(const char *colour)
{
    enum { MID_GREY_PERCENT = 50 };
    static const uint64_t percents[] = {30, 59, 11}; /* of brightness, from each of the three */
    uint64_t brightness = 0;
    for (int32_t i = 0; i < COUNT_OF(percents); i++) {
        const size_t digits = strspn(colour, "0123456789abcdefABCDEF");
        if (digits < 1 || digits > 4)
            return false;
        brightness += percents[i] * strtoul(colour, NULL, 16) / ((1U << 4 * digits) - 1);
        colour += digits + (colour[digits] == '/');
    }
    return brightness > MID_GREY_PERCENT;
}

/* Returns DECODED_KEY if the token is not an answer. */
static enum decoded_kind read_answer(const struct token *token)
{
    const char last = token->bytes[token->length - 1];
    const char *colour = after(token, "\033]11;rgb:");
    const char *column = after(token, "\033[2;");
    const char *flags = after(token, "\033[?");
    const char *identity = after(token, "\033[>");
    if (after(token, "\033[0n"))
        return DECODED_MARKER;
    if (colour)
        return is_light(colour) ? DECODED_LIGHT_BACKGROUND : DECODED_DARK_BACKGROUND;
    if (flags && last == 'u')
        return strtol(flags, NULL, 10) & KITTY_REPORTS_RELEASES ? DECODED_KEY_RELEASES
                                                                : DECODED_NOTHING;
    if (identity && last == 'c')
        return strtol(identity, NULL, 10) == GNU_SCREEN_IDENTITY ? DECODED_GNU_SCREEN
                                                                 : DECODED_NOT_GNU_SCREEN;
    if (column && last == 'R')
        return strtol(column, NULL, 10) > 2 ? DECODED_WIDE_GLYPHS : DECODED_NOTHING;
    if (after(token, "\033]") || after(token, "\033[I"))
        return DECODED_NOTHING;
    return DECODED_KEY;
}

static struct decoded interpret(struct decoder *decoder)
{
    const struct token *token = &decoder->splitter.token;
    struct decoded decoded = {.kind = token->malformed ? DECODED_KEY : read_answer(token),
                              .key.code = INPUT_OTHER};
    if (decoded.kind != DECODED_KEY)
        return decoded;
    if (after(token, "\033[200~") || after(token, "\033[201~"))
        decoder->pasting = after(token, "\033[200~") != NULL;
    else if (after(token, "\033[O"))
        decoded.key.code = INPUT_FOCUS_LOST;
    else if (!decoder->pasting || token->bytes[0] != '\033')
        decoded.key = keyboard_translate(decoder->keyboard, *token);
    decoded.key.pasted = decoder->pasting;
    return decoded;
}

bool decoder_next(struct decoder *decoder, int64_t now_ms, struct decoded *decoded)
{
    struct splitter *splitter = &decoder->splitter;
    while (decoder->taken < decoder->length) {
        const enum split split = splitter_feed(splitter, decoder->bytes[decoder->taken]);
        decoder->taken += split != SPLIT_BEFORE;
        if (split != SPLIT_MORE) {
            *decoded = interpret(decoder);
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
    *decoded = interpret(decoder);
    return true;
}
