/* What this layer's dice are rolled for. Derby runs depend on these numbers. */
#pragma once

#include "thorp/base/dice.h"

enum { PURPOSE_MOVE = DICE_FISHING, PURPOSE_VIGOUR, PURPOSE_DERBY_FISH, PURPOSE_DERBY_LAKE };
