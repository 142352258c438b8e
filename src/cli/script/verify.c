#include "meter.h"
#include "task.h"

#include <inttypes.h>
#include <jansson.h>

static void print_verdict(const struct verdict *verdict, bool json)
{
    const int64_t commands = verdict->commands;
    char hash[sizeof "0123456789abcdef"];
    snprintf(hash, sizeof hash, "%016" PRIx64, verdict->hash);
    if (!json) {
        printf("verified: %s of history with %" PRId64 " command%s, to hash %s at tick %" PRId64
               "\n",
               span_describe(verdict->tick - verdict->origin).text, commands,
               commands == 1 ? "" : "s", hash, verdict->tick);
        return;
    }
    json_t *object =
        json_pack("{sb sI sI sI ss}", "verified", 1, "origin", (json_int_t)verdict->origin, "tick",
                  (json_int_t)verdict->tick, "commands", (json_int_t)commands, "hash", hash);
    json_dumpf(object, stdout, 0);
    putchar('\n');
    json_decref(object);
}

static bool recompute(struct task *task, struct verification *verification)
{
    struct meter meter = meter_create(task->end_ms);
    const struct verdict *verdict = meter_verify(&meter, verification);
    if (verdict->has_failed)
        return error_set(&task->error, "%s", verdict->why.text);
    if (!verdict->is_over)
        return error_set(&task->error, "--duration ran out before the end; allow longer");
    print_verdict(verdict, task->options->json);
    return task_flush(task);
}

bool task_verify(struct task *task)
{
    struct keeper *keeper = task_open_world(task, KEEPER_VERIFIER);
    if (!keeper)
        return false;
    struct verification *verification = verification_begin(keeper);
    const bool verified = recompute(task, verification);
    verification_free(verification);
    task_close_world(keeper, false);
    return verified;
}
