/* The derby's small pictures. */
#pragma once

#include "thorp/base/rarity.h"

struct derby_art {
    const char *hooked, *waiting, *lost; /* a fish in the tally; these are equally wide */
    const char *fish[RARITY_COUNT];      /* in the welcome */
    const char *chosen, *not_chosen;     /* a row of the standings */
};

extern const struct derby_art derby_art;
