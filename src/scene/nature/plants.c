#include "plants.h"

#include "art/land/tree_art.h"
#include "great_trees.h"

#include "thorp/scene/role_tables.h"

struct tree_brush {
    const struct canvas *canvas;
    struct point foot;
    int32_t lean_columns;
    enum role foliage, trunk;
    bool snowy;
};

static void paint_stroke(const void *context, struct stroke stroke)
{
    const struct tree_brush *brush = context;
    stroke.at.x += brush->lean_columns * (brush->foot.y - stroke.at.y) / (TREE_HEIGHT - 1);
    const struct tree_part *part = &tree_parts[stroke.letter];
    enum role role = part->is_trunk ? brush->trunk : brush->foliage;
    if (part->catches_snow && brush->snowy)
        role = ROLE_SNOW_CAP;
    canvas_put_lit(brush->canvas, stroke.at, stroke.glyph, role,
                   tree_glow(brush->canvas, stroke.at, part->shaded));
}

static const struct sprite *choose_sprite(const struct tree_sprites *sprites,
                                          const struct look *look, bool young, struct dice dice)
{
    if (!look_is_painted(look))
        return young ? &sparse_young_sprite : &sprites->sparse;
    if (young)
        return &sprites->young;
    return look_has_blocks(look) ? &sprites->grown[dice_below(&dice, TREE_VARIANTS)]
                                 : &sprites->lettered;
}

static void paint_standing(const struct canvas *canvas, const struct world *world,
                           struct point foot, enum tree_shape shape, enum tree_look look,
                           int32_t lean_columns)
{
    const struct tree_art *art = &tree_arts[shape];
    const enum local_season season = local_season_at(world, &canvas->palette->look, foot);
    const struct tree_sprites *sprites =
        season == LOCAL_WINTER && art->bare ? art->bare : &art->in_leaf;
    const struct sprite *sprite = choose_sprite(sprites, &canvas->palette->look, look == LOOK_YOUNG,
                                                dice_at(world, DICE_TREE_ART, foot, 0));
    const struct tree_brush brush = {.canvas = canvas,
                                     .foot = foot,
                                     .lean_columns = lean_columns,
                                     .foliage = art->foliage[season],
                                     .trunk = art->trunk,
                                     .snowy = season == LOCAL_WINTER};
    sprite_each_stroke(sprite, foot, FACING_AS_DRAWN, paint_stroke, &brush);
}

void scene_paint_tree(const struct canvas *canvas, const struct world *world, struct point foot,
                      enum tree_shape shape, int32_t lean_columns)
{
    paint_standing(canvas, world, foot, shape, LOOK_GROWN, lean_columns);
}

enum tree_look plants_tree_look(const struct world *world, const struct district *district,
                                int32_t slot)
{
    const struct tree *tree = &district->trees[slot];
    const bool springs_up = tree_slot_is_planted(slot) && tree->status == TREE_GROWING;
    return tree_look(tree, slot, springs_up ? world->tick : max64(tree->since, slow_tick(world)));
}

void plants_paint_tree(const struct stage *stage, const struct district *district, int32_t slot)
{
    const struct tree *tree = &district->trees[slot];
    const enum tree_look look = plants_tree_look(stage->world, district, slot);
    if (look == LOOK_SAPLING)
        canvas_put(&stage->canvas, tree->at, tree_arts[tree->shape].sapling, ROLE_SHOOT);
    else if (look == LOOK_STUMP)
        sprite_paint(&stage->canvas, &stump_sprite, tree->at, &dead_wood_legend, FACING_AS_DRAWN);
    else if (look == LOOK_BURNT)
        sprite_paint(&stage->canvas, &burnt_tree_sprite, tree->at, &dead_wood_legend,
                     FACING_AS_DRAWN);
    else if (look == LOOK_GROWN && tree->stature != STATURE_COMMON)
        great_tree_paint(stage, tree);
    else if (look != LOOK_NOTHING)
        paint_standing(&stage->canvas, stage->world, tree->at, tree->shape, look, 0);
}

void plants_paint_wildwood(const struct stage *stage)
{
    enum { UNPAINTED_PERCENT = 55, STRAY_PERCENT = 30 };
    const struct land *land = stage->world->land;
    const struct rect feet =
        rect_grow(view_bounds(stage->canvas.view), TREE_WIDTH / 2, TREE_HEIGHT);
    for (struct point at = {0, feet.y + TREE_HEIGHT}; at.y < feet.y + feet.height; at.y++) {
        for (at.x = feet.x; at.x < feet.x + feet.width; at.x++) {
            if (!land_has_wildwood(land, at))
                continue;
            struct dice dice = dice_at(stage->world, DICE_TREE_ART, at, 1);
            if (!dice_percent(&dice, UNPAINTED_PERCENT) && !look_is_painted(stage_look(stage)))
                continue;
            const enum tree_shape shape = dice_percent(&dice, STRAY_PERCENT)
                                              ? tree_shape_roll(land, at, &dice)
                                              : tree_shape_of_stand(land, at);
            struct canvas standing = canvas_standing(&stage->canvas, at);
            standing.sets_depths = true;
            paint_standing(&standing, stage->world, at, shape, LOOK_GROWN, 0);
        }
    }
}

void plants_paint_flowers(const struct stage *stage, const struct district *district)
{
    for (int32_t slot = 0; slot < district->drift_count; slot++) {
        const struct drift *drift = &district->drifts[slot];
        if (drift->id == ID_NONE || !rect_contains(stage->reach, drift->centre))
            continue;
        for (int32_t i = 0; i < drift->bloom_count; i++) {
            if (drift->open >> i & 1)
                canvas_put(&stage->canvas, drift->blooms[i], bloom_glyphs[drift->kind][i % 3 == 2],
                           flower_roles[drift->kind]);
        }
    }
}
