/* Draws the districts by two floods from the towns: over the land that can be reached with no
 * boat, and then over all the rest. Where two districts meet, a road could join them. */
#include "land/survey/survey.h"

#include "thorp/base/memory.h"

#include <stdlib.h>

/* The rim is the edge of the map, which no flood enters. */
enum flood { FLOOD_NONE, FLOOD_MAINLAND, FLOOD_REST, FLOOD_RIM };

/* Half columns of road that a column of each cover is worth. The mainland has no other covers. */
static const uint8_t tolls[COVER_COUNT] = {
    [COVER_GRASS] = 2, [COVER_BEACH] = 2, [COVER_MARSH] = 4, [COVER_FORD] = 5, [COVER_RIVER] = 7};

enum {
    FISHING_HALF_COLUMNS = 56, /* a jetty's head start, so that a town has the water before it */
    WET_GATE_COLUMNS = 30,     /* keeps a gate out of a river */
};

struct reach {
    uint16_t half_columns; /* from the square */
    uint8_t flood;         /* the enum flood that reached it */
};

struct flooding {
    struct survey *survey;
    struct land *land;
    struct reach *reaches; /* for each cell */
    struct link *links;
};

static void spread(const struct flooding *flooding, enum flood flood, int32_t cell)
{
    const struct land *land = flooding->land;
    struct frontier *frontier = &flooding->survey->frontier;
    const int32_t so_far = flooding->reaches[cell].half_columns;
    for (int32_t step = 0; step < STRAIGHT_STEPS; step++) {
        const int32_t next = cell + step_cells(step, land->width);
        if (flooding->reaches[next].flood)
            continue;
        const int32_t toll =
            tolls[flood == FLOOD_REST ? COVER_GRASS : land->country.covers[next] % COVER_LIMIT] *
            (steps[step].y ? ROW_COLUMNS : 1);
        if (toll == 0)
            continue;
        flooding->reaches[next] =
            (struct reach){(uint16_t)min32(so_far + toll, UINT16_MAX), (uint8_t)flood};
        land->districts[next] = land->districts[cell];
        frontier_push(frontier, next, (frontier->cheapest + toll) * FRONTIER_GRAIN);
    }
}

static void run_flood(const struct flooding *flooding, enum flood flood)
{
    for (int32_t cell = 0; frontier_pop(&flooding->survey->frontier, &cell);)
        spread(flooding, flood, cell);
    frontier_restart(&flooding->survey->frontier, 0);
}

/* Closes the rim to the floods, and gives each of its cells the district of the cell within. */
static void settle_rim(const struct flooding *flooding)
{
    const struct land *land = flooding->land;
    for (int32_t y = 0; y < land->height; y++) {
        const int32_t stride = y == 0 || y == land->height - 1 ? 1 : land->width - 1;
        for (struct point at = {0, y}; at.x < land->width; at.x += stride) {
            const struct point within = {clamp32(at.x, 1, land->width - 2),
                                         clamp32(at.y, 1, land->height - 2)};
            flooding->reaches[land_index(land, at)].flood = FLOOD_RIM;
            land->districts[land_index(land, at)] = land->districts[land_index(land, within)];
        }
    }
}

static void note_mainland(const struct flooding *flooding)
{
    const struct land *land = flooding->land;
    for (int32_t cell = 0, y = 0; y < land->height; y++) {
        for (int32_t x = 0; x < land->width; x++, cell++) {
            if (flooding->reaches[cell].flood != FLOOD_MAINLAND)
                continue;
            const struct point square = plan_square(&land->plans[land->districts[cell]]);
            const int32_t direct = columns_by_grid((struct point){x, y}, square);
            flooding->survey->notes[cell] |= NOTE_MAINLAND;
            flooding->survey->detours[cell] =
                (uint8_t)clamp32(flooding->reaches[cell].half_columns / 2 - direct, 0, UINT8_MAX);
        }
    }
}

