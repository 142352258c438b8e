#include "pens.h"

#include "tables/colours.h"
#include "thorp/scene/rgb.h"
#include "thorp/scene/theme.h"

static const struct hour_rule {
    int32_t begins;        /* as a time of day */
    int32_t night_percent; /* of the way from the day's colours to the night's */
    uint32_t sunlight;
    uint32_t haze;
    int32_t haze_percent;
} hours[HOUR_COUNT] = {
    /* clang-format off */
    [HOUR_DAY]         = {.begins = 0, .sunlight = RGB_WHITE},
    [HOUR_GOLDEN]      = {.begins = DAY_DUSK - 60, .night_percent = 4, .sunlight = 0xfff0d0,
                          .haze = 0xffb050, .haze_percent = 10},
    [HOUR_SUNSET]      = {.begins = DAY_DUSK, .night_percent = 14, .sunlight = 0xffdcc8,
                          .haze = 0xf88468, .haze_percent = 12},
    [HOUR_TWILIGHT]    = {.begins = DAY_DUSK + 40, .night_percent = 66, .sunlight = 0xc8c0ff,
                          .haze = 0x4a3c9a, .haze_percent = 14},
    [HOUR_NIGHT]       = {.begins = DAY_NIGHT, .night_percent = 100, .sunlight = RGB_WHITE},
    [HOUR_FIRST_LIGHT] = {.begins = DAY_DAWN, .night_percent = 64, .sunlight = 0xc8d4ff,
                          .haze = 0x5a68a8, .haze_percent = 14},
    [HOUR_SUNRISE]     = {.begins = DAY_DAWN + 38, .night_percent = 20, .sunlight = 0xffe4e0,
                          .haze = 0xf0a8a8, .haze_percent = 14},
    /* clang-format on */
};

/* What a heavy sky does to the daylight. */
static const uint32_t skies[WEATHER_COUNT] = {
    [WEATHER_CLEAR] = RGB_WHITE,
    [WEATHER_RAIN] = 0xeaf6fc,
    [WEATHER_STORM] = 0xd4e4f0,
    [WEATHER_SNOW] = 0xf8faff,
};

/* How much lamplight each ring takes, and how many greys lighter it is among the 256 colours. */
static const struct {
    int32_t percent;
    uint8_t grey_steps;
} rings[GLOW_COUNT] = {
    [GLOW_OUTER] = {.percent = 13, .grey_steps = 1},
    [GLOW_MIDDLE] = {.percent = 27, .grey_steps = 2},
    [GLOW_INNER] = {.percent = 46, .grey_steps = 3},
};

static const struct lamplight {
    uint32_t light, haze;
    /* Of the 256 colours: the ink in each ring, and the ground in the innermost. */
    uint8_t ink_indices[GLOW_COUNT], ground_index;
} lamplights[LIGHTING_COUNT] = {
    /* clang-format off */
    [LIGHTING_HEARTH]   = {.light = 0xffa868, .haze = 0xe07428,
                           .ink_indices = {0, 137, 179, 222}, .ground_index = 94},
    [LIGHTING_LANTERN]  = {.light = 0xffb870, .haze = 0xf49428,
                           .ink_indices = {0, 179, 221, 228}, .ground_index = 130},
    [LIGHTING_GAS]      = {.light = 0xffe8c0, .haze = 0xe0bc78,
                           .ink_indices = {0, 144, 187, 230}, .ground_index = 101},
    [LIGHTING_ELECTRIC] = {.light = 0xa8c4ff, .haze = 0x4c84f4,
                           .ink_indices = {0, 103, 153, 195}, .ground_index = 60},
    [LIGHTING_GLOW_JAR] = {.light = 0xa8ffc8, .haze = 0x48c890,
                           .ink_indices = {0, 72, 115, 158}, .ground_index = 29},
    /* clang-format on */
};

enum {
    LAMP_HAZE_PERCENT = 50,
    TWILIGHT_GREY_STEPS = 3,
    DARK_PERCENT = 50, /* from here, palettes of few colours show night */
    DIMMEST_BY_DAY = 120,
    DIMMEST_AT_NIGHT = 80,
    FOREGROUND_BRIGHTNESS = 35, /* more, for people and buildings */
    BRIGHTEST_ON_WHITE = 112,
    PALE_PANEL_SUM = 245, /* of a colour's brightness on a dark panel and on a pale one */
    DIMMEST_ON_ANY = 95,
    BRIGHTEST_ON_ANY = 135,
};

