#include "dump.h"

#include "thorp/base/dice.h"
#include "thorp/cli/option_table.h"
#include "thorp/sound/synth.h"

#include <stdlib.h>
#include <unistd.h>

enum { USUAL_TICKS = TICKS_PER_MINUTE };

bool dump_sound(struct task *task, struct meter *meter, struct playback *playback,
                const struct report *report)
{
    const struct options *options = task->options;
    task->misused = isatty(STDOUT_FILENO);
    if (task->misused)
        return error_set(&task->error, "--dump=sound writes a WAV file; add > FILE, or | aplay");
    const int32_t ticks =
        options->given & OPTION_BIT(OPTION_FRAMES) ? options->frames : USUAL_TICKS;
    uint8_t header[WAV_HEADER_BYTES];
    wav_header(ticks, header);
    fwrite(header, sizeof header, 1, stdout);

    const struct rect view =
        rect_around(report->centre, (struct point){report->columns, report->rows});
    const struct world *first = playback_world(playback);
    struct synth *synth = synth_create(hash_add(first->land->seed, first->tick));
    struct sound_tick sound;
    for (int32_t tick = 1;; tick++) {
        const struct world *world = playback_world(playback);
        const struct soundscape soundscape = soundscape_of(world, report->look, view);
        const bool is_last = tick == ticks || meter_time_is_up(meter);
        synth_play(synth, &soundscape, is_last, &sound);
        if (fwrite(sound.bytes, sizeof sound.bytes, 1, stdout) != 1 || is_last)
            break;
        meter_run(meter, "next tick", playback, world->tick + options->every);
    }
    const bool written = task_flush(task);
    free(synth);
    return written;
}
