#include "heap.h"

#include <stdlib.h>

#ifdef __GLIBC__
#include <malloc.h>
#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>
#endif

void heap_keep_small(void)
{
#ifdef __GLIBC__
    enum { LARGE_BYTES = 40 * 1024 /* more than a repaint asks for */ };
    mallopt(M_MMAP_THRESHOLD, LARGE_BYTES);
#endif
}

void heap_keep_quick(void)
{
#ifdef __GLIBC__
    enum { ROOM_BYTES = 128 << 20 /* enough for a realm */ };
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, 2 * ROOM_BYTES);
    char *room = malloc(ROOM_BYTES);
    if (room)
        madvise(room - (uintptr_t)room % (uintptr_t)getpagesize(), ROOM_BYTES, MADV_HUGEPAGE);
    free(room);
#endif
}

void heap_trim(void)
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}
