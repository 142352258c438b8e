/* Stand-ins for the glyphs that an output cannot show. */
#pragma once

#include <stdint.h>

/* The 7-bit character that plays the glyph's part; '?' for a letter that has none. */
char glyph_to_ascii(uint32_t glyph);
