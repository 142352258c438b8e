/* What fishing rolls dice for. Derby runs depend on these numbers, so they never change. */
#pragma once

#include "thorp/base/dice.h"

enum fishing_roll {
    ROLL_MOVE = DICE_FISHING + 0,
    ROLL_VIGOUR = DICE_FISHING + 1,
    ROLL_DERBY_FISH = DICE_FISHING + 2,
    ROLL_DERBY_LAKE = DICE_FISHING + 3,
};
