#include "buildings.h"

#include "jetty.h"
#include "mason.h"
#include "thorp/scene/heraldry.h"

enum { WEATHERED_TICKS = 2 * YEAR_TICKS }; /* from then, ivy climbs the walls */

static bool has_windows(const struct sprite *sprite)
{
    for (int32_t row = 0; row < SPRITE_ROWS && sprite->roles[row]; row++) {
        for (const char *letter = sprite->roles[row]; *letter; letter++) {
            const enum fitting fitting = building_parts[(uint8_t)*letter].fitting;
            if (fitting == FITTING_WINDOW || fitting == FITTING_GLAZING)
                return true;
        }
    }
    return false;
}

/* What its windows and arches are set in: a house's wall if it has one, or else its first. */
static enum material main_wall_of(const struct sprite *sprite)
{
    enum material first = MATERIAL_NONE;
    for (int32_t row = 0; row < SPRITE_ROWS && sprite->roles[row]; row++) {
        for (const char *letter = sprite->roles[row]; *letter; letter++) {
            const struct building_part *part = &building_parts[(uint8_t)*letter];
            if (part->material == MATERIAL_WALL)
                return MATERIAL_WALL;
            if (!first && part->structure == STRUCTURE_WALL && part->material != MATERIAL_DOOR)
                first = part->material;
        }
    }
    return first ? first : MATERIAL_WALL;
}

bool building_shines(const struct stage *stage, const struct district *district,
                     const struct building *building)
{
    if (building->status != STATUS_STANDING)
        return building->status == STATUS_BURNING;
    if (building->id == stage->touches.lit_building || building->kind == BUILDING_CAMPFIRE)
        return true;
    return stage_is_gloomy(stage) &&
           (building->kind != BUILDING_HOUSE || building->residents > 0) &&
           has_windows(facade_of(stage->world->land, &district->town, building).sprite);
}

static struct mason mason_for(const struct stage *stage, const struct district *district,
                              const struct building *building, const struct plot *plot)
{
    const struct town *town = &district->town;
    const struct town_signs *signs = &town_signs[town->character];
    const struct arms arms = arms_of(stage->world, district_banner(stage->world, district->index));
    const struct facade facade = facade_of(stage->world->land, town, building);
    const bool painted = look_is_painted(stage_look(stage));
    const uint32_t texture = painted ? facade.roofing->texture : site_art.plain_roof;
    const enum local_season season = stage_season(stage, plot->door);
    const struct garden_tree *tree = &garden_trees[season];
    struct mason mason = {
        .stage = stage,
        .district = district,
        .building = building,
        .facade = facade,
        .motifs = {[MOTIF_ROOF] = texture,
                   [MOTIF_RIDGE] = painted && facade.ridge ? facade.ridge : texture,
                   [MOTIF_EMBLEM] = arms.emblem,
                   [MOTIF_STOCK] = signs->stock,
                   [MOTIF_LEAF] = tree->leaf,
                   [MOTIF_FRUIT] = tree->fruit},
        .fruit = tree->fruit_role,
        .area = sprite_area(facade.sprite, plot_foot(plot)),
        .snowy = season == LOCAL_WINTER,
        .lit = building_shines(stage, district, building),
        .weathered = painted && slow_tick(stage->world) - building->changed > WEATHERED_TICKS,
    };
    enum role *materials = mason.facade.materials;
    materials[MATERIAL_NONE] = materials[main_wall_of(facade.sprite)];
    materials[MATERIAL_BANNER] = arms.colour;
    materials[MATERIAL_STOCK] = signs->stock_role;
    materials[MATERIAL_FOLIAGE] = tree->foliage;
    if (mason.snowy && facade.roofing->winter_role)
        materials[MATERIAL_ROOF] = facade.roofing->winter_role;
    return mason;
}

void building_paint(const struct stage *stage, const struct district *district, int32_t plot,
                    struct fixtures *fixtures)
{
    static stroke_visitor *const painters[STATUS_COUNT] = {[STATUS_RISING] = mason_paint_rising,
                                                           [STATUS_STANDING] = mason_paint_standing,
                                                           [STATUS_BURNING] = mason_paint_burning,
                                                           [STATUS_RUINED] = mason_paint_ruined};
    const struct building *building = &district->buildings[plot];
    const struct plot *site = &stage_plan(stage, district)->plots[plot];
    if (building->kind == BUILDING_JETTY) {
        jetty_paint(stage, building, site);
        return;
    }
    struct mason mason = mason_for(stage, district, building, site);
    mason.fixtures = fixtures;
    sprite_each_stroke(mason.facade.sprite, plot_foot(site), mason.facade.facing,
                       painters[building->status], &mason);
    if (building->status == STATUS_STANDING)
        mason_paint_finial(&mason);
}
