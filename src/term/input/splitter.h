/* Cuts the terminal's input into tokens: whole characters and whole escape sequences. libtermkey
 * would report the bytes of a broken sequence as keys, and overruns its stack on a long one. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { TOKEN_LONGEST = 47 };

enum splitter_state {
    SPLIT_BETWEEN,
    SPLIT_ESCAPE,
    SPLIT_SEQUENCE,   /* after ESC [ or ESC O */
    SPLIT_COUNTED,    /* the rest of a character, or of a sequence with raw bytes in it */
    SPLIT_STRING,     /* after ESC ], ESC P and the others that start a string */
    SPLIT_STRING_END, /* after an ESC in a string */
};

struct token {
    char bytes[TOKEN_LONGEST + 1]; /* then a NUL; a string lacks its terminator */
    int32_t length;
    bool malformed; /* invalid, too long or cut short */
};

/* It starts zeroed. */
struct splitter {
    enum splitter_state state;
    struct token token;
    int32_t missing; /* in SPLIT_COUNTED */
};

enum split {
    SPLIT_MORE,   /* the byte was taken, and the token goes on */
    SPLIT_AFTER,  /* the byte ends the token */
    SPLIT_BEFORE, /* the token ended before the byte, which must be fed again */
};

/* When a token has ended, it stays in `token` until the next call. */
enum split splitter_feed(struct splitter *splitter, unsigned char byte);

/* Ends the current token because no more of it came. Unless it is a lone Esc, it is malformed. */
void splitter_give_up(struct splitter *splitter);
