#include "great_trees.h"

#include "art/land/great_tree_art.h"
#include "art/land/tree_art.h"

struct bough_brush {
    const struct stage *stage;
    const struct tree *tree;
    enum local_season season;
};

static bool is_one_of(uint32_t glyph, const uint32_t *glyphs)
{
    while (*glyphs && *glyphs != glyph)
        glyphs++;
    return *glyphs != 0;
}

static void paint_trunk(const struct bough_brush *brush, struct point at, uint32_t glyph)
{
    const bool is_pale = tree_arts[brush->tree->shape].trunk == ROLE_BIRCH_BARK;
    const uint32_t bark = is_pale && (at.x + at.y) % 2 ? '-' : '|';
    const uint32_t root = glyph == '[' ? U'▟' : U'▙';
    canvas_put(&brush->stage->canvas, at, glyph == 'H' ? bark : root,
               is_pale ? ROLE_WHITEWASH : ROLE_DOOR);
}

static uint32_t leaf_at(const struct bough_brush *brush, struct point at)
{
    const enum tree_shape shape = brush->tree->shape;
    const bool is_bare = brush->season == LOCAL_WINTER && tree_arts[shape].bare;
    struct dice dice = dice_at(brush->stage->world, DICE_TREE_ART, at, 2);
    return dice_glyph(&dice, is_bare ? great_tree_twigs : great_tree_arts[shape].leaves);
}

static void paint_crown(const struct bough_brush *brush, struct point at, uint32_t glyph)
{
    const struct canvas *canvas = &brush->stage->canvas;
    const bool is_snowy = brush->season == LOCAL_WINTER && is_one_of(glyph, U"▄▗▖▟▙");
    const enum glow glow = tree_glow(canvas, at, is_one_of(glyph, U"%╲Y/▀▝▘▜▛"));
    if (glyph == '&' || glyph == '%')
        glyph = leaf_at(brush, at);
    canvas_put_lit(canvas, at, glyph == U'╲' ? '\\' : glyph,
                   is_snowy ? ROLE_SNOW_CAP : tree_arts[brush->tree->shape].foliage[brush->season],
                   glow);
}

void great_tree_paint(const struct stage *stage, const struct tree *tree)
{
    const struct great_tree_picture *picture =
        &great_tree_arts[tree->shape].pictures[tree->stature];
    const struct rect area = tree_extent(tree);
    const struct bough_brush brush = {stage, tree, stage_season(stage, tree->at)};
    for (int32_t row = 0; row < area.height; row++) {
        for (int32_t column = 0; column < area.width; column++) {
            const uint32_t glyph = picture->rows[row][column];
            const struct point at = {area.x + column, area.y + row};
            if (is_one_of(glyph, U"H[]"))
                paint_trunk(&brush, at, glyph);
            else if (glyph != ' ')
                paint_crown(&brush, at, glyph);
        }
    }
}
