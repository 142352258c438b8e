/* Questions about progress: what a town makes, lacks and is working towards. */
#pragma once

#include "thorp/sim/world.h"

/* The latest era that any district is in. */
enum era world_era(const struct world *world);

/* The crafts that are known anywhere. */
craft_set world_crafts(const struct world *world);

/* Whether the district could ever learn the craft in this round. */
bool craft_is_open(const struct world *world, const struct district *district, enum craft craft);

/* The craft that the district is nearest to finding, or CRAFT_NONE if its era has no more. */
enum craft craft_next(const struct world *world, const struct district *district);

/* The first input of which the town has too little; it has no units if nothing is lacking. */
struct amount recipe_lacks(const struct district *district, enum recipe recipe, tick_t now);

/* Likewise, of what it takes to build that. */
struct amount building_lacks(const struct district *district, enum building_kind kind, tick_t now);

/* The plots of what stands near a building and bears on it, or NO_SLOT. */
struct neighbours {
    int32_t helpful;  /* the kind that its rule likes; it then makes NEIGHBOUR_PERCENT more */
    int32_t nuisance; /* to a house, which then has one bed fewer, unless it had only one */
};

enum { NEIGHBOUR_COLUMNS = 26, NEIGHBOUR_PERCENT = 35 };

struct neighbours building_neighbours(const struct land *land, const struct district *district,
                                      int32_t plot);

int32_t house_beds(const struct land *land, const struct district *district, int32_t plot);

/* The great work that the district is raising, or NULL. */
static inline const struct work *district_rising_work(const struct district *district)
{
    return district->census.rising_work == NO_SLOT ? NULL
                                                   : &district->works[district->census.rising_work];
}
