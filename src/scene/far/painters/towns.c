/* Fields, buildings and great works from afar: which of them show, and where. */
#include "painters.h"

#include "art/town/light_art.h"
#include "buildings/facade.h"
#include "nature/fields.h"
#include "uprights.h"

#include <stdlib.h>

enum {
    FIELDS_UP_TO_SCALE_TENTHS = 260,
    FURROW_PERCENT = 24, /* more light, on every other row of a field */
    FIELD_PERCENT = 90,  /* of its colour shows */
    HOUSE_SPACING_DOTS = 2,
    RUINED_WORK_PERCENT = 60, /* of its height */
};

static const struct {
    enum role all_over;
    int32_t height_percent;
} conditions[STATUS_COUNT] = {
    [STATUS_RISING] = {.all_over = ROLE_PLANKS},
    [STATUS_STANDING] = {.height_percent = 100},
    [STATUS_BURNING] = {.all_over = ROLE_BLAZE, .height_percent = 100},
    [STATUS_RUINED] = {.all_over = ROLE_CRAG_SHADE},
};

static void paint_fields(const struct picture *picture, const struct district *district)
{
    const struct plan *plan = &picture->world->land->plans[district->index];
    for (int32_t slot = 0; slot < plan->field_count; slot++) {
        if (district->fields[slot].crop == CROP_WILD)
            continue;
        const struct rect dots = projection_dots(&picture->projection, plan->fields[slot]);
        const enum role role = fields_role(picture->world, picture_look(picture), district, slot);
        for (struct point dot = {0, dots.y}; dot.y < dots.y + dots.height; dot.y++) {
            for (dot.x = dots.x; dot.x < dots.x + dots.width; dot.x++) {
                const bool furrow = (slot % 2 ? dot.x : dot.y) % 2;
                picture_paint(picture, dot,
                              tint_of(picture->palette, role, furrow * FURROW_PERCENT),
                              FIELD_PERCENT);
                if (picture->scale_tenths <= BUILDINGS_UP_TO_SCALE_TENTHS)
                    picture_glyph(picture, dot, ':', role);
            }
        }
    }
}

static enum role window_light(const struct picture *picture, const struct district *district)
{
    const bool gloomy = picture_is_dark(picture) || picture->palette->hour == HOUR_SUNSET;
    return gloomy ? light_arts[lighting_of(district)].window : ROLE_NONE;
}

static struct upright upright_of_building(const struct picture *picture,
                                          const struct district *district, struct point world_cell,
                                          const struct building *building)
{
    const struct facade facade = facade_of(picture->world->land, &district->town, building);
    const bool lived_in = building->status == STATUS_STANDING &&
                          (building->kind != BUILDING_HOUSE || building->residents > 0);
    return (struct upright){
        .art = silhouette_of_building(building, picture->scale_tenths),
        .foot = projection_dot(&picture->projection, world_cell),
        .roof = facade.materials[MATERIAL_ROOF],
        .wall = facade.materials[MATERIAL_WALL],
        .light = lived_in ? window_light(picture, district) : ROLE_NONE,
        .all_over = conditions[building->status].all_over,
        .height_percent = conditions[building->status].height_percent,
    };
}

static struct point foot_of(const struct picture *picture, const struct district *district,
                            int32_t plot)
{
    return plot_foot(&picture->world->land->plans[district->index].plots[plot]);
}

static int32_t list_works(const struct picture *picture, const struct district *district,
                          struct upright *uprights)
{
    int32_t count = 0;
    for (const struct work *work = district->works; work < district->works + WORK_SLOTS; work++) {
        const struct silhouette *art =
            work->id == ID_NONE ? NULL : silhouette_of_work(work->kind, picture->scale_tenths);
        if (!art)
            continue;
        const int32_t built_percent = 100 * work->stage / WORK_STAGES;
        uprights[count++] = (struct upright){
            .art = art,
            .foot = projection_dot(&picture->projection, foot_of(picture, district, work->plot)),
            .roof = ROLE_STONE,
            .wall = ROLE_STONE,
            .light = work_is_finished(work) && !work->ruined ? window_light(picture, district)
                                                             : ROLE_NONE,
            .all_over = work->ruined ? ROLE_OLD_WALL : ROLE_NONE,
            .height_percent =
                work->ruined ? built_percent * RUINED_WORK_PERCENT / 100 : built_percent,
        };
    }
    return count;
}

