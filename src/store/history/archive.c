/* These are called in the middle of a key or a frame, which holds the keeper's world. So they never
 * go through keeper_transact, which may replace that, and they leave any repair to the keeper. */
#include "archive.h"

#include "keeper/parts.h"

#include "thorp/base/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    COMMIT_MILLISECONDS = 100, /* that another copy's write may take */
    SLICES_A_RUN = 4,          /* a flashback runs that part of a slice at a time */
    ALLOWANCE_SECONDS = 60,    /* of work that may be saved up */
};

/* Starts to read. Whatever comes of it, call end_reading. */
static struct database *begin_reading(const struct archive *archive, struct head *head)
{
    struct database *database = &archive->keeper->database;
    for (int64_t waited = 0;;) {
        database_start(database);
        sqlite3_busy_timeout(database->connection, COMMIT_MILLISECONDS);
        database_run(database, "BEGIN");
        *head = tables_open(database);
        sqlite3_busy_timeout(database->connection, 0);
        if (database->fault != FAULT_BUSY || !keeper_wait_for_lock(archive->keeper, &waited))
            break;
        database_finish(database);
    }
    if (head->id != *archive->world_id)
        database_fail(database, FAULT_CHANGED);
    return database;
}

/* Tells the keeper of damage, and lets the reading go on round it. */
static bool note_damage(const struct archive *archive)
{
    struct database *database = &archive->keeper->database;
    if (database->fault != FAULT_DAMAGED)
        return false;
    archive->keeper->owes_past_check = true;
    database->fault = FAULT_NONE;
    return true;
}

static void end_reading(const struct archive *archive)
{
    struct keeper *keeper = archive->keeper;
    database_finish(&keeper->database);
    note_damage(archive);
    if (keeper->database.fault == FAULT_BUSY || keeper->database.fault == FAULT_DISK) {
        struct error why;
        file_explain(&keeper->database, keeper->path.text, &why);
        error_write(&keeper->notice, "some of the past could not be read: %s", why.text);
    }
}

static const struct world *world_of(const struct archive *archive)
{
    return archive->timeline->now.world;
}

static int32_t read_annals(struct past *past, const struct past_query *query, struct key_range keys,
                           struct record *records, int32_t capacity)
{
    const struct archive *archive = (struct archive *)past;
    struct head head;
    struct database *database = begin_reading(archive, &head);
    if (database_is_sound(database) && !archive->keeper->has_counted_annals) {
        annals_check_count(database);
        note_damage(archive);
        archive->keeper->has_counted_annals = true;
    }
    int32_t count = annals_read(database, world_of(archive)->land, query, keys, records, capacity);
    end_reading(archive);

    const struct record_list *unsaved = &archive->timeline->unsaved.annals;
    for (int32_t i = 0; i < unsaved->count; i++) {
        const struct record *record = &unsaved->records[i];
        const int64_t key = record_key(record);
        if (key >= keys.least && key <= keys.most && past_query_matches(query, record))
            past_page_add(query, record, records, &count, capacity);
    }
    return count;
}

/* Adds a tick in its place, unless it is there. */
static tick_t *add_tick(tick_t *ticks, int32_t *count, tick_t tick)
{
    int32_t place = *count;
    while (place > 0 && ticks[place - 1] > tick)
        place--;
    if (place > 0 && ticks[place - 1] == tick)
        return ticks;
    ticks = memory_resize(ticks, (size_t)*count + 1, sizeof *ticks);
    for (int32_t i = (*count)++; i > place; i--)
        ticks[i] = ticks[i - 1];
    ticks[place] = tick;
    return ticks;
}

static tick_t *list_keyframes(struct past *past, int32_t *count)
{
    const struct archive *archive = (struct archive *)past;
    struct head head;
    struct database *database = begin_reading(archive, &head);
    const tick_t origin = tables_snapshot_tick(database, SLOT_ORIGIN);
    const bool has_origin = database_is_sound(database);
    tick_t *ticks = keyframes_list(database, count);
    end_reading(archive);
    if (has_origin)
        ticks = add_tick(ticks, count, origin);
    const struct unsaved *unsaved = &archive->timeline->unsaved;
    for (int32_t i = 0; i < unsaved->keyframe_count; i++)
        ticks = add_tick(ticks, count, unsaved->keyframes[i].tick);
    return ticks;
}

struct archive_flashback {
    struct flashback flashback;
    const struct archive *archive;
    int64_t world_id;
    struct timeline timeline;
};

/* As much of a span as this copy may live through now. */
static tick_t allow(struct keeper *keeper, tick_t span)
{
    const tick_t rate =
        keeper->options.flashback_ticks_per_second / keeper_world(keeper)->land->district_count;
    if (rate == 0)
        return span;
    struct allowance *allowance = &keeper->allowance;
    const wall_t now = keeper->options.read_clock();
    const wall_t rested = clamp64(now - allowance->time, 0, ALLOWANCE_SECONDS * WALL_SECOND);
    allowance->spent = max64(allowance->spent - rate * rested / WALL_SECOND, 0);
    allowance->time = now;
    span = min64(span, rate * ALLOWANCE_SECONDS - allowance->spent);
    allowance->spent += span;
    return span;
}

/* Takes in the commands that the archive's timeline knows of. One that is only a forecast must not
 * be given those which other copies have entered since. */
static bool read_commands(struct archive_flashback *self, struct database *database,
                          struct head head)
{
    head.commands = timeline_last_command(self->archive->timeline);
    return database_is_sound(database) && timeline_read_ahead(&self->timeline, database, &head);
}

