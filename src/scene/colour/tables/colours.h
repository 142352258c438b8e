/* The colours of each role, from which a palette is mixed. */
#pragma once

#include "colour/basic.h"
#include "thorp/scene/role.h"
#include "thorp/sim/country.h"

#include <stdbool.h>
#include <stdint.h>

/* The 256-colour entries are chosen by eye, since the nearest to a dark tint is garish. The one for
 * dusk also serves in shadow and in a storm. */
struct colour {
    uint32_t day, night;
    uint8_t day_index, dusk_index, night_index;
};

/* Whether a role is solid, and what is left of it where nothing is painted. */
enum finish {
    FINISH_INK,    /* it has no paper */
    FINISH_GROUND, /* its ink is left */
    FINISH_BODY,   /* its paper is left, as ink */
    FINISH_PANEL,  /* its ink is left; it is no part of the world, so no light falls on it */
    FINISH_MARKER, /* likewise, but its paper is left, in reverse video */
};

struct role_colours {
    enum finish finish;
    enum basic basic; /* by day, on a dark terminal */
    bool bold;
    bool shines; /* by its own light */
    struct colour ink, paper;
};

/* A colour that is the same at every hour. */
/* clang-format off */
#define STEADY(rgb, index) {rgb, rgb, index, index, index}
/* clang-format on */

/* Every role has a row in exactly one of these. */
extern const struct role_colours interface_colours[ROLE_COUNT], ground_colours[ROLE_COUNT],
    plant_colours[ROLE_COUNT], creature_colours[ROLE_COUNT], building_colours[ROLE_COUNT],
    people_colours[ROLE_COUNT], sky_colours[ROLE_COUNT], work_colours[ROLE_COUNT];

/* The rows that a climate puts in the place of those. */
extern const struct role_colours northern_colours[ROLE_COUNT], southern_colours[ROLE_COUNT];

const struct role_colours *colours_of_role(enum role role, enum climate climate);
