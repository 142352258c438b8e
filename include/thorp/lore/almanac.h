/* The almanac, printed from the tables that the rules read, and the player's catches. */
#pragma once

#include "thorp/lore/page.h"
#include "thorp/sim/world.h"

/* Fills in the almanac's chapter of that number, from 0, or returns false after the last.
 * The caller releases the table. */
bool almanac_chapter(int32_t number, struct table *table);

#define CATCHES_TITLE "Records"

/* These add to a page, which the caller releases: every chapter; and the records for each species
 * with the latest catches. */
void almanac_page(struct page *page, int32_t columns);
void catches_page(struct page *page, const struct world *world, int32_t columns);

/* Adds the chart of the crafts that are known, next and unknown, and then the goods in store. */
void progress_page(struct page *page, const struct world *world, int32_t columns);

/* What the viewer's own catches add up to. */
struct catch_totals {
    int64_t count;
    int64_t of_species[FISH_SPECIES_COUNT];
    struct caught heaviest[FISH_SPECIES_COUNT];
};

struct catch_totals catch_totals(const struct world *world);

/* Whether that fish, once caught, holds the viewer's record for its species. */
bool catch_is_record(const struct world *world, thing_id fish);
