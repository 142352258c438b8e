/* Finding ground for a keepsake, where nothing is ever built or laid. */
#include "land/polyline.h"
#include "nature/growth.h"
#include "spiral.h"
#include "wishes/wishes.h"

#include "thorp/base/memory.h"

/* Tried in turn. All but the last stay close, and leave room for the players' trees to grow. */
static const struct ground_search {
    int32_t rows;
    bool fells; /* wild trees */
    enum stature planted_as;
} searches[] = {
    {.rows = 8, .planted_as = STATURE_ANCIENT},
    {.rows = 12, .fells = true, .planted_as = STATURE_ANCIENT},
    {.rows = 30, .fells = true, .planted_as = STATURE_COMMON},
};

static bool is_on_a_line(const struct turn *turn, struct point at)
{
    const struct land *land = turn->land;
    bool passes = polyline_passes(&turn->plan->wall, at);
    for (int32_t i = 0; !passes && i < land->railway_count; i++)
        passes = polyline_passes(&land->railways[i].line, at);
    return passes;
}

static bool is_open_ground(const struct turn *turn, struct point at)
{
    return land_marking(turn->land, at) == MARKING_NONE &&
           flowers_can_grow(turn->land, turn->district, at, true);
}

/* Its foot is on open ground, and it hides no plot, field or square. */
static bool ground_is_free(const struct turn *turn, struct point foot)
{
    const struct rect area = keepsake_area(foot);
    for (struct point at = {0, area.y}; at.y <= foot.y; at.y++) {
        for (at.x = area.x; at.x < area.x + area.width; at.x++) {
            if (at.y < foot.y ? marking_is_reserved(land_marking(turn->land, at))
                              : !is_open_ground(turn, at))
                return false;
        }
    }
    for (int32_t i = 0; i < turn->plan->landmark_count; i++) {
        if (rect_overlaps(turn->plan->landmarks[i].area, area))
            return false;
    }
    for (struct point at = {area.x, foot.y}; at.x < area.x + area.width; at.x++) {
        if (is_on_a_line(turn, at) || land_has_wildwood(turn->land, at))
            return false;
    }
    return land_contains(turn->land, (struct point){area.x, area.y});
}

static bool has_keepsake(const struct world *world, struct rect area)
{
    for (int32_t i = 0; i < world->keepsake_count; i++) {
        const struct keepsake *other = &world->keepsakes[i];
        if (other->stands && rect_overlaps(rect_grow(keepsake_area(other->at), 1, 0), area))
            return true;
    }
    return false;
}

static bool has_tree(const struct turn *turn, struct rect area, const struct ground_search *search)
{
    for (int32_t slot = search->fells ? SPOT_MAX : 0; slot < TREE_SLOTS; slot++) {
        if (!census_is_growing(turn->census, slot))
            continue;
        struct tree tree = turn->district->trees[slot];
        tree.stature = tree_slot_is_planted(slot) ? search->planted_as : STATURE_COMMON;
        if (rect_overlaps(tree_extent(&tree), area))
            return true;
    }
    return false;
}

static bool find_ground(const struct turn *turn, const struct ground_search *search,
                        struct point *at)
{
    for (int32_t step = 0; step < spiral_steps(search->rows); step++) {
        const struct point foot = spiral_point(*at, step);
        if (ground_is_free(turn, foot) && !has_keepsake(turn->world, keepsake_area(foot)) &&
            !has_tree(turn, keepsake_area(foot), search)) {
            *at = foot;
            return true;
        }
    }
    return false;
}

static void fell_wild_trees(struct turn *turn, struct rect area)
{
    for (int32_t slot = 0; slot < SPOT_MAX; slot++) {
        if (census_is_growing(turn->census, slot) &&
            rect_overlaps(tree_area(turn->district->trees[slot].at), area))
            forest_fell(turn, slot, TREE_ABSENT);
    }
}

struct point keepsake_raise(struct world *world, struct turn *turn, struct keepsake keepsake,
                            bool may_stray)
{
    keepsake.district = turn->district->index;
    keepsake.made = turn->now;
    const int32_t search_count = may_stray ? COUNT_OF(searches) : COUNT_OF(searches) - 1;
    for (int32_t i = 0; i < search_count && !keepsake.stands; i++)
        keepsake.stands = find_ground(turn, &searches[i], &keepsake.at);
    if (keepsake.stands)
        fell_wild_trees(turn, keepsake_area(keepsake.at));
    world->keepsakes =
        memory_resize(world->keepsakes, (size_t)world->keepsake_count + 1, sizeof keepsake);
    world->keepsakes[world->keepsake_count++] = keepsake;
    turn->census->revision++;
    return keepsake.at;
}

thing_id world_keepsake_at(const struct world *world, struct point at)
{
    for (int32_t i = 0; i < world->keepsake_count; i++) {
        const struct keepsake *keepsake = &world->keepsakes[i];
        if (keepsake->stands && rect_contains(keepsake_area(keepsake->at), at))
            return keepsake_id(world, keepsake);
    }
    return ID_NONE;
}
