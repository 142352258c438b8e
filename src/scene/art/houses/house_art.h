/* Houses after the timber era, and what sets one round's buildings apart from another's. The
 * sprites' letters are in building_parts. */
#pragma once

#include "art/buildings/building_art.h"

enum { HOUSE_WALLS = 4 };

/* A variant may be left out, from the last. */
struct house_sprites {
    struct sprite levels[HOUSE_LEVELS][BUILDING_VARIANTS];
};

struct house_style {
    const struct house_sprites *sprites;
    enum role walls[HOUSE_WALLS]; /* a house has one, and the next as its other wall */
    const struct roofing *roofs[ROOF_COLOURS];
    enum role door, window;
};

extern const struct roofing clay_tiles, red_tiles, shingles, blue_slates, dark_slates,
    copper_sheets, turves, moss;

/* Each is by manner: the way of building that is at home in that climate. */
extern const struct house_style pasture_houses[CLIMATE_COUNT], stone_houses[CLIMATE_COUNT],
    sail_houses[CLIMATE_COUNT], steam_houses[CLIMATE_COUNT], stars_houses[CLIMATE_COUNT],
    green_houses[CLIMATE_COUNT];

/* NULL for the timber era, whose houses are in the manner's own struct building_style. */
extern const struct house_style *const era_houses[ERA_COUNT];

/* Some of a later people's houses are these instead, until it builds in glass itself. */
extern const struct house_sprites relic_houses;

/* A later people builds in another manner, with colours and an ornament of its own. A field that
 * is left out changes nothing. */
struct round_fashion {
    int32_t manners_on;            /* from the land's own, in the order of enum climate */
    const struct roofing *roofing; /* of every roof and dome */
    enum role wall;                /* of every other house */
    uint32_t finial;               /* on top of each house */
    enum role finial_role;
};

extern const struct round_fashion round_fashions[BUILDING_STYLES];