static bool keep_up_with_commands(struct archive_flashback *self)
{
    if (timeline_last_command(&self->timeline) >= timeline_last_command(self->archive->timeline))
        return true;
    struct head head;
    struct database *database = begin_reading(self->archive, &head);
    const bool has_read = head.id == self->world_id && read_commands(self, database, head);
    end_reading(self->archive);
    return has_read;
}

/* A name that has since been undone must not show in the past. No rule reads a name's text, so the
 * flashback takes the same course without it. */
static void hide_undone_names(struct world *then, const struct world *present)
{
    for (int32_t i = 0; i < min32(then->label_count, present->label_count); i++) {
        if (!*present->labels[i].text && present->labels[i].serial == then->labels[i].serial)
            memset(then->labels[i].text, 0, LABEL_SIZE);
    }
}

static enum flashback_outcome run(struct flashback *flashback, tick_t tick)
{
    struct archive_flashback *self = (struct archive_flashback *)flashback;
    struct keeper *keeper = self->archive->keeper;
    const struct world *world = flashback->world;
    if (self->timeline.now.rules != RULES_VERSION)
        return tick > world->tick ? FLASHBACK_STILL : FLASHBACK_ARRIVED;
    if (!keep_up_with_commands(self))
        return FLASHBACK_RESTING;
    const tick_t wanted =
        clamp64(tick - world->tick, 0, timeline_slice_ticks(&self->timeline) / SLICES_A_RUN);
    const tick_t span = allow(keeper, wanted);
    timeline_run(&self->timeline, world->tick + span, keeper->options.pool);
    hide_undone_names(self->timeline.now.world, world_of(self->archive));
    if (world->tick >= tick)
        return FLASHBACK_ARRIVED;
    return span < wanted ? FLASHBACK_RESTING : FLASHBACK_UNDER_WAY;
}

static void free_flashback(struct flashback *flashback)
{
    struct archive_flashback *self = (struct archive_flashback *)flashback;
    timeline_free(&self->timeline);
    free(self);
}

/* The latest unsaved keyframe from `earliest` to `tick`. It has no world if there is none. */
static struct snapshot load_unsaved(const struct archive *archive, tick_t earliest, tick_t tick)
{
    const struct unsaved *unsaved = &archive->timeline->unsaved;
    for (int32_t i = unsaved->keyframe_count - 1; i >= 0; i--) {
        const struct keyframe *keyframe = &unsaved->keyframes[i];
        if (keyframe->tick >= earliest && keyframe->tick <= tick)
            return (struct snapshot){world_load(world_of(archive)->land, keyframe->bytes.data,
                                                keyframe->bytes.size, NULL),
                                     keyframe->commands, keyframe->rules};
    }
    return (struct snapshot){0};
}

/* An earlier keyframe stands in for one that is damaged, and leads to the very same world. */
static struct snapshot load_before(const struct archive *archive, struct database *database,
                                   tick_t tick)
{
    struct land *land = world_of(archive)->land;
    const int64_t commands = timeline_last_command(archive->timeline);
    for (tick_t latest = tick;;) {
        const struct start start = timeline_find_start(database, latest, commands);
        struct snapshot found = load_unsaved(archive, start.tick, tick);
        if (!found.world)
            found = timeline_read_start(database, land, start);
        if (!note_damage(archive) || found.world)
            return found;
        if (!start.is_keyframe || start.tick == 0)
            return tables_read_snapshot(database, land, SLOT_ORIGIN);
        latest = start.tick - 1;
    }
}

static struct flashback *begin_flashback(struct past *past, tick_t tick)
{
    const struct archive *archive = (struct archive *)past;
    struct archive_flashback *self = memory_allocate(1, sizeof *self);
    struct head head;
    struct database *database = begin_reading(archive, &head);
    *self = (struct archive_flashback){.archive = archive, .world_id = head.id};
    self->timeline.now = load_before(archive, database, clamp64(tick, 0, TICK_LAST));
    self->flashback = (struct flashback){self->timeline.now.world, run, free_flashback};
    const bool is_ready = self->flashback.world && (self->timeline.now.rules != RULES_VERSION ||
                                                    read_commands(self, database, head));
    end_reading(archive);
    if (!is_ready) {
        free_flashback(&self->flashback);
        return NULL;
    }
    self->timeline.now.world->viewer = world_of(archive)->viewer;
    hide_undone_names(self->timeline.now.world, world_of(archive));
    return &self->flashback;
}

static const struct sightings *list_sightings(struct past *past)
{
    const struct archive *archive = (struct archive *)past;
    const struct sightings *sightings = keeper_sightings(archive->keeper);
    if (sightings)
        return sightings;
    struct head head;
    keeper_read_sightings(archive->keeper, begin_reading(archive, &head));
    end_reading(archive);
    return keeper_sightings(archive->keeper);
}

static bool keep_sighting(struct past *past, struct sighting sighting)
{
    const struct archive *archive = (struct archive *)past;
    struct keeper *keeper = archive->keeper;
    struct sightings *sightings = keeper_sightings(keeper);
    if (!sightings || keeper->options.role != KEEPER_PLAYER ||
        sighting.tick != keeper_world(keeper)->tick)
        return false;
    sightings->list[sightings->count++] = sighting;
    return true;
}

struct archive archive_of(struct keeper *keeper, const struct timeline *timeline,
                          const int64_t *world_id)
{
    return (struct archive){
        {read_annals, list_keyframes, begin_flashback, list_sightings, keep_sighting},
        keeper,
        timeline,
        world_id};
}
