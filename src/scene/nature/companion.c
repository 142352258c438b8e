/* The companion is large, so it moves seldom: each move repaints many cells. */
#include "companion.h"

#include "art/creatures/companion_art.h"
#include "thorp/scene/companion.h"

#include <string.h>

enum { STRIDE_TICKS = 2, FRAME_TICKS = 5, BLINK_PERIOD_TICKS = 37, BLINK_TICKS = 2 };

struct depiction {
    const struct canvas *canvas;
    const struct companion_art *art;
    struct legend legend;
    struct expression expression;
    enum facing facing;
    enum glow daylight; /* where no lamp shines, in place of any shadow on the ground */
};

static const struct companion_art *art_of(const struct world *world)
{
    return &companion_arts[world_companion(world)->size];
}

static struct point feet_of(const struct world *world, const struct companion *companion)
{
    const struct walk *walk = &companion->walk;
    const tick_t lag = world->tick < walk->end ? world->tick % STRIDE_TICKS : 0;
    return walk_position(world->land, walk, world->tick - lag);
}

struct point scene_companion_feet(const struct world *world)
{
    return feet_of(world, world_companion(world));
}

struct rect scene_companion_area(const struct world *world, struct point feet)
{
    const struct companion_art *art = art_of(world);
    const struct rect head =
        sprite_area(&art->head, point_offset(feet, art->neck.x, art->neck.y - 1));
    const int32_t reach = head.x + head.width - 1 - feet.x;
    return (struct rect){feet.x - reach, head.y, 2 * reach + 1, feet.y - head.y + 1};
}

static void paint_stroke(const void *context, struct stroke stroke)
{
    const struct depiction *depiction = context;
    const uint32_t glyph = stroke.glyph == EYE_GLYPH     ? depiction->expression.eye
                           : stroke.glyph == MOUTH_GLYPH ? depiction->expression.mouth
                                                         : stroke.glyph;
    const enum glow ground = canvas_glow(depiction->canvas, stroke.at);
    const enum glow glow = glow_is_lamplight(ground) ? ground : depiction->daylight;
    /* Its features lie on fur, and not on the ground. */
    if (strchr(FEATURE_LETTERS, stroke.letter))
        canvas_put_lit(depiction->canvas, stroke.at, ' ', depiction->legend.roles[FUR_LETTER],
                       glow);
    canvas_put_lit(depiction->canvas, stroke.at, glyph, depiction->legend.roles[stroke.letter],
                   glow);
}

static struct depiction depict(const struct canvas *canvas, const struct world *world,
                               const struct companion *companion)
{
    struct depiction depiction = {
        .canvas = canvas,
        .art = &companion_arts[companion->size],
        .legend = companion_legend,
        .expression = companion_expressions[companion_mood(companion, world->tick)],
        .facing = facing_of(companion->walk.to.x - companion->walk.from.x)};
    const enum season season =
        calendar_season(look_season_tick(&canvas->palette->look, world->tick));
    depiction.legend.roles[FUR_LETTER] = (uint16_t)companion_coats[companion->name.seed % COATS];
    depiction.legend.roles[MOSS_LETTER] = (uint16_t)companion_mosses[season];
    return depiction;
}

static int32_t forwards(const struct depiction *depiction)
{
    return depiction->facing == FACING_MIRRORED ? -1 : 1;
}

/* Returns the cells of the head. Lying down, it has its body where its legs would be. */
static struct rect paint_beast(const struct depiction *depiction, struct point feet,
                               enum carriage carriage, bool strides)
{
    const struct companion_art *art = depiction->art;
    const bool lies = carriage == CARRIAGE_LYING;
    const struct point belly = point_offset(feet, 0, lies ? 0 : -1);
    const struct point chin = point_offset(belly, forwards(depiction) * art->neck.x,
                                           art->neck.y + (lies || carriage == CARRIAGE_NOSE_DOWN));
    struct depiction body = *depiction;
    body.daylight = GLOW_SHADOW; /* so that the head stands out from it */
    if (!lies)
        sprite_each_stroke(&art->legs[strides], feet, body.facing, paint_stroke, &body);
    sprite_each_stroke(&art->body, belly, body.facing, paint_stroke, &body);
    sprite_each_stroke(&art->head, chin, body.facing, paint_stroke, depiction);
    return sprite_area(&art->head, chin);
}

