/* One list of all that is the viewer's own, and of what is being asked of them. */
#pragma once

#include "thorp/base/privilege.h"
#include "thorp/lore/sightings.h"

/* In the order in which they are listed. */
enum yours_kind {
    YOURS_WISH,
    YOURS_COMPANION,
    YOURS_HOUSE,
    YOURS_TREE,
    YOURS_TOWN,
    YOURS_CATCHES,
    YOURS_SIGHTINGS,
    YOURS_KEEPSAKE,
    YOURS_GUEST, /* a guest has nothing, and is told why */
    YOURS_KIND_COUNT,
};

extern const struct yours_term {
    const char *name;          /* for scripts: "house" */
    const char *heading;       /* "People"; kinds that follow each other may share one */
    const char *none;          /* how to come by one, or NULL if nothing need be said */
    const char *visitors_none; /* if a visitor has fewer ways */
    enum privilege needs;      /* to have any */
} yours_terms[YOURS_KIND_COUNT];

bool viewer_may_grant(const struct world *world, const struct wish *wish);

/* It holds no pointer, so it outlasts a change to the world. */
struct yours_item {
    enum yours_kind kind;
    int64_t key; /* an id, or the serial of a line; 0 stands for there being none of the kind */
};

/* In an array that the caller frees. Within a kind, the greatest or the latest come first. */
struct yours_item *yours_list(const struct world *world, int32_t *count);

struct yours_entry {
    struct words name;
    struct words summary; /* it follows the name and a colon; a wish has only a name */
    struct words detail;  /* whole sentences; it may be empty */
    thing_id id; /* the wish, or what has the card: for a house, its heir. It may be ID_NONE. */
};

/* False if the item has gone since it was listed. */
bool yours_describe(const struct world *world, const struct sightings *sightings,
                    struct yours_item item, struct yours_entry *entry);
