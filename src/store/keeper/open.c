/* Opening and closing a keeper. */
#include "parts.h"

#include "thorp/base/memory.h"

#include <inttypes.h>
#include <stdlib.h>

const struct world *keeper_world(const struct keeper *keeper)
{
    return keeper->timeline.now.world;
}

const struct keeper_status *keeper_status(const struct keeper *keeper)
{
    return &keeper->status;
}

bool keeper_take_notice(struct keeper *keeper, struct error *notice)
{
    if (!keeper->notice.text[0])
        return false;
    *notice = keeper->notice;
    keeper->notice.text[0] = '\0';
    return true;
}

int32_t keeper_patience(const struct keeper *keeper)
{
    static const int32_t by_role[] = {
        [KEEPER_PLAYER] = PATIENCE_PLAYER,
        [KEEPER_SCREENSAVER] = PATIENCE_SCREENSAVER,
        [KEEPER_SCRIPT] = PATIENCE_SCRIPT,
    };
    return by_role[keeper->options.role];
}

/* The player should hear of a full disk now, and not at their first command. */
static void probe_disk(struct keeper *keeper)
{
    struct database *database = &keeper->database;
    database_start(database, PATIENCE_NONE);
    file_probe(database);
    if (database->fault == FAULT_DISK)
        keeper_recover(keeper, URGENCY_CHORE, NULL);
}

/* Old rules are not kept, so the world goes on from its latest snapshot, as a new origin. */
static bool adopt_rules(struct keeper *keeper, struct draft *draft)
{
    struct head *head = &draft->head;
    if (head->rules < RULES_VERSION)
        tables_move_origin(&keeper->database, head, keeper->timeline.now);
    return true;
}

static bool check_wishes(const struct keeper *keeper, struct error *error)
{
    const struct keeper_options *options = &keeper->options;
    const struct land *land = keeper_world(keeper)->land;
    if (options->seed_must_match && land->seed != options->seed)
        return error_set(error,
                         "%s has seed %" PRIu64 "; leave out --seed, or add --new to start afresh",
                         keeper->path.text, land->seed);
    if (options->map_must_match && land->map != options->map)
        return error_set(error, "%s is a %s; leave out --map, or add --new to start afresh",
                         keeper->path.text, map_rules[land->map].name);
    return true;
}

static bool open_file(struct keeper *keeper, const char *name, struct error *error)
{
    if (!folder_check_name(name, error))
        return false;
    struct error why;
    if (!folder_locate(name, &keeper->path, &why) || !file_create(keeper->path.text, &why)) {
        keeper_go_unsaved(keeper, why.text);
        return true;
    }
    if (!keeper_connect(keeper, false, error))
        return false;
    if (keeper->options.afresh && !keeper->status.created)
        return keeper_start_afresh(keeper, keeper->options.seed, keeper->options.map, error);
    if (!check_wishes(keeper, error))
        return false;
    if (keeper->head.rules < RULES_VERSION)
        return keeper_write(keeper, (struct change){URGENCY_NEEDED, adopt_rules, NULL}, error);
    if (keeper->on_disk && !keeper->status.created)
        probe_disk(keeper);
    return true;
}

static void release(struct keeper *keeper)
{
    database_close(&keeper->database);
    timeline_free(&keeper->timeline);
    land_release(keeper->land);
    free(keeper);
}

struct keeper *keeper_open(const struct keeper_options *options, struct error *error)
{
    struct keeper *keeper = memory_allocate(1, sizeof *keeper);
    keeper->options = *options;
    keeper->options.world = NULL;
    keeper->id = keeper_new_id();
    struct error why;
    if (!options->world) {
        keeper->status.saving = SAVING_THROWAWAY;
        keeper_go_into_memory(keeper);
    } else if (!open_file(keeper, options->world, &why)) {
        if (options->role != KEEPER_SCREENSAVER) {
            error_write(error, "%s", why.text);
            release(keeper);
            return NULL;
        }
        timeline_free(&keeper->timeline);
        keeper_go_unsaved(keeper, why.text);
    }
    keeper->status.generation = keeper->status.reloads = 0;
    keeper->polled = keeper->snapshot_tried = keeper->rejoin_tried = keeper_now(keeper);
    keeper_take_bearings(keeper, keeper->polled);
    return keeper;
}

void keeper_close(struct keeper *keeper)
{
    if (!keeper)
        return;
    keeper_save(keeper);
    keeper_end_lease(keeper);
    release(keeper);
}
