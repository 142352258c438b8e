/* Going to the companion, and teaching it. */
#pragma once

#include "mode.h"

/* Opens its card, and follows it. */
void companion_visit(struct ui *ui, const struct world *world);

/* Asks for COMMAND_PRAISE or COMMAND_SCOLD. If the companion is out of sight it only goes there,
 * so that no lesson is given blind. */
void companion_teach(struct ui *ui, const struct world *world, enum command_kind lesson);

/* Gives the status line to it for a while, soon after it has come. */
void companion_introduce(const struct ui *ui, const struct world *world, struct status_line *line);

/* Adds the keys to praise and scold, if the thing is the companion and the player may teach it. */
void companion_add_hints(const struct ui *ui, thing_id thing, struct hints *hints);
