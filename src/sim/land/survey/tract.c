#include "land/survey/tract.h"

#include "thorp/base/memory.h"

#include <stdlib.h>

static_assert(2 * TRACT_COLUMNS + 1 <= UINT8_MAX, "a run fits in a byte");

static size_t cell_count(const struct tract *tract)
{
    return (size_t)tract->area.width * (size_t)tract->area.height;
}

/* How many of the footings a cell has. */
static int32_t footings_at(const struct tract *tract, ptrdiff_t cell)
{
    const struct land *land = tract->land;
    const struct cover_rule *cover = survey_cover(land, cell);
    const enum marking marking = land->markings[cell] & MARKING_MASK;
    const uint8_t notes = tract->survey->notes[cell];
    if ((notes & (NOTE_MAINLAND | NOTE_IN_USE)) != NOTE_MAINLAND || cover->is_water ||
        marking > MARKING_STREET || land->districts[cell] != tract->district)
        return 0;
    if (marking == MARKING_STREET || notes & NOTE_KEPT)
        return 1 + FOOTING_OPEN;
    return 1 + (cover->can_build ? FOOTING_FIRM : FOOTING_BARE);
}

struct tract tract_open(struct survey *survey, int32_t district)
{
    struct land *land = survey->land;
    struct tract tract = {.survey = survey,
                          .land = land,
                          .district = district,
                          .plan = &land->plans[district],
                          .square = plan_square(&land->plans[district]),
                          .dice = dice_for(land->seed, DICE_SURVEY, district, 0)};
    tract.area = rect_intersection(area_around(tract.square, TRACT_COLUMNS, TRACT_ROWS),
                                   survey_interior(land));
    for (enum footing footing = 0; footing < FOOTING_COUNT; footing++)
        tract.runs[footing] = memory_allocate(cell_count(&tract), 1);
    for (int32_t row = 0; row < tract.area.height; row++) {
        const ptrdiff_t first = land_index(land, (struct point){tract.area.x, tract.area.y + row});
        uint8_t runs[FOOTING_COUNT] = {0};
        for (int32_t column = tract.area.width - 1; column >= 0; column--) {
            const int32_t footings = footings_at(&tract, first + column);
            for (int32_t footing = 0; footing < FOOTING_COUNT; footing++) {
                runs[footing] = footing < footings ? runs[footing] + 1 : 0;
                tract.runs[footing][row * tract.area.width + column] = runs[footing];
            }
        }
    }
    return tract;
}

void tract_close(struct tract *tract)
{
    for (enum footing footing = 0; footing < FOOTING_COUNT; footing++)
        free(tract->runs[footing]);
}

/* Lowers each distance to what its neighbours behind it allow: down the rows, or back up them. */
static void sweep(uint8_t *distances, int32_t width, int32_t height, int32_t onward)
{
    enum { ROW_COLUMNS = 2 };
    uint8_t *row = onward > 0 ? distances : distances + (ptrdiff_t)(height - 1) * width;
    for (int32_t y = 0; y < height; y++) {
        const uint8_t *behind = row;
        row += y > 0 ? onward * width : 0;
        int32_t distance = UINT8_MAX;
        for (int32_t i = 0, x = onward > 0 ? 0 : width - 1; i < width; i++, x += onward) {
            distance = min32(min32(distance + 1, row[x]), behind[x] + ROW_COLUMNS);
            row[x] = (uint8_t)distance;
        }
    }
}

void tract_measure(const struct tract *tract, uint8_t *layer)
{
    sweep(layer, tract->area.width, tract->area.height, 1);
    sweep(layer, tract->area.width, tract->area.height, -1);
}

uint8_t *tract_distances(const struct tract *tract, uint32_t covers)
{
    const struct rect area = tract->area;
    uint8_t *distances = memory_allocate(cell_count(tract), 1);
    for (int32_t y = 0; y < area.height; y++) {
        const uint8_t *row =
            &tract->land->country
                 .covers[land_index(tract->land, (struct point){area.x, area.y + y})];
        for (int32_t x = 0; x < area.width; x++)
            distances[y * area.width + x] = set_has(covers, row[x] % COVER_LIMIT) ? 0 : UINT8_MAX;
    }
    tract_measure(tract, distances);
    return distances;
}

/* Ends the runs that led into an area. */
static void take_out(const struct tract *tract, struct rect area, enum footing first)
{
    const int32_t left = area.x - tract->area.x;
    for (enum footing footing = first; area.width > 0 && footing < FOOTING_COUNT; footing++) {
        for (int32_t y = area.y; y < area.y + area.height; y++) {
            uint8_t *row =
                &tract->runs[footing][(ptrdiff_t)(y - tract->area.y) * tract->area.width];
            for (int32_t x = left + area.width - 1; x >= 0 && (x >= left || row[x]); x--)
                row[x] = (uint8_t)max32(0, left - x);
        }
    }
}

