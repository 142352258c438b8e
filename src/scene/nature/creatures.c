#include "creatures.h"

#include "art/creatures/creature_art.h"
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

void scene_paint_creature(const struct canvas *canvas, const struct creature *creature)
{
    const struct creature_art *art = creature_art(creature);
    const struct animation *animation = &art->poses[shown_pose(creature, &canvas->palette->look)];
    if (!animation->frames[0].glyphs[0])
        animation = &art->poses[POSE_MOVING];
    struct legend legend = creature_legend;
    legend.roles[COAT_LETTER] = (uint16_t)art->coats[creature->rarity];
    sprite_paint(canvas, current_frame(animation, creature->pose_ticks), creature->at, &legend,
                 creature->facing < 0 ? FACING_MIRRORED : FACING_AS_DRAWN);
}

struct creature_painter {
    const struct stage *stage;
    const struct touches *touches;
};

static void paint_unless_hidden(void *context, const struct creature *creature)
{
    const struct creature_painter *painter = context;
    for (int32_t i = 0; painter->touches && i < painter->touches->hidden_count; i++) {
        if (painter->touches->hidden[i] == creature->id)
            return;
    }
    if (creature->id == painter->stage->touches.lifted)
        return;
    struct canvas canvas = painter->stage->canvas;
    const struct creature_rule *rule = creature_rules[creature->kind];
    /* What swims counts as further back, so that it passes under a hull or a jetty. */
    const int32_t rows_back = rule->habitat == HABITAT_WATER ? 1 : 0;
    if (rule->habitat != HABITAT_AIR && !rule->in_front)
        canvas = canvas_standing(&canvas, point_offset(creature->at, 0, -rows_back));
    scene_paint_creature(&canvas, creature);
}

void creatures_paint(const struct stage *stage, const struct touches *touches,
                     enum creature_layer layer)
{
    const struct canvas *canvas = &stage->canvas;
    const struct world *world = stage->world;
    struct creature_painter painter = {stage, touches};
    const int32_t time_of_day = look_time_of_day(&canvas->palette->look, world->tick);
    const struct rect area = rect_grow(view_bounds(canvas->view), OVERHANG_CELLS, OVERHANG_CELLS);
    uint64_t kinds = 0;
    for (enum creature_kind kind = 0; kind < CREATURE_KIND_COUNT; kind++) {
        if ((creature_rules[kind]->habitat == HABITAT_AIR) == (layer == CREATURES_ABOVE))
            kinds |= UINT64_C(1) << kind;
    }
    wildlife_each_of_kinds(world, time_of_day, area, kinds, paint_unless_hidden, &painter);
}
