/* The common nouns for things, which cards, phrases and the chronicle share. */
#pragma once

#include "thorp/lore/words.h"
#include "thorp/sim/world.h"

/* "hunger", "old age"; each is also the flag that templates ask about. */
extern const char *const cause_names[CAUSE_COUNT];

/* "the famine"; NULL for a cause that is no hardship. */
extern const char *const hardship_names[CAUSE_COUNT];

/* Whether it is one of the player's kind wonders. */
static inline bool cause_is_gift(enum cause cause)
{
    return cause == CAUSE_RAIN || cause == CAUSE_BLESSING || cause == CAUSE_SUN;
}

/* "grain" */
extern const char *const load_names[LOAD_COUNT];

/* "oak", "cherry tree" */
extern const char *const tree_nouns[TREE_SHAPE_COUNT];

/* "poppies" */
extern const char *const flower_names[FLOWER_KINDS];

/* "ring of stones" */
extern const char *const landmark_nouns[LANDMARK_COUNT];

/* "village", or "ruins" */
const char *label_town(const struct town *town);

/* "cottage", "tavern" */
const char *label_building(const struct building *building);

/* "thatched cottage" */
struct words label_house(const struct building *house);

/* "cloth", "cheese"; and "3 ore and 1 wood", which is empty if the recipe takes nothing. */
const char *label_product(enum recipe recipe);
struct words label_inputs(enum recipe recipe);

/* "3 wool", "1 engine" */
struct words label_amount(struct amount amount);

/* Its name once somebody has found it, and until then "a spring". */
struct words label_landmark(const struct world *world, int32_t district, int32_t index);

/* "young oak", "pine sapling" */
struct words label_tree(const struct world *world, const struct district *district, int32_t slot);

/* "fisher of Alderwick", "child of Alderwick" */
struct words label_role(const struct world *world, const struct district *district,
                        const struct villager *villager);

/* "40 s", "4 min" */
struct words label_age(tick_t age);

/* Real time still to come, in whole hours if it is over one: "1 day 3 hours", "20 minutes". */
struct span_words label_wait(tick_t span);

/* In the world's own years, or seasons, or less: "three years". */
struct words label_years(tick_t span);

/* "year 3", "years 12 to 40" */
struct words label_year_range(tick_t from, tick_t to);

/* "spring of year 3" */
struct words label_date(tick_t tick);

/* The same, for what may have been there when the world began: "before records began". */
struct words label_origin(tick_t tick);
