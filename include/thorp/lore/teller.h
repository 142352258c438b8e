/* Tells records one after another without repeating itself, on a page or as news. */
#pragma once

#include "thorp/lore/words.h"
#include "thorp/sim/world.h"

enum { ENTRY_TOWNS = 4, SAME_TROUBLE_TICKS = SEASON_TICKS };

/* One record, or the same trouble in several towns. */
struct chronicle_entry {
    struct record record; /* the earliest; its count is the sum, where that is of lives lost */
    int32_t town_count;   /* besides that record's; only the first ENTRY_TOWNS have names here */
    struct name towns[ENTRY_TOWNS];
};

/* Makes entries of records that are oldest first, in an array that the caller frees. */
struct chronicle_entry *entries_make(const struct record *records, int32_t record_count,
                                     int32_t *count);

/* The entry that a fresh record is part of, with the other towns that have just had its trouble. */
struct chronicle_entry entry_with(const struct world *world, const struct record *record);

struct teller;

/* For entries that are read together. No sentence comes twice in many pages of them, and no joke
 * within so many. */
struct teller *teller_for_entries(int32_t jokes_apart);

static inline struct teller *teller_for_page(void)
{
    enum { PAGE_ENTRIES = 120 };
    return teller_for_entries(PAGE_ENTRIES);
}

/* For news. Neither comes twice within an hour. */
struct teller *teller_for_news(void);

/* `teller` may be NULL. */
void teller_free(struct teller *teller);

/* These give chronicle_sentence, unless it has been heard: then another telling, or plain words. */
struct words teller_tell_entry(struct teller *teller, const struct world *world,
                               const struct chronicle_entry *entry);
struct words teller_tell_news(struct teller *teller, const struct world *world,
                              const struct record *record, int64_t now_ms);

/* chronicle_fact, with its date if it has been heard. */
struct words teller_tell_plainly(struct teller *teller, const struct world *world,
                                 const struct record *record);

/* Whether teller_tell_news would have more than the bare facts to say. */
bool teller_has_joke(const struct teller *teller, const struct world *world,
                     const struct record *record, int64_t now_ms);
