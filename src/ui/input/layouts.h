/* Keyboards other than the US one. key_us_character covers the keys that can mean only one. */
#pragma once

#include "thorp/base/key.h"

/* A Greek keyboard types `;` where q is. This turns that into q, but only if the last letter that
 * it was given was Greek. */
struct key layouts_read_greek_q(bool *writes_greek, struct key key);
