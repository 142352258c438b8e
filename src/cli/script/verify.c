#include "meter.h"
#include "task.h"

#include "thorp/sim/snapshot.h"

#include <inttypes.h>
#include <jansson.h>

static void print_verdict(const struct playback *playback, tick_t origin, bool json)
{
    const struct world *world = playback_world(playback);
    const int64_t commands = playback_command_count(playback);
    char hash[sizeof "0123456789abcdef"];
    snprintf(hash, sizeof hash, "%016" PRIx64, world_hash(world));
    if (!json) {
        printf("verified: %s of history with %" PRId64 " command%s, to hash %s at tick %" PRId64
               "\n",
               span_describe(world->tick - origin).text, commands, commands == 1 ? "" : "s", hash,
               world->tick);
        return;
    }
    json_t *verdict =
        json_pack("{sb sI sI sI ss}", "verified", 1, "origin", (json_int_t)origin, "tick",
                  (json_int_t)world->tick, "commands", (json_int_t)commands, "hash", hash);
    json_dumpf(verdict, stdout, 0);
    putchar('\n');
    json_decref(verdict);
}

static bool recompute(struct task *task, struct playback *playback, const struct keeper *keeper)
{
    const tick_t origin = playback_world(playback)->tick;
    struct meter meter = meter_create(task->end_ms);
    if (!meter_run(&meter, "verifying", playback, keeper_world(keeper)->tick))
        return error_set(&task->error, "--duration ran out before the end; allow longer");
    if (!playback_verify(playback, keeper, &task->error))
        return false;
    print_verdict(playback, origin, task->options->json);
    return task_flush(task);
}

bool task_verify(struct task *task)
{
    struct keeper *keeper = task_open_world(task, KEEPER_VERIFIER);
    if (!keeper)
        return false;
    struct playback *playback = playback_from_origin(keeper, &task->error);
    const bool verified = playback && recompute(task, playback, keeper);
    playback_free(playback);
    task_close_world(keeper, false);
    return verified;
}
