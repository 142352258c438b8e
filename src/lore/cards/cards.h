/* The writers of each kind of card. Each is given a blank card that has only its id,
 * and leaves it without a name if there is nothing to tell. */
#pragma once

#include "language/group.h"
#include "notes/gazetteer.h"
#include "thorp/lore/card.h"
#include "thorp/sim/query.h"
#include "thorp/wildlife/wildlife.h"

void card_add_fact(struct card *card, const char *label, const char *format, ...) PRINTF_LIKE(3, 4);

/* Adds nothing for an empty group. */
void card_add_group(struct card *card, const char *label, const struct word_group *group);

void card_write_villager(const struct world *world, struct found found, struct card *card);
void card_write_tree(const struct world *world, struct found found, struct card *card);
void card_write_drift(const struct world *world, struct found found, struct card *card);
void card_write_building(const struct world *world, struct found found, struct card *card);
void card_write_town(const struct world *world, struct found found, struct card *card);
void card_write_water(const struct world *world, struct found found, struct card *card);
void card_write_feature(const struct world *world, struct found found, struct card *card);
void card_write_ground(const struct world *world, struct found found, struct card *card);
void card_write_ferry(const struct world *world, struct found found, struct card *card);
void card_write_work(const struct world *world, struct found found, struct card *card);
void card_write_vehicle(const struct world *world, struct found found, struct card *card);
void card_write_companion(const struct world *world, struct found found, struct card *card);
void card_write_wood(const struct world *world, struct found found, struct card *card);
void card_write_landmark(const struct world *world, struct found found, struct card *card);
void card_write_creature(const struct world *world, const struct creature *creature,
                         struct card *card);

/* Writes the description, whereabouts, portrait and notes. `subject` seeds the notes. */
void card_write_entry(const struct world *world, const struct gazetteer_entry *entry,
                      int64_t subject, struct point at, struct card *card);

/* False if neither a grave nor anybody living remembers the villager. */
bool card_write_dead(const struct world *world, struct card *card);

/* What its town is short of for the next stage of a great work. */
struct amount work_lacks(const struct district *district, const struct work *work, tick_t now);

/* The ferry that has a boat or a landing at that cell, or ID_NONE. */
thing_id ferry_at_cell(const struct world *world, struct point at);

/* "the ferry between Alderwick and Oakley" */
struct words ferry_phrase(const struct world *world, struct found found);

/* "the Merry Gull, a ship bound for Oakley" */
struct words vehicle_phrase(const struct world *world, struct found found);

/* "perch", "honeybee", "fawn" */
struct words creature_noun(const struct world *world, const struct creature *creature);
