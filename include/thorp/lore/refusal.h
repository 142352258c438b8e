/* Why a command is refused, in words. */
#pragma once

#include "thorp/sim/command.h"

/* Whether the command would work now, and if not, why. */
bool command_check(const struct world *world, const struct command *command, struct error *error);
