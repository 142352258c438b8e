#include "thorp/scene/overview.h"

#include "nature/plants.h"
#include "terrain/ground.h"
#include "thorp/base/memory.h"
#include "thorp/sim/query.h"
#include "town/buildings.h"

#include <stdlib.h>

enum {
    CELLS_PER_TREE = 36, /* ground with more trees than this is a wood */
    DETAILED_UP_TO_SCALE = 8,
};

/* Half of a cell of the picture, which is square. */
struct dot {
    uint8_t role;
    char glyph; /* for where nothing is painted */
    uint8_t rank;
    uint16_t trees;
};

/* What shows when several things share a cell. */
enum rank { RANK_GROUND, RANK_WOOD, RANK_FIELD, RANK_ROAD, RANK_BUILDING };

struct picture {
    const struct look *look;
    const struct world *world;
    struct rect room, fit;
    bool detailed; /* or so small that only land, water, woods and towns are worth telling apart */
    struct dot *dots; /* two rows for each row of `room` */
};

struct rect overview_fit(const struct land *land, struct rect room)
{
    int32_t width = min32(room.width, land->width);
    int32_t height = (width * land->height + land->width - 1) / land->width;
    if (height > room.height) {
        height = room.height;
        width = min32(width, max32(1, height * land->width / land->height));
    }
    return (struct rect){room.x + (room.width - width) / 2, room.y + (room.height - height) / 2,
                         width, height};
}

/* The part, out of `to`, that holds the middle of a part out of `from`. */
static int32_t rescale(int32_t part, int32_t from, int32_t to)
{
    return (int32_t)floor_divide((2 * (int64_t)part + 1) * to, 2 * (int64_t)max32(1, from));
}

struct point overview_to_grid(const struct land *land, struct rect room, struct point world_cell)
{
    const struct rect fit = overview_fit(land, room);
    return (struct point){fit.x + rescale(world_cell.x, land->width, fit.width),
                          fit.y + rescale(world_cell.y, land->height, fit.height)};
}

struct point overview_to_world(const struct land *land, struct rect room, struct point grid_cell)
{
    const struct rect fit = overview_fit(land, room);
    return (struct point){rescale(grid_cell.x - fit.x, fit.width, land->width),
                          rescale(grid_cell.y - fit.y, fit.height, land->height)};
}

/* The dot that shows the upper (0) or lower (1) half of a cell of the map. */
static struct dot *dot_of(const struct picture *picture, struct point at, int32_t half)
{
    const struct land *land = picture->world->land;
    const struct rect fit = picture->fit;
    const int32_t column = rescale(clamp32(at.x, 0, land->width - 1), land->width, fit.width);
    const int32_t row =
        rescale(2 * clamp32(at.y, 0, land->height - 1) + half, 2 * land->height, 2 * fit.height);
    return &picture->dots[(2 * (fit.y - picture->room.y) + row) * picture->room.width + fit.x -
                          picture->room.x + column];
}

static void mark(const struct picture *picture, struct point at, struct dot mark)
{
    for (int32_t half = 0; half < 2; half++) {
        struct dot *dot = dot_of(picture, at, half);
        if (dot->rank <= mark.rank)
            *dot = mark;
    }
}

static void mark_area(const struct picture *picture, struct rect area, struct dot dot)
{
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++)
            mark(picture, (struct point){x, y}, dot);
    }
}

static void mark_ground(const struct picture *picture)
{
    static const char glyphs[GROUND_COUNT] = {[GROUND_DEEP] = '~',
                                              [GROUND_WATER] = '~',
                                              [GROUND_SHALLOWS] = '~',
                                              [GROUND_HILL] = ',',
                                              [GROUND_ROCK] = '^'};
    const struct land *land = picture->world->land;
    const struct rect room = picture->room;
    const struct rect fit = picture->fit;
    struct dot *dot = picture->dots;
    for (int32_t row = 0; row < 2 * room.height; row++) {
        const int32_t y = rescale(row - 2 * (fit.y - room.y), 2 * fit.height, land->height);
        for (int32_t x = room.x; x < room.x + room.width; x++) {
            const struct point at = {rescale(x - fit.x, fit.width, land->width), y};
            enum ground ground = land_ground(land, at);
            if (!picture->detailed && ground > GROUND_SHALLOWS)
                ground = ground == GROUND_ROCK ? GROUND_HILL : GROUND_GRASS;
            *dot++ = (struct dot){.role = (uint8_t)ground_role(
                                      ground, local_season_at(picture->world, picture->look, at)),
                                  .glyph = (char)(glyphs[ground] ? glyphs[ground] : ' ')};
        }
    }
}

