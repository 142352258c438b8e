/* One life, however obscure, recomputed from the keyframe before it. */
#pragma once

#include "thorp/lore/legend.h"
#include "thorp/lore/past.h"

enum { RELATIVES_MAX = 12 };

struct relatives {
    int32_t count;
    struct name names[RELATIVES_MAX];
};

struct life {
    struct name name;         /* the latest */
    struct villager villager; /* as last seen; it has no id if they never were */
    struct name town;         /* where that was */
    struct point at;
    bool was_reeve;
    struct relatives partners, children, siblings;
    struct record_list records; /* oldest first; the caller frees these */
};

/* What cannot be recomputed, it takes from the annals and from the world as it is. */
struct life life_recompute(struct past *past, const struct world *world, struct name name);

/* The same, from as much as has been lived again. */
struct life life_so_far(const struct reliving *reliving, struct past *past,
                        const struct world *world);

/* The world just after it gave out that id, or at the start of the timeline if that is later.
 * NULL if it never did, or if that cannot be recomputed. */
struct flashback *flashback_to_making(struct past *past, const struct world *world, thing_id id);