static void paint_prop(const struct depiction *depiction, const struct antic *antic, int32_t frame,
                       struct point feet, struct rect head)
{
    const struct sprite *prop = &antic->props[frame % sprite_count(antic->props, 2)];
    const int32_t middle = rect_centre(head).x;
    const struct point places[] = {
        [PROP_OVER_HEAD] = {middle, head.y - 1},
        [PROP_AT_MOUTH] = {middle + forwards(depiction) * (head.width / 2 + 1), feet.y},
        [PROP_ON_BACK] = {feet.x - forwards(depiction) * depiction->art->neck.x,
                          feet.y - min32(sprite_rows(&depiction->art->body), 4)},
    };
    sprite_paint(depiction->canvas, prop, places[antic->place], &depiction->legend,
                 FACING_AS_DRAWN);
}

const struct companion *companion_on_stage(const struct stage *stage)
{
    for (int32_t i = 0; i < stage->district_count; i++) {
        const struct companion *companion = &stage->districts[i]->companion;
        if (companion->id != ID_NONE && companion->id != stage->touches.lifted)
            return companion;
    }
    return NULL;
}

void companion_paint(const struct stage *stage, const struct companion *companion)
{
    static const struct antic at_ease = {0};
    const tick_t now = stage->world->tick;
    struct point feet = feet_of(stage->world, companion);
    if (!rect_contains(stage->reach, feet))
        return;
    /* A row nearer than its feet, to be in front of the signs that hang over a street. */
    const struct canvas canvas = canvas_standing(&stage->canvas, point_offset(feet, 0, 1));
    struct depiction depiction = depict(&canvas, stage->world, companion);
    const struct antic *antic = companion->step == STEP_DOING ? &companion_antics[companion->habit]
                                : companion->step == STEP_BRINGING ? &bringing_antic
                                                                   : &at_ease;
    const bool calm = stage_look(stage)->calm || stage_look(stage)->steadiness != STEADY_NOTHING;
    const int32_t frame = calm ? 0 : (int32_t)(now / FRAME_TICKS % 2);
    const bool is_moved = now < companion->feeling_until;
    if (stage->touches.waving == companion->id)
        depiction.expression = companion_expressions[MOOD_DELIGHTED];
    else if (companion_is_asleep(companion) && !is_moved)
        depiction.expression = sleeping_expression;
    else if (!calm && !is_moved && now % BLINK_PERIOD_TICKS < BLINK_TICKS)
        depiction.expression.eye = sleeping_expression.eye;
    const bool is_sorry = is_moved && companion->feeling == MOOD_SORRY && antic == &at_ease;
    const bool walks = now < companion->walk.end;
    feet.y -= antic->carriage == CARRIAGE_HOPPING && frame == 1;
    const struct rect head =
        paint_beast(&depiction, feet, is_sorry && !walks ? CARRIAGE_LYING : antic->carriage,
                    walks && now / STRIDE_TICKS % 2);
    if (sprite_exists(&antic->props[0]))
        paint_prop(&depiction, antic, frame, feet, head);
    canvas_put(&stage->canvas, (struct point){head.x + head.width, head.y - frame * is_moved},
               depiction.expression.sign, depiction.expression.sign_role);
}

void companion_paint_dangling(const struct canvas *canvas, const struct world *world,
                              struct point feet)
{
    struct depiction depiction = depict(canvas, world, world_companion(world));
    depiction.expression = companion_expressions[MOOD_ASTONISHED];
    paint_beast(&depiction, feet, CARRIAGE_STANDING, true);
}
