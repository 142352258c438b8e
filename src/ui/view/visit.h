/* Going to where something happened. */
#pragma once

#include "state.h"

/* Closes any panel, goes there, points at the place and its people, and shows the text. */
void visit_record(struct ui *ui, const struct world *world, const struct record *record,
                  const char *text);
