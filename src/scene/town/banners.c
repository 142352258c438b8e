#include "banners.h"

#include "art/buildings/building_art.h"
#include "art/town/banner_art.h"
#include "people/dress.h"
#include "thorp/scene/heraldry.h"

enum {
    MAST_ROWS = 3,
    TROPHY_COLUMNS = 6, /* from one captured weathercock to the next */
    BRAZIER_COLUMNS = 5,
    FLICKER_TICKS = 4,
    SCUFFLE_STEP_TICKS = 2,
};

struct arms arms_of(const struct world *world, int32_t district)
{
    const struct district *town = &world->districts[district];
    return (struct arms){.colour = dress_livery(world, town)[0],
                         .emblem = town_signs[town->town.character].emblem};
}

struct banner_brush {
    struct canvas canvas;
    struct arms arms;
    bool is_torchlit;
};

static void paint_stroke(const void *context, struct stroke stroke)
{
    const struct banner_brush *brush = context;
    const enum role role = stroke.letter == CLOTH_LETTER
                               ? brush->arms.colour
                               : (enum role)banner_legend.roles[stroke.letter];
    canvas_put_lit(&brush->canvas, stroke.at,
                   stroke.glyph == EMBLEM_GLYPH ? brush->arms.emblem : stroke.glyph, role,
                   brush->is_torchlit ? GLOW_INNER : canvas_glow(&brush->canvas, stroke.at));
}

static void paint(const struct banner_brush *brush, const struct sprite *sprite, struct point foot,
                  enum facing facing)
{
    sprite_each_stroke(sprite, foot, facing, paint_stroke, brush);
}

static bool has_a_road(const struct district *district)
{
    bool any = false;
    for (int32_t side = 0; side < NEIGHBOUR_MAX; side++)
        any |= district->roads[side];
    return any;
}

static void paint_trophies(const struct stage *stage, const struct district *district,
                           struct point foot)
{
    for (int32_t side = 0; side < NEIGHBOUR_MAX; side++) {
        const int32_t loser = stage_plan(stage, district)->neighbours[side];
        if (loser == NO_SLOT ||
            stage->world->districts[loser].politics.government.weathercock != district->town.id)
            continue;
        const struct banner_brush brush = {.canvas = stage->canvas,
                                           .arms = arms_of(stage->world, loser)};
        paint(&brush, &post_sprite, foot, FACING_AS_DRAWN);
        paint(&brush, &pennant_sprite, foot, FACING_AS_DRAWN);
        paint(&brush, &weathercock_sprite, point_offset(foot, 0, -1), FACING_AS_DRAWN);
        foot.x += TROPHY_COLUMNS;
    }
}

/* It goes up once the town has a neighbour to show it to. The buildings fly a liege's banner, and
 * then the town's own hangs here. */
void banners_paint_mast(const struct stage *stage, const struct district *district)
{
    if (district->town.status != TOWN_LIVING || !has_a_road(district))
        return;
    const struct rect square = stage_plan(stage, district)->square;
    const struct point foot = {square.x + square.width - 3, square.y};
    const struct banner_brush brush = {.canvas = stage->canvas,
                                       .arms = arms_of(stage->world, district->index)};
    paint(&brush, &mast_sprite, foot, FACING_AS_DRAWN);
    if (district->politics.government.weathercock == ID_NONE)
        paint(&brush, &weathercock_sprite, point_offset(foot, 0, -MAST_ROWS), FACING_AS_DRAWN);
    if (district_banner(stage->world, district->index) != district->index)
        paint(&brush, &pennant_sprite, point_offset(foot, 0, 1 - MAST_ROWS), FACING_AS_DRAWN);
    paint_trophies(stage, district, (struct point){square.x + 3, square.y + square.height - 1});
}

bool banners_find_brazier(const struct district *district, struct point *foot)
{
    *foot = point_offset(district->politics.government.alarm_at, -BRAZIER_COLUMNS, 2);
    return district->politics.government.alarm != 0;
}

void banners_paint_brazier(const struct stage *stage, const struct district *district)
{
    struct point foot;
    if (!banners_find_brazier(district, &foot))
        return;
    const tick_t step = stage_look(stage)->calm ? 0 : stage->world->tick / FLICKER_TICKS;
    sprite_paint(&stage->canvas, &brazier_sprites[step % COUNT_OF(brazier_sprites)], foot,
                 &banner_legend, FACING_AS_DRAWN);
}

/* Half way from what the raiders want to the foremost of them; false if they have gone. */
static bool find_scuffle(const struct stage *stage, const struct district *district,
                         struct point *at)
{
    const struct government *government = &district->politics.government;
    for (int32_t side = 0; side < NEIGHBOUR_MAX; side++) {
        const int32_t index = stage_plan(stage, district)->neighbours[side];
        const struct district *foe = &stage->world->districts[max32(index, 0)];
        const villager_set band = foe->census.with_purpose[PURPOSE_RAIDING];
        if (index == NO_SLOT || !band || foe->politics.party.to != district->index ||
            foe->politics.party.meets != government->alarm)
            continue;
        const struct point front = foe->villagers[set_first(band)].walk.to;
        *at = (struct point){(front.x + government->alarm_at.x) / 2,
                             (front.y + government->alarm_at.y + 1) / 2};
        return true;
    }
    return false;
}

void banners_paint_scuffle(const struct stage *stage, const struct district *district)
{
    const tick_t alarm = district->politics.government.alarm;
    const tick_t since = stage->world->tick - alarm;
    struct point at;
    if (alarm == 0 || since < 0 || since >= SCUFFLE_TICKS || !find_scuffle(stage, district, &at))
        return;
    const tick_t step = stage_look(stage)->calm ? 0 : since / SCUFFLE_STEP_TICKS;
    const struct banner_brush brush = {.canvas = stage->canvas};
    paint(&brush, &scuffle_sprites[step % SCUFFLE_FRAMES], at, FACING_AS_DRAWN);
}

/* There is one weathercock, which the leader has. Otherwise they have the banner, which shows
 * over any tree. */
void banners_paint_carried(const struct stage *stage, const struct district *district,
                           const struct villager *villager, const struct figure *figure)
{
    const struct party *party = &district->politics.party;
    if (!purpose_is_a_march(villager->purpose) || villager->purpose == PURPOSE_ROUTED)
        return;
    const bool leads = villager->id == party->leader;
    const bool is_one_prize = party->loot >= LOOT_WEATHERCOCK;
    const struct point top = figure_top(figure, stage_look(stage));
    struct banner_brush brush = {.canvas = stage->canvas,
                                 .arms = arms_of(stage->world, district->index),
                                 .is_torchlit = stage_is_dark(stage)};
    if (party->mission == MISSION_TREATY)
        brush.arms.colour = ROLE_AWNING;
    if (villager->purpose == PURPOSE_LOOTING && leads == is_one_prize)
        paint(&brush, &loot_sprites[party->loot], point_offset(top, 0, -1), figure->facing);
    else if (leads)
        paint(&brush, &standard_sprite,
              point_offset(top, figure->facing == FACING_MIRRORED ? -1 : 1, 1), figure->facing);
}
