/* A world: a land that never changes, a district for each town site on it, and what belongs to no
 * one district. Only world_advance and commands change one; everything else takes it const.
 *
 * Each district runs by itself, from one event to the next. Every EPOCH_TICKS they all stop for an
 * epoch, which is the only time that one can affect another. */
#pragma once

#include "thorp/sim/district.h"
#include "thorp/sim/wish.h"

enum {
    RULES_VERSION = 2,
    EPOCH_TICKS = 512,
    LABEL_SIZE = 97,    /* bytes, with the final 0 */
    LABEL_COLUMNS = 24, /* the widest that a name may be */
};

/* Nothing of the player's is dropped to make room: at these limits, a command is refused. */
enum { LABEL_MAX = 100000, FAMILY_LINE_MAX = 100000, CATCH_MAX = 1000000 };

/* A name that the player typed. */
struct label {
    uint32_t serial; /* from 1 */
    player_id owner;
    char text[LABEL_SIZE]; /* empty once it has been undone */
};

struct world {
    struct land *land;
    tick_t tick;                /* all that was due up to and including this has happened */
    struct district *districts; /* land->district_count of them */

    /* The players, and what they have made. */
    int32_t player_count, label_count, line_count, catch_count, keepsake_count;
    struct player_state *players; /* by id, so the owner is first */
    struct label *labels;         /* by rising serial, which may have gaps */
    struct line *lines;           /* likewise */
    struct caught *catches;       /* oldest first */
    struct keepsake *keepsakes;   /* likewise */
    int64_t catches_ever;         /* more than catch_count if a world of format 1 dropped some */
    struct caught heaviest[FISH_SPECIES_COUNT];
    int64_t species_caught[FISH_SPECIES_COUNT];
    struct wishes wishes;
    struct stray strays[STRAY_MAX]; /* the empty slots come last */

    /* Progress. */
    struct round round;
    struct transport transport;
    bool is_held; /* by the player, so that no district passes `held_at` */
    enum era held_at;

    /* History. */
    struct chart chart;
    /* For each kind of record, the set of details that can no longer be a first. A kind that is a
     * first only once, whatever its detail, uses member 0. */
    uint64_t had[RECORD_KIND_COUNT];
    int32_t first_count;
    struct record *firsts; /* all of them, oldest first; a district's shelves may have them too */

    /* These are not state: they are never saved, and no rule reads them. */
    player_id viewer;           /* whom `lore` calls "you" */
    struct record_list *annals; /* by district, or NULL; see annals.h */
};

/* A world at tick 0, on the land of an order. */
struct world *world_make(struct land_order order);

/* The same, on the land that a seed chooses. */
struct world *world_create(uint64_t seed, enum map_kind map);

struct world *world_copy(const struct world *world);

/* `world` may be NULL. */
void world_free(struct world *world);

/* Lets `span` ticks pass, stopping at TICK_LAST. However a span is cut into calls, the result is
 * the same to the bit. */
void world_advance(struct world *world, tick_t span);

/* Somebody else's threads. `run` calls job(context, i) once for each i below `count`, in any
 * order and on any threads, and returns when all have. */
struct pool {
    void (*run)(struct pool *pool, void (*job)(void *context, int32_t index), void *context,
                int32_t count);
};

/* world_advance with the districts shared out among a pool, which may be NULL. */
void world_advance_with(struct world *world, tick_t span, struct pool *pool);
