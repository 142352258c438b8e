/* How each kind of creature looks. All art faces right, and is mirrored to face left. */
#pragma once

#include "thorp/scene/canvas.h"
#include "thorp/wildlife/wildlife.h"

enum { ANIMATION_FRAMES = 3, COAT_LETTER = 'c' };

/* Its frames take turns. With no `frame_ticks` there is only the first. */
struct animation {
    int32_t frame_ticks;
    struct sprite frames[ANIMATION_FRAMES];
};

/* In the sprites, COAT_LETTER is the coat, and the other letters are in creature_legend. */
struct creature_art {
    enum role coats[RARITY_COUNT];
    struct animation poses[POSE_COUNT]; /* one that is left out looks like POSE_MOVING */
};

/* The same coat for every rarity. */
/* clang-format off */
#define ALWAYS(role) {role, role, role, role}
/* clang-format on */

/* A grown creature has a row in one of these, or in creature_art.c. */
extern const struct creature_art *const climate_creature_arts[CREATURE_KIND_COUNT],
    *const wild_creature_arts[CREATURE_KIND_COUNT], *const farm_creature_arts[CREATURE_KIND_COUNT];

extern const struct creature_art *const shorn_creature_arts[CREATURE_KIND_COUNT];

extern const struct legend creature_legend;

const struct creature_art *creature_art(const struct creature *creature);
