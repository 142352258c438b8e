/* The part of the month's benchmark that is about neighbours and hard times. */
#pragma once

#include "thorp/sim/world.h"

/* Of one valley. All zeros is one that has yet to be looked at. */
struct dealings {
    tick_t looked;
    int64_t looks, looks_at_feud;
    int64_t weighty, unlucky; /* entries above the weight of news */
    int64_t kinds[RECORD_KIND_COUNT];
    uint64_t details[RECORD_KIND_COUNT], deeds; /* that have occurred */
    tick_t warned[DISTRICT_MAX];
    int32_t sudden_falls; /* with less than a day's warning */
};

/* Call it often enough that no weighty record leaves its shelf unseen. */
void dealings_look(struct dealings *dealings, const struct world *world);

/* Prints a figure, and returns whether it is in the range. */
typedef bool reporter(const char *what, int64_t value, int64_t least, int64_t most);

bool dealings_report(const struct dealings *valleys, int32_t count, reporter *report);
