/* Water that moves: glints on a lake, the current of a river, surf, and waterfalls. */
#pragma once

#include "ground.h"

/* A block that has water of several of these kinds takes the last. */
enum ripple_kind { RIPPLE_GLINT, RIPPLE_CURRENT, RIPPLE_SURF, RIPPLE_FALLS, RIPPLE_KIND_COUNT };

/* The blocks of a view that hold water. Each has one ripple at a time. Zeroed, there are none. */
struct ripples {
    int32_t count;
    struct ripple {
        struct point block;
        enum ripple_kind kind;
        int32_t phase_ticks;
        /* Sets of the block's cells: those that stir, and those that it reaches later. */
        uint64_t first_cells, later_cells;
    } * items;
};

void ripples_find(struct ripples *ripples, const struct stage *stage);

/* Paints the few that are stirring now, over a finished backdrop. */
void ripples_paint(const struct stage *stage, const struct ripples *ripples,
                   const struct tile *tiles);
