/* What each villager looks like and wears. */
#pragma once

#include "figure.h"
#include "thorp/sim/world.h"

/* The shades that a town wears. No two towns of a valley wear the same. */
const enum role *dress_livery(const struct world *world, const struct district *district);

/* What a town dyes its cloth with, or NULL. */
const struct dyestuff *dress_dyestuff(const struct district *district);

/* `district` is their own. */
struct outfit dress_villager(const struct world *world, const struct look *look,
                             const struct district *district, const struct villager *villager);
