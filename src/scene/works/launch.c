#include "launch.h"

#include "picture_painter.h"
#include "thorp/base/noise.h"

/* Times are in ticks from the launch, and lengths in pixels. */
static const struct {
    struct point pad; /* the ship's foot, from the tower's */
    int32_t venting_ticks, ignition_ticks, climb_ticks, clearing_ticks;
    int32_t climb_divisor; /* the height is the square of the time, divided by this */
    int32_t flame_length, billow_radius, trail_radius;
    int32_t churn_ticks; /* between one shape of the smoke and the next */
} launch = {.pad = {3, -1},
            .venting_ticks = 1500,
            .ignition_ticks = 40,
            .climb_ticks = 300,
            .clearing_ticks = 600,
            .climb_divisor = 330,
            .flame_length = 13,
            .billow_radius = 27,
            .trail_radius = 5,
            .churn_ticks = 3};

static const struct {
    int32_t half_width, flicker_pixels, flicker_ticks;
    int32_t taper;                         /* how fast it shortens towards its edge */
    int32_t widest_spread, spread_ticks;   /* along the ground, a pixel further in each such time */
    int32_t white_percent, yellow_percent; /* of its length that is left where each begins */
} flame = {.half_width = 2,
           .flicker_pixels = 3,
           .flicker_ticks = 2,
           .taper = 12,
           .widest_spread = 8,
           .spread_ticks = 4,
           .white_percent = 60,
           .yellow_percent = 25};

static const struct {
    int32_t quick_widening_ticks, slow_widening_ticks; /* for each pixel, at first and later */
    int32_t bend_divisor; /* the wind moves the trail by its age times its height, over this */
    int32_t clearing_percent, roughness_percent, shaded_puffiness;
} smoke = {.quick_widening_ticks = 20,
           .slow_widening_ticks = 100,
           .bend_divisor = 1500,
           .clearing_percent = 150,
           .roughness_percent = 70,
           .shaded_puffiness = 4};

struct ascent {
    const struct stage *stage;
    struct point pad;
    int32_t ticks;  /* since the launch; negative while the engines light */
    int32_t height; /* of the ship's foot above the pad */
};

static struct point pad_of(const struct plan *plan, const struct work *tower)
{
    return point_offset(work_foot(plan, tower), launch.pad.x, launch.pad.y);
}

/* In what follows, a pixel is `aside` to the right of the pad and `up` above it. */

/* From 0 to 100, in puffs that drift. */
static int32_t puffiness(const struct ascent *ascent, int32_t aside, int32_t up)
{
    enum { PUFF_PIXELS = 4 };
    const int32_t drift = stage_look(ascent->stage)->calm ? 0 : ascent->ticks / launch.churn_ticks;
    return noise_value(DICE_WORK_SMOKE, aside - sign32(aside) * drift / 2, up - drift / 4,
                       PUFF_PIXELS) *
           100 / NOISE_ONE;
}

/* A tongue that is white at its heart and red at its edge, or ROLE_NONE outside it. */
static enum role fire_at(const struct ascent *ascent, int32_t aside, int32_t up)
{
    const int32_t below = ascent->height - up;
    const int32_t burning = ascent->ticks + launch.ignition_ticks;
    if (below <= 0 || burning < 0 || ascent->ticks >= launch.climb_ticks || up < -2)
        return ROLE_NONE;
    const int32_t flicker =
        stage_look(ascent->stage)->calm
            ? 0
            : (int32_t)(hash_add((uint64_t)aside, ascent->ticks / flame.flicker_ticks) %
                        (uint64_t)flame.flicker_pixels);
    /* Near the ground the fire spreads sideways. */
    const int32_t spread = up < 0 ? min32(burning / flame.spread_ticks,
                                          max32(0, flame.widest_spread - ascent->height / 2))
                                  : 0;
    const int32_t left = launch.flame_length + flicker - below -
                         abs32(aside) * flame.taper / (flame.half_width + 1 + spread) -
                         (spread > 0 ? flicker : 0);
    if (left <= 0 || abs32(aside) > flame.half_width + spread)
        return ROLE_NONE;
    if (left > launch.flame_length * flame.white_percent / 100)
        return ROLE_WORK_LAMP;
    return left > launch.flame_length * flame.yellow_percent / 100 ? ROLE_LIT_WINDOW
                                                                   : ROLE_WORK_FIRE;
}

