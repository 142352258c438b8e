/* What changed: while the player was away, or in a forecast that they may keep. */
#pragma once

#include "state.h"

/* Puts a forecast's digest out of the way, if there is one. */
void digest_fold(struct ui *ui);
