/* Printing what --dump and the options beside it ask for. */
#pragma once

#include "meter.h"
#include "task.h"

/* The playback's world is the first frame, and runs on for the others. */
bool dump_frames(struct task *task, struct meter *meter, struct playback *playback);

/* --dump=worlds and --dump=almanac */
bool dump_without_world(struct task *task);
