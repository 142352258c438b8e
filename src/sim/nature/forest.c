/* Trees grow, and are felled by axe or wind. Growing takes no event: it is a tree's age. */
#include "nature/growth.h"
#include "people/people.h"

static const struct {
    int32_t sapling_ticks, stump_ticks;
    int32_t planted_look_ticks; /* that one of the player's spends in each of its early looks */
    int32_t true_to_kind_percent;
    int32_t thick_percent; /* of the most trees */
    int32_t gale_columns;
} forest = {
    .sapling_ticks = 400,
    .stump_ticks = 2500,
    .planted_look_ticks = 2,
    .true_to_kind_percent = 50,
    .thick_percent = 85,
    .gale_columns = 20,
};

enum { PATCH_COLUMNS = 22, PATCH_ROWS = 9 };

/* clang-format off */
static const int32_t shape_odds[CLIMATE_COUNT][GROUND_COUNT][TREE_SHAPE_COUNT] = {
    [CLIMATE_TEMPERATE] = {
        [GROUND_SAND]       = {[TREE_PINE] = 20, [TREE_OAK] = 20, [TREE_BIRCH] = 45, [TREE_BLOSSOM] = 15},
        [GROUND_LOW_GRASS]  = {[TREE_PINE] = 14, [TREE_OAK] = 36, [TREE_BIRCH] = 38, [TREE_BLOSSOM] = 12},
        [GROUND_GRASS]      = {[TREE_PINE] = 34, [TREE_OAK] = 42, [TREE_BIRCH] = 16, [TREE_BLOSSOM] = 8},
        [GROUND_HIGH_GRASS] = {[TREE_PINE] = 60, [TREE_OAK] = 22, [TREE_BIRCH] = 14, [TREE_BLOSSOM] = 4},
        [GROUND_HILL]       = {[TREE_PINE] = 85, [TREE_BIRCH] = 15},
        [GROUND_ROCK]       = {[TREE_PINE] = 100},
    },
    [CLIMATE_NORTHERN] = {
        [GROUND_SAND]       = {[TREE_PINE] = 30, [TREE_BIRCH] = 45, [TREE_ROWAN] = 25},
        [GROUND_LOW_GRASS]  = {[TREE_SPRUCE] = 38, [TREE_LARCH] = 12, [TREE_BIRCH] = 32, [TREE_ROWAN] = 18},
        [GROUND_GRASS]      = {[TREE_SPRUCE] = 52, [TREE_LARCH] = 22, [TREE_BIRCH] = 14, [TREE_ROWAN] = 12},
        [GROUND_HIGH_GRASS] = {[TREE_SPRUCE] = 55, [TREE_LARCH] = 30, [TREE_PINE] = 10, [TREE_ROWAN] = 5},
        [GROUND_HILL]       = {[TREE_SPRUCE] = 55, [TREE_LARCH] = 45},
        [GROUND_ROCK]       = {[TREE_SPRUCE] = 100},
    },
    [CLIMATE_SOUTHERN] = {
        [GROUND_SAND]       = {[TREE_PALM] = 100},
        [GROUND_LOW_GRASS]  = {[TREE_PALM] = 36, [TREE_ORANGE] = 30, [TREE_OLIVE] = 16, [TREE_CYPRESS] = 18},
        [GROUND_GRASS]      = {[TREE_PALM] = 8, [TREE_ORANGE] = 20, [TREE_OLIVE] = 40, [TREE_CYPRESS] = 32},
        [GROUND_HIGH_GRASS] = {[TREE_ORANGE] = 6, [TREE_OLIVE] = 50, [TREE_CYPRESS] = 44},
        [GROUND_HILL]       = {[TREE_OLIVE] = 30, [TREE_CYPRESS] = 50, [TREE_PINE] = 20},
        [GROUND_ROCK]       = {[TREE_CYPRESS] = 50, [TREE_PINE] = 50},
    },
};
/* clang-format on */

enum tree_shape tree_shape_roll(const struct land *land, struct point at, struct dice *dice)
{
    const int32_t ground = max32((int32_t)land_ground(land, at), GROUND_SAND);
    return (enum tree_shape)dice_weighted(dice, shape_odds[land->country.climate][ground],
                                          TREE_SHAPE_COUNT);
}

enum tree_shape tree_shape_of_stand(const struct land *land, struct point at)
{
    struct dice dice = dice_for(land->seed, DICE_GROWTH, at.x / PATCH_COLUMNS, at.y / PATCH_ROWS);
    return tree_shape_roll(land, at, &dice);
}

bool climate_grows_tree(enum climate climate, enum tree_shape shape)
{
    for (enum ground ground = 0; ground < GROUND_COUNT; ground++) {
        if (shape_odds[climate][ground][shape] > 0)
            return true;
    }
    return false;
}

