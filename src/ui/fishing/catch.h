/* The card of a fish that has just been landed. */
#pragma once

#include "state.h"

void catch_show(struct ui *ui, const struct world *world, thing_id fish);
