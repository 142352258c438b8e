/* Glints that run across open water. */
#pragma once

#include "ground.h"

/* The blocks of a view that hold water. Each has one ripple at a time. Zeroed, there are none. */
struct ripples {
    int32_t count;
    struct ripple {
        struct point block;
        int32_t phase_ticks;
    } * items;
};

void ripples_find(struct ripples *ripples, const struct stage *stage, const struct tile *tiles);

/* Paints the few that are stirring now, over a finished backdrop. */
void ripples_paint(const struct stage *stage, const struct ripples *ripples,
                   const struct tile *tiles);
