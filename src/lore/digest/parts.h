/* What the parts of a digest share. */
#pragma once

#include "thorp/lore/digest.h"

struct absence {
    const struct world *world;
    const struct digest_mark *before;
    struct digest_mark after;
    const struct record **records; /* those kept from between the marks, oldest first */
    int32_t record_count;
};

static inline int64_t absence_count(const struct absence *absence, enum record_kind kind)
{
    return absence->after.records[kind] - absence->before->records[kind];
}

/* Does nothing once the digest is full. */
void digest_add(struct digest *digest, enum tone tone, struct words words);

/* What the world had never had before, in five lines at most. */
void digest_tell_firsts(const struct absence *absence, struct digest *digest);

/* Fills in what a mark holds of the viewer's own. */
void digest_mark_own(const struct world *world, struct digest_mark *mark);

/* What the viewer's houses have done, in three lines at most; their trees and a wish, in one each.
 */
void digest_tell_houses(const struct absence *absence, struct digest *digest);
void digest_tell_trees(const struct absence *absence, struct digest *digest);
void digest_tell_wish(const struct absence *absence, struct digest *digest);

/* Its coming, its growing, or else what it did most. */
void digest_tell_companion(const struct absence *absence, struct digest *digest);

/* Changes of house, or else one that has lasted; and feuds, banners and peace. Two lines each. */
void digest_tell_reigns(const struct absence *absence, struct digest *digest);
void digest_tell_dealings(const struct absence *absence, struct digest *digest);

/* Of the town that has least time left, if any is failing. */
void digest_tell_warning(const struct absence *absence, struct digest *digest);

/* Names each kind of trouble, unless the chronicle has forgotten some or there are too many. */
void digest_tell_hard_times(const struct absence *absence, struct digest *digest);
void digest_tell_present_trouble(const struct absence *absence, struct digest *digest);

/* Fills what room is left from the chronicle, beginning with the firsts that are still untold.
 * One birth or death is news only in a quiet time. */
void digest_tell_highlights(const struct absence *absence, struct digest *digest);
