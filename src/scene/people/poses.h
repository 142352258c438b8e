/* How a villager stands or moves at each task. All face right.
 *
 * The letters are: h head, b body, k tool, t wood, y grain, f fish, q water, r float. */
#pragma once

#include "thorp/scene/canvas.h"
#include "thorp/sim/villager.h"

enum { POSE_FRAMES = 2 };

struct stance {
    struct sprite frames[POSE_FRAMES];
    int32_t frame_ticks; /* 0 if there is only one frame */
};

const struct stance *poses_stance(const struct villager *villager, tick_t now);

/* What shows over their head now and then. Its glyph is 0 if nothing does. */
struct sign {
    uint32_t glyph;
    enum role role;
    bool constant;
};

struct sign poses_sign(const struct villager *villager, tick_t now);
