/* How stalls, knights and bunting look. */
#pragma once

#include "thorp/scene/canvas.h"

enum { COLOURS_LETTER = 'c', PAGEANT_COLOURS = 4, STALL_KINDS = 3 };

/* COLOURS_LETTER takes one of these, and the other letters are in the legend. */
extern const enum role pageant_colours[PAGEANT_COLOURS];
extern const struct legend pageant_legend;

enum knight_pose { KNIGHT_WAITING, KNIGHT_CHARGING, KNIGHT_CHARGING_ON, KNIGHT_POSE_COUNT };

extern const struct sprite stall_sprites[STALL_KINDS], knight_sprites[KNIGHT_POSE_COUNT];
extern const struct sprite clash_sprite, flagpole_sprite;
extern const uint32_t pennant_glyph;
