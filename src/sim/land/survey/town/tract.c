#include "land/survey/town/tract.h"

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
    if (!(notes & NOTE_MAINLAND) || cover->is_water || marking_is_reserved(marking) ||
        land->districts[cell] != tract->district)
        return 0;
    if (marking == MARKING_STREET || notes & NOTE_KEPT)
        return 1 + FOOTING_OPEN;
    return 1 + (cover->can_build ? FOOTING_FIRM : FOOTING_BARE);
}

static void find_runs(const struct tract *tract)
{
    const struct rect area = tract->area;
    for (int32_t row = 0; row < area.height; row++) {
        const ptrdiff_t first = land_index(tract->land, (struct point){area.x, area.y + row});
        uint8_t runs[FOOTING_COUNT] = {0};
        for (int32_t column = area.width - 1; column >= 0; column--) {
            const int32_t footings = footings_at(tract, first + column);
            for (int32_t footing = 0; footing < FOOTING_COUNT; footing++) {
                runs[footing] = footing < footings ? runs[footing] + 1 : 0;
                tract->runs[footing][row * area.width + column] = runs[footing];
            }
        }
    }
}

/* Lowers each distance to what its neighbours behind it allow: down the rows, or back up them. */
static void sweep(uint8_t *distances, int32_t width, int32_t height, int32_t onward)
{
    uint8_t *row = onward > 0 ? distances : distances + (ptrdiff_t)(height - 1) * width;
    for (int32_t y = 0; y < height; y++) {
        const uint8_t *behind = row;
        row += y > 0 ? onward * width : 0;
        int32_t distance = UINT8_MAX;
        for (int32_t i = 0, x = onward > 0 ? 0 : width - 1; i < width; i++, x += onward) {
            distance = min32(distance + 1, min32(row[x], behind[x] + ROW_COLUMNS));
            row[x] = (uint8_t)distance;
        }
    }
}

/* Makes distances of a layer that has 0 at the cells to measure from, and 255 elsewhere. */
static void measure(const struct tract *tract, enum nearby nearby)
{
    sweep(tract->distances[nearby], tract->area.width, tract->area.height, 1);
    sweep(tract->distances[nearby], tract->area.width, tract->area.height, -1);
}

static uint8_t far_unless(bool here)
{
    return here ? 0 : UINT8_MAX;
}

static void find_distances(const struct tract *tract)
{
    /* From the nearest land, of water that is worth a ship. */
    static const uint8_t ship_columns[COVER_COUNT] = {[COVER_SEA] = 6, [COVER_LAKE] = 13};
    const struct land *land = tract->land;
    const struct rect area = tract->area;
    uint8_t *const *distances = tract->distances;
    for (int32_t i = 0, y = area.y; y < area.y + area.height; y++) {
        const ptrdiff_t first = land_index(land, (struct point){area.x, y});
        for (ptrdiff_t cell = first; cell < first + area.width; cell++, i++) {
            const int32_t cover = land->country.covers[cell] % COVER_LIMIT;
            const bool mainland = tract->survey->notes[cell] & NOTE_MAINLAND;
            const bool foreign = land->districts[cell] != tract->district;
            distances[NEARBY_WATER][i] = far_unless(set_has(COVERS_WATER, cover));
            distances[NEARBY_LAND][i] = far_unless(!set_has(COVERS_WATER, cover));
            distances[NEARBY_ROCK][i] = far_unless(set_has(COVERS_ROCK, cover));
            distances[NEARBY_DEEP_WATER][i] = ship_columns[cover]; /* until the land is measured */
            distances[NEARBY_NEIGHBOURS][i] = far_unless(mainland && foreign);
        }
    }
    measure(tract, NEARBY_WATER);
    measure(tract, NEARBY_LAND);
    measure(tract, NEARBY_ROCK);
    measure(tract, NEARBY_NEIGHBOURS);
    for (size_t i = 0; i < cell_count(tract); i++) {
        const int32_t needed = distances[NEARBY_DEEP_WATER][i];
        distances[NEARBY_DEEP_WATER][i] = far_unless(needed && distances[NEARBY_LAND][i] >= needed);
    }
    measure(tract, NEARBY_DEEP_WATER);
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
    tract.area = rect_intersection(rect_near(tract.square, TRACT_COLUMNS, TRACT_ROWS),
                                   survey_interior(land));
    for (enum footing footing = 0; footing < FOOTING_COUNT; footing++)
        tract.runs[footing] = memory_allocate(cell_count(&tract), 1);
    for (enum nearby nearby = NEARBY_WATER; nearby < NEARBY_COUNT; nearby++)
        tract.distances[nearby] = memory_allocate(cell_count(&tract), 1);
    find_runs(&tract);
    find_distances(&tract);
    return tract;
}

void tract_close(struct tract *tract)
{
    for (enum footing footing = 0; footing < FOOTING_COUNT; footing++)
        free(tract->runs[footing]);
    for (enum nearby nearby = 0; nearby < NEARBY_COUNT; nearby++)
        free(tract->distances[nearby]);
}

/* Takes that footing, and those within it, from an area, and cuts short the runs that led in. */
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
