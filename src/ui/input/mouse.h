/* What clicks, drags, moves and the wheel mean. */
#pragma once

#include "state.h"

/* Returns whether the key was one of those, or the loss of focus that ends a drag. */
bool mouse_event(struct ui *ui, const struct world *world, struct key key);
