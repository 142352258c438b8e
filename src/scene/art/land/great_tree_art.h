/* Trees that have outgrown the common sort. One picture serves every shape of a build:
 *
 *   & %      leaves in the light and in the shade, drawn with the shape's own glyphs
 *   \ Y /    boughs among the leaves
 *   blocks   the crown's edge; snow lies on its upper side, and its lower is in shade
 *   H [ ]    the trunk, and its roots on either side */
#pragma once

#include "thorp/sim/nature.h"

enum { GREAT_TREE_ROWS = 10 };

struct great_tree_picture {
    const uint32_t *rows[GREAT_TREE_ROWS]; /* as many and as long as its stature_rule says */
};

struct great_tree_art {
    const struct great_tree_picture *pictures; /* by stature */
    const uint32_t *leaves;                    /* to pick from */
};

extern const struct great_tree_art great_tree_arts[TREE_SHAPE_COUNT];

/* What stands for the leaves of a bare tree. */
extern const uint32_t *const great_tree_twigs;
