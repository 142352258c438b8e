#include "people.h"

#include "dress.h"
#include "nature/companion.h"
#include "thorp/scene/companion.h"
#include "thorp/sim/query.h"
#include "town/banners.h"

enum { SIGN_TICKS = 12, SIGN_PERIOD_TICKS = 90 };

static const struct sign own_mark = {.glyph = U'♦', .role = ROLE_MARK_OWN};

/* Negative to the left. */
static int32_t heading(const struct stage *stage, const struct person *person)
{
    const struct villager *villager = person->villager;
    const struct plan *plan = stage_plan(stage, person->district);
    switch (villager->state) {
    case STATE_CHOPPING:
        return person->district->trees[villager->target].at.x - person->feet.x;
    case STATE_FISHING:
        return plan->shores[villager->target].facing;
    case STATE_BUILDING:
        return plan->plots[villager->target].door.x - person->feet.x;
    default:
        return villager->walk.to.x - villager->walk.from.x;
    }
}

/* Legs change with the cell, not the tick, so that a stride costs no output of its own. */
static enum posture posture_of(const struct person *person)
{
    if (person->strides)
        return (person->feet.x + person->feet.y) % 2 ? POSTURE_STRIDING : POSTURE_PASSING;
    return person->stance.seated ? POSTURE_SITTING : POSTURE_STANDING;
}

static struct figure figure_of(const struct stage *stage, const struct person *person)
{
    const struct world *world = stage->world;
    return (struct figure){
        .feet = person->feet,
        .facing = facing_of(heading(stage, person)),
        .outfit = dress_villager(world, stage_look(stage), person->district, person->villager),
        .posture = posture_of(person),
        .hold = person->id == stage->touches.waving ? HOLD_WAVING : person->stance.hold,
        .tick = world->tick + (tick_t)(hash_mix((uint64_t)person->id) % DAY_TICKS),
    };
}

struct point people_top(const struct stage *stage, const struct person *person)
{
    const struct figure figure = figure_of(stage, person);
    return figure_top(&figure, stage_look(stage));
}

static void paint_person(const struct stage *stage, const struct person *person)
{
    const struct figure figure = figure_of(stage, person);
    figure_paint(&stage->canvas, &figure);
    if (person->villager->state == STATE_TRAVELLING)
        banners_paint_carried(stage, person->district, person->villager, &figure);
    struct point above = point_offset(figure_top(&figure, stage_look(stage)), 0, -1);
    if (person->villager->heads_line &&
        world_line(stage->world, person->villager->line)->owner == stage->world->viewer) {
        canvas_put(&stage->canvas, above, own_mark.glyph, own_mark.role);
        above.x++;
    }
    const struct sign sign = poses_sign(person->villager, stage->world->tick);
    if (sign.constant || figure.tick % SIGN_PERIOD_TICKS < SIGN_TICKS)
        canvas_put(&stage->canvas, above, sign.glyph, sign.role);
}

/* Whether they may bear a mark or a banner. */
static bool stands_out(const struct stage *stage, const struct person *person)
{
    for (int32_t i = 0; i < TOUCHES_NAMED_MAX; i++) {
        if (stage->touches.named[i] == person->id)
            return true;
    }
    return person->villager->heads_line || person->villager->state == STATE_TRAVELLING ||
           person->id == stage->touches.waving;
}

/* A figure that is partly covered is only specks of colour, so it is left out. */
static bool is_shown(const struct stage *stage, const struct crowd *crowd, int32_t index)
{
    const struct person *person = &crowd->people[index];
    /* A figure reaches only one row below its feet. */
    struct rect feet = rect_grow(view_bounds(stage->canvas.view), FIGURE_REACH_CELLS, 1);
    feet.height += FIGURE_REACH_CELLS - 1;
    if (person->id == stage->touches.lifted || !rect_contains(feet, person->feet))
        return false;
    return !crowd_covers(crowd, index) || stands_out(stage, person);
}

void people_paint(const struct stage *stage, const struct crowd *crowd)
{
    const struct companion *companion = companion_on_stage(stage);
    const int32_t companion_row = companion ? scene_companion_feet(stage->world).y : 0;
    for (int32_t i = 0; i < crowd->count; i++) {
        if (companion && crowd->people[i].feet.y > companion_row) {
            companion_paint(stage, companion);
            companion = NULL;
        }
        if (is_shown(stage, crowd, i))
            paint_person(stage, &crowd->people[i]);
    }
    if (companion)
        companion_paint(stage, companion);
}
