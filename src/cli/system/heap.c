#include "heap.h"

#include <stdlib.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

void heap_keep_small(void)
{
#ifdef __GLIBC__
    enum { LARGE_BYTES = 40 * 1024 /* more than a repaint asks for */ };
    mallopt(M_MMAP_THRESHOLD, LARGE_BYTES);
#endif
}

void heap_trim(void)
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}
