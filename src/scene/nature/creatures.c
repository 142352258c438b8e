#include "creatures.h"

#include "art/creatures/creature_art.h"
#include "thorp/scene/creature.h"

enum { OVERHANG_CELLS = 2 }; /* a heart, a bubble or a star may lie outside creature_area */

static const struct sprite *current_frame(const struct animation *animation, int32_t ticks)
{
    if (animation->frame_ticks == 0)
        return &animation->frames[0];
    const int32_t count = sprite_count(animation->frames, ANIMATION_FRAMES);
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
    if (!sprite_exists(animation->frames))
        animation = &art->poses[POSE_MOVING];
    struct legend legend = creature_legend;
    legend.roles[COAT_LETTER] = (uint16_t)art->coats[creature->rarity];
    sprite_paint(canvas, current_frame(animation, creature->pose_ticks), creature->at, &legend,
                 facing_of(creature->facing));
}

static bool is_hidden(const struct touches *touches, thing_id id)
{
    for (int32_t i = 0; i < touches->hidden_count; i++) {
        if (touches->hidden[i] == id)
            return true;
    }
    return id == touches->lifted;
}

struct creature_painter {
    const struct stage *stage;
};

static void paint_unless_hidden(void *context, const struct creature *creature)
{
    const struct stage *stage = ((const struct creature_painter *)context)->stage;
    if (is_hidden(&stage->touches, creature->id))
        return;
    struct canvas canvas = stage->canvas;
    const struct creature_rule *rule = creature_rules[creature->kind];
    /* What swims counts as further back, so that it passes under a hull or a jetty. */
    const int32_t rows_back = rule->habitat == HABITAT_WATER ? 1 : 0;
    if (rule->habitat != HABITAT_AIR && !rule->in_front)
        canvas = canvas_standing(&canvas, point_offset(creature->at, 0, -rows_back));
    scene_paint_creature(&canvas, creature);
}

void creatures_paint(const struct stage *stage, enum creature_layer layer)
{
    const int32_t time_of_day = look_time_of_day(stage_look(stage), stage->world->tick);
    const struct rect area =
        rect_grow(view_bounds(stage->canvas.view), OVERHANG_CELLS, OVERHANG_CELLS);
    uint64_t kinds = 0;
    for (enum creature_kind kind = 0; kind < CREATURE_KIND_COUNT; kind++) {
        if ((creature_rules[kind]->habitat == HABITAT_AIR) == (layer == CREATURES_ABOVE))
            kinds |= set_of((int32_t)kind);
    }
    wildlife_each_of_kinds(stage->world, time_of_day, area, kinds, paint_unless_hidden,
                           &(struct creature_painter){stage});
}
