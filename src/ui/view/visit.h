/* Going to where something happened. */
#pragma once

#include "state.h"

/* Closes any panel, goes there, points at the place and its people, and shows the text. */
void visit_record(struct ui *ui, const struct world *world, const struct record *record,
                  const char *text);

/* Closes any panel and goes to a thing, with its card unless it is a town. `at` is where it was
 * last known to be. */
void visit_thing(struct ui *ui, const struct world *world, thing_id id, struct point at);
