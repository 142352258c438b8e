/* What the tests of words have in common. */
#pragma once

#include "support/testing.h"
#include "thorp/lore/card.h"
#include "thorp/lore/words.h"
#include "thorp/sim/world.h"

struct world *world_aged(uint64_t seed, enum map_kind map, tick_t age);

/* Fails unless the command is carried out. */
void world_do(struct world *world, const char *format, ...) PRINTF_LIKE(2, 3);

/* Tries "person" or "tree" on cells round the first town until one takes it. */
void world_add(struct world *world, const char *command);

/* Somebody of the largest town, at that stage of life. Time passes until there is one. */
const struct villager *world_somebody(struct world *world, enum life_stage stage);

/* Fails on empty text, a template's marks, doubled or stray spaces, and a wrong "a" or "an". */
void assert_reads_well(const char *text);

/* The same, and it must start and end as a sentence does. */
void assert_sentence(const char *text);

void assert_holds(const char *text, const char *part);

/* Fails unless the thing has a card with notes, whose words read well and whose art fits. */
struct card checked_card(const struct world *world, thing_id id);

/* Empty if the card has no such fact. */
const char *card_fact(const struct card *card, const char *label);

/* These sort the texts. */
int32_t count_different(struct words *texts, int32_t count);
void assert_all_different(struct words *texts, int32_t count);
