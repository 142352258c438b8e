#include "pen_table.h"

#include "thorp/base/ansi.h"
#include "thorp/base/dice.h"
#include "thorp/base/memory.h"

#include <stdlib.h>

void pen_table_empty(struct pen_table *pens)
{
    free(pens->pens);
    *pens = (struct pen_table){0};
}

void pen_table_prefetch(const struct pen_table *pens)
{
    memory_prefetch(pens->buckets, sizeof pens->buckets);
    memory_prefetch(pens->pens, (size_t)pens->last * sizeof *pens->pens);
}

static bool pens_are_equal(struct pen a, struct pen b)
{
    return a.ink == b.ink && a.paper == b.paper && a.emphasis == b.emphasis;
}

int32_t pen_table_number(struct pen_table *pens, struct pen pen)
{
    if (pens_are_equal(pen, (struct pen){0}))
        return 0;
    const uint64_t hash = hash_mix(((uint64_t)pen.ink << 32 | pen.paper) + pen.emphasis);
    uint16_t *bucket = &pens->buckets[hash % PEN_BUCKETS];
    for (int32_t number = *bucket; number != 0; number = pens->pens[number].next) {
        if (pens_are_equal(pens->pens[number].pen, pen))
            return number;
    }
    if (pens->last == PEN_NUMBER_LAST)
        return 0;
    pens->pens = memory_grow(pens->pens, &pens->room, ++pens->last, sizeof *pens->pens);
    pens->pens[pens->last] = (struct numbered_pen){pen, *bucket};
    *bucket = (uint16_t)pens->last;
    return pens->last;
}

struct pen pen_table_pen(const struct pen_table *pens, int32_t number, struct pen held)
{
    const struct pen pen = number > 0 ? pens->pens[number].pen : (struct pen){0};
    return pen.ink == COLOUR_KEEP
               ? ansi_pen_for(&(struct cell){.glyph = ' ', .paper = pen.paper}, held)
               : pen;
}
