/* The players' trees go on growing for real days, as far as their neighbours leave them light. */
#include "nature/growth.h"

#include "thorp/sim/query.h"

enum { REVIEW_EPOCHS = 16 };

const struct stature_rule stature_rules[STATURE_COUNT] = {
    [STATURE_COMMON] = {.width = TREE_WIDTH, .height = TREE_HEIGHT},
    [STATURE_TALL] = {.ticks = 5 * TICKS_PER_HOUR, .width = 9, .height = 6, .apart_columns = 6},
    [STATURE_GREAT] = {.ticks = 40 * TICKS_PER_HOUR, .width = 13, .height = 8, .apart_columns = 12},
    [STATURE_ANCIENT] = {.ticks = 5 * TICKS_PER_DAY,
                         .width = 19,
                         .height = 10,
                         .apart_columns = 20},
};

/* The trees of a district that have outgrown the common sort. */
struct elders {
    int32_t count;
    const struct tree *trees[PLANTED_MAX];
};

static bool has_light(const struct elders *elders, const struct tree *tree, enum stature stature)
{
    for (int32_t i = 0; i < elders->count; i++) {
        const struct tree *other = elders->trees[i];
        if (other->stature >= stature &&
            point_distance(other->at, tree->at) < stature_rules[stature].apart_columns)
            return false;
    }
    return true;
}

/* The greatest that it has the age and the light for. */
static enum stature stature_due(const struct elders *elders, const struct tree *tree, tick_t now)
{
    enum stature stature = STATURE_COUNT - 1;
    while (stature > tree->stature &&
           (now - tree->since < stature_rules[stature].ticks || !has_light(elders, tree, stature)))
        stature--;
    return stature;
}

/* Of the trees that grow at one time, the chronicle tells only of the greatest. */
static void grow(struct turn *turn)
{
    struct tree *const first = turn->district->trees + SPOT_MAX;
    struct elders elders = {0};
    for (const struct tree *tree = first; tree < first + PLANTED_MAX; tree++) {
        if (tree->status == TREE_GROWING && tree->stature != STATURE_COMMON)
            elders.trees[elders.count++] = tree;
    }
    const struct tree *greatest = NULL;
    for (struct tree *tree = first; tree < first + PLANTED_MAX; tree++) {
        const enum stature due =
            tree->status == TREE_GROWING ? stature_due(&elders, tree, turn->now) : tree->stature;
        if (due == tree->stature)
            continue;
        if (tree->stature == STATURE_COMMON)
            elders.trees[elders.count++] = tree;
        tree->stature = due;
        greatest = !greatest || due > greatest->stature ? tree : greatest;
    }
    if (!greatest)
        return;
    census_count_trees(turn->land, turn->district);
    remember(turn, (struct record){.kind = RECORD_TREE_GREW,
                                   .detail = (int32_t)greatest->shape,
                                   .count = (int32_t)greatest->stature +
                                            STATURE_COUNT * (int32_t)(greatest - first),
                                   .player = greatest->owner,
                                   .players = true,
                                   .at = greatest->at});
}

void ancient_review(struct world *world)
{
    if (world->tick / EPOCH_TICKS % REVIEW_EPOCHS != 0)
        return;
    for (int32_t i = 0; i < world->land->district_count; i++) {
        if (world->districts[i].census.planted > 0) {
            struct turn turn = turn_begin(world, i, DICE_EPOCH);
            grow(&turn);
        }
    }
}

void ancient_count(const struct plan *plan, struct district *district, int32_t slot)
{
    enum { MEETING_COLUMNS = 60 }; /* from the square: nobody walks further for a chat */
    struct census *census = &district->census;
    const struct tree *tree = &district->trees[slot];
    const struct rect spread = tree_extent(tree);
    for (int32_t plot = PLOT_FIRST_FREE; plot < plan->plot_count; plot++) {
        if (rect_contains(spread, rect_centre(plan->plots[plot].area)))
            plot_set_add(&census->overhung, plot);
    }
    if (point_distance(tree->at, plan_square(plan)) <= MEETING_COLUMNS &&
        (census->meeting_tree == NO_SLOT ||
         tree->stature > district->trees[census->meeting_tree].stature))
        census->meeting_tree = slot;
}

thing_id world_crown_at(const struct world *world, struct point at)
{
    const struct tree *foremost = NULL;
    for (int32_t i = 0; i < world->land->district_count; i++) {
        const struct district *district = &world->districts[i];
        for (int32_t slot = SPOT_MAX; district->census.planted > 0 && slot < TREE_SLOTS; slot++) {
            const struct tree *tree = &district->trees[slot];
            if (tree->status == TREE_GROWING && tree->stature != STATURE_COMMON &&
                at.y < tree->at.y && rect_contains(tree_extent(tree), at) &&
                (!foremost || tree->at.y > foremost->at.y))
                foremost = tree;
        }
    }
    return foremost ? foremost->id : ID_NONE;
}
