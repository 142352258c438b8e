/* The little angler beside the water, whose pose shows how the fight is going. */
#pragma once

#include "thorp/ui/panel.h"

enum angler_pose { POSE_WAITING, POSE_REELING, POSE_DRAGGED, POSE_CHEERING, POSE_SLACK };

enum { ANGLER_ROWS = 6 };

/* Stands at the foot of `area`. */
void fishing_angler_draw(const struct sheet *sheet, struct rect area, enum angler_pose pose);
