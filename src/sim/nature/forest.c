/* Trees seed, grow, and are felled by axe or wind. Growing takes no event: it is a tree's age. */
#include "nature/growth.h"
#include "people/people.h"

const char *const tree_shape_names[TREE_SHAPE_COUNT] = {
    [TREE_PINE] = "pine", [TREE_OAK] = "oak", [TREE_BIRCH] = "birch", [TREE_BLOSSOM] = "blossom"};

static const struct {
    int32_t sapling_ticks, young_ticks, old_ticks, stump_ticks;
    int32_t planted_look_ticks; /* that one of the player's spends in each of its early looks */
    int32_t seeding_ticks, seeding_one_in; /* each tree's chance */
    int32_t wild_seedlings;                /* the wind seeds as much as this many trees would */
    int32_t ruin_soil_percent;
    int32_t true_to_kind_percent;
    int32_t first_percent[LANDSCAPE_COUNT]; /* of the most trees, at tick 0 */
    int32_t thick_percent;                  /* the same */
    int32_t first_in_view;
} forest = {
    .sapling_ticks = 400,
    .young_ticks = 1000,
    .old_ticks = 12000,
    .stump_ticks = 2500,
    .planted_look_ticks = 2,
    .seeding_ticks = 10 * TICKS_PER_SECOND,
    .seeding_one_in = 90,
    .wild_seedlings = 40,
    .ruin_soil_percent = 70,
    .true_to_kind_percent = 50,
    .first_percent =
        {[LANDSCAPE_LAKELAND] = 80, [LANDSCAPE_HIGHLAND] = 75, [LANDSCAPE_DEEP_FOREST] = 100},
    .thick_percent = 85,
    .first_in_view = 9,
};

static const int32_t shape_odds[GROUND_COUNT][TREE_SHAPE_COUNT] = {
    [GROUND_SAND] = {[TREE_PINE] = 20, [TREE_OAK] = 20, [TREE_BIRCH] = 45, [TREE_BLOSSOM] = 15},
    [GROUND_LOW_GRASS] =
        {[TREE_PINE] = 14, [TREE_OAK] = 36, [TREE_BIRCH] = 38, [TREE_BLOSSOM] = 12},
    [GROUND_GRASS] = {[TREE_PINE] = 34, [TREE_OAK] = 42, [TREE_BIRCH] = 16, [TREE_BLOSSOM] = 8},
    [GROUND_HIGH_GRASS] =
        {[TREE_PINE] = 60, [TREE_OAK] = 22, [TREE_BIRCH] = 14, [TREE_BLOSSOM] = 4},
    [GROUND_HILL] = {[TREE_PINE] = 85, [TREE_BIRCH] = 15},
    [GROUND_ROCK] = {[TREE_PINE] = 100},
};

enum tree_look tree_look(const struct tree *tree, int32_t slot, tick_t now)
{
    const tick_t age = now - tree->since;
    if (tree->status == TREE_GROWING) {
        const bool planted = tree_slot_is_planted(slot);
        if (age >= (planted ? 2 * forest.planted_look_ticks : forest.young_ticks))
            return LOOK_GROWN;
        return age >= (planted ? forest.planted_look_ticks : forest.sapling_ticks) ? LOOK_YOUNG
                                                                                   : LOOK_SAPLING;
    }
    if (tree->status == TREE_ABSENT || age >= forest.stump_ticks)
        return LOOK_NOTHING;
    return tree->status == TREE_STUMP ? LOOK_STUMP : LOOK_BURNT;
}

/* Trees of one kind stand together: each patch of land has its own, and the rest go by chance. */
static enum tree_shape choose_shape(struct turn *turn, struct point at)
{
    enum { STAND_COLUMNS = 22, STAND_ROWS = 9 };
    struct dice stand =
        dice_for(turn->land->seed, DICE_GROWTH, at.x / STAND_COLUMNS, at.y / STAND_ROWS);
    struct dice *dice = chance(turn, forest.true_to_kind_percent) ? &stand : &turn->dice;
    const int32_t ground = max32((int32_t)land_ground(turn->land, at), GROUND_SAND);
    return (enum tree_shape)dice_weighted(dice, shape_odds[ground], TREE_SHAPE_COUNT);
}