static void begin_at(const struct flooding *flooding, int32_t district, struct rect area)
{
    for (int32_t i = 0; i < rect_cell_count(area); i++) {
        const struct point at = rect_cell(area, i);
        const ptrdiff_t cell = land_index(flooding->land, at);
        flooding->reaches[cell].flood = FLOOD_MAINLAND;
        flooding->land->districts[cell] = (uint8_t)district;
        frontier_push(&flooding->survey->frontier, (int32_t)cell, 0);
    }
}

/* The second flood begins all along the edge of the first. */
static void begin_at_edges(const struct flooding *flooding)
{
    const struct land *land = flooding->land;
    struct frontier *frontier = &flooding->survey->frontier;
    const struct reach *reaches = flooding->reaches;
    const int32_t width = land->width;
    for (const struct plan *plan = land->plans; plan < land->plans + land->district_count; plan++)
        frontier_push(frontier, (int32_t)land_index(land, plan->plots[PLOT_JETTY].door), 0);
    for (int32_t cell = width; cell < width * (land->height - 1); cell++) {
        if (reaches[cell].flood == FLOOD_MAINLAND &&
            !(reaches[cell - 1].flood && reaches[cell + 1].flood && reaches[cell - width].flood &&
              reaches[cell + width].flood))
            frontier_push(frontier, cell, FISHING_HALF_COLUMNS * FRONTIER_GRAIN);
    }
}

/* The cells touch, and the first is in the district with the lower number. */
static void consider_link(const struct flooding *flooding, int32_t first, int32_t second)
{
    const struct land *land = flooding->land;
    const struct reach *one = &flooding->reaches[first];
    const struct reach *other = &flooding->reaches[second];
    struct link link = {.districts = {land->districts[first], land->districts[second]},
                        .gates = {survey_point(land, first), survey_point(land, second)},
                        .columns = (one->half_columns + other->half_columns) / 2 + 1};
    if (one->flood != FLOOD_MAINLAND || other->flood != FLOOD_MAINLAND)
        link.columns += LINK_LAST_RESORT_COLUMNS;
    if (land_is_water(land, link.gates[0]) || land_is_water(land, link.gates[1]))
        link.columns += WET_GATE_COLUMNS;
    struct link *best =
        &flooding->links[link.districts[0] * land->district_count + link.districts[1]];
    if (best->columns == 0 || link.columns < best->columns)
        *best = link;
}

static void find_links(const struct flooding *flooding)
{
    const struct land *land = flooding->land;
    for (int32_t y = 1; y < land->height - 2; y++) {
        for (int32_t cell = y * land->width + 1; cell < (y + 1) * land->width - 2; cell++) {
            const int32_t beside[] = {cell + 1, cell + land->width};
            for (int32_t i = 0; i < COUNT_OF(beside); i++) {
                if (land->districts[cell] < land->districts[beside[i]])
                    consider_link(flooding, cell, beside[i]);
                else if (land->districts[cell] > land->districts[beside[i]])
                    consider_link(flooding, beside[i], cell);
            }
        }
    }
}

struct link *districts_draw(struct survey *survey)
{
    struct land *land = survey->land;
    const size_t districts = (size_t)land->district_count;
    const struct flooding flooding = {
        .survey = survey,
        .land = land,
        .reaches =
            memory_allocate((size_t)land->width * (size_t)land->height, sizeof(struct reach)),
        .links = memory_allocate(districts * districts, sizeof(struct link))};
    settle_rim(&flooding);
    frontier_restart(&survey->frontier, 0);
    for (int32_t district = 0; district < land->district_count; district++) {
        const struct plan *plan = &land->plans[district];
        begin_at(&flooding, district, plan->square);
        begin_at(&flooding, district, rect_near(plan->plots[PLOT_JETTY].door, 0, 0));
    }
    run_flood(&flooding, FLOOD_MAINLAND);
    begin_at_edges(&flooding);
    run_flood(&flooding, FLOOD_REST);
    settle_rim(&flooding);
    note_mainland(&flooding);
    find_links(&flooding);
    free(flooding.reaches);
    return flooding.links;
}
