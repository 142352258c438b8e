/* Fields, buildings and lamplight from afar. */
#include "painters.h"

#include "nature/fields.h"
#include "town/facade.h"
#include "town_art.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIELDS_UP_TO_SCALE_TENTHS = 260,
    FURROW_PERCENT = 12, /* of light, from one row of a field to the next */
    SPREAD_PERCENT = 30,
    HOUSE_SPACING_DOTS = 2,
    PALE_WALL_PERCENT = 45,         /* dark walls would be lost among the woods */
    INDEXED_LAMPLIGHT_PERCENT = 66, /* it shows only where it passes half */
    SHADE_PERCENT = -26,
};

/* Turf roofs would pass for bushes, so they are drawn towards the red of tiles. */
static const int32_t red_roof_percent[CLIMATE_COUNT] = {[CLIMATE_NORTHERN] = 70};

/* A silhouette in its place. */
struct upright {
    const struct silhouette *art;
    struct point foot; /* a dot */
    enum role roof, wall;
    enum building_status status;
    bool lit;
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
                              tint_of(picture->palette, role, furrow * 2 * FURROW_PERCENT), 90);
                if (picture->scale_tenths <= BUILDINGS_UP_TO_SCALE_TENTHS)
                    picture_glyph(picture, dot, ':', role);
            }
        }
    }
}

/* The role of one letter of a silhouette. */
static enum role role_of(const struct upright *upright, char letter)
{
    static const enum role fixed[LEGEND_LETTERS] = {
        ['s'] = ROLE_STONE, ['S'] = ROLE_STONE, ['t'] = ROLE_STONE,
        ['d'] = ROLE_DOOR,  ['f'] = ROLE_FLAME, ['a'] = ROLE_SAIL,
    };
    if (upright->status == STATUS_RUINED)
        return ROLE_CRAG_SHADE;
    if (upright->status == STATUS_RISING)
        return ROLE_PLANKS;
    if (upright->lit && strchr("gth", letter))
        return ROLE_LIT_WINDOW;
    if (strchr("rRh", letter))
        return upright->status == STATUS_BURNING ? ROLE_BLAZE : upright->roof;
    return strchr("wg", letter) ? upright->wall : fixed[(uint8_t)letter];
}

static int32_t count_rows(const char *const *rows, int32_t most)
{
    int32_t count = 0;
    while (count < most && rows[count])
        count++;
    return count;
}

static bool is_finished(const struct upright *upright)
{
    return upright->status == STATUS_STANDING || upright->status == STATUS_BURNING;
}

static void paint_dot(const struct picture *picture, const struct upright *upright,
                      struct point dot, char letter)
{
    if (letter == '<' || letter == '>') {
        picture_grain(picture, dot, letter == '<' ? U'▟' : U'▙', ROLE_NONE);
    } else if (letter != ' ') {
        const enum role role = role_of(upright, letter);
        const bool shaded =
            strchr(picture_look(picture)->depth == DEPTH_24BIT ? "RSgt" : "rRSgt", letter) &&
            role != ROLE_LIT_WINDOW;
        const int32_t light = shaded ? SHADE_PERCENT : 0;
        picture_paint(picture, dot, tint_of(picture->palette, role, light), 100);
        if (role == upright->wall)
            picture_paint(picture, dot, tint_of(picture->palette, ROLE_PLASTER, light),
                          PALE_WALL_PERCENT);
        if (role == upright->roof)
            picture_paint(picture, dot, tint_of(picture->palette, ROLE_ROOF_TILE, light),
                          red_roof_percent[picture->world->land->country.climate]);
    }
}

/* It goes from the bottom up, so that a gable is shaped after its cell is painted. A site or a ruin
 * has only its lowest row. */
static void paint_dots(const struct picture *picture, const struct upright *upright)
{
    const char *const *rows = upright->art->dots;
    const int32_t height = count_rows(rows, SILHOUETTE_ROWS);
    const int32_t width = (int32_t)strlen(rows[0]);
    const struct point foot = {upright->foot.x,
                               height > 2 ? upright->foot.y & ~1 : upright->foot.y};
    for (int32_t up = 0; up < (is_finished(upright) ? height : 1); up++) {
        for (int32_t column = 0; column < width; column++)
            paint_dot(picture, upright, point_offset(foot, column - width / 2, -up),
                      rows[height - 1 - up][column]);
    }
}

static uint32_t glyph_of(char letter)
{
    return letter == 'h' ? U'⌂' : (uint8_t)letter;
}

static void paint_glyphs(const struct picture *picture, const struct upright *upright)
{
    const char *const *rows = upright->art->glyphs;
    const int32_t height = count_rows(rows, COUNT_OF(upright->art->glyphs));
    const int32_t width = (int32_t)strlen(rows[0]);
    for (int32_t row = is_finished(upright) ? 0 : height - 1; row < height; row++) {
        const enum role role = role_of(
            upright, row == height - 1 && (height > 1 || upright->lit) ? "wg"[upright->lit] : 'r');
        for (int32_t column = 0; column < width; column++) {
            const struct point dot =
                point_offset(upright->foot, column - width / 2, 2 * (row - height + 1));
            if (rows[row][column] == ' ')
                continue;
            /* On coloured ground, a lone roof would be lost, so it is drawn on a pale wall. */
            const bool on_wall =
                height == 1 && role == upright->roof && look_is_painted(picture_look(picture));
            picture_paint(picture, dot, tint_of(picture->palette, on_wall ? ROLE_PLASTER : role, 0),
                          100);
            picture_glyph(picture, dot, is_finished(upright) ? glyph_of(rows[row][column]) : 'x',
                          role);
        }
    }
}

