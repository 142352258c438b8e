#include "people.h"

#include "poses.h"
#include "thorp/base/glyph.h"

#include <string.h>

enum {
    TUNICS = ROLE_TUNIC_ORANGE - ROLE_TUNIC_RED + 1,
    SIGN_TICKS = 12,
    SIGN_PERIOD_TICKS = 90,
    ELBOW_COLUMNS = 2,
    ELBOW_TRIES = 6,
    FIGURE_CELLS = 3, /* the furthest that a tool or a sign is from the feet */
};

struct figure {
    const struct district *district;
    const struct villager *villager;
    struct point feet;
};

struct brush {
    const struct canvas *canvas;
    struct legend legend;
    bool child;
};

enum role scene_tunic(thing_id villager)
{
    return (enum role)(ROLE_TUNIC_RED + hash_mix((uint64_t)villager) % TUNICS);
}

static enum role clothes_of(const struct villager *villager)
{
    if (villager->purpose == PURPOSE_WEDDING)
        return ROLE_TUNIC_WEDDING;
    return villager->purpose == PURPOSE_FUNERAL ? ROLE_TUNIC_MOURNING : scene_tunic(villager->id);
}

static enum role head_of(const struct villager *villager, tick_t now)
{
    if (now < villager->ill_until)
        return ROLE_SICK_HEAD;
    return villager_stage(villager, now) == STAGE_ELDER ? ROLE_GREY_HEAD : ROLE_HEAD;
}

/* Negative to the left. */
static int32_t heading(const struct stage *stage, const struct figure *figure)
{
    const struct villager *villager = figure->villager;
    const struct plan *plan = stage_plan(stage, figure->district);
    switch (villager->state) {
    case STATE_CHOPPING:
        return figure->district->trees[villager->target].at.x - figure->feet.x;
    case STATE_FISHING:
        return plan->shores[villager->target].facing;
    case STATE_BUILDING:
        return plan->plots[villager->target].door.x - figure->feet.x;
    default:
        return villager->walk.to.x - villager->walk.from.x;
    }
}

static void paint_stroke(const void *context, struct stroke stroke)
{
    const struct brush *brush = context;
    if (brush->child && stroke.glyph == 'O')
        stroke.glyph = 'o';
    else if (brush->child && stroke.letter == 'b')
        stroke.glyph = U'▀';
    canvas_put(brush->canvas, stroke.at, stroke.glyph, brush->legend.roles[stroke.letter]);
}

/* Without colour, specks and waves at their elbows would pass for part of them. */
static void clear_elbows(const struct canvas *canvas, struct point feet)
{
    static const struct point elbows[] = {{-1, -1}, {1, -1}, {-1, 0}, {1, 0}};
    for (int32_t i = 0; i < COUNT_OF(elbows); i++) {
        const struct point at = point_offset(feet, elbows[i].x, elbows[i].y);
        if (rect_contains(view_bounds(canvas->view), at) &&
            strchr(".,'~",
                   glyph_to_ascii(grid_at(canvas->grid, view_to_grid(canvas->view, at))->glyph)))
            canvas_put(canvas, at, ' ', ROLE_TRACK);
    }
}

static void paint_figure(const struct stage *stage, const struct figure *figure)
{
    const struct villager *villager = figure->villager;
    const tick_t now = stage->world->tick;
    const tick_t own_time = now + (tick_t)(hash_mix((uint64_t)villager->id) % DAY_TICKS);
    const struct brush brush = {.canvas = &stage->canvas,
                                .legend = {{['h'] = (uint16_t)head_of(villager, now),
                                            ['b'] = (uint16_t)clothes_of(villager),
                                            ['k'] = ROLE_TOOL,
                                            ['t'] = ROLE_TIMBER,
                                            ['y'] = ROLE_HAY,
                                            ['f'] = ROLE_SPLASH,
                                            ['q'] = ROLE_FLOWER_BLUE,
                                            ['r'] = ROLE_EMBER}},
                                .child = villager_stage(villager, now) == STAGE_CHILD};
    const struct stance *stance = poses_stance(villager, now);
    const int64_t frame = stance->frame_ticks ? own_time / stance->frame_ticks % POSE_FRAMES : 0;
    if (stage_look(stage)->depth == DEPTH_NONE)
        clear_elbows(&stage->canvas, figure->feet);
    sprite_each_stroke(&stance->frames[frame], figure->feet,
                       heading(stage, figure) < 0 ? FACING_MIRRORED : FACING_AS_DRAWN, paint_stroke,
                       &brush);

    const struct sign sign = poses_sign(villager, now);
    if (sign.glyph && (sign.constant || own_time % SIGN_PERIOD_TICKS < SIGN_TICKS))
        canvas_put(&stage->canvas, point_offset(figure->feet, 0, -2), sign.glyph, sign.role);
}

