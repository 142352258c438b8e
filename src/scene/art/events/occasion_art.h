/* How weddings, funerals and fireworks look. */
#pragma once

#include "thorp/scene/canvas.h"
#include "thorp/sim/town.h"

/* Motes that drift through an area, each for a few steps. */
struct motes {
    const uint32_t *glyphs;
    enum role roles[2];
    int32_t count, columns, rows; /* the area lies around a point, this far each way */
    int32_t steps, step_ticks, rows_per_step;
};

extern const struct motes confetti_motes;

/* What people gather around, if anything. The letters are in ornament_legend. */
extern const struct sprite ceremony_sprites[CEREMONY_COUNT];

/* Where lightning meets the ground, which is at its middle. */
extern const uint32_t strike_glyphs[];

enum { FIREWORK_STEPS = 6, FIREWORK_COLOURS = 4 };

extern const struct sprite firework_sprites[FIREWORK_STEPS];
extern const struct legend firework_legends[FIREWORK_COLOURS];
