/* Stand-ins for the glyphs that an output cannot show. */
#pragma once

#include <stdint.h>

/* The 7-bit character that looks most like the glyph, or '?' if there is none. */
char glyph_to_ascii(uint32_t glyph);
