/* The role that each kind of a thing is drawn in. */
#pragma once

#include "thorp/base/rarity.h"
#include "thorp/scene/role.h"
#include "thorp/sim/nature.h"

extern const enum role rarity_roles[RARITY_COUNT];

/* By a patch's saved kind, so none may move. */
extern const enum role flower_roles[FLOWER_KINDS];
