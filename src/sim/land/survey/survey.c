#include "land/survey/survey.h"

#include "land/polyline.h"
#include "land/routes.h"
#include "land/survey/town/tract.h"

#include "thorp/base/memory.h"
#include "thorp/sim/walk.h"

#include <stdlib.h>

static struct survey survey_open(struct land *land)
{
    return (struct survey){.land = land,
                           .notes = memory_allocate((size_t)land->width, (size_t)land->height),
                           .detours = memory_allocate((size_t)land->width, (size_t)land->height)};
}

static void survey_close(struct survey *survey)
{
    free(survey->notes);
    free(survey->detours);
    frontier_release(&survey->frontier);
}

static void note_cell(void *context, struct point at, int32_t run)
{
    const struct survey *survey = context;
    (void)run;
    survey->notes[land_index(survey->land, at)] |= NOTE_CLEARING;
}

void survey_note_clearing(struct survey *survey, const struct polyline *line)
{
    polyline_each_cell(line, note_cell, survey);
}

static void mark_out_towns(struct survey *survey)
{
    for (int32_t district = 0; district < survey->land->district_count; district++) {
        struct tract tract = tract_open(survey, district);
        town_mark_out(&tract);
        reserves_mark_the_rest(&tract);
        outskirts_mark_out(&tract);
        tract_close(&tract);
    }
}

/* A river with no ford may part these from every street. */
static void drop_unreachable(struct land *land, int32_t district)
{
    struct plan *plan = &land->plans[district];
    int32_t kept = 0;
    for (int32_t i = 0; i < plan->shore_count; i++) {
        if (land_has_footing(land, district, plan->shores[i].at))
            plan->shores[kept++] = plan->shores[i];
    }
    plan->shore_count = kept;
    kept = 0;
    for (int32_t i = 0; i < plan->landmark_count; i++) {
        if (land_has_footing(land, district, below_middle(plan->landmarks[i].area)))
            plan->landmarks[kept++] = plan->landmarks[i];
    }
    plan->landmark_count = kept;
}

void survey_new_land(struct land *land)
{
    struct survey survey = survey_open(land);
    sites_choose(&survey);
    struct link *links = districts_draw(&survey);
    crossings_find(&survey, links);
    links_choose(&survey, links);
    free(links);
    land_find_bounds(land);
    mark_out_towns(&survey);
    streets_lay(&survey);
    railways_find(&survey);
    sea_lanes_find(&survey);
    walls_find(&survey);
    routes_trace(land, NULL);
    ways_mark(&survey);
    routes_complete(land);
    for (int32_t district = 0; district < land->district_count; district++) {
        drop_unreachable(land, district);
        woods_find_spots(&survey, district);
        woodland_link(land, district);
        waterside_chart(land, district);
    }
    woods_mark_wildwood(&survey);
    survey_close(&survey);
}

void survey_ways(struct land *land)
{
    struct survey survey = survey_open(land);
    ways_mark(&survey);
    survey_close(&survey);
}

/* Takes the notes that a first survey would have left, and rubs out the ways. */
static void recall_notes(const struct survey *survey)
{
    struct land *land = survey->land;
    for (int32_t cell = 0; cell < land->width * land->height; cell++)
        survey->notes[cell] = routes_follow_way(land, cell).paver != 0U ? NOTE_MAINLAND : 0;
    for (int32_t cell = 0; cell < land->width * land->height; cell++) {
        land->markings[cell] &= MARKING_MASK;
        /* A lane there would cut a corner, and so move the street that is seen. */
        if (survey->notes[cell] && land->markings[cell] == MARKING_NONE &&
            streets_beside(land, survey_point(land, cell)) > 1)
            survey->notes[cell] = 0;
    }
    for (int32_t district = 0; district < land->district_count; district++) {
        const struct plan *plan = &land->plans[district];
        for (int32_t i = 0; i < plan->shore_count; i++)
            survey->notes[land_index(land, plan->shores[i].at)] |= NOTE_KEPT;
        for (int32_t i = 0; i < plan->landmark_count; i++)
            survey->notes[land_index(land, below_middle(plan->landmarks[i].area))] |= NOTE_KEPT;
        for (int32_t i = 0; i < plan->spot_count; i++)
            survey->notes[land_index(land, plan->spots[i].at)] |= NOTE_SPOT;
    }
}

void survey_again(struct land *land)
{
    struct survey survey = survey_open(land);
    recall_notes(&survey);
    for (int32_t district = 0; district < land->district_count; district++) {
        struct tract tract = tract_open(&survey, district);
        reserves_mark_the_rest(&tract);
        tract_close(&tract);
    }
    streets_extend(&survey);
    railways_find(&survey);
    sea_lanes_find(&survey);
    walls_find(&survey);
    routes_free(land->routes);
    routes_trace(land, NULL);
    ways_mark(&survey);
    routes_complete(land);
    for (int32_t district = 0; district < land->district_count; district++)
        woodland_link(land, district);
    survey_close(&survey);
}
