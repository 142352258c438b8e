/* Finds where ferries could cross: in a straight line over open water, from shore to shore. */
#include "land/survey/survey.h"

#include "thorp/base/memory.h"

#include <stdlib.h>

/* All in columns. */
static const struct {
    int32_t landings_apart, farthest_landing; /* from each other, and from the square */
    int32_t shortest, longest;                /* crossing */
    int32_t boarding;                         /* of road, that the wait for a boat is worth */
} ferries = {
    .landings_apart = 9,
    .farthest_landing = 260,
    .shortest = 14,
    .longest = 260,
    .boarding = 50,
};

enum { LANDING_MAX = 160 };

struct coast {
    int32_t count;
    struct landing {
        struct point at;
        int32_t columns; /* from the square */
    } landings[LANDING_MAX];
};

static bool is_by_still_water(const struct land *land, struct point at)
{
    for (int32_t step = 0; step < STRAIGHT_STEPS; step++) {
        if (set_has(COVERS_STILL_WATER, land_cover(land, step_from(at, step))))
            return true;
    }
    return false;
}

/* A landing keeps clear of the jetty and its boat. */
static void consider_landing(const struct survey *survey, struct coast *coasts, struct point at)
{
    const struct land *land = survey->land;
    const struct plan *plan = &land->plans[land_district(land, at)];
    struct coast *coast = &coasts[land_district(land, at)];
    const struct point square = plan_square(plan);
    const int32_t columns = columns_by_grid(at, square) + survey->detours[land_index(land, at)];
    if (coast->count == LANDING_MAX || columns > ferries.farthest_landing ||
        point_distance(at, rect_centre(plan->plots[PLOT_JETTY].area)) < ferries.shortest)
        return;
    for (int32_t i = 0; i < coast->count; i++) {
        if (point_distance(at, coast->landings[i].at) < ferries.landings_apart)
            return;
    }
    coast->landings[coast->count++] = (struct landing){at, columns};
}

static void list_landings(const struct survey *survey, struct coast *coasts)
{
    const struct land *land = survey->land;
    for (int32_t y = 1; y < land->height - 1; y++) {
        for (struct point at = {1, y}; at.x < land->width - 1; at.x++) {
            const ptrdiff_t cell = land_index(land, at);
            const uint8_t *cover = &land->country.covers[cell];
            /* Most cells are like all their neighbours, which is quick to see. */
            const bool uniform = cover[-1] == cover[1] &&
                                 cover[-land->width] == cover[land->width] && *cover == cover[1] &&
                                 *cover == cover[land->width];
            if (!uniform && survey->notes[cell] & NOTE_MAINLAND && !land_is_water(land, at) &&
                is_by_still_water(land, at))
                consider_landing(survey, coasts, at);
        }
    }
}

/* Replaces the link between two districts, if a crossing is quicker. */
static void find_crossing(const struct land *land, const struct coast *coasts, int32_t one,
                          int32_t other, struct link *best)
{
    for (int32_t i = 0; i < coasts[one].count; i++) {
        for (int32_t k = 0; k < coasts[other].count; k++) {
            const struct landing *from = &coasts[one].landings[i];
            const struct landing *to = &coasts[other].landings[k];
            const int32_t crossing = point_distance(from->at, to->at);
            const int32_t columns = from->columns + ferries.boarding + crossing + to->columns;
            if ((best->columns == 0 || columns < best->columns) && crossing >= ferries.shortest &&
                crossing <= ferries.longest && line_is_all(land, from->at, to->at, COVERS_WATER))
                *best = (struct link){{one, other}, {from->at, to->at}, columns};
        }
    }
}

void crossings_find(const struct survey *survey, struct link *links)
{
    const struct land *land = survey->land;
    const int32_t count = land->district_count;
    struct coast *coasts = memory_allocate((size_t)count, sizeof *coasts);
    list_landings(survey, coasts);
    for (int32_t one = 0; one < count; one++) {
        for (int32_t other = one + 1; other < count; other++) {
            const int32_t apart =
                point_distance(plan_square(&land->plans[one]), plan_square(&land->plans[other]));
            if (links[one * count + other].columns || apart < ferries.longest)
                find_crossing(land, coasts, one, other, &links[one * count + other]);
        }
    }
    free(coasts);
}
