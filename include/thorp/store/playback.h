/* A private copy of a keeper's world that runs through its past or its future, a slice at a time.
 * It holds no lock, changes nothing, and may outlive the keeper. */
#pragma once

#include "thorp/store/keeper.h"

struct playback;

/* Starts from the live world, for a skip or a forecast. */
struct playback *playback_from_present(struct keeper *keeper);

/* The same, but it shows the keeper's own world, and makes the copy only if it is run on. Until
 * then the keeper must be open, and left alone. */
struct playback *playback_borrow_present(struct keeper *keeper);

/* Starts from the latest saved moment that is not after `tick`; run it to `tick` to see the world
 * at that age, past or future. NULL and why if the history does not reach back so far. */
struct playback *playback_towards(struct keeper *keeper, tick_t tick, struct error *error);

/* Starts where the history does, for a replay. That is tick 0 unless the rules
 * have changed since. */
struct playback *playback_from_origin(struct keeper *keeper, struct error *error);

/* `playback` may be NULL. */
void playback_free(struct playback *playback);

const struct world *playback_world(const struct playback *playback);

/* How many commands the world has had. */
int64_t playback_command_count(const struct playback *playback);

/* Runs towards `tick` by at most one slice (some 20 ms of work), carrying out the journal's
 * commands on the way. Returns whether it has arrived. */
bool playback_run(struct playback *playback, tick_t tick);

/* Its past, with the span that it has run. This needs the keeper to be open. */
struct past *playback_past(struct playback *playback);

/* Makes a skip real, for every copy: the tick that a playback from the present has reached becomes
 * the present. To discard a skip, only free it. The caller frees the playback either way. */
bool playback_keep(const struct playback *playback, struct keeper *keeper, struct error *error);
