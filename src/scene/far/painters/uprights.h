/* A silhouette in its place in the far picture. */
#pragma once

#include "art/far/silhouettes.h"
#include "far/picture.h"

struct upright {
    const struct silhouette *art;
    struct point foot; /* a dot */
    enum role roof, wall;
    enum role light;        /* of its windows, or ROLE_NONE while they are dark */
    enum role all_over;     /* in place of every colour, for a site or a ruin; or ROLE_NONE */
    int32_t height_percent; /* of it stands */
};

/* Tints the ground round it, which adds up where buildings stand close: trodden earth by day, and
 * lamplight by night. */
void upright_paint_surroundings(const struct picture *picture, const struct upright *upright);

void upright_paint(const struct picture *picture, const struct upright *upright);
