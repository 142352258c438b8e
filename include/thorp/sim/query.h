/* Questions about a world. Pointers into one last until it next changes. */
#pragma once

#include "thorp/sim/world.h"

struct totals {
    int32_t towns, villagers, buildings, houses, trees, flowers, food, wood;
    int64_t births, deaths, tasks;
};

struct totals world_totals(const struct world *world);

/* Where a thing is kept: the villager, tree or drift in that slot, or the building on that plot.
 * `district` is NULL if the world has no such thing now. */
struct found {
    const struct district *district;
    int32_t slot;
};

/* Finds a living or fallen town, a living villager, a building, a growing tree, a drift, a
 * district's water or wood, a landmark, a feature, a cell of ground, a ferry that is running, or a
 * fish that has not been caught. */
struct found world_find(const struct world *world, thing_id id);

/* These are NULL if there is none. */
const struct villager *world_villager(const struct world *world, thing_id id);
const struct grave *world_grave(const struct world *world, thing_id id);
const char *world_label(const struct world *world, struct name name);
const struct label *world_find_label(const struct world *world, struct name name);
const struct line *world_line(const struct world *world, uint32_t serial);

/* The visitor of that name, in any case of its ASCII letters, or PLAYER_NOBODY. */
player_id world_find_player(const struct world *world, const char *name);

static inline bool world_has_visitor(const struct world *world, player_id player)
{
    return player > PLAYER_OWNER && player < world->player_count;
}

/* The line that was founded last, or NULL. */
static inline const struct line *world_latest_line(const struct world *world)
{
    return world->line_count > 0 ? &world->lines[world->line_count - 1] : NULL;
}

/* Where a thing that world_find finds is; for a fish, its water. */
bool world_locate(const struct world *world, thing_id id, struct point *at);

/* Where somebody is who may be aboard a vehicle. */
struct point rider_position(const struct world *world, const struct villager *villager);

static inline struct point villager_position(const struct world *world,
                                             const struct villager *villager)
{
    return villager->purpose == PURPOSE_RIDING
               ? rider_position(world, villager)
               : walk_position(world->land, &villager->walk, world->tick);
}

/* The district with the most people, or the first district if there are none. */
const struct district *world_largest_town(const struct world *world);

/* The district of the living town nearest to a point, or NULL. */
const struct district *world_nearest_town(const struct world *world, struct point at);

/* The building whose plot holds that cell, the growing tree that covers it, or the drift with an
 * open bloom there. Otherwise ID_NONE. */
thing_id world_building_at(const struct world *world, struct point at);
thing_id world_work_at(const struct world *world, struct point at);
thing_id world_tree_at(const struct world *world, struct point at);
thing_id world_drift_at(const struct world *world, struct point at);

/* The foremost tree that covers the cell with a crown beyond the common size, or ID_NONE. */
thing_id world_crown_at(const struct world *world, struct point at);

struct line_count {
    int32_t living;
    int64_t born; /* descendants, ever */
    struct feats feats;
};

struct line_count world_count_line(const struct world *world, const struct line *line);

/* Its head, who is the founder at first. With more lines than people, some share the head of
 * another. It is NULL only while nobody at all is alive. */
const struct villager *world_line_heir(const struct world *world, const struct line *line);

/* The records that are kept from after tick `since` (-1 for all), oldest first, in an array that
 * the caller frees. */
const struct record **world_chronicle(const struct world *world, tick_t since, int32_t *count);

/* The district's latest record, or NULL. */
const struct record *district_latest_record(const struct district *district);

enum road_kind {
    ROAD_TRACK, /* trodden earth: to the woods, or through a fallen town */
    ROAD_STREET,
    ROAD_PAVED,
    ROAD_FORD, /* every cell over water is one of these two, and no other is */
    ROAD_BRIDGE,
};

typedef void road_visit_fn(void *context, struct point at, enum road_kind kind);

/* Calls `visit` for each cell of the district's roads, some more than once. Cells join side by
 * side or one above the other, never by corners. */
void world_each_road(const struct world *world, int32_t district, road_visit_fn *visit,
                     void *context);

/* The same for those that lead from the square, without the short cuts between them. */
void world_each_main_road(const struct world *world, int32_t district, road_visit_fn *visit,
                          void *context);

/* Tracing roads is slow. This is quick, and changes whenever the district's roads do. */
uint64_t world_roads_stamp(const struct world *world, int32_t district);
