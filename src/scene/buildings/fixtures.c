#include "fixtures.h"

#include "art/buildings/building_art.h"
#include "art/town/ornament_art.h"
#include "thorp/base/memory.h"

enum { PUFF_TICKS = 7, PUFF_SPACING = 3, FLICKER_TICKS = 3, SAIL_TICKS = 8 };

void fixtures_add(struct fixtures *fixtures, enum fixture_kind kind, struct point at)
{
    fixtures->items =
        memory_grow(fixtures->items, &fixtures->capacity, fixtures->count, sizeof *fixtures->items);
    fixtures->items[fixtures->count++] = (struct fixture){kind, at};
}

/* Counts steps of that length, out of time with every other place. It stands still in a calm. */
static int64_t beat(const struct stage *stage, struct point at, int32_t ticks)
{
    struct dice dice = dice_at(stage->world, DICE_FLICKER, at, 0);
    return (stage_animation_tick(stage) + dice_below(&dice, (int32_t)DAY_TICKS)) / ticks;
}

static void paint_smoke(const struct stage *stage, struct point at)
{
    const struct look *look = stage_look(stage);
    if (look->calm)
        return;
    const int64_t first = beat(stage, at, PUFF_TICKS) % PUFF_SPACING;
    for (int64_t i = first; i < PUFF_COUNT; i += PUFF_SPACING) {
        const struct puff *puff = &smoke_puffs[i];
        canvas_put(&stage->canvas, point_offset(at, puff->offset.x, puff->offset.y),
                   look_is_painted(look) ? puff->glyph : puff->faint_glyph, ROLE_SMOKE);
    }
}

static void paint_flame(const struct stage *stage, struct point at, const struct flame_art *art)
{
    struct dice dice = dice_at(stage->world, DICE_FLICKER, at, beat(stage, at, FLICKER_TICKS));
    canvas_put(&stage->canvas, at, dice_glyph(&dice, art->hearts), art->role);
    const uint32_t tongue = dice_glyph(&dice, art->tongues);
    canvas_put(&stage->canvas, point_offset(at, 0, -1), tongue,
               dice_percent(&dice, 50) ? ROLE_FLAME : ROLE_EMBER);
}

static void paint_sails(const struct stage *stage, struct point hub)
{
    const struct sprite *sails = &sail_sprites[beat(stage, hub, SAIL_TICKS) % SAIL_FRAMES];
    const struct point foot = point_offset(hub, 0, sprite_area(sails, hub).height / 2);
    sprite_paint(&stage->canvas, sails, foot, &ornament_legend, FACING_AS_DRAWN);
}

static void paint_motion(const struct stage *stage, struct point at, const struct motion_art *art)
{
    const uint32_t glyph = glyph_in_turn(art->frames, beat(stage, at, art->ticks));
    if (glyph != ' ')
        canvas_put(&stage->canvas, at, glyph, art->role);
}

void fixtures_paint(const struct stage *stage, const struct fixtures *fixtures)
{
    for (int32_t i = 0; i < fixtures->count; i++) {
        const struct fixture *fixture = &fixtures->items[i];
        if (motion_arts[fixture->kind].frames)
            paint_motion(stage, fixture->at, &motion_arts[fixture->kind]);
        else if (fixture->kind == FIXTURE_SMOKE || fixture->kind == FIXTURE_FUMES)
            paint_smoke(stage, fixture->at);
        else if (fixture->kind == FIXTURE_SAILS)
            paint_sails(stage, fixture->at);
        else if (fixture->kind == FIXTURE_CAMPFIRE)
            paint_flame(stage, fixture->at, &campfire_art);
        else
            paint_flame(stage, fixture->at, &blaze_art);
    }
}
