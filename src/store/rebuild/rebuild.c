#include "rebuild.h"

#include "file/header.h"
#include "file/tables.h"
#include "past.h"

#include <inttypes.h>

/* If the latest snapshot of an older world is lost, this much may be lived again under new rules:
 * the gap between a few snapshots. More would be another world. */
#define RELIVED_MOST TICKS_PER_HOUR

struct losses {
    int64_t commands, commands_ever; /* the first are gone from the world itself */
    bool count_unknown;              /* there may have been later ones */
    bool clock, past;
    tick_t relived;
    tick_t history; /* all of it up to here, though the world is whole */
};

static bool can_run_on(const struct snapshot *snapshot)
{
    return snapshot->world && snapshot->rules != RULES_OF_A_STILL;
}

static bool is_before(const struct snapshot *a, const struct snapshot *b)
{
    return a->commands != b->commands ? a->commands < b->commands : a->world->tick < b->world->tick;
}

static const struct snapshot *find_latest(const struct remains *remains)
{
    const struct snapshot *latest = NULL;
    for (int32_t slot = 0; slot < REMAINS_SLOTS; slot++) {
        const struct snapshot *snapshot = &remains->snapshots[slot];
        if (can_run_on(snapshot) && (!latest || is_before(latest, snapshot)))
            latest = snapshot;
    }
    return latest;
}

/* The earliest snapshot from which the journal leads to the latest without a gap. */
static const struct snapshot *find_origin(struct remains *remains, const struct snapshot *latest)
{
    int64_t gap = latest->commands;
    tick_t tick = latest->world->tick;
    for (struct entry entry;
         gap > 0 && remains_read_entry(remains, gap, &entry) && entry.tick <= tick; gap--)
        tick = entry.tick;
    remains_find_keyframe_after(remains, gap);
    const struct snapshot *origin = latest;
    for (int32_t slot = 0; slot < REMAINS_SLOTS; slot++) {
        const struct snapshot *snapshot = &remains->snapshots[slot];
        if (can_run_on(snapshot) && snapshot->commands >= gap && is_before(snapshot, origin))
            origin = snapshot;
    }
    return origin;
}

/* Keeps every row that can be read of the commands that the latest snapshot has had. */
static void copy_lived_commands(struct remains *remains, struct database *database, int64_t last)
{
    const int64_t first = max64(1, last - remains_journal_limit(remains));
    for (int64_t number = first; number <= last; number++) {
        struct entry entry;
        if (remains_read_entry(remains, number, &entry))
            tables_write_entry(database, number, &entry);
    }
}

/* Adds the commands that came after the latest snapshot, closing up any gap. */
static void copy_later_commands(struct remains *remains, struct database *database,
                                struct head *head, struct losses *losses)
{
    const int64_t count = remains_count_commands(remains);
    const int64_t limit = head->commands + remains_journal_limit(remains);
    const int64_t last = count < 0 ? limit : min64(count, limit);
    losses->commands_ever = max64(count, head->commands);
    for (int64_t number = head->commands + 1; number <= last; number++) {
        struct entry entry;
        if (remains_read_entry(remains, number, &entry) && entry.tick >= head->written_tick) {
            tables_add_entry(database, head, &entry);
            losses->commands_ever = max64(losses->commands_ever, number);
        }
    }
    losses->commands = losses->commands_ever - head->commands;
    losses->count_unknown = count < 0;
}

/* The digest goes on starting from what the player last saw. */
static void copy_seen(const struct remains *remains, struct database *database, struct head *head,
                      const struct snapshot *latest)
{
    const struct snapshot *seen =
        remains->has_head ? &remains->snapshots[remains->head.seen_slot] : latest;
    head->seen_slot = head->latest_slot;
    if (seen->world && is_before(seen, latest))
        tables_add_still(database, head, *seen);
}

static void copy_clock(const struct remains *remains, struct head *head)
{
    const struct head *old = &remains->head;
    if (remains->has_head) {
        head->written_tick = max64(head->written_tick, old->written_tick);
        head->trusted_tick = old->trusted_tick;
        head->anchor = old->anchor;
        head->lease_holder = old->lease_holder;
        head->lag_machine = old->lag_machine;
        head->lag = old->lag;
    }
    if (remains->has_head && head->anchor.tick < head->written_tick)
        head->anchor = anchor_at(head->anchor, anchor_time_of(head->anchor, head->written_tick));
    head->anchor.tick = max64(head->anchor.tick, head->written_tick);
}

static void copy_viewpoints(struct remains *remains, struct database *database, int32_t players)
{
    struct viewpoint viewpoint;
    for (player_id player = PLAYER_OWNER; player < players; player++) {
        if (remains_read_viewpoint(remains, player, &viewpoint))
            tables_write_viewpoint(database, player, viewpoint);
    }
}

static void add_clause(struct error *text, const char *clause)
{
    error_write(text, "%s%s%s", text->text, *text->text ? ", and " : "", clause);
}

