/* The common nouns for things, which cards, phrases and the chronicle share. */
#pragma once

#include "thorp/lore/words.h"
#include "thorp/sim/world.h"

/* "hunger", "old age"; each is also the flag that templates ask about. */
extern const char *const cause_names[CAUSE_COUNT];

/* "drought", "long winter" */
extern const char *const fortune_nouns[FORTUNE_COUNT];

/* "grain" */
extern const char *const load_names[LOAD_COUNT];

/* "oak", "blossom tree" */
extern const char *const tree_nouns[TREE_SHAPE_COUNT];

/* "poppies" */
extern const char *const flower_names[FLOWER_KINDS];

/* "standing stones" */
extern const char *const landmark_nouns[LANDMARK_COUNT];

/* "village", or "ruins" */
const char *label_town(const struct town *town);

/* "cottage", "tavern" */
const char *label_building(const struct building *building);

/* "young oak", "pine sapling" */
struct words label_tree(const struct world *world, const struct district *district, int32_t slot);

/* "fisher of Alderwick", "child of Alderwick" */
struct words label_role(const struct world *world, const struct district *district,
                        const struct villager *villager);

/* "40 s", "4 min" */
struct words label_age(tick_t age);

/* "spring of year 3" */
struct words label_date(tick_t tick);
