/* Helping the player to grant a wish with the tools. */
#pragma once

#include "mode.h"
#include "thorp/sim/wishing.h"

/* Goes to the wish, with the right tool in hand and aimed. */
void wishing_go(struct ui *ui, const struct world *world, const struct wish *wish);

/* Aims a planting tool that has just been taken out, if a wish in view asks for it. */
void wishing_aim(struct ui *ui, const struct world *world, enum command_kind tool);

/* After a command: gives thanks if it granted a wish, or aims again if more is needed. */
void wishing_follow_up(struct ui *ui, const struct world *world, const struct command *command);

/* The wish that is news, until the player has looked at the list; or NULL. */
const struct wish *wishing_news(const struct ui *ui, const struct world *world);