static struct error describe(const struct losses *losses)
{
    struct error text = {""};
    struct error clause;
    if (losses->commands > 0 && losses->commands_ever == 1)
        add_clause(&text, "its one command is lost");
    else if (losses->commands > 0 && losses->commands == losses->commands_ever)
        error_write(&text, "all %" PRId64 " of its commands are lost", losses->commands);
    else if (losses->commands > 0)
        error_write(&text, "%" PRId64 " of its %" PRId64 " commands %s lost", losses->commands,
                    losses->commands_ever, losses->commands == 1 ? "is" : "are");
    if (losses->count_unknown) {
        error_write(&clause, "any commands after the first %" PRId64 " are lost",
                    losses->commands_ever);
        add_clause(&text, clause.text);
    }
    if (losses->clock)
        add_clause(&text, "its clock is lost, so time counts from when the file last changed");
    if (losses->relived > 0) {
        error_write(&clause, "the last %s that it saved must be lived again, under new rules",
                    span_describe(losses->relived).text);
        add_clause(&text, clause.text);
    }
    if (losses->history > 0) {
        error_write(&clause, "--at and --replay reach back only to the age of %s",
                    span_describe(losses->history).text);
        add_clause(&text, clause.text);
    }
    if (losses->past)
        add_clause(&text, "some old entries or pictures of its past are lost");
    if (!*text.text)
        add_clause(&text, "nothing is lost");
    return text;
}

static bool has_gaps(const struct remains *remains, const struct snapshot *origin)
{
    const struct snapshot *snapshots = remains->snapshots;
    return !remains->has_head || !snapshots[remains->head.latest_slot].world ||
           !snapshots[remains->head.seen_slot].world || origin != &snapshots[SLOT_ORIGIN];
}

static struct rebuilt build(struct remains *remains, const struct snapshot *latest, wall_t modified)
{
    const struct snapshot *origin = find_origin(remains, latest);
    struct rebuilt rebuilt = {.database = format_create(&format_today),
                              .is_upgrade = latest->rules < RULES_VERSION,
                              .has_gaps = has_gaps(remains, origin)};
    struct database *database = &rebuilt.database;
    struct losses losses = {.clock = !remains->has_head};
    if (rebuilt.is_upgrade) {
        origin = latest; /* older rules are not kept, so their history cannot be run again */
        losses.relived = remains->has_head ? remains->head.snapshot_tick - latest->world->tick : 0;
    }
    if (rebuilt.is_upgrade || origin != &remains->snapshots[SLOT_ORIGIN])
        losses.history = origin->world->tick;

    database_run(database, "BEGIN");
    struct head head = tables_begin_world(database, *origin, modified);
    copy_lived_commands(remains, database, latest->commands);
    head.commands = latest->commands;
    if (latest != origin)
        tables_add_snapshot(database, &head, *latest);
    copy_seen(remains, database, &head, latest);
    copy_later_commands(remains, database, &head, &losses);
    copy_clock(remains, &head);
    losses.past = !rebuild_past(remains, database, &head, origin);
    /* A copy that has been showing this upgrade from memory need not take it for another world. */
    rebuilt.has_gaps |= losses.commands > 0;
    if (rebuilt.is_upgrade && !rebuilt.has_gaps)
        head.id = remains->head.id;
    tables_write_head(database, &head);
    copy_viewpoints(remains, database, latest->world->player_count);
    remains_copy_sightings(remains, database);
    database_run(database, "COMMIT");

    rebuilt.loss = describe(&losses);
    return rebuilt;
}

/* Why the world cannot be rebuilt, if it cannot. */
static enum fault find_obstacle(const struct remains *remains, const struct snapshot *latest,
                                struct bytes file)
{
    if (remains->is_newer)
        return FAULT_NEWER;
    if (!remains->format && !header_may_be_a_world(file))
        return FAULT_FOREIGN;
    const bool has_older_head = remains->has_head && remains->head.rules < RULES_VERSION;
    if (!latest)
        return has_older_head ? FAULT_OLDER : FAULT_DAMAGED;
    if (latest->rules == RULES_VERSION)
        return FAULT_NONE;
    const tick_t tick = latest->world->tick;
    const tick_t lost = remains->has_head ? remains->head.snapshot_tick - tick : RELIVED_MOST;
    const bool is_recent = lost <= 0 || (tick > 0 && lost <= RELIVED_MOST);
    return is_recent ? FAULT_NONE : FAULT_OLDER;
}

static void add_world_in_hand(struct remains *remains, const struct rebuild_source *source)
{
    const struct world *world = source->in_hand.world;
    if (!world || (remains->has_head && remains->head.id != source->in_hand_id) ||
        (remains->land && remains->land->hash != world->land->hash))
        return;
    remains->snapshots[SLOT_IN_HAND] =
        (struct snapshot){world_copy(world), source->in_hand.commands, RULES_VERSION};
}

struct rebuilt rebuild(const struct rebuild_source *source)
{
    struct remains remains = remains_read(source->file);
    add_world_in_hand(&remains, source);
    const struct snapshot *latest = find_latest(&remains);
    struct rebuilt rebuilt = {.database.fault = find_obstacle(&remains, latest, source->file)};
    if (latest && rebuilt.database.fault == FAULT_NONE)
        rebuilt = build(&remains, latest, source->modified);
    else
        error_write(&rebuilt.loss, "the whole world is lost");
    remains_free(&remains);
    return rebuilt;
}
