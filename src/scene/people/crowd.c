#include "crowd.h"

#include "events/pageants.h"
#include "figure.h"
#include "thorp/sim/ferry.h"

#include <string.h>

enum {
    ELBOW_COLUMNS = 4, /* people whose feet are closer than both of these hide each other */
    ELBOW_ROWS = 2,
    BODY_COLUMNS = 2, /* and closer than both of these, a head runs into the legs behind it */
    BODY_ROWS = 3,
    SHIFT_COLUMNS_MAX = 16,
    SHIFT_ROWS_MAX = 4,
    STAND_BACK_ROWS = 2, /* from a great work, for those who have come to look at it */
    LANE_COLUMNS = 2,    /* from the middle of the way */
    FILE_TICKS = 5,      /* from one marcher to the next */
};

/* Nobody outside these cells can show in the view. */
static struct rect surroundings(const struct stage *stage)
{
    return rect_grow(view_bounds(stage->canvas.view), FIGURE_REACH_CELLS + SHIFT_COLUMNS_MAX,
                     FIGURE_REACH_CELLS + SHIFT_ROWS_MAX + STAND_BACK_ROWS);
}

/* The same for walkers, who are drawn nearer to where they are. */
static struct rect walkers_surroundings(const struct stage *stage)
{
    return rect_grow(view_bounds(stage->canvas.view),
                     FIGURE_REACH_CELLS + BODY_COLUMNS + FILE_TICKS,
                     FIGURE_REACH_CELLS + BODY_ROWS);
}

/* Those of one town who are standing still, and the stalls of its fair. */
struct standers {
    int32_t count;
    struct point feet[TOWN_VILLAGERS_MAX + FAIR_STALLS];
};

static bool are_within(struct point a, struct point b, int32_t columns, int32_t rows)
{
    return abs32(a.x - b.x) < columns && abs32(a.y - b.y) < rows;
}

static bool can_stand(const struct land *land, struct point at)
{
    return land_contains(land, at) && land_marking(land, at) != MARKING_PLOT &&
           !land_is_water(land, at) && cover_rules[land_cover(land, at)].can_walk;
}

static bool is_taken(const struct standers *standers, struct point at)
{
    for (int32_t i = 0; i < standers->count; i++) {
        if (are_within(standers->feet[i], at, ELBOW_COLUMNS, ELBOW_ROWS) ||
            are_within(standers->feet[i], at, BODY_COLUMNS, BODY_ROWS))
            return true;
    }
    return false;
}

/* The nearest free place beside or in front of the wanted one, or that one if there is none. */
static struct point find_room(const struct land *land, const struct standers *standers,
                              struct point wanted)
{
    if (!is_taken(standers, wanted))
        return wanted;
    for (int32_t distance = 1; distance <= SHIFT_COLUMNS_MAX; distance++) {
        for (int32_t rows = 0; rows <= SHIFT_ROWS_MAX; rows += ELBOW_ROWS) {
            const int32_t columns = distance - ELBOW_COLUMNS * rows / ELBOW_ROWS;
            for (int32_t side = 1; side >= -1 && columns >= 0; side -= 2) {
                const struct point at = point_offset(wanted, side * columns, rows);
                if (!is_taken(standers, at) && can_stand(land, at))
                    return at;
            }
        }
    }
    return wanted;
}

/* Somebody who has just arrived walks on to the place that was found for them. */
static void step_aside(struct person *person, struct point place, tick_t now)
{
    const int32_t steps = (int32_t)min64(now - person->villager->walk.end, SHIFT_COLUMNS_MAX);
    person->feet.x += clamp32(place.x - person->feet.x, -steps, steps);
    person->feet.y += clamp32(place.y - person->feet.y, -steps, steps);
    person->strides = !point_equal(person->feet, place);
}

/* Whoever is rooted, or came first, keeps their place. */
static bool has_precedence(const struct person *a, const struct person *b)
{
    if (a->stance.rooted != b->stance.rooted)
        return a->stance.rooted;
    return a->villager->walk.end < b->villager->walk.end;
}

static bool is_behind(const struct person *a, const struct person *b)
{
    return a->feet.y < b->feet.y;
}