static void take_root(struct turn *turn, int32_t slot, struct point at, tick_t since)
{
    const enum tree_shape shape = choose_shape(turn, at);
    turn->district->trees[slot] =
        (struct tree){turn_new_id(turn, THING_TREE), since, at, TREE_GROWING, shape};
    turn->census->trees++;
    turn->census->revision++;
}

static int32_t wild_trees(const struct turn *turn)
{
    return turn->census->trees - turn->census->planted;
}

bool forest_is_thick(const struct turn *turn)
{
    return wild_trees(turn) * 100 >= map_rules[turn->land->map].trees * forest.thick_percent;
}

bool forest_is_crowded(const struct district *district, struct point at, int32_t first)
{
    for (int32_t slot = first; slot < TREE_SLOTS; slot++) {
        const struct tree *tree = &district->trees[slot];
        if (tree->status == TREE_GROWING && abs32(tree->at.x - at.x) <= TREE_WIDTH / 2 &&
            abs32(tree->at.y - at.y) <= 1)
            return true;
    }
    return false;
}

static bool spot_is_open(const struct turn *turn, int32_t slot)
{
    const struct spot *spot = &turn->plan->spots[slot];
    return turn->district->trees[slot].status != TREE_GROWING &&
           !(spot->sites & turn->census->sites) &&
           !(turn->census->planted && forest_is_crowded(turn->district, spot->at, SPOT_MAX));
}

/* All the trees' small chances together are one wait. At the cap it sleeps until one is felled. */
static void schedule_seeding(struct turn *turn)
{
    if (wild_trees(turn) >= map_rules[turn->land->map].trees || turn->plan->spot_count == 0 ||
        turn->district->timers[TIMER_SEEDING] != TICK_NEVER)
        return;
    const int32_t mean = forest.seeding_ticks * forest.seeding_one_in /
                         (turn->census->trees + forest.wild_seedlings);
    timer_set(turn, TIMER_SEEDING, turn->now + dice_wait(&turn->dice, mean));
}

static int32_t gap_beside(struct turn *turn, int32_t parent)
{
    const int32_t first = roll(turn, 0, SPOT_NEIGHBOURS - 1);
    for (int32_t i = 0; i < SPOT_NEIGHBOURS; i++) {
        const int32_t slot = turn->plan->spots[parent].neighbours[(first + i) % SPOT_NEIGHBOURS];
        if (slot != NO_SLOT && spot_is_open(turn, slot))
            return slot;
    }
    return NO_SLOT;
}

/* Where a seed falls: beside its parent, or anywhere if the wind brought it. */
static int32_t drop_seed(struct turn *turn)
{
    enum { TRIES = 8 };
    const bool windblown =
        roll(turn, 1, wild_trees(turn) + forest.wild_seedlings) <= forest.wild_seedlings;
    for (int32_t tries = 0; tries < TRIES; tries++) {
        const int32_t slot = roll(turn, 0, turn->plan->spot_count - 1);
        if (windblown)
            return slot;
        if (turn->district->trees[slot].status == TREE_GROWING)
            return gap_beside(turn, slot);
    }
    return NO_SLOT;
}

static int32_t soil_percent(const struct turn *turn, const struct spot *spot)
{
    const bool among_ruins = turn->town->status == TOWN_FALLEN && spot->sites;
    return among_ruins ? forest.ruin_soil_percent : spot->soil_percent;
}

void forest_seed(struct turn *turn)
{
    const bool room =
        turn->plan->spot_count > 0 && wild_trees(turn) < map_rules[turn->land->map].trees;
    const int32_t slot = room ? drop_seed(turn) : NO_SLOT;
    if (slot != NO_SLOT && spot_is_open(turn, slot) &&
        chance(turn, soil_percent(turn, &turn->plan->spots[slot])))
        take_root(turn, slot, turn->plan->spots[slot].at, turn->now);
    schedule_seeding(turn);
}

