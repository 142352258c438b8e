/* Whether two colours can be told apart at a glance. */
#pragma once

#include "thorp/base/grid.h"

#include <stdbool.h>

/* Each is 24-bit, or one of the 240 numbered colours that all terminals agree on. */
bool colours_are_close(colour_t a, colour_t b);
