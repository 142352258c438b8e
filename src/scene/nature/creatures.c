#include "creatures.h"

#include "art/creature_art.h"
#include "plants.h"
#include "thorp/scene/creature.h"

enum { OVERHANG_CELLS = 2 }; /* a heart, a bubble or a star may lie outside creature_area */

static const struct sprite *current_frame(const struct animation *animation, int32_t ticks)
{
    if (animation->frame_ticks == 0)
        return &animation->frames[0];
    int32_t count = 1;
    while (count < ANIMATION_FRAMES && animation->frames[count].glyphs[0])
        count++;
    return &animation->frames[ticks / animation->frame_ticks % count];
}

/* --calm takes out the small creatures' particles and flashes. */
static enum pose shown_pose(const struct creature *creature, const struct look *look)
{
    const bool flashy =
        creature->kind == CREATURE_FIREFLY ||
        (creature->pose == POSE_DISPLAY && !creature_rules[creature->kind]->rare_sight);
    return look->calm && flashy ? POSE_MOVING : creature->pose;
}

struct brush {
    const struct canvas *canvas;
    const struct canvas *cover; /* its cells that are painted hide the creature's; or NULL */
    struct legend legend;
};

static bool is_covered(const struct canvas *cover, struct point at)
{
    if (!cover || !rect_contains(view_bounds(cover->view), at))
        return false;
    const struct cell *cell = grid_at(cover->grid, view_to_grid(cover->view, at));
    return cell->glyph != ' ' || cell->paper != COLOUR_DEFAULT;
}

static void paint_stroke(const void *context, struct stroke stroke)
{
    const struct brush *brush = context;
    if (!is_covered(brush->cover, stroke.at))
        canvas_put(brush->canvas, stroke.at, stroke.glyph, brush->legend.roles[stroke.letter]);
}

static void paint(const struct canvas *canvas, const struct canvas *cover,
                  const struct creature *creature)
{
    const struct creature_art *art = creature_art(creature);
    const struct animation *animation = &art->poses[shown_pose(creature, &canvas->palette->look)];
    if (!animation->frames[0].glyphs[0])
        animation = &art->poses[POSE_MOVING];
    struct brush brush = {canvas, cover, creature_legend};
    brush.legend.roles['c'] = (uint8_t)art->coats[creature->rarity];
    sprite_each_stroke(current_frame(animation, creature->pose_ticks), creature->at,
                       creature->facing < 0 ? FACING_MIRRORED : FACING_AS_DRAWN, paint_stroke,
                       &brush);
}

void scene_paint_creature(const struct canvas *canvas, const struct creature *creature)
{
    paint(canvas, NULL, creature);
}

/* The trees are in the backdrop already, so those in front are painted again aside, as a stencil.
 */
static void paint_among_trees(const struct stage *stage, const struct creature *creature)
{
    const struct rect area = rect_grow(creature_area(creature), OVERHANG_CELLS, OVERHANG_CELLS);
    struct grid stencil = {0};
    grid_reset(&stencil, area.width, area.height);
    struct stage aside = *stage;
    aside.canvas = (struct canvas){.grid = &stencil,
                                   .view = {grid_bounds(&stencil), {area.x, area.y}},
                                   .palette = stage->canvas.palette};
    const struct district *district = &stage->world->districts[id_district(creature->id)];
    const int32_t slots =
        district->census.planted ? TREE_SLOTS : stage_plan(stage, district)->spot_count;
    for (int32_t slot = 0; slot < slots; slot++) {
        const struct tree *tree = &district->trees[slot];
        if (tree->status == TREE_GROWING && tree->at.y > creature->at.y &&
            rect_overlaps(tree_area(tree->at), area))
            plants_paint_tree(&aside, district, slot);
    }
    paint(&stage->canvas, &aside.canvas, creature);
    grid_release(&stencil);
}

struct painter {
    const struct stage *stage;
    const struct touches *touches;
};

static void paint_unless_hidden(void *context, const struct creature *creature)
{
    const struct painter *painter = context;
    for (int32_t i = 0; painter->touches && i < painter->touches->hidden_count; i++) {
        if (painter->touches->hidden[i] == creature->id)
            return;
    }
    if (creature_rules[creature->kind]->habitat == HABITAT_LAND)
        paint_among_trees(painter->stage, creature);
    else
        scene_paint_creature(&painter->stage->canvas, creature);
}

void creatures_paint(const struct stage *stage, const struct touches *touches,
                     enum creature_layer layer)
{
    const struct canvas *canvas = &stage->canvas;
    const struct world *world = stage->world;
    struct painter painter = {stage, touches};
    const int32_t time_of_day = look_time_of_day(&canvas->palette->look, world->tick);
    const struct rect area = rect_grow(view_bounds(canvas->view), OVERHANG_CELLS, OVERHANG_CELLS);
    for (enum creature_kind kind = 0; kind < CREATURE_KIND_COUNT; kind++) {
        if ((creature_rules[kind]->habitat == HABITAT_AIR) == (layer == CREATURES_ABOVE))
            wildlife_each_of_kind(world, time_of_day, area, kind, paint_unless_hidden, &painter);
    }
}
