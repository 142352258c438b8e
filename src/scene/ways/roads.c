#include "roads.h"

#include "art/land/terrain_art.h"
#include "art/land/way_art.h"
#include "thorp/base/memory.h"
#include "thorp/base/noise.h"

#include <stdlib.h>

enum { NO_ROAD = 0, MARGIN = 4, PUDDLE_PERCENT = 12 };

void road_cache_release(struct road_cache *cache)
{
    for (int32_t i = 0; i < DISTRICT_MAX; i++)
        free(cache->districts[i].cells);
}

static void note_cell(void *context, struct point at, enum road_kind kind)
{
    struct road_list *list = context;
    list->cells = memory_grow(list->cells, &list->capacity, list->count, sizeof *list->cells);
    list->cells[list->count++] = (struct road_cell){at, kind};
}

static const struct road_list *look_up(struct road_cache *cache, const struct world *world,
                                       const struct district *district)
{
    struct road_list *list = &cache->districts[district->index];
    const uint64_t stamp = world_roads_stamp(world, district->index);
    if (list->stamp != stamp) {
        list->stamp = stamp;
        list->count = 0;
        world_each_road(world, district->index, note_cell, list);
    }
    return list;
}

/* For each cell in and just around the view, NO_ROAD or one more than its enum road_kind. */
struct road_grid {
    struct rect bounds;
    uint8_t *cells;
};

static uint8_t road_at(const struct road_grid *roads, struct point at, int32_t columns,
                       int32_t rows)
{
    at = point_offset(at, columns, rows);
    return rect_contains(roads->bounds, at) ? roads->cells[rect_index(roads->bounds, at)] : NO_ROAD;
}

static void lay(struct road_grid *roads, struct point at, enum road_kind kind)
{
    if (rect_contains(roads->bounds, at) && road_at(roads, at, 0, 0) <= kind)
        roads->cells[rect_index(roads->bounds, at)] = (uint8_t)(kind + 1);
}

static void lay_square(struct road_grid *roads, const struct town *town, struct rect square)
{
    const enum road_kind kind = town->age >= AGE_TOWN ? ROAD_PAVED : ROAD_STREET;
    if (town->status != TOWN_LIVING)
        return;
    for (int32_t row = 0; row < square.height; row++) {
        const int32_t inset = row == 0 || row == square.height - 1;
        for (int32_t column = inset; column < square.width - inset; column++)
            lay(roads, (struct point){square.x + column, square.y + row}, kind);
    }
}

static bool is_street(const struct road_grid *roads, struct point at, int32_t columns, int32_t rows)
{
    return road_at(roads, at, columns, rows) > 1 + ROAD_TRACK;
}

/* A street one column wide would look half as broad as one that is a row deep. */
static void widen(struct road_grid *roads, const struct road_grid *centre_lines,
                  const struct land *land, struct road_cell cell)
{
    if (!rect_contains(roads->bounds, cell.at))
        return;
    const struct point beside = point_offset(cell.at, 1, 0);
    const bool upright =
        is_street(centre_lines, cell.at, 0, -1) || is_street(centre_lines, cell.at, 0, 1);
    if (cell.kind != ROAD_TRACK && cell.kind != ROAD_FORD && upright &&
        land_marking(land, beside) != MARKING_FIELD && land_marking(land, beside) != MARKING_PLOT &&
        land_is_water(land, beside) == land_is_water(land, cell.at))
        lay(roads, beside, cell.kind);
}

/* The block that rounds off an outer corner, or 0. */
static uint32_t corner_of(const struct road_grid *roads, struct point at)
{
    const bool left = is_street(roads, at, -1, 0);
    const bool up = is_street(roads, at, 0, -1);
    if (left == is_street(roads, at, 1, 0) || up == is_street(roads, at, 0, 1))
        return 0;
    if (up)
        return left ? U'▛' : U'▜';
    return left ? U'▙' : U'▟';
}

static enum role role_in(const struct road_surface *surface, enum local_season season)
{
    if (season == LOCAL_WINTER)
        return surface->winter_role;
    return season == LOCAL_DROUGHT ? surface->drought_role : surface->role;
}

/* A row is as far as two columns, so the dots are evenly spaced whichever way a road runs. */
static bool has_dot(const struct road_grid *roads, int32_t dot_columns, struct point at)
{
    const bool level = road_at(roads, at, -1, 0) || road_at(roads, at, 1, 0);
    return floor_modulo(level ? at.x : 2 * at.y, dot_columns) == 0;
}

static void paint_ford(const struct stage *stage, struct point at)
{
    canvas_put(&stage->canvas, at, ' ', ROLE_SHALLOWS);
    if (has_stepping_stone(at))
        canvas_put(&stage->canvas, at, stepping_stone_glyph(stage_look(stage)),
                   ROLE_STEPPING_STONE);
}

/* Whether there is water there, with no road over it. */
static bool is_beside_deck(const struct stage *stage, const struct road_grid *roads,
                           struct point at)
{
    return road_at(roads, at, 0, 0) == NO_ROAD && land_is_water(stage->world->land, at);
}

static const struct knowledge *knowledge_at(const struct stage *stage, struct point at)
{
    return &stage->world->districts[land_district(stage->world->land, at)].knowledge;
}

static bool is_upright(const struct road_grid *roads, struct point at)
{
    return road_at(roads, at, 0, -1) && road_at(roads, at, 0, 1);
}

