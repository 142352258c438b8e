/* What each building looks like when it is new. Its frame, its ruin, its snow and its light are all
 * worked out from that one picture and from what its letters stand for. */
#pragma once

#include "buildings/fixtures.h"
#include "terrain/local_season.h"
#include "thorp/scene/canvas.h"
#include "thorp/sim/town.h"

enum structure { STRUCTURE_TRIMMING, STRUCTURE_WALL, STRUCTURE_ROOF };

/* The colours that differ with the style, the town or the building. */
enum material {
    MATERIAL_NONE,
    MATERIAL_WALL,
    MATERIAL_OTHER_WALL,
    MATERIAL_ROOF,
    MATERIAL_MASONRY,
    MATERIAL_HALL_WALL,
    MATERIAL_HALL_ROOF,
    MATERIAL_DOOR,
    MATERIAL_STRIPE,
    MATERIAL_BANNER,
    MATERIAL_STOCK,
    MATERIAL_FOLIAGE,
    MATERIAL_COUNT,
};

/* Likewise the glyphs. A motif replaces only its stand-in, so edges keep their shape. */
enum motif {
    MOTIF_NONE,
    MOTIF_ROOF,
    MOTIF_RIDGE,
    MOTIF_EMBLEM,
    MOTIF_STOCK,
    MOTIF_LEAF,
    MOTIF_FRUIT,
    MOTIF_COUNT
};

extern const uint32_t motif_stand_ins[MOTIF_COUNT];

/* Parts that are more than a glyph and a colour. */
enum fitting {
    FITTING_NONE,
    FITTING_WINDOW,
    FITTING_GLAZING,
    FITTING_DOOR,
    FITTING_GRAVE,
    FITTING_PLINTH
};

/* What a letter of a building's sprite stands for. */
struct building_part {
    enum structure structure;
    enum material material;
    enum role role;       /* if it has no material */
    enum role snowy_role; /* if snow changes it */
    enum role ink;        /* of a glyph that is drawn on the material in a colour of its own */
    enum motif motif;
    enum fitting fitting;
    enum fixture_kind fixture; /* what moves there */
    bool shaded;
    bool takes_ivy;
    bool is_clutter; /* it is left out where nothing is painted */
};

extern const struct building_part building_parts[LEGEND_LETTERS];

/* A fixture that is one glyph, which goes round these frames. In a space it is not drawn. */
struct motion_art {
    const uint32_t *frames;
    enum role role;
    int32_t ticks;
};

extern const struct motion_art motion_arts[FIXTURE_COUNT];

enum { BUILDING_VARIANTS = 3, WALL_COLOURS = 2 };

struct roofing {
    enum role role;
    uint32_t texture;
    enum role winter_role; /* if it withers */
};

/* One way of building. Each sprite fits its plot, with the door at the bottom centre. */
struct building_style {
    const struct building_style *based_on; /* has the sprites that this one lacks */
    enum role walls[CHARACTER_COUNT][WALL_COLOURS];
    uint32_t ridges[CHARACTER_COUNT]; /* 0 for the roof's own texture */
    struct roofing roofs[ROOF_COLOURS];
    enum role masonry, hall_wall, hall_roof, door, window, stripe;
    struct sprite houses[HOUSE_LEVELS][BUILDING_VARIANTS];
    struct sprite others[BUILDING_COUNT]; /* a jetty has none: it is its plot's planks */
};

extern const struct building_style temperate_style, northern_style, southern_style;

/* The kinds that no style draws for itself. */
extern const struct sprite era_buildings[BUILDING_COUNT];

/* The way of building that is at home in each climate. */
extern const struct building_style *const manners[CLIMATE_COUNT];

/* What shows a town's livelihood, in any style. */
struct town_signs {
    uint32_t emblem, stock;
    enum role stock_role;
};

extern const struct town_signs town_signs[CHARACTER_COUNT];

/* The trees that are part of a building, such as an orchard's, through the year. */
struct garden_tree {
    enum role foliage;
    uint32_t leaf, fruit;
    enum role fruit_role; /* if there is any */
};

extern const struct garden_tree garden_trees[LOCAL_SEASON_COUNT];

/* For a material that would be lost against snow, the warmer or darker one that stands in. */
extern const uint16_t roles_against_snow[ROLE_COUNT];

/* The glyphs that a frame and a ruin are made of. A pair is for between posts, and for a post. */
extern const struct site_art {
    const uint32_t *pegs, *studs, *joists; /* pairs */
    uint32_t lumber, purlin, left_rafter, right_rafter;
    const uint32_t *weeds, *footings, *fallen_rafters, *rubble; /* to pick from */
    uint32_t ivy, lit_window, glazing, ribbon_window, small_lit_window, fever_cross;
    uint32_t open_window, plain_roof; /* where nothing is painted, so that people stand out */
} site_art;
