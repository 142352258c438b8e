/* The works that move: the great wheel, the viaduct's railcar, and a lighthouse's beam. */
#include "launch.h"
#include "picture_painter.h"
#include "thorp/scene/rgb.h"

/* Angles are counted in parts of a turn, clockwise from east, and a sine of 1 is SINE_ONE. */
enum { TURN = 48, SINE_ONE = 256 };

static int32_t sine(int32_t angle)
{
    static const int32_t quarter[TURN / 4 + 1] = {0,   33,  66,  98,  128, 156, 181,
                                                  203, 222, 237, 247, 254, 256};
    const int32_t within = (int32_t)floor_modulo(angle, TURN / 2);
    const int32_t size = quarter[min32(within, TURN / 2 - within)];
    return floor_modulo(angle, TURN) < TURN / 2 ? size : -size;
}

static int32_t cosine(int32_t angle)
{
    return sine(angle + TURN / 4);
}

/* The cell that lies so many columns from another, at that angle. */
static struct point cell_towards(struct point from, int32_t angle, int32_t columns)
{
    return point_offset(
        from, (int32_t)floor_divide(cosine(angle) * columns + SINE_ONE / 2, SINE_ONE),
        (int32_t)floor_divide(sine(angle) * columns + SINE_ONE, INT64_C(2) * SINE_ONE));
}

/* Counts round and round below `steps`. It stays at 0 in a calm, or while time runs fast. */
static int32_t step_of(const struct stage *stage, int32_t step_ticks, int32_t steps)
{
    const struct look *look = stage_look(stage);
    return look->calm || look->steadiness != STEADY_NOTHING
               ? 0
               : (int32_t)(stage->world->tick / step_ticks % steps);
}

static void paint_wheel(const struct stage *stage, struct point foot)
{
    enum { CARS = 8, RIM_COLUMNS = 9, HUB_ROWS = 7, STEP_TICKS = 10 };
    static const enum role colours[] = {ROLE_WORK_RED, ROLE_WORK_GILT, ROLE_WORK_SLATE,
                                        ROLE_WORK_COPPER};
    const struct point hub = point_offset(foot, 0, -HUB_ROWS);
    const struct look *look = stage_look(stage);
    for (int32_t car = 0; car < CARS; car++) {
        const int32_t angle = car * TURN / CARS + step_of(stage, STEP_TICKS, TURN);
        const uint32_t spoke = work_motion_art.spokes[(angle + TURN / 16) / (TURN / 8) % 4];
        for (int32_t columns = 3; columns < RIM_COLUMNS - 1; columns += 2) {
            const struct point at = cell_towards(hub, angle, columns);
            /* The frame stands in front of the spokes. */
            if (at.y <= hub.y || abs32(at.x - hub.x) > at.y - hub.y)
                canvas_put(&stage->canvas, at, spoke,
                           stage_is_dark(stage) ? ROLE_LAMP : ROLE_PEBBLE);
        }
        const struct point at = cell_towards(hub, angle, RIM_COLUMNS);
        const enum role role =
            stage_is_dark(stage) && car % 2 ? ROLE_LIT_WINDOW : colours[car % COUNT_OF(colours)];
        canvas_write(&stage->canvas, point_offset(at, -1, 0),
                     look_has_blocks(look) ? work_motion_art.car : work_motion_art.plain_car, role);
    }
}

/* It shuttles between the halts at the two ends, and waits at each. */
static void paint_railcar(const struct stage *stage, struct point foot)
{
    enum { DECK_ROWS = 8, RUN_COLUMNS = 4, SWING = 8, STEP_TICKS = 6 };
    const int32_t swing = abs32(step_of(stage, STEP_TICKS, 4 * SWING) - 2 * SWING) - SWING;
    const struct work_motion_art *art = &work_motion_art;
    sprite_paint(&stage->canvas,
                 look_has_blocks(stage_look(stage)) ? &art->railcar : &art->plain_railcar,
                 point_offset(foot, clamp32(swing, -RUN_COLUMNS, RUN_COLUMNS), -DECK_ROWS),
                 &art->railcar_legend, FACING_AS_DRAWN);
}

/* The middle of the directions in which there is water. */
static int32_t seaward_angle(const struct land *land, struct point lamp)
{
    enum { SOUNDING_COLUMNS = 28 };
    struct point sum = {0};
    for (int32_t angle = 0; angle < TURN; angle += 2) {
        if (land_is_water(land, cell_towards(lamp, angle, SOUNDING_COLUMNS)))
            sum = point_offset(sum, cosine(angle), sine(angle));
    }
    int32_t best = 0;
    for (int32_t angle = 1; angle < TURN; angle++) {
        if (sum.x * cosine(angle) + sum.y * sine(angle) > sum.x * cosine(best) + sum.y * sine(best))
            best = angle;
    }
    return best;
}

