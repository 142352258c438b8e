/* Land and water from afar. */
#include "painters.h"

#include "thorp/base/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    COAST_LIGHT_PERCENT = 33, /* more, on water beside land */
    MARSH_WATER_PERCENT = 30,
    MOUNTAIN_SCREE_PERCENT = 60,
};

/* A colour that is reached at an elevation, and mixed with its neighbours' on the way. */
struct stop {
    int32_t elevation;
    enum role role;
};

static const struct stop water_ramp[] = {{0, ROLE_DEEP},
                                         {24, ROLE_DEEP},
                                         {42, ROLE_WATER},
                                         {WATER_LEVEL, ROLE_SHALLOWS},
                                         {256, ROLE_SHALLOWS}};

enum { LAND_STOPS = 5 };

static const int32_t land_elevations[LAND_STOPS] = {WATER_LEVEL, 105, 150, 195, 256};

static const struct season_roles {
    enum role land[LAND_STOPS];
    enum role beach, marsh;
} season_roles[LOCAL_SEASON_COUNT] = {
    /* clang-format off */
    [LOCAL_SPRING]  = {.land = {ROLE_LOW_GRASS, ROLE_GRASS, ROLE_HIGH_GRASS, ROLE_HILL, ROLE_ROCK},
                       .beach = ROLE_SAND, .marsh = ROLE_MARSH},
    [LOCAL_SUMMER]  = {.land = {ROLE_LOW_SUMMER, ROLE_SUMMER, ROLE_HIGH_SUMMER, ROLE_HILL, ROLE_ROCK},
                       .beach = ROLE_SAND, .marsh = ROLE_MARSH},
    [LOCAL_AUTUMN]  = {.land = {ROLE_LOW_AUTUMN, ROLE_AUTUMN, ROLE_HIGH_AUTUMN, ROLE_HILL, ROLE_ROCK},
                       .beach = ROLE_SAND, .marsh = ROLE_BUSH_AUTUMN},
    [LOCAL_WINTER]  = {.land = {ROLE_LOW_SNOW, ROLE_SNOW, ROLE_HIGH_SNOW, ROLE_HIGH_SNOW, ROLE_HIGH_SNOW},
                       .beach = ROLE_HIGH_SNOW, .marsh = ROLE_ICE},
    [LOCAL_DROUGHT] = {.land = {ROLE_LOW_PARCHED, ROLE_PARCHED, ROLE_HIGH_PARCHED, ROLE_HIGH_PARCHED, ROLE_ROCK},
                       .beach = ROLE_SAND, .marsh = ROLE_BUSH_AUTUMN},
    [LOCAL_RAINS]   = {.land = {ROLE_LOW_RAINS, ROLE_RAINS, ROLE_HIGH_RAINS, ROLE_HILL, ROLE_ROCK},
                       .beach = ROLE_SAND, .marsh = ROLE_MARSH},
    /* clang-format on */
};

/* The glyphs that are strewn over a surface, and on how many cells in a hundred. */
static const struct far_texture {
    const uint32_t *grains, *glyphs;
    int32_t grain_percent, glyph_percent;
    enum role role;
} textures[SURFACE_COUNT] = {
    /* clang-format off */
    [SURFACE_WATER] = {.grains = U"~≈", .grain_percent = 5, .glyphs = U"≈", .glyph_percent = 100, .role = ROLE_DEEP},
    [SURFACE_MARSH] = {.grains = U"\"'", .grain_percent = 50, .glyphs = U"\"", .glyph_percent = 30, .role = ROLE_REEDS},
    [SURFACE_CLIFF] = {.glyphs = U"|", .glyph_percent = 100, .role = ROLE_CLIFF},
    /* clang-format on */
};

static struct tint between(const struct palette *palette, struct stop low, struct stop high,
                           int32_t elevation, int32_t light)
{
    return tint_mix(tint_of(palette, low.role, light), tint_of(palette, high.role, light),
                    100 * (elevation - low.elevation) / (high.elevation - low.elevation));
}

static bool is_dry(enum surface surface)
{
    return surface != SURFACE_MARGIN && surface != SURFACE_WATER;
}

static bool touches_land(const struct picture *picture, struct point dot)
{
    for (int32_t i = 0; i < COUNT_OF(dot_sides); i++) {
        if (is_dry(picture_surface(picture, point_offset(dot, dot_sides[i].x, dot_sides[i].y))))
            return true;
    }
    return false;
}

static struct tint water_tint(const struct picture *picture, struct point dot)
{
    const struct palette *palette = picture->palette;
    const int32_t elevation = picture->relief[picture_index(picture, dot)].elevation;
    if (picture_has_one_water(picture))
        return tint_of(palette, ROLE_SHALLOWS, 0);
    const struct stop *high = &water_ramp[1];
    while (elevation >= high->elevation)
        high++;
    const struct tint tint = between(palette, high[-1], *high, elevation, 0);
    return touches_land(picture, dot)
               ? tint_mix(tint, tint_of(palette, ROLE_SHALLOWS, COAST_LIGHT_PERCENT), 50)
               : tint;
}

