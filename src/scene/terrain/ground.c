#include "ground.h"

#include "art/terrain_art.h"
#include "outcrops.h"
#include "thorp/base/noise.h"

enum {
    MOTTLE_COLUMNS = 9,
    MOTTLE_ELEVATION = 44, /* how far the bands of grass and rock stray from the contours */
    WAVE_COLUMNS = 2,
    REED_BED_COLUMNS = 7,
    REED_BED_PERCENT = 30,
};

/* The role of the lowest of the three bands of grass. */
static const enum role meadows[LOCAL_SEASON_COUNT] = {
    [LOCAL_SPRING] = ROLE_LOW_GRASS,    [LOCAL_SUMMER] = ROLE_LOW_SUMMER,
    [LOCAL_AUTUMN] = ROLE_LOW_AUTUMN,   [LOCAL_WINTER] = ROLE_LOW_SNOW,
    [LOCAL_DROUGHT] = ROLE_LOW_PARCHED, [LOCAL_RAINS] = ROLE_LOW_RAINS,
};

static bool is_grass(enum ground ground)
{
    return ground >= GROUND_LOW_GRASS && ground <= GROUND_HIGH_GRASS;
}

enum role ground_role(enum ground ground, enum local_season season)
{
    if (is_grass(ground))
        return (enum role)(meadows[season] + (ground - GROUND_LOW_GRASS));
    if (season == LOCAL_WINTER && ground == GROUND_SHALLOWS)
        return ROLE_ICE;
    if (season == LOCAL_WINTER && (ground == GROUND_SAND || ground == GROUND_HILL))
        return ROLE_HIGH_SNOW;
    if (season == LOCAL_DROUGHT && ground == GROUND_HILL)
        return ROLE_HIGH_PARCHED;
    return (enum role)(ROLE_DEEP + ground);
}

/* The ground in the upper (0) or lower (1) half of a cell. Half cells are square, so they give
 * shores twice the detail. */
static enum ground ground_of_half(const struct land *land, struct point at, int32_t half)
{
    const int32_t beyond = land_elevation(land, point_offset(at, 0, 2 * half - 1));
    const int32_t elevation = (3 * land_elevation(land, at) + beyond + 2) / 4;
    if (land->grounds[elevation] < GROUND_LOW_GRASS)
        return land->grounds[elevation];
    const int32_t mottle =
        noise_value(land->seed + DICE_MOTTLE, at.x, 2 * at.y + half, MOTTLE_COLUMNS);
    const int32_t strayed = elevation + MOTTLE_ELEVATION * (2 * mottle - NOISE_ONE) / NOISE_ONE;
    const enum ground ground = land->grounds[elevation];
    return (enum ground)clamp32(land->grounds[clamp32(strayed, 0, UINT8_MAX)],
                                is_grass(ground) ? GROUND_LOW_GRASS : (int32_t)ground - 1,
                                is_grass(ground) ? GROUND_HIGH_GRASS : (int32_t)ground);
}

static bool is_reed_bed(const struct world *world, struct point at)
{
    const struct land *land = world->land;
    if (land_marking(land, at) != MARKING_NONE || !land_is_water(land, point_offset(at, 0, 1)))
        return false;
    struct dice dice = dice_at(world, DICE_MOTTLE, (struct point){at.x / REED_BED_COLUMNS, 0}, 0);
    return dice_percent(&dice, REED_BED_PERCENT);
}

static bool is_waters_edge(const struct land *land, struct point at)
{
    static const struct point sides[] = {{-2, 0}, {2, 0}, {0, -1}, {0, 1}};
    for (int32_t i = 0; i < COUNT_OF(sides); i++) {
        if (!land_is_water(land, point_offset(at, sides[i].x, sides[i].y)))
            return true;
    }
    return false;
}

static int32_t strewn_percent(const struct look *look, const struct texture *texture)
{
    if (look_is_painted(look))
        return texture->painted_percent;
    /* Colour keeps the ground apart from what stands on it, so it can bear more. */
    return look->depth == DEPTH_NONE ? texture->plain_percent : 2 * texture->plain_percent;
}

