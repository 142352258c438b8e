#include "buildings.h"

#include "jetty.h"
#include "mason.h"
#include "people/dress.h"
#include "terrain/local_season.h"

enum { WEATHERED_TICKS = 2 * YEAR_TICKS }; /* from then, ivy climbs the walls */

/* What a sprite has anywhere in it. */
struct contents {
    bool has_fire, has_windows;
    enum material
        main_wall; /* that of its first stretch of wall; windows and arches are set in it */
};

static struct contents contents_of(const struct sprite *sprite)
{
    struct contents contents = {0};
    for (int32_t row = 0; row < SPRITE_ROWS && sprite->roles[row]; row++) {
        for (const char *letter = sprite->roles[row]; *letter; letter++) {
            const struct building_part *part = &building_parts[(uint8_t)*letter];
            contents.has_fire |= part->fixture == FIXTURE_CAMPFIRE;
            contents.has_windows |= part->fitting == FITTING_WINDOW;
            if (!contents.main_wall && part->structure == STRUCTURE_WALL)
                contents.main_wall = part->material;
        }
    }
    return contents;
}

bool building_shines(const struct stage *stage, const struct building *building)
{
    if (building->status != STATUS_STANDING)
        return building->status == STATUS_BURNING;
    const struct contents contents =
        contents_of(building_sprite(building_style(stage->world->land), building));
    if (building->id == stage->touches.lit_building || contents.has_fire)
        return true;
    const struct palette *palette = stage->canvas.palette;
    const bool gloomy =
        stage_is_dark(stage) || palette->hour == HOUR_SUNSET || palette->weather == WEATHER_STORM;
    return gloomy && contents.has_windows &&
           (building->kind != BUILDING_HOUSE || building->residents > 0);
}

static struct mason mason_for(const struct stage *stage, const struct district *district,
                              const struct building *building, struct point door)
{
    const struct building_style *style = building_style(stage->world->land);
    const struct town *town = &district->town;
    const struct town_signs *signs = &town_signs[town->character];
    const struct roofing *roof = &style->roofs[building->roof];
    const bool painted = look_is_painted(stage_look(stage));
    const uint32_t texture = painted ? roof->texture : site_art.plain_roof;
    const uint32_t ridge = painted ? style->ridges[town->character] : 0;
    const bool snowy = local_season_at(stage->world, stage_look(stage), door) == LOCAL_WINTER;
    return (struct mason){
        .stage = stage,
        .district = district,
        .building = building,
        .style = style,
        .materials = {[MATERIAL_WALL] = building_wall(style, town, building),
                      [MATERIAL_ROOF] = snowy && roof->winter_role ? roof->winter_role : roof->role,
                      [MATERIAL_MASONRY] = style->masonry,
                      [MATERIAL_HALL_WALL] = style->hall_wall,
                      [MATERIAL_HALL_ROOF] = style->hall_roof,
                      [MATERIAL_DOOR] = style->door,
                      [MATERIAL_STRIPE] = style->stripe,
                      [MATERIAL_BANNER] = dress_livery(stage->world, district)[0],
                      [MATERIAL_STOCK] = signs->stock_role},
        .motifs = {[MOTIF_ROOF] = texture,
                   [MOTIF_RIDGE] = ridge ? ridge : texture,
                   [MOTIF_EMBLEM] = signs->emblem,
                   [MOTIF_STOCK] = signs->stock},
        .snowy = snowy,
        .lit = building_shines(stage, building),
        .weathered = painted && slow_tick(stage->world) - building->changed > WEATHERED_TICKS,
    };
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
    struct mason mason = mason_for(stage, district, building, site->door);
    const struct sprite *sprite = building_sprite(mason.style, building);
    mason.fixtures = fixtures;
    mason.materials[MATERIAL_NONE] = mason.materials[contents_of(sprite).main_wall];
    mason.area = sprite_area(sprite, plot_foot(site));
    sprite_each_stroke(sprite, plot_foot(site), building_facing(building),
                       painters[building->status], &mason);
}
