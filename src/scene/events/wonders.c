#include "wonders.h"

#include "art/events/wonder_art.h"
#include "motes.h"
#include "sky/clouds.h"
#include "sky/rainfall.h"
#include "works/picture_painter.h"

enum {
    FRAME_TICKS = 6,
    BOLT_TICKS = 5,
    BOLT_ROWS = 14,
    SHOWER_ROWS = 6,
    DOVES = 7,
    DOVE_GAP_COLUMNS = 7,
    RAINBOW_PIXELS = 19,        /* its radius */
    RAINBOW_COLUMNS_A_TICK = 4, /* as it is drawn out, and as it fades */
};

static int32_t age_of(const struct stage *stage, const struct wonder_mark *mark)
{
    return (int32_t)(stage->world->tick - mark->began);
}

static void paint_cloud(const struct stage *stage, const struct wonder_mark *mark)
{
    clouds_paint_one(stage, point_offset(mark->at, 0, -SHOWER_ROWS), (uint64_t)mark->began);
}

static void paint_bolt(const struct stage *stage, const struct wonder_mark *mark)
{
    if (age_of(stage, mark) < BOLT_TICKS && !stage_look(stage)->calm)
        rainfall_paint_bolt(stage, mark->at, BOLT_ROWS);
}

/* They fan out and climb. In a calm they hang where they would be half way. */
static void paint_doves(const struct stage *stage, const struct wonder_mark *mark)
{
    const int32_t ticks = wonder_rules[WONDER_PEACE].ticks;
    const int32_t age = stage_look(stage)->calm ? ticks / 2 : age_of(stage, mark);
    for (int32_t dove = 0; dove < DOVES; dove++) {
        const int32_t side = dove - DOVES / 2;
        const struct point at =
            point_offset(mark->at, side * (DOVE_GAP_COLUMNS * (ticks + 2 * age)) / (2 * ticks),
                         -1 - dove % 3 - age / (8 + abs32(side)));
        sprite_paint(&stage->canvas, &dove_sprites[(age / 2 + dove) % 2], at, &wonder_legend,
                     facing_of(side));
    }
}

/* At a pixel that far from the middle of the bow. */
static enum role band_at(int32_t across, int32_t up)
{
    const int32_t squared = across * across + up * up;
    for (int32_t band = 0; band < RAINBOW_BANDS; band++) {
        const int32_t radius = RAINBOW_PIXELS - band;
        if (squared < radius * radius + radius && squared >= radius * radius - radius)
            return rainbow_bands[band];
    }
    return ROLE_NONE;
}

/* Its right foot is at the mark. */
static void paint_rainbow(const struct stage *stage, const struct wonder_mark *mark)
{
    const struct point middle = point_offset(mark->at, RAINBOW_BANDS / 2 - RAINBOW_PIXELS, -1);
    const int32_t left = (int32_t)(mark->until - stage->world->tick);
    const int32_t first = max32(-RAINBOW_PIXELS, RAINBOW_PIXELS - left * RAINBOW_COLUMNS_A_TICK);
    const int32_t last =
        min32(RAINBOW_PIXELS, (age_of(stage, mark) + 1) * RAINBOW_COLUMNS_A_TICK - RAINBOW_PIXELS);
    for (int32_t across = first; across <= last; across++) {
        for (int32_t rows = 0; 2 * rows <= RAINBOW_PIXELS; rows++) {
            const struct point at = point_offset(middle, across, -rows);
            const enum role lower = band_at(across, 2 * rows);
            if (look_has_blocks(stage_look(stage)))
                pixels_paint(&stage->canvas, at, band_at(across, 2 * rows + 1), lower);
            else
                canvas_put(&stage->canvas, at, '=', lower);
        }
    }
}

/* What a table cannot hold. */
static void (*const wonder_painters[WONDER_COUNT])(const struct stage *,
                                                   const struct wonder_mark *) = {
    [WONDER_RAIN] = paint_cloud,
    [WONDER_LIGHTNING] = paint_bolt,
    [WONDER_PEACE] = paint_doves,
    [WONDER_RAINBOW] = paint_rainbow,
};

void wonders_paint(const struct stage *stage, const struct district *district)
{
    for (enum wonder wonder = 0; wonder < WONDER_COUNT; wonder++) {
        const struct wonder_mark *mark = &district->wonders[wonder];
        const struct wonder_art *art = &wonder_arts[wonder];
        if (stage->world->tick >= mark->until)
            continue;
        const int32_t frame = stage_look(stage)->calm ? 0 : age_of(stage, mark) / FRAME_TICKS % 2;
        motes_paint(stage, &art->motes, point_offset(mark->at, 0, -art->motes_rows_up));
        if (wonder_painters[wonder])
            wonder_painters[wonder](stage, mark);
        if (sprite_exists(art->frames))
            sprite_paint(&stage->canvas, &art->frames[frame],
                         point_offset(mark->at, 0, -art->frames_rows_up), &wonder_legend,
                         FACING_AS_DRAWN);
    }
}