static bool is_taken(const struct figure *figures, int32_t count, struct point at)
{
    for (int32_t i = 0; i < count; i++) {
        if (point_equal(figures[i].feet, at))
            return true;
    }
    return false;
}

/* Those who stop in one cell stand side by side. */
static struct point find_room(const struct land *land, const struct figure *figures, int32_t count,
                              struct point wanted)
{
    for (int32_t i = 0; i <= ELBOW_TRIES; i++) {
        const int32_t steps = i % 2 ? (i + 1) / 2 : -i / 2;
        const struct point at = point_offset(wanted, ELBOW_COLUMNS * steps, 0);
        const bool open = !land_is_water(land, at) && land_marking(land, at) != MARKING_PLOT;
        if ((i == 0 || open) && !is_taken(figures, count, at))
            return at;
    }
    return wanted;
}

/* Where a walker is now, or NULL if no part of them can show. Nobody moves more than a cell a
 * tick, so those far from the view are left alone for a while. */
static const struct point *sight(const struct stage *stage, const struct walk *walk,
                                 struct sighting *sighting)
{
    const tick_t now = stage->world->tick;
    const struct rect near = rect_grow(view_bounds(stage->canvas.view), FIGURE_CELLS, FIGURE_CELLS);
    if (now >= sighting->tick && memcmp(walk, &sighting->walk, sizeof *walk) == 0) {
        const int32_t steps = (int32_t)(now - sighting->tick);
        if (steps < sighting->count)
            return &sighting->places[steps];
        if (!rect_contains(rect_grow(near, steps, steps), sighting->places[0]))
            return NULL;
    }
    *sighting = (struct sighting){.walk = *walk, .tick = now};
    do
        sighting->places[sighting->count] =
            walk_position(stage->world->land, walk, now + sighting->count);
    while (rect_contains(near, sighting->places[sighting->count++]) &&
           sighting->count < FORESEEN_TICKS);
    return sighting->places;
}

/* Paints those who are out of doors: first any who stand, then any who pass in front of them. */
static void paint_townsfolk(const struct stage *stage, const struct district *district,
                            struct sighting *sightings)
{
    const struct census *census = &district->census;
    const struct rect near = rect_grow(view_bounds(stage->canvas.view),
                                       FIGURE_CELLS + ELBOW_COLUMNS * ELBOW_TRIES, FIGURE_CELLS);
    uint64_t slots = rect_overlaps(stage_plan(stage, district)->bounds, near)
                         ? census->present & ~census->in_state[STATE_IN_HOUSE]
                         : census->in_state[STATE_TRAVELLING];
    const struct world *world = stage->world;
    struct figure standing[TOWN_VILLAGERS_MAX];
    struct figure walking[TOWN_VILLAGERS_MAX];
    int32_t standing_count = 0;
    int32_t walking_count = 0;
    while (slots) {
        const int32_t slot = set_take(&slots);
        const struct villager *villager = &district->villagers[slot];
        const struct walk *walk = &villager->walk;
        if (world->tick < walk->end) {
            const struct point *feet = sight(stage, walk, &sightings[slot]);
            if (feet)
                walking[walking_count++] = (struct figure){district, villager, *feet};
        } else if (rect_contains(stage->reach, walk->to)) {
            const struct point feet = find_room(world->land, standing, standing_count, walk->to);
            standing[standing_count++] = (struct figure){district, villager, feet};
        }
    }
    for (int32_t i = 0; i < standing_count; i++)
        paint_figure(stage, &standing[i]);
    for (int32_t i = 0; i < walking_count; i++)
        paint_figure(stage, &walking[i]);
}

void people_paint(const struct stage *stage, struct sightings *sightings)
{
    /* A traveller may be in a district next to their own. */
    bool near[DISTRICT_MAX] = {false};
    for (int32_t i = 0; i < stage->district_count; i++) {
        const struct plan *plan = stage_plan(stage, stage->districts[i]);
        near[stage->districts[i]->index] = true;
        for (enum side side = 0; side < SIDE_COUNT; side++) {
            if (plan->neighbours[side] != NO_SLOT)
                near[plan->neighbours[side]] = true;
        }
    }
    for (int32_t i = 0; i < stage->world->land->district_count; i++) {
        if (near[i])
            paint_townsfolk(stage, &stage->world->districts[i], sightings->villagers[i]);
    }
}