static colour_t brighten(colour_t colour, int32_t percent)
{
    enum { BEAM_RGB = 0xfff0b0 };
    return COLOUR_RGB(rgb_mix(colour_value(colour), BEAM_RGB, percent));
}

static void light_cell(const struct stage *stage, struct point at, int32_t percent)
{
    enum { DENSE_ABOVE_PERCENT = 30 };
    const struct look *look = stage_look(stage);
    struct cell *cell = grid_edit(stage->canvas.grid, view_to_grid(stage->canvas.view, at));
    if (colour_is_rgb(cell->paper) && colour_is_rgb(cell->ink)) {
        cell->paper = brighten(cell->paper, percent);
        cell->ink = brighten(cell->ink, percent);
    } else if (look_is_painted(look)) {
        canvas_put(&stage->canvas, at, percent > DENSE_ABOVE_PERCENT ? U'▒' : U'░', ROLE_LAMP);
    } else if (cell->glyph == ' ' && (at.x + at.y) % 2 == 0) {
        canvas_put(&stage->canvas, at, U'·', ROLE_LAMP);
    }
}

/* A wedge of light swings slowly to and fro across the water. */
static void paint_beam(const struct stage *stage, struct point foot)
{
    enum {
        LAMP_ROWS = 10,
        LENGTH = 42,
        NEAREST = 2,
        SWING = 8,
        STEP_TICKS = 10,
        BANDS = 4,
        BAND_PERCENT = 11
    };
    const struct point lamp = point_offset(foot, 0, -LAMP_ROWS);
    const struct rect area =
        rect_intersection(view_bounds(stage->canvas.view), rect_near(lamp, LENGTH, LENGTH / 2));
    if (area.width == 0 || area.height == 0)
        return;
    const int32_t angle =
        seaward_angle(stage->world->land, lamp) +
        abs32((step_of(stage, STEP_TICKS, 4 * SWING) + SWING) % (4 * SWING) - 2 * SWING) - SWING;
    const struct point way = {cosine(angle), sine(angle)};
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            const int32_t along = (x - lamp.x) * way.x + 2 * (y - lamp.y) * way.y;
            const int32_t aside = abs32((x - lamp.x) * way.y - 2 * (y - lamp.y) * way.x);
            if (along >= NEAREST * SINE_ONE && along < LENGTH * SINE_ONE &&
                aside <= SINE_ONE * 3 / 4 + along / 8)
                light_cell(stage, (struct point){x, y},
                           (BANDS - along * BANDS / (LENGTH * SINE_ONE)) * BAND_PERCENT);
        }
    }
}

static bool is_working(const struct work *work, enum work_kind kind)
{
    return work->id != ID_NONE && work->kind == kind && work_is_finished(work) && !work->ruined;
}

static void paint_moving_parts(const struct stage *stage, const struct plan *plan,
                               const struct work *work)
{
    const struct point foot = work_foot(plan, work);
    struct stage standing = *stage;
    standing.canvas = canvas_standing(&stage->canvas, foot);
    if (work->kind == WORK_GREAT_WHEEL)
        paint_wheel(&standing, foot);
    else if (work->kind == WORK_VIADUCT)
        paint_railcar(&standing, foot);
    else
        launch_paint_waiting(&standing, plan, work);
}

void works_paint_moving(const struct stage *stage, const struct district *district)
{
    for (const struct work *work = district->works; work < district->works + WORK_SLOTS; work++) {
        if (is_working(work, WORK_GREAT_WHEEL) || is_working(work, WORK_VIADUCT) ||
            is_working(work, WORK_LAUNCH_TOWER))
            paint_moving_parts(stage, stage_plan(stage, district), work);
    }
}

void works_paint_overhead(const struct stage *stage)
{
    for (int32_t i = 0; i < stage->district_count; i++) {
        const struct district *district = stage->districts[i];
        for (const struct work *work = district->works; work < district->works + WORK_SLOTS;
             work++) {
            if (is_working(work, WORK_LIGHTHOUSE) && stage_is_dark(stage))
                paint_beam(stage, work_foot(stage_plan(stage, district), work));
        }
        launch_paint_passing_light(stage, district);
    }
    launch_paint_leaving(stage);
}
