/* What a person does with their hands. Each picture faces right and is laid over a body, with its
 * top row level with the body's. The letters are in figure_parts. */
#pragma once

#include "people_art.h"

enum hold {
    HOLD_NOTHING,
    HOLD_CANE,
    HOLD_AXE,
    HOLD_HOE,
    HOLD_ROD,
    HOLD_HAMMER,
    HOLD_STAFF,
    HOLD_PACK,
    HOLD_LOGS,
    HOLD_SHEAF,
    HOLD_FISH,
    HOLD_BUCKET,
    HOLD_ARMS_UP,
    HOLD_WAVING,
    HOLD_CHOPPING,
    HOLD_HOEING,
    HOLD_REAPING,
    HOLD_ANGLING,
    HOLD_HAMMERING,
    HOLD_DOUSING,
    HOLD_BALL,
    HOLD_TALKING,
    HOLD_DANCING,
    HOLD_WOOL,
    HOLD_MILK,
    HOLD_CLOTH,
    HOLD_POTS,
    HOLD_STONE,
    HOLD_ORE,
    HOLD_IRON,
    HOLD_SAILS,
    HOLD_BOOKS,
    HOLD_GLASS,
    HOLD_BRICKS,
    HOLD_ENGINE,
    HOLD_PICKING,
    HOLD_SHEARING,
    HOLD_MILKING,
    HOLD_WEAVING,
    HOLD_THROWING,
    HOLD_BAKING,
    HOLD_CHURNING,
    HOLD_HEWING,
    HOLD_FORGING,
    HOLD_SEWING,
    HOLD_PRINTING,
    HOLD_BLOWING,
    HOLD_STOKING,
    HOLD_POINTING,
    HOLD_TORCH,
    HOLD_PITCHFORK,
    HOLD_COUNT,
};

enum { HOLD_FRAMES = 2 };

struct hold_art {
    int32_t frame_ticks; /* 0 if there is only one frame */
    struct twins frames[HOLD_FRAMES];
};

extern const struct hold_art hold_arts[HOLD_COUNT];
