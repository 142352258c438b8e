/* Woods from afar. A dot is wooded if enough trees stand in it and around it. */
#include "painters.h"

#include "art/land/tree_art.h"
#include "thorp/base/memory.h"

#include <stdlib.h>

enum {
    CLOSED_CELLS = 26,              /* for each tree, where the crowns hide all of the ground */
    SPREAD_UP_TO_SCALE_TENTHS = 90, /* beyond it, a crown is too small to reach the next dot */
    WOOD_PERCENT = 50,              /* of a dot under crowns makes it a wood */
    COPSE_PERCENT = 38,             /* of their colour shows, where trees are too few for that */
    EDGE_LIGHT_PERCENT = 22,        /* on a wood's sunny edge, and less on its far edge */
    SHADOW_PERCENT = 55,
    DAPPLE_PERCENT = 7,
    NIGHT_LIGHT_PERCENT = -50, /* or a wood would be paler than the ground */
    SHAPE_BLEND_PERCENT = 50,
    BARE_PERCENT = 60, /* of the ground is hidden by bare branches */
};

/* Every tree's colour is drawn towards one of these, so that a wood reads as one thing. */
/* clang-format off */
static const enum role wood_roles[CLIMATE_COUNT][LOCAL_SEASON_COUNT] = {
    [CLIMATE_TEMPERATE] = {ROLE_OAK, ROLE_OAK, ROLE_BUSH_AUTUMN, ROLE_PINE, ROLE_BUSH_AUTUMN, ROLE_OAK},
    [CLIMATE_NORTHERN]  = {ROLE_SPRUCE, ROLE_SPRUCE, ROLE_SPRUCE, ROLE_SPRUCE, ROLE_SPRUCE, ROLE_SPRUCE},
    [CLIMATE_SOUTHERN]  = {ROLE_PINE, ROLE_PINE, ROLE_PINE, ROLE_PINE, ROLE_OLIVE, ROLE_PINE},
};
/* clang-format on */

struct canopy {
    uint16_t percent;
    uint8_t shape; /* an enum tree_shape */
};

/* Some trees of one shape cover their own dot, and at the larger scales those around it. */
static void add_trees(const struct picture *picture, struct canopy *canopies, struct point dot,
                      enum tree_shape shape, int32_t count)
{
    const int32_t scale = picture->scale_tenths;
    const int32_t reach = scale > SPREAD_UP_TO_SCALE_TENTHS ? 0 : 1 + (scale < 25);
    const int32_t weights = (reach + 1) * (reach + 1) * (reach + 1) * (reach + 1);
    const int32_t percent = count * CLOSED_CELLS * 2 * 100 * 100 / (scale * scale);
    for (int32_t down = -reach; down <= reach; down++) {
        for (int32_t across = -reach; across <= reach; across++) {
            const struct point near = point_offset(dot, across, down - (reach > 0));
            if (!picture_contains(picture, near))
                continue;
            struct canopy *canopy = &canopies[picture_index(picture, near)];
            const int32_t share = max32(1, percent * (reach + 1 - abs32(across)) *
                                               (reach + 1 - abs32(down)) / weights);
            if (2 * share > canopy->percent)
                canopy->shape = (uint8_t)shape;
            canopy->percent = (uint16_t)min32(100, canopy->percent + share);
        }
    }
}

static struct canopy *count_trees(const struct picture *picture)
{
    const struct world *world = picture->world;
    const struct projection *projection = &picture->projection;
    struct canopy *canopies =
        memory_allocate((size_t)projection->width * (size_t)projection->height, sizeof *canopies);
    for (int32_t i = 0; i < projection->width * projection->height; i++) {
        const struct relief_dot *relief = &picture->relief[i];
        if (relief->wild_trees > 0)
            add_trees(picture, canopies,
                      (struct point){i % projection->width, i / projection->width},
                      relief->wild_shape, relief->wild_trees);
    }
    for (int32_t i = 0; i < world->land->district_count; i++) {
        const struct district *district = &world->districts[i];
        for (int32_t word = 0; word < COUNT_OF(district->census.growing); word++) {
            for (uint64_t slots = district->census.growing[word]; slots;) {
                const struct tree *tree = &district->trees[word * SET_SIZE + set_take(&slots)];
                add_trees(picture, canopies, projection_dot(projection, tree->at), tree->shape, 1);
            }
        }
    }
    return canopies;
}

static bool is_wood(const struct picture *picture, const struct canopy *canopies, struct point dot)
{
    return picture_surface(picture, dot) == SURFACE_GRASS &&
           canopies[picture_index(picture, dot)].percent >= WOOD_PERCENT;
}

static void paint_dot(const struct picture *picture, const struct canopy *canopies,
                      struct point dot)
{
    const ptrdiff_t index = picture_index(picture, dot);
    const bool wood = is_wood(picture, canopies, dot);
    const bool wood_above = is_wood(picture, canopies, point_offset(dot, 0, -1));
    if (!wood && wood_above) {
        struct tint *ground = &picture->tints[index];
        ground->open = colour_mix(ground->open, ground->shaded, SHADOW_PERCENT);
    }
    if (canopies[index].percent == 0)
        return;
    const enum local_season season = picture_season(picture, dot);
    const struct tree_art *art = &tree_arts[canopies[index].shape];
    const enum role usual = wood_roles[picture->world->land->country.climate][season];
    const bool bare = season == LOCAL_WINTER && art->bare;
    struct dice dice = picture_dice(picture, DICE_FAR_WOOD, dot);
    const int32_t edge =
        wood ? !wood_above - !is_wood(picture, canopies, point_offset(dot, 0, 1)) : 0;
    const int32_t light = picture->relief[index].light_percent + edge * EDGE_LIGHT_PERCENT +
                          picture_is_dark(picture) * NIGHT_LIGHT_PERCENT +
                          dice_between(&dice, -DAPPLE_PERCENT, DAPPLE_PERCENT);
    const struct tint crowns =
        tint_mix(tint_of(picture->palette, art->foliage[season], light),
                 tint_of(picture->palette, usual, light), bare ? 0 : SHAPE_BLEND_PERCENT);
    const int32_t percent = wood ? 60 + canopies[index].percent / 3
                                 : COPSE_PERCENT * canopies[index].percent / WOOD_PERCENT;
    picture_paint(picture, dot, crowns, bare ? percent * BARE_PERCENT / 100 : percent);
    if (dot.y % 2 == 1 && wood && wood_above && (dot.x + dot.y / 2) % 2 == 0) {
        if (!picture_is_dark(picture) || picture_look(picture)->depth == DEPTH_24BIT)
            picture_grain(picture, dot, art->from_afar, art->foliage[season]);
        if (picture->scale_tenths <= SPREAD_UP_TO_SCALE_TENTHS || dot.y % 4 == 1)
            picture_glyph(picture, dot, art->from_afar, art->foliage[season]);
    }
}

void far_paint_woods(const struct picture *picture)
{
    struct canopy *canopies = count_trees(picture);
    const struct rect fit = picture->projection.fit;
    for (struct point dot = {0, fit.y}; dot.y < fit.y + fit.height; dot.y++) {
        for (dot.x = fit.x; dot.x < fit.x + fit.width; dot.x++) {
            if (picture_surface(picture, dot) == SURFACE_GRASS)
                paint_dot(picture, canopies, dot);
        }
    }
    free(canopies);
}