/* How far inside the smoke a pixel is, in percent: a bank along the ground, and a trail. */
static int32_t smoke_percent(const struct ascent *ascent, int32_t aside, int32_t up)
{
    const int32_t burning = ascent->ticks + launch.ignition_ticks;
    const int32_t radius =
        1 + min32(square_root(INT64_C(4) * max32(0, burning)), launch.billow_radius);
    const int32_t tall = 2 + radius / 5 + min32(abs32(aside), radius - abs32(aside)) / 3;
    const int32_t rise = up < 0 ? up * tall / 3 : up; /* it stays off the street in front */
    const int32_t bank =
        100 - 100 * aside * aside / (radius * radius) - 100 * rise * rise / max32(1, tall * tall);
    if (up < 0 || up > ascent->height - launch.flame_length / 2)
        return bank;
    const int32_t age = ascent->ticks - square_root((int64_t)up * launch.climb_divisor);
    const int32_t width = min32(2 + age / smoke.quick_widening_ticks,
                                launch.trail_radius + age / smoke.slow_widening_ticks);
    const int32_t off = aside - age * up / smoke.bend_divisor;
    return max32(bank, 100 - 100 * off * off / (width * width));
}

/* The smoke has a ragged edge and shrinks as it clears. Each puff is shaded on its lower right. */
static enum role smoke_at(const struct ascent *ascent, int32_t aside, int32_t up)
{
    const int32_t clearing = max32(0, ascent->ticks - launch.clearing_ticks / 3) *
                             smoke.clearing_percent / launch.clearing_ticks;
    const int32_t puff = puffiness(ascent, aside, up);
    if (smoke_percent(ascent, aside, up) - (100 - puff) * smoke.roughness_percent / 100 <= clearing)
        return ROLE_NONE;
    return puff > puffiness(ascent, aside - 1, up + 1) + smoke.shaded_puffiness ? ROLE_CLOUD_BELLY
                                                                                : ROLE_CLOUD;
}

static enum glow firelight_at(const struct ascent *ascent, int32_t aside, int32_t up)
{
    enum { RING_PIXELS = 9 };
    const int32_t below = max32(0, ascent->height - launch.flame_length / 2) - up;
    const int32_t rings = square_root(aside * aside + below * below) / RING_PIXELS;
    return stage_is_dark(ascent->stage) && ascent->ticks < launch.climb_ticks
               ? (enum glow)max32(GLOW_NONE, GLOW_INNER - rings)
               : GLOW_NONE;
}

static void paint_exhaust_cell(const struct ascent *ascent, struct point at)
{
    const int32_t aside = at.x - ascent->pad.x;
    const int32_t up = 2 * (ascent->pad.y - at.y);
    /* A canvas of this one cell, in the light of the fire and no other. */
    const uint8_t glow = (uint8_t)firelight_at(ascent, aside, up);
    const struct canvas *whole = &ascent->stage->canvas;
    const struct point in_grid = view_to_grid(whole->view, at);
    const struct canvas *canvas = &(struct canvas){.grid = whole->grid,
                                                   .view = {{in_grid.x, in_grid.y, 1, 1}, at},
                                                   .palette = whole->palette,
                                                   .glows = &glow};
    enum role halves[2];
    bool burns = false;
    for (int32_t half = 0; half < 2; half++) {
        const enum role fire = fire_at(ascent, aside, up + 1 - half);
        burns = burns || fire;
        halves[half] = fire ? fire : smoke_at(ascent, aside, up + 1 - half);
    }
    if (look_has_blocks(stage_look(ascent->stage)))
        pixels_paint(canvas, at, halves[0], halves[1]);
    else if (burns)
        canvas_put(canvas, at, '#', halves[halves[1] != ROLE_NONE]);
    else if (halves[0] && halves[1])
        canvas_put(canvas, at, halves[1] == ROLE_CLOUD ? '(' + (aside > 0) : 'o', halves[1]);
}

