/* What the words for a player's own things share with cards, the chronicle and the digest. */
#pragma once

#include "language/template.h"
#include "thorp/lore/card.h"
#include "thorp/lore/wishes.h"
#include "thorp/sim/query.h"

/* wishes.c */

/* "a pike for the feast". `subject` is the wish's, and `there` the other town, if it is known. */
struct words wish_thing(const struct world *world, enum wish_kind kind, int32_t subject,
                        struct name there);

/* keepsakes.c */

void card_write_keepsake(const struct world *world, struct found found, struct card *card);

/* lines.c */

/* Whether they are of one of the viewer's houses, and how many of a town's people are. */
bool villager_is_viewers(const struct world *world, const struct villager *villager);
int32_t count_viewers_people(const struct world *world, const struct district *district);

/* "the house of Ada" */
struct words name_of_line(const struct world *world, const struct line *line);

/* "its 12th heir is Maren Holt, a fisher of Alderwick" */
struct words line_heir_phrase(const struct world *world, const struct line *line, bool with_role);

/* The greatest `most` of what a line has done since it had `before`: "discovered weaving and built
 * three homes". It is empty if there is nothing. */
struct words line_feats_phrase(const struct feats *feats, const struct feats *before, int32_t most);

/* What somebody is to their line, for their card. */
void card_add_line(const struct world *world, const struct villager *villager, struct card *card);

/* trees.c */

/* "tall", "great", "ancient" */
extern const char *const stature_names[STATURE_COUNT];

/* What people call a tree that has outgrown the common sort: "the Whispering Oak". */
struct words name_of_tree(const struct world *world, struct found found);

/* The same, by its place among its district's planted trees. */
struct words name_of_planted(const struct land *land, int32_t district, int32_t place,
                             enum tree_shape shape);

/* "it will be great in 2 days", or why it will grow no more. */
struct words tree_future(const struct world *world, const struct tree *tree);

/* What the card of a player's tree has besides that of a wild one. */
void card_add_planted_tree(const struct world *world, struct found found, struct card *card);

/* "your oak", "the Whispering Oak" */
struct words planted_tree_phrase(const struct world *world, struct found found);

/* chronicle_blanks.c */

/* Sets the blanks that tellings/yours.c lists, for a record of one of its kinds. */
void yours_set_blanks(struct blanks *blanks, const struct world *world,
                      const struct record *record);
