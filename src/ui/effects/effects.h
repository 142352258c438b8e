/* What the player's touch looks like. Effects belong to one viewer and never change the world.
 *
 * Places are world cells. Each frame, give effects_touches to scene_draw, and then call
 * effects_draw with scene_canvas. Effects follow the canvas's look, so --calm needs no care. */
#pragma once

#include "thorp/lore/words.h"
#include "thorp/scene/scene.h"
#include "thorp/ui/ui.h"
#include "thorp/wildlife/wildlife.h"

enum { BLOWS_TO_FELL = 3, PETAL_COUNT = 12 };

struct effects;

struct effects *effects_create(void);

/* `effects` may be NULL. */
void effects_free(struct effects *effects);

/* Drops everything, for when the world is a different one. */
void effects_clear(struct effects *effects);

/* Strikes a growing tree, with a CHOP!. Returns the blows that it has taken: at BLOWS_TO_FELL,
 * ask for COMMAND_CHOP, and call effects_fell if that works. Another tree starts the count anew. */
int32_t effects_strike(struct effects *effects, const struct world *world, thing_id tree,
                       int64_t now_ms);

/* The tree that was last struck tilts, fades and gives its wood. */
void effects_fell(struct effects *effects, int64_t now_ms);

/* Notes the `kind` of a drift that is about to be picked, as the drift may then be gone. */
void effects_grasp(struct effects *effects, int32_t kind);

/* The flower that was last grasped bursts into petals. */
void effects_burst(struct effects *effects, struct point at, int64_t now_ms);

/* A bee loops, a firefly flares, a fish splashes, and a tame animal is pleased. Any other creature
 * bolts, with those of its kind beside it, and stays hidden. `time_of_day` is as for wildlife_each.
 */
void effects_startle(struct effects *effects, const struct world *world, int32_t time_of_day,
                     const struct creature *creature, int64_t now_ms);

/* A villager waves and says the line, which is copied. */
void effects_greet(struct effects *effects, thing_id villager, const char *line, int64_t now_ms);

/* The greetings so far, so that nobody need repeat themselves. */
int32_t effects_greeting_count(const struct effects *effects);

/* The latest line that is being said; empty if there is none. */
struct words effects_greeting_heard(const struct effects *effects, int64_t now_ms);

/* A building's windows shine for some seconds. */
void effects_light(struct effects *effects, thing_id building, int64_t now_ms);

/* Rain falls from the cloud at that cell. */
void effects_drizzle(struct effects *effects, struct point at, int64_t now_ms);

void effects_splash(struct effects *effects, struct point at, int64_t now_ms);

/* Whether a creature has bolted, so that Tab and the cursor can pass it over. */
bool effects_has_fled(const struct effects *effects, thing_id creature);

/* The result points into `effects`, and lasts until the next call. */
struct touches effects_touches(struct effects *effects, int64_t now_ms);

void effects_draw(const struct effects *effects, const struct scene *scene,
                  const struct canvas *canvas, const struct world *world, int64_t now_ms);

/* When a picture drawn at `now_ms` goes out of date, or UI_NO_FRAME. */
int64_t effects_next_frame_ms(const struct effects *effects, int64_t now_ms);
