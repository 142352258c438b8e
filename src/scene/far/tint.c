#include "tint.h"

#include "thorp/scene/rgb.h"

enum {
    SHADOW_LIGHT = 0x3c4c80, /* a slope that faces away from the sun sees only blue sky */
    CLOUD_LIGHT = 0xbcc6dc,
    INDEXED_SHADE_PERCENT = -14, /* from here down, 256 colours show the role's shaded one */
    MOONLIGHT_PERCENT = 40,      /* the near view's night is too dark to show the lie of the land */
};

static colour_t body_colour(struct pen pen)
{
    return pen.paper == COLOUR_KEEP ? pen.ink : pen.paper;
}

struct tint tint_of(const struct palette *palette, enum role role, int32_t light_percent)
{
    const colour_t colour = body_colour(palette->pens[GLOW_NONE][role]);
    if (!colour_is_rgb(colour)) {
        const colour_t shaded = body_colour(palette->pens[GLOW_SHADOW][role]);
        return (struct tint){light_percent <= INDEXED_SHADE_PERCENT ? shaded : colour, shaded};
    }
    uint32_t rgb = colour_value(colour);
    if (palette->hour == HOUR_NIGHT)
        rgb = rgb_scale(rgb, 100 + MOONLIGHT_PERCENT);
    rgb = light_percent < 0
              ? rgb_mix(rgb, rgb_filter(rgb, SHADOW_LIGHT), min32(100, -light_percent))
              : rgb_scale(rgb, 100 + light_percent / 3);
    return (struct tint){COLOUR_RGB(rgb), COLOUR_RGB(rgb_filter(rgb, CLOUD_LIGHT))};
}

colour_t colour_mix(colour_t from, colour_t to, int32_t percent)
{
    if (percent <= 0 || percent >= 100 || from == to || !colour_is_rgb(from) || !colour_is_rgb(to))
        return percent < 50 ? from : to;
    return COLOUR_RGB(rgb_mix(colour_value(from), colour_value(to), percent));
}

struct tint tint_mix(struct tint from, struct tint to, int32_t percent)
{
    return (struct tint){colour_mix(from.open, to.open, percent),
                         colour_mix(from.shaded, to.shaded, percent)};
}
