#include "ground.h"

#include "art/land/terrain_art.h"
#include "mountains.h"
#include "outcrops.h"

enum { WAVE_COLUMNS = 2, REED_BED_COLUMNS = 7, REED_BED_PERCENT = 30 };

uint16_t ground_strew(const struct stage *stage, struct point at, const struct texture *texture)
{
    const struct look *look = stage_look(stage);
    int32_t percent = texture->painted_percent;
    /* Colour keeps the ground apart from what stands on it, so it can bear more. */
    if (!look_is_painted(look))
        percent = look->depth == DEPTH_NONE ? texture->plain_percent : 2 * texture->plain_percent;
    struct dice dice = dice_at(stage->world, DICE_TEXTURE, at, 0);
    return dice_percent(&dice, percent) ? (uint16_t)dice_glyph(&dice, texture->glyphs) : ' ';
}

static bool is_reed_bed(const struct world *world, struct point at)
{
    const struct land *land = world->land;
    const enum cover below = patch_at(land, point_offset(at, 0, 1)).cover;
    if (land_marking(land, at) != MARKING_NONE || (below != COVER_LAKE && below != COVER_RIVER))
        return false;
    struct dice dice = dice_at(world, DICE_MOTTLE, (struct point){at.x / REED_BED_COLUMNS, 0}, 0);
    return dice_percent(&dice, REED_BED_PERCENT);
}

bool ground_is_waters_edge(const struct land *land, struct point at, int32_t rows)
{
    const struct point sides[] = {{-2 * rows, 0}, {2 * rows, 0}, {0, -rows}, {0, rows}};
    for (int32_t i = 0; i < COUNT_OF(sides); i++) {
        if (!patch_is_water(patch_at(land, point_offset(at, sides[i].x, sides[i].y))))
            return true;
    }
    return false;
}

static struct tile plain_tile(uint32_t glyph, enum role role)
{
    return (struct tile){(uint16_t)glyph, (uint16_t)role, (uint16_t)role};
}

static struct tile ford_tile(const struct look *look, struct point at)
{
    return has_stepping_stone(at)
               ? (struct tile){stepping_stone_glyph(look), ROLE_SHALLOWS, ROLE_STEPPING_STONE}
               : plain_tile(' ', ROLE_SHALLOWS);
}

static struct tile water_tile(const struct stage *stage, struct point at, struct patch patch,
                              enum role role)
{
    const struct land *land = stage->world->land;
    const bool is_painted = look_is_painted(stage_look(stage));
    if (patch.cover == COVER_FORD)
        return ford_tile(stage_look(stage), at);
    if (patch.cover == COVER_WATERFALL)
        return plain_tile(waterfall_glyph(at, 0), role);
    if (patch_at(land, point_offset(at, 0, -1)).cover == COVER_WATERFALL)
        return (struct tile){(uint16_t)spray_glyph(at, 0), (uint16_t)role, ROLE_GLINT};
    /* With no paper to hold a lake together, it takes an unbroken shoreline. */
    if (!is_painted && ground_is_waters_edge(land, at, 1))
        return plain_tile(role == ROLE_ICE ? '-' : '~', role);
    const struct point wave = {(int32_t)floor_divide(at.x + at.y, WAVE_COLUMNS), at.y};
    if (role == ROLE_ICE)
        return plain_tile(ground_strew(stage, wave, &ice_texture), role);
    if (patch.cover == COVER_SEA && role == ROLE_SHALLOWS && ground_is_waters_edge(land, at, 1))
        return (struct tile){ground_strew(stage, wave, &foam_texture), ROLE_SHALLOWS, ROLE_GLINT};
    if (patch.cover == COVER_RIVER)
        return plain_tile(
            ground_strew(stage, at, &current_textures[country_current(&land->country, at)]), role);
    return plain_tile(ground_strew(stage, wave, &ground_textures[role - ROLE_DEEP]), role);
}

