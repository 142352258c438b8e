/* The part of the chronicle that a panel has in hand: a few hundred entries of however many. */
#pragma once

#include "thorp/lore/past.h"
#include "thorp/lore/teller.h"
#include "widgets/editor.h"

enum filter {
    FILTER_MAIN,
    FILTER_ALL,
    FILTER_FIRSTS,
    FILTER_TURNING_POINTS,
    FILTER_TOWN,
    FILTER_PLAYERS,
    FILTER_COUNT
};

/* Zeroed, it has no entries. They are copies, so that the list holds still. */
struct excerpt {
    enum filter filter;
    struct name town; /* for FILTER_TOWN */
    struct editor search;
    struct sieve *sieve; /* NULL until there has been a search */
    /* While a search is under way: its matches, newest first, and the record_key it has reached. */
    struct record_list matches;
    int64_t searched_to;

    int32_t count;
    struct chronicle_entry *entries; /* oldest first */
    struct words *texts;
    bool has_earlier, has_later;
    int32_t first, chosen; /* the first is at the top of the panel */
};

/* Reads anew, for the present filter and search, and chooses the latest entry. A search is only
 * begun, as putting every record into words would hold up the typing. */
void excerpt_open(struct excerpt *excerpt, struct past *past, const struct world *world);

static inline bool excerpt_is_searching(const struct excerpt *excerpt)
{
    return excerpt->searched_to != 0;
}

/* Takes a search that is under way a few milliseconds further back. */
void excerpt_search_on(struct excerpt *excerpt, struct past *past, const struct world *world);

/* Reads anew, and chooses the entry with that record_key. */
void excerpt_open_at(struct excerpt *excerpt, struct past *past, const struct world *world,
                     int64_t key);

/* Takes a key that scrolls, and reads on as need be. Returns whether it was one. */
bool excerpt_scroll(struct excerpt *excerpt, struct past *past, const struct world *world,
                    struct key key);

void excerpt_release(struct excerpt *excerpt);

/* NULL if there are no entries. */
static inline const struct record *excerpt_chosen(const struct excerpt *excerpt)
{
    return excerpt->count > 0 ? &excerpt->entries[excerpt->chosen].record : NULL;
}
