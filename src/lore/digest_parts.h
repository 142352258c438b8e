/* What the parts of a digest share. */
#pragma once

#include "thorp/lore/digest.h"

struct absence {
    const struct world *world;
    const struct digest_mark *before;
    struct digest_mark after;
    const struct record **records; /* those kept from in between, oldest first */
    int32_t record_count;
};

/* Does nothing once the digest is full. */
void digest_add(struct digest *digest, enum tone tone, struct words words);

/* What became of the player's people, in three lines at most, and of their trees, in one. */
void digest_tell_lines(const struct absence *absence, struct digest *digest);
void digest_tell_trees(const struct absence *absence, struct digest *digest);
