/* Searches the chronicle for what somebody typed. */
#pragma once

#include "thorp/lore/past.h"

struct sieve;

/* NULL if the text has no word in it. */
struct sieve *sieve_create(struct past *past, const struct world *world, const char *typed);

/* `sieve` may be NULL. */
void sieve_free(struct sieve *sieve);

/* Whether each typed word, in any case and order, starts a word of the record's sentence, of its
 * bare facts, or of any name that its people and towns have had. A NULL sieve passes all. */
bool sieve_passes(struct sieve *sieve, const struct world *world, const struct record *record);
