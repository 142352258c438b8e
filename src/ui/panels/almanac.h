#pragma once

#include "state.h"

/* Opens the almanac at the chapter with that title. */
void almanac_open_at(struct ui *ui, const struct world *world, const char *title);
