/* The steps that make a country, by file. generate.c runs them in order. */
#pragma once

#include "land/country/draft.h"

/* blocks/traits.c */

/* Rolls the traits, the directions and the noise. */
void traits_roll(struct draft *draft);

/* blocks/relief.c */

/* Sets the heights and the ruggedness. */
void relief_raise(struct draft *draft);

/* blocks/hollows.c */

/* Digs a rough hollow down below the water. The radius is in parts of a block. */
void hollow_dig(struct draft *draft, struct point middle, int32_t radius);

/* Scatters tarns over the land, and islets over the water. */
void hollows_scatter(struct draft *draft);

/* blocks/flood.c */

/* What the cost of a way is, given that of each block on it. */
enum flood_cost { FLOOD_BY_SUM, FLOOD_BY_DEAREST };

/* Finds the cheapest way from every block to one that `previous` marks with NO_BLOCK. It sets
 * `previous` to the next block on the way, and lists the blocks as it reaches them in `order`. */
void blocks_flood(const struct draft *draft, const int32_t *costs, enum flood_cost by,
                  int32_t *previous, int32_t *order);

/* blocks/drainage.c */

/* Sets where each block drains to, its flow, and the distances to water. */
void drainage_find(struct draft *draft);

/* Lets the sea into the greater valleys. */
void drainage_drown_fjords(struct draft *draft);

/* blocks/lowlands.c */

/* Chooses one for each town. */
void lowlands_choose(struct draft *draft);

/* Lifts those that are too wet. */
void lowlands_lift(struct draft *draft);

/* Digs a lake for each that has no water to fish in. */
void lowlands_water(struct draft *draft);

/* Keeps them, and a way between them, free of mountains. */
void lowlands_reserve(struct draft *draft);

/* blocks/channels.c */

/* Among isles, cuts channels of sea between most of the lowlands. */
void channels_cut(struct draft *draft);

/* cells/surface.c */

/* Gives every cell its elevation, and covers it with grass, lake or sea. */
void surface_lay(const struct draft *draft);

/* Turns every lake that touches the edge of the map into sea. */
void surface_find_sea(const struct country *country);

/* Heaps the ground around a spring into a hill, so that no river rises in a flat meadow. */
void surface_heap_spring(const struct draft *draft, struct point spring);

/* cells/shores.c */

/* Gives the water its depths, and lays the beaches. */
void shores_shape(const struct draft *draft);

/* cells/marshes.c */

void marshes_soak(const struct draft *draft);

/* cells/cliffs.c */

/* Sets the cragginess, which also shapes the shores and dries the marshes. */
void cliffs_find_crags(struct draft *draft);

/* Cuts cliffs where the land is craggy. */
void cliffs_cut(const struct draft *draft);

/* Grasses over the bits of cliff that rivers and peaks have left. */
void cliffs_drop_scraps(const struct country *country);

/* cells/rivers.c */

/* Draws the rivers with their fords and falls, and lists them as features. */
void rivers_run(struct draft *draft);

/* Gives each river the lake or bay that it ends in, once those have been found. */
void rivers_find_outlets(const struct draft *draft);

/* Half the width of a river with that flow, in parts of a column. */
int32_t river_radius(const struct draft *draft, int32_t flow);

/* cells/fords.c */

/* Lays one through that cell, if the river is narrow there and has two good banks. */
bool ford_lay(const struct country *country, struct point at);

/* cells/peaks.c */

/* Raises the mountains, and the falls where rivers rise under them. */
void peaks_raise(const struct draft *draft);

/* cells/features.c */

/* Adds a feature with no size yet, and returns it, or NO_FEATURE if there is no room. */
int32_t feature_add(struct country *country, enum feature_kind kind, struct point anchor);

/* Finds all the features but rivers. */
void features_find(struct country *country);
