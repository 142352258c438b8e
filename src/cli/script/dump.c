#include "dump.h"

#include "hosting/hosting.h"
#include "screen/viewer.h"

#include "thorp/base/memory.h"
#include "thorp/cli/clock.h"
#include "thorp/lore/subject.h"
#include "thorp/store/folder.h"
#include "thorp/term/term.h"

#include <stdlib.h>

enum { PLAIN_COLUMNS = 80, PLAIN_ROWS = 24 };

/* A dump does not ask the terminal for its background: that would swallow what is typed ahead, and
 * the dump may be shown elsewhere. */
static struct look dump_look(const struct options *options)
{
    struct look look = viewer_look(options);
    look.any_background = !format_is_picture(options->format) || look.transparent;
    return look;
}

static struct report plan_report(const struct options *options, const struct look *look)
{
    struct report report = {.out = stdout,
                            .dump = options->dump,
                            .format = options->format,
                            .look = look,
                            .since = options->since,
                            .with_news = options->news,
                            .is_recent = options->since != TICK_NEVER,
                            .columns = options->columns ? options->columns : PLAIN_COLUMNS,
                            .rows = options->rows ? options->rows : PLAIN_ROWS};
    if (!options->columns && term_measure(&report.columns, &report.rows)) {
        report.columns = min32(report.columns, SIZE_MOST_COLUMNS);
        report.rows = min32(report.rows, SIZE_MOST_ROWS);
    }
    if (report.dump == DUMP_BANNER && !options->columns) {
        const struct point size = banner_size_within((struct point){report.columns, report.rows});
        report.columns = size.x;
        report.rows = size.y;
    }
    return report;
}

static bool write_frames(struct task *task, struct meter *meter, struct playback *playback,
                         const struct report *report)
{
    for (int32_t frame = 1;; frame++) {
        const struct world *world = playback_world(playback);
        if (!report_world(report, world, &task->error))
            return task_reader_has_left();
        if (frame == task->options->frames || meter_time_is_up(meter) ||
            !meter_run(meter, "next frame", playback, world->tick + task->options->every))
            return true;
    }
}

static bool write_film(struct task *task, struct meter *meter, struct playback *playback,
                       struct report report)
{
    const struct words title = picture_title(playback_world(playback), report.centre);
    report.film = &(struct svg_film){.out = report.out,
                                     .look = report.look,
                                     .title = title.text,
                                     .frame_count = task->options->frames};
    report_begin_pictures(&report);
    const bool written = write_frames(task, meter, playback, &report);
    return (report_end_pictures(&report, &task->error) || task_reader_has_left()) && written;
}

bool dump_frames(struct task *task, struct meter *meter, struct playback *playback,
                 const struct digest_mark *mark)
{
    const struct options *options = task->options;
    const struct look look = dump_look(options);
    struct report report = plan_report(options, &look);
    report.past = playback_past(playback);
    report.mark = mark;
    if (!task_centre(task, playback_world(playback), &report.centre))
        return false;
    struct subject subject;
    if (options->about && !subject_look_up(report.past, playback_world(playback), options->about,
                                           &subject, &task->error))
        return false;
    report.subject = options->about ? &subject : NULL;
    if (options->full_size) {
        const struct land *land = playback_world(playback)->land;
        report.columns = land->width;
        report.rows = land->height;
        report.centre = rect_centre((struct rect){0, 0, land->width, land->height});
    }
    if (report.dump == DUMP_BANNER && !options->centre)
        report.centre = banner_centre(&report, playback_world(playback));
    if (report.dump == DUMP_SOUND)
        return dump_sound(task, meter, playback, &report);
    if (format_is_picture(report.format) && dump_is_picture(report.dump))
        return write_film(task, meter, playback, report);
    return write_frames(task, meter, playback, &report);
}

static bool list_worlds(const struct report *report, struct error *error)
{
    int32_t count = 0;
    struct world_entry *entries = folder_list(clock_wall_ms(), &count, error);
    if (!entries)
        return false;
    struct listed_world *worlds = memory_allocate((size_t)count, sizeof *worlds);
    for (int32_t i = 0; i < count; i++) {
        const struct world_entry *entry = &entries[i];
        worlds[i] = (struct listed_world){.name = entry->name,
                                          .path = entry->path.text,
                                          .problem = entry->readable ? NULL : entry->problem.text,
                                          .seed = entry->seed,
                                          .map = entry->map,
                                          .tick = entry->present_tick};
    }
    const bool written = report_worlds(report, worlds, count, error) || task_reader_has_left();
    free(worlds);
    free(entries);
    return written;
}

bool dump_without_world(struct task *task)
{
    const struct look look = dump_look(task->options);
    const struct report report = plan_report(task->options, &look);
    if (report.dump == DUMP_WORLDS)
        return list_worlds(&report, &task->error);
    if (report.dump == DUMP_VISITORS || report.dump == DUMP_BOARD)
        return hosting_dump(task, &report);
    return report_world(&report, NULL, &task->error) || task_reader_has_left();
}
