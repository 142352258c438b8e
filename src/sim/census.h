/* Keeping a district's census, which is all that is derived from its saved state. */
#pragma once

#include "thorp/sim/district.h"

/* Rebuilds all that is derived: the census, each house's residents and the queue. */
void census_take(const struct land *land, struct district *district);

/* The parts of census_take that follow somebody's coming to a slot, going from it, or pairing. */
void census_count_in(struct district *district, int32_t slot);
void census_count_out(struct district *district, int32_t slot);
void census_count_couple(struct census *census, int32_t slot, int32_t partner);

/* The part of census_take that follows a change to a building or a field. */
void census_count_buildings(const struct land *land, struct district *district);

/* The part of census_take that follows a change to one of the player's trees. */
void census_count_trees(const struct land *land, struct district *district);

static inline bool census_is_growing(const struct census *census, int32_t tree_slot)
{
    return set_has(census->growing[(uint32_t)tree_slot / SET_SIZE],
                   (int32_t)((uint32_t)tree_slot % SET_SIZE));
}

static inline void census_mark_growing(struct census *census, int32_t tree_slot, bool growing)
{
    if (growing != census_is_growing(census, tree_slot))
        census->growing[tree_slot / SET_SIZE] ^= set_of(tree_slot % SET_SIZE);
}
