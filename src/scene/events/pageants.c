#include "pageants.h"

#include "art/events/pageant_art.h"

enum {
    CHARGE_COLUMNS = 13, /* from the middle of the lists to either end */
    CHARGE_STEP_TICKS = 2,
    WAITING_TICKS = 30,   /* before each charge */
    BUNTING_COLUMNS = 11, /* from the middle of the string to either pole */
};

static void stand(const struct stage *stage, const struct sprite *sprite, struct point foot,
                  enum role colour, enum facing facing)
{
    struct legend legend = pageant_legend;
    legend.roles[COLOURS_LETTER] = (uint16_t)colour;
    const struct canvas canvas = canvas_standing(&stage->canvas, foot);
    sprite_paint(&canvas, sprite, foot, &legend, facing);
}

struct point pageants_stall_foot(struct rect square, int32_t stall)
{
    const struct point feet[FAIR_STALLS] = {
        {square.x + 1, square.y},
        {square.x + square.width - 2, square.y},
        {square.x - 1, square.y + square.height - 1},
        {square.x + square.width, square.y + square.height - 1}};
    return feet[stall];
}

static void paint_fair(const struct stage *stage, const struct district *district)
{
    for (int32_t i = 0; i < FAIR_STALLS; i++) {
        const struct point foot = pageants_stall_foot(stage_plan(stage, district)->square, i);
        if (!land_is_water(stage->world->land, foot))
            stand(stage, &stall_sprites[i % STALL_KINDS], foot,
                  pageant_colours[(i + district->index) % PAGEANT_COLOURS], FACING_AS_DRAWN);
    }
}

/* Two knights wait at the ends of the lists, charge past each other, and turn. */
static void paint_tourney(const struct stage *stage, const struct district *district)
{
    const int32_t tiltyard = district->census.venues[VENUE_TOURNEYS];
    const int32_t plot = tiltyard == NO_SLOT ? PLOT_SQUARE : tiltyard;
    const struct point middle = plot_foot(&stage_plan(stage, district)->plots[plot]);
    const int32_t charge_ticks = 2 * CHARGE_COLUMNS * CHARGE_STEP_TICKS;
    const tick_t clock = stage->world->tick - district->town.fortune_began;
    const int64_t bout = clock / (WAITING_TICKS + charge_ticks);
    const int32_t steps =
        max32(0, (int32_t)(clock % (WAITING_TICKS + charge_ticks)) - WAITING_TICKS) /
        CHARGE_STEP_TICKS;
    const enum knight_pose pose =
        steps == 0 ? KNIGHT_WAITING : (enum knight_pose)(KNIGHT_CHARGING + steps / 2 % 2);
    for (int32_t knight = 0; knight < 2; knight++) {
        const int32_t way = (bout + knight) % 2 ? -1 : 1;
        struct stage in_front = *stage;
        in_front.canvas.depths = NULL; /* or the tiltyard's own fence would hide them */
        stand(&in_front, &knight_sprites[pose],
              point_offset(middle, way * (steps - CHARGE_COLUMNS), knight - 1),
              pageant_colours[knight], facing_of(way));
    }
    if (abs32(steps - CHARGE_COLUMNS + 2) <= 1 && !stage_look(stage)->calm)
        sprite_paint(&stage->canvas, &clash_sprite, point_offset(middle, 0, -3), &pageant_legend,
                     FACING_AS_DRAWN);
}

/* The flags are dyed with what the town has, and sag in the middle. */
static void paint_bunting(const struct stage *stage, const struct district *district)
{
    const struct point middle =
        stage_plan(stage, district)->plots[district->town.ceremony.plot].door;
    const enum role dye =
        knowledge_uses(&district->knowledge, CRAFT_WOAD) ? ROLE_FLOWER_BLUE : ROLE_FLOWER_RED;
    const enum role flags[] = {dye, ROLE_FLOWER_WHITE, dye, ROLE_FLOWER_YELLOW};
    for (int32_t across = 1 - BUNTING_COLUMNS; across < BUNTING_COLUMNS; across++) {
        const int32_t sag = abs32(across) < BUNTING_COLUMNS / 2;
        canvas_put(&stage->canvas, point_offset(middle, across, sag - 3), pennant_glyph,
                   flags[floor_modulo(across, COUNT_OF(flags))]);
    }
    for (int32_t side = -1; side <= 1; side += 2)
        stand(stage, &flagpole_sprite, point_offset(middle, side * BUNTING_COLUMNS, 0),
              pageant_colours[side > 0], FACING_AS_DRAWN);
}

static bool is_a_launch_pad(const struct district *district, int32_t plot)
{
    for (const struct work *work = district->works; work < district->works + WORK_SLOTS; work++) {
        if (work->plot == plot && work_launch_tick(work) != TICK_NEVER)
            return true;
    }
    return false;
}

void pageants_paint(const struct stage *stage, const struct district *district)
{
    const struct town *town = &district->town;
    if (town->fortune == FORTUNE_FAIR)
        paint_fair(stage, district);
    else if (town->fortune == FORTUNE_TOURNEY)
        paint_tourney(stage, district);
    if (town->ceremony.kind == CEREMONY_OCCASION && stage->world->tick < town->ceremony.until &&
        !is_a_launch_pad(district, town->ceremony.plot))
        paint_bunting(stage, district);
}
