/* How a villager stands or moves at each task, and the sign that shows why. */
#pragma once

#include "art/people/hold_art.h"

struct stance {
    enum hold hold;
    bool seated;
    bool rooted; /* they work on something beside them, so a crowd must not shift them */
};

struct stance poses_stance(const struct villager *villager, tick_t now);

/* What shows over their head now and then. Its glyph is 0 if nothing does. */
struct sign {
    uint32_t glyph;
    enum role role;
    bool constant;
};

struct sign poses_sign(const struct villager *villager, tick_t now);
