/* One creature as a picture, for those who move it themselves. */
#pragma once

#include "thorp/scene/canvas.h"
#include "thorp/wildlife/wildlife.h"

void scene_paint_creature(const struct canvas *canvas, const struct creature *creature);
