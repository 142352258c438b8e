/* Printing what --dump and the options beside it ask for. */
#pragma once

#include "meter.h"
#include "task.h"

/* The playback's world is the first frame, and runs on for the others. `mark` is where a
 * digest starts. */
bool dump_frames(struct task *task, struct meter *meter, struct playback *playback,
                 const struct digest_mark *mark);

/* The same for --dump=sound, of what the report would show. */
bool dump_sound(struct task *task, struct meter *meter, struct playback *playback,
                const struct report *report);

/* The dumps that open no world: worlds, almanac, visitors and board. */
bool dump_without_world(struct task *task);
