/* What the painters of one building share. */
#pragma once

#include "facade.h"

struct mason {
    const struct stage *stage;
    const struct district *district;
    const struct building *building;
    struct fixtures *fixtures;
    struct facade facade; /* with every material filled in, and the main wall as MATERIAL_NONE */
    uint32_t motifs[MOTIF_COUNT];
    enum role fruit;
    struct rect area; /* of the sprite */
    bool snowy, lit, weathered;
};

/* Each is a stroke_visitor for a building of that status, and its context is a struct mason. */
void mason_paint_standing(const void *context, struct stroke stroke);
void mason_paint_burning(const void *context, struct stroke stroke);
void mason_paint_rising(const void *context, struct stroke stroke);
void mason_paint_ruined(const void *context, struct stroke stroke);

/* The ornament of its round, if it has one, on its highest point. */
void mason_paint_finial(const struct mason *mason);
