/* Ferries. Boats cross between two landings in a straight line, to a timetable, so where they are
 * follows from the tick alone. */
#pragma once

#include "thorp/base/span.h"
#include "thorp/sim/land.h"

/* A crossing, as seen from one bank. */
struct ferry {
    struct point landings[2]; /* dry cells, with only water between them */
    int32_t crossing_ticks;   /* from one landing to the other */
    int32_t turn_ticks;       /* from a boat's leaving one bank to its leaving the other */
    int32_t boats;
    int32_t home; /* 0 or 1: which landing is on the bank that it is seen from */
};

/* Whether the way to the neighbour on that side is by ferry, and if so, which. */
bool ferry_find(const struct land *land, int32_t district, int32_t side, struct ferry *ferry);

/* The first tick from `now` on at which a boat leaves the home bank. */
tick_t ferry_next_departure(const struct ferry *ferry, tick_t now);

/* Where a passenger is, that long after leaving the home bank: on a pier at either end, and aboard
 * in between. */
struct point ferry_passenger(const struct ferry *ferry, int32_t ticks);
bool ferry_is_aboard(const struct ferry *ferry, int32_t ticks);

struct ferry_boat {
    struct point at; /* the middle of its deck */
    int32_t facing;  /* left (-1) or right (1) */
    bool under_way;
};

/* `boat` is below ferry->boats. */
struct ferry_boat ferry_boat_at(const struct ferry *ferry, int32_t boat, tick_t now);
