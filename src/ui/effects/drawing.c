/* How each effect moves. */
#include "effects/effect.h"

#include "thorp/base/text.h"
#include "thorp/scene/companion.h"
#include "thorp/scene/creature.h"
#include "thorp/scene/role_tables.h"
#include "thorp/sim/query.h"

enum { TURN = 24, UPWARDS = 3 * TURN / 4 }; /* angles go clockwise from the east */

/* Thousandths of the sine. */
static int32_t sine(int32_t angle)
{
    static const int32_t half_wave[TURN / 2] = {0,    259, 500, 707, 866, 966,
                                                1000, 966, 866, 707, 500, 259};
    const int32_t within = (int32_t)floor_modulo(angle, TURN);
    return within < TURN / 2 ? half_wave[within] : -half_wave[within - TURN / 2];
}

/* The cell that lies so many tenths of a column away as the eye sees it. */
static struct point step_out(struct point from, int32_t angle, int32_t tenths)
{
    enum { COLUMN = 10 * 1000, ROW = 2 * COLUMN };
    return point_offset(from,
                        (int32_t)floor_divide(sine(angle + TURN / 4) * tenths + COLUMN / 2, COLUMN),
                        (int32_t)floor_divide(sine(angle) * tenths + ROW / 2, ROW));
}

/* The share of `whole` that has gone by. */
static int32_t share(const struct effect_frame *frame, int32_t whole)
{
    return whole * frame->progress / PROGRESS_WHOLE;
}

static void put(const struct effect_frame *frame, struct point at, const struct mark *mark)
{
    canvas_write(frame->canvas, at, mark->glyphs, mark->role);
}

static void draw_spray(struct effect_frame *frame, const struct spray *spray, struct point from,
                       enum role role)
{
    const int32_t left = PROGRESS_WHOLE - frame->progress;
    const int32_t slowing = PROGRESS_WHOLE - left * left / PROGRESS_WHOLE * left / PROGRESS_WHOLE;
    const int32_t falling = share(frame, frame->progress);
    const int32_t drop =
        (spray->fall_tenths * falling - spray->rise_tenths * slowing) / PROGRESS_WHOLE;
    for (int32_t i = 0; i < spray->count; i++) {
        const int32_t spread = spray->spread_tenths * dice_between(&frame->dice, 70, 110) / 100;
        const int32_t lasts = dice_between(&frame->dice, PROGRESS_WHOLE * 3 / 4, PROGRESS_WHOLE);
        const struct point out =
            step_out(from, i * TURN / spray->count, spread * slowing / PROGRESS_WHOLE);
        if (frame->progress < lasts)
            canvas_put(frame->canvas, step_out(out, TURN / 4, drop),
                       spray->glyphs[frame->progress * COUNT_OF(spray->glyphs) / lasts], role);
    }
}

/* Words on a plate, which shows over leaves and snow alike. They rise, but never out of view. */
static void draw_floating(const struct effect_frame *frame, struct point from,
                          const struct mark *words)
{
    enum { RISE_ROWS = 3, FADES_AT = PROGRESS_WHOLE * 4 / 5 };
    const struct rect view = view_bounds(frame->canvas->view);
    struct point at = {from.x, max32(from.y - share(frame, RISE_ROWS), view.y)};
    for (const uint32_t *glyph = words->glyphs; *glyph; glyph++, at.x++)
        canvas_put(frame->canvas, at, *glyph,
                   frame->progress < FADES_AT ? words->role : ROLE_FADED);
}

static void draw_chop(struct effect_frame *frame)
{
    const struct point foot = frame->effect->at;
    if (!frame->canvas->palette->look.calm)
        draw_spray(frame, &chip_spray, foot, ROLE_TRUNK);
    draw_floating(frame, point_offset(foot, dice_between(&frame->dice, -5, -3), -TREE_HEIGHT),
                  &chop_mark);
}

/* The tree leans further and further, while more and more of what was behind it shows again. */
static void draw_leaning_tree(struct effect_frame *frame)
{
    enum {
        LEAN_COLUMNS = 6,
        WIDTH = TREE_WIDTH + 2 * LEAN_COLUMNS,
        SOLID_UNTIL = 350,
        GONE_AT = 750
    };
    const struct canvas *canvas = frame->canvas;
    const struct rect area = rect_intersection(
        rect_grow(tree_area(frame->effect->at), LEAN_COLUMNS, 0), view_bounds(canvas->view));
    struct cell behind[TREE_HEIGHT * WIDTH];
    struct cell *cells[TREE_HEIGHT * WIDTH];
    const int32_t count = area.width * area.height;
    for (int32_t i = 0; i < count; i++) {
        const struct point at = {area.x + i % area.width, area.y + i / area.width};
        cells[i] = grid_edit(canvas->grid, view_to_grid(canvas->view, at));
        behind[i] = *cells[i];
    }
    const int32_t lean = min32(LEAN_COLUMNS, 1 + share(frame, 2 * LEAN_COLUMNS));
    scene_paint_tree(canvas, frame->world, frame->effect->at, frame->effect->tree.shape, lean);
    for (int32_t i = 0; i < count; i++) {
        if (frame->progress >= dice_between(&frame->dice, SOLID_UNTIL, GONE_AT))
            *cells[i] = behind[i];
    }
}

