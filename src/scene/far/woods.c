/* Woods from afar: each dot is as green as the crowns that cover it. */
#include "painters.h"

#include "art/tree_art.h"
#include "thorp/base/memory.h"

#include <stdlib.h>

enum {
    CROWN_COLUMNS = 4,
    CROWN_ROWS = 2,
    CROWN_GAIN_PERCENT = 190, /* a wood looks closed long before its crowns touch */
    WOOD_PERCENT = 45,        /* of a dot under crowns makes it a wood */
    EDGE_LIGHT_PERCENT = 26,  /* on a wood's sunny edge, and less on its far edge */
    SHADOW_PERCENT = 22,
    DAPPLE_PERCENT = 10,
    BARE_PERCENT = 40, /* of the ground is hidden by bare branches */
};

struct canopy {
    uint16_t percent;
    uint8_t shape; /* an enum tree_shape: that of the latest tree counted */
};

static void add_tree(const struct picture *picture, struct canopy *canopies,
                     const struct tree *tree)
{
    const struct rect crown = {tree->at.x - CROWN_COLUMNS / 2, tree->at.y - CROWN_ROWS,
                               CROWN_COLUMNS, CROWN_ROWS};
    const struct rect dots =
        rect_intersection(projection_dots(&picture->projection, crown), picture->projection.fit);
    const int32_t scale = picture->scale_tenths;
    const int32_t percent =
        CROWN_GAIN_PERCENT * CROWN_COLUMNS * 2 * CROWN_ROWS * 100 / (scale * scale);
    for (struct point dot = {0, dots.y}; dot.y < dots.y + dots.height; dot.y++) {
        for (dot.x = dots.x; dot.x < dots.x + dots.width; dot.x++) {
            struct canopy *canopy = &canopies[picture_index(picture, dot)];
            *canopy = (struct canopy){(uint16_t)min32(100, canopy->percent + max32(1, percent)),
                                      (uint8_t)tree->shape};
        }
    }
}

static struct canopy *count_trees(const struct picture *picture)
{
    const struct world *world = picture->world;
    const struct projection *projection = &picture->projection;
    struct canopy *canopies =
        memory_allocate((size_t)projection->width * (size_t)projection->height, sizeof *canopies);
    for (int32_t i = 0; i < projection->width * projection->height; i++)
        canopies[i].percent = picture->relief[i].wildwood_percent;
    for (int32_t i = 0; i < world->land->district_count; i++) {
        const struct district *district = &world->districts[i];
        for (int32_t word = 0; word < COUNT_OF(district->census.growing); word++) {
            for (uint64_t slots = district->census.growing[word]; slots;)
                add_tree(picture, canopies, &district->trees[word * SET_SIZE + set_take(&slots)]);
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
    const bool sheltered = is_wood(picture, canopies, point_offset(dot, 0, -1));
    if (!is_wood(picture, canopies, dot) && sheltered) {
        struct tint *ground = &picture->tints[index];
        ground->open = colour_mix(ground->open, ground->shaded, SHADOW_PERCENT * 2);
    }
    if (canopies[index].percent == 0)
        return;
    const enum local_season season = picture_season(picture, dot);
    const struct tree_art *art = &tree_arts[canopies[index].shape];
    const enum role role = art->foliage[season];
    const bool bare = season == LOCAL_WINTER && art->bare;
    struct dice dice = picture_dice(picture, DICE_FAR_WOOD, dot);
    const int32_t edge = !sheltered - !is_wood(picture, canopies, point_offset(dot, 0, 1));
    const int32_t light = picture->relief[index].light_percent + edge * EDGE_LIGHT_PERCENT +
                          dice_between(&dice, -DAPPLE_PERCENT, DAPPLE_PERCENT);
    picture_paint(picture, dot, tint_of(picture->palette, role, light),
                  canopies[index].percent * (bare ? BARE_PERCENT : 90) / 100);
    if (dot.y % 2 == 0 || !sheltered || !is_wood(picture, canopies, dot))
        return;
    if ((dot.x + dot.y / 2) % 2 == 0 || dice_percent(&dice, 15)) {
        picture_grain(picture, dot, art->from_afar, role);
        picture_glyph(picture, dot, art->from_afar, role);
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