static struct tint land_tint(const struct palette *palette, const struct season_roles *roles,
                             const struct relief_dot *relief)
{
    int32_t high = 1;
    while (relief->elevation >= land_elevations[high])
        high++;
    return between(palette, (struct stop){land_elevations[high - 1], roles->land[high - 1]},
                   (struct stop){land_elevations[high], roles->land[high]}, relief->elevation,
                   relief->light_percent);
}

static struct tint ground_tint(const struct picture *picture, struct point dot)
{
    const struct palette *palette = picture->palette;
    const struct relief_dot *relief = &picture->relief[picture_index(picture, dot)];
    const struct season_roles *roles = &season_roles[picture_season(picture, dot)];
    const int32_t light = relief->light_percent;
    switch (relief->surface) {
    case SURFACE_MARGIN:
        return tint_of(palette, ROLE_PANEL_TEXT, 0);
    case SURFACE_WATER:
        return water_tint(picture, dot);
    case SURFACE_BEACH:
        return tint_of(palette, roles->beach, 0);
    case SURFACE_MARSH:
        return tint_mix(tint_of(palette, roles->marsh, 0), tint_of(palette, ROLE_SHALLOWS, 0),
                        MARSH_WATER_PERCENT);
    case SURFACE_CLIFF:
        return tint_of(palette, ROLE_CLIFF_SHADE, 0);
    case SURFACE_MOUNTAIN:
        return tint_mix(land_tint(palette, roles, relief),
                        tint_of(palette, ROLE_SCREE_SHADE, light), MOUNTAIN_SCREE_PERCENT);
    default:
        return land_tint(palette, roles, relief);
    }
}

static void strew(const struct picture *picture, struct point dot)
{
    const enum surface surface = picture_surface(picture, dot);
    const struct far_texture *texture = &textures[surface];
    if (!texture->glyphs)
        return;
    struct dice dice = picture_dice(picture, DICE_FAR_GRAIN, dot);
    const int32_t roll = dice_below(&dice, 100);
    const bool painted = look_is_painted(picture_look(picture));
    if (roll < (painted ? 3 * texture->grain_percent : texture->glyph_percent))
        picture_glyph(picture, dot, dice_glyph(&dice, texture->glyphs), texture->role);
    const bool fills_cell = picture_surface(picture, dot_twin(dot)) == surface &&
                            (surface != SURFACE_WATER || !touches_land(picture, dot));
    if (fills_cell && roll < texture->grain_percent)
        picture_grain(picture, dot, dice_glyph(&dice, texture->grains), texture->role);
}

static void paint_afresh(const struct picture *picture)
{
    const struct projection *projection = &picture->projection;
    memset(picture->marks, 0,
           (size_t)projection->width * (size_t)projection->height / 2 * sizeof *picture->marks);
    const bool painted = look_is_painted(picture_look(picture));
    for (struct point dot = {0, 0}; dot.y < projection->height; dot.y++) {
        for (dot.x = 0; dot.x < projection->width; dot.x++) {
            const ptrdiff_t index = picture_index(picture, dot);
            picture->seasons[index] = (uint8_t)local_season_at(
                picture->world, picture_look(picture), projection_world_cell(projection, dot));
            picture->tints[index] = painted ? ground_tint(picture, dot) : (struct tint){0};
            if (dot.y % 2 == 0)
                strew(picture, dot);
        }
    }
}

void far_ground_release(struct far_ground *ground)
{
    free(ground->tints);
    free(ground->marks);
    *ground = (struct far_ground){0};
}

void far_paint_ground(const struct picture *picture, struct far_ground *ground)
{
    const struct world *world = picture->world;
    const size_t dots = (size_t)picture->projection.width * (size_t)picture->projection.height;
    uint64_t stamp = 0;
    for (int32_t i = 0; i < world->land->district_count; i++)
        stamp = hash_add(
            stamp, (int64_t)local_season_stamp(world, picture_look(picture), &world->districts[i]));
    if (!ground->tints || stamp != ground->stamp) {
        ground->stamp = stamp;
        ground->tints = memory_resize(ground->tints, dots, sizeof *ground->tints);
        ground->marks = memory_resize(ground->marks, dots / 2, sizeof *ground->marks);
        struct picture bare = *picture;
        bare.tints = ground->tints;
        bare.marks = ground->marks;
        paint_afresh(&bare);
    }
    memcpy(picture->tints, ground->tints, dots * sizeof *ground->tints);
    memcpy(picture->marks, ground->marks, dots / 2 * sizeof *ground->marks);
}
