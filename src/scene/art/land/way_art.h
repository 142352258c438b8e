/* How roads, bridges, rails and town walls look. */
#pragma once

#include "thorp/scene/canvas.h"
#include "thorp/sim/query.h"
#include "thorp/sim/traffic.h"

struct road_surface {
    enum role role, winter_role, drought_role;
    const uint32_t *glyphs;
    bool is_laid_in_order; /* the glyphs repeat along a road, and are not strewn */
    bool has_centre_line;  /* its glyphs are that, and run only east and west */
    int32_t dot_columns;   /* from one dot to the next in plain text; half that in colour */
};

/* Of a track, a street or a paved street, in a district of that era. */
const struct road_surface *road_surface(enum era era, enum road_kind kind);

/* What is left of an earlier round's streets. */
extern const struct road_surface old_highway;

enum { BRIDGE_SIDES = 4 };

struct bridge_art {
    enum craft craft;
    enum role deck_role; /* or ROLE_NONE if the road goes across as it is */
    uint32_t level_deck, upright_deck;
    enum role side_role;
    const uint32_t *sides[BRIDGE_SIDES]; /* by bridge_sides; the glyphs repeat along the row */
};

/* Behind, in front, left and right of the deck. */
extern const struct point bridge_sides[BRIDGE_SIDES];

/* The best that a district knows how to build. */
const struct bridge_art *bridge_art_for(const struct knowledge *knowledge);

/* By the set of bridge_sides that the rails go on to. */
extern const uint32_t rail_glyphs[], ascii_rail_glyphs[];
extern const uint32_t rail_weeds[];

enum { WALL_VARIANTS = 2 };

/* By enum wall_piece. The variants take turns along a wall. */
extern const struct sprite wall_sprites[][WALL_VARIANTS], ruined_wall_sprites[][WALL_VARIANTS];
extern const struct legend wall_legend, snowy_wall_legend;
