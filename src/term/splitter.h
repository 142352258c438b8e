/* Cuts the terminal's input into whole characters and sequences, however it arrives in pieces.
 * libtermkey would spill a broken sequence as keys, and overruns its stack on a long one. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { UNIT_LONGEST = 47 };

enum splitter_state {
    SPLIT_BETWEEN,
    SPLIT_ESCAPE,
    SPLIT_SEQUENCE,   /* after ESC [ or ESC O */
    SPLIT_COUNTED,    /* the rest of a character, or of a sequence with raw bytes in it */
    SPLIT_STRING,     /* after ESC ] and its kin */
    SPLIT_STRING_END, /* after an ESC in a string */
};

struct unit {
    char bytes[UNIT_LONGEST + 1]; /* then a NUL; a string lacks its terminator */
    int32_t length;
    bool spoilt; /* malformed, overlong or cut short */
};

/* It starts zeroed. */
struct splitter {
    enum splitter_state state;
    struct unit unit;
    int32_t missing; /* in SPLIT_COUNTED */
};

enum split {
    SPLIT_MORE,   /* the byte was taken, and the unit goes on */
    SPLIT_AFTER,  /* the byte ends the unit */
    SPLIT_BEFORE, /* the unit ended before the byte, which must be fed again */
};

/* Once it has ended, `unit` holds until the next call. */
enum split splitter_feed(struct splitter *splitter, unsigned char byte);

/* Ends the unit that is under way, as no more of it came. Only a lone Esc is not spoilt by that. */
void splitter_give_up(struct splitter *splitter);