/* Tints the ground round a building, which adds up where they stand close: trodden earth by day,
 * and lamplight by night. */
static void spread(const struct picture *picture, const struct upright *upright)
{
    const bool dark = picture_is_dark(picture);
    if (dark ? !upright->lit : !is_finished(upright))
        return;
    const int32_t radius = (int32_t)strlen(upright->art->dots[0]) / 2 + 2 + dark;
    const enum role earth =
        picture_season(picture, upright->foot) == LOCAL_WINTER ? ROLE_SLUSH : ROLE_DUST;
    const struct tint spilt = tint_of(picture->palette, dark ? ROLE_LAMPLIGHT : earth, 0);
    const int32_t strongest =
        dark && !colour_is_rgb(spilt.open) ? INDEXED_LAMPLIGHT_PERCENT : SPREAD_PERCENT;
    const struct rect area = rect_intersection(
        rect_grow((struct rect){upright->foot.x, upright->foot.y, 1, 1}, radius, radius),
        picture->projection.fit);
    for (struct point dot = {0, area.y}; dot.y < area.y + area.height; dot.y++) {
        for (dot.x = area.x; dot.x < area.x + area.width; dot.x++) {
            const int32_t across = dot.x - upright->foot.x;
            const int32_t down = dot.y - upright->foot.y;
            const int32_t nearness =
                max32(0, 100 - 100 * (across * across + down * down) / (radius * radius));
            struct tint *tint = &picture->tints[picture_index(picture, dot)];
            if (dark || !surface_is_wet(picture_surface(picture, dot)))
                *tint = tint_mix(*tint, spilt, strongest * nearness * nearness / 10000);
        }
    }
}

static struct upright upright_at(const struct picture *picture, const struct district *district,
                                 struct point world_cell, const struct building *building)
{
    const struct point foot = projection_dot(&picture->projection, world_cell);
    const bool gloomy = picture_is_dark(picture) || picture->palette->hour == HOUR_SUNSET;
    const struct facade facade = facade_of(picture->world->land, &district->town, building);
    return (struct upright){
        .foot = foot,
        .roof = facade.materials[MATERIAL_ROOF],
        .wall = facade.materials[MATERIAL_WALL],
        .status = building->status,
        .lit = gloomy && building->status == STATUS_STANDING &&
               (building->kind != BUILDING_HOUSE || building->residents > 0),
    };
}

static int32_t commonest_roof(const struct district *district)
{
    int32_t counts[ROOF_COLOURS] = {0};
    int32_t commonest = 0;
    for (int32_t plot = 0; plot < PLOT_MAX; plot++) {
        const struct building *building = &district->buildings[plot];
        if (building->status == STATUS_STANDING && ++counts[building->roof] > counts[commonest])
            commonest = building->roof;
    }
    return commonest;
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

/* Houses come last, so that they are the ones left out for lack of room. */
static int32_t list_buildings(const struct picture *picture, const struct district *district,
                              struct upright *uprights)
{
    const struct plan *plan = &picture->world->land->plans[district->index];
    int32_t count = 0;
    for (int32_t i = 0; i < 2 * plan->plot_count; i++) {
        const int32_t plot = i % plan->plot_count;
        const struct building *building = &district->buildings[plot];
        if (building->status == STATUS_VACANT ||
            (building->kind == BUILDING_HOUSE) != (i >= plan->plot_count))
            continue;
        struct upright upright =
            upright_at(picture, district, point_offset(plan->plots[plot].door, 0, -1), building);
        upright.art = silhouette_of_building(building, picture->scale_tenths);
        if (upright.art &&
            (building->status == STATUS_BURNING || !is_crowded(uprights, count, upright.foot)))
            uprights[count++] = upright;
    }
    return count;
}

static int32_t list_uprights(const struct picture *picture, const struct district *district,
                             struct upright *uprights)
{
    const struct plan *plan = &picture->world->land->plans[district->index];
    const struct silhouette *whole = silhouette_of_town(&district->town, picture->scale_tenths);
    if (!whole)
        return list_buildings(picture, district, uprights);
    if (!town_is_on_map(&district->town))
        return 0;
    const struct building typical = {
        .kind = BUILDING_HOUSE,
        .level = 1,
        .residents = 1,
        .roof = commonest_roof(district),
        .status = district->town.status == TOWN_LIVING ? STATUS_STANDING : STATUS_RUINED};
    uprights[0] = upright_at(picture, district, rect_centre(plan->square), &typical);
    uprights[0].art = whole;
    return 1;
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
        struct upright uprights[PLOT_MAX];
        const int32_t count = list_uprights(picture, district, uprights);
        qsort(uprights, (size_t)count, sizeof *uprights, from_back_to_front);
        for (int32_t j = 0; j < count; j++)
            spread(picture, &uprights[j]);
        for (int32_t j = 0; j < count; j++)
            (look_has_blocks(picture_look(picture)) ? paint_dots : paint_glyphs)(picture,
                                                                                 &uprights[j]);
    }
}
