/* When the view has moved, the terminal can slide what it shows instead of being sent it again. */
#pragma once

#include "terminfo.h"

/* Slides the screen, and `shown` with it, wherever that brings it closer to `wanted`, which has
 * the same size. The terminal's pen is plain. The cursor is left anywhere. */
void pan_follow(struct grid *shown, const struct grid *wanted, const struct terminfo *terminfo,
                struct outbox *outbox);
