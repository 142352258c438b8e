/* What covers the ground, as the picture has it: in half cells, which are square, and on past the
 * edge of the map. */
#pragma once

#include "local_season.h"
#include "thorp/scene/role.h"

struct patch {
    enum cover cover;
    int32_t elevation;
};

/* Any cell. Beyond the edge, land and water carry on as they were. */
struct patch patch_at(const struct land *land, struct point at);

/* The upper (0) or lower (1) half of a cell. At a corner of its cover it takes after the cell
 * next to it, which gives shores twice the detail. */
struct patch patch_of_half(const struct land *land, struct point at, int32_t half);

/* The ground's own role, or the one that the season puts in its place. */
enum role ground_role(enum ground ground, enum local_season season);

/* The solid role of a patch that lies in that half of a cell. Under a mountain it is the hill's. */
enum role patch_role(const struct land *land, struct patch patch, struct point at, int32_t half,
                     enum local_season season);

static inline bool patch_is_water(struct patch patch)
{
    return patch.elevation < WATER_LEVEL;
}
