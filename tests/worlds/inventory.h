/* The saved fields that no dump shows, as text. */
#pragma once

#include "thorp/sim/world.h"

#include <stdio.h>

void inventory_write(FILE *file, const struct world *world);
