/* Lays the streets. Each new one joins the others wherever that is cheaper than breaking new
 * ground, so a few dozen searches grow into one network. */
#include "land/survey/paths.h"

#include "thorp/base/noise.h"

static const struct {
    int32_t street, square, turn;
    int32_t covers[COVER_COUNT];
    int32_t wander;  /* the most that noise adds, so that no long street is straight */
    int32_t beside;  /* for running alongside another street */
    int32_t fishing; /* for water where the town's fish swim */
    int32_t tree;    /* for a spot where one may already stand */
    int32_t town_guess, country_guess;
} tolls = {
    .street = 24,
    .square = 25,
    .covers = {[COVER_GRASS] = 38,
               [COVER_BEACH] = 46,
               [COVER_MARSH] = 70,
               [COVER_FORD] = 100,
               [COVER_RIVER] = 150},
    .turn = 18,
    .wander = 28,
    .beside = 30,
    .fishing = 250,
    .tree = 200,
    .town_guess = 30,
    .country_guess = 66,
};

enum { WANDER_COLUMNS = 9, FISHING_COLUMNS = 14, NEXT_DOOR_COLUMNS = 16, NEXT_DOOR_ROWS = 3 };

static int32_t toll_at(const struct survey *survey, struct point at)
{
    const struct land *land = survey->land;
    const enum marking marking = land_marking(land, at);
    const enum cover cover = land_cover(land, at);
    if (marking == MARKING_STREET)
        return tolls.street;
    if (marking != MARKING_NONE)
        return marking == MARKING_SQUARE ? tolls.square : TOLL_CLOSED;
    if (!(survey->notes[land_index(land, at)] & NOTE_MAINLAND))
        return TOLL_LAST_RESORT;
    if (!set_has(COVERS_DRY, cover)) {
        const struct point lake = land->plans[land_district(land, at)].lake;
        return point_distance(at, lake) < FISHING_COLUMNS ? tolls.fishing : tolls.covers[cover];
    }
    if (survey->notes[land_index(land, at)] & NOTE_SPOT)
        return tolls.tree;
    const int32_t noise =
        noise_value(hash_add(land->seed, DICE_STREETS), at.x, 2 * at.y, WANDER_COLUMNS);
    return tolls.covers[cover] * ground_rules[land_ground(land, at)].effort_percent / 100 +
           noise * tolls.wander / NOISE_ONE;
}

static void pave(const struct pathfinder *finder, int32_t cell)
{
    struct land *land = finder->survey->land;
    if (finder->visits[cell].toll == tolls.street)
        return;
    for (int32_t step = 0; step < STRAIGHT_STEPS; step++) {
        uint8_t *toll = pathfinder_toll(finder, cell + step_cells(step, land->width));
        if (*toll > tolls.street && *toll + tolls.beside < TOLL_LAST_RESORT)
            *toll += (uint8_t)tolls.beside;
    }
    land->markings[cell] = MARKING_STREET;
    finder->visits[cell].toll = (uint8_t)tolls.street;
}

static void lay(struct pathfinder *finder, struct path_request request)
{
    const struct land *land = finder->survey->land;
    const int32_t start = (int32_t)land_index(land, request.from);
    request.is_last_resort = !path_find(finder, request);
    if (request.is_last_resort && !path_find(finder, request))
        return;
    for (int32_t cell = (int32_t)land_index(land, request.to); cell != start;
         cell = path_previous(finder, cell))
        pave(finder, cell);
    pave(finder, start);
}

static void lay_street(struct pathfinder *finder, struct point from, struct point to)
{
    lay(finder, (struct path_request){.from = from, .to = to, .guess_toll = tolls.town_guess});
}

