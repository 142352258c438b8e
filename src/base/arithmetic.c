#include "thorp/base/arithmetic.h"

int32_t square_root(int64_t value)
{
    int64_t root = 0;
    for (int64_t bit = value >> 32 ? INT64_C(1) << 30 : INT64_C(1) << 15; bit > 0; bit >>= 1) {
        if ((root + bit) * (root + bit) <= value)
            root += bit;
    }
    return (int32_t)root;
}
