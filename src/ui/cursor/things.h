/* What the cursor can hold on to, and where it is. */
#pragma once

#include "state.h"

/* In the order that Tab takes them. All those before GROUP_WORKS move. */
enum group {
    GROUP_VILLAGERS,
    GROUP_FISH,
    GROUP_COMPANION,
    GROUP_VEHICLES,
    GROUP_CREATURES, /* plus an enum creature_kind, for the rest */
    GROUP_WORKS = GROUP_CREATURES + CREATURE_KIND_COUNT,
    GROUP_KEEPSAKES,
    GROUP_BUILDINGS,
    GROUP_FLOWERS,
    GROUP_TREES,
    GROUP_TOWNS,
    GROUP_PLACES,
    GROUP_FEATURES, /* of the country: ranges, rivers, bays */
    GROUP_END,
};

enum { CROWD_COLUMNS = 8 }; /* the furthest that a crowd moves a villager aside */

struct thing {
    thing_id id;
    int32_t group;
    struct point at;  /* where to aim at it */
    struct rect area; /* what it covers */
};

static inline bool thing_moves(const struct thing *thing)
{
    return thing->group < GROUP_WORKS;
}

/* Whether it is a stretch of the map, and not something that stands or moves on it. */
static inline bool group_is_region(int32_t group)
{
    return group == GROUP_TOWNS || group == GROUP_PLACES || group == GROUP_FEATURES;
}

/* False if it is gone, or not about just now. */
bool thing_locate(const struct ui *ui, const struct world *world, thing_id id, struct thing *thing);

struct thing thing_of_creature(const struct creature *creature);

/* It need not be there any more. */
int32_t thing_group(const struct world *world, thing_id id);

static inline struct rect rect_of_cell(struct point at)
{
    return (struct rect){at.x, at.y, 1, 1};
}