/* Joins a door in the town to those beside it, and any door to the square. */
static void join_door(struct pathfinder *finder, const struct plan *plan, int32_t plot)
{
    enum { IN_TOWN_PLOTS = 36 };
    const struct point door = plan->plots[plot].door;
    for (int32_t other = 0; plot < IN_TOWN_PLOTS && other < plot; other++) {
        const struct point next_door = plan->plots[other].door;
        if (abs32(next_door.x - door.x) <= NEXT_DOOR_COLUMNS &&
            abs32(next_door.y - door.y) <= NEXT_DOOR_ROWS &&
            line_is_all(finder->survey->land, door, next_door, COVERS_DRY))
            lay_street(finder, door, next_door);
    }
    lay_street(finder, door, plan_square(plan));
}

/* A field is joined to the nearest door or field, so that fields share one lane. */
static void join_field(struct pathfinder *finder, const struct plan *plan, int32_t field)
{
    const struct point gate = field_gate(plan, field);
    struct point nearest = plan_square(plan);
    for (int32_t i = 0; i < plan->plot_count + field; i++) {
        const struct point other =
            i < plan->plot_count ? plan->plots[i].door : field_gate(plan, i - plan->plot_count);
        nearest = point_distance(gate, other) < point_distance(gate, nearest) ? other : nearest;
    }
    lay_street(finder, gate, nearest);
    if (field == 0)
        lay_street(finder, gate, plan_square(plan));
}

static void lay_district(struct pathfinder *finder, const struct plan *plan)
{
    for (int32_t plot = PLOT_JETTY; plot < plan->plot_count; plot++)
        join_door(finder, plan, plot);
    for (int32_t field = 0; field < plan->field_count; field++)
        join_field(finder, plan, field);
    for (int32_t side = 0; side < NEIGHBOUR_MAX; side++) {
        if (plan->neighbours[side] != NO_SLOT)
            lay(finder, (struct path_request){.from = plan->gates[side],
                                              .to = plan_square(plan),
                                              .guess_toll = tolls.country_guess,
                                              .is_direct = true});
    }
    for (int32_t grove = 0; grove < GROVE_COUNT; grove++)
        lay_street(finder, plan->groves[grove], plan_square(plan));
}

static struct path_rule street_rule(void)
{
    return (struct path_rule){
        .toll = toll_at, .made_toll = tolls.street, .row_factor = 2, .turn_toll = tolls.turn};
}

void streets_lay(struct survey *survey)
{
    const struct path_rule rule = street_rule();
    struct pathfinder finder = pathfinder_open(survey, &rule);
    for (int32_t district = 0; district < survey->land->district_count; district++)
        lay_district(&finder, &survey->land->plans[district]);
    pathfinder_close(&finder);
}

int32_t streets_beside(const struct land *land, struct point at)
{
    int32_t count = 0;
    for (int32_t step = 0; step < STRAIGHT_STEPS; step++) {
        const struct point next = step_from(at, step);
        count += land_marking(land, next) == MARKING_STREET &&
                 land_district(land, next) == land_district(land, at);
    }
    return count;
}

static void lay_lane(struct pathfinder *finder, struct point door, struct point square)
{
    const struct land *land = finder->survey->land;
    if (land_marking(land, door) == MARKING_STREET ||
        !path_find(finder, (struct path_request){
                               .from = square, .to = door, .guess_toll = tolls.town_guess}))
        return;
    int32_t cell = (int32_t)land_index(land, door);
    for (int32_t own = 0;; own = 1, cell = path_previous(finder, cell)) {
        pave(finder, cell);
        if (streets_beside(land, survey_point(land, cell)) > own)
            return;
    }
}

void streets_extend(struct survey *survey)
{
    const struct path_rule rule = street_rule();
    struct pathfinder finder = pathfinder_open(survey, &rule);
    for (int32_t district = 0; district < survey->land->district_count; district++) {
        const struct plan *plan = &survey->land->plans[district];
        for (int32_t plot = PLOT_FIRST_FREE; plot < plan->plot_count; plot++)
            lay_lane(&finder, plan->plots[plot].door, plan_square(plan));
    }
    pathfinder_close(&finder);
}
