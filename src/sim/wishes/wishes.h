/* The rules of wishes and keepsakes. They run only at epochs and in commands. */
#pragma once

#include "turn.h"

#include "thorp/sim/wishing.h"

enum { WISH_LONGEST_TICKS = 28 * TICKS_PER_HOUR };

/* No wish is made once this many keepsakes stand. Each line may add a stone beyond it. */
enum { WISH_KEEPSAKES = 100000, KEEPSAKE_MAX = WISH_KEEPSAKES + WISH_SLOTS + FAMILY_LINE_MAX };

/* asking.c */

/* Lets old wishes lapse, and may make a new one. It runs at each epoch. */
void wishes_review(struct world *world);

/* Makes a wish of that kind in the turn's town, if there is a slot and it could be granted. */
bool wish_make(struct world *world, struct turn *turn, enum wish_kind kind);

void wish_close(struct world *world, struct wish *wish);

/* granting.c */

/* A record of its being made or granted. */
struct record wish_record(const struct world *world, const struct wish *wish,
                          enum record_kind kind);

/* Counts a command that has been carried out towards each wish that it serves. */
void wishes_notice(struct world *world, const struct command *command);

/* keepsakes.c */

/* Puts it up on the free ground nearest to its `at`, in the turn's district, and returns where.
 * Unless it may stray, it is kept indoors when there is none close by. */
struct point keepsake_raise(struct world *world, struct turn *turn, struct keepsake keepsake,
                            bool may_stray);