static void draw_fall(struct effect_frame *frame)
{
    if (frame->effect->tree.grown)
        draw_leaning_tree(frame);
    if (frame->progress >= PROGRESS_WHOLE / 3)
        draw_floating(frame, point_offset(frame->effect->at, -7, 0), &wood_mark);
}

static void draw_petals(struct effect_frame *frame)
{
    draw_spray(frame, &petal_spray, frame->effect->at, flower_roles[frame->effect->flower_kind]);
}

/* The creature as it is when it runs for it, its wings or legs going faster than ever. */
static struct creature hurry(const struct effect_frame *frame)
{
    enum { HURRIED_TICK_MS = 35, ALARM_MS = 450 };
    struct creature creature = frame->effect->creature;
    creature.pose = POSE_MOVING;
    creature.pose_ticks = frame->age_ms / HURRIED_TICK_MS;
    if (frame->age_ms < ALARM_MS)
        put(frame, point_offset(creature.at, 0, -creature_rules[creature.kind]->height),
            &alarm_mark);
    return creature;
}

/* It gathers speed, and by the end has gone further than any two cells in view are apart. */
static void draw_flight(struct effect_frame *frame)
{
    struct creature creature = hurry(frame);
    const int32_t angle = creature.kind == CREATURE_BUTTERFLY
                              ? dice_below(&frame->dice, TURN)
                              : UPWARDS + creature.facing * dice_between(&frame->dice, 2, 5);
    const struct rect view = frame->canvas->view.area;
    const int32_t clear_tenths = 10 * (view.width + 2 * view.height);
    creature.at =
        step_out(creature.at, angle,
                 (share(frame, clear_tenths) + 2 * share(frame, share(frame, clear_tenths))) / 3);
    scene_paint_creature(frame->canvas, &creature);
}

static void draw_scamper(struct effect_frame *frame)
{
    enum { RUN_COLUMNS = 12 };
    struct creature creature = hurry(frame);
    creature.facing = -creature.facing;
    for (int32_t step = 0; step < share(frame, RUN_COLUMNS); step++) {
        const struct point ahead = point_offset(creature.at, creature.facing, 0);
        if (!land_is_water(frame->world->land, ahead) &&
            land_marking(frame->world->land, ahead) != MARKING_PLOT)
            creature.at = ahead;
    }
    if (frame->progress >= PROGRESS_WHOLE * 4 / 5)
        creature.pose = POSE_FAINT;
    scene_paint_creature(frame->canvas, &creature);
}

/* Where the creature has got to by now, so that it is in the right place when the effect ends. */
static struct creature follow(const struct effect_frame *frame)
{
    const int32_t time_of_day = look_time_of_day(&frame->canvas->palette->look, frame->world->tick);
    struct creature creature;
    return wildlife_find(frame->world, time_of_day, frame->effect->subject, &creature)
               ? creature
               : frame->effect->creature;
}

static void draw_loop(struct effect_frame *frame)
{
    enum { LOOPS = 2, RADIUS_ROWS = 2, RADIUS_TENTHS = 20 * RADIUS_ROWS, TRAIL_ANGLE = 10 };
    struct creature bee = follow(frame);
    const struct point centre = point_offset(bee.at, 0, -RADIUS_ROWS);
    const int32_t turned = share(frame, LOOPS * TURN + 1);
    if (!frame->canvas->palette->look.calm) {
        for (int32_t angle = max32(0, turned - TRAIL_ANGLE); angle < turned; angle++)
            put(frame, step_out(centre, TURN / 4 - angle, RADIUS_TENTHS), &bee_trail_mark);
    }
    if (turned > TURN)
        put(frame, centre, &heart_mark);
    bee.at = step_out(centre, TURN / 4 - turned, RADIUS_TENTHS);
    bee.pose = POSE_MOVING;
    scene_paint_creature(frame->canvas, &bee);
}

static void draw_flare(struct effect_frame *frame)
{
    enum { NEAREST_TENTHS = 15, REACH_TENTHS = 45 };
    const struct point at = follow(frame).at;
    const bool bright = frame->progress < PROGRESS_WHOLE / 2;
    for (int32_t ray = 0; ray < RAY_COUNT; ray++)
        put(frame,
            step_out(at, ray * TURN / RAY_COUNT, NEAREST_TENTHS + share(frame, REACH_TENTHS)),
            bright ? &ray_marks[ray] : &faded_ray_mark);
    put(frame, at, &flare_heart_mark);
}

static void draw_petting(struct effect_frame *frame)
{
    enum { RISE_ROWS = 2 };
    const struct creature animal = follow(frame);
    put(frame, (struct point){animal.at.x, creature_area(&animal).y - 1 - share(frame, RISE_ROWS)},
        &heart_mark);
}

