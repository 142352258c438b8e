/* The northern lights: a curtain of upright rays, green at its hem and violet above. */
#pragma once

#include "stage.h"

/* One column of a curtain. Heights are in half rows, down from the curtain's top. */
struct aurora_ray {
    int32_t hem, length;
    int32_t percent; /* its strength at the hem */
};

bool aurora_shows(const struct world *world, const struct palette *palette);

/* The ray in that column of a curtain which is `height` half rows tall. Each column changes only
 * every few seconds, and not in step with its neighbours. */
struct aurora_ray aurora_ray(const struct world *world, int32_t curtain, int32_t column,
                             int32_t height);

/* A colour with the ray's light on it, so many half rows down. */
colour_t aurora_light(const struct palette *palette, struct aurora_ray ray, int32_t down,
                      colour_t colour);

/* Hangs curtains over the near view, if any show. */
void aurora_paint(const struct stage *stage);
