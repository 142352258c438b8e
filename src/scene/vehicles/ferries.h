/* Ferries: their piers, their boats and the ferrymen. Their riders are painted with the people. */
#pragma once

#include "stage.h"
#include "thorp/sim/ferry.h"

/* A land's crossings, which are listed the first time that they are painted. Zeroed, it is empty.
 * Its owner frees `items`. */
struct crossings {
    bool listed;
    int32_t count;
    struct crossing {
        struct ferry ferry;
        int32_t districts[2];
        struct rect area; /* all that it may paint */
    } * items;
};

void ferries_paint(const struct stage *stage, struct crossings *crossings);
