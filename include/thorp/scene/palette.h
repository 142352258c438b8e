/* The pen for each role, as one viewer sees it in one light. */
#pragma once

#include "thorp/scene/look.h"
#include "thorp/scene/role.h"
#include "thorp/sim/country.h"

/* The light that falls on one cell. */
enum glow { GLOW_NONE, GLOW_OUTER, GLOW_MIDDLE, GLOW_INNER, GLOW_SHADOW, GLOW_COUNT };

static inline bool glow_is_lamplight(enum glow glow)
{
    return glow != GLOW_NONE && glow != GLOW_SHADOW;
}

/* The steps from noon to midnight. Dawn takes them backwards, in cooler colours. */
enum hour {
    HOUR_DAY,
    HOUR_GOLDEN,
    HOUR_SUNSET,
    HOUR_TWILIGHT,
    HOUR_NIGHT,
    HOUR_FIRST_LIGHT,
    HOUR_SUNRISE,
    HOUR_COUNT,
};

static inline bool hour_is_dark(enum hour hour)
{
    return hour == HOUR_TWILIGHT || hour == HOUR_NIGHT || hour == HOUR_FIRST_LIGHT;
}

static inline bool hour_is_bright(enum hour hour)
{
    return hour == HOUR_DAY || hour == HOUR_GOLDEN;
}

enum hour palette_hour(const struct look *look, tick_t tick);

/* What a town's windows and lamps shine with. */
enum lighting {
    LIGHTING_HEARTH,
    LIGHTING_LANTERN,
    LIGHTING_GAS,
    LIGHTING_ELECTRIC,
    LIGHTING_GLOW_JAR,
    LIGHTING_COUNT
};

struct palette {
    struct look look;
    enum hour hour;
    enum weather weather;
    enum climate climate;
    enum lighting lighting;
    bool made;
    struct pen pens[GLOW_COUNT][ROLE_COUNT];
};

/* Brings a palette, which starts zeroed, up to date for that tick. It costs nothing unless the
 * colours change, and returns whether they did. */
bool palette_update(struct palette *palette, const struct look *look, tick_t tick,
                    enum weather weather);

/* Takes effect at the next palette_update. A zeroed palette is temperate. */
void palette_set_climate(struct palette *palette, enum climate climate);

/* Likewise, for the colour of the light that falls around windows and lamps. */
void palette_set_lighting(struct palette *palette, enum lighting lighting);

/* The paper is COLOUR_KEEP unless the role is solid. Where nothing is painted, a solid role's paper
 * is COLOUR_DEFAULT and its ink is one that shows on the terminal's own background. */
static inline struct pen palette_pen(const struct palette *palette, enum role role)
{
    return palette->pens[GLOW_NONE][role];
}

/* A pen whose ink is the colour of a solid role's body, for drawing part of a cell of it with a
 * block glyph, on the paper of another. */
struct pen palette_block_pen(const struct palette *palette, enum role body, enum role paper);
