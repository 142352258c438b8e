#include "occasions.h"

#include "sky/clouds.h"
#include "sky/rainfall.h"

enum {
    FIREWORK_STEP_TICKS = 2,
    FIREWORK_PERIOD_TICKS = 22,
    FIREWORK_ROWS_UP = 9,
    BOLT_TICKS = 5,
    BOLT_ROWS = 14,
    SHOWER_ROWS = 6,
};

/* Motes that drift through an area, each for a few steps. */
struct motes {
    const uint32_t *glyphs;
    enum role roles[2];
    int32_t count, columns, rows; /* the area lies around a point, this far each way */
    int32_t steps, step_ticks, rows_per_step;
};

static const struct motes confetti = {.glyphs = U"*·♥'",
                                      .roles = {ROLE_HEART, ROLE_FLOWER_WHITE},
                                      .count = 6,
                                      .columns = 7,
                                      .rows = 2,
                                      .steps = 3,
                                      .step_ticks = 4,
                                      .rows_per_step = 1};
static const struct motes blessing = {.glyphs = U"*+·★",
                                      .roles = {ROLE_GOLD, ROLE_SHOUT},
                                      .count = 22,
                                      .columns = 14,
                                      .rows = 4,
                                      .steps = 4,
                                      .step_ticks = 3,
                                      .rows_per_step = -1};
static const struct motes shower = {.glyphs = U"|'",
                                    .roles = {ROLE_RAIN, ROLE_SPLASH},
                                    .count = 12,
                                    .columns = 9,
                                    .rows = 1,
                                    .steps = 4,
                                    .step_ticks = 1,
                                    .rows_per_step = 1};
static const struct motes cinders = {.glyphs = U"·'*",
                                     .roles = {ROLE_EMBER, ROLE_FLAME},
                                     .count = 4,
                                     .columns = 2,
                                     .rows = 0,
                                     .steps = 3,
                                     .step_ticks = 2,
                                     .rows_per_step = -1};

/* In a calm they hang still. */
static void paint_motes(const struct stage *stage, const struct motes *motes, struct point centre)
{
    const struct rect area =
        rect_grow((struct rect){centre.x, centre.y, 1, 1}, motes->columns, motes->rows);
    const tick_t now = stage_look(stage)->calm ? 0 : stage->world->tick;
    for (int32_t i = 0; i < motes->count; i++) {
        const int64_t step = (now + INT64_C(5) * i) / motes->step_ticks;
        struct dice dice =
            dice_at(stage->world, DICE_SPARKLE, centre, step / motes->steps * motes->count + i);
        struct point at = dice_point(&dice, area);
        at.y += motes->rows_per_step * (int32_t)(step % motes->steps);
        canvas_put(&stage->canvas, at, dice_glyph(&dice, motes->glyphs), motes->roles[i % 2]);
    }
}

static void paint_firework(const struct stage *stage, struct rect square)
{
    /* clang-format off */
    static const struct sprite steps[] = {
        {{U"'"}, {"y"}},
        {{U"|", U" "}, {"y", " "}},
        {{U"*", U" ", U" "}, {"y", " ", " "}},
        {{U" \\|/ ",
          U"- * -",
          U" /|\\ ",
          U"     "}, {" ccc ", "c y c", " ccc ", "     "}},
        {{U" *  *  * ",
          U"*  · ·  *",
          U" *  *  * ",
          U"         "}, {" c  c  c ", "c  y y  c", " c  c  c ", "         "}},
        {{U"·   ·   ·",
          U"         ",
          U" ·  ·  · "}, {"c   c   c", "         ", " c  c  c "}},
    };
    /* clang-format on */
    static const uint8_t colours[] = {ROLE_HEART, ROLE_FIREFLY, ROLE_FLAME, ROLE_SHOUT};
    const tick_t now = stage->world->tick;
    const int64_t step = now % FIREWORK_PERIOD_TICKS / FIREWORK_STEP_TICKS;
    if (step >= COUNT_OF(steps))
        return;
    struct dice dice =
        dice_at(stage->world, DICE_SPARKLE, rect_centre(square), now / FIREWORK_PERIOD_TICKS);
    const struct point at = dice_point(&dice, rect_grow(square, square.width, 0));
    const struct legend legend = {
        {['y'] = ROLE_GOLD, ['c'] = colours[dice_below(&dice, COUNT_OF(colours))]}};
    sprite_paint(&stage->canvas, &steps[step], point_offset(at, 0, -FIREWORK_ROWS_UP), &legend,
                 FACING_AS_DRAWN);
}

static void paint_wonder(const struct stage *stage, enum wonder wonder,
                         const struct wonder_mark *mark)
{
    if (wonder == WONDER_BLESSING) {
        paint_motes(stage, &blessing, mark->at);
    } else if (wonder == WONDER_RAIN) {
        paint_motes(stage, &shower, point_offset(mark->at, 0, 2 - SHOWER_ROWS));
        clouds_paint_one(stage, point_offset(mark->at, 0, -SHOWER_ROWS), (uint64_t)mark->began);
    } else if (stage->world->tick - mark->began < BOLT_TICKS && !stage_look(stage)->calm) {
        rainfall_paint_bolt(stage, mark->at, BOLT_ROWS);
    } else {
        paint_motes(stage, &cinders, mark->at);
    }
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
    /* clang-format off */
    static const struct sprite arch = {{U" ✿*✿*✿ ",
                                        U"*     *",
                                        U"|     |"}, {" 12121 ", "2     2", "t     t"}};
    static const struct sprite bier = {{U"i[_+_]i"}, {"ldddddl"}};
    /* clang-format on */
    static const struct legend legend = {{['1'] = ROLE_HEART,
                                          ['2'] = ROLE_SHOUT,
                                          ['t'] = ROLE_SAIL,
                                          ['d'] = ROLE_TUNIC_MOURNING,
                                          ['l'] = ROLE_LAMP}};
    if (is_holding(stage, &district->town, CEREMONY_WEDDING))
        sprite_paint(&stage->canvas, &arch, venue(stage, district), &legend, FACING_AS_DRAWN);
    else if (is_holding(stage, &district->town, CEREMONY_FUNERAL))
        sprite_paint(&stage->canvas, &bier, venue(stage, district), &legend, FACING_AS_DRAWN);
}

void occasions_paint_overhead(const struct stage *stage, const struct district *district)
{
    const bool calm = stage_look(stage)->calm;
    if (!calm && is_holding(stage, &district->town, CEREMONY_WEDDING))
        paint_motes(stage, &confetti, point_offset(venue(stage, district), 0, -3));
    if (!calm && district->town.fortune == FORTUNE_FESTIVAL && stage_is_dark(stage))
        paint_firework(stage, stage_plan(stage, district)->square);
    for (enum wonder wonder = 0; wonder < WONDER_COUNT; wonder++) {
        if (stage->world->tick < district->wonders[wonder].until)
            paint_wonder(stage, wonder, &district->wonders[wonder]);
    }
}
