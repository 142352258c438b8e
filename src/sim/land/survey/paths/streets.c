/* Lays the streets. Each new one joins the others wherever that is cheaper than breaking new
 * ground, so a few dozen searches grow into one network. */
#include "land/survey/paths/paths.h"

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
    .beside = 22,
    .fishing = 250,
    .tree = 200,
    .town_guess = 30,
    .country_guess = 66,
};

enum {
    WANDER_COLUMNS = 9,     /* the wavelength of that noise */
    FISHING_COLUMNS = 14,   /* from the middle of the town's water, that its fish swim */
    NEXT_DOOR_COLUMNS = 16, /* doors this near to each other are joined directly */
    NEXT_DOOR_ROWS = 3,
    IN_TOWN_PLOTS = 36, /* the rest are on lanes of their own */
};

static int32_t toll_at(const void *context, struct point at)
{
    const struct survey *survey = context;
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

/* An upright street is drawn two columns wide, so it keeps others two columns off. */
static void pave(const struct pathfinder *finder, int32_t cell)
{
    static const struct point beside[] = {{1, 0}, {-1, 0}, {2, 0}, {-2, 0}, {0, 1}, {0, -1}};
    struct land *land = finder->survey->land;
    if (finder->visits[cell].toll == tolls.street)
        return;
    for (int32_t i = 0; i < COUNT_OF(beside); i++) {
        uint8_t *toll = pathfinder_toll(finder, cell + beside[i].y * land->width + beside[i].x);
        if (*toll > tolls.square && *toll + tolls.beside < TOLL_LAST_RESORT)
            *toll += (uint8_t)tolls.beside;
    }
    land->markings[cell] = MARKING_STREET;
    finder->visits[cell].toll = (uint8_t)tolls.street;
}

static bool find_any_way(struct pathfinder *finder, struct path_request request)
{
    if (path_find(finder, request))
        return true;
    request.is_last_resort = true;
    return path_find(finder, request);
}

/* Paves the path just found, from one of its cells back to its start. */
static void pave_back(const struct pathfinder *finder, int32_t cell, int32_t start)
{
    for (; cell != start; cell = path_previous(finder, cell))
        pave(finder, cell);
    pave(finder, start);
}

static void lay_street(struct pathfinder *finder, struct point from, struct point to)
{
    const struct land *land = finder->survey->land;
    if (find_any_way(finder,
                     (struct path_request){.from = from, .to = to, .guess_toll = tolls.town_guess}))
        pave_back(finder, (int32_t)land_index(land, to), (int32_t)land_index(land, from));
}

/* A lane makes for the square, and ends at the first street that it touches. */
static void lay_lane(struct pathfinder *finder, struct point from, struct point square,
                     bool is_direct)
{
    const struct land *land = finder->survey->land;
    const struct path_request request = {.from = from,
                                         .to = square,
                                         .guess_toll =
                                             is_direct ? tolls.country_guess : tolls.town_guess,
                                         .is_direct = is_direct};
    const int32_t start = (int32_t)land_index(land, from);
    if (land_marking(land, from) == MARKING_STREET || !find_any_way(finder, request))
        return;
    int32_t end = (int32_t)land_index(land, square);
    for (int32_t cell = end; cell != start;) {
        cell = path_previous(finder, cell);
        end = streets_beside(land, survey_point(land, cell)) > 0 ? cell : end;
    }
    pave_back(finder, end, start);
}

/* Joins a door to those beside it, and then to the square. */
static void join_door(struct pathfinder *finder, const struct plan *plan, int32_t plot)
{
    const struct point door = plan->plots[plot].door;
    for (int32_t other = 0; other < plot; other++) {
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
    const int32_t in_town = min32(plan->plot_count, IN_TOWN_PLOTS);
    for (int32_t i = 0; i < in_town + field; i++) {
        const struct point other =
            i < in_town ? plan->plots[i].door : field_gate(plan, i - in_town);
        nearest = point_distance(gate, other) < point_distance(gate, nearest) ? other : nearest;
    }
    lay_street(finder, gate, nearest);
    if (field == 0)
        lay_street(finder, gate, plan_square(plan));
}

/* The roads come before the outskirts' lanes, so that they need not wind along those. */
static void lay_district(struct pathfinder *finder, const struct plan *plan)
{
    const int32_t in_town = min32(plan->plot_count, IN_TOWN_PLOTS);
    for (int32_t plot = PLOT_JETTY; plot < in_town; plot++)
        join_door(finder, plan, plot);
    for (int32_t field = 0; field < plan->field_count; field++)
        join_field(finder, plan, field);
    for (int32_t side = 0; side < NEIGHBOUR_MAX; side++) {
        if (plan->neighbours[side] != NO_SLOT)
            lay_lane(finder, plan->gates[side], plan_square(plan), true);
    }
    for (int32_t plot = in_town; plot < plan->plot_count; plot++)
        lay_lane(finder, plan->plots[plot].door, plan_square(plan), false);
    for (int32_t grove = 0; grove < GROVE_COUNT; grove++)
        lay_lane(finder, plan->groves[grove], plan_square(plan), false);
}

static struct pathfinder open_pathfinder(struct survey *survey)
{
    return pathfinder_open(survey, (struct path_rule){.toll = toll_at,
                                                      .context = survey,
                                                      .made_toll = tolls.street,
                                                      .turn_toll = tolls.turn});
}

void streets_lay(struct survey *survey)
{
    struct pathfinder finder = open_pathfinder(survey);
    for (int32_t district = 0; district < survey->land->district_count; district++)
        lay_district(&finder, &survey->land->plans[district]);
    pathfinder_close(&finder);
}

void streets_extend(struct survey *survey)
{
    struct pathfinder finder = open_pathfinder(survey);
    for (int32_t district = 0; district < survey->land->district_count; district++) {
        const struct plan *plan = &survey->land->plans[district];
        for (int32_t plot = PLOT_FIRST_FREE; plot < plan->plot_count; plot++)
            lay_lane(&finder, plan->plots[plot].door, plan_square(plan), false);
    }
    pathfinder_close(&finder);
}
