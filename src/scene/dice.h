/* Chance in the picture. It follows from the land's seed, so every copy of a world looks alike. */
#pragma once

#include "thorp/base/dice.h"
#include "thorp/sim/world.h"

/* What a roll is for. Each purpose has its own stream of numbers, so changing one of these values
 * changes how every saved world looks. */
enum scene_dice {
    DICE_TEXTURE = DICE_SCENE + 0,
    DICE_MOTTLE = DICE_SCENE + 1,
    DICE_TURNING = DICE_SCENE + 2,
    DICE_TREE_ART = DICE_SCENE + 3,
    DICE_DECAY = DICE_SCENE + 5,
    DICE_FLICKER = DICE_SCENE + 6,
    DICE_RIPPLE = DICE_SCENE + 7,
    DICE_CLOUD = DICE_SCENE + 8,
    DICE_FALL = DICE_SCENE + 9,
    DICE_SPARKLE = DICE_SCENE + 10,
    DICE_CRAG = DICE_SCENE + 11,
    DICE_BEYOND = DICE_SCENE + 20,
    DICE_POOLS = DICE_SCENE + 21,
    DICE_PILLARS = DICE_SCENE + 22,
    DICE_SPUR = DICE_SCENE + 23,
    DICE_WORK_RUIN = DICE_SCENE + 30,
    DICE_WORK_IVY = DICE_SCENE + 31,
    DICE_WORK_SMOKE = DICE_SCENE + 32,
    DICE_PASSING_LIGHT = DICE_SCENE + 33,
    DICE_FAR_GRAIN = DICE_SCENE + 40,
    DICE_FAR_WOOD = DICE_SCENE + 41,
    DICE_FAR_PEAK = DICE_SCENE + 42,
    DICE_FAR_CLOUD = DICE_SCENE + 43,
    DICE_FAR_TRAFFIC = DICE_SCENE + 44,
    DICE_AURORA = DICE_SCENE + 45,
};

/* The rolls for one cell, or for one block of cells numbered like a cell. */
static inline struct dice dice_at(const struct world *world, enum scene_dice purpose,
                                  struct point at, int64_t count)
{
    return dice_for(world->land->seed, (int32_t)purpose, at.y * INT64_C(0x100000) + at.x, count);
}

static inline struct point dice_point(struct dice *dice, struct rect area)
{
    const int32_t column = dice_below(dice, area.width);
    return (struct point){area.x + column, area.y + dice_below(dice, area.height)};
}

/* The string is not empty, for all three of these. */

static inline int32_t glyph_count(const uint32_t *glyphs)
{
    int32_t count = 1;
    while (glyphs[count])
        count++;
    return count;
}

static inline uint32_t dice_glyph(struct dice *dice, const uint32_t *glyphs)
{
    return glyphs[dice_below(dice, glyph_count(glyphs))];
}

/* The glyphs repeat without end. `turn` is not negative. */
static inline uint32_t glyph_in_turn(const uint32_t *glyphs, int64_t turn)
{
    return glyphs[turn % glyph_count(glyphs)];
}