static uint16_t strew(const struct world *world, const struct look *look, struct point at,
                      const struct texture *texture)
{
    if (land_is_water(world->land, at)) {
        /* With no paper to hold a lake together, it takes an unbroken shoreline. */
        if (!look_is_painted(look) && is_waters_edge(world->land, at))
            return texture == &ice_texture ? '-' : '~';
        at.x = (int32_t)floor_divide(at.x + at.y, WAVE_COLUMNS);
    }
    struct dice dice = dice_at(world, DICE_TEXTURE, at, 0);
    return dice_percent(&dice, strewn_percent(look, texture))
               ? (uint16_t)dice_glyph(&dice, texture->glyphs)
               : ' ';
}

static struct tile textured_tile(const struct world *world, const struct look *look,
                                 struct point at, enum ground ground, enum local_season season)
{
    const uint16_t role = (uint16_t)ground_role(ground, season);
    if (ground == GROUND_SAND && is_reed_bed(world, at))
        return (struct tile){strew(world, look, at, &reed_texture), role, ROLE_REEDS};
    const uint16_t glyph =
        strew(world, look, at, role == ROLE_ICE ? &ice_texture : &ground_textures[ground]);
    const bool daisy = glyph == U'·' && is_grass(ground) && season == LOCAL_SPRING;
    return (struct tile){glyph, role, daisy ? ROLE_DAISY : role};
}

struct tile ground_tile(const struct world *world, const struct look *look, struct point at)
{
    const enum local_season season = local_season_at(world, look, at);
    const enum ground ground = land_ground(world->land, at);
    const struct outcrop outcrop = outcrop_at(world, look, at);
    if (!look_has_blocks(look) && outcrop.role == ROLE_NONE)
        return textured_tile(world, look, at, ground, season);

    const enum ground lower = ground_of_half(world->land, at, 1);
    const uint16_t lower_role = (uint16_t)ground_role(lower, season);
    const uint16_t upper_role = (uint16_t)ground_role(ground_of_half(world->land, at, 0),
                                                      local_season_of_half(world, look, at, 0));
    if (outcrop.role != ROLE_NONE)
        return (struct tile){(uint16_t)outcrop.glyph, upper_role, (uint16_t)outcrop.role};
    if (upper_role == lower_role)
        return textured_tile(world, look, at, lower, season);
    /* Whoever stands or swims here takes the paper, so it must be the cell's own ground. */
    return lower == ground ? (struct tile){U'▀', lower_role, upper_role}
                           : (struct tile){U'▄', upper_role, lower_role};
}

/* There are no dark warm colours among the 256, so there the rings are stippled on; where nothing
 * is painted, specks are all that can show them. */
static void stipple(const struct stage *stage, struct point at, enum glow glow, struct tile tile)
{
    static const uint32_t stipples[GLOW_COUNT] = {
        [GLOW_OUTER] = U'·', [GLOW_MIDDLE] = U'░', [GLOW_INNER] = U'▒'};
    const struct look *look = stage_look(stage);
    struct cell *cell = grid_edit(stage->canvas.grid, view_to_grid(stage->canvas.view, at));
    if (!look_is_painted(look)) {
        if (look->depth != DEPTH_NONE && glow != GLOW_OUTER && tile.glyph == ' ' &&
            (at.x + at.y) % 2)
            cell->glyph = U'·';
    } else if (look->depth == DEPTH_256 && (glow != GLOW_OUTER || tile.glyph == ' ')) {
        canvas_put(&stage->canvas, at, stipples[glow], ROLE_LAMPLIGHT);
        cell->paper = stage->canvas.palette->pens[GLOW_OUTER][tile.role].paper;
    }
}

void ground_paint(const struct stage *stage, const struct tile *tiles)
{
    const struct canvas *canvas = &stage->canvas;
    const struct rect bounds = view_bounds(canvas->view);
    const uint8_t *glow = canvas->glows;
    for (int32_t y = bounds.y; y < bounds.y + bounds.height; y++) {
        for (int32_t x = bounds.x; x < bounds.x + bounds.width; x++, tiles++, glow++) {
            const struct pen *pen = &canvas->palette->pens[*glow][tiles->role];
            *grid_edit(canvas->grid, view_to_grid(canvas->view, (struct point){x, y})) =
                (struct cell){.glyph = tiles->glyph, .ink = pen->ink, .paper = pen->paper};
            if (tiles->glyph_role != tiles->role)
                canvas_put(canvas, (struct point){x, y}, tiles->glyph, tiles->glyph_role);
            if (*glow != GLOW_NONE && *glow != GLOW_SHADOW && tiles->role > ROLE_SHALLOWS)
                stipple(stage, (struct point){x, y}, *glow, *tiles);
        }
    }
}
