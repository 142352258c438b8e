#include "land/survey/town/forms.h"

const struct form_rule form_rules[TOWN_FORM_COUNT] = {
    [TOWN_FORM_LAKESIDE] = {.pull = {.square = 10, .water = 2},
                            .pitch_half_rows = 13,
                            .sway_rows = 7,
                            .gap_columns = 2},
    [TOWN_FORM_RIVERSIDE] = {.pull = {.square = 7, .water = 16},
                             .pitch_half_rows = 12,
                             .sway_rows = 3,
                             .gap_columns = 1},
    [TOWN_FORM_HARBOUR] = {.pull = {.square = 1, .water = 10, .jetty = 8},
                           .pitch_half_rows = 12,
                           .sway_rows = 2},
    [TOWN_FORM_HILL] = {.pull = {.square = 6, .summit = 7}, .pitch_half_rows = 12, .sway_rows = 4},
    [TOWN_FORM_STREET] = {.pull = {.square = 6, .axis = 17},
                          .pitch_half_rows = 13,
                          .sway_rows = 4,
                          .gap_columns = 1},
    [TOWN_FORM_GREEN] = {.pull = {.square = 10},
                         .pitch_half_rows = 14,
                         .sway_rows = 6,
                         .gap_columns = 3,
                         .green_columns = 15},
};

/* In points. A form that has none is out of the question. */
static const struct {
    int32_t by_water[WATER_KIND_COUNT][TOWN_FORM_COUNT];
    int32_t least_rise, most_rise; /* from square to summit; a hill has a point for each step */
    int32_t repeat;                /* lost for each of the last few towns that has that form */
    int32_t luck;
} suitability = {
    .by_water =
        {[WATER_LAKE] = {[TOWN_FORM_LAKESIDE] = 60,
                         [TOWN_FORM_HARBOUR] = 30,
                         [TOWN_FORM_STREET] = 35,
                         [TOWN_FORM_GREEN] = 40},
         [WATER_RIVER] =
             {[TOWN_FORM_RIVERSIDE] = 70, [TOWN_FORM_STREET] = 40, [TOWN_FORM_GREEN] = 40},
         [WATER_SEA] = {[TOWN_FORM_HARBOUR] = 70, [TOWN_FORM_STREET] = 38, [TOWN_FORM_GREEN] = 35}},
    .least_rise = 28,
    .most_rise = 75,
    .repeat = 100,
    .luck = 30,
};

static struct point find_summit(const struct land *land, struct point square)
{
    enum { REACH_COLUMNS = 42, STRIDE_COLUMNS = 6, STRIDE_ROWS = 3 };
    const struct rect area = rect_near(square, REACH_COLUMNS, REACH_COLUMNS / 2);
    struct point summit = square;
    for (int32_t y = area.y; y < area.y + area.height; y += STRIDE_ROWS) {
        for (struct point at = {area.x, y}; at.x < area.x + area.width; at.x += STRIDE_COLUMNS) {
            if (land_elevation(land, at) > land_elevation(land, summit) &&
                land_cover(land, at) == COVER_GRASS &&
                point_distance(at, square) <= REACH_COLUMNS &&
                line_is_all(land, square, at, COVERS_DRY))
                summit = at;
        }
    }
    return summit;
}

void form_choose(struct survey *survey, int32_t district)
{
    const struct land *land = survey->land;
    struct plan *plan = &land->plans[district];
    survey->summits[district] = find_summit(land, plan_square(plan));
    const int32_t rise =
        land_elevation(land, survey->summits[district]) - land_elevation(land, plan_square(plan));
    struct dice dice = dice_for(land->seed, DICE_SITE, district, 1);
    int32_t best = INT32_MIN;
    for (enum town_form form = 0; form < TOWN_FORM_COUNT; form++) {
        int32_t points = suitability.by_water[plan->water][form];
        if (form == TOWN_FORM_HILL && rise >= suitability.least_rise)
            points = min32(rise, suitability.most_rise);
        if (points == 0)
            continue;
        points += dice_below(&dice, suitability.luck);
        for (int32_t i = max32(0, district - TOWNS_COMPARED); i < district; i++)
            points -= land->plans[i].form == form ? suitability.repeat : 0;
        plan->form = points > best ? form : plan->form;
        best = max32(best, points);
    }
}
