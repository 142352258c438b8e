/* What lore rolls dice for. These decide how saved things read, so a number never changes. */
#pragma once

#include "thorp/base/dice.h"

enum lore_roll {
    ROLL_PLACE_NAME = DICE_LORE + 0,
    ROLL_TRAITS = DICE_LORE + 1,
    ROLL_FACE = DICE_LORE + 2,
    ROLL_FISH_ART = DICE_LORE + 3,
    ROLL_NOTES = DICE_LORE + 4,
    ROLL_GREETING = DICE_LORE + 5,
    ROLL_CHRONICLE = DICE_LORE + 6,
    ROLL_DEED = DICE_LORE + 30,
};
