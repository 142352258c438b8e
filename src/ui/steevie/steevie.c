#include "steevie/steevie.h"

#include "steevie/art.h"
#include "thorp/scene/canvas.h"
#include "thorp/sim/query.h"
#include "thorp/wildlife/wildlife.h"

enum {
    CELL = 1024,
    STEP_MS = 16,
    STEPS_MOST = 200, /* at one go; he has settled by then */
    STIFFNESS_PERMILLE = 60,
    DAMPING_PERMILLE = 190,
    RESTING = CELL / 8,    /* nearer and slower than this, he stops */
    STRETCHING = CELL / 3, /* faster than this, he loses his shape */
};

void steevie_toggle(struct steevie *steevie, int64_t now_ms)
{
    steevie->out = !steevie->out;
    steevie->homing = !steevie->out;
    steevie->stepped_ms = now_ms;
}

static enum steevie_face face_for_building(const struct world *world, thing_id thing)
{
    const struct found found = world_find(world, thing);
    if (!found.district)
        return FACE_PLAIN;
    const struct building *building = &found.district->buildings[found.slot];
    if (building->status == STATUS_BURNING)
        return FACE_WARY;
    if (building->status == STATUS_RUINED || building->kind == BUILDING_GRAVEYARD)
        return FACE_SAD;
    return building->kind == BUILDING_TAVERN || building->kind == BUILDING_MARKET ? FACE_HUNGRY
                                                                                  : FACE_COSY;
}

enum steevie_face steevie_face_for(const struct world *world, thing_id thing, struct point at)
{
    static const enum steevie_face for_creatures[CREATURE_KIND_COUNT] = {
        [CREATURE_FISH] = FACE_HUNGRY,       [CREATURE_DUCK] = FACE_SMITTEN,
        [CREATURE_RABBIT] = FACE_SMITTEN,    [CREATURE_BEE] = FACE_WARY,
        [CREATURE_BUTTERFLY] = FACE_SMITTEN, [CREATURE_BIRD] = FACE_HAPPY,
    };
    struct creature creature;
    if (wildlife_identify(world->land->seed, thing, &creature))
        return for_creatures[creature.kind] != FACE_PLAIN ? for_creatures[creature.kind]
                                                          : FACE_AMAZED;

    switch (id_kind(thing)) {
    case THING_VILLAGER:
    case THING_TREE:
        return FACE_HAPPY;
    case THING_DRIFT:
    case THING_COMPANION:
        return FACE_SMITTEN;
    case THING_LANDMARK:
    case THING_WORK:
    case THING_VEHICLE:
        return FACE_AMAZED;
    case THING_BUILDING:
        return face_for_building(world, thing);
    default:
        return land_is_water(world->land, at) ? FACE_WET : FACE_PLAIN;
    }
}

static bool spring_rests_at(struct spring spring, int32_t cell)
{
    return spring.place == cell * CELL && spring.speed == 0;
}

/* Too lightly damped to stop in time, so he overshoots and wobbles. */
static void spring_step(struct spring *spring, int32_t cell)
{
    const int64_t gap = (int64_t)cell * CELL - spring->place;
    spring->speed +=
        (int32_t)((gap * STIFFNESS_PERMILLE - (int64_t)spring->speed * DAMPING_PERMILLE) / 1000);
    spring->place += spring->speed;
    if (abs32(cell * CELL - spring->place) < RESTING && abs32(spring->speed) < RESTING / 4)
        *spring = (struct spring){.place = cell * CELL};
}

static bool is_at_rest(const struct steevie *steevie)
{
    return spring_rests_at(steevie->across, steevie->target.x) &&
           spring_rests_at(steevie->down, steevie->target.y);
}

void steevie_update(struct steevie *steevie, struct point home, struct point cursor,
                    enum steevie_face face, int64_t now_ms)
{
    if (is_at_rest(steevie))
        steevie->stepped_ms = now_ms;
    steevie->home = home;
    steevie->target = steevie->out ? cursor : home;
    steevie->face = steevie->out ? face : FACE_PLAIN;
    if (!steevie->seated || (!steevie->out && !steevie->homing)) {
        steevie->across = (struct spring){.place = home.x * CELL};
        steevie->down = (struct spring){.place = home.y * CELL};
        steevie->seated = true;
    }

    const int64_t steps = (now_ms - steevie->stepped_ms) / STEP_MS;
    steevie->stepped_ms += steps * STEP_MS;
    for (int64_t step = 0; step < min64(steps, STEPS_MOST); step++) {
        spring_step(&steevie->across, steevie->target.x);
        spring_step(&steevie->down, steevie->target.y);
    }
    if (is_at_rest(steevie))
        steevie->homing = false;
}

static int32_t nearest_cell(int32_t place)
{
    return (int32_t)floor_divide(place + CELL / 2, CELL);
}

/* Going sideways draws him out, with his face at the front; going up or down squeezes him. */
static void draw_body(const struct steevie *steevie, const struct canvas *canvas, struct point at,
                      const uint32_t *face, enum role role)
{
    enum { STRETCH_MOST = 3 };
    const int32_t stretch =
        clamp32(steevie->across.speed / STRETCHING, -STRETCH_MOST, STRETCH_MOST);
    const bool squeezed = stretch == 0 && abs32(steevie->down.speed) > STRETCHING / 2;
    const int32_t left = at.x - STEEVIE_COLUMNS / 2 - max32(stretch, 0);
    const int32_t right = at.x + STEEVIE_COLUMNS / 2 - min32(stretch, 0) - squeezed;
    for (int32_t x = left; x <= right; x++)
        canvas_put(canvas, (struct point){x, at.y},
                   x == left    ? steevie_body.left
                   : x == right ? steevie_body.right
                                : ' ',
                   role);
    canvas_write(canvas, point_offset(at, -1, 0),
                 squeezed ? (const uint32_t[]){face[0], face[2], 0} : face, role);
}

void steevie_draw(const struct steevie *steevie, const struct palette *palette, struct grid *grid)
{
    const struct canvas canvas = {.grid = grid, .view.area = grid_bounds(grid), .palette = palette};
    const bool sleepy = steevie->face == FACE_PLAIN && !steevie->out && palette->hour == HOUR_NIGHT;
    const uint32_t *face = sleepy ? steevie_sleepy_face : steevie_faces[steevie->face];
    if (!steevie->out && !steevie->homing) {
        draw_body(steevie, &canvas, steevie->home, face, ROLE_PANEL_ACCENT);
        return;
    }
    canvas_write(&canvas, point_offset(steevie->home, -STEEVIE_COLUMNS / 2, 0), steevie_empty_seat,
                 ROLE_PANEL_LABEL);
    const struct point at = {clamp32(nearest_cell(steevie->across.place), 0, grid->width - 1),
                             clamp32(nearest_cell(steevie->down.place), 0, grid->height - 1)};
    draw_body(steevie, &canvas, at, face, ROLE_STEEVIE);
}

int64_t steevie_next_frame_ms(const struct steevie *steevie)
{
    return is_at_rest(steevie) ? UI_NO_FRAME : steevie->stepped_ms + STEP_MS;
}
