/* The colour of a dot. */
#pragma once

#include "thorp/scene/palette.h"

/* A colour in the open and under a cloud. With 256 colours both are chosen, so it is not enough to
 * keep one and darken it. */
struct tint {
    colour_t open, shaded;
};

/* The colour of a solid role's body, or of any other's ink, in so much more or less light. */
struct tint tint_of(const struct palette *palette, enum role role, int32_t light_percent);

/* Where colours cannot be mixed, it is whichever has the larger share. */
struct tint tint_mix(struct tint from, struct tint to, int32_t percent);
colour_t colour_mix(colour_t from, colour_t to, int32_t percent);