static void paint_ascent(const struct stage *stage, struct point pad, int32_t ticks)
{
    const int32_t climbing = clamp32(ticks, 0, launch.climb_ticks);
    const struct ascent ascent = {stage, pad, ticks, climbing * climbing / launch.climb_divisor};
    if (ticks < launch.climb_ticks)
        work_picture_paint(stage, &starship_picture, pad,
                           (struct work_picture_state){.built_pixels = ALL_PIXELS,
                                                       .lifted_pixels = ascent.height,
                                                       .is_lit = stage_is_dark(stage)});
    const int32_t rows = max32(ascent.height / 2, launch.billow_radius / 3);
    const int32_t reach = launch.billow_radius + 1;
    const struct rect area = rect_intersection(
        view_bounds(stage->canvas.view),
        (struct rect){pad.x - reach, pad.y - rows, 2 * reach + 1 + rows, rows + 2});
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++)
            paint_exhaust_cell(&ascent, (struct point){x, y});
    }
}

/* Wisps of vapour fall from the tanks in the last minutes. */
static void paint_vapour(const struct stage *stage, struct point pad)
{
    enum { STEP_TICKS = 4, STEPS = COUNT_OF(work_motion_art.vapour), VENT_ROWS = 6 };
    for (int32_t vent = 0; vent < 2; vent++) {
        const int32_t step =
            (int32_t)((stage->world->tick / STEP_TICKS + INT64_C(2) * vent) % STEPS);
        canvas_put(&stage->canvas, point_offset(pad, 2 + step, step / 2 - VENT_ROWS + 2 * vent),
                   work_motion_art.vapour[step], ROLE_SMOKE);
    }
}

void launch_paint_waiting(const struct stage *stage, const struct plan *plan,
                          const struct work *tower)
{
    const tick_t left = work_launch_tick(tower) - stage->world->tick;
    if (left <= 0)
        return;
    const struct point pad = pad_of(plan, tower);
    if (left <= launch.ignition_ticks) {
        paint_ascent(stage, pad, (int32_t)-left);
        return;
    }
    work_picture_paint(
        stage, &starship_picture, pad,
        (struct work_picture_state){.built_pixels = ALL_PIXELS, .is_lit = stage_is_dark(stage)});
    if (left <= launch.venting_ticks && !stage_look(stage)->calm)
        paint_vapour(stage, pad);
}

void launch_paint_leaving(const struct stage *stage)
{
    const struct world *world = stage->world;
    const tick_t launched = world->round.launched;
    if (launched == TICK_NEVER || world->tick - launched >= launch.clearing_ticks)
        return;
    for (int32_t i = 0; i < world->land->district_count; i++) {
        const struct work *works = world->districts[i].works;
        for (const struct work *tower = works; tower < works + WORK_SLOTS; tower++) {
            if (work_launch_tick(tower) == launched)
                paint_ascent(stage, pad_of(&world->land->plans[i], tower),
                             (int32_t)(world->tick - launched));
        }
    }
}

void launch_paint_passing_light(const struct stage *stage, const struct district *district)
{
    enum {
        PERIOD_TICKS = 900,
        REACH_COLUMNS = 70,
        TICKS_PER_COLUMN = 2,
        CLIMB_COLUMNS = 9,
        TRACKS = 5
    };
    const uint32_t *glyphs = work_motion_art.passing_light;
    const struct world *world = stage->world;
    if (world->round.launched == TICK_NEVER ||
        world->tick - world->round.launched < launch.clearing_ticks || !stage_is_dark(stage))
        return;
    struct dice dice = dice_for(world->land->seed, DICE_PASSING_LIGHT, district->index, 0);
    const tick_t tick = world->tick + dice_below(&dice, PERIOD_TICKS);
    const int32_t flown = (int32_t)(tick % PERIOD_TICKS) / TICKS_PER_COLUMN;
    const struct point start = point_offset(stage_plan(stage, district)->view, -REACH_COLUMNS,
                                            (int32_t)(tick / PERIOD_TICKS % TRACKS) * 2 - 2);
    for (int32_t i = 0; glyphs[i] && flown < 2 * REACH_COLUMNS; i++)
        canvas_put(&stage->canvas, point_offset(start, flown - i, -(flown - i) / CLIMB_COLUMNS),
                   glyphs[i], ROLE_LAMP);
}
