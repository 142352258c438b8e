/* The rules of transport. All that changes anything runs at an epoch. */
#pragma once

#include "turn.h"

#include "thorp/sim/traffic.h"

/* fleet.c */

/* Unloads what has arrived, builds and scraps vehicles, and sends them out. It runs at each epoch,
 * and passes over a district with nothing due. */
void transport_step(struct world *world);

/* Gives the town's cart, if it is free, to a trader who is about to set out. Returns how many loads
 * they can take. */
int32_t cart_lend(struct turn *turn, const struct villager *trader, int32_t to);

/* trips.c */

/* Sends a vehicle that is at home to trade, or else on an outing. Returns false if it stays. */
bool trip_begin(struct world *world, struct turn *turn, struct vehicle *vehicle);

/* Times a trip that has its kind and its course, to leave after that wait, and takes it up. */
void trip_schedule(struct turn *turn, struct vehicle *vehicle, struct trip trip,
                   int32_t wait_ticks);

/* A free cell on the platform or beside the station, so that a crowd leaves the train in view. */
struct point platform_stand(struct turn *turn, int32_t station);

/* Where a cart goes that has no town to go to. */
struct point trip_choose_grove(struct turn *turn);

/* The passage of that medium from a district to no other, or NO_SLOT. */
int32_t trip_find_outlet(const struct land *land, int32_t district, enum medium medium);

/* course.c */

/* The passages that a medium follows, and how many; none for the road and the air. */
const struct passage *passages_of(const struct land *land, enum medium medium, int32_t *count);

/* The other end of a passage, or NO_SLOT if the district is at neither. */
int32_t passage_other_end(const struct passage *passage, int32_t district);

/* The ticks that one leg of a trip takes. */
int32_t course_leg_ticks(const struct land *land, int32_t home, const struct vehicle *vehicle,
                         const struct trip *trip);

/* rails_and_walls.c */

/* Lays the lines from a town that keeps a train, and fells the wild trees that would hide its
 * rails or its wall. Once those fall out of use, trees may grow there again. */
void clearings_review(struct world *world, struct turn *turn);

/* voyages.c */

/* Sends one out, if it is time. */
void voyages_review(struct world *world);

/* The voyage is over: it brings something home, or the vehicle is lost. */
void voyage_end(struct world *world, struct turn *turn, struct vehicle *vehicle, bool is_lost);