/* Whether a house there would run into one of the buildings that are listed already. */
static bool is_crowded(const struct upright *uprights, int32_t count, struct point foot)
{
    for (int32_t i = 0; i < count; i++) {
        if (abs32(uprights[i].foot.x - foot.x) < HOUSE_SPACING_DOTS &&
            abs32(uprights[i].foot.y / 2 - foot.y / 2) < 2)
            return true;
    }
    return false;
}

/* Adds the houses, or all the other buildings, as far as there is room. Returns the new count. */
static int32_t add_buildings(const struct picture *picture, const struct district *district,
                             bool houses, struct upright *uprights, int32_t count)
{
    for (int32_t plot = 0; plot < picture->world->land->plans[district->index].plot_count; plot++) {
        const struct building *building = &district->buildings[plot];
        if (building->status == STATUS_VACANT || (building->kind == BUILDING_HOUSE) != houses)
            continue;
        const struct upright upright =
            upright_of_building(picture, district, foot_of(picture, district, plot), building);
        if (upright.art &&
            (building->status == STATUS_BURNING || !is_crowded(uprights, count, upright.foot)))
            uprights[count++] = upright;
    }
    return count;
}

/* One picture for the whole town, in the colours of the house that was built last. */
static struct upright upright_of_town(const struct picture *picture,
                                      const struct district *district)
{
    struct building house = {.kind = BUILDING_HOUSE, .level = 1, .round = 1};
    for (const struct building *each = district->buildings; each < district->buildings + PLOT_MAX;
         each++) {
        if (each->status == STATUS_STANDING && each->kind == BUILDING_HOUSE &&
            each->built >= house.built)
            house = *each;
    }
    house.residents = 1;
    house.status = district->town.status == TOWN_LIVING ? STATUS_STANDING : STATUS_RUINED;
    const struct rect square = picture->world->land->plans[district->index].square;
    struct upright upright = upright_of_building(picture, district, rect_centre(square), &house);
    upright.art = silhouette_of_town(&district->town, picture->scale_tenths);
    return upright;
}

static int from_back_to_front(const void *left, const void *right)
{
    const struct upright *a = left;
    const struct upright *b = right;
    return a->foot.y != b->foot.y ? a->foot.y - b->foot.y : b->foot.x - a->foot.x;
}

void far_paint_towns(const struct picture *picture)
{
    for (int32_t i = 0; i < picture->world->land->district_count; i++) {
        const struct district *district = &picture->world->districts[i];
        if (picture->scale_tenths <= FIELDS_UP_TO_SCALE_TENTHS)
            paint_fields(picture, district);
        struct upright uprights[WORK_SLOTS + PLOT_MAX];
        int32_t count = list_works(picture, district, uprights);
        if (picture->scale_tenths <= BUILDINGS_UP_TO_SCALE_TENTHS) {
            /* Houses come last, so that they are the ones left out for lack of room. */
            count = add_buildings(picture, district, false, uprights, count);
            count = add_buildings(picture, district, true, uprights, count);
        } else if (town_is_on_map(&district->town)) {
            uprights[count++] = upright_of_town(picture, district);
        }
        qsort(uprights, (size_t)count, sizeof *uprights, from_back_to_front);
        for (int32_t j = 0; j < count; j++)
            upright_paint_surroundings(picture, &uprights[j]);
        for (int32_t j = 0; j < count; j++)
            upright_paint(picture, &uprights[j]);
    }
}