static struct tile land_tile(const struct stage *stage, struct point at, struct patch patch,
                             enum role role, enum local_season season)
{
    const enum ground ground = stage->world->land->grounds[patch.elevation];
    if (patch.cover == COVER_CLIFF)
        return plain_tile(ground_strew(stage, at, &cliff_texture), role);
    if (role == ROLE_MARSH_POOL || role == ROLE_ICE)
        return plain_tile(ground_strew(stage, at, &pool_texture), role);
    if (patch.cover == COVER_MARSH)
        return plain_tile(ground_strew(stage, at, &sedge_texture), role);
    if (ground <= GROUND_LOW_GRASS && is_reed_bed(stage->world, at))
        return (struct tile){ground_strew(stage, at, &reed_texture), (uint16_t)role, ROLE_REEDS};
    const uint16_t glyph = ground_strew(stage, at, &ground_textures[ground]);
    const bool daisy = glyph == U'·' && role_is_grass(role) && season == LOCAL_SPRING;
    return (struct tile){glyph, (uint16_t)role, daisy ? ROLE_DAISY : (uint16_t)role};
}

static struct tile textured_tile(const struct stage *stage, struct point at, struct patch patch,
                                 enum role role, enum local_season season)
{
    return patch_is_water(patch) ? water_tile(stage, at, patch, role)
                                 : land_tile(stage, at, patch, role, season);
}

/* Where grass has water just south of it, the earth of the bank shows. */
static bool is_bank(struct patch patch, struct patch below, enum local_season season)
{
    return patch.cover == COVER_GRASS && patch_is_water(below) && season != LOCAL_WINTER;
}

static struct tile ground_tile(const struct stage *stage, struct point at)
{
    const struct land *land = stage->world->land;
    const struct look *look = stage_look(stage);
    const enum local_season season = local_season_at(stage->world, look, at);
    const struct patch own = patch_at(land, at);
    const struct outcrop outcrop = outcrop_at(stage->world, look, at);
    if (!look_has_blocks(look) && outcrop.role == ROLE_NONE)
        return textured_tile(stage, at, own, patch_role(land, own, at, 1, season), season);

    const struct patch upper = patch_of_half(land, at, 0);
    const struct patch lower = patch_of_half(land, at, 1);
    const struct point south = point_offset(at, 0, 1);
    const bool is_on_shore = patch_is_water(patch_at(land, south)) &&
                             is_bank(lower, patch_of_half(land, south, 0), season);
    const enum local_season upper_season = local_season_of_half(stage->world, look, at, 0);
    const uint16_t upper_role =
        (uint16_t)(is_bank(upper, lower, season) ? ROLE_BANK
                                                 : patch_role(land, upper, at, 0, upper_season));
    const uint16_t lower_role =
        (uint16_t)(is_on_shore ? ROLE_BANK : patch_role(land, lower, at, 1, season));
    if (outcrop.role != ROLE_NONE)
        return (struct tile){(uint16_t)outcrop.glyph, upper_role, (uint16_t)outcrop.role};
    if (upper_role == lower_role)
        return textured_tile(stage, at, lower, lower_role, season);
    /* Whoever stands or swims here takes the paper, so it must be the cell's own ground. */
    return lower.cover == own.cover && lower_role != ROLE_BANK
               ? (struct tile){U'▀', lower_role, upper_role}
               : (struct tile){U'▄', upper_role, lower_role};
}

void ground_lay(const struct stage *stage, struct tile *tiles)
{
    const struct rect bounds = view_bounds(stage->canvas.view);
    struct tile *tile = tiles;
    for (int32_t y = bounds.y; y < bounds.y + bounds.height; y++) {
        for (int32_t x = bounds.x; x < bounds.x + bounds.width; x++)
            *tile++ = ground_tile(stage, (struct point){x, y});
    }
    mountains_lay(stage, tiles);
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
            if (glow_is_lamplight(*glow) && !role_is_open_water(tiles->role))
                stipple(stage, (struct point){x, y}, *glow, *tiles);
        }
    }
}
