/* How rare a creature is. */
#pragma once

#include "thorp/base/dice.h"

enum rarity { RARITY_COMMON, RARITY_UNCOMMON, RARITY_RARE, RARITY_LEGENDARY, RARITY_COUNT };

struct rarity_rule {
    int32_t odds_permille;
};

extern const struct rarity_rule rarity_rules[RARITY_COUNT];

enum rarity rarity_roll(struct dice *dice);
