/* Opening and closing a keeper, and starting afresh. */
#include "copy_id.h"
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

struct land_order keeper_order(const struct keeper_options *options)
{
    struct land_order order = land_order_for_seed(options->seed, options->map);
    if (options->shape_must_match)
        order.shape = options->shape;
    if (options->climate_must_match)
        order.climate = options->climate;
    return order;
}

static bool refuse_mismatch(const struct keeper *keeper, const char *verb, const char *value,
                            const char *option, struct error *error)
{
    return error_set(error, "%s %s %s; leave out %s, or add --new to start afresh",
                     keeper->path.text, verb, value, option);
}

static bool check_match(const struct keeper *keeper, struct error *error)
{
    const struct keeper_options *options = &keeper->options;
    const struct land_order order = land_order_of(keeper_world(keeper)->land);
    struct error seed;
    error_write(&seed, "%" PRIu64, order.seed);
    if (options->seed_must_match && order.seed != options->seed)
        return refuse_mismatch(keeper, "has seed", seed.text, "--seed", error);
    if (options->map_must_match && order.map != options->map)
        return refuse_mismatch(keeper, "is a", map_rules[order.map].name, "--map", error);
    if (options->shape_must_match && order.shape != options->shape)
        return refuse_mismatch(keeper, "has the land", shape_names[order.shape], "--land", error);
    if (options->climate_must_match && order.climate != options->climate)
        return refuse_mismatch(keeper, "is", climate_names[order.climate], "--climate", error);
    return true;
}

static void make_in_memory(struct keeper *keeper, struct land_order order, enum source source)
{
    struct database database = keeper_make_world(keeper, order);
    keeper_adopt(keeper, &database, source);
    keeper->status.created = true;
}

static enum fault connect_patiently(struct keeper *keeper, const struct land_order *afresh,
                                    struct error *error)
{
    int64_t waited = 0;
    enum fault fault = keeper_connect(keeper, afresh, error);
    while (fault == FAULT_BUSY && keeper_wait_for_lock(keeper, &waited))
        fault = keeper_connect(keeper, afresh, error);
    return fault;
}

static bool open_file(struct keeper *keeper, const char *name, struct error *error)
{
    const struct keeper_options *options = &keeper->options;
    const struct land_order order = keeper_order(options);
    if (!folder_check_name(name, error))
        return false;
    if (options->must_exist && folder_lacks_world(name))
        return error_set(error, "there is no world '%s'; --dump=worlds lists those there are",
                         name);
    if (!folder_locate(name, &keeper->path, &keeper->why_no_path))
        make_in_memory(keeper, order, SOURCE_STAND_IN);
    else if (!folder_check_path(&keeper->path, error))
        return false;

    enum fault fault = connect_patiently(keeper, options->afresh ? &order : NULL, error);
    if (fault == FAULT_NONE && keeper->source == SOURCE_NONE)
        fault = connect_patiently(keeper, NULL, error);
    if (fault == FAULT_DISK && keeper->source == SOURCE_STAND_IN && !options->afresh)
        keeper_warn_unsaved(keeper, error->text);
    else if (fault != FAULT_NONE)
        return false;
    return check_match(keeper, error);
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
    keeper->options.must_exist |= options->role == KEEPER_VERIFIER || options->is_visit;
    keeper->options.afresh &= !options->is_visit;
    keeper->id = copy_id_make();
    struct error why;
    if (!options->world) {
        keeper->status.saving = SAVING_THROWAWAY;
        make_in_memory(keeper, keeper_order(options), SOURCE_THROWAWAY);
    } else if (!open_file(keeper, options->world, &why)) {
        if (options->role != KEEPER_SCREENSAVER) {
            error_write(error, "%s%s%s", keeper->notice.text, *keeper->notice.text ? "; " : "",
                        why.text);
            release(keeper);
            return NULL;
        }
        make_in_memory(keeper, keeper_order(options), SOURCE_THROWAWAY);
        keeper->status.saving = SAVING_FAILED;
        error_write(&keeper->status.why_unsaved, "showing a throwaway world: %s", why.text);
    }
    keeper->status.generation = keeper->status.reloads = 0;
    keeper->polled = keeper->save_tried = keeper_now(keeper);
    keeper_update_status(keeper, keeper->polled);
    return keeper;
}

bool keeper_start_afresh(struct keeper *keeper, struct land_order order, struct error *error)
{
    if (!keeper_check_owner(keeper, error))
        return false;
    struct error why;
    enum fault fault = FAULT_NONE;
    if (keeper->source == SOURCE_THROWAWAY)
        make_in_memory(keeper, order, SOURCE_THROWAWAY);
    else
        fault = connect_patiently(keeper, &order, &why);
    if (fault != FAULT_NONE && fault != FAULT_BUSY)
        keeper_warn_unsaved(keeper, why.text);
    keeper->status.delay = fault == FAULT_BUSY ? DELAY_LOCK : DELAY_NONE;
    keeper_update_status(keeper, keeper_now(keeper));
    return fault == FAULT_NONE || error_set(error, "nothing was changed: %s", why.text);
}

void keeper_close(struct keeper *keeper)
{
    if (!keeper)
        return;
    keeper_save(keeper);
    keeper_end_lease(keeper);
    release(keeper);
}
