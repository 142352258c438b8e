#include "outcrops.h"

#include "art/terrain_art.h"

enum {
    HUMMOCK_COLUMNS = 2,
    PLACES_PER_HUMMOCK = 65,
    CRAG_BLOCK_COLUMNS = 8, /* a block has room for one crag, and its rows are laid like bricks */
    CRAG_BLOCK_ROWS = 3,
};

/* Whether the area and a column on each side are unmarked, and lie that high or higher. */
static bool is_free(const struct land *land, struct rect area, enum ground lowest)
{
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (struct point at = {area.x - 1, y}; at.x <= area.x + area.width; at.x++) {
            if (land_marking(land, at) != MARKING_NONE || land_ground(land, at) < lowest)
                return false;
        }
    }
    return true;
}

static struct outcrop crag_at(const struct world *world, const struct look *look, struct point at)
{
    const int32_t course = (int32_t)floor_divide(at.y, CRAG_BLOCK_ROWS);
    const int32_t shift = course * (CRAG_BLOCK_COLUMNS / 2 + 1);
    const struct point corner = {at.x - (int32_t)floor_modulo(at.x + shift, CRAG_BLOCK_COLUMNS),
                                 course * CRAG_BLOCK_ROWS};
    struct dice dice = dice_at(world, DICE_CRAG, corner, 0);
    const struct sprite *crag = &crag_sprites[dice_below(&dice, CRAG_VARIANTS)];
    struct rect area = sprite_area(crag, corner);
    area.x = corner.x + dice_between(&dice, 0, CRAG_BLOCK_COLUMNS - area.width);
    area.y = corner.y + dice_between(&dice, 0, CRAG_BLOCK_ROWS - area.height);
    const struct point foot = {rect_centre(area).x, area.y + area.height - 1};
    if (!rect_contains(area, at) || land_ground(world->land, foot) != GROUND_ROCK ||
        !is_free(world->land, area, GROUND_HILL))
        return (struct outcrop){0};

    const struct legend *legend =
        local_season_at(world, look, foot) == LOCAL_WINTER ? &snowy_crag_legend : &crag_legend;
    const uint8_t letter = (uint8_t)crag->roles[at.y - area.y][at.x - area.x];
    return (struct outcrop){crag->glyphs[at.y - area.y][at.x - area.x],
                            (enum role)legend->roles[letter]};
}

static struct outcrop hummock_at(const struct world *world, const struct look *look,
                                 struct point at)
{
    const struct point left = {at.x - (int32_t)floor_modulo(at.x, HUMMOCK_COLUMNS), at.y};
    struct dice dice = dice_at(world, DICE_MOTTLE, left, 1);
    if (dice_below(&dice, PLACES_PER_HUMMOCK) != 0 ||
        !is_free(world->land, (struct rect){left.x, left.y, HUMMOCK_COLUMNS, 1}, GROUND_LOW_GRASS))
        return (struct outcrop){0};
    const bool stony = land_ground(world->land, left) >= GROUND_HILL;
    return (struct outcrop){hummock_glyphs[at.x - left.x],
                            stony ? ROLE_BOULDER : bush_roles[local_season_at(world, look, left)]};
}

struct outcrop outcrop_at(const struct world *world, const struct look *look, struct point at)
{
    const struct outcrop none = {0};
    const struct outcrop crag =
        land_ground(world->land, at) >= GROUND_HILL ? crag_at(world, look, at) : none;
    return crag.role == ROLE_NONE && look_has_blocks(look) ? hummock_at(world, look, at) : crag;
}
