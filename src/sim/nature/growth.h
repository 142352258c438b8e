/* The rules of what grows, and of the sky that it grows under. */
#pragma once

#include "turn.h"

/* sky.c */

/* A new spell of weather: rain helps the crops, and wind brings down old trees. */
void sky_change(struct turn *turn);

/* Works out the district's weather again, after something that bears on it. */
void sky_look(struct turn *turn);

/* seeding.c */

/* The forest of tick 0. */
void forest_begin(struct turn *turn);

void forest_seed(struct turn *turn);

/* A spot near the town where a wild tree could grow, or NO_SLOT. */
int32_t forest_choose_gap(struct turn *turn);

/* Brings up a sapling at that spot, if one can still grow there. */
void forest_sow(struct turn *turn, int32_t slot);

/* Sets a time for the next seed, unless one is set or the forest is full. */
void forest_schedule_seeding(struct turn *turn);

/* May bring up a sapling among a fallen town's ruins. */
void forest_reclaim(struct turn *turn);

/* forest.c */

enum { TREE_GROWN_TICKS = 1000, TREE_OLD_TICKS = 12000 }; /* ages of a wild tree */

static inline int32_t wild_trees(const struct turn *turn)
{
    return turn->census->trees - turn->census->planted;
}

void tree_take_root(struct turn *turn, int32_t slot, struct point at, tick_t since);

/* Whether there are trees to spare beyond what the town needs. */
bool forest_is_thick(const struct turn *turn);

/* A grown wild tree near the town and where to stand by it, or NO_SLOT. */
int32_t forest_choose_tree(struct turn *turn, struct point *stand);

/* Ends a growing tree, leaving `remains`. */
void forest_fell(struct turn *turn, int32_t slot, enum tree_status remains);

/* Brings down a few wild trees, if they are old. */
void forest_thin(struct turn *turn, int32_t tries);

/* A gale lays low one patch of a thick wood, away from the town. */
void forest_flatten(struct turn *turn);

/* Takes the wild trees and the flowers off a plot or field, numbered as in struct spot. */
void forest_clear_site(struct turn *turn, int32_t site, struct rect area);

/* One of the player's trees. There is a slot free. */
void forest_plant(struct turn *turn, struct point at);

/* Whether a tree with its foot there would stand on one growing in a slot from `first` on. */
bool forest_is_crowded(const struct district *district, struct point at, int32_t first);

/* ancient.c */

/* Lets the players' trees grow beyond the common sort. It runs at each epoch. */
void ancient_review(struct world *world);

/* Adds to the census a tree that has outgrown the common sort. */
void ancient_count(const struct plan *plan, struct district *district, int32_t slot);

/* flowers.c */

/* Adds empty slots, until the district has that many. */
void flowers_make_room(struct district *district, int32_t slots);

void flowers_begin(struct turn *turn);
void flowers_grow(struct turn *turn);

/* Whether a flower could open in that cell. The player's may use idle plots and fields. */
bool flowers_can_grow(const struct land *land, const struct district *district, struct point at,
                      bool planted);

/* Ground for the player's flowers, at that cell or as near to it as can be. */
bool flowers_find_bed(const struct land *land, const struct district *district, struct point near,
                      struct point *bed);

/* The player's flowers, which never die. The district has fewer than DRIFT_MAX slots. */
void flowers_plant(struct turn *turn, struct point at);

/* Replants the player's flowers beside an area that is now in use. No wild ones grow in any. */
void flowers_move_aside(struct turn *turn, struct rect area);