enum tree_look tree_look(const struct tree *tree, int32_t slot, tick_t now)
{
    const tick_t age = now - tree->since;
    if (tree->status == TREE_GROWING) {
        const bool planted = tree_slot_is_planted(slot);
        if (age >= (planted ? 2 * forest.planted_look_ticks : TREE_GROWN_TICKS))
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
    return chance(turn, forest.true_to_kind_percent) ? tree_shape_of_stand(turn->land, at)
                                                     : tree_shape_roll(turn->land, at, &turn->dice);
}

void tree_take_root(struct turn *turn, int32_t slot, struct point at, tick_t since)
{
    const enum tree_shape shape = choose_shape(turn, at);
    turn->district->trees[slot] = (struct tree){.id = turn_new_id(turn, THING_TREE),
                                                .since = since,
                                                .at = at,
                                                .status = TREE_GROWING,
                                                .shape = shape};
    census_mark_growing(turn->census, slot, true);
    turn->census->trees++;
    census_note_change(turn->census, tree_area(at));
}

bool forest_is_thick(const struct turn *turn)
{
    return wild_trees(turn) * 100 >= map_rules[turn->land->map].trees * forest.thick_percent;
}

bool forest_is_crowded(const struct district *district, struct point at, int32_t first)
{
    enum { TRUNK_CELLS = 1 }; /* crowns may mingle, as they do in a wood */
    for (int32_t slot = first; slot < TREE_SLOTS; slot++) {
        const struct tree *tree = &district->trees[slot];
        if (tree->status == TREE_GROWING &&
            abs32(tree->at.x - at.x) + abs32(tree->at.y - at.y) <= TRUNK_CELLS)
            return true;
    }
    return false;
}

/* The first slot from that one on with a growing tree, or TREE_SLOTS. */
static int32_t next_growing(const struct census *census, int32_t slot)
{
    int32_t word = slot / SET_SIZE;
    uint64_t growing = census->growing[word] & ~(set_of(slot % SET_SIZE) - 1);
    while (!growing && ++word < COUNT_OF(census->growing))
        growing = census->growing[word];
    return growing ? word * SET_SIZE + set_first(growing) : TREE_SLOTS;
}

int32_t forest_choose_tree(struct turn *turn, struct point *stand)
{
    enum { AXE_COLUMNS = 2 };
    const struct plan *plan = turn->plan;
    const bool spare_shade = turn->town->age >= AGE_VILLAGE;
    /* Spots are in order of distance, so this is a near tree but seldom the nearest. */
    for (int32_t slot = roll(turn, 0, plan->spot_count * (spare_shade ? 3 : 1) / 4);
         (slot = next_growing(turn->census, slot)) < plan->spot_count; slot++) {
        const struct tree *tree = &turn->district->trees[slot];
        if (turn->now - tree->since < TREE_GROWN_TICKS ||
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
    census_mark_growing(turn->census, slot, false);
    turn->census->trees--;
    census_note_change(turn->census, tree_area(tree->at));
    if (tree_slot_is_planted(slot))
        census_count_trees(turn->land, turn->district);
    forest_schedule_seeding(turn);
}

void forest_thin(struct turn *turn, int32_t tries)
{
    for (; tries > 0 && turn->plan->spot_count > 0; tries--) {
        const int32_t slot = roll(turn, 0, turn->plan->spot_count - 1);
        const struct tree *tree = &turn->district->trees[slot];
        if (tree->status == TREE_GROWING && turn->now - tree->since >= TREE_OLD_TICKS)
            forest_fell(turn, slot, TREE_STUMP);
    }
}

void forest_flatten(struct turn *turn)
{
    if (turn->plan->spot_count == 0 || !forest_is_thick(turn))
        return;
    const struct point eye = turn->plan->spots[roll(turn, 0, turn->plan->spot_count - 1)].at;
    for (int32_t slot = 0; slot < turn->plan->spot_count; slot++) {
        const struct tree *tree = &turn->district->trees[slot];
        if (census_is_growing(turn->census, slot) &&
            point_distance(tree->at, eye) <= forest.gale_columns &&
            tree_look(tree, slot, turn->now) == LOOK_GROWN &&
            point_distance(tree->at, plan_square(turn->plan)) > TOWN_SHADE_COLUMNS)
            forest_fell(turn, slot, TREE_STUMP);
    }
}

void forest_clear_site(struct turn *turn, int32_t site, struct rect area)
{
    for (int32_t slot = 0; slot < turn->plan->spot_count; slot++) {
        struct tree *tree = &turn->district->trees[slot];
        if (!plot_set_has(turn->plan->spots[slot].sites, site))
            continue;
        if (tree->status == TREE_GROWING)
            forest_fell(turn, slot, TREE_ABSENT);
        tree->status = TREE_ABSENT;
    }
    flowers_move_aside(turn, area);
}

void forest_plant(struct turn *turn, struct point at)
{
    int32_t slot = SPOT_MAX;
    while (turn->district->trees[slot].status == TREE_GROWING)
        slot++;
    tree_take_root(turn, slot, at, turn->now);
    turn->district->trees[slot].owner = turn->author;
    census_count_trees(turn->land, turn->district);
}
