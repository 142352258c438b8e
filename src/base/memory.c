#include "thorp/base/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

static void *or_abort(void *memory)
{
    if (!memory)
        abort();
    return memory;
}

enum { HUGE_PAGE = 2 << 20 };

static size_t bytes_to_huge_page(const void *memory)
{
    return -(uintptr_t)memory % HUGE_PAGE;
}

/* Touching a world's tables 4 kB at a time would cost more than filling them. */
static void *prefer_huge_pages(char *memory, size_t size)
{
    const size_t lead = bytes_to_huge_page(memory);
    if (size < lead + HUGE_PAGE)
        return memory;
#ifdef MADV_HUGEPAGE
    madvise(memory + lead, size - lead, MADV_HUGEPAGE);
#endif
    return memory;
}

void *memory_allocate(size_t count, size_t size)
{
    return prefer_huge_pages(or_abort(calloc(count ? count : 1, size)), count * size);
}

/* The heap grows by that much, and from then on keeps it and serves all threads. */
void *memory_expect(size_t size)
{
#ifdef __GLIBC__
    size += (size_t)2 * HUGE_PAGE; /* for the broken page at each end */
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_TRIM_THRESHOLD, (int)(2 * size));
    char *block = prefer_huge_pages(memory_resize(NULL, size, 1), size);
    return memory_resize(block, bytes_to_huge_page(block), 1);
#else
    (void)size;
    return NULL;
#endif
}

void *memory_resize(void *memory, size_t count, size_t size)
{
    return or_abort(count > SIZE_MAX / size ? NULL : realloc(memory, (count ? count : 1) * size));
}

void *memory_copy(const void *memory, size_t count, size_t size)
{
    void *copy = prefer_huge_pages(memory_resize(NULL, count, size), count * size);
    return count > 0 ? memcpy(copy, memory, count * size) : copy;
}

void memory_prefetch(const void *memory, size_t size)
{
    enum { CACHE_LINE = 64 };
    for (size_t offset = 0; offset < size; offset += CACHE_LINE)
        __builtin_prefetch((const char *)memory + offset);
}
