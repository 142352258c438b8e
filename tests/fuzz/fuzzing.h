/* What fuzz targets share. */
#pragma once

#include "thorp/base/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* The input as a string, which the caller frees. */
static inline char *fuzz_text(const uint8_t *data, size_t size)
{
    return memcpy(memory_allocate(size + 1, 1), data, size);
}
