/* What stands or moves about a town besides its buildings and people. */
#pragma once

#include "people/figure.h"
#include "thorp/sim/land.h"

/* For every sprite here. */
extern const struct legend ornament_legend;

enum { SAIL_FRAMES = 2, PUFF_COUNT = 4, BUNTING_COLOURS = 4 };

/* A mill's sails, with the hub at their centre. */
extern const struct sprite sail_sprites[SAIL_FRAMES];

extern const struct sprite boat_sprite, standing_stones_sprite, fountain_sprite, lone_graves_sprite,
    haystack_sprite, bunting_pole_sprite, buoy_sprite;
extern const struct sprite landmark_sprites[LANDMARK_COUNT];

/* One cell of a jetty or a pier. */
extern const struct sprite plank_sprite, pile_sprite;

/* The row above its bottom one is the deck. */
extern const struct twins ferry_sprites;

extern const struct outfit ferryman_outfit, statue_outfit;

extern const struct bunting_art {
    uint32_t flag;
    enum role colours[BUNTING_COLOURS];
} bunting_art;

/* The way that smoke goes from a chimney. */
extern const struct puff {
    struct point offset;
    uint32_t glyph;
    uint32_t faint_glyph; /* where nothing is painted, and a ring would pass for a head */
} smoke_puffs[PUFF_COUNT];

/* Each string is to pick from. */
struct flame_art {
    const uint32_t *hearts, *tongues;
    enum role role;
};

extern const struct flame_art campfire_art, blaze_art;
