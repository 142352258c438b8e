#include "fixtures.h"

#include "art/building_art.h"
#include "thorp/base/memory.h"

enum { PUFF_TICKS = 7, PUFF_SPACING = 3, FLICKER_TICKS = 3, SAIL_TICKS = 8 };

void fixtures_add(struct fixtures *fixtures, enum fixture_kind kind, struct point at)
{
    if (fixtures->count == fixtures->room) {
        fixtures->room = 2 * fixtures->room + PLOT_MAX;
        fixtures->items =
            memory_resize(fixtures->items, (size_t)fixtures->room, sizeof *fixtures->items);
    }
    fixtures->items[fixtures->count++] = (struct fixture){kind, at};
}

/* Counts steps of that length, out of time with every other place. It stands still in a calm. */
static int64_t beat(const struct stage *stage, struct point at, int32_t ticks)
{
    struct dice dice = dice_at(stage->world, DICE_FLICKER, at, 0);
    const tick_t tick = stage_look(stage)->calm ? 0 : stage->world->tick;
    return (tick + dice_below(&dice, (int32_t)DAY_TICKS)) / ticks;
}

static void paint_smoke(const struct stage *stage, struct point at)
{
    static const struct {
        struct point offset;
        uint32_t glyph;
    } puffs[] = {{{0, -1}, 'o'}, {{1, -2}, 'o'}, {{2, -2}, U'°'}, {{3, -3}, U'·'}};
    if (stage_look(stage)->calm)
        return;
    const int64_t first = beat(stage, at, PUFF_TICKS) % PUFF_SPACING;
    for (int64_t i = first; i < COUNT_OF(puffs); i += PUFF_SPACING)
        canvas_put(&stage->canvas, point_offset(at, puffs[i].offset.x, puffs[i].offset.y),
                   puffs[i].glyph, ROLE_SMOKE);
}

static void paint_flame(const struct stage *stage, struct point at, const uint32_t *glyphs,
                        enum role role)
{
    struct dice dice = dice_at(stage->world, DICE_FLICKER, at, beat(stage, at, FLICKER_TICKS));
    canvas_put(&stage->canvas, at, dice_glyph(&dice, glyphs), role);
    const uint32_t tongue = dice_glyph(&dice, U"()(),'");
    canvas_put(&stage->canvas, point_offset(at, 0, -1), tongue,
               dice_percent(&dice, 50) ? ROLE_FLAME : ROLE_EMBER);
}

static void paint_sails(const struct stage *stage, struct point hub)
{
    static const struct legend legend = {{['d'] = ROLE_DOOR, ['a'] = ROLE_AWNING}};
    const struct sprite *sails = &sail_sprites[beat(stage, hub, SAIL_TICKS) % SAIL_FRAMES];
    const struct point foot = point_offset(hub, 0, sprite_area(sails, hub).height / 2);
    sprite_paint(&stage->canvas, sails, foot, &legend, FACING_AS_DRAWN);
}

void fixtures_paint(const struct stage *stage, const struct fixtures *fixtures)
{
    for (int32_t i = 0; i < fixtures->count; i++) {
        const struct fixture *fixture = &fixtures->items[i];
        if (fixture->kind == FIXTURE_SMOKE)
            paint_smoke(stage, fixture->at);
        else if (fixture->kind == FIXTURE_SAILS)
            paint_sails(stage, fixture->at);
        else if (fixture->kind == FIXTURE_CAMPFIRE)
            paint_flame(stage, fixture->at, U"▲", ROLE_EMBER);
        else
            paint_flame(stage, fixture->at, U"^^)(", ROLE_BLAZE);
    }
}
