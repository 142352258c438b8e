/* Finds the line of each town's wall: round its heart, between plots and across streets. */
#include "land/survey/paths/paths.h"

static const struct {
    int32_t ground, water, rock; /* no wall is needed on the last two */
    int32_t beside_plot;         /* where the wall would hide a doorstep or a roof */
    int32_t inside;              /* for each column into the heart */
    int32_t street, turn;
    int32_t guess;
} tolls = {
    .ground = 30,
    .water = 26,
    .rock = 26,
    .beside_plot = 130,
    .street = 200,
    .inside = 7,
    .turn = 200,
    .guess = 36,
};

static const struct {
    int32_t plots;                  /* the first so many are in it, if they are near enough */
    struct point smallest, largest; /* from the square to its edge */
    struct point clearance;         /* from its corners to the wall's */
} hearts = {.plots = 19, .smallest = {30, 10}, .largest = {57, 19}, .clearance = {4, 2}};

enum { CORNER_COUNT = 4 };

struct walling {
    struct survey *survey;
    struct rect heart; /* of the town whose wall is being found */
};

/* The box round the square and the first plots for houses. */
static struct rect heart_of(const struct plan *plan)
{
    struct point least = point_offset(plan_square(plan), -hearts.smallest.x, -hearts.smallest.y);
    struct point most = point_offset(plan_square(plan), hearts.smallest.x, hearts.smallest.y);
    for (int32_t i = PLOT_FIRST_FREE; i < min32(plan->plot_count, hearts.plots); i++) {
        const struct rect area = plan->plots[i].area;
        if (plan->plots[i].purpose != PLOT_FOR_BUILDING)
            continue;
        least = (struct point){min32(least.x, area.x), min32(least.y, area.y)};
        most =
            (struct point){max32(most.x, area.x + area.width), max32(most.y, area.y + area.height)};
    }
    return rect_intersection((struct rect){least.x, least.y, most.x - least.x, most.y - least.y},
                             rect_near(plan_square(plan), hearts.largest.x, hearts.largest.y));
}

/* The deeper into the heart, the dearer, so that the wall goes round it. */
static int32_t toll_at(const void *context, struct point at)
{
    const struct walling *walling = context;
    const struct survey *survey = walling->survey;
    const struct land *land = survey->land;
    const enum marking marking = land_marking(land, at);
    const struct rect heart = walling->heart;
    if (marking_is_reserved(marking))
        return TOLL_CLOSED;
    const int32_t depth = min32(min32(at.x - heart.x, heart.x + heart.width - at.x),
                                ROW_COLUMNS * min32(at.y - heart.y, heart.y + heart.height - at.y));
    const bool is_a_way =
        marking == MARKING_STREET || survey->notes[land_index(land, at)] & NOTE_CLEARING;
    int32_t toll = is_a_way ? tolls.street : tolls.ground;
    if (!is_a_way && !set_has(COVERS_DRY, land_cover(land, at)))
        toll = land_is_water(land, at) ? tolls.water : tolls.rock;
    else if (land_marking(land, point_offset(at, 0, -1)) != MARKING_NONE)
        toll = max32(toll, tolls.beside_plot);
    return min32(toll + max32(0, depth) * tolls.inside, TOLL_LAST_RESORT - 1);
}

/* The first open cell of the district, going inwards from outside a corner of its heart. */
static struct point find_corner(const struct walling *walling, int32_t district, int32_t corner)
{
    const struct land *land = walling->survey->land;
    const struct rect ring = rect_grow(walling->heart, hearts.clearance.x, hearts.clearance.y);
    const struct point from = {ring.x + (corner == 1 || corner == 2 ? ring.width : 0),
                               ring.y + (corner >= 2 ? ring.height : 0)};
    const struct point to = plan_square(&land->plans[district]);
    const int32_t cells = steps_between(from, to);
    for (int32_t i = 0; i < cells; i++) {
        const struct point at = point_along(from, to, i, cells);
        if (rect_contains(survey_interior(land), at) && land_district(land, at) == district &&
            toll_at(walling, at) < tolls.beside_plot)
            return at;
    }
    return to;
}

static void find_wall(struct pathfinder *finder, struct walling *walling, int32_t district)
{
    struct survey *survey = finder->survey;
    struct plan *plan = &survey->land->plans[district];
    walling->heart = heart_of(plan);
    bool closed = true;
    for (int32_t corner = 0; closed && corner < CORNER_COUNT; corner++) {
        const struct path_request request = {
            .from = find_corner(walling, district, (corner + 1) % CORNER_COUNT),
            .to = find_corner(walling, district, corner),
            .guess_toll = tolls.guess};
        closed = path_find(finder, request) &&
                 path_append(finder, request, &plan->wall, TOLL_LAST_RESORT - 1);
    }
    if (!closed)
        plan->wall.count = 0;
    survey_note_clearing(survey, &plan->wall);
}

void walls_find(struct survey *survey)
{
    struct walling walling = {.survey = survey};
    const struct path_rule rule = {.toll = toll_at, .context = &walling, .turn_toll = tolls.turn};
    struct pathfinder finder = pathfinder_open(survey, rule);
    for (int32_t district = 0; district < survey->land->district_count; district++)
        find_wall(&finder, &walling, district);
    pathfinder_close(&finder);
}
