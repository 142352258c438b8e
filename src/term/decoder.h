/* The terminal's input as keys and as answers to questions. It does no I/O. */
#pragma once

#include "splitter.h"

#include "thorp/base/key.h"

#include <stddef.h>

/* Whether the background is light, whether keys can be reported on release, and how wide an
 * ambiguous glyph is. The last writes on the second row. */
#define ASK_BACKGROUND  "\033]11;?\033\\"
#define ASK_RELEASES    "\033[?u"
#define ASK_GLYPH_WIDTH "\033[2;1H≈\033[6n"

enum { DECODER_CAPACITY = 1024 };

enum message_kind {
    MESSAGE_KEY,
    MESSAGE_MARKER, /* the answer to one of pacing's */
    MESSAGE_LIGHT_BACKGROUND,
    MESSAGE_DARK_BACKGROUND,
    MESSAGE_KEY_RELEASES,
    MESSAGE_WIDE_GLYPHS,
    MESSAGE_NOTHING, /* an answer that changes nothing */
};

struct message {
    enum message_kind kind;
    struct key key;
};

struct decoder {
    struct keyboard *keyboard;
    struct splitter splitter;
    unsigned char bytes[DECODER_CAPACITY];
    size_t length, taken;
    int64_t arrived_ms; /* when the last bytes came */
    int64_t lag_ms;     /* for the owner to set: how much longer the link may hold back a byte */
    bool escape_timed_out;
    bool pasting;
};

/* `terminal` is a name that terminfo knows. */
void decoder_start(struct decoder *decoder, const char *terminal);
void decoder_release(struct decoder *decoder);

/* How much decoder_feed can take. It is DECODER_CAPACITY once decoder_next has returned false. */
size_t decoder_room(const struct decoder *decoder);
void decoder_feed(struct decoder *decoder, const void *bytes, size_t length, int64_t now_ms);

/* Returns false when there are no more for now. */
bool decoder_next(struct decoder *decoder, int64_t now_ms, struct message *message);

/* When decoder_next gives up on a sequence or a paste that has not ended, or INT64_MAX. */
int64_t decoder_deadline_ms(const struct decoder *decoder);
