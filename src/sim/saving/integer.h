/* A field of any size of integer or enum. Inlined with its size, each of these is one move. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

union integer {
    uint8_t u8;
    uint16_t u16;
    int16_t s16;
    uint32_t u32;
    int32_t s32;
    int64_t s64;
};

static inline int64_t integer_read(const void *field, size_t size, bool is_signed)
{
    union integer number;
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

static inline void integer_write(void *field, size_t size, int64_t value)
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
