/* The steps that make a country, in the order in which they run. */
#pragma once

#include "thorp/base/dice.h"
#include "thorp/sim/country.h"

enum country_dice {
    DICE_COUNTRY_SHAPE = DICE_SIM + 80,
    DICE_COUNTRY_CLIMATE = DICE_SIM + 81,
    DICE_COUNTRY_WOODS = DICE_SIM + 82,
};