/* Adds to a sorted list, after any that are equal. */
static void insert(struct person *list, int32_t *count, const struct person *person,
                   bool (*comes_before)(const struct person *, const struct person *))
{
    int32_t place = (*count)++;
    for (; place > 0 && comes_before(person, &list[place - 1]); place--)
        list[place] = list[place - 1];
    list[place] = *person;
}

static void admit(struct crowd *crowd, const struct stage *stage, const struct person *person)
{
    const struct rect view = view_bounds(stage->canvas.view);
    /* One who cannot show may still cover one who can. */
    if (rect_contains(
            rect_grow(view, FIGURE_REACH_CELLS + BODY_COLUMNS, FIGURE_REACH_CELLS + BODY_ROWS),
            person->feet))
        insert(crowd->people, &crowd->count, person, is_behind);
}

/* A party steps off a ferry all together, so each hangs back a little to make a file again. */
static struct point place_in_file(const struct world *world, const struct person *person,
                                  int32_t slot)
{
    const struct land *land = world->land;
    const struct walk *walk = &person->villager->walk;
    const int32_t from = land_district(land, walk->from);
    const int32_t here = land_district(land, person->feet);
    struct ferry ferry;
    if (here == from || land_district(land, walk->to) == from ||
        !ferry_find(land, from,
                    plan_side_towards(&land->plans[from], land_district(land, walk->to)), &ferry))
        return person->feet;
    const villager_set fellows = person->district->census.with_purpose[person->villager->purpose];
    tick_t lag =
        min64((tick_t)FILE_TICKS * set_size(fellows & (set_of(slot) - 1)), walk->end - world->tick);
    while (lag > 0 && walk_stage(land, walk, world->tick - lag) != WALK_ON_FOOT)
        lag--;
    return walk_position(land, walk, world->tick - lag);
}

/* Each keeps to the middle of the way or to one side of it, so that those who walk north or south
 * together do not stack into a pole. The lanes meet at both ends of a walk. */
static struct point place_in_lane(const struct world *world, const struct person *person,
                                  int32_t slot)
{
    static const int32_t sides[] = {0, 1, -1};
    const struct walk *walk = &person->villager->walk;
    const tick_t from_end = min64(world->tick - walk->start, walk->end - world->tick);
    const int32_t side = sides[slot % COUNT_OF(sides)];
    struct point at = person->feet;
    for (int32_t step = 0; side && step < min64(from_end, LANE_COLUMNS) &&
                           can_stand(world->land, point_offset(at, side, 0));
         step++)
        at.x += side;
    return at;
}

/* Those who wait for a ferry, or ride on it, stand still and side by side. */
static void admit_walker(struct crowd *crowd, const struct stage *stage, struct person person,
                         int32_t slot)
{
    static const int32_t places_aboard[] = {0, 2, -2};
    const struct world *world = stage->world;
    const enum walk_stage leg = person.villager->state == STATE_TRAVELLING
                                    ? walk_stage(world->land, &person.villager->walk, world->tick)
                                    : WALK_ON_FOOT;
    person.strides = leg == WALK_ON_FOOT || leg == WALK_ON_PIER;
    if (!person.strides)
        person.feet.x += places_aboard[slot % COUNT_OF(places_aboard)];
    else if (leg == WALK_ON_FOOT && purpose_is_a_march(person.villager->purpose))
        person.feet = place_in_file(world, &person, slot);
    else if (leg == WALK_ON_FOOT && rect_contains(walkers_surroundings(stage), person.feet))
        person.feet = place_in_lane(world, &person, slot);
    admit(crowd, stage, &person);
}

static struct point wanted_place(const struct stage *stage, const struct person *person)
{
    const struct villager *villager = person->villager;
    if (villager->purpose != PURPOSE_OUTING || villager->state != STATE_SOCIALIZING ||
        stage_plan(stage, person->district)->plots[villager->target].purpose != PLOT_FOR_GREAT_WORK)
        return person->feet;
    const struct point back = point_offset(person->feet, 0, STAND_BACK_ROWS);
    return can_stand(stage->world->land, back) ? back : person->feet;
}

