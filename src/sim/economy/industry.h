/* The rules of making things. */
#pragma once

#include "people/people.h"

#include "thorp/sim/outlook.h"

/* crafting.c */

need_fn seek_recipe, seek_great_work;
wake_fn start_recipe, finish_recipe, start_great_work, finish_great_work;

/* herds.c */

/* Herds are bought, breed, starve or are given up. It runs at each council. */
void herds_review(struct turn *turn);

/* The thousandths of a meal that all of a town's animals eat each tick. */
int32_t herds_appetite(const struct turn *turn);

/* pedlar.c */

/* Now and then brings a little of what the town lacks, so that none is stuck for want of it. */
void pedlar_call(struct turn *turn);
