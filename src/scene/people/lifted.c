#include "lifted.h"

#include "art/events/wonder_art.h"
#include "dress.h"
#include "figure.h"
#include "nature/companion.h"
#include "thorp/scene/companion.h"
#include "thorp/scene/creature.h"
#include "thorp/sim/query.h"

enum { KICK_TICKS = 2 };

/* Returns the top of their head. */
static struct point paint_villager(const struct stage *stage, struct found found, struct point feet)
{
    const struct world *world = stage->world;
    const bool kicks = stage_animation_tick(stage) / KICK_TICKS % 2;
    const struct figure figure = {.feet = feet,
                                  .outfit = dress_villager(world, stage_look(stage), found.district,
                                                           &found.district->villagers[found.slot]),
                                  .posture = kicks ? POSTURE_STRIDING : POSTURE_PASSING,
                                  .hold = HOLD_ARMS_UP,
                                  .tick = world->tick};
    figure_paint(&stage->canvas, &figure);
    return figure_top(&figure, stage_look(stage));
}

void lifted_paint(const struct stage *stage)
{
    const struct world *world = stage->world;
    const thing_id id = stage->touches.lifted;
    const struct point feet = point_offset(stage->touches.lifted_to, 0, -1);
    struct point top = feet;
    struct creature creature;
    if (world_villager(world, id)) {
        top = paint_villager(stage, world_find(world, id), feet);
    } else if (id == COMPANION_ID && world_companion(world)) {
        companion_paint_dangling(&stage->canvas, world, feet);
        top.y = scene_companion_area(world, feet).y;
    } else if (wildlife_identify(world->land->seed, id, &creature)) {
        creature.at = feet;
        creature.facing = 1;
        creature.pose_ticks = (int32_t)(world->tick % DAY_TICKS);
        scene_paint_creature(&stage->canvas, &creature);
        top.y = creature_area(&creature).y;
    }
    sprite_paint(&stage->canvas, &hand_sprite, point_offset(top, 0, -1), &wonder_legend,
                 FACING_AS_DRAWN);
}
