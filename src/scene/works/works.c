#include "works.h"

#include "picture_painter.h"

enum { CRANE_ROWS = 4, POLE_COLUMNS = 5, PLANK_ROWS = 2 };

static struct rect picture_area_of(const struct plan *plan, const struct work *work)
{
    return work_picture_area(&work_pictures[work->kind], work_foot(plan, work));
}

struct rect work_area(const struct plan *plan, const struct work *work)
{
    const struct rect walls = picture_area_of(plan, work);
    return (struct rect){walls.x - 1, walls.y - CRANE_ROWS, walls.width + 2,
                         walls.height + CRANE_ROWS};
}

struct rect work_shadow(const struct plan *plan, const struct work *work)
{
    const struct rect walls = picture_area_of(plan, work);
    const int32_t rows = work->id != ID_NONE && work_is_finished(work) && !work->ruined;
    return (struct rect){walls.x + 2, walls.y + walls.height - rows, walls.width, rows};
}

bool work_shines(const struct stage *stage, const struct work *work)
{
    return work_is_finished(work) && !work->ruined && stage_is_gloomy(stage);
}

/* It grows course by course while a stage's time runs, and then waits for the stage to end. */
static int32_t built_pixels(const struct world *world, const struct work *work, int32_t rows)
{
    enum { PARTS = 16 };
    if (work_is_finished(work))
        return ALL_PIXELS;
    const tick_t stage_ticks = work_rules[work->kind].ticks / WORK_STAGES;
    const tick_t worked =
        work->ruined ? 0 : clamp64(slow_tick(world) - work->changed, 0, stage_ticks - 1);
    const int32_t parts = work->stage * PARTS + (int32_t)(worked * PARTS / stage_ticks);
    return 1 + (2 * rows - 1) * parts / (WORK_STAGES * PARTS);
}

/* The columns of the picture that have anything at that line or above, with one more each side. */
static struct rect span_from(const struct work_picture *picture, struct rect walls, int32_t line)
{
    int32_t first = walls.width / 2;
    int32_t last = first;
    for (int32_t row = 0; row <= 2 * max32(0, line) + 1; row++) {
        for (int32_t column = 0; column < walls.width; column++) {
            if (picture->pixels[row][column] != ' ') {
                first = min32(first, column);
                last = max32(last, column);
            }
        }
    }
    return (struct rect){walls.x + first - 1, walls.y + line, last - first + 3, 1};
}

/* Poles and planks stand before the newest courses, and rise a little above them. */
static void paint_scaffolding(const struct stage *stage, const struct work_picture *picture,
                              struct rect walls, int32_t pixels)
{
    enum { COVERED_ROWS = 1 };
    const struct work_site_art *art = &work_site_art;
    const int32_t built_line = walls.height - (pixels + 1) / 2;
    const int32_t top = max32(0, built_line - 2);
    for (int32_t line = top; line < walls.height; line++) {
        const struct rect span = span_from(picture, walls, min32(line + 1, walls.height - 1));
        const bool has_plank = (walls.height - line) % PLANK_ROWS == 0;
        for (int32_t x = span.x; x < span.x + span.width; x++) {
            const bool is_end = x == span.x || x == span.x + span.width - 1;
            const bool has_pole = is_end || (x - rect_centre(walls).x) % POLE_COLUMNS == 0;
            const uint32_t across = has_pole ? art->joint : art->plank;
            const uint32_t upright = has_pole ? art->pole : 0;
            if (is_end || line < built_line + COVERED_ROWS)
                canvas_put(&stage->canvas, (struct point){x, walls.y + line},
                           has_plank ? across : upright, ROLE_TIMBER);
        }
    }
    sprite_paint(&stage->canvas, &art->crane,
                 (struct point){rect_centre(walls).x + 2, walls.y + top - 1}, &art->legend,
                 FACING_AS_DRAWN);
    sprite_paint(&stage->canvas, &art->stack,
                 (struct point){walls.x + walls.width - 1, walls.y + walls.height - 1},
                 &art->legend, FACING_AS_DRAWN);
}

static void paint_rubble(const struct stage *stage, struct rect walls)
{
    for (struct point at = {walls.x - 1, walls.y + walls.height - 1}; at.x <= walls.x + walls.width;
         at.x++) {
        struct dice dice = dice_at(stage->world, DICE_DECAY, at, 0);
        const uint32_t glyph = dice_glyph(&dice, work_site_art.rubble);
        if (glyph != ' ')
            canvas_put(&stage->canvas, at, glyph,
                       dice_percent(&dice, 50) ? ROLE_BUSH : ROLE_WORK_STONE_SHADE);
    }
}

void work_paint(const struct stage *stage, const struct district *district, const struct work *work)
{
    const struct plan *plan = stage_plan(stage, district);
    const struct work_picture *picture = &work_pictures[work->kind];
    const struct point foot = work_foot(plan, work);
    const struct rect walls = picture_area_of(plan, work);
    const struct work_picture_state state = {.built_pixels =
                                                 built_pixels(stage->world, work, walls.height),
                                             .is_lit = work_shines(stage, work),
                                             .is_snowy = stage_season(stage, foot) == LOCAL_WINTER,
                                             .is_ruined = work->ruined};
    /* It does not stand in its own shadow. */
    struct stage lit = *stage;
    if (!stage_is_dark(stage))
        lit.canvas.glows = NULL;
    work_picture_paint(&lit, picture, foot, state);
    if (work->ruined)
        paint_rubble(stage, walls);
    else if (work_is_rising(work))
        paint_scaffolding(stage, picture, walls, state.built_pixels);
}
