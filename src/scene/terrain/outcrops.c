#include "outcrops.h"

#include "art/land/terrain_art.h"
#include "cover.h"

enum {
    HUMMOCK_COLUMNS = 2,
    PLACES_PER_HUMMOCK = 65,
    CRAG_BLOCK_COLUMNS = 8, /* a block has room for one sprite, and its rows are laid like bricks */
    CRAG_BLOCK_ROWS = 3,
    HILL_CRAG_ELEVATION = 196,
    HILL_CRAG_PERCENT = 14,
    PLAIN_RUSH_PERCENT = 40,
};

/* Whether the area and a column on each side are unmarked, have that cover, and lie that high or
 * higher. */
static bool is_free(const struct land *land, struct rect area, enum cover cover, enum ground lowest)
{
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (struct point at = {area.x - 1, y}; at.x <= area.x + area.width; at.x++) {
            const struct patch patch = patch_at(land, at);
            if (land_marking(land, at) != MARKING_NONE || patch.cover != cover ||
                land->grounds[patch.elevation] < lowest)
                return false;
        }
    }
    return true;
}

/* The one sprite that the block around a cell has room for. */
struct placing {
    const struct sprite *sprite;
    struct rect area;
    int32_t roll_percent;
};

static struct placing place(const struct world *world, struct point at,
                            const struct sprite *sprites, int32_t count)
{
    const int32_t course = (int32_t)floor_divide(at.y, CRAG_BLOCK_ROWS);
    const int32_t shift = course * (CRAG_BLOCK_COLUMNS / 2 + 1);
    const struct point corner = {at.x - (int32_t)floor_modulo(at.x + shift, CRAG_BLOCK_COLUMNS),
                                 course * CRAG_BLOCK_ROWS};
    struct dice dice = dice_at(world, DICE_CRAG, corner, 0);
    const struct sprite *sprite = &sprites[dice_below(&dice, count)];
    struct rect area = sprite_area(sprite, corner);
    area.x = corner.x + dice_between(&dice, 0, CRAG_BLOCK_COLUMNS - area.width);
    area.y = corner.y + dice_between(&dice, 0, CRAG_BLOCK_ROWS - area.height);
    return (struct placing){sprite, area, dice_below(&dice, 100)};
}

static struct outcrop cell_of(struct placing placing, struct point at, const struct legend *legend)
{
    const int32_t row = at.y - placing.area.y;
    const int32_t column = at.x - placing.area.x;
    return (struct outcrop){placing.sprite->glyphs[row][column],
                            (enum role)legend->roles[(uint8_t)placing.sprite->roles[row][column]]};
}

/* Crags crowd bare rock, and a few stand on the highest hills. */
static struct outcrop crag_at(const struct world *world, const struct look *look, struct point at)
{
    const struct placing crag = place(world, at, crag_sprites, CRAG_VARIANTS);
    const struct point foot = {rect_centre(crag.area).x, crag.area.y + crag.area.height - 1};
    const bool is_stray = look_is_painted(look) && crag.roll_percent < HILL_CRAG_PERCENT &&
                          land_elevation(world->land, foot) >= HILL_CRAG_ELEVATION;
    if (!rect_contains(crag.area, at) ||
        (land_ground(world->land, foot) != GROUND_ROCK && !is_stray) ||
        !is_free(world->land, crag.area, COVER_GRASS, GROUND_HILL))
        return (struct outcrop){0};
    return cell_of(crag, at,
                   local_season_at(world, look, foot) == LOCAL_WINTER ? &snowy_crag_legend
                                                                      : &crag_legend);
}

static struct outcrop rushes_at(const struct world *world, const struct look *look, struct point at)
{
    const struct placing rushes = place(world, at, rush_sprites, RUSH_VARIANTS);
    if (!rect_contains(rushes.area, at) ||
        (!look_is_painted(look) && rushes.roll_percent >= PLAIN_RUSH_PERCENT) ||
        !is_free(world->land, rushes.area, COVER_MARSH, GROUND_SAND))
        return (struct outcrop){0};
    return cell_of(rushes, at,
                   local_season_at(world, look, at) == LOCAL_WINTER ? &dry_rush_legend
                                                                    : &rush_legend);
}

static struct outcrop hummock_at(const struct world *world, const struct look *look,
                                 struct point at)
{
    const struct point left = {at.x - (int32_t)floor_modulo(at.x, HUMMOCK_COLUMNS), at.y};
    struct dice dice = dice_at(world, DICE_MOTTLE, left, 1);
    if (dice_below(&dice, PLACES_PER_HUMMOCK) != 0 ||
        !is_free(world->land, (struct rect){left.x, left.y, HUMMOCK_COLUMNS, 1}, COVER_GRASS,
                 GROUND_LOW_GRASS))
        return (struct outcrop){0};
    const bool stony = land_ground(world->land, left) >= GROUND_HILL;
    return (struct outcrop){hummock_glyphs[at.x - left.x],
                            stony ? ROLE_BOULDER : bush_roles[local_season_at(world, look, left)]};
}

struct outcrop outcrop_at(const struct world *world, const struct look *look, struct point at)
{
    if (land_cover(world->land, at) == COVER_MARSH)
        return rushes_at(world, look, at);
    const struct outcrop none = {0};
    const struct outcrop crag =
        land_ground(world->land, at) >= GROUND_HILL ? crag_at(world, look, at) : none;
    return crag.role == ROLE_NONE && look_has_blocks(look) ? hummock_at(world, look, at) : crag;
}
