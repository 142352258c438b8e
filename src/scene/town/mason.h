/* What the painters of one building share. */
#pragma once

#include "art/building_art.h"

struct mason {
    const struct stage *stage;
    const struct district *district;
    const struct building *building;
    const struct building_style *style;
    struct fixtures *fixtures;
    enum role materials[MATERIAL_COUNT]; /* MATERIAL_NONE has the building's main wall */
    uint32_t motifs[MOTIF_COUNT];
    struct rect area; /* of the sprite */
    bool snowy, lit, weathered;
};

/* Each is a stroke_visitor for a building of that status, and its context is a struct mason. */
void mason_paint_standing(const void *context, struct stroke stroke);
void mason_paint_burning(const void *context, struct stroke stroke);
void mason_paint_rising(const void *context, struct stroke stroke);
void mason_paint_ruined(const void *context, struct stroke stroke);