static void mark_woods(const struct picture *picture, const struct district *district)
{
    static const char glyphs[TREE_SHAPE_COUNT] = {
        [TREE_PINE] = '^', [TREE_OAK] = '&', [TREE_BIRCH] = '%', [TREE_BLOSSOM] = '*'};
    const struct land *land = picture->world->land;
    const int32_t dot_cells =
        land->width * land->height / (2 * picture->fit.width * picture->fit.height);
    for (int32_t slot = 0; slot < TREE_SLOTS; slot++) {
        const struct tree *tree = &district->trees[slot];
        if (tree->status != TREE_GROWING)
            continue;
        struct dot *dot = dot_of(picture, tree->at, 0);
        if (dot->rank > RANK_GROUND || ++dot->trees * CELLS_PER_TREE < dot_cells)
            continue;
        const enum local_season season = local_season_at(picture->world, picture->look, tree->at);
        struct dot crown = {ROLE_BUSH, glyphs[TREE_PINE], .rank = RANK_WOOD};
        if (picture->detailed && season != LOCAL_WINTER)
            crown = (struct dot){(uint8_t)plants_foliage(tree->shape, season),
                                 glyphs[tree->shape % 4], .rank = RANK_WOOD};
        if (dot_cells < TREE_WIDTH)
            mark_area(picture, (struct rect){tree->at.x - 1, tree->at.y - 1, 3, 1}, crown);
        else
            *dot = crown;
    }
}

static void mark_road(void *context, struct point at, enum road_kind kind)
{
    if (kind != ROAD_TRACK)
        mark(context, at, (struct dot){ROLE_ROAD, '.', .rank = RANK_ROAD});
}

static void mark_town(struct picture *picture, const struct district *district)
{
    const struct land *land = picture->world->land;
    const struct plan *plan = &land->plans[district->index];
    const bool fine = picture->detailed;
    if (fine)
        world_each_road(picture->world, district->index, mark_road, picture);
    for (int32_t slot = 0; fine && slot < plan->field_count; slot++) {
        if (district->fields[slot].crop != CROP_WILD)
            mark_area(picture, plan->fields[slot],
                      (struct dot){ROLE_WHEAT, '=', .rank = RANK_FIELD});
    }
    for (int32_t plot = 0; plot < plan->plot_count; plot++) {
        const struct building *building = &district->buildings[plot];
        if (building->status == STATUS_VACANT || (!fine && plot != PLOT_SQUARE))
            continue;
        struct dot roof = {(uint8_t)(ROLE_ROOF_TILE + (fine ? building->roof : 0)), '#',
                           .rank = RANK_BUILDING};
        if (building->status == STATUS_RUINED)
            roof = (struct dot){ROLE_OLD_WALL, 'x', .rank = RANK_BUILDING};
        else if (building->status == STATUS_BURNING)
            roof.role = ROLE_BLAZE;
        const struct point foot = plot_foot(&plan->plots[plot]);
        mark_area(picture, fine ? (struct rect){foot.x - 1, foot.y - 1, 3, 1} : plan->square, roof);
    }
}

static void paint_dots(const struct picture *picture, const struct palette *palette,
                       struct grid *grid)
{
    const struct rect room = picture->room;
    for (int32_t row = 0; row < room.height; row++) {
        for (int32_t column = 0; column < room.width; column++) {
            const struct point at = {room.x + column, room.y + row};
            const struct dot *upper = &picture->dots[2 * row * room.width + column];
            const struct dot *lower = upper + room.width;
            const struct dot *chief = lower->rank > upper->rank ? lower : upper;
            if (look_has_blocks(&palette->look))
                grid_put(grid, at, upper->role == lower->role ? ' ' : U'▄',
                         palette_block_pen(palette, lower->role, upper->role));
            else
                grid_put(grid, at, (uint32_t)chief->glyph, palette_pen(palette, chief->role));
        }
    }
}

void overview_draw(const struct world *world, const struct palette *palette, struct rect room,
                   struct grid *grid)
{
    if (room.width <= 0 || room.height <= 0)
        return;
    struct picture picture = {
        .look = &palette->look,
        .world = world,
        .room = room,
        .fit = overview_fit(world->land, room),
        .dots = memory_allocate(2 * (size_t)room.width * (size_t)room.height, sizeof(struct dot))};
    picture.detailed = picture.fit.width * DETAILED_UP_TO_SCALE >= world->land->width;
    mark_ground(&picture);
    for (int32_t i = 0; i < world->land->district_count; i++) {
        mark_woods(&picture, &world->districts[i]);
        mark_town(&picture, &world->districts[i]);
    }
    paint_dots(&picture, palette, grid);
    free(picture.dots);
}
