/* A world's past: its annals, and the world itself at any moment. Whoever keeps the world fills in
 * a `struct past`, so that nothing here knows where it is kept.
 *
 * Each function takes the world that is on show, and tells of nothing later. `past` may be NULL,
 * and then there is only what that world remembers. */
#pragma once

#include "thorp/lore/sightings.h"
#include "thorp/sim/annals.h"

/* Which records are wanted. All zeros is every one, oldest first. */
struct past_query {
    tick_t from, before; /* `before` is 0 for no end */
    struct name about;   /* a person or a town in any part of it, however renamed */
    bool in_district;    /* then only those of `district` */
    int32_t district;
    const enum record_kind *kinds; /* one of these, unless `kind_count` is 0 */
    int32_t kind_count;
    enum weight least_weight;
    bool firsts, players; /* only those that have that flag */
    bool newest_first;
    int64_t beyond; /* the record_key of the last one read, to go on after it; or 0 */
};

/* The keys from `least` to `most`. */
struct key_range {
    int64_t least, most;
};

enum flashback_outcome {
    FLASHBACK_ARRIVED,
    FLASHBACK_UNDER_WAY,
    FLASHBACK_STILL,   /* it is a picture from under older rules, which cannot be run on */
    FLASHBACK_RESTING, /* this copy has done as much work as it may for now */
};

/* A private world that goes forward through the past, but for the names that have since been
 * undone. It must not outlive its `struct past`. */
struct flashback {
    const struct world *world;

    /* Runs towards `tick` by at most some 10 ms of work, carrying out the journal's commands. */
    enum flashback_outcome (*run)(struct flashback *flashback, tick_t tick);

    void (*free)(struct flashback *flashback);
};

struct past {
    /* The annals that match the query and have such keys, in the query's order. Returns how many,
     * which is below `capacity` only if there are no more. */
    int32_t (*read)(struct past *past, const struct past_query *query, struct key_range keys,
                    struct record *records, int32_t capacity);

    /* The ticks of the keyframes, rising, in an array that the caller frees. */
    tick_t *(*list_keyframes)(struct past *past, int32_t *count);

    /* Starts from the latest keyframe that is not after `tick`, or else from the first. NULL if
     * none can be read just now. */
    struct flashback *(*begin_flashback)(struct past *past, tick_t tick);

    /* The viewer's sightings, until the next call; and keeping one that is not among them. One
     * from any moment but the present of a world in play is refused. Either may be NULL. */
    const struct sightings *(*list_sightings)(struct past *past);
    bool (*keep_sighting)(struct past *past, struct sighting sighting);
};

bool past_query_matches(const struct past_query *query, const struct record *record);

/* The first `capacity` records that match, of the annals and of the lesser news that the world
 * still remembers. Returns how many. */
int32_t past_read(struct past *past, const struct world *world, const struct past_query *query,
                  struct record *records, int32_t capacity);

/* Calls `visit` for each of them, until it returns false. It needs the same memory for any number,
 * and `visit` may read the past too. */
void past_each(struct past *past, const struct world *world, const struct past_query *query,
               bool (*visit)(void *context, const struct record *record), void *context);

/* The moments that can be shown at once, in an array that the caller frees. The first is the start
 * of the timeline, and the last is the world's own tick. */
tick_t *past_keyframes(struct past *past, const struct world *world, int32_t *count);

/* A flashback from the keyframe before `tick`, or NULL. */
struct flashback *flashback_begin(struct past *past, tick_t tick);

/* Runs all the way, which may take a second. Returns false if it had to stop short. */
bool flashback_run_to(struct flashback *flashback, tick_t tick);

/* `flashback` may be NULL. */
void flashback_free(struct flashback *flashback);

/* NULL if none are kept. */
const struct sightings *past_sightings(struct past *past);

/* Returns whether it was new, and has been kept. */
bool past_add_sighting(struct past *past, struct sighting sighting);

/* For those who fill in a `struct past`: adds a record to the first `*count` of a page that is in
 * the query's order, or replaces the one with its key. The last falls off a full page. */
void past_page_add(const struct past_query *query, const struct record *record,
                   struct record *records, int32_t *count, int32_t capacity);
