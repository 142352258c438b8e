#include "audio.h"

#include <stdlib.h>

#ifdef HAVE_LIBAO

#include "thorp/base/memory.h"

#include <ao/ao.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#ifdef __APPLE__
#define LIBAO_FILE "libao.4.dylib"
#else
#define LIBAO_FILE "libao.so.4"
#endif

struct audio {
    ao_device *device;
    __typeof__(ao_initialize) *initialize;
    __typeof__(ao_default_driver_id) *default_driver_id;
    __typeof__(ao_open_live) *open_live;
    __typeof__(ao_play) *play;
    __typeof__(ao_close) *close;
    __typeof__(ao_shutdown) *shutdown;
};

static bool find(void *library, const char *name, void *function)
{
    void *address = dlsym(library, name);
    memcpy(function, (void *)&address, sizeof address);
    return address != NULL;
}

#define FIND(library, audio, name) find(library, "ao_" #name, (void *)&(audio)->name)

static bool load_library(struct audio *audio)
{
    /* Its drivers are plugins, which look for its symbols. */
    void *library = dlopen(LIBAO_FILE, RTLD_NOW | RTLD_GLOBAL);
    return library && FIND(library, audio, initialize) && FIND(library, audio, default_driver_id) &&
           FIND(library, audio, open_live) && FIND(library, audio, play) &&
           FIND(library, audio, close) && FIND(library, audio, shutdown);
}

/* Standard error is shut meanwhile, as ALSA writes a screenful there when it has no card. */
static void open_device(struct audio *audio)
{
    const int kept = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0);
    const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    dup2(nowhere, STDERR_FILENO);
    audio->initialize();
    char quiet[] = "quiet";
    char channels[] = "L,R";
    ao_sample_format format = {.bits = 8 * sizeof(int16_t),
                               .rate = SOUND_RATE,
                               .channels = SOUND_CHANNELS,
                               .byte_format = AO_FMT_LITTLE,
                               .matrix = channels};
    audio->device =
        audio->open_live(audio->default_driver_id(), &format, &(ao_option){.key = quiet});
    dup2(kept, STDERR_FILENO);
    close(kept);
    close(nowhere);
}

struct audio *audio_open(struct error *error)
{
    struct audio *audio = memory_allocate(1, sizeof *audio);
    if (load_library(audio)) {
        open_device(audio);
        if (audio->device)
            return audio;
        audio->shutdown();
        error_write(error, "there is no sound device");
    } else {
        error_write(error, "sound needs libao, which is not installed");
    }
    free(audio);
    return NULL;
}

bool audio_play(struct audio *audio, struct sound_tick *sound)
{
    return audio->play(audio->device, (char *)sound->bytes, sizeof sound->bytes) != 0;
}

void audio_close(struct audio *audio)
{
    audio->close(audio->device);
    audio->shutdown();
    free(audio);
}

#else

struct audio *audio_open(struct error *error)
{
    error_write(error, "this thorp was built without libao");
    return NULL;
}

bool audio_play(struct audio *audio, struct sound_tick *sound)
{
    (void)audio;
    (void)sound;
    return false;
}

void audio_close(struct audio *audio)
{
    free(audio);
}

#endif