static void add_bits(const struct tract *tract, uint8_t *layer, struct rect area, uint8_t bits)
{
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++)
            layer[land_index(tract->land, (struct point){x, y})] |= bits;
    }
}

void tract_mark(struct tract *tract, struct rect area, enum marking marking)
{
    area = rect_intersection(area, tract->area);
    add_bits(tract, tract->land->markings, area, (uint8_t)marking);
    take_out(tract, area, FOOTING_OPEN);
}

void tract_keep_clear(struct tract *tract, struct rect area)
{
    area = rect_intersection(area, tract->area);
    add_bits(tract, tract->survey->notes, area, NOTE_KEPT);
    take_out(tract, area, FOOTING_BARE);
}

static bool is_all(const struct tract *tract, struct rect area, enum footing footing)
{
    const struct point corner = {area.x, area.y};
    if (!rect_contains(tract->area, corner) ||
        area.y + area.height > tract->area.y + tract->area.height)
        return false;
    for (int32_t row = 0; row < area.height; row++) {
        if (tract_read(tract, tract->runs[footing], point_offset(corner, 0, row)) < area.width)
            return false;
    }
    return true;
}

bool tract_fits(const struct tract *tract, const struct lot_shape *shape, struct point door)
{
    const struct rect area = area_above(door, shape->width, shape->height);
    return is_all(tract, area, shape->footing) &&
           is_all(tract, rect_grow(area, shape->margin_columns, shape->margin_rows),
                  FOOTING_OPEN) &&
           is_all(tract, area_around(door, 0, 0), FOOTING_OPEN);
}

/* A key is a drawback times this, plus the cell's number in the tract, so that none tie. */
enum { KEY_CELLS = 1 << 16 };

static_assert((2 * TRACT_COLUMNS + 1) * (2 * TRACT_ROWS + 1) <= KEY_CELLS, "a key holds a cell");

static void sift_down(const struct lots *lots, int32_t parent)
{
    int64_t *keys = lots->keys;
    const int64_t key = keys[parent];
    for (int32_t child = 2 * parent + 1; child < lots->count; child = 2 * parent + 1) {
        child += child + 1 < lots->count && keys[child + 1] < keys[child];
        if (key < keys[child])
            break;
        keys[parent] = keys[child];
        parent = child;
    }
    keys[parent] = key;
}

struct lots lots_rank(const struct tract *tract, const struct lot_search *search)
{
    const struct rect area = rect_intersection(
        area_around(tract->square, search->reach_columns, search->reach_columns / 2), tract->area);
    struct lots lots = {.tract = tract,
                        .shape = search->shape,
                        .keys = memory_resize(NULL, cell_count(tract), sizeof *lots.keys)};
    for (int32_t y = area.y; y < area.y + area.height; y += max32(1, search->stride / 2)) {
        for (struct point at = {area.x, y}; at.x < area.x + area.width; at.x += search->stride) {
            const int32_t drawback = tract_fits(tract, &search->shape, at)
                                         ? search->drawback(search->context, at)
                                         : LOT_UNFIT;
            const int32_t cell = (y - tract->area.y) * tract->area.width + at.x - tract->area.x;
            if (drawback != LOT_UNFIT)
                lots.keys[lots.count++] = (int64_t)drawback * KEY_CELLS + cell;
        }
    }
    for (int32_t parent = lots.count / 2 - 1; parent >= 0; parent--)
        sift_down(&lots, parent);
    return lots;
}

void lots_release(struct lots *lots)
{
    free(lots->keys);
}

bool lots_next(struct lots *lots, struct point *door)
{
    const struct rect area = lots->tract->area;
    while (lots->count > 0) {
        const int32_t cell = (int32_t)floor_modulo(lots->keys[0], KEY_CELLS);
        const struct point at = {area.x + cell % area.width, area.y + cell / area.width};
        lots->keys[0] = lots->keys[--lots->count];
        sift_down(lots, 0);
        if (tract_fits(lots->tract, &lots->shape, at)) {
            *door = at;
            return true;
        }
    }
    return false;
}

bool lot_find(const struct tract *tract, const struct lot_search *search, struct point *door)
{
    struct lots lots = lots_rank(tract, search);
    const bool found = lots_next(&lots, door);
    lots_release(&lots);
    return found;
}
