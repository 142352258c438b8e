#include "occasions.h"

#include "art/events/occasion_art.h"
#include "art/town/ornament_art.h"
#include "motes.h"

enum {
    CONFETTI_ROWS_UP = 3,
    FIREWORK_STEP_TICKS = 2,
    FIREWORK_PERIOD_TICKS = 22,
    FIREWORK_ROWS_UP = 9,
};

static void paint_firework(const struct stage *stage, struct rect square)
{
    const tick_t now = stage->world->tick;
    const int64_t step = now % FIREWORK_PERIOD_TICKS / FIREWORK_STEP_TICKS;
    if (step >= FIREWORK_STEPS)
        return;
    struct dice dice =
        dice_at(stage->world, DICE_SPARKLE, rect_centre(square), now / FIREWORK_PERIOD_TICKS);
    const struct point at = dice_point(&dice, rect_grow(square, square.width, 0));
    sprite_paint(&stage->canvas, &firework_sprites[step], point_offset(at, 0, -FIREWORK_ROWS_UP),
                 &firework_legends[dice_below(&dice, FIREWORK_COLOURS)], FACING_AS_DRAWN);
}

static bool is_holding(const struct stage *stage, const struct town *town, enum ceremony_kind kind)
{
    return town->ceremony.kind == kind && stage->world->tick < town->ceremony.until;
}

static struct point venue(const struct stage *stage, const struct district *district)
{
    return stage_plan(stage, district)->plots[district->town.ceremony.plot].door;
}

void occasions_paint_props(const struct stage *stage, const struct district *district)
{
    const enum ceremony_kind kind = district->town.ceremony.kind;
    if (sprite_exists(&ceremony_sprites[kind]) && is_holding(stage, &district->town, kind))
        sprite_paint(&stage->canvas, &ceremony_sprites[kind], venue(stage, district),
                     &ornament_legend, FACING_AS_DRAWN);
}

void occasions_paint_overhead(const struct stage *stage, const struct district *district)
{
    const bool calm = stage_look(stage)->calm;
    if (!calm && is_holding(stage, &district->town, CEREMONY_WEDDING))
        motes_paint(stage, &confetti_motes,
                    point_offset(venue(stage, district), 0, -CONFETTI_ROWS_UP));
    if (!calm && district->town.fortune == FORTUNE_FESTIVAL && stage_is_dark(stage))
        paint_firework(stage, stage_plan(stage, district)->square);
}
