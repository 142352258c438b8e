#include "task.h"

#include "options/values.h"
#include "screen/viewer.h"
#include "system/heap.h"
#include "system/interrupt.h"

#include "thorp/base/log.h"
#include "thorp/base/memory.h"
#include "thorp/cli/clock.h"
#include "thorp/cli/pool.h"
#include "thorp/store/folder.h"

#include <errno.h>
#include <stdarg.h>
#include <string.h>
#include <unistd.h>

enum { ANSWER_SIZE = 16, VALLEY_BYTES = 2 << 20 /* when it is loaded */ };

/* It reads a byte at a time, to leave the rest of a script's input to the script. */
static bool read_yes(void)
{
    char answer[ANSWER_SIZE] = "";
    char byte = '\0';
    for (size_t length = 0; read(STDIN_FILENO, &byte, 1) == 1 && byte != '\n';) {
        if (length == sizeof answer - 1)
            return false;
        answer[length++] = byte;
    }
    if (byte != '\n' && isatty(STDIN_FILENO)) /* Ctrl-D */
        fputc('\n', stderr);
    return value_is(answer, "y") || value_is(answer, "yes");
}

static bool confirm_afresh(struct task *task)
{
    const char *name = options_world(task->options);
    if (task->options->yes || !folder_has_world(name))
        return true;
    if (isatty(STDIN_FILENO))
        fprintf(stderr, "Start '%s' afresh? The old world is kept under another name. [y/N] ",
                name);
    return read_yes() ||
           error_set(&task->error, "'%s' is left as it was; answer y, or add --yes", name);
}

/* Even with no time left, it waits for as long as another copy's write may take. */
static bool patience_lasts(void *context, int64_t waited_milliseconds)
{
    enum { ONE_WRITE_MS = 200 };
    struct task *task = context;
    const int64_t now_ms = clock_steady_ms();
    if (waited_milliseconds == 0)
        task->wait_began_ms = now_ms;
    const int64_t waited_ms = now_ms - task->wait_began_ms;
    const bool must_end =
        now_ms >= task->end_ms || (interrupt_is_pending() && !task->waits_past_signal);
    return waited_ms < task->patience_ms && (waited_ms < ONE_WRITE_MS || !must_end);
}

struct keeper *task_open_world(struct task *task, enum keeper_role role)
{
    const struct options *options = task->options;
    if (options->afresh && !confirm_afresh(task))
        return NULL;
    task->patience_ms = role == KEEPER_SCREENSAVER ? PATIENCE_OF_SCREENSAVER_MS : PATIENCE_MS;
    if (role != KEEPER_SCRIPT || task->visiting)
        heap_keep_small();
    else if (!task->heap_padding)
        task->heap_padding = memory_expect(VALLEY_BYTES);
    const bool seed_is_fixed = options->seeded && !options->seed_is_random;
    const struct keeper_options wanted = {
        .world = options_throwaway(options) ? NULL : options_world(options),
        .role = role,
        .seed = seed_is_fixed ? options->seed : clock_random_seed(),
        .map = options->map,
        .shape = options->shape,
        .climate = options->climate,
        .seed_must_match = options->seeded,
        .map_must_match = options->map_given,
        .shape_must_match = options->shape_given,
        .climate_must_match = options->climate_given,
        /* What only looks at a world must not make one, least of all from a mistyped name. */
        .must_exist = options->at != TICK_NEVER || options->replay ||
                      (options->export_file && !options->seeded && !options->afresh),
        .is_visit = task->visiting,
        .flashback_ticks_per_second = task->visiting ? TICKS_PER_DAY : 0,
        .afresh = options->afresh,
        .read_clock = clock_wall_ms,
        .patience = {patience_lasts, task},
        .pool = task->pool,
    };
    pool_expect_work(task->pool);
    struct keeper *keeper = keeper_open(&wanted, &task->error);
    if (keeper && task->visiting) {
        const struct presence *self = &wire_company(task_wire(task))->self;
        keeper_set_visitor(keeper, self->name, self->privilege);
    }
    return keeper;
}

struct wire *task_wire(struct task *task)
{
    if (!task->wire) {
        struct world_path path;
        const bool has_file = !options_throwaway(task->options) &&
                              folder_locate(options_world(task->options), &path, NULL);
        task->wire = wire_for_owner(has_file ? path.text : NULL);
    }
    return task->wire;
}

void task_close_world(struct keeper *keeper, bool succeeded)
{
    keeper_save(keeper);
    for (struct error notice; keeper_take_notice(keeper, &notice);)
        task_warn("%s", notice.text);
    if (succeeded && keeper_status(keeper)->saving == SAVING_FAILED)
        task_warn("%s", keeper_status(keeper)->why_unsaved.text);
    keeper_close(keeper);
}

bool task_centre(struct task *task, const struct world *world, struct point *centre)
{
    task->misused |= !viewer_centre(task->options, world, centre, &task->error);
    return !task->misused;
}

bool task_reader_has_left(void)
{
    return errno == EPIPE;
}

bool task_flush(struct task *task)
{
    return (fflush(stdout) == 0 && !ferror(stdout)) || task_reader_has_left() ||
           error_set(&task->error, "cannot write the output: %s", strerror(errno));
}

void task_warn(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    log_write("thorp", format, arguments);
    va_end(arguments);
}
