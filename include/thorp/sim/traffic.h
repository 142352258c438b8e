/* Questions about transport: where vehicles are, who rides them, and where rails and walls run.
 * world_find finds a vehicle, with its enum medium as the slot. Ferries are in ferry.h. */
#pragma once

#include "thorp/sim/world.h"

enum vehicle_stage {
    VEHICLE_STABLED, /* not to be seen: a cart or a balloon between trips */
    VEHICLE_AT_HOME, /* at its berth, platform or mast */
    VEHICLE_OUTWARD,
    VEHICLE_CALLING, /* at the far end */
    VEHICLE_AWAY,    /* not to be seen: on a voyage */
    VEHICLE_HOMEWARD,
};

/* A vehicle at the world's tick. */
struct sighted_vehicle {
    const struct district *home;
    const struct vehicle *vehicle;
    enum vehicle_stage stage;
    struct point at;     /* the middle of its lowest row, or for a flier the ground below that */
    int32_t height_rows; /* of a flier */
    int32_t facing;      /* left (-1) or right (1) */
    int32_t ticks_gone, ticks_left; /* of this stage; either may be a long time */
    struct amount cargo;            /* no units if it is empty */
};

static inline bool vehicle_is_seen(const struct sighted_vehicle *sighted)
{
    return sighted->stage != VEHICLE_STABLED && sighted->stage != VEHICLE_AWAY;
}

/* The slot is not empty. */
struct sighted_vehicle vehicle_sight(const struct world *world, const struct district *home,
                                     enum medium medium);

/* The point of its course that lies so many columns ahead of its middle, or behind if negative. A
 * row counts as two columns. A train has an engine ahead and carriages behind, within
 * PLATFORM_COLUMNS of its middle. */
struct point vehicle_part(const struct world *world, const struct sighted_vehicle *sighted,
                          int32_t columns);

/* Visits each vehicle that can be seen and whose middle, on the ground or in the air, is in the
 * area. Grow the area by the size of the art. */
void world_each_vehicle(const struct world *world, struct rect area,
                        void (*visit)(void *context, const struct sighted_vehicle *sighted),
                        void *context);

/* The vehicle that a villager is aboard now, or NULL. They are not to be seen,
 * and villager_position is the vehicle's. Somebody who leads a cart is not aboard it. */
const struct vehicle *villager_aboard(const struct world *world, const struct villager *villager);

/* What a town lacks to build the vehicle that it wants next, or no units. `kind` may be NULL. */
struct amount vehicle_lacks(const struct district *district, tick_t now, enum vehicle_kind *kind);

enum rails { RAILS_IN_USE, RAILS_OVERGROWN };

/* Visits each cell of the rails that are laid in a district, some more than once. Cells join side
 * by side or one above the other. The census's revision rises when they change. */
void world_each_rail(const struct world *world, int32_t district,
                     void (*visit)(void *context, struct point at, enum rails rails),
                     void *context);

enum wall_piece {
    WALL_LEVEL,   /* it runs east and west here */
    WALL_UPRIGHT, /* north and south */
    WALL_TOWER,   /* at a corner, or where it meets water or rock */
    WALL_GATE,    /* a street passes through, in either direction */
};

/* Visits the foot of each piece of a town's wall, if its gatehouse stands or lies in ruins. */
void world_each_wall(const struct world *world, int32_t district,
                     void (*visit)(void *context, struct point at, enum wall_piece piece,
                                   bool ruined),
                     void *context);
