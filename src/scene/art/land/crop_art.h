/* How fields look, from the furrow to the stubble. */
#pragma once

#include "thorp/scene/role.h"
#include "thorp/sim/produce.h"

/* A row of a field is its pattern, repeated. */
struct crop_cover {
    uint32_t pattern[3];
    enum role role;
};

enum { GROWTH_STAGES = 3, RIPE = GROWTH_STAGES };

/* By growth, up to RIPE. */
extern const struct crop_cover crop_covers[PRODUCE_COUNT][RIPE + 1];

/* Fields that look alike whatever was sown. */
extern const struct field_art {
    struct crop_cover furrows, snowy_furrows, stubble, blighted, wilted;
} field_art;