static void draw_greeting(struct effect_frame *frame)
{
    enum { ABOVE_ROWS = 4 };
    const struct canvas *canvas = frame->canvas;
    struct point feet;
    if (!world_locate(frame->world, frame->effect->subject, &feet))
        return;
    scene_find_villager(frame->scene, frame->effect->subject, &feet);
    /* The companion's bubble goes where it would for a person whose head was at its top. */
    if (frame->effect->subject == COMPANION_ID)
        feet.y = scene_companion_area(frame->world, feet).y + scene_figure_area(feet).height - 1;
    if (!rect_contains(view_bounds(canvas->view), feet))
        return;
    const struct rect room = canvas->view.area;
    const struct words bubble = words_format(" %s ", frame->effect->line.text);
    const int32_t width = min32(text_width(bubble.text), room.width);
    struct point start = view_to_grid(canvas->view, point_offset(feet, -width / 3, -ABOVE_ROWS));
    start.x = clamp32(start.x, room.x, room.x + room.width - width);
    if (start.y >= room.y)
        put(frame, point_offset(feet, 1, 1 - ABOVE_ROWS), &bubble_tail_mark);
    else
        start.y = min32(start.y + ABOVE_ROWS + 1, room.y + room.height - 1);
    grid_write(canvas->grid, start, width, bubble.text, palette_pen(canvas->palette, ROLE_SPEECH));
}

static void draw_drizzle(struct effect_frame *frame)
{
    enum { DROPS = 44, SPREAD_COLUMNS = 7, FALL_ROWS = 5, FALL_PROGRESS = 200 };
    for (int32_t i = 0; i < DROPS; i++) {
        struct point at = frame->effect->at;
        at.x += dice_between(&frame->dice, -SPREAD_COLUMNS, SPREAD_COLUMNS);
        const int32_t gone = frame->progress - i * (PROGRESS_WHOLE - FALL_PROGRESS) / DROPS;
        if (gone < 0 || gone >= FALL_PROGRESS)
            continue;
        for (int32_t rows = 0; rows < FALL_ROWS && scene_cloud_at(frame->world, at); rows++)
            at.y++;
        const int32_t fallen = gone * FALL_ROWS / FALL_PROGRESS;
        put(frame, point_offset(at, 0, fallen),
            fallen < FALL_ROWS - 1 ? &raindrop_mark : &landed_drop_mark);
    }
}

static void draw_splash(struct effect_frame *frame)
{
    enum { RING_COLUMNS = 6, RING_GAP_COLUMNS = 2 };
    const struct point at = frame->effect->at;
    for (int32_t radius = 1 + share(frame, RING_COLUMNS), ring = 0; ring < 2 && radius > 0;
         ring++) {
        for (int32_t side = -1; side <= 1; side += 2) {
            const struct point edge = point_offset(at, side * radius, 0);
            if (land_is_water(frame->world->land, edge))
                put(frame, edge, side < 0 ? &left_ring_mark : &right_ring_mark);
        }
        radius -= RING_GAP_COLUMNS;
    }
    draw_spray(frame, &drop_spray, at, ROLE_SPLASH);
}

enum { SMOOTH_MS = 33 };

const struct effect_rule effect_rules[EFFECT_KIND_COUNT] = {
    [EFFECT_CHOP] = {.lasts_ms = 800, .frame_ms = SMOOTH_MS, .draw = draw_chop},
    [EFFECT_FALL] = {.lasts_ms = 1800, .frame_ms = SMOOTH_MS, .draw = draw_fall},
    [EFFECT_PETALS] = {.lasts_ms = 2000,
                       .frame_ms = SMOOTH_MS,
                       .draw = draw_petals,
                       .calm = &calm_petals_mark},
    [EFFECT_FLIGHT] = {.lasts_ms = 3000, .frame_ms = SMOOTH_MS, .draw = draw_flight},
    [EFFECT_SCAMPER] = {.lasts_ms = 900, .frame_ms = SMOOTH_MS, .draw = draw_scamper},
    [EFFECT_LOOP] = {.lasts_ms = 1600, .frame_ms = SMOOTH_MS, .draw = draw_loop},
    [EFFECT_FLARE] = {.lasts_ms = 900,
                      .frame_ms = SMOOTH_MS,
                      .draw = draw_flare,
                      .calm = &calm_flare_mark},
    [EFFECT_PETTING] = {.lasts_ms = 2000, .frame_ms = 200, .draw = draw_petting},
    [EFFECT_GREETING] = {.lasts_ms = 4000, .frame_ms = 200, .draw = draw_greeting},
    [EFFECT_LIGHT] = {.lasts_ms = 5000, .frame_ms = 5000},
    [EFFECT_DRIZZLE] = {.lasts_ms = 3000,
                        .frame_ms = SMOOTH_MS,
                        .draw = draw_drizzle,
                        .calm = &calm_drizzle_mark},
    [EFFECT_SPLASH] = {.lasts_ms = 1000,
                       .frame_ms = SMOOTH_MS,
                       .draw = draw_splash,
                       .calm = &calm_splash_mark},
};
