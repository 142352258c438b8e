/* --sound: a thread that plays the latest soundscape, whatever keeps the screen busy. */
#pragma once

#include "thorp/base/error.h"
#include "thorp/sound/soundscape.h"

struct speaker;

/* It is silent until it is given a soundscape. NULL and why if nothing can be played. */
struct speaker *speaker_open(struct error *error);

void speaker_set(struct speaker *speaker, struct soundscape soundscape);

/* Fades out, but does not wait long for a device that has stalled. `speaker` may be NULL. */
void speaker_close(struct speaker *speaker);
