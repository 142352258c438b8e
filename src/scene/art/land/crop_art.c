#include "crop_art.h"

/* clang-format off */
const struct crop_cover crop_covers[PRODUCE_COUNT][RIPE + 1] = {
    [PRODUCE_WHEAT]      = {{U". ", ROLE_SPROUTS}, {U"v ", ROLE_SPROUTS},
                            {U"Y'", ROLE_GREEN_CROP}, {U"Y'", ROLE_WHEAT}},
    [PRODUCE_CABBAGES]   = {{U". ", ROLE_SPROUTS}, {U", ", ROLE_SPROUTS},
                            {U"• ", ROLE_CABBAGES}, {U"✿ ", ROLE_CABBAGES}},
    [PRODUCE_PUMPKINS]   = {{U". ", ROLE_SPROUTS}, {U"v ", ROLE_SPROUTS},
                            {U"♣~", ROLE_GREEN_CROP}, {U"● ", ROLE_PUMPKINS}},
    [PRODUCE_BARLEY]     = {{U". ", ROLE_SPROUTS}, {U"' ", ROLE_SPROUTS},
                            {U"/'", ROLE_GREEN_CROP}, {U"//", ROLE_BARLEY}},
    [PRODUCE_FLAX]       = {{U". ", ROLE_SPROUTS}, {U"i ", ROLE_SPROUTS},
                            {U"!'", ROLE_GREEN_CROP}, {U"*'", ROLE_FLAX}},
    [PRODUCE_TURNIPS]    = {{U". ", ROLE_SPROUTS}, {U"v ", ROLE_SPROUTS},
                            {U"w ", ROLE_TURNIPS}, {U"●v", ROLE_TURNIPS}},
    [PRODUCE_GRAPES]     = {{U"+-", ROLE_VINES}, {U"Y-", ROLE_VINES},
                            {U"&-", ROLE_VINES}, {U"%&", ROLE_GRAPES}},
    [PRODUCE_SUNFLOWERS] = {{U". ", ROLE_SPROUTS}, {U"v ", ROLE_SPROUTS},
                            {U"♣ ", ROLE_GREEN_CROP}, {U"✺ ", ROLE_SUNFLOWERS}},
    [PRODUCE_LAVENDER]   = {{U". ", ROLE_SPROUTS}, {U"w ", ROLE_SPROUTS},
                            {U"w'", ROLE_LAVENDER}, {U"!!", ROLE_LAVENDER}},
    [PRODUCE_MELONS]     = {{U". ", ROLE_SPROUTS}, {U"v ", ROLE_SPROUTS},
                            {U"♣~", ROLE_GREEN_CROP}, {U"●~", ROLE_MELONS}},
    [PRODUCE_MAIZE]      = {{U". ", ROLE_SPROUTS}, {U"v ", ROLE_SPROUTS},
                            {U"Y ", ROLE_GREEN_CROP}, {U"Y!", ROLE_SUNFLOWERS}},
    [PRODUCE_POTATOES]   = {{U". ", ROLE_SPROUTS}, {U"n ", ROLE_SPROUTS},
                            {U"& ", ROLE_GREEN_CROP}, {U"*&", ROLE_TURNIPS}},
    [PRODUCE_TOMATOES]   = {{U"| ", ROLE_SPROUTS}, {U"Y ", ROLE_SPROUTS},
                            {U"%|", ROLE_GREEN_CROP}, {U"●|", ROLE_ORCHARD}},
    [PRODUCE_TULIPS]     = {{U". ", ROLE_SPROUTS}, {U"v ", ROLE_SPROUTS},
                            {U"i ", ROLE_GREEN_CROP}, {U"YY", ROLE_BLOSSOM_AUTUMN}},
    [PRODUCE_TEA]        = {{U". ", ROLE_SPROUTS}, {U"n ", ROLE_SPROUTS},
                            {U"∩ ", ROLE_OAK}, {U"∩∩", ROLE_OAK}},
};
/* clang-format on */

const struct field_art field_art = {
    .furrows = {U"--", ROLE_SOIL},
    .snowy_furrows = {U"▃▃", ROLE_SNOWY_SOIL},
    .stubble = {U"' ", ROLE_STUBBLE},
    .blighted = {U"x,", ROLE_WITHERED},
    .wilted = {U", ", ROLE_STUBBLE},
};
