/* The terminal's input as keys and as answers to questions. It does no I/O. */
#pragma once

#include "kitty.h"
#include "splitter.h"

#include "thorp/base/key.h"

#include <stddef.h>

/* The questions whose answers it knows. The one about width writes on the second row. Zellij
 * answers the keyboard query but cannot report releases, so that is asked with the flags set. */
#define ASK_BACKGROUND  "\033]11;?\033\\"
#define ASK_RELEASES    KITTY_PUSH_FLAGS "\033[?u" KITTY_POP_FLAGS
#define ASK_GLYPH_WIDTH "\033[2;1H≈\033[6n"
#define ASK_IDENTITY    "\033[>c"

enum { DECODER_CAPACITY = 1024 };

enum decoded_kind {
    DECODED_KEY,
    DECODED_MARKER, /* the answer to a marker: see pacing.h */
    DECODED_LIGHT_BACKGROUND,
    DECODED_DARK_BACKGROUND,
    DECODED_KEY_RELEASES,
    DECODED_WIDE_GLYPHS,
    DECODED_GNU_SCREEN,
    DECODED_NOT_GNU_SCREEN,
    DECODED_NOTHING, /* an answer that changes nothing */
};

struct decoded {
    enum decoded_kind kind;
    struct key key; /* for DECODED_KEY */
};

struct decoder {
    struct keyboard *keyboard;
    struct splitter splitter;
    unsigned char bytes[DECODER_CAPACITY];
    size_t length, taken;
    int64_t arrived_ms; /* when the last bytes came */
    int64_t lag_ms;     /* the link's delay, which the owner sets; it lengthens each wait */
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
bool decoder_next(struct decoder *decoder, int64_t now_ms, struct decoded *decoded);

/* When decoder_next gives up on a sequence or a paste that has not ended, or INT64_MAX. */
int64_t decoder_deadline_ms(const struct decoder *decoder);