/* What a pen is mixed from. */
struct mixing {
    const struct palette *palette;
    const struct role_colours *role;
    enum glow glow;
    bool in_world; /* the sun, the sky and the lamps all fall on it */
    bool dark;
    bool lamplit;
};

/* Swaps dark and light and keeps the hue, for a theme whose panels are pale. */
static uint32_t turn_pale(uint32_t rgb)
{
    const int32_t brightness = min32(UINT8_MAX, PALE_PANEL_SUM - rgb_brightness(rgb));
    return rgb_tint((uint32_t)max32(0, brightness) * 0x010101, rgb, 100);
}

static uint32_t mix_rgb(const struct mixing *mixing, const struct colour *colour)
{
    const struct hour_rule *hour = &hours[mixing->palette->hour];
    const struct look *look = &mixing->palette->look;
    const bool is_on_panel = mixing->role->finish == FINISH_PANEL ||
                             mixing->role == &interface_colours[ROLE_PANEL_SELECTED];
    if (look->theme && look->theme->pale_panels && is_on_panel && look_is_painted(look))
        return turn_pale(colour->day);
    if (!mixing->in_world)
        return mixing->dark ? colour->night : colour->day;

    const enum weather sky = look_is_painted(look) ? mixing->palette->weather : WEATHER_CLEAR;
    uint32_t rgb = rgb_filter(rgb_filter(colour->day, skies[sky]), hour->sunlight);
    /* An ink that is dark by day and pale at night would vanish half way, so it changes at once. */
    const bool inverts = rgb_brightness(colour->night) > rgb_brightness(colour->day);
    const int32_t at_once = mixing->dark ? 100 : 0;
    rgb = rgb_mix(rgb, colour->night, inverts ? at_once : hour->night_percent);
    rgb = rgb_mix(rgb, hour->haze, hour->haze_percent);
    if (mixing->glow == GLOW_SHADOW)
        return rgb_shade(rgb);
    const struct lamplight *lamp = &lamplights[mixing->palette->lighting];
    const uint32_t lit =
        rgb_mix(rgb_filter(colour->day, lamp->light), lamp->haze, LAMP_HAZE_PERCENT);
    return rgb_mix(rgb, lit, rings[mixing->glow].percent);
}

static uint8_t choose_index(const struct mixing *mixing, const struct colour *colour)
{
    const struct palette *palette = mixing->palette;
    if (!mixing->in_world)
        return mixing->dark ? colour->night_index : colour->day_index;
    if (!mixing->dark) {
        const bool dim = !hour_is_bright(palette->hour) || palette->weather == WEATHER_STORM;
        return dim || mixing->glow == GLOW_SHADOW ? colour->dusk_index : colour->day_index;
    }
    if (colour->night_index < GREY_FIRST)
        return colour->night_index;
    const int32_t steps =
        rings[mixing->glow].grey_steps + (palette->hour == HOUR_NIGHT ? 0 : TWILIGHT_GREY_STEPS);
    return (uint8_t)min32(GREY_LAST, colour->night_index + steps);
}

static struct pen painted_pen(const struct mixing *mixing)
{
    const struct role_colours *role = mixing->role;
    if (mixing->palette->look.depth == DEPTH_24BIT)
        return (struct pen){.ink = COLOUR_RGB(mix_rgb(mixing, &role->ink)),
                            .paper = COLOUR_RGB(mix_rgb(mixing, &role->paper))};

    struct pen pen = {.ink = COLOUR_INDEXED(choose_index(mixing, &role->ink)),
                      .paper = COLOUR_INDEXED(choose_index(mixing, &role->paper))};
    const bool warmed =
        role->finish == FINISH_GROUND ||
        (role->finish == FINISH_BODY && mixing->glow != GLOW_NONE && mixing->glow != GLOW_OUTER);
    const struct lamplight *lamp = &lamplights[mixing->palette->lighting];
    if (role == colours_of_role(ROLE_LAMPLIGHT, mixing->palette->climate))
        pen.ink = COLOUR_INDEXED(lamp->ground_index);
    if (mixing->lamplit && warmed && !role->bold)
        pen.ink = COLOUR_INDEXED(lamp->ink_indices[mixing->glow]);
    if (mixing->lamplit && role->finish == FINISH_GROUND && mixing->glow == GLOW_INNER)
        pen.paper = COLOUR_INDEXED(lamp->ground_index);
    return pen;
}

