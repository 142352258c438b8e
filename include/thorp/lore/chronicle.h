/* The world's records in words. world_chronicle lists them. */
#pragma once

#include "thorp/lore/words.h"
#include "thorp/sim/world.h"

/* One sentence or two, the same each time that the record is read. */
struct words chronicle_sentence(const struct world *world, const struct record *record);

/* The same news in one short, plain sentence, if it is of a kind that can be a first:
 * "Alderwick built the first smithy." Otherwise it is chronicle_sentence. */
struct words chronicle_headline(const struct world *world, const struct record *record);

/* The bare facts, with no joke: "Maren Holt founded Alderwick." */
struct words chronicle_fact(const struct world *world, const struct record *record);

/* "Spring, year 12": a heading for the records of one season. */
struct words chronicle_date(tick_t tick);

/* "morning", "afternoon", "evening", "dusk", "night" or "dawn" */
const char *chronicle_hour(tick_t tick);

/* The record for the bottom bar, or NULL: the latest, except that weighty news stays up for some
 * seconds, and that small news counts only from the district at `near`, the middle of the view.
 * It is cheap enough to ask at every frame. */
const struct record *chronicle_news(const struct world *world, struct point near);
