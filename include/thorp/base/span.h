/* Time, counted in ticks, and lengths of it as people write them. */
#pragma once

#include "thorp/base/error.h"

#include <stddef.h>
#include <stdint.h>

typedef int64_t tick_t;

#define TICK_MILLISECONDS 200
#define TICKS_PER_SECOND  INT64_C(5)
#define TICKS_PER_MINUTE  (60 * TICKS_PER_SECOND)
#define TICKS_PER_HOUR    (60 * TICKS_PER_MINUTE)
#define TICKS_PER_DAY     (24 * TICKS_PER_HOUR) /* a real day, not the world's */
#define TICKS_PER_WEEK    (7 * TICKS_PER_DAY)
#define TICKS_PER_YEAR    (365 * TICKS_PER_DAY)

#define SPAN_LONGEST (10 * TICKS_PER_YEAR) /* the most that one request may ask for */
#define TICK_LAST    (INT64_C(1) << 40)    /* no world grows older: some 7,000 real years */
#define TICK_NEVER   (INT64_C(1) << 48)

/* The ticks that pass in one tick of real time. */
enum { SPEED_PAUSED = 0, SPEED_NORMAL = 1, SPEED_FASTEST = 256 };

/* Reads "90s", "1.5h", "1h30m", "2 days" or "500t", in any letter case, to the nearest tick.
 * A bare number is seconds. */
bool span_parse(const char *text, tick_t *span, struct error *error);

struct span_words {
    char text[48];
};

/* The span in its two largest units: "8 hours", "1 day 3 hours", "a moment". */
struct span_words span_describe(tick_t span);

/* In its largest unit: "3 hours ago", "just now". */
struct span_words span_describe_ago(tick_t span);
