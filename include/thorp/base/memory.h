/* Allocation that does not fail: a machine that is out of memory aborts the program. */
#pragma once

#include <stddef.h>

/* Zeroed room for `count` items. Release it with free. */
void *memory_allocate(size_t count, size_t size) __attribute__((returns_nonnull));

/* realloc for `count` items. The new room is not zeroed. */
void *memory_resize(void *memory, size_t count, size_t size) __attribute__((returns_nonnull));
