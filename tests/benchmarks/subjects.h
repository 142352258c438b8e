/* The worlds on which commands and keys are timed, and the arguments that choose among them.
 *
 * The first argument keeps only the worlds whose title holds it: "valley", "new", "old realm".
 * The second is the most days that any is aged, for a short run. */
#pragma once

#include "cli/absence.h"
#include "timing.h"

#include "thorp/base/arithmetic.h"

#include <string.h>
#include <unistd.h>

struct subject {
    const char *title;
    enum map_kind map;
    tick_t age;
};

static inline bool is_wanted(const char *title, int count, char **arguments)
{
    return count < 2 || strstr(title, arguments[1]);
}

static inline void remove_world(void)
{
    unlink("thorp/home.thorp");
}

/* Calls `measure` for each that is wanted, with its file as the world "home". That was left new,
 * and has its age to catch up with. */
static inline void each_subject(int count, char **arguments,
                                void (*measure)(const struct subject *subject))
{
    static const struct subject subjects[] = {
        {"a new valley", MAP_VALLEY, 0},
        {"an old valley", MAP_VALLEY, TICKS_PER_YEAR - TICKS_PER_DAY},
        {"a new realm", MAP_REALM, 0},
        {"an old realm", MAP_REALM, TICKS_PER_WEEK},
    };
    const tick_t oldest = count > 2 ? strtoll(arguments[2], NULL, 10) * TICKS_PER_DAY : INT64_MAX;
    require(oldest > 0, "the second argument is a number of days");
    for (int32_t i = 0; i < COUNT_OF(subjects); i++) {
        struct subject subject = subjects[i];
        if (!is_wanted(subject.title, count, arguments))
            continue;
        subject.age = min64(subject.age, oldest);
        require(absence_make_world("home", subject.map, 0, subject.age), subject.title);
        measure(&subject);
        remove_world();
    }
}
