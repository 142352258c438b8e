/* Allocation that does not fail: a machine that is out of memory aborts the program. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Zeroed room for `count` items. Release it with free. */
void *memory_allocate(size_t count, size_t size) __attribute__((returns_nonnull));

/* A copy of `count` items, which may be none. */
void *memory_copy(const void *memory, size_t count, size_t size) __attribute__((returns_nonnull));

/* A hint that about this many bytes will soon be allocated and filled, by libraries too. They get
 * huge pages, which may waste a few megabytes. Returns a block that takes up the room before the
 * first of those, to be freed. */
void *memory_expect(size_t size);

/* Starts to bring memory into the cache, which is far quicker in one sweep than line by line. */
void memory_prefetch(const void *memory, size_t size);

/* realloc for `count` items. The new room is not zeroed. */
void *memory_resize(void *memory, size_t count, size_t size) __attribute__((returns_nonnull));

/* Makes room for item number `index` of a list that grows by one at a time, and returns the list.
 */
static inline void *memory_grow(void *items, int32_t *capacity, int32_t index, size_t size)
{
    enum { FIRST_CAPACITY = 16 };
    if (index < *capacity)
        return items;
    *capacity = 2 * index + FIRST_CAPACITY;
    return memory_resize(items, (size_t)*capacity, size);
}
