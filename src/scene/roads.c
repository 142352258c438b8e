#include "roads.h"

#include "climate.h"
#include "thorp/base/memory.h"
#include "thorp/sim/query.h"

#include <stdlib.h>

enum { NO_ROAD = 0, MARGIN = 3, PUDDLE_PERCENT = 12 };

static const struct surface {
    enum role role, winter_role;
    const char32_t *painted, *unpainted;
} surfaces[] = {
    [ROAD_TRACK] = {.role = ROLE_TRACK,
                    .winter_role = ROLE_SNOWFLAKE,
                    .painted = U"··.",
                    .unpainted = U"· "},
    [ROAD_STREET] = {.role = ROLE_ROAD,
                     .winter_role = ROLE_SLUSH,
                     .painted = U"··.    ",
                     .unpainted = U"·"},
    [ROAD_PAVED] = {.role = ROLE_PAVING,
                    .winter_role = ROLE_SLUSH,
                    .painted = U"::·-  ",
                    .unpainted = U":"},
};

/* For each cell in and just around the view, NO_ROAD or one more than its enum road_kind. */
struct network {
    struct rect bounds;
    uint8_t *cells;
};

static uint8_t road_at(const struct network *network, struct point at, int32_t columns,
                       int32_t rows)
{
    at = point_offset(at, columns, rows);
    return rect_contains(network->bounds, at) ? network->cells[rect_index(network->bounds, at)]
                                              : NO_ROAD;
}

static void lay(void *context, struct point at, enum road_kind kind)
{
    struct network *network = context;
    if (rect_contains(network->bounds, at) && road_at(network, at, 0, 0) <= kind)
        network->cells[rect_index(network->bounds, at)] = (uint8_t)(kind + 1);
}

static void lay_square(struct network *network, const struct town *town, struct rect square)
{
    const enum road_kind kind = town->age == AGE_TOWN ? ROAD_PAVED : ROAD_STREET;
    if (town->status != TOWN_LIVING)
        return;
    for (int32_t row = 0; row < square.height; row++) {
        const int32_t inset = row == 0 || row == square.height - 1;
        for (int32_t column = inset; column < square.width - inset; column++)
            lay(network, (struct point){square.x + column, square.y + row}, kind);
    }
}

/* A road one column wide would look half as broad as one that is a row deep. Working leftwards, no
 * cell is widened for being beside one that was. */
static void widen_uprights(struct network *network, const struct land *land)
{
    const struct rect bounds = network->bounds;
    for (int32_t x = bounds.x + bounds.width - 1; x >= bounds.x; x--) {
        for (int32_t y = bounds.y; y < bounds.y + bounds.height; y++) {
            const struct point at = {x, y};
            const uint8_t road = road_at(network, at, 0, 0);
            if (road <= 1 + ROAD_TRACK ||
                (!road_at(network, at, 0, -1) && !road_at(network, at, 0, 1)))
                continue;
            const struct point beside = point_offset(at, 1, 0);
            if (!road_at(network, beside, 0, 0) && land_marking(land, beside) < MARKING_FIELD &&
                land_is_water(land, beside) == land_is_water(land, at))
                lay(network, beside, road - 1);
        }
    }
}

static bool is_street(const struct network *network, struct point at, int32_t columns, int32_t rows)
{
    return road_at(network, at, columns, rows) > 1 + ROAD_TRACK;
}

/* The block that rounds off an outer corner, or 0. */
static uint32_t corner_of(const struct network *network, struct point at)
{
    const bool left = is_street(network, at, -1, 0);
    const bool up = is_street(network, at, 0, -1);
    if (left == is_street(network, at, 1, 0) || up == is_street(network, at, 0, 1))
        return 0;
    if (up)
        return left ? U'▛' : U'▜';
    return left ? U'▙' : U'▟';
}

static void paint_cell(const struct stage *stage, const struct network *network, struct point at)
{
    const struct canvas *canvas = &stage->canvas;
    if (land_is_water(stage->world->land, at)) {
        canvas_put(canvas, at, road_at(network, at, 0, -1) ? '=' : 'H', ROLE_PLANKS);
        return;
    }
    const struct surface *surface = &surfaces[road_at(network, at, 0, 0) - 1];
    const bool track = surface == &surfaces[ROAD_TRACK];
    const bool snowy = climate_at(stage->world, at) == CLIMATE_WINTER;
    const enum role role = snowy ? surface->winter_role : surface->role;
    struct dice dice = dice_at(stage->world, DICE_TEXTURE, at, 1);
    if (!look_is_painted(stage_look(stage))) {
        canvas_put(canvas, at, dice_glyph(&dice, surface->unpainted), role);
        return;
    }
    const uint32_t corner =
        track || !look_has_blocks(stage_look(stage)) ? 0 : corner_of(network, at);
    canvas_put(canvas, at, corner ? corner : dice_glyph(&dice, surface->painted), role);
    if (!corner && weather_is_wet(canvas->palette->weather) && dice_percent(&dice, PUDDLE_PERCENT))
        canvas_put(canvas, at, '~', ROLE_RAIN);
}

void roads_paint(const struct stage *stage)
{
    const struct rect view = view_bounds(stage->canvas.view);
    struct network network = {.bounds = rect_grow(view, MARGIN, MARGIN)};
    network.cells = memory_allocate((size_t)network.bounds.width, (size_t)network.bounds.height);
    for (int32_t i = 0; i < stage->district_count; i++)
        world_each_road(stage->world, stage->districts[i]->index, lay, &network);
    widen_uprights(&network, stage->world->land);
    for (int32_t i = 0; i < stage->district_count; i++) {
        const struct district *district = stage->districts[i];
        lay_square(&network, &district->town, stage_plan(stage, district)->square);
    }
    for (int32_t y = view.y; y < view.y + view.height; y++) {
        for (int32_t x = view.x; x < view.x + view.width; x++) {
            if (road_at(&network, (struct point){x, y}, 0, 0))
                paint_cell(stage, &network, (struct point){x, y});
        }
    }
    free(network.cells);
}
