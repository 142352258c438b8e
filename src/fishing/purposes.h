/* What fishing rolls dice for. Derby runs depend on these numbers, so they never change. */
#pragma once

#include "thorp/base/dice.h"

enum fishing_dice {
    DICE_FIGHT_MOVE = DICE_FISHING + 0,
    DICE_FIGHT_VIGOUR = DICE_FISHING + 1,
    DICE_DERBY_FISH = DICE_FISHING + 2,
    DICE_DERBY_LAKE = DICE_FISHING + 3,
};
