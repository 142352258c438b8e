/* Why a command is refused, in words. */
#pragma once

#include "thorp/sim/command.h"

/* Whether the command would work now, and if not, why. */
bool command_check(const struct world *world, const struct command *command, struct error *error);

/* The same, if its author has that privilege. */
bool command_check_for(const struct world *world, const struct command *command,
                       enum privilege privilege, struct error *error);
