/* The sound device. libao is loaded only when one is opened, so that silence costs nothing. */
#pragma once

#include "thorp/base/error.h"
#include "thorp/sound/synth.h"

struct audio;

/* NULL and why if there is no device, or no libao. */
struct audio *audio_open(struct error *error);

/* Waits until the device has room for it. False if the device has gone. */
bool audio_play(struct audio *audio, struct sound_tick *sound);

void audio_close(struct audio *audio);
