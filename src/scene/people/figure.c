#include "figure.h"

#include "thorp/scene/rgb.h"

enum { CLOSE_DISTANCE = 70 }; /* between colours that cannot be told apart at a glance */

struct figure_brush {
    struct canvas canvas;
    const struct figure *figure;
};

static bool is_close_to_skin(const struct canvas *canvas, struct point at, enum role skin)
{
    if (!canvas_shows(canvas, at))
        return false;
    const struct cell *behind = grid_at(canvas->grid, view_to_grid(canvas->view, at));
    const struct pen pen = canvas->palette->pens[canvas_glow(canvas, at)][skin];
    return rgb_distance_squared(rgb_of_colour(behind->paper), rgb_of_colour(pen.paper)) <
           CLOSE_DISTANCE * CLOSE_DISTANCE;
}

static void paint_stroke(const void *context, struct stroke stroke)
{
    const struct figure_brush *brush = context;
    const struct figure_part *part = &figure_parts[stroke.letter];
    const enum role *dyes = brush->figure->outfit.dyes;
    if (part->is_outline && !is_close_to_skin(&brush->canvas, stroke.at, dyes[DYE_SKIN]))
        return;
    if (part->is_face)
        canvas_put(&brush->canvas, stroke.at, ' ', dyes[DYE_SKIN]);
    canvas_put(&brush->canvas, stroke.at, stroke.glyph, part->dye ? dyes[part->dye] : part->role);
}

/* Paints a sprite with the middle of its top row at `top`. */
static void hang(const struct figure_brush *brush, const struct sprite *sprite, struct point top)
{
    if (sprite_exists(sprite))
        sprite_each_stroke(sprite, point_offset(top, 0, sprite_rows(sprite) - 1),
                           brush->figure->facing, paint_stroke, brush);
}

static const struct sprite *body_sprite(const struct figure *figure, const struct look *look)
{
    for (const struct body *body = figure->outfit.body;; body = body->based_on) {
        const struct body_sprites *sprites = &body->postures[figure->posture];
        const struct sprite *blocks = look_is_painted(look) ? &sprites->painted : &sprites->inked;
        const struct sprite *sprite = look->ascii ? &sprites->lines : blocks;
        if (sprite_exists(sprite))
            return sprite;
    }
}

struct point figure_top(const struct figure *figure, const struct look *look)
{
    return point_offset(figure->feet, 0, 1 - sprite_rows(body_sprite(figure, look)));
}

void figure_paint(const struct canvas *canvas, const struct figure *figure)
{
    const struct look *look = &canvas->palette->look;
    struct figure_brush brush = {canvas_standing(canvas, figure->feet), figure};
    brush.canvas.keeps_blocks = !look->ascii;
    const struct point top = figure_top(figure, look);
    /* A moving figure is seen well enough without, and costs less to send. */
    if (look_has_blocks(look) && figure->posture != POSTURE_STRIDING &&
        figure->posture != POSTURE_PASSING)
        hang(&brush, &face_outline, point_offset(top, 0, 1));
    hang(&brush, body_sprite(figure, look), top);
    if (figure->outfit.hat)
        hang(&brush, twin_for(figure->outfit.hat, look), top);
    const struct hold_art *hold = &hold_arts[figure->hold];
    const int64_t frame = hold->frame_ticks ? figure->tick / hold->frame_ticks % HOLD_FRAMES : 0;
    hang(&brush, twin_for(&hold->frames[frame], look), top);
}
