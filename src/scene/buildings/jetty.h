/* A jetty, and the boat that is moored by it. */
#pragma once

#include "stage.h"

void jetty_paint(const struct stage *stage, const struct building *jetty, const struct plot *plot);
