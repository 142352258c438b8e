/* How vehicles look. All art faces right, and is mirrored to face left. */
#pragma once

#include "thorp/scene/canvas.h"
#include "thorp/sim/vehicle.h"

/* The letters whose roles differ from one vehicle to the next. */
enum { LIVERY_LETTER = 'c', CARGO_LETTER = 'x', WINDOW_LETTER = 'w' };

enum { VEHICLE_FRAMES = 3, VEHICLE_PARTS = 3, VEHICLE_LIVERIES = 4 };

/* A ship's frames have more and more sail; any other's take turns while it moves. */
struct vehicle_part_art {
    int32_t columns_ahead; /* of the vehicle's middle, along its course */
    struct sprite frames[VEHICLE_FRAMES];
    struct sprite lines;  /* for a look with no blocks */
    struct sprite end_on; /* on a track that runs north and south, if it has one */
};

struct vehicle_art {
    struct vehicle_part_art parts[VEHICLE_PARTS]; /* from the back to the front */
    int32_t frame_ticks;
    bool sets_sail; /* its frames follow its leaving and arriving, not the clock */
    bool leaves_wake;
    struct point funnel; /* from the foot of its front part; 0, 0 if it makes no smoke */
};

extern const struct vehicle_art vehicle_arts[VEHICLE_KIND_COUNT];
extern const struct legend vehicle_legend;

/* A town's vehicles share one of these. */
extern const enum role vehicle_liveries[VEHICLE_LIVERIES];

/* Solid roles. */
extern const enum role cargo_roles[GOOD_COUNT];

/* A puff of smoke as it ages, and a wake from the stern outwards. */
extern const uint32_t smoke_glyphs[], wake_glyphs[];
