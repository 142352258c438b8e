/* Tellings speak of the player as "you". To any other reader, they give that player's name. */
#pragma once

#include "language/template.h"

/* Sets {doer} and {doers}, unless the record is the viewer's own. */
void credit_set_blanks(struct blanks *blanks, const struct world *world,
                       const struct record *record);

/* The template as the viewer is to read it. */
struct words credit_template(const struct world *world, const struct record *record,
                             const char *template);
