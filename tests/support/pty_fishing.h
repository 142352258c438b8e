/* Fishing on the real program, with only its screen to go by. */
#pragma once

#include "support/pty.h"

/* Waits for the fishing panel, and taps until the fight is over. Returns whether the fish was
 * landed. The terminal shows UTF-8 and reports no releases. */
bool pty_play_fish(struct pty *pty);
