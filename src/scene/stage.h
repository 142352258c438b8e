/* What every painter of a frame is given. */
#pragma once

#include "dice.h"
#include "terrain/local_season.h"
#include "thorp/scene/scene.h"

/* What grows or fades by itself is drawn as it was at the last multiple of this. */
enum { SLOW_TICKS = 100 };

static inline tick_t slow_tick(const struct world *world)
{
    return world->tick - world->tick % SLOW_TICKS;
}

/* The districts in reach do not all have the same weather. */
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

/* Whether it is dim enough for windows to be lit. */
static inline bool stage_is_gloomy(const struct stage *stage)
{
    const struct palette *palette = stage->canvas.palette;
    return stage_is_dark(stage) || palette->hour == HOUR_SUNSET ||
           palette->weather == WEATHER_STORM;
}

/* The tick that drives flames, sails and the like. It stays at 0 in a calm. */
static inline tick_t stage_animation_tick(const struct stage *stage)
{
    return stage_look(stage)->calm ? 0 : stage->world->tick;
}

static inline enum local_season stage_season(const struct stage *stage, struct point at)
{
    return local_season_at(stage->world, stage_look(stage), at);
}

/* The middle of the bottom row of a plot. */
static inline struct point plot_foot(const struct plot *plot)
{
    return point_offset(plot->door, 0, -1);
}

/* The blocks of that size which an area touches, numbered from the world's origin. */
static inline struct rect blocks_over(struct rect area, int32_t width, int32_t height)
{
    const int32_t x = (int32_t)floor_divide(area.x, width);
    const int32_t y = (int32_t)floor_divide(area.y, height);
    return (struct rect){x, y, (int32_t)floor_divide(area.x + area.width - 1, width) - x + 1,
                         (int32_t)floor_divide(area.y + area.height - 1, height) - y + 1};
}
