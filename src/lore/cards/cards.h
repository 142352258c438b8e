/* The writers of each kind of card. Each is given a blank card that has only its id. */
#pragma once

#include "thorp/lore/card.h"
#include "thorp/sim/query.h"
#include "thorp/wildlife/wildlife.h"

void card_add_fact(struct card *card, const char *label, const char *format, ...) PRINTF_LIKE(3, 4);

void card_write_villager(const struct world *world, struct found found, struct card *card);
void card_write_tree(const struct world *world, struct found found, struct card *card);
void card_write_drift(const struct world *world, struct found found, struct card *card);
void card_write_building(const struct world *world, struct found found, struct card *card);
void card_write_town(const struct world *world, struct found found, struct card *card);
void card_write_lake(const struct world *world, struct found found, struct card *card);
void card_write_wood(const struct world *world, struct found found, struct card *card);
void card_write_landmark(const struct world *world, struct found found, struct card *card);
void card_write_creature(const struct world *world, const struct creature *creature,
                         struct card *card);

/* False if neither a grave nor anybody living remembers the villager. */
bool card_write_dead(const struct world *world, struct card *card);

/* "perch", "honeybee", "fawn" */
struct words creature_noun(const struct world *world, const struct creature *creature);
