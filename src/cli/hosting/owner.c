/* Starting thorp-host: to host, or only to answer for a world that is not being hosted. */
#include "hosting.h"

#include "script/meter.h"

#include "thorp/cli/clock.h"
#include "thorp/fishing/date.h"
#include "thorp/wire/place.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

/* Each visitor to a realm takes some ten times the memory of one to a valley. */
#define LIMITS_OF_A_REALM "connections=32"

static bool find_program(struct host_path *program, struct error *error)
{
    *program = host_sibling_program("thorp-host");
    return access(program->text, X_OK) == 0 ||
           error_set(error, "hosting needs the program thorp-host beside this one; on Linux, "
                            "install libssh and libseccomp, and build thorp again");
}

static void limit_realm(void)
{
    const char *chosen = getenv(LIMITS_VARIABLE);
    char limits[sizeof(struct error)];
    snprintf(limits, sizeof limits, LIMITS_OF_A_REALM " %s", chosen ? chosen : "");
    setenv(LIMITS_VARIABLE, limits, true);
}

/* A visitor's confined thorp can neither make a world, nor upgrade or repair one. */
static bool ready_world(struct task *task)
{
    struct keeper *keeper = task_open_world(task, KEEPER_SCRIPT);
    if (!keeper)
        return false;
    struct meter meter = meter_create(task->end_ms);
    meter_catch_up(&meter, keeper);
    keeper_check_past(keeper, PAST_BUT_KEYFRAMES, NULL);
    keeper_save(keeper);
    const struct keeper_status status = *keeper_status(keeper);
    if (keeper_world(keeper)->land->map == MAP_REALM)
        limit_realm();
    task_close_world(keeper, false);
    if (status.saving == SAVING_FAILED)
        return error_set(&task->error, "%s", status.why_unsaved.text);
    return status.pace != PACE_DOUBTFUL ||
           error_set(&task->error, "by the clock over a year went by; check the date, and run "
                                   "thorp in a terminal before hosting");
}

bool hosting_start(struct task *task)
{
    const struct options *options = task->options;
    struct host_path program;
    struct world_path world;
    if (!find_program(&program, &task->error) ||
        !folder_locate(options_world(options), &world, &task->error) || !ready_world(task))
        return false;
    char port[16];
    snprintf(port, sizeof port, "%d", options->host_port);
    execl(program.text, "thorp-host", options->is_open ? "open" : "invited", world.text,
          options->host_address, port, NULL);
    return error_set(&task->error, "cannot run %s: %s", program.text, strerror(errno));
}

/* Starts a thorp-host that listens to nobody but this process, and exits when the wire closes. */
static bool start_answerer(struct task *task, const char *world)
{
    struct host_path program;
    int ends[2];
    if (!find_program(&program, &task->error))
        return false;
    const pid_t process = socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0 ? fork() : -1;
    if (process < 0)
        return error_set(&task->error, "cannot start thorp-host: %s", strerror(errno));
    if (process == 0) {
        close(ends[0]);
        dup2(ends[1], STDIN_FILENO);
        execl(program.text, "thorp-host", "answer", world, NULL);
        _exit(EXIT_FAILED);
    }
    close(ends[1]);
    wire_close(task->wire);
    task->wire = wire_attach(ends[0]);
    return wire_company(task->wire)->hosted || error_set(&task->error, "thorp-host gave no answer");
}

/* Afterwards, the wire's company is `hosted` unless the world never was. */
static bool reach_listener(struct task *task)
{
    if (wire_company(task_wire(task))->hosted || task->visiting || options_throwaway(task->options))
        return true;
    struct world_path world;
    return folder_locate(options_world(task->options), &world, &task->error) &&
           (access(host_path(world.text, "").text, F_OK) != 0 || start_answerer(task, world.text));
}

bool hosting_give_orders(struct task *task)
{
    const struct options *options = task->options;
    if (!reach_listener(task))
        return false;
    if (!wire_company(task->wire)->hosted)
        return error_set(&task->error, "this world has never been hosted; start thorp --host");
    for (int32_t i = 0; i < options->order_count; i++) {
        struct error answer = {""};
        if (!wire_order(task->wire, options->orders[i], &answer))
            return error_set(&task->error, "%.60s: %s", options->orders[i], answer.text);
        if (*answer.text)
            fprintf(options->dumping ? stderr : stdout, "%s\n", answer.text);
    }
    return task_flush(task);
}

static bool dump_visitors(struct task *task, const struct report *report, bool was_hosted)
{
    int32_t count = 0;
    struct listed_visitor *rows =
        was_hosted ? wire_list_visitors(task->wire, &count, &task->error) : NULL;
    const bool done =
        (rows || !was_hosted) &&
        (report_visitors(report, rows, count, &task->error) || task_reader_has_left());
    free(rows);
    return done;
}

static bool dump_board(struct task *task, const struct report *report, bool was_hosted)
{
    const int32_t today = (int32_t)(clock_wall_ms() / DATE_MILLISECONDS);
    int32_t count = 0;
    struct board_row *rows =
        was_hosted ? wire_list_board(task->wire, today, &count, &task->error) : NULL;
    const bool done = (rows || !was_hosted) &&
                      (report_board(report, rows, count, &task->error) || task_reader_has_left());
    free(rows);
    return done;
}

bool hosting_dump(struct task *task, const struct report *report)
{
    if (!reach_listener(task))
        return false;
    const bool was_hosted = wire_company(task->wire)->hosted;
    return report->dump == DUMP_BOARD ? dump_board(task, report, was_hosted)
                                      : dump_visitors(task, report, was_hosted);
}
