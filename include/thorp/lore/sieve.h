/* Searches the chronicle for what somebody types. */
#pragma once

#include "thorp/lore/past.h"

struct sieve;

/* At first it passes everything. */
struct sieve *sieve_create(void);

/* Reads a few milliseconds' worth further back through the past, so that searches of that part are
 * quick. Returns whether there is more to read. A search finds the same either way. */
bool sieve_index(struct sieve *sieve, struct past *past, const struct world *world);

/* `sieve` may be NULL. */
void sieve_free(struct sieve *sieve);

/* Sets the words to look for. Returns whether the text has any. */
bool sieve_set(struct sieve *sieve, struct past *past, const struct world *world,
               const char *typed);

/* Whether each of them, in any case and order, starts a word of the record's sentence, of its bare
 * facts, or of any name that its people and towns have had. */
bool sieve_passes(const struct sieve *sieve, const struct world *world,
                  const struct record *record);
