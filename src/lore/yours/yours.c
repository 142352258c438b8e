/* Listing what is the viewer's. entries.c puts each item into words. */
#include "thorp/lore/yours.h"

#include "parts.h"
#include "thorp/base/memory.h"
#include "thorp/sim/query.h"
#include "thorp/sim/wishing.h"

const struct yours_term yours_terms[YOURS_KIND_COUNT] = {
    [YOURS_WISH] = {.name = "wish",
                    .heading = "Wishes",
                    .none = "Nobody is asking for anything just now."},
    [YOURS_COMPANION] = {.name = "companion", .heading = "Companion", .needs = PRIVILEGE_OWNER},
    [YOURS_HOUSE] = {.name = "house",
                     .heading = "People",
                     .none = "Add or name somebody, and their house lasts for ever.",
                     .needs = PRIVILEGE_VISITOR},
    [YOURS_TREE] = {.name = "tree",
                    .heading = "Trees",
                    .none = "Plant one, and it will be tall by tomorrow.",
                    .needs = PRIVILEGE_VISITOR},
    [YOURS_TOWN] = {.name = "town",
                    .heading = "Towns",
                    .none = "Name one, or give it somebody of yours.",
                    .visitors_none = "Any where somebody of yours lives.",
                    .needs = PRIVILEGE_VISITOR},
    [YOURS_CATCHES] = {.name = "catches", .heading = "Collected", .needs = PRIVILEGE_VISITOR},
    [YOURS_SIGHTINGS] = {.name = "sightings", .heading = "Collected", .needs = PRIVILEGE_VISITOR},
    [YOURS_KEEPSAKE] = {.name = "keepsake", .heading = "Keepsakes", .needs = PRIVILEGE_VISITOR},
    [YOURS_GUEST] = {.name = "guest",
                     .heading = "Guest",
                     .none = "To keep anything, come with a key: ssh-keygen makes one."},
};

/* As far as the world knows it: it does not know who is trusted. */
static enum privilege viewer_privilege(const struct world *world)
{
    if (world->viewer == PLAYER_OWNER)
        return PRIVILEGE_OWNER;
    return world->viewer == PLAYER_NOBODY ? PRIVILEGE_GUEST : PRIVILEGE_VISITOR;
}

bool viewer_may_grant(const struct world *world, const struct wish *wish)
{
    const struct wish_rule *rule = &wish_rules[wish->kind];
    return command_is_open_to(rule->tool, viewer_privilege(world)) &&
           (rule->reason != WISH_FOR_UNNAMED_TOWN || world->viewer == PLAYER_OWNER);
}

struct listing {
    const struct world *world;
    enum yours_kind kind;
    int32_t count, room;
    struct yours_item *items;
};

static void add(struct listing *listing, int64_t key)
{
    listing->items =
        memory_grow(listing->items, &listing->room, listing->count, sizeof *listing->items);
    listing->items[listing->count++] = (struct yours_item){listing->kind, key};
}

static void list_wishes(struct listing *listing)
{
    const struct wish *open[WISH_SLOTS];
    const int32_t count = world_wishes(listing->world, open);
    for (int32_t i = 0; i < count; i++)
        add(listing, open[i]->id);
}

static void list_companion(struct listing *listing)
{
    if (world_companion(listing->world))
        add(listing, COMPANION_ID);
}

static void list_houses(struct listing *listing)
{
    const struct world *world = listing->world;
    for (int32_t i = world->line_count; i-- > 0;) {
        if (world->lines[i].owner == world->viewer)
            add(listing, world->lines[i].serial);
    }
}

static void list_trees_of(struct listing *listing, const struct district *district,
                          enum stature stature)
{
    for (int32_t slot = SPOT_MAX; district->census.planted > 0 && slot < TREE_SLOTS; slot++) {
        const struct tree *tree = &district->trees[slot];
        if (tree->status == TREE_GROWING && tree->stature == stature &&
            tree->owner == listing->world->viewer)
            add(listing, tree->id);
    }
}

static void list_trees(struct listing *listing)
{
    for (int32_t stature = STATURE_COUNT; stature-- > 0;) {
        for (int32_t i = 0; i < listing->world->land->district_count; i++)
            list_trees_of(listing, &listing->world->districts[i], (enum stature)stature);
    }
}

/* The viewer named it or settled it, or somebody of theirs lives there. */
static bool town_is_viewers(const struct world *world, const struct district *district)
{
    const struct label *label = world_find_label(world, district->town.name);
    const bool was_settled = district->wonders[WONDER_SETTLING].until > 0;
    return (label && label->owner == world->viewer) ||
           (was_settled && world->viewer == PLAYER_OWNER) ||
           count_viewers_people(world, district) > 0;
}

static void list_towns(struct listing *listing)
{
    for (int32_t i = 0; i < listing->world->land->district_count; i++) {
        const struct district *district = &listing->world->districts[i];
        if (town_is_on_map(&district->town) && town_is_viewers(listing->world, district))
            add(listing, district->town.id);
    }
}

static void list_collection(struct listing *listing)
{
    add(listing, 1);
}

static void list_keepsakes(struct listing *listing)
{
    const struct world *world = listing->world;
    for (int32_t i = world->keepsake_count; i-- > 0;) {
        if (world->keepsakes[i].owner == world->viewer)
            add(listing, keepsake_id(world, &world->keepsakes[i]));
    }
}

struct yours_item *yours_list(const struct world *world, int32_t *count)
{
    static void (*const listers[YOURS_GUEST])(struct listing *) = {
        [YOURS_WISH] = list_wishes,          [YOURS_COMPANION] = list_companion,
        [YOURS_HOUSE] = list_houses,         [YOURS_TREE] = list_trees,
        [YOURS_TOWN] = list_towns,           [YOURS_CATCHES] = list_collection,
        [YOURS_SIGHTINGS] = list_collection, [YOURS_KEEPSAKE] = list_keepsakes,
    };
    struct listing listing = {.world = world};
    const enum privilege privilege = viewer_privilege(world);
    for (; listing.kind < YOURS_GUEST; listing.kind++) {
        const int32_t before = listing.count;
        if (privilege < yours_terms[listing.kind].needs)
            continue;
        listers[listing.kind](&listing);
        if (listing.count == before && yours_terms[listing.kind].none)
            add(&listing, 0);
    }
    if (privilege == PRIVILEGE_GUEST)
        add(&listing, 0);
    *count = listing.count;
    return listing.items;
}
