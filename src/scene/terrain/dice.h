/* The terrain's own purposes for dice, beside those of enum scene_dice. */
#pragma once

#include "stage.h"

enum terrain_dice {
    DICE_BEYOND = DICE_SCENE + 20,
    DICE_POOLS = DICE_SCENE + 21,
    DICE_PILLARS = DICE_SCENE + 22,
    DICE_SPUR = DICE_SCENE + 23,
};
