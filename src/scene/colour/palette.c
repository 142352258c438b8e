#include "thorp/scene/palette.h"

#include "pens.h"

static bool looks_alike(const struct look *a, const struct look *b)
{
    return a->depth == b->depth && a->ascii == b->ascii && a->transparent == b->transparent &&
           a->light_terminal == b->light_terminal && a->any_background == b->any_background &&
           a->calm == b->calm && a->theme == b->theme;
}

bool palette_update(struct palette *palette, const struct look *look, tick_t tick,
                    enum weather weather)
{
    const enum hour hour = palette_hour(look, tick);
    if (weather == WEATHER_CLOUDY)
        weather = WEATHER_CLEAR;
    const bool current = palette->made && palette->hour == hour && palette->weather == weather &&
                         looks_alike(&palette->look, look);
    palette->look = *look;
    if (current)
        return false;

    palette->made = true;
    palette->hour = hour;
    palette->weather = weather;
    for (enum glow glow = 0; glow < GLOW_COUNT; glow++) {
        for (enum role role = 0; role < ROLE_COUNT; role++)
            palette->pens[glow][role] = pens_mix(palette, role, glow);
    }
    return true;
}

void palette_set_climate(struct palette *palette, enum climate climate)
{
    palette->made &= palette->climate == climate;
    palette->climate = climate;
}

void palette_set_lighting(struct palette *palette, enum lighting lighting)
{
    palette->made &= palette->lighting == lighting;
    palette->lighting = lighting;
}

struct pen palette_block_pen(const struct palette *palette, enum role body, enum role paper)
{
    const struct pen pen = palette_pen(palette, body);
    const bool has_paper = pen.paper != COLOUR_KEEP && pen.paper != COLOUR_DEFAULT;
    return (struct pen){.ink = has_paper ? pen.paper : pen.ink,
                        .paper = palette_pen(palette, paper).paper};
}
