/* Where and when wild trees come up. */
#include "nature/growth.h"

#include "thorp/base/noise.h"

static const struct {
    int32_t ticks;       /* between one chance for each tree and the next */
    struct range one_in; /* that chance, in the richest years and the leanest */
    int32_t cycle_years;
    int32_t handful;                        /* of seeds, that fall at one turn; few of them take */
    int32_t thin_percent;                   /* of the most trees; below it, every year is rich */
    int32_t wild_seedlings;                 /* the wind seeds as much as this many trees would */
    int32_t ruin_tries;                     /* at each reclaiming, to find a spot among the ruins */
    int32_t first_percent[LANDSCAPE_COUNT]; /* of the most trees, at tick 0 */
    int32_t first_grown_percent;
    int32_t first_in_view, first_in_view_percent; /* of the spots there */
} seeding = {
    .ticks = 10 * TICKS_PER_SECOND,
    .one_in = {25, 200},
    .cycle_years = 3,
    .handful = 6,
    .thin_percent = 72,
    .wild_seedlings = 40,
    .ruin_tries = 6,
    .first_percent = {[LANDSCAPE_WATERSIDE] = 80, [LANDSCAPE_OPEN] = 75, [LANDSCAPE_FOREST] = 100},
    .first_grown_percent = 92,
    .first_in_view = 9,
    .first_in_view_percent = 60,
};

static inline bool spot_is_open(const struct turn *turn, int32_t slot)
{
    const struct spot *spot = &turn->plan->spots[slot];
    return !census_is_growing(turn->census, slot) &&
           !plot_set_any(plot_set_common(spot->sites, turn->census->sites)) &&
           !(spot->clearings & turn->district->fleet.clearings) &&
           !(turn->census->planted && forest_is_crowded(turn->district, spot->at, SPOT_MAX));
}

static bool forest_has_room(const struct turn *turn)
{
    return turn->plan->spot_count > 0 && wild_trees(turn) < map_rules[turn->land->map].trees;
}

/* Rich years and lean ones come in runs, all over the map, so that the woods ebb and flow. */
static int32_t odds_against_seed(const struct turn *turn)
{
    if (wild_trees(turn) * 100 < map_rules[turn->land->map].trees * seeding.thin_percent)
        return seeding.one_in.low;
    const int32_t leanness = noise_value(hash_add(turn->land->seed, DICE_GROWTH),
                                         (int32_t)calendar_year(turn->now), 0, seeding.cycle_years);
    return seeding.one_in.low + (seeding.one_in.high - seeding.one_in.low) * leanness / NOISE_ONE;
}

/* One random wait stands for every tree's small chance of seeding. In winter it counts from
 * spring, and a full forest has none until a tree is felled. */
void forest_schedule_seeding(struct turn *turn)
{
    if (!forest_has_room(turn) || turn->district->timers[TIMER_SEEDING] != TICK_NEVER)
        return;
    const int32_t mean = seeding.handful * seeding.ticks * odds_against_seed(turn) /
                         (turn->census->trees + seeding.wild_seedlings);
    const bool winter = turn->season == SEASON_WINTER;
    const tick_t from = winter ? calendar_year(turn->now) * YEAR_TICKS : turn->now;
    timer_set(turn, TIMER_SEEDING, from + dice_wait(&turn->dice, mean));
}

static int32_t gap_beside(struct turn *turn, int32_t parent)
{
    int32_t neighbours[SPOT_NEIGHBOURS];
    woodland_neighbours(turn->land, turn->plan, parent, neighbours);
    for (int32_t side = roll(turn, 0, SPOT_NEIGHBOURS - 1), left = SPOT_NEIGHBOURS; left > 0;
         left--) {
        if (neighbours[side] != NO_SLOT && spot_is_open(turn, neighbours[side]))
            return neighbours[side];
        side = side == 0 ? SPOT_NEIGHBOURS - 1 : side - 1;
    }
    return NO_SLOT;
}

/* Where a seed falls: beside its parent, or anywhere if the wind brought it. */
static int32_t drop_seed(struct turn *turn)
{
    enum { TRIES = 8 };
    const bool windblown =
        roll(turn, 1, wild_trees(turn) + seeding.wild_seedlings) <= seeding.wild_seedlings;
    for (int32_t tries = 0; tries < TRIES; tries++) {
        const int32_t slot = roll(turn, 0, turn->plan->spot_count - 1);
        if (windblown)
            return slot;
        if (census_is_growing(turn->census, slot))
            return gap_beside(turn, slot);
    }
    return NO_SLOT;
}

