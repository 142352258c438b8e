#include "crop_art.h"

static const struct crop_cover wheat[] = {
    {U". ", ROLE_SPROUTS}, {U"v ", ROLE_SPROUTS}, {U"Y'", ROLE_GREEN_CROP}, {U"Y'", ROLE_WHEAT}};
static const struct crop_cover cabbages[] = {
    {U". ", ROLE_SPROUTS}, {U", ", ROLE_SPROUTS}, {U"• ", ROLE_CABBAGES}, {U"✿ ", ROLE_CABBAGES}};
static const struct crop_cover pumpkins[] = {
    {U". ", ROLE_SPROUTS}, {U"v ", ROLE_SPROUTS}, {U"♣~", ROLE_GREEN_CROP}, {U"● ", ROLE_PUMPKINS}};

const struct crop_cover *const crop_rotations[SEASON_COUNT][CROP_ROTATION] = {
    [SEASON_SPRING] = {wheat, cabbages, wheat, cabbages, wheat},
    [SEASON_SUMMER] = {wheat, wheat, wheat, cabbages, wheat},
    [SEASON_AUTUMN] = {wheat, pumpkins, wheat, pumpkins, wheat},
    [SEASON_WINTER] = {cabbages, cabbages, cabbages, cabbages, cabbages},
};

const struct field_art field_art = {
    .furrows = {U"--", ROLE_SOIL},
    .snowy_furrows = {U"--", ROLE_SNOWY_SOIL},
    .stubble = {U"' ", ROLE_STUBBLE},
    .blighted = {U"x,", ROLE_WITHERED},
    .wilted = {U", ", ROLE_STUBBLE},
    .bumper = {U"YY", ROLE_WHEAT},
};
