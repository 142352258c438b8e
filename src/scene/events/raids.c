#include "raids.h"

#include "art/town/banner_art.h"

enum { BRAZIER_COLUMNS = 5, FLICKER_TICKS = 4, SCUFFLE_STEP_TICKS = 2 };

bool raids_find_brazier(const struct district *district, struct point *foot)
{
    *foot = point_offset(district->politics.government.alarm_at, -BRAZIER_COLUMNS, 2);
    return district->politics.government.alarm != 0;
}

void raids_paint_brazier(const struct stage *stage, const struct district *district)
{
    struct point foot;
    if (!raids_find_brazier(district, &foot))
        return;
    const tick_t step = stage_animation_tick(stage) / FLICKER_TICKS;
    sprite_paint(&stage->canvas, &brazier_sprites[step % COUNT_OF(brazier_sprites)], foot,
                 &banner_legend, FACING_AS_DRAWN);
}

/* Half way from what the raiders want to the foremost of them; false if they have gone. */
static bool find_scuffle(const struct stage *stage, const struct district *district,
                         struct point *at)
{
    const struct government *government = &district->politics.government;
    for (int32_t side = 0; side < NEIGHBOUR_MAX; side++) {
        const int32_t index = stage_plan(stage, district)->neighbours[side];
        const struct district *foe = &stage->world->districts[max32(index, 0)];
        const villager_set band = foe->census.with_purpose[PURPOSE_RAIDING];
        if (index == NO_SLOT || !band || foe->politics.party.to != district->index ||
            foe->politics.party.meets != government->alarm)
            continue;
        const struct point front = foe->villagers[set_first(band)].walk.to;
        *at = (struct point){(front.x + government->alarm_at.x) / 2,
                             (front.y + government->alarm_at.y + 1) / 2};
        return true;
    }
    return false;
}

void raids_paint_scuffle(const struct stage *stage, const struct district *district)
{
    const tick_t alarm = district->politics.government.alarm;
    const tick_t since = stage->world->tick - alarm;
    struct point at;
    if (alarm == 0 || since < 0 || since >= SCUFFLE_TICKS || !find_scuffle(stage, district, &at))
        return;
    const tick_t step = stage_look(stage)->calm ? 0 : since / SCUFFLE_STEP_TICKS;
    sprite_paint(&stage->canvas, &scuffle_sprites[step % SCUFFLE_FRAMES], at, &banner_legend,
                 FACING_AS_DRAWN);
}