static void spread_out(struct crowd *crowd, const struct stage *stage,
                       const struct district *district, struct person *people, int32_t count)
{
    struct standers standers;
    standers.count = district->town.fortune == FORTUNE_FAIR ? FAIR_STALLS : 0;
    for (int32_t stall = 0; stall < standers.count; stall++)
        standers.feet[stall] = pageants_stall_foot(stage_plan(stage, district)->square, stall);
    for (struct person *person = people; person < people + count; person++) {
        const struct point place = person->stance.rooted ? person->feet
                                                         : find_room(stage->world->land, &standers,
                                                                     wanted_place(stage, person));
        standers.feet[standers.count++] = place;
        step_aside(person, place, stage->world->tick);
        admit(crowd, stage, person);
    }
}

/* Where a walker is now, or NULL if no part of them can show. Nobody moves more than a cell a
 * tick, so those far from the view are left alone for a while. */
static const struct point *sight(const struct stage *stage, const struct walk *walk,
                                 struct walker_sighting *sighting)
{
    const tick_t now = stage->world->tick;
    const struct rect near = walkers_surroundings(stage);
    if (now >= sighting->tick && memcmp(walk, &sighting->walk, sizeof *walk) == 0) {
        const int32_t steps = (int32_t)(now - sighting->tick);
        if (steps < sighting->count)
            return &sighting->places[steps];
        if (!rect_contains(rect_grow(near, steps, steps), sighting->places[0]))
            return NULL;
    }
    *sighting = (struct walker_sighting){.walk = *walk, .tick = now};
    do
        sighting->places[sighting->count] =
            walk_position(stage->world->land, walk, now + sighting->count);
    while (rect_contains(near, sighting->places[sighting->count++]) &&
           sighting->count < FORESEEN_TICKS);
    return sighting->places;
}

/* Only a town's travellers can be outside its district. */
static void gather_townsfolk(struct crowd *crowd, const struct stage *stage,
                             const struct district *district)
{
    const struct census *census = &district->census;
    const struct rect near = surroundings(stage);
    uint64_t slots = rect_overlaps(stage_plan(stage, district)->bounds, near)
                         ? census->present & ~census->in_state[STATE_IN_HOUSE]
                         : census->in_state[STATE_TRAVELLING];
    if (!slots)
        return;
    const tick_t now = stage->world->tick;
    struct person standing[TOWN_VILLAGERS_MAX];
    int32_t standing_count = 0;
    while (slots) {
        const int32_t slot = set_take(&slots);
        const struct villager *villager = &district->villagers[slot];
        const struct walk *walk = &villager->walk;
        const bool walks = now < walk->end;
        const struct point *feet =
            walks ? sight(stage, walk, &crowd->sightings[district->index][slot]) : &walk->to;
        if (!feet)
            continue;
        const struct person person = {.district = district,
                                      .villager = villager,
                                      .id = villager->id,
                                      .feet = *feet,
                                      .stance = poses_stance(villager, now)};
        if (walks)
            admit_walker(crowd, stage, person, slot);
        else
            insert(standing, &standing_count, &person, has_precedence);
    }
    spread_out(crowd, stage, district, standing, standing_count);
}

void crowd_gather(struct crowd *crowd, const struct stage *stage)
{
    crowd->count = 0;
    for (int32_t i = 0; i < stage->world->land->district_count; i++)
        gather_townsfolk(crowd, stage, &stage->world->districts[i]);
}

bool crowd_covers(const struct crowd *crowd, int32_t index)
{
    const struct person *person = &crowd->people[index];
    for (const struct person *nearer = person + 1;
         nearer < crowd->people + crowd->count && nearer->feet.y - person->feet.y < BODY_ROWS;
         nearer++) {
        /* Somebody who only walks past must not make one who stands there blink. */
        if (nearer->strides == person->strides &&
            (are_within(nearer->feet, person->feet, BODY_COLUMNS, ELBOW_ROWS) ||
             nearer->feet.x == person->feet.x))
            return true;
    }
    return false;
}

const struct person *crowd_find(const struct crowd *crowd, thing_id id)
{
    for (int32_t i = 0; i < crowd->count; i++) {
        if (crowd->people[i].id == id)
            return &crowd->people[i];
    }
    return NULL;
}
