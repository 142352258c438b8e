#include "derby/art.h"

const struct derby_art derby_art = {
    .hooked = "><>   ",
    .waiting = "···   ",
    .lost = "lost  ",
    .fish = {[RARITY_COMMON] = " ><>",
             [RARITY_UNCOMMON] = " ><>",
             [RARITY_RARE] = " ><>",
             [RARITY_LEGENDARY] = "★><>"},
    .chosen = "▶",
    .not_chosen = " ",
};
