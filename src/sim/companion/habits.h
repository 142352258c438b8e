/* The rules of the companion's life. */
#pragma once

#include "turn.h"

/* habits.c */

struct habit_rule {
    /* Sets the companion's target and gives a cell near which to do it, or returns false. */
    bool (*find)(struct turn *turn, struct point *near);
    void (*effect)(struct turn *turn); /* of seeing it through; NULL if it only meets needs */
    int32_t odds;                      /* before any training */
    int32_t answering_percent;         /* of alarms that call for it, likewise */
    uint32_t meets;                    /* a set of enum companion_need */
    struct range ticks;
    int32_t night_percent, day_percent; /* of its odds */
    bool brings;                        /* something back to the square */
    int32_t regard;                     /* that it wins or loses with the town */
    enum purpose draws;                 /* what people near by stop to do, or PURPOSE_NONE */
};

extern const struct habit_rule habit_rules[HABIT_COUNT];

/* companion.c */

/* Brings it into a world that has none. It runs at an epoch. */
void companion_arrive(struct world *world);

/* Its timer has gone off. */
void companion_wake(struct turn *turn);

/* It stands where it is and looks up, with that feeling. What it was doing comes to nothing. */
void companion_stop(struct turn *turn, enum companion_mood feeling);

void companion_feel(struct turn *turn, enum companion_mood feeling);

/* Whether it is in this district and, as it has been trained, drops everything for that habit. */
bool companion_answers(struct turn *turn, enum habit habit);

/* Whether it is there to meet the raiders whom the watch was last called out against. */
bool companion_stands_guard(const struct district *district);

/* training.c */

/* It copies a wonder, wherever that was worked. */
void companion_learn_from(struct world *world, enum wonder wonder);
