#include "mountains.h"

#include "art/land/terrain_art.h"
#include "dice.h"
#include "thorp/base/noise.h"

/* One column of a peak. */
struct face {
    const struct peak *peak;
    uint64_t seed;
    int32_t x;
    struct peak_slice slice;
    int32_t snow_line, scree_line; /* half rows */
    bool has_spurs;
};

/* From -`size` to `size`. */
static int32_t wobble(uint64_t seed, int32_t along, int32_t wavelength, int32_t size)
{
    return (2 * noise_value(seed, along, 0, wavelength) - NOISE_ONE) * size / NOISE_ONE;
}

/* A spur slants down one flank (-1 or 1): a sliver of shade in the light, or of light in the
 * shade. `depth` is in half rows from the summit. */
static bool is_on_spur(const struct face *face, int32_t side, int32_t depth)
{
    enum { LIT_PERCENT = 75, SHADED_PERCENT = 40 };
    const struct peak *peak = face->peak;
    struct dice dice = {hash_add(face->seed, side)};
    const int32_t start = peak->rows * dice_between(&dice, 55, 100) / 100;
    const int32_t aside = 2 + start * dice_between(&dice, 25, 50) / 100;
    const int32_t below = depth - start;
    const int32_t inward = aside + below * 2 / 3 - side * (face->x - peak->foot.x);
    const int32_t width = min32(1 + below / 2, peak->rows - below - 1);
    return face->has_spurs && below >= 0 && inward >= 0 && inward < width &&
           dice_percent(&dice, side < 0 ? LIT_PERCENT : SHADED_PERCENT);
}

/* A ridge zigzags down from the summit, and parts light from shade. */
static bool is_shaded(const struct face *face, int32_t half_row)
{
    enum { RIDGE_ROWS = 4, RIDGE_SWAY = 6 };
    const struct peak *peak = face->peak;
    const int32_t depth = max32(0, half_row - 2 * (peak->foot.y + 1 - peak->rows));
    const int32_t ridge =
        peak->foot.x + wobble(face->seed, depth, RIDGE_ROWS, min32(depth, RIDGE_SWAY) / 2);
    const int32_t side = face->x > ridge ? 1 : -1;
    return (side > 0) != is_on_spur(face, side, depth);
}

/* ROLE_NONE outside the peak. */
static enum role role_of_half(const struct face *face, int32_t half_row)
{
    if (half_row < face->slice.top || half_row >= face->slice.bottom)
        return ROLE_NONE;
    enum role belt = half_row < face->scree_line ? ROLE_MOUNTAIN : ROLE_SCREE;
    if (half_row < face->snow_line)
        belt = ROLE_SUMMIT;
    return (enum role)(belt + is_shaded(face, half_row));
}

static struct face face_of(const struct peak *peak, int32_t x, const struct look *look,
                           enum local_season season)
{
    enum { SCREE_ROWS = 2, SPURRED_ROWS = 7 };
    const uint64_t seed = dice_for(0, DICE_SPUR, peak->foot.x, peak->foot.y).hash;
    struct face face = {.peak = peak, .seed = seed, .x = x, .slice = peak_slice(peak, x)};
    const int32_t foot = 2 * (peak->foot.y + 1);
    face.has_spurs = look_has_blocks(look) && peak->rows >= SPURRED_ROWS;
    face.snow_line = face.slice.snow_line;
    face.scree_line = foot - SCREE_ROWS - peak->rows / 2 + wobble(seed + 3, x, 3, 3);
    if (season == LOCAL_WINTER) {
        face.snow_line = max32(face.snow_line, foot - peak->rows + wobble(seed + 4, x, 2, 3));
        face.scree_line = foot;
    }
    return face;
}

/* The line that shows a peak where there are no blocks: a stair of slopes and level steps. It
 * stops short of the foot, or the lines of a range would join in a net. */
static uint16_t outline_glyph(const struct face *face)
{
    const int32_t inward = face->x <= face->peak->foot.x ? 1 : -1;
    const bool is_summit = face->x == face->peak->foot.x || face->x == face->peak->foot.x + 1;
    const bool climbs = peak_slice(face->peak, face->x + inward).top / 2 < face->slice.top / 2;
    if (3 * abs32(face->x - face->peak->foot.x) > 2 * face->peak->columns)
        return ' ';
    if (!is_summit && !climbs)
        return '_';
    return inward > 0 ? '/' : '\\';
}

static struct tile grained_tile(const struct stage *stage, struct point at, enum role role)
{
    return (struct tile){ground_strew(stage, at, &mountain_textures[role]), (uint16_t)role,
                         (uint16_t)role};
}

/* The role that shows in the upper (0) or lower (1) half of a tile. */
static enum role role_behind(struct tile tile, int32_t half)
{
    return (enum role)(tile.glyph == (half ? U'▄' : U'▀') ? tile.glyph_role : tile.role);
}

static struct tile tile_over(const struct stage *stage, const struct face *face, int32_t y,
                             struct tile behind)
{
    const struct look *look = stage_look(stage);
    const struct point at = {face->x, y};
    enum role upper = role_of_half(face, 2 * y);
    enum role lower = role_of_half(face, 2 * y + 1);
    if (upper == ROLE_NONE && lower == ROLE_NONE)
        return behind;
    if (!look_has_blocks(look)) {
        const uint16_t role = (uint16_t)(upper != ROLE_NONE ? upper : lower);
        if (y == face->slice.top / 2)
            return (struct tile){outline_glyph(face), role, role};
        if (!look_is_painted(look) && y == face->snow_line / 2 - 1 && face->x % 2 == 0)
            return (struct tile){snow_line_glyph, ROLE_SUMMIT, ROLE_SUMMIT};
        return grained_tile(stage, at, role);
    }
    if (upper == lower)
        return grained_tile(stage, at, upper);
    upper = upper == ROLE_NONE ? role_behind(behind, 0) : upper;
    lower = lower == ROLE_NONE ? role_behind(behind, 1) : lower;
    return (struct tile){U'▄', (uint16_t)upper, (uint16_t)lower};
}

static void lay_peak(const struct stage *stage, const struct peak *peak, struct tile *tiles)
{
    const struct rect view = view_bounds(stage->canvas.view);
    const struct rect area = rect_intersection(
        view, (struct rect){peak->foot.x - peak->columns, peak->foot.y - peak->rows,
                            2 * peak->columns + 1, peak->rows + 1});
    if (area.width == 0 || area.height == 0)
        return;
    const enum local_season season = stage_season(stage, peak->foot);
    for (int32_t x = area.x; x < area.x + area.width; x++) {
        const struct face face = face_of(peak, x, stage_look(stage), season);
        for (struct point at = {x, area.y}; at.y < area.y + area.height; at.y++) {
            struct tile *tile = &tiles[rect_index(view, at)];
            if (land_cover(stage->world->land, at) != COVER_WATERFALL)
                *tile = tile_over(stage, &face, at.y, *tile);
        }
    }
}

void mountains_lay(const struct stage *stage, struct tile *tiles)
{
    const struct country *country = &stage->world->land->country;
    for (int32_t i = 0; i < country->peak_count; i++)
        lay_peak(stage, &country->peaks[i], tiles);
}
