#include "uprights.h"

#include <string.h>

enum {
    SPREAD_PERCENT = 30,
    INDEXED_LAMPLIGHT_PERCENT = 66, /* it shows only where it passes half */
    WIDEST_SPREAD_DOTS = 4,
    SHADE_PERCENT = -26,
    SPILT_LIGHT_PERCENT = -60, /* on the ground, against the windows */
};

/* Turf roofs would pass for bushes, so they are drawn towards the red of tiles. */
static const int32_t red_roof_percent[ROLE_COUNT] = {
    [ROLE_ROOF_TURF] = 70, [ROLE_ROOF_SHINGLE] = 50};

/* Dark walls would be lost among the woods, so they are drawn towards plaster. */
static const int32_t pale_wall_percent[ROLE_COUNT] = {
    [ROLE_TARRED] = 55, [ROLE_RED_BOARDS] = 40, [ROLE_GRANITE] = 30};

static enum role role_of(const struct upright *upright, const struct silhouette_part *part)
{
    if (upright->all_over != ROLE_NONE)
        return upright->all_over;
    if (part->has_window && upright->light != ROLE_NONE)
        return upright->light;
    if (part->is_roof)
        return upright->roof;
    return part->is_wall ? upright->wall : part->role;
}

static int32_t count_rows(const char *const *rows, int32_t most)
{
    int32_t count = 0;
    while (count < most && rows[count])
        count++;
    return count;
}

static void paint_dot(const struct picture *picture, const struct upright *upright,
                      struct point dot, const struct silhouette_part *part)
{
    const struct palette *palette = picture->palette;
    const enum role role = role_of(upright, part);
    /* The daylight roofs of the 256 colours are too pale to stand out. */
    const bool shaded = part->shaded || (part->is_roof && palette->look.depth != DEPTH_24BIT);
    const int32_t light = shaded && role != upright->light ? SHADE_PERCENT : 0;
    struct tint tint = tint_of(palette, role, light);
    if (part->is_wall && pale_wall_percent[role] > 0)
        tint = tint_mix(tint, tint_of(palette, ROLE_PLASTER, light), pale_wall_percent[role]);
    else if (part->is_roof && red_roof_percent[role] > 0)
        tint = tint_mix(tint, tint_of(palette, ROLE_ROOF_TILE, light), red_roof_percent[role]);
    picture_paint(picture, dot, tint, 100);
}

/* It goes from the bottom up, so that a gable is shaped after its cell is painted. */
static void paint_dots(const struct picture *picture, const struct upright *upright)
{
    const char *const *rows = upright->art->dots;
    const int32_t height = count_rows(rows, SILHOUETTE_ROWS);
    const int32_t width = (int32_t)strlen(rows[0]);
    const struct point foot = {upright->foot.x,
                               height > 2 ? upright->foot.y & ~1 : upright->foot.y};
    for (int32_t up = 0; up < max32(1, height * upright->height_percent / 100); up++) {
        for (int32_t column = 0; column < width; column++) {
            const char letter = rows[height - 1 - up][column];
            const struct silhouette_part *part = &silhouette_parts[(uint8_t)letter];
            const struct point dot = point_offset(foot, column - width / 2, -up);
            if (part->gable)
                picture_grain(picture, dot, part->gable, ROLE_NONE);
            else if (letter != ' ')
                paint_dot(picture, upright, dot, part);
        }
    }
}

static uint32_t glyph_of(const struct upright *upright, char letter)
{
    if (upright->height_percent < 100)
        return 'x';
    const uint32_t sign = silhouette_signs[(uint8_t)letter];
    return sign ? sign : (uint8_t)letter;
}

/* The top row is roof, and the bottom one wall; a single row is roof unless it is lit. */
static void paint_glyphs(const struct picture *picture, const struct upright *upright)
{
    static const struct silhouette_part roof = {.is_roof = true};
    static const struct silhouette_part wall = {.is_wall = true, .has_window = true};
    const char *const *rows = upright->art->glyphs;
    const int32_t height = count_rows(rows, COUNT_OF(upright->art->glyphs));
    const int32_t width = (int32_t)strlen(rows[0]);
    for (int32_t row = upright->height_percent < 100 ? height - 1 : 0; row < height; row++) {
        const bool is_wall = row == height - 1 && (height > 1 || upright->light != ROLE_NONE);
        const enum role role = role_of(upright, is_wall ? &wall : &roof);
        /* On coloured ground, a lone roof would be lost, so it is drawn on a pale wall. */
        const struct tint paper = tint_of(
            picture->palette, height == 1 && role == upright->roof ? ROLE_PLASTER : role, 0);
        for (int32_t column = 0; column < width; column++) {
            const struct point dot =
                point_offset(upright->foot, column - width / 2, 2 * (row - height + 1));
            if (rows[row][column] == ' ')
                continue;
            picture_paint(picture, dot, paper, 100);
            picture_glyph(picture, dot, glyph_of(upright, rows[row][column]), role);
        }
    }
}

void upright_paint(const struct picture *picture, const struct upright *upright)
{
    if (look_has_blocks(picture_look(picture)))
        paint_dots(picture, upright);
    else
        paint_glyphs(picture, upright);
}

void upright_paint_surroundings(const struct picture *picture, const struct upright *upright)
{
    const bool dark = picture_is_dark(picture);
    if (dark ? upright->light == ROLE_NONE : upright->all_over != ROLE_NONE)
        return;
    const int32_t radius =
        min32(WIDEST_SPREAD_DOTS, (int32_t)strlen(upright->art->dots[0]) / 2 + 2) + dark;
    const enum role earth =
        picture_season(picture, upright->foot) == LOCAL_WINTER ? ROLE_SLUSH : ROLE_DUST;
    struct tint spilt = tint_of(picture->palette, dark ? ROLE_LAMPLIGHT : earth, 0);
    const bool indexed = !colour_is_rgb(spilt.open);
    if (dark && !indexed && upright->light != ROLE_LIT_WINDOW)
        spilt = tint_of(picture->palette, upright->light, SPILT_LIGHT_PERCENT);
    const int32_t strongest = dark && indexed ? INDEXED_LAMPLIGHT_PERCENT : SPREAD_PERCENT;
    const struct rect area =
        rect_intersection(rect_near(upright->foot, radius, radius), picture->projection.fit);
    for (struct point dot = {0, area.y}; dot.y < area.y + area.height; dot.y++) {
        for (dot.x = area.x; dot.x < area.x + area.width; dot.x++) {
            const int32_t across = dot.x - upright->foot.x;
            const int32_t down = dot.y - upright->foot.y;
            const int32_t nearness =
                max32(0, 100 - 100 * (across * across + down * down) / (radius * radius));
            struct tint *tint = &picture->tints[picture_index(picture, dot)];
            if (dark || !surface_is_wet(picture_surface(picture, dot)))
                *tint = tint_mix(*tint, spilt, strongest * nearness * nearness / 10000);
        }
    }
}
