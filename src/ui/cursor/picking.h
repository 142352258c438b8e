/* Choosing a thing: the one at a cell, or the next in view. */
#pragma once

#include "cursor/things.h"

/* What moves at a cell or just beside it, or else ID_NONE. */
thing_id thing_alive_at(const struct ui *ui, const struct world *world, struct point at);

/* The town or other place that a cell is close to, as it looks from afar; or else ID_NONE. */
thing_id thing_place_near(const struct ui *ui, const struct world *world, struct point at);

enum { WORK_ROWS = 14 }; /* the most that a great work stands above its door */

/* The great work that a cell belongs to, or may be a tower of; or else ID_NONE. */
thing_id thing_work_below(const struct world *world, struct point at);

/* How Tab and the brackets move. */
struct step {
    int32_t direction; /* -1 or 1 */
    bool by_kind;
    int32_t end_group; /* this group and those after it are passed over */
    bool near;         /* look in the near view, even from afar, where only places can be told */
};

/* The thing in view that comes after `from` (which may be ID_NONE, or gone), going round by group
 * and then by id, so that the order holds still however they move. What a cloud hides is passed
 * over, unless it is large. ID_NONE if there is nothing. */
thing_id thing_after(const struct ui *ui, const struct world *world, thing_id from,
                     struct step step);
