/* Wishes and keepsakes in words. */
#pragma once

#include "thorp/lore/words.h"
#include "thorp/sim/wishing.h"

struct wish_term {
    const char *name;  /* for scripts: "door_tree" */
    const char *thing; /* what is wished for, which may hold {fish} or {there} */
    const char *plea;  /* in the asker's own words */
    const char *how;   /* "plant a tree near the door" */
};

extern const struct wish_term wish_terms[WISH_KIND_COUNT];

/* "bench" */
const char *keepsake_noun(enum keepsake_kind kind);

/* "Maren Holt of Alderwick wishes for a tree by the door." Once she is gone, the Holts do.
 * A long one leaves out the town. */
struct words wish_text(const struct world *world, const struct wish *wish);

/* "Somebody wishes for a tree by the door." */
struct words wish_brief(const struct world *world, const struct wish *wish);

/* "plant three trees near the field (one so far)" */
struct words wish_how(const struct world *world, const struct wish *wish);

/* "A wish is granted! Alderwick makes a bench to remember it by." */
struct words wish_thanks(const struct world *world, const struct keepsake *keepsake);

/* "the Holts' bench", "the stone of Ada", "The Posy Song" */
struct words name_of_keepsake(const struct world *world, const struct keepsake *keepsake);