/* A later people's streets run over stretches of the old asphalt, with moss at each end. */
static const struct road_surface *surface_at(const struct stage *stage, struct point at,
                                             enum road_kind kind)
{
    enum { STRETCH_COLUMNS = 9, ASPHALT_ABOVE = 54, MOSS_ABOVE = 44 };
    const enum era era = knowledge_at(stage, at)->era;
    if (stage->world->round.number == 1 || era >= ERA_STARS || kind == ROAD_TRACK)
        return road_surface(era, kind);
    const int32_t left =
        100 * noise_value(stage->world->land->seed + DICE_DECAY, at.x, 2 * at.y, STRETCH_COLUMNS) /
        NOISE_ONE;
    if (left > ASPHALT_ABOVE)
        return &old_highway;
    return road_surface(left > MOSS_ABOVE ? ERA_GREEN : era, kind);
}

static void paint_surface(const struct stage *stage, const struct road_grid *roads, struct point at)
{
    const struct canvas *canvas = &stage->canvas;
    const enum road_kind kind = (enum road_kind)(road_at(roads, at, 0, 0) - 1);
    const struct road_surface *surface = surface_at(stage, at, kind);
    const enum role role = role_in(surface, stage_season(stage, at));
    if (!look_is_painted(stage_look(stage))) {
        const int32_t dot_columns =
            surface->dot_columns / (stage_look(stage)->depth == DEPTH_NONE ? 1 : 2);
        canvas_put(canvas, at, has_dot(roads, dot_columns, at) ? U'·' : ' ', role);
        return;
    }
    struct dice dice = dice_at(stage->world, DICE_TEXTURE, at, 1);
    const uint32_t corner =
        kind == ROAD_TRACK || !look_has_blocks(stage_look(stage)) ? 0 : corner_of(roads, at);
    uint32_t glyph = corner;
    if (!corner)
        glyph = surface->is_laid_in_order ? glyph_in_turn(surface->glyphs, at.x + at.y)
                                          : dice_glyph(&dice, surface->glyphs);
    if (!corner && surface->has_centre_line &&
        (road_at(roads, at, 0, -1) || road_at(roads, at, 0, 1)))
        glyph = ' ';
    canvas_put(canvas, at, glyph, role);
    if (!corner && kind != ROAD_TRACK && weather_is_wet(canvas->palette->weather) &&
        dice_percent(&dice, PUDDLE_PERCENT))
        canvas_put(canvas, at, '~', ROLE_PUDDLE);
}

/* The deck, with a parapet behind it and its supports in front, or a parapet on both sides. */
static void paint_bridge(const struct stage *stage, const struct road_grid *roads, struct point at)
{
    const struct canvas *canvas = &stage->canvas;
    const bool is_painted = look_is_painted(stage_look(stage));
    const struct bridge_art *art =
        bridge_art_for(is_painted ? knowledge_at(stage, at) : &(struct knowledge){0});
    if (art->deck_role)
        canvas_put(canvas, at, is_upright(roads, at) ? art->upright_deck : art->level_deck,
                   art->deck_role);
    else
        paint_surface(stage, roads, at);
    for (int32_t i = 0; i < BRIDGE_SIDES && is_painted; i++) {
        const struct point beside = point_offset(at, bridge_sides[i].x, bridge_sides[i].y);
        if (is_upright(roads, at) == (bridge_sides[i].x != 0) &&
            is_beside_deck(stage, roads, beside))
            canvas_put(canvas, beside, glyph_in_turn(art->sides[i], at.x), art->side_role);
    }
}

static void paint_cell(const struct stage *stage, const struct road_grid *roads, struct point at)
{
    if (road_at(roads, at, 0, 0) == 1 + ROAD_FORD)
        paint_ford(stage, at);
    else if (land_is_water(stage->world->land, at))
        paint_bridge(stage, roads, at);
    else
        paint_surface(stage, roads, at);
}

static struct road_grid empty_road_grid(const struct stage *stage)
{
    const struct rect bounds = rect_grow(view_bounds(stage->canvas.view), MARGIN, MARGIN);
    return (struct road_grid){bounds, memory_allocate((size_t)bounds.width, (size_t)bounds.height)};
}

static struct road_grid lay_centre_lines(const struct stage *stage, struct road_cache *cache)
{
    struct road_grid roads = empty_road_grid(stage);
    for (int32_t i = 0; i < stage->district_count; i++) {
        const struct road_list *list = look_up(cache, stage->world, stage->districts[i]);
        for (int32_t cell = 0; cell < list->count; cell++)
            lay(&roads, list->cells[cell].at, list->cells[cell].kind);
    }
    return roads;
}

static struct road_grid lay_full_width(const struct stage *stage, struct road_cache *cache)
{
    const struct road_grid centre_lines = lay_centre_lines(stage, cache);
    struct road_grid roads = empty_road_grid(stage);
    for (int32_t i = 0; i < stage->district_count; i++) {
        const struct district *district = stage->districts[i];
        const struct road_list *list = &cache->districts[district->index];
        for (int32_t cell = 0; cell < list->count; cell++) {
            lay(&roads, list->cells[cell].at, list->cells[cell].kind);
            widen(&roads, &centre_lines, stage->world->land, list->cells[cell]);
        }
        lay_square(&roads, &district->town, stage_plan(stage, district)->square);
    }
    free(centre_lines.cells);
    return roads;
}

void roads_paint(const struct stage *stage, struct road_cache *cache)
{
    /* A bridge just outside the view may have its railing inside. */
    const struct rect view = rect_grow(view_bounds(stage->canvas.view), 1, 1);
    const struct road_grid roads = look_is_painted(stage_look(stage))
                                       ? lay_full_width(stage, cache)
                                       : lay_centre_lines(stage, cache);
    for (int32_t y = view.y; y < view.y + view.height; y++) {
        const uint8_t *row = &roads.cells[rect_index(roads.bounds, (struct point){view.x, y})];
        for (int32_t column = 0; column < view.width; column++) {
            if (row[column] != NO_ROAD)
                paint_cell(stage, &roads, (struct point){view.x + column, y});
        }
    }
    free(roads.cells);
}
