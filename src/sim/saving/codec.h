/* One pass over a list of fields, that either writes each or reads and validates each.
 * Numbers are variable-length and little-endian, so no size or layout of a C type is saved. */
#pragma once

#include "saving/integer.h"

#include "thorp/sim/snapshot.h"

struct codec {
    bool loading;
    const uint8_t *input; /* while loading */
    uint8_t *output;      /* while saving */
    size_t size, used;
    const char *failed; /* the first field that was missing or out of range */
    int32_t version;    /* of the block in hand; older than today's when an old one is loaded */
    struct rect map;
    tick_t now;
};

/* The two halves of codec_number. */
void codec_put(struct codec *codec, int64_t value);
int64_t codec_get(struct codec *codec, int64_t low, int64_t high, const char *name);

/* A whole number or enum of that size, which is signed if `low` is negative. After a failure it
 * reads as `low` or 0, so a list can go on to its end without checking. */
static inline void codec_number(struct codec *codec, void *field, size_t size, int64_t low,
                                int64_t high, const char *name)
{
    if (codec->loading)
        integer_write(field, size, codec_get(codec, low, high, name));
    else
        codec_put(codec, integer_read(field, size, low < 0));
}

#define FIELD(codec, field, low, high)                                                             \
    codec_number(codec, &(field), sizeof(field), low, high, #field)

/* One of an enum's `count` values. */
#define CHOICE(codec, field, count) FIELD(codec, field, 0, (int64_t)(count)-1)

#define FLAG(codec, field) FIELD(codec, field, 0, 1)

/* The length of an array, which is saved before its items. `count` is what to save; the result is
 * how many items follow, `most` at most. Items that an older snapshot lacks keep their defaults. */
int32_t codec_count(struct codec *codec, int32_t count, int32_t most, const char *name);

#define LENGTH(codec, array) codec_count(codec, COUNT_OF(array), COUNT_OF(array), #array)

/* codec_count up to the last slot whose key is not 0, so that more room changes no snapshot. */
int32_t codec_slots(struct codec *codec, const void *first_key, size_t key_size, size_t slot_size,
                    int32_t slots, const char *name);

#define SLOTS(codec, array, slots, key)                                                            \
    codec_slots(codec, &(array)->key, sizeof((array)->key), sizeof *(array), slots, #array)

/* A whole array of numbers from 0 to `high`, with its length. */
void codec_numbers(struct codec *codec, void *numbers, size_t size, int32_t count, int64_t high,
                   const char *name);

#define NUMBERS(codec, array, high)                                                                \
    codec_numbers(codec, array, sizeof *(array), COUNT_OF(array), high, #array)

void codec_bytes(struct codec *codec, void *bytes, size_t size, uint8_t highest, const char *name);

/* The highest of the bytes, counting only the bits of each that are in `mask`. */
uint8_t highest_byte(const uint8_t *bytes, size_t size, uint8_t mask);

/* A cell of the map. */
void codec_point(struct codec *codec, struct point *point);

/* An area that lies wholly on the map. */
void codec_rect(struct codec *codec, struct rect *rect);

/* Fails the load, for a reason that no range can express. */
void codec_require(struct codec *codec, bool holds, const char *name);

/* Checks that a load used all its bytes, and says what was wrong with `what` if anything was. */
bool codec_finish(const struct codec *codec, const char *what, struct error *error);

/* Saving reads its subject through the same list that loading writes through. */
static inline void *codec_subject(const void *subject)
{
    const union {
        const void *read;
        void *written;
    } pointer = {subject};
    return pointer.written;
}
