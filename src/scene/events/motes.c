#include "motes.h"

enum { STAGGER_TICKS = 5 }; /* from one mote to the next */

void motes_paint(const struct stage *stage, const struct motes *motes, struct point centre)
{
    const struct rect area = rect_near(centre, motes->columns, motes->rows);
    const tick_t now = stage_animation_tick(stage);
    for (int32_t i = 0; i < motes->count; i++) {
        const int64_t step = (now + (tick_t)STAGGER_TICKS * i) / motes->step_ticks;
        struct dice dice =
            dice_at(stage->world, DICE_SPARKLE, centre, step / motes->steps * motes->count + i);
        struct point at = dice_point(&dice, area);
        at.y += motes->rows_per_step * (int32_t)(step % motes->steps);
        canvas_put(&stage->canvas, at, dice_glyph(&dice, motes->glyphs), motes->roles[i % 2]);
    }
}
