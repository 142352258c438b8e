/* A world_maker that works on a thread of its own. */
#pragma once

#include "thorp/ui/ui.h"

#include <pthread.h>
#include <stdatomic.h>

struct land_maker {
    struct world_maker maker; /* first, so that its hook can find the rest */
    pthread_t thread;
    bool has_thread;
    struct land_order order;
    _Atomic(struct world *) world; /* NULL until the thread has made it */
};

struct world_maker *land_maker_open(struct land_maker *self);

/* Waits for any world that is being made. */
void land_maker_close(struct land_maker *self);
