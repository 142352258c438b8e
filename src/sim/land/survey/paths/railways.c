/* Finds the lines of the railway: between the stations of towns that a road joins, and for a town
 * with no such line, a branch to the far end of its land. */
#include "land/polyline.h"
#include "land/survey/paths/paths.h"

#include "thorp/sim/ferry.h"

static const struct {
    int32_t rails, street, turn;
    int32_t covers[COVER_COUNT];
    int32_t guess;
} tolls = {
    .rails = 24,
    .street = 90,
    .turn = 240,
    .covers = {[COVER_GRASS] = 30,
               [COVER_BEACH] = 36,
               [COVER_MARSH] = 44,
               [COVER_FORD] = 80,
               [COVER_RIVER] = 80,
               [COVER_LAKE] = 140,
               [COVER_SEA] = 160,
               [COVER_WATERFALL] = TOLL_CLOSED,
               [COVER_CLIFF] = TOLL_CLOSED,
               [COVER_MOUNTAIN] = 200,
               [COVER_SNOW] = TOLL_CLOSED},
    .guess = 50,
};

enum { LONGEST_VIADUCT_CELLS = 45 }; /* over lakes and the sea, in all */

enum { TRAIN_ROWS = 2 }; /* that a train hides above its track */

static int32_t toll_at(const void *context, struct point at)
{
    const struct survey *survey = context;
    const struct land *land = survey->land;
    const enum marking marking = land_marking(land, at);
    for (int32_t row = -TRAIN_ROWS; row <= 1; row++) {
        if (marking_is_reserved(land_marking(land, point_offset(at, 0, row))))
            return TOLL_CLOSED;
    }
    const int32_t toll = tolls.covers[land_cover(land, at)];
    const bool in_the_way = survey->notes[land_index(land, at)] & NOTE_KEPT;
    return marking == MARKING_STREET || in_the_way ? max32(toll, tolls.street) : toll;
}

/* The cell of track in front of a district's station, if it has one. */
static bool find_platform(const struct plan *plan, struct point *platform)
{
    const int32_t station = plan_first_plot(plan, PLOT_FOR_STATION);
    if (station != NO_SLOT)
        *platform = point_offset(plan->plots[station].door, 0, PLATFORM_ROWS);
    return station != NO_SLOT;
}

/* A train stands straight at a platform, so no line may turn off beside one. */
static void fence_platform(const struct pathfinder *finder, struct point platform)
{
    const struct land *land = finder->survey->land;
    const struct rect area =
        rect_intersection(rect_near(platform, PLATFORM_COLUMNS - 1, 1), survey_interior(land));
    for (int32_t i = 0; i < rect_cell_count(area); i++) {
        const struct point at = rect_cell(area, i);
        if (at.y != platform.y)
            *pathfinder_toll(finder, (int32_t)land_index(land, at)) = TOLL_CLOSED;
    }
}

struct viaduct_count {
    const struct land *land;
    int32_t cells;
};

static void count_viaduct(void *context, struct point at, int32_t run)
{
    struct viaduct_count *count = context;
    (void)run;
    count->cells += set_has(COVERS_STILL_WATER, land_cover(count->land, at));
}

static bool add_line(struct pathfinder *finder, struct point from, struct point to)
{
    struct land *land = finder->survey->land;
    const struct path_request request = {.from = to, .to = from, .guess_toll = tolls.guess};
    struct passage railway = {.districts = {land_district(land, from), land_district(land, to)}};
    if (!path_find(finder, request) || !path_append(finder, request, &railway.line, tolls.rails) ||
        railway.line.count < 2)
        return false;
    struct viaduct_count viaduct = {.land = land};
    polyline_each_cell(&railway.line, count_viaduct, &viaduct);
    if (viaduct.cells > LONGEST_VIADUCT_CELLS)
        return false;
    land->railways[land->railway_count++] = railway;
    survey_note_clearing(finder->survey, &railway.line);
    return true;
}

/* The district's mainland that is farthest east or west of a platform, and most nearly level. */
static struct point far_end(const struct survey *survey, int32_t district, struct point platform)
{
    enum { COLUMNS_PER_ROW = 4 }; /* of merit, lost for each row out of level */
    const struct land *land = survey->land;
    const struct rect area = rect_intersection(land->plans[district].bounds, survey_interior(land));
    struct point end = platform;
    int32_t best = 0;
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (struct point at = {area.x, y}; at.x < area.x + area.width; at.x++) {
            const int32_t merit =
                abs32(at.x - platform.x) - COLUMNS_PER_ROW * abs32(y - platform.y);
            if (merit > best && survey->notes[land_index(land, at)] & NOTE_MAINLAND &&
                land_district(land, at) == district &&
                toll_at(survey, at) == tolls.covers[COVER_GRASS]) {
                best = merit;
                end = at;
            }
        }
    }
    return end;
}

void railways_find(struct survey *survey)
{
    const struct land *land = survey->land;
    const struct path_rule rule = {.toll = toll_at, .context = survey, .turn_toll = tolls.turn};
    struct pathfinder finder = pathfinder_open(survey, rule);
    bool served[DISTRICT_MAX] = {false};
    for (int32_t district = 0; district < land->district_count; district++) {
        struct point platform;
        if (find_platform(&land->plans[district], &platform))
            fence_platform(&finder, platform);
    }
    for (int32_t district = 0; district < land->district_count; district++) {
        const struct plan *plan = &land->plans[district];
        struct point platform;
        if (!find_platform(plan, &platform))
            continue;
        for (int32_t side = 0; side < NEIGHBOUR_MAX; side++) {
            const int32_t neighbour = plan->neighbours[side];
            struct point other;
            struct ferry ferry;
            if (neighbour > district && !ferry_find(land, district, side, &ferry) &&
                find_platform(&land->plans[neighbour], &other) &&
                add_line(&finder, platform, other))
                served[district] = served[neighbour] = true;
        }
        if (!served[district])
            add_line(&finder, platform, far_end(survey, district, platform));
    }
    pathfinder_close(&finder);
}
