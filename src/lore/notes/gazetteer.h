/* What there is to tell of each kind of place in the country. */
#pragma once

#include "names/place.h"
#include "portraits/portrait.h"

struct gazetteer_entry {
    const char *description; /* beside the portrait: "Freshwater lake" */
    struct drawing portrait;
    /* Templates for the two sentences of its notes. The climate's name is a flag. */
    const char *const *facts, *const *gossip;
};

/* A wood has no entry, as its card tells of the trees that are there today. */
extern const struct gazetteer_entry place_entries[PLACE_KIND_COUNT];

/* What has a card but no name of its own. */
enum nameless_place {
    NAMELESS_FORD,
    NAMELESS_BRIDGE,
    NAMELESS_FERRY,
    NAMELESS_BEACH,
    NAMELESS_CLIFF,
    NAMELESS_SNOW,
    NAMELESS_FOREST,
    NAMELESS_COUNT,
};

extern const struct gazetteer_entry nameless_entries[NAMELESS_COUNT];
