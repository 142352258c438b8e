#include "saving/codec.h"

#include "thorp/base/memory.h"

#include <string.h>

enum { MORE = 0x80, LONGEST_NUMBER = 10 };

union number {
    uint8_t u8;
    uint16_t u16;
    int16_t s16;
    uint32_t u32;
    int32_t s32;
    int64_t s64;
};

static int64_t read_field(const void *field, size_t size, bool is_signed)
{
    union number number;
    switch (size) {
    case sizeof number.u8:
        return *(const uint8_t *)field;
    case sizeof number.u16:
        memcpy(&number, field, sizeof number.u16);
        return is_signed ? (int64_t)number.s16 : (int64_t)number.u16;
    case sizeof number.u32:
        memcpy(&number, field, sizeof number.u32);
        return is_signed ? (int64_t)number.s32 : (int64_t)number.u32;
    default:
        memcpy(&number, field, sizeof number.s64);
        return number.s64;
    }
}

static void write_field(void *field, size_t size, int64_t value)
{
    switch (size) {
    case sizeof(uint8_t):
        *(uint8_t *)field = (uint8_t)value;
        break;
    case sizeof(uint16_t):
        memcpy(field, &(uint16_t){(uint16_t)value}, sizeof(uint16_t));
        break;
    case sizeof(uint32_t):
        memcpy(field, &(uint32_t){(uint32_t)value}, sizeof(uint32_t));
        break;
    default:
        memcpy(field, &value, sizeof value);
    }
}

static void reserve(struct codec *codec, size_t size)
{
    if (codec->used + size > codec->size) {
        codec->size = 2 * (codec->used + size);
        codec->output = memory_resize(codec->output, codec->size, 1);
    }
}

/* The sign goes in the lowest bit, so that small negative numbers stay short. */
static void put_number(struct codec *codec, int64_t value)
{
    reserve(codec, LONGEST_NUMBER);
    uint64_t bits = (uint64_t)value << 1 ^ (value < 0 ? UINT64_MAX : 0);
    for (; bits >= MORE; bits >>= 7)
        codec->output[codec->used++] = (uint8_t)(bits | MORE);
    codec->output[codec->used++] = (uint8_t)bits;
}

static bool get_number(struct codec *codec, int64_t *value)
{
    uint64_t bits = 0;
    for (int32_t shift = 0; shift < 64 && codec->used < codec->size; shift += 7) {
        const uint8_t byte = codec->input[codec->used++];
        bits |= (uint64_t)(byte & ~MORE) << shift;
        if (!(byte & MORE)) {
            *value = (int64_t)(bits >> 1 ^ (bits & 1 ? UINT64_MAX : 0));
            return true;
        }
    }
    return false;
}

void codec_require(struct codec *codec, bool holds, const char *name)
{
    if (!holds && codec->loading && !codec->failed)
        codec->failed = name;
}

void codec_number(struct codec *codec, void *field, size_t size, int64_t low, int64_t high,
                  const char *name)
{
    if (!codec->loading) {
        put_number(codec, read_field(field, size, low < 0));
        return;
    }
    int64_t value = 0;
    codec_require(
        codec, !codec->failed && get_number(codec, &value) && value >= low && value <= high, name);
    write_field(field, size, codec->failed ? max64(low, 0) : value);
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
    while (used > 0 && read_field(keys + (size_t)(used - 1) * slot_size, key_size, false) == 0)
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
