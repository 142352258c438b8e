#include "speaker.h"

#include "audio.h"

#include "thorp/base/memory.h"
#include "thorp/cli/clock.h"

#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>

enum {
    LEAD_MS = 2 * TICK_MILLISECONDS, /* the most that is played ahead of the clock */
    CLOSING_MS = 1500,
    NAP_MS = 10,
};

struct speaker {
    struct audio *audio;
    pthread_t thread;
    pthread_mutex_t mutex; /* for the soundscape */
    struct soundscape soundscape;
    atomic_bool has_soundscape, must_end, has_ended;
};

static void nap(int64_t milliseconds)
{
    if (milliseconds > 0)
        poll(NULL, 0, (int)milliseconds);
}

static struct soundscape latest_soundscape(struct speaker *speaker)
{
    pthread_mutex_lock(&speaker->mutex);
    const struct soundscape soundscape = speaker->soundscape;
    pthread_mutex_unlock(&speaker->mutex);
    return soundscape;
}

/* The device sets the pace. The clock only holds back one that takes whatever it is given. */
static void play_until_told(struct speaker *speaker)
{
    struct synth *synth = synth_create(clock_random_seed());
    struct sound_tick sound;
    int64_t played_until_ms = 0;
    for (bool is_last = false; !is_last;) {
        is_last = speaker->must_end;
        const struct soundscape soundscape = latest_soundscape(speaker);
        synth_play(synth, &soundscape, is_last, &sound);
        is_last |= !audio_play(speaker->audio, &sound);
        const int64_t now_ms = clock_steady_ms();
        /* A little fast, so that a device with a fast clock never runs dry. */
        played_until_ms = max64(played_until_ms, now_ms) + TICK_MILLISECONDS - 1;
        nap(is_last ? 0 : played_until_ms - LEAD_MS - now_ms);
    }
    free(synth);
}

static void *run(void *context)
{
    struct speaker *speaker = context;
    while (!speaker->has_soundscape && !speaker->must_end)
        nap(NAP_MS);
    play_until_told(speaker);
    audio_close(speaker->audio);
    speaker->has_ended = true;
    return NULL;
}

static struct speaker *start(struct error *error)
{
    struct audio *audio = audio_open(error);
    if (!audio)
        return NULL;
    struct speaker *speaker = memory_allocate(1, sizeof *speaker);
    speaker->audio = audio;
    pthread_mutex_init(&speaker->mutex, NULL);
    if (pthread_create(&speaker->thread, NULL, run, speaker) == 0)
        return speaker;
    error_write(error, "there is no thread to spare for sound");
    audio_close(audio);
    free(speaker);
    return NULL;
}

/* Its thread, and any that the driver starts, leave every signal to the main one. */
struct speaker *speaker_open(struct error *error)
{
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    struct speaker *speaker = start(error);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return speaker;
}

void speaker_set(struct speaker *speaker, struct soundscape soundscape)
{
    pthread_mutex_lock(&speaker->mutex);
    speaker->soundscape = soundscape;
    pthread_mutex_unlock(&speaker->mutex);
    speaker->has_soundscape = true;
}

void speaker_close(struct speaker *speaker)
{
    if (!speaker)
        return;
    speaker->must_end = true;
    for (int32_t waited_ms = 0; !speaker->has_ended; waited_ms += NAP_MS) {
        if (waited_ms >= CLOSING_MS) {
            pthread_detach(speaker->thread); /* it keeps the speaker until the program ends */
            return;
        }
        nap(NAP_MS);
    }
    pthread_join(speaker->thread, NULL);
    pthread_mutex_destroy(&speaker->mutex);
    free(speaker);
}
