/* What format-1.thorp holds. No change of rules alters any of it. */
#pragma once

#include "thorp/store/keeper.h"

#define KEPT_SNAPSHOT_TICK TICKS_PER_HOUR
#define KEPT_LAST_TICK     (KEPT_SNAPSHOT_TICK + 5) /* of one more command, after the snapshot */
#define KEPT_TOWN_NAME     "Þorp 村"
#define KEPT_LAST_NAME     "Afterwick"
#define KEPT_VIEWPOINT     ((struct viewpoint){.centre = {70, 20}, .cursor = {75, 22}, .light = 1})

enum { KEPT_COMMANDS = 6 /* with the last */ };
