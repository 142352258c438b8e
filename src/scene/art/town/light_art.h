/* How a town is lit. */
#pragma once

#include "thorp/scene/canvas.h"
#include "thorp/sim/district.h"

/* The radius of each ring of light, in columns. */
struct rings {
    int32_t inner, middle, outer;
};

struct light_art {
    enum craft craft; /* a town has the last kind of lighting whose craft it uses */
    enum role window; /* when it is lit; a lamp's flame too */
    struct rings window_rings, lamp_rings;
    int32_t plots_per_lamp;
    enum role unlit;    /* a lamp's flame by day, if it is not as in lamp_legend */
    struct sprite lamp; /* the letters are in lamp_legend, and FLAME_LETTER */
};

enum { FLAME_LETTER = 'L' };

extern const struct light_art light_arts[LIGHTING_COUNT];
extern const struct legend lamp_legend;
extern const struct rings fire_rings;

enum lighting lighting_of(const struct district *district);
