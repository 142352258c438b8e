#include "derby/derby.h"
#include "hosting/hosting.h"
#include "script/dump.h"
#include "system/interrupt.h"
#include "task.h"

#include "thorp/base/text.h"
#include "thorp/cli/clock.h"
#include "thorp/cli/option_table.h"
#include "thorp/cli/pool.h"
#include "thorp/cli/settings.h"
#include "thorp/cli/visit_request.h"
#include "thorp/wire/place.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

static bool print_about(struct task *task)
{
    if (task->options->help && task->visiting)
        visit_request_print_help(stdout);
    else if (task->options->help)
        help_print(stdout);
    else
        printf("thorp %s (rules %d)\n", THORP_VERSION, RULES_VERSION);
    return task_flush(task);
}

static bool run_derby(struct task *task)
{
    const struct options *options = task->options;
    if (options->daily)
        return derby_play(task) && task_flush(task);
    if (options->replay)
        return derby_replay(options, &task->error);
    return derby_verify(options, &task->error) && task_flush(task);
}

static bool asks_only_for_orders(const struct options *options)
{
    return options->order_count > 0 && options->command_count == 0 && !options->dumping &&
           !options->afresh && options->skip == 0 && !options->export_file;
}

static bool run_task(struct task *task)
{
    const struct options *options = task->options;
    if (options->help || options->version)
        return print_about(task);
    if (options->hosting)
        return hosting_start(task);
    if (options->order_count > 0 && !hosting_give_orders(task))
        return false;
    if (asks_only_for_orders(options))
        return true;
    if (options->daily || options->run_file)
        return run_derby(task);
    if (options->verify)
        return task_verify(task);
    if (!dump_needs_world(options->dump))
        return dump_without_world(task);
    if (options->dumping || options->given & OPTION_BIT(OPTION_DO) || options->export_file)
        return task_script(task, options->dumping);
    if (!isatty(STDOUT_FILENO) && !options->screensaver && !options->replay)
        return task_script(task, true);
    if (options->replay || options->at != TICK_NEVER)
        return task_review(task);
    return task_play(task);
}

static bool run_visit(struct task *task)
{
    const bool done = hosting_greet_visitor(task) && run_task(task);
    hosting_see_visitor_off(task);
    return done;
}

static enum exit_status run(const struct options *options, bool visiting)
{
    struct task task = {.options = options,
                        .visiting = visiting,
                        .pool = pool_create(pool_default_threads()),
                        .end_ms = clock_steady_ms() + options->duration * TICK_MILLISECONDS};
    const bool done = visiting ? run_visit(&task) : run_task(&task);
    wire_close(task.wire);
    pool_free(task.pool);
    free(task.heap_padding);
    interrupt_deliver();
    if (done)
        return EXIT_DONE;
    task_warn("%s", task.error.text);
    return task.misused ? EXIT_USAGE : EXIT_FAILED;
}

static void warn(const char *line)
{
    task_warn("%s", line);
}

int main(int count, char **arguments)
{
    const bool utf8 = text_use_utf8();
    /* A closed pipe and a file size limit are then failed writes, like any other. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    struct options options;
    struct error error;
    enum exit_status status = EXIT_USAGE;
    struct visit_request request;
    const char *visited = count == 2 ? getenv(VISIT_VARIABLE) : NULL;
    const bool parsed = visited
                            ? visit_request_parse(&request, arguments[1], visited, &options, &error)
                            : options_parse(count, arguments, &options, &error);
    if (parsed && (options.help || options.version || settings_read(&options, warn, &error))) {
        options.look.ascii |= !utf8 && !format_is_picture(options.format);
        status = run(&options, visited != NULL);
    } else {
        task_warn("%s", error.text);
    }
    options_release(&options);
    return (int)status;
}
