/* Why a command is refused, in words. */
#pragma once

#include "thorp/sim/command.h"

/* Whether the command would work now, and if not, why. */
bool command_check(const struct world *world, const struct command *command, struct error *error);

/* Why somebody of that privilege may not do what the host may. */
const char *refusal_for_privilege(enum privilege privilege);

/* The same as command_check, if its author has that privilege. */
bool command_check_for(const struct world *world, const struct command *command,
                       enum privilege privilege, struct error *error);
