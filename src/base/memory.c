#include "thorp/base/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static void *or_abort(void *memory)
{
    if (!memory)
        abort();
    return memory;
}

void *memory_allocate(size_t count, size_t size)
{
    return or_abort(calloc(count ? count : 1, size));
}

void *memory_resize(void *memory, size_t count, size_t size)
{
    return or_abort(count > SIZE_MAX / size ? NULL : realloc(memory, (count ? count : 1) * size));
}

void *memory_copy(const void *memory, size_t count, size_t size)
{
    void *copy = memory_resize(NULL, count, size);
    return count > 0 ? memcpy(copy, memory, count * size) : copy;
}

void memory_prefetch(const void *memory, size_t size)
{
    enum { CACHE_LINE = 64 };
    for (size_t offset = 0; offset < size; offset += CACHE_LINE)
        __builtin_prefetch((const char *)memory + offset);
}
