/* Drifts of flowers open bloom by bloom while the bees are out, and a full one seeds another. */
#include "nature/growth.h"
#include "spiral.h"

#include "thorp/base/memory.h"

static const struct {
    struct range step_ticks, life_ticks;
    int32_t trees_per_drift; /* of the most trees that a district has, for each wild drift */
    int32_t opening_percent, seeding_percent, true_to_kind_percent;
    int32_t first_blooms;
    int32_t columns, rows, seeding_columns, moving_rows;
    int32_t first_in_view;
} flowers = {
    .step_ticks = {300, 600},
    .life_ticks = {15000, 45000},
    .trees_per_drift = 16,
    .opening_percent = 70,
    .seeding_percent = 30,
    .true_to_kind_percent = 50,
    .first_blooms = 3,
    .columns = 5,
    .rows = 2,
    .seeding_columns = 30,
    .moving_rows = 12,
    .first_in_view = 2,
};

bool flowers_can_grow(const struct land *land, const struct district *district, struct point at,
                      bool planted)
{
    const enum ground ground = land_ground(land, at);
    const enum marking marking = land_marking(land, at);
    if (land_is_water(land, at) || !cover_rules[land_cover(land, at)].can_walk ||
        land_district(land, at) != district->index)
        return false;
    if (!planted)
        return marking == MARKING_NONE && ground > GROUND_SAND && ground < GROUND_ROCK;
    const struct plan *plan = &land->plans[district->index];
    bool free = true;
    for (struct plot_set sites = district->census.sites; plot_set_any(sites);) {
        const int32_t site = plot_set_take(&sites);
        free = free && !rect_contains(site < PLOT_MAX ? plan->plots[site].area
                                                      : plan->fields[site - PLOT_MAX],
                                      at);
    }
    return free;
}

static bool has_bloom_at(const struct drift *drift, struct point at)
{
    for (int32_t i = 0; i < drift->bloom_count; i++) {
        if (point_equal(drift->blooms[i], at))
            return true;
    }
    return false;
}

/* The sum of two rolls, so that blooms thin out towards the edge. */
static int32_t scatter(struct turn *turn, int32_t reach)
{
    const int32_t first = roll(turn, 0, reach);
    return first - roll(turn, 0, reach);
}

static bool can_bloom(const struct land *land, const struct district *district, struct point at,
                      bool planted)
{
    const enum marking marking = land_marking(land, at);
    return marking != MARKING_STREET && marking != MARKING_SQUARE &&
           flowers_can_grow(land, district, at, planted);
}

static void note_change(struct turn *turn, const struct drift *drift)
{
    const struct rect centre = {drift->centre.x, drift->centre.y, 1, 1};
    census_note_change(turn->census, rect_grow(centre, flowers.columns, flowers.rows));
}

static void place_blooms(struct turn *turn, struct drift *drift, struct point centre)
{
    drift->centre = drift->blooms[0] = centre;
    drift->bloom_count = 1;
    for (int32_t tries = 0; tries < 2 * DRIFT_BLOOMS && drift->bloom_count < DRIFT_BLOOMS;
         tries++) {
        const int32_t across = scatter(turn, flowers.columns);
        const struct point at = point_offset(centre, across, scatter(turn, flowers.rows));
        if (can_bloom(turn->land, turn->district, at, drift->planted) && !has_bloom_at(drift, at))
            drift->blooms[drift->bloom_count++] = at;
    }
    note_change(turn, drift);
}

static void lay_out(struct turn *turn, struct drift *drift, struct point centre, bool planted)
{
    *drift =
        (struct drift){.id = turn_new_id(turn, THING_DRIFT), .born = turn->now, .planted = planted};
    drift->ends = planted ? TICK_NEVER : turn->now + roll_in(turn, flowers.life_ticks);
    drift->kind = roll(turn, 0, FLOWER_KINDS - 1);
    place_blooms(turn, drift, centre);
}

static void open_first(struct drift *drift, int32_t count)
{
    drift->open = (uint16_t)((1U << min32(count, drift->bloom_count)) - 1);
}

void flowers_make_room(struct district *district, int32_t slots)
{
    if (slots > district->drift_count)
        district->drifts = memory_resize(district->drifts, (size_t)slots, sizeof *district->drifts);
    while (district->drift_count < slots)
        district->drifts[district->drift_count++] = (struct drift){0};
}

static struct drift *empty_slot(const struct district *district)
{
    for (int32_t slot = 0; slot < district->drift_count; slot++) {
        if (district->drifts[slot].id == ID_NONE)
            return &district->drifts[slot];
    }
    return NULL;
}

