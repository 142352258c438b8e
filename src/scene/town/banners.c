#include "banners.h"

#include "art/buildings/building_art.h"
#include "art/town/banner_art.h"
#include "people/dress.h"
#include "thorp/scene/heraldry.h"

enum {
    MAST_ROWS = 3,
    TROPHY_COLUMNS = 6, /* from one captured weathercock to the next */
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

/* The mast goes up with the first road to a neighbour. While the buildings fly a liege's banner,
 * the town's own hangs from it. */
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

/* The leader carries a stolen weathercock, and the rest carry any other loot. A leader with no loot
 * has the banner. No tree hides either. */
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