static void grow_first_tree(struct turn *turn, int32_t slot)
{
    const int32_t age = chance(turn, 92) ? roll(turn, forest.young_ticks, forest.old_ticks)
                                         : roll(turn, 0, forest.young_ticks);
    take_root(turn, slot, turn->plan->spots[slot].at, turn->now - age);
}

void forest_begin(struct turn *turn)
{
    enum { VIEW_COLUMNS = 38, VIEW_ROWS = 8, TRIES_PER_SPOT = 12 };
    const struct plan *plan = turn->plan;
    const struct rect view =
        rect_grow((struct rect){plan->view.x, plan->view.y + 1, 1, 1}, VIEW_COLUMNS, VIEW_ROWS);
    for (int32_t slot = plan->spot_count - 1; slot >= 0 && wild_trees(turn) < forest.first_in_view;
         slot--) {
        if (rect_contains(view, plan->spots[slot].at) && spot_is_open(turn, slot) &&
            chance(turn, 60))
            grow_first_tree(turn, slot);
    }
    const int32_t wanted =
        map_rules[turn->land->map].trees * forest.first_percent[turn->land->landscape] / 100;
    for (int32_t tries = plan->spot_count * TRIES_PER_SPOT; tries > 0 && wild_trees(turn) < wanted;
         tries--) {
        const int32_t slot = roll(turn, 0, plan->spot_count - 1);
        if (spot_is_open(turn, slot) && chance(turn, plan->spots[slot].soil_percent))
            grow_first_tree(turn, slot);
    }
    schedule_seeding(turn);
}

int32_t forest_choose_tree(struct turn *turn, struct point *stand)
{
    enum { AXE_COLUMNS = 2 };
    const struct plan *plan = turn->plan;
    const bool spare_shade = turn->town->age >= AGE_VILLAGE;
    /* Spots are in order of distance, so this is a near tree but seldom the nearest. */
    for (int32_t slot = roll(turn, 0, plan->spot_count * (spare_shade ? 3 : 1) / 4);
         slot < plan->spot_count; slot++) {
        const struct tree *tree = &turn->district->trees[slot];
        if (tree_look(tree, slot, turn->now) != LOOK_GROWN ||
            (spare_shade && point_distance(tree->at, plan_square(plan)) <= TOWN_SHADE_COLUMNS))
            continue;
        *stand =
            point_offset(tree->at, tree->at.x < plan->square.x ? AXE_COLUMNS : -AXE_COLUMNS, 0);
        if (land_has_footing(turn->land, turn->district->index, *stand) &&
            !stand_is_taken(turn, *stand))
            return slot;
    }
    return NO_SLOT;
}

void forest_fell(struct turn *turn, int32_t slot, enum tree_status remains)
{
    struct tree *tree = &turn->district->trees[slot];
    tree->status = remains;
    tree->since = turn->now;
    turn->census->trees--;
    turn->census->revision++;
    if (tree_slot_is_planted(slot))
        census_count_trees(turn->land, turn->district);
    schedule_seeding(turn);
}

void forest_thin(struct turn *turn, int32_t tries)
{
    for (; tries > 0 && turn->plan->spot_count > 0; tries--) {
        const int32_t slot = roll(turn, 0, turn->plan->spot_count - 1);
        const struct tree *tree = &turn->district->trees[slot];
        if (tree->status == TREE_GROWING && turn->now - tree->since >= forest.old_ticks)
            forest_fell(turn, slot, TREE_STUMP);
    }
}

void forest_clear_site(struct turn *turn, int32_t site, struct rect area)
{
    for (int32_t slot = 0; slot < turn->plan->spot_count; slot++) {
        struct tree *tree = &turn->district->trees[slot];
        if (!set_has(turn->plan->spots[slot].sites, site))
            continue;
        if (tree->status == TREE_GROWING)
            forest_fell(turn, slot, TREE_ABSENT);
        tree->status = TREE_ABSENT;
    }
    flowers_clear(turn, area);
}

void forest_plant(struct turn *turn, struct point at)
{
    int32_t slot = SPOT_MAX;
    while (turn->district->trees[slot].status == TREE_GROWING)
        slot++;
    take_root(turn, slot, at, turn->now);
    census_count_trees(turn->land, turn->district);
}
