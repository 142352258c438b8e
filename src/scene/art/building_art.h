/* What each building looks like when it is new. Its frame, its ruin, its snow and its light are all
 * worked out from that one picture.
 *
 * The letters are:
 *   r roof       R ridge, which holds snow   c chimney   w wall     s stone   B barn wall
 *   g window     d door                      a A awning  S sign     y gold    t timber
 *   b banner     e its emblem                f flame     m mill hub x grave   k loose stone
 *   p the town's stock in trade              h bronze   1 2 3 flowers and wares */
#pragma once

#include "thorp/scene/canvas.h"
#include "thorp/sim/town.h"

enum { BUILDING_VARIANTS = 3, SAIL_FRAMES = 2 };

/* It fits a plot, with the door at the bottom centre. A jetty has none: it is its plot's planks. */
const struct sprite *building_sprite(const struct building *building);

enum facing building_facing(const struct building *building);

/* A mill's sails, with the hub at their centre. */
extern const struct sprite sail_sprites[SAIL_FRAMES];

extern const struct sprite boat_sprite, lamp_sprite, lone_graves_sprite;
extern const struct sprite landmark_sprites[LANDMARK_COUNT];
