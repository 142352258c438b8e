#include "thorp/scene/theme.h"

#include "thorp/base/ansi.h"
#include "thorp/scene/canvas.h"
#include "thorp/scene/rgb.h"

#include <stddef.h>

/* The brightness that each of a theme's shades stands for. The second is that of a panel, and of
 * the ground at night. */
static const int32_t shade_levels[THEME_SHADES] = {0, 28, 90, 150, 210, 255};

enum {
    FULL_CHROMA = 110, /* a colour with this much takes all of its accent */
    HUE_BLUR = 12,     /* accents that are about as near as each other are blended */
    MOST_CONTRAST = 150,
};

struct theme theme_of_scheme(const struct scheme *scheme)
{
    const bool pale = rgb_brightness(scheme->background) > rgb_brightness(scheme->foreground);
    const uint32_t dark = pale ? rgb_mix(scheme->foreground, RGB_BLACK, 45) : scheme->background;
    const uint32_t light = pale ? scheme->background : scheme->foreground;
    struct theme theme = {
        .shades = {rgb_mix(dark, RGB_BLACK, 35), dark, rgb_mix(dark, light, 32),
                   rgb_mix(dark, light, 64), rgb_mix(dark, light, pale ? 94 : 100),
                   rgb_mix(light, RGB_WHITE, 30)},
        .accent_count = scheme->accent_count,
        .contrast_percent = 110,
        .pale_panels = pale,
    };
    for (int32_t i = 0; i < scheme->accent_count; i++)
        theme.accents[i] = scheme->accents[i];
    return theme;
}

void look_set_colours(struct look *look, enum colour_depth depth, const struct theme *theme)
{
    look->theme = depth >= DEPTH_256 ? theme : NULL;
    look->themed_to_256 = look->theme && depth == DEPTH_256;
    look->depth = look->theme ? DEPTH_24BIT : depth;
}

static uint32_t shade_at(const struct theme *theme, int32_t brightness)
{
    int32_t i = 1;
    while (brightness > shade_levels[i])
        i++;
    return rgb_mix(theme->shades[i - 1], theme->shades[i],
                   100 * (brightness - shade_levels[i - 1]) /
                       (shade_levels[i] - shade_levels[i - 1]));
}

/* The accents, each weighed by how near its hue is. */
static uint32_t accent_for(const struct theme *theme, uint32_t rgb)
{
    uint32_t blend = 0;
    int64_t total = 0;
    for (int32_t i = 0; i < theme->accent_count; i++) {
        const int64_t gap = rgb_hue_gap(theme->accents[i], rgb) + HUE_BLUR;
        const int64_t weight = (INT64_C(1) << 48) / (gap * gap * gap * gap);
        total += weight;
        blend = rgb_mix(blend, theme->accents[i], (int32_t)(100 * weight / total));
    }
    return blend;
}

/* The colour, mixed with the theme's darkest or lightest shade until it is that bright. */
static uint32_t at_brightness(const struct theme *theme, uint32_t rgb, int32_t brightness)
{
    const int32_t own = rgb_brightness(rgb);
    const uint32_t end = theme->shades[brightness > own ? THEME_SHADES - 1 : 0];
    const int32_t room = rgb_brightness(end) - own;
    return room ? rgb_mix(rgb, end, clamp32(100 * (brightness - own) / room, 0, 100)) : rgb;
}

static uint32_t recolour(const struct theme *theme, uint32_t rgb)
{
    const int32_t warmth = (int32_t)(rgb >> 16) - (int32_t)(rgb & 0xff);
    const int32_t brightness = rgb_brightness(rgb) + warmth * theme->warmth_percent / 100;
    const uint32_t shade = shade_at(theme, clamp32(brightness, 0, UINT8_MAX));
    if (theme->accent_count == 0)
        return rgb_tint(shade, rgb, theme->colour_percent);
    const uint32_t accent = at_brightness(theme, accent_for(theme, rgb), rgb_brightness(shade));
    return rgb_mix(shade, accent, min32(100, 100 * rgb_chroma(rgb) / FULL_CHROMA));
}

/* Moves a letter's ink away from its paper, as far as the theme asks. A block is left alone, as it
 * must match the paper of the cell beside it. */
static uint32_t stand_out(const struct theme *theme, const struct cell *cell, uint32_t ink,
                          uint32_t paper)
{
    if (glyph_is_block(cell->glyph))
        return ink;
    const int32_t before =
        rgb_brightness(rgb_of_colour(cell->ink)) - rgb_brightness(rgb_of_colour(cell->paper));
    const int32_t wanted = min32(MOST_CONTRAST, abs32(before) * theme->contrast_percent / 100);
    const int32_t ground = rgb_brightness(paper);
    if (abs32(rgb_brightness(ink) - ground) >= wanted)
        return ink;
    const int32_t above = rgb_brightness(theme->shades[THEME_SHADES - 1]) - ground;
    const int32_t below = ground - rgb_brightness(theme->shades[0]);
    const bool has_room = 2 * (before > 0 ? above : below) >= wanted;
    const bool lighter = has_room ? before > 0 : above > below;
    return at_brightness(theme, ink, lighter ? ground + wanted : ground - wanted);
}

static int32_t brightness_gap(uint8_t index, uint32_t rgb)
{
    return abs32(rgb_brightness(rgb_of_colour(COLOUR_INDEXED(index))) - rgb_brightness(rgb));
}

static colour_t as_output(const struct look *look, uint32_t rgb)
{
    const uint8_t *nearest = look->theme->indices;
    if (!look->themed_to_256)
        return COLOUR_RGB(rgb);
    if (!nearest)
        return COLOUR_INDEXED(rgb_nearest_index(rgb));
    for (const uint8_t *index = nearest; *index; index++) {
        if (brightness_gap(*index, rgb) < brightness_gap(*nearest, rgb))
            nearest = index;
    }
    return COLOUR_INDEXED(*nearest);
}

struct cell theme_cell(const struct look *look, struct cell cell)
{
    const struct theme *theme = look->theme;
    if (!theme)
        return cell;
    struct cell themed = cell;
    uint32_t ink = recolour(theme, rgb_of_colour(cell.ink));
    if (cell.paper != COLOUR_DEFAULT) {
        const uint32_t paper = recolour(theme, rgb_of_colour(cell.paper));
        themed.paper = as_output(look, paper);
        ink = stand_out(theme, &cell, ink, paper);
    }
    if (cell.ink != COLOUR_DEFAULT && !cell_is_blank(&cell))
        themed.ink = as_output(look, ink);
    return themed;
}

void theme_grid(const struct look *look, struct grid *drawn, struct grid *shown)
{
    if (shown->width != drawn->width || shown->height != drawn->height) {
        grid_reset(shown, drawn->width, drawn->height);
        grid_note(drawn, grid_bounds(drawn));
    }
    for (int32_t note = 0; note < grid_note_count(drawn); note++) {
        uint64_t *unsent = &drawn->notes[note].unsent;
        shown->notes[note].unsent |= *unsent;
        while (*unsent) {
            const int32_t index = note * NOTED_CELLS + set_take(unsent);
            shown->cells[index] = theme_cell(look, drawn->cells[index]);
        }
    }
    shown->cursor = drawn->cursor;
}
