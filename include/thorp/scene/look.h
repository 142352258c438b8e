/* How the viewer sees the world. None of it changes the world. */
#pragma once

#include "thorp/base/grid.h"
#include "thorp/sim/calendar.h"

enum light_choice { SHOW_CYCLE, SHOW_DAY, SHOW_NIGHT, SHOW_CLOCK, SHOW_COUNT };

enum zoom { ZOOM_NEAR, ZOOM_FAR, ZOOM_COUNT };

/* What is held still because time runs so fast that it would flicker. */
enum steadiness {
    STEADY_NOTHING,
    STEADY_SKY,    /* a clear noon, with no clouds, and no town's drought or long winter */
    STEADY_SEASON, /* and it is always summer */
};

struct theme;

/* A zeroed look is plain text that follows the world's own day. */
struct look {
    enum colour_depth depth;
    bool ascii;          /* the output will pass each glyph through glyph_to_ascii */
    bool transparent;    /* keep the terminal's own background */
    bool light_terminal; /* and that background is pale */
    bool any_background; /* it is not known, so every ink must show on both dark and pale */
    bool calm;           /* no ripples, rain, particles or flashes */
    enum light_choice light;
    int32_t clock_minutes; /* since local midnight, for SHOW_CLOCK */
    enum steadiness steadiness;
    enum zoom zoom; /* it chooses between scene_draw and far_view_draw */
    /* NULL, or what each cell passes through on its way out. See look_set_colours. */
    const struct theme *theme;
    bool themed_to_256; /* the output has no more colours, though `depth` says 24 bits */
};

/* The time of day that the viewer sees, on the scale of calendar_time_of_day. */
int32_t look_time_of_day(const struct look *look, tick_t tick);

/* The weather that the viewer sees, where it really is `weather`. */
static inline enum weather look_weather(const struct look *look, enum weather weather)
{
    return look->steadiness == STEADY_NOTHING ? weather : WEATHER_CLEAR;
}

/* The tick whose season the viewer sees. */
static inline tick_t look_season_tick(const struct look *look, tick_t tick)
{
    return look->steadiness == STEADY_SEASON ? SEASON_SUMMER * SEASON_TICKS + SEASON_TICKS / 2
                                             : tick;
}

static inline enum light look_light(const struct look *look, tick_t tick)
{
    return calendar_light(look_time_of_day(look, tick));
}

/* Whether cells have coloured backgrounds. If not, the glyphs alone carry the picture. */
static inline bool look_is_painted(const struct look *look)
{
    return look->depth >= DEPTH_256 && !look->transparent;
}

/* Whether the edges of things can be shaped with block glyphs. */
static inline bool look_has_blocks(const struct look *look)
{
    return look_is_painted(look) && !look->ascii;
}
