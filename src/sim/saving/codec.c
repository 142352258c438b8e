#include "saving/codec.h"

#include "thorp/base/memory.h"

#include <string.h>

enum { MORE = 0x80, LONGEST_NUMBER = 10 };

static void reserve(struct codec *codec, size_t size)
{
    if (codec->used + size > codec->size) {
        codec->size = 2 * (codec->used + size);
        codec->output = memory_resize(codec->output, codec->size, 1);
    }
}

/* The sign goes in the lowest bit, so that small negative numbers stay short. */
void codec_put(struct codec *codec, int64_t value)
{
    reserve(codec, LONGEST_NUMBER);
    uint64_t bits = (uint64_t)value << 1 ^ (value < 0 ? UINT64_MAX : 0);
    for (; bits >= MORE; bits >>= 7)
        codec->output[codec->used++] = (uint8_t)(bits | MORE);
    codec->output[codec->used++] = (uint8_t)bits;
}

void codec_require(struct codec *codec, bool holds, const char *name)
{
    if (!holds && codec->loading && !codec->failed)
        codec->failed = name;
}

int64_t codec_get(struct codec *codec, int64_t low, int64_t high, const char *name)
{
    uint64_t bits = 0;
    size_t used = codec->used;
#pragma GCC unroll 10
    for (int32_t shift = 0; shift < 64; shift += 7) {
        if (used == codec->size)
            break;
        const uint8_t byte = codec->input[used++];
        bits |= (uint64_t)(byte & ~MORE) << shift;
        if (byte & MORE)
            continue;
        const int64_t value = (int64_t)(bits >> 1 ^ (bits & 1 ? UINT64_MAX : 0));
        if (value < low || value > high || codec->failed)
            break;
        codec->used = used;
        return value;
    }
    codec_require(codec, false, name);
    return max64(low, 0);
}

int32_t codec_count(struct codec *codec, int32_t count, int32_t most, const char *name)
{
    codec_number(codec, &count, sizeof count, 0, most, name);
    return count;
}

int32_t codec_slots(struct codec *codec, const void *first_key, size_t key_size, size_t slot_size,
                    int32_t slots, const char *name)
{
    const uint8_t *keys = first_key;
    int32_t used = codec->loading ? 0 : slots;
    while (used > 0 && integer_read(keys + (size_t)(used - 1) * slot_size, key_size, false) == 0)
        used--;
    return codec_count(codec, used, slots, name);
}

void codec_numbers(struct codec *codec, void *numbers, size_t size, int32_t count, int64_t high,
                   const char *name)
{
    const int32_t used = codec_slots(codec, numbers, size, size, count, name);
    for (int32_t i = 0; i < used; i++)
        codec_number(codec, (uint8_t *)numbers + (size_t)i * size, size, 0, high, name);
}

static uint8_t higher(uint8_t a, uint8_t b)
{
    return a > b ? a : b;
}

/* It goes by blocks of a fixed size, which a compiler does in a few instructions each. */
uint8_t highest_byte(const uint8_t *bytes, size_t size, uint8_t mask)
{
    enum { BLOCK = 256 };
    uint8_t highest = 0;
    for (; size >= BLOCK; size -= BLOCK, bytes += BLOCK) {
        for (size_t i = 0; i < BLOCK; i++)
            highest = higher(highest, bytes[i] & mask);
    }
    for (size_t i = 0; i < size; i++)
        highest = higher(highest, bytes[i] & mask);
    return highest;
}

void codec_bytes(struct codec *codec, void *bytes, size_t size, uint8_t highest, const char *name)
{
    if (!codec->loading) {
        reserve(codec, size);
        memcpy(codec->output + codec->used, bytes, size);
        codec->used += size;
        return;
    }
    codec_require(codec, size <= codec->size - codec->used, name);
    if (codec->failed)
        return;
    const uint8_t *source = codec->input + codec->used;
    const bool too_high = highest < UINT8_MAX && highest_byte(source, size, UINT8_MAX) > highest;
    codec_require(codec, !too_high, name);
    memcpy(bytes, source, too_high ? 0 : size);
    codec->used += size;
}

void codec_point(struct codec *codec, struct point *point)
{
    FIELD(codec, point->x, 0, codec->map.width - 1);
    FIELD(codec, point->y, 0, codec->map.height - 1);
}

void codec_rect(struct codec *codec, struct rect *rect)
{
    FIELD(codec, rect->x, 0, codec->map.width - 1);
    FIELD(codec, rect->y, 0, codec->map.height - 1);
    FIELD(codec, rect->width, 1, codec->map.width - rect->x);
    FIELD(codec, rect->height, 1, codec->map.height - rect->y);
}

bool codec_finish(const struct codec *codec, const char *what, struct error *error)
{
    if (codec->failed)
        return error_set(error, "the saved %s is damaged, at %s", what, codec->failed);
    return codec->used == codec->size ||
           error_set(error, "the saved %s is damaged: it runs on past its end", what);
}
