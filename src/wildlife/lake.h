/* The open water of a district's lake, as a spine along one row and a reach above and below it.
 * Charting one takes a microsecond or two, so none is kept. */
#pragma once

#include "survey.h"

enum {
    LAKE_RADIUS = 48, /* columns from plan.lake, or half as many rows, that are charted */
    LAKE_COLUMNS = 2 * LAKE_RADIUS + 1,
    LAKE_CLEARANCE = 2, /* columns of open water on both sides of every charted cell */
};

enum bank { BANK_NORTH, BANK_SOUTH, BANK_COUNT };

struct lake {
    struct point west; /* the spine's first cell */
    int32_t columns;
    /* Rows from the spine. It is 0 at both ends, and neighbours differ by 1 at most. */
    int32_t reach[BANK_COUNT][LAKE_COLUMNS];
};

/* It is false if the lake is nowhere near the survey's area, or has no room to swim in. */
bool lake_chart(const struct survey *survey, struct lake *lake);

/* A way round a lake, out along one bank and back along the other. */
struct circuit {
    int32_t percent;    /* of the way from the spine to the bank */
    enum bank eastward; /* the bank that it follows going east */
};

static inline int32_t lake_lap_steps(const struct lake *lake)
{
    return 2 * (lake->columns - 1);
}

/* A swimmer that has gone so many steps from the spine's west end, where all circuits meet. */
struct creature lake_swim(const struct lake *lake, struct circuit circuit, int64_t steps);
