/* Who is related to whom. */
#pragma once

#include "thorp/lore/card.h"

enum { CHILDREN_LISTED = 3 };

struct children {
    int32_t living;
    const struct villager *youngest[CHILDREN_LISTED]; /* the very youngest first */
};

/* Somebody's living children, in whichever town. */
struct children family_children(const struct world *world, thing_id parent);

/* "wife of Edric Fenn, mother of two"; empty for somebody with no family to speak of. */
struct words family_summary(const struct world *world, const struct villager *villager);

/* Draws up to four generations on the card, if there is more than one to draw. */
void family_draw_tree(const struct world *world, const struct villager *villager,
                      struct card *card);
