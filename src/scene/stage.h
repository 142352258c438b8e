/* What every painter of a frame is given. */
#pragma once

#include "thorp/scene/scene.h"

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
};

/* What grows or fades by itself is drawn as it was at the last multiple of this. */
enum { SLOW_TICKS = 100 };

static inline tick_t slow_tick(const struct world *world)
{
    return world->tick - world->tick % SLOW_TICKS;
}

#define WEATHER_MIXED WEATHER_COUNT

struct stage {
    struct canvas canvas;
    const struct world *world;
    struct touches touches;
    struct rect reach; /* nothing that stands outside this shows in the view, or lights it */
    int32_t district_count;
    const struct district *districts[DISTRICT_MAX]; /* those in reach */
    enum weather weather;                           /* in all of them, or WEATHER_MIXED */
};

static inline const struct plan *stage_plan(const struct stage *stage,
                                            const struct district *district)
{
    return &stage->world->land->plans[district->index];
}

static inline const struct look *stage_look(const struct stage *stage)
{
    return &stage->canvas.palette->look;
}

static inline enum weather stage_weather(const struct stage *stage, const struct district *district)
{
    return look_weather(stage_look(stage), district_weather(district));
}

static inline bool stage_is_dark(const struct stage *stage)
{
    return hour_is_dark(stage->canvas.palette->hour);
}

/* The rolls for one cell, or for one block of cells numbered like a cell. */
static inline struct dice dice_at(const struct world *world, enum scene_dice purpose,
                                  struct point at, int64_t count)
{
    return dice_for(world->land->seed, (int32_t)purpose, at.y * INT64_C(0x100000) + at.x, count);
}

/* The blocks of that size which an area touches, numbered from the world's origin. */
static inline struct rect blocks_over(struct rect area, int32_t width, int32_t height)
{
    const int32_t x = (int32_t)floor_divide(area.x, width);
    const int32_t y = (int32_t)floor_divide(area.y, height);
    return (struct rect){x, y, (int32_t)floor_divide(area.x + area.width - 1, width) - x + 1,
                         (int32_t)floor_divide(area.y + area.height - 1, height) - y + 1};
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
static inline uint32_t glyph_in_turn(const uint32_t *glyphs, int32_t turn)
{
    return glyphs[turn % glyph_count(glyphs)];
}
