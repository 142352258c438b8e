/* The companion in words. Each of these is for a world that has one: see world_companion. */
#pragma once

#include "thorp/lore/words.h"
#include "thorp/sim/world.h"

struct habit_words {
    const char *name;                    /* "hauling logs" */
    const char *steps[HABIT_STEP_COUNT]; /* what it is seen to be doing */
    const char *for_it, *against_it;     /* what it believes, once it is firm */
};

extern const struct habit_words habit_words[HABIT_COUNT];
extern const char *const mood_names[MOOD_COUNT];
extern const char *const companion_size_names[SIZE_COUNT]; /* "mossback cub" */

/* "Bumble" */
struct words companion_name(const struct world *world);

/* "dragging a log to the square" */
const char *companion_doing(const struct companion *companion);

/* What has come of the praise or scolding that it has just had. */
struct words companion_lesson(const struct world *world, bool praised);

/* What it says when it is petted. Count `turn` up for another noise. */
const char *companion_noise(const struct world *world, int32_t turn);

/* What it has done most, of all that makes a difference to a town; HABIT_COUNT if it has done
 * nothing twice. */
enum habit companion_commonest_deed(const struct companion *companion);
