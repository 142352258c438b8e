#include "land_maker.h"

#include "system/thread.h"

static void *make(void *context)
{
    struct land_maker *self = context;
    self->world = world_make(self->order);
    return NULL;
}

/* Waits for the thread, if there is one, and takes its world. */
static struct world *collect(struct land_maker *self)
{
    if (self->has_thread)
        pthread_join(self->thread, NULL);
    self->has_thread = false;
    return atomic_exchange(&self->world, NULL);
}

static bool orders_are_equal(struct land_order a, struct land_order b)
{
    return a.seed == b.seed && a.map == b.map && a.shape == b.shape && a.climate == b.climate;
}

/* One is made at a time, so a held key skips the lands that it passes meanwhile. */
static struct world *take(struct world_maker *maker, struct land_order order)
{
    struct land_maker *self = (struct land_maker *)maker;
    if (self->has_thread && !self->world)
        return NULL;
    struct world *world = collect(self);
    if (world && orders_are_equal(self->order, order))
        return world;
    world_free(world);
    self->order = order;
    self->has_thread = thread_start(&self->thread, make, self);
    return self->has_thread ? NULL : world_make(order);
}

struct world_maker *land_maker_open(struct land_maker *self)
{
    *self = (struct land_maker){.maker.take = take};
    return &self->maker;
}

void land_maker_close(struct land_maker *self)
{
    world_free(collect(self));
}