void forest_seed(struct turn *turn)
{
    const int32_t seeds = turn->town->fortune == FORTUNE_DROUGHT ? 0 : seeding.handful;
    for (int32_t seed = 0; seed < seeds && forest_has_room(turn); seed++) {
        const int32_t slot = drop_seed(turn);
        if (slot != NO_SLOT && chance(turn, turn->plan->spots[slot].soil_percent))
            forest_sow(turn, slot);
    }
    forest_schedule_seeding(turn);
}

int32_t forest_choose_gap(struct turn *turn)
{
    enum { TRIES = 8 };
    for (int32_t tries = 0; tries < TRIES && forest_has_room(turn); tries++) {
        const int32_t slot = roll(turn, 0, turn->plan->spot_count / 4);
        if (spot_is_open(turn, slot))
            return slot;
    }
    return NO_SLOT;
}

void forest_sow(struct turn *turn, int32_t slot)
{
    if (forest_has_room(turn) && spot_is_open(turn, slot))
        tree_take_root(turn, slot, turn->plan->spots[slot].at, turn->now);
}

/* The oldest wild tree that is not among the ruins, or NO_SLOT. */
static int32_t oldest_in_the_woods(const struct turn *turn)
{
    const struct tree *trees = turn->district->trees;
    int32_t oldest = NO_SLOT;
    for (int32_t slot = 0; slot < turn->plan->spot_count; slot++) {
        if (census_is_growing(turn->census, slot) && !plot_set_any(turn->plan->spots[slot].sites) &&
            (oldest == NO_SLOT || trees[slot].since < trees[oldest].since))
            oldest = slot;
    }
    return oldest;
}

static bool is_among_ruins(const struct turn *turn, int32_t slot)
{
    for (struct plot_set sites = turn->plan->spots[slot].sites; plot_set_any(sites);) {
        const int32_t site = plot_set_take(&sites);
        if (site < PLOT_MAX && turn->district->buildings[site].status == STATUS_RUINED)
            return true;
    }
    return false;
}

/* A full forest has no seed to spare, so an old tree of the woods gives way. */
void forest_reclaim(struct turn *turn)
{
    for (int32_t tries = 0; tries < seeding.ruin_tries && turn->plan->spot_count > 0; tries++) {
        const int32_t slot = roll(turn, 0, turn->plan->spot_count / 2);
        if (!is_among_ruins(turn, slot) || !spot_is_open(turn, slot))
            continue;
        if (!forest_has_room(turn)) {
            const int32_t oldest = oldest_in_the_woods(turn);
            if (oldest == NO_SLOT)
                return;
            forest_fell(turn, oldest, TREE_STUMP);
        }
        tree_take_root(turn, slot, turn->plan->spots[slot].at, turn->now);
        return;
    }
}

static void grow_first_tree(struct turn *turn, int32_t slot)
{
    const int32_t age = chance(turn, seeding.first_grown_percent)
                            ? roll(turn, TREE_GROWN_TICKS, TREE_OLD_TICKS)
                            : roll(turn, 0, TREE_GROWN_TICKS);
    tree_take_root(turn, slot, turn->plan->spots[slot].at, turn->now - age);
}

void forest_begin(struct turn *turn)
{
    enum { VIEW_COLUMNS = 38, VIEW_ROWS = 8, TRIES_PER_SPOT = 12 };
    const struct plan *plan = turn->plan;
    const struct rect view =
        rect_grow((struct rect){plan->view.x, plan->view.y + 1, 1, 1}, VIEW_COLUMNS, VIEW_ROWS);
    for (int32_t slot = plan->spot_count - 1; slot >= 0 && wild_trees(turn) < seeding.first_in_view;
         slot--) {
        if (rect_contains(view, plan->spots[slot].at) && spot_is_open(turn, slot) &&
            chance(turn, seeding.first_in_view_percent))
            grow_first_tree(turn, slot);
    }
    const int32_t wanted =
        map_rules[turn->land->map].trees * seeding.first_percent[turn->plan->landscape] / 100;
    for (int32_t tries = plan->spot_count * TRIES_PER_SPOT; tries > 0 && wild_trees(turn) < wanted;
         tries--) {
        const int32_t slot = roll(turn, 0, plan->spot_count - 1);
        if (spot_is_open(turn, slot) && chance(turn, plan->spots[slot].soil_percent))
            grow_first_tree(turn, slot);
    }
    forest_schedule_seeding(turn);
}
