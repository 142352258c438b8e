/* Two ways to say where a creature is at any age: a curve through the air, and a routine. */
#pragma once

#include "thorp/wildlife/wildlife.h"

enum { FADING_TICKS = 10 };

/* A curve that leaves `from` towards `via`, and bends to reach `to`. It moves a cell a tick at
 * most if `ticks` is at least twice the columns or rows from `via` to either end. */
struct flight {
    struct point from, via, to;
    int32_t ticks;
};

static inline struct point point_halfway(struct point a, struct point b)
{
    return (struct point){(a.x + b.x) / 2, (a.y + b.y) / 2};
}

/* A creature that is on the flight, or still at its end. */
struct creature flight_follow(const struct flight *flight, int32_t age_ticks);

/* One step of a routine: a pose, held while moving evenly by so many cells, forwards and down.
 * A routine is an array of them that ends with one of no ticks. */
struct act {
    enum pose pose;
    int32_t ticks, columns, rows;
};

/* Where a routine is acted out. */
struct placement {
    struct point start;
    int32_t forwards; /* is left (-1) or right (1) */
};

/* Places and poses a creature. It is false before the routine starts and after it ends. */
bool routine_follow(const struct act *routine, struct placement placement, int32_t age_ticks,
                    struct creature *creature);

int32_t routine_ticks(const struct act *routine);

/* The cells that a creature's `at` passes through lie within this. */
struct rect routine_bounds(const struct act *routine, struct placement placement);
