/* Moving the cursor to where a command would work, so that planting needs no aiming. */
#pragma once

#include "state.h"

/* Tries a lattice of places in view, in reading order from the cursor. False if none will do. */
bool free_ground_step(struct ui *ui, const struct world *world, enum command_kind kind,
                      int32_t direction);

/* Goes to the nearest such cell, if there is one within a town's breadth. */
void free_ground_seek(struct ui *ui, const struct world *world, enum command_kind kind);

/* Moves the command to the nearest cell of `bounds` where it would work, by at most `reach` columns
 * and rows. False, and it is left as it was, if there is none. */
bool free_ground_shift(const struct world *world, struct command *command, struct point reach,
                       struct rect bounds);
