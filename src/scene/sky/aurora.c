#include "aurora.h"

#include "thorp/base/noise.h"
#include "thorp/scene/rgb.h"

enum {
    STEP_TICKS = 40,
    FOLD_COLUMNS = 19,
    GLOW_COLUMNS = 31,
    RAY_COLUMNS = 2,
    BRIGHTEST_PERCENT = 62,
    INDEXED_FROM_PERCENT = 18, /* where colours cannot be mixed, fainter light does not show */
    CURTAIN_ROWS = 14,
    CURTAIN_SPACING_ROWS = 34,
};

bool aurora_shows(const struct world *world, const struct palette *palette)
{
    return palette->hour == HOUR_NIGHT && palette->look.steadiness == STEADY_NOTHING &&
           look_is_painted(&palette->look) && calendar_has_aurora(world->land, world->tick);
}

struct aurora_ray aurora_ray(const struct world *world, int32_t curtain, int32_t column,
                             int32_t height)
{
    const uint64_t seed = hash_add(world->land->seed + DICE_AURORA, curtain);
    const tick_t clock = world->tick + floor_modulo(INT64_C(7) * column, STEP_TICKS);
    const int32_t step = (int32_t)(clock / STEP_TICKS % INT16_MAX);
    const int32_t fold = noise_value(seed, column + step, step, FOLD_COLUMNS);
    const int32_t glow =
        2 * noise_value(seed + 1, column - step, step, GLOW_COLUMNS) - NOISE_ONE * 2 / 3;
    const int32_t ray = NOISE_ONE + noise_value(seed + 2, column, step / 2, RAY_COLUMNS);
    const int32_t percent = BRIGHTEST_PERCENT * clamp32(glow, 0, NOISE_ONE) / NOISE_ONE;
    return (struct aurora_ray){.hem = height / 3 + 2 * height * fold / (3 * NOISE_ONE),
                               .length = max32(1, height * ray / (6 * NOISE_ONE)),
                               .percent = percent * ray / (2 * NOISE_ONE)};
}

colour_t aurora_light(const struct palette *palette, struct aurora_ray ray, int32_t down,
                      colour_t colour)
{
    const int32_t up = ray.hem - 1 - down;
    if (up < 0 || up >= ray.length)
        return colour;
    const int32_t percent =
        up == 0 ? ray.percent / 2 : ray.percent * (ray.length - up + 1) / ray.length;
    const colour_t hem = palette_pen(palette, ROLE_AURORA).ink;
    const colour_t top = palette_pen(palette, ROLE_AURORA_TOP).ink;
    if (!colour_is_rgb(colour))
        return percent < INDEXED_FROM_PERCENT ? colour : up < 3 ? hem : top;
    const uint32_t light =
        rgb_mix(colour_value(hem), colour_value(top), min32(100, 130 * up / ray.length));
    return COLOUR_RGB(rgb_mix(colour_value(colour), light, percent));
}

static void paint_ray(const struct canvas *canvas, struct aurora_ray ray, struct point top)
{
    for (int32_t row = (ray.hem - ray.length) / 2; ray.percent > 0 && 2 * row < ray.hem; row++) {
        struct cell *cell = canvas_edit(canvas, point_offset(top, 0, row));
        if (!cell)
            continue;
        const colour_t lit = aurora_light(canvas->palette, ray, 2 * row, cell->paper);
        if (colour_is_rgb(cell->paper)) {
            cell->ink = aurora_light(canvas->palette, ray, 2 * row, cell->ink);
            cell->paper = lit;
        } else if (lit != cell->paper && cell->glyph == ' ') {
            *cell = (struct cell){.glyph = U'░', .ink = lit, .paper = cell->paper};
        }
    }
}

void aurora_paint(const struct stage *stage)
{
    if (!aurora_shows(stage->world, stage->canvas.palette))
        return;
    const struct rect view = view_bounds(stage->canvas.view);
    const struct rect curtains = blocks_over(view, 1, CURTAIN_SPACING_ROWS);
    for (int32_t curtain = curtains.y; curtain < curtains.y + curtains.height; curtain++) {
        const int32_t top = curtain * CURTAIN_SPACING_ROWS;
        for (int32_t x = view.x; x < view.x + view.width && top + CURTAIN_ROWS > view.y; x++)
            paint_ray(&stage->canvas, aurora_ray(stage->world, curtain, x, 2 * CURTAIN_ROWS),
                      (struct point){x, top});
    }
}
