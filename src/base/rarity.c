#include "thorp/base/rarity.h"

const struct rarity_rule rarity_rules[RARITY_COUNT] = {
    [RARITY_COMMON] = {.odds_permille = 600},
    [RARITY_UNCOMMON] = {.odds_permille = 250},
    [RARITY_RARE] = {.odds_permille = 120},
    [RARITY_LEGENDARY] = {.odds_permille = 30},
};

enum rarity rarity_roll(struct dice *dice)
{
    int32_t odds[RARITY_COUNT];
    for (int32_t rarity = 0; rarity < RARITY_COUNT; rarity++)
        odds[rarity] = rarity_rules[rarity].odds_permille;
    return (enum rarity)dice_weighted(dice, odds, RARITY_COUNT);
}
