/* The pictures in the fishing panel. */
#pragma once

#include "thorp/base/rarity.h"
#include "thorp/scene/canvas.h"
#include "widgets/art.h"

/* The angler's pose shows how the fight is going. */
enum angler_pose {
    ANGLER_WAITING,
    ANGLER_REELING,
    ANGLER_DRAGGED,
    ANGLER_CHEERING,
    ANGLER_SLACK,
    ANGLER_POSE_COUNT,
};

enum { ANGLER_LETTER = 'b' }; /* in angler_sprites, the angler as against the rod and the water */
enum { ANGLER_ROWS = 6, PATTERN_COLUMNS = 8, WEED_ROWS = 2, SWAYS = 2, SPARKLE_AGES = 4 };

extern const struct sprite angler_sprites[ANGLER_POSE_COUNT];
/* The same angler alone, in blocks like the villagers, for an output that has them. */
extern const struct sprite angler_figures[ANGLER_POSE_COUNT];
extern const struct legend angler_legend;

struct fish_art {
    const uint32_t *rightward, *leftward;
    int32_t width;
    enum role role;
};

extern const struct fish_art plain_fish_art, golden_fish_art;

struct water_art {
    const uint32_t *surface;                 /* these repeat every PATTERN_COLUMNS */
    const uint32_t *weeds[SWAYS][WEED_ROWS]; /* from the bed up */
    uint32_t deep_bubble, high_bubble;
    uint32_t line, bank, lift_arrow, empty_gauge;
    const uint32_t *breath;   /* at the fish's mouth, for each eighth of its row */
    const uint32_t *sparkles; /* for each of their ages */
    /* Without block glyphs: a cell that is covered by so many eighths, from below or above. */
    const uint32_t *standing_band, *hanging_band;
};

extern const struct water_art water_art;