/* The role's own colour, made to stand out from a background that is only known as dark or pale. */
static colour_t transparent_ink(const struct mixing *mixing)
{
    const struct role_colours *role = mixing->role;
    const struct look *look = &mixing->palette->look;
    const bool from_paper = role->finish == FINISH_BODY || role->finish == FINISH_MARKER;
    uint32_t rgb = mix_rgb(mixing, from_paper ? &role->paper : &role->ink);
    const int32_t brightness = rgb_brightness(rgb);
    int32_t dimmest = (mixing->dark ? DIMMEST_AT_NIGHT : DIMMEST_BY_DAY) +
                      (role->bold || from_paper ? FOREGROUND_BRIGHTNESS : 0);
    int32_t brightest = UINT8_MAX;
    if (look->light_terminal) {
        dimmest = 0;
        brightest = BRIGHTEST_ON_WHITE;
    } else if (look->any_background) {
        dimmest = DIMMEST_ON_ANY;
        brightest = BRIGHTEST_ON_ANY;
    }
    if (brightness > brightest)
        rgb = rgb_mix(RGB_BLACK, rgb, 100 * brightest / brightness);
    else if (brightness < dimmest)
        rgb = rgb_brighten(rgb, dimmest);
    return look->depth == DEPTH_24BIT ? COLOUR_RGB(rgb) : COLOUR_INDEXED(rgb_to_cube(rgb));
}

static struct pen basic_pen(const struct mixing *mixing)
{
    const struct look *look = &mixing->palette->look;
    enum basic basic = mixing->role->basic;
    if (mixing->dark && mixing->in_world && !mixing->role->bold)
        basic = basic_by_moonlight(basic);
    if (mixing->lamplit && mixing->role->finish == FINISH_GROUND)
        basic = mixing->glow == GLOW_INNER ? BASIC_BRIGHT_YELLOW : BASIC_YELLOW;
    if (look->light_terminal)
        basic = basic_on_white(basic);
    else if (look->any_background)
        basic = basic_on_any(basic);
    if (basic == BASIC_PLAIN || (look->depth == DEPTH_8 && basic == BASIC_GREY))
        return (struct pen){.ink = COLOUR_DEFAULT};
    if (look->depth == DEPTH_8 && basic > BASIC_GREY)
        return (struct pen){.ink = COLOUR_INDEXED(basic - BASIC_BRIGHTENING),
                            .emphasis = EMPHASIS_BOLD};
    return (struct pen){.ink = COLOUR_INDEXED(basic)};
}

struct pen pens_mix(const struct palette *palette, enum role role, enum glow glow)
{
    const struct role_colours *colours = colours_of_role(role, palette->climate);
    const bool in_world =
        !colours->shines && colours->finish != FINISH_PANEL && colours->finish != FINISH_MARKER;
    const bool water = role_is_open_water(role);
    const bool dark = hours[palette->hour].night_percent >= DARK_PERCENT;
    const struct mixing mixing = {.palette = palette,
                                  .role = colours,
                                  .glow = glow,
                                  .in_world = in_world,
                                  .dark = dark,
                                  .lamplit = in_world && dark && !water && rings[glow].percent > 0};
    struct pen pen = {0};
    if (look_is_painted(&palette->look))
        pen = painted_pen(&mixing);
    else if (palette->look.depth >= DEPTH_256 && colours->basic != BASIC_PLAIN)
        pen.ink = transparent_ink(&mixing);
    else if (palette->look.depth != DEPTH_NONE)
        pen = basic_pen(&mixing);

    if (colours->finish == FINISH_INK)
        pen.paper = COLOUR_KEEP;
    if (colours->bold)
        pen.emphasis |= EMPHASIS_BOLD;
    if (colours->finish == FINISH_MARKER && !look_is_painted(&palette->look))
        pen.emphasis |= EMPHASIS_REVERSE;
    return pen;
}

enum hour palette_hour(const struct look *look, tick_t tick)
{
    const int32_t time_of_day = look_time_of_day(look, tick);
    enum hour hour = HOUR_COUNT - 1;
    while (time_of_day < hours[hour].begins)
        hour--;
    return hour;
}