/* Returns the new drift, or NULL if the seed fell on bad ground. */
static struct drift *seed_near(struct turn *turn, struct point near, int32_t columns)
{
    const int32_t across = roll(turn, -columns, columns);
    const struct point at = point_offset(near, across, roll(turn, -columns / 4, columns / 4));
    struct drift *drift = empty_slot(turn->district);
    if (!drift)
        return NULL;
    for (int32_t aside = -2; aside <= 2; aside += 2) {
        if (!flowers_can_grow(turn->land, turn->district, point_offset(at, aside, 0), false))
            return NULL;
    }
    lay_out(turn, drift, at, false);
    open_first(drift, flowers.first_blooms);
    return drift;
}

static int32_t wild_drifts_wanted(const struct turn *turn)
{
    return map_rules[turn->land->map].trees / flowers.trees_per_drift;
}

static int32_t district_reach(const struct turn *turn)
{
    return map_rules[turn->land->map].woods_columns / 2;
}

void flowers_begin(struct turn *turn)
{
    enum { TRIES = 200, VIEW_COLUMNS = 34 };
    for (int32_t tries = 0, count = 0; tries < TRIES && count < wild_drifts_wanted(turn); tries++) {
        struct drift *drift = seed_near(turn, turn->plan->view,
                                        count < flowers.first_in_view ? VIEW_COLUMNS + tries / 8
                                                                      : district_reach(turn));
        if (drift) {
            open_first(drift, roll(turn, DRIFT_BLOOMS / 2, DRIFT_BLOOMS));
            count++;
        }
    }
    timer_set(turn, TIMER_FLOWERS, turn->now + roll_in(turn, flowers.step_ticks));
}

/* Opens one more bloom, and returns whether all already were. */
static bool pollinate(struct turn *turn, struct drift *drift)
{
    const int32_t closed = set_first(~(uint64_t)drift->open);
    if (closed >= drift->bloom_count)
        return true;
    if (chance(turn, flowers.opening_percent)) {
        drift->open |= (uint16_t)(1U << closed);
        note_change(turn, drift);
    }
    return false;
}

/* Wild flowers die back in winter, and come up again together in spring. */
static void keep_season(struct turn *turn, struct drift *drift, bool bees_out)
{
    if (drift->planted || bees_out == (drift->open != 0))
        return;
    open_first(drift, bees_out ? roll(turn, DRIFT_BLOOMS / 3, DRIFT_BLOOMS * 2 / 3) : 0);
    note_change(turn, drift);
}

void flowers_grow(struct turn *turn)
{
    const bool bees_out = turn_season(turn) != SEASON_WINTER;
    const struct drift *parent = NULL;
    int32_t wild = 0;
    for (int32_t slot = 0; slot < turn->district->drift_count; slot++) {
        struct drift *drift = &turn->district->drifts[slot];
        if (drift->id != ID_NONE && turn->now >= drift->ends) {
            drift->id = ID_NONE;
            note_change(turn, drift);
        }
        if (drift->id == ID_NONE)
            continue;
        wild += !drift->planted;
        keep_season(turn, drift, bees_out);
        if (bees_out && pollinate(turn, drift) && !parent && chance(turn, flowers.seeding_percent))
            parent = drift;
    }
    if (bees_out && wild < wild_drifts_wanted(turn)) {
        struct drift *child = parent ? seed_near(turn, parent->centre, flowers.seeding_columns)
                                     : seed_near(turn, turn->plan->view, district_reach(turn));
        if (child && parent && chance(turn, flowers.true_to_kind_percent))
            child->kind = parent->kind;
    }
    timer_set(turn, TIMER_FLOWERS, turn->now + roll_in(turn, flowers.step_ticks));
}

void flowers_plant(struct turn *turn, struct point at)
{
    struct district *district = turn->district;
    flowers_make_room(district, district->drift_count + 1);
    struct drift *drift = &district->drifts[district->drift_count - 1];
    lay_out(turn, drift, at, true);
    drift->owner = turn->author;
    open_first(drift, DRIFT_BLOOMS * 3 / 4);
}

bool flowers_find_bed(const struct land *land, const struct district *district, struct point near,
                      struct point *bed)
{
    for (int32_t step = 0; step < spiral_steps(flowers.moving_rows); step++) {
        *bed = spiral_point(near, step);
        if (can_bloom(land, district, *bed, true))
            return true;
    }
    return false;
}

static bool is_in_the_way(const struct drift *drift, struct rect area)
{
    for (int32_t i = 0; i < drift->bloom_count; i++) {
        if (rect_contains(area, drift->blooms[i]))
            return true;
    }
    return false;
}

void flowers_move_aside(struct turn *turn, struct rect area)
{
    for (int32_t slot = 0; slot < turn->district->drift_count; slot++) {
        struct drift *drift = &turn->district->drifts[slot];
        struct point bed;
        if (drift->id != ID_NONE && drift->planted && is_in_the_way(drift, area) &&
            flowers_find_bed(turn->land, turn->district, drift->centre, &bed)) {
            place_blooms(turn, drift, bed);
            open_first(drift, DRIFT_BLOOMS);
        }
    }
}
