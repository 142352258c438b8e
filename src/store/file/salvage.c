#include "salvage.h"

#include <string.h>

enum { PAGE_COUNT_AT = 28, PAGE_COUNT_BYTES = 4 }; /* in SQLite's header */

struct wreck {
    struct database database;
    struct head head;
    bool has_head, is_newer;
    struct land *land;
    struct snapshot snapshots[SLOT_COUNT];
};

/* SQLite will not read a file that is cut short, or whose first page is hurt. But that page holds
 * only the header and the schema, which are the same in every world, so a new one serves. */
static struct database open_with_new_first_page(struct bytes damaged)
{
    struct database blank = tables_create();
    sqlite3_int64 blank_size = 0;
    uint8_t *blank_pages = sqlite3_serialize(blank.connection, "main", &blank_size, 0);
    database_close(&blank);

    const int64_t size = max64(blank_size, ((int64_t)damaged.size / PAGE_BYTES + 1) * PAGE_BYTES);
    uint8_t *pages = sqlite3_malloc64((sqlite3_uint64)size);
    struct database mended = database_in_memory();
    if (pages && blank_pages) {
        memset(pages, 0, (size_t)size);
        memcpy(pages, damaged.data, damaged.size);
        memcpy(pages, blank_pages, PAGE_BYTES);
        memset(pages + PAGE_COUNT_AT, 0, PAGE_COUNT_BYTES);
        sqlite3_deserialize(mended.connection, "main", pages, size, size,
                            SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_READONLY);
    } else {
        sqlite3_free(pages);
    }
    sqlite3_free(blank_pages);
    database_run(&mended, "PRAGMA cell_size_check = ON");
    return mended;
}

/* The database, ready for one more read whatever became of the last. */
static struct database *afresh(struct wreck *wreck)
{
    wreck->is_newer |= wreck->database.fault == FAULT_NEWER;
    database_start(&wreck->database, 0);
    return &wreck->database;
}

/* The seed gives the land and the origin again, unless the generator has changed since. */
static void regrow(struct wreck *wreck)
{
    if (!wreck->land && !wreck->has_head)
        return;
    const struct land *land = wreck->land;
    struct world *world =
        land ? world_create(land->seed, land->map)
             : world_create((uint64_t)wreck->head.seed, (enum map_kind)wreck->head.map);
    if (world->land->hash != (land ? land->hash : (uint64_t)wreck->head.land_hash)) {
        world_free(world);
        return;
    }
    if (!land)
        wreck->land = land_share(world->land);
    wreck->snapshots[SLOT_ORIGIN].world = world;
}

static void read_parts(struct wreck *wreck)
{
    wreck->head = tables_read_head(afresh(wreck));
    wreck->has_head = database_is_sound(&wreck->database);
    wreck->land = tables_read_land(afresh(wreck));
    if (!wreck->land)
        regrow(wreck);
    for (int32_t slot = 0; wreck->land && slot < SLOT_COUNT; slot++) {
        const struct snapshot snapshot = tables_read_snapshot(afresh(wreck), wreck->land, slot);
        if (snapshot.world) {
            world_free(wreck->snapshots[slot].world);
            wreck->snapshots[slot] = snapshot;
        }
    }
    if (wreck->land && !wreck->snapshots[SLOT_ORIGIN].world)
        regrow(wreck);
    afresh(wreck);
}

static bool is_before(const struct snapshot *a, const struct snapshot *b)
{
    return a->commands != b->commands ? a->commands < b->commands : a->world->tick < b->world->tick;
}

static const struct snapshot *find_latest(const struct wreck *wreck)
{
    const struct snapshot *latest = NULL;
    for (int32_t slot = 0; slot < SLOT_COUNT; slot++) {
        const struct snapshot *snapshot = &wreck->snapshots[slot];
        if (snapshot->world && (!latest || is_before(latest, snapshot)))
            latest = snapshot;
    }
    return latest;
}

static bool read_entry(struct wreck *wreck, int64_t number, struct entry *entry)
{
    return tables_read_entries(afresh(wreck), number, 1, entry);
}

/* The earliest snapshot from which the journal leads to the latest without a gap. */
static const struct snapshot *find_origin(struct wreck *wreck, const struct snapshot *latest)
{
    int64_t gap = latest->commands;
    tick_t tick = latest->world->tick;
    for (struct entry entry; gap > 0 && read_entry(wreck, gap, &entry) && entry.tick <= tick; gap--)
        tick = entry.tick;
    const struct snapshot *origin = latest;
    for (int32_t slot = 0; slot < SLOT_COUNT; slot++) {
        const struct snapshot *snapshot = &wreck->snapshots[slot];
        if (snapshot->world && snapshot->commands >= gap && is_before(snapshot, origin))
            origin = snapshot;
    }
    return origin;
}

/* Copies what follows the snapshot in the journal, up to number `last`, passing over any gap. */
static void copy_entries(struct wreck *wreck, struct database *rebuilt, struct head *head,
                         int64_t last)
{
    const int64_t first = head->commands + 1;
    last = min64(last, first + tables_room_for_entries(afresh(wreck)));
    for (int64_t number = first; number <= last; number++) {
        struct entry entry;
        if (read_entry(wreck, number, &entry) && entry.tick >= head->written_tick)
            tables_add_entry(rebuilt, head, &entry);
    }
}

static struct salvage rebuild(struct wreck *wreck, const struct snapshot *latest, wall_t written)
{
    const struct head *old = &wreck->head;
    /* Older rules cannot be replayed, so their history would be cut here in any case. */
    const bool outdated = wreck->has_head && old->rules < RULES_VERSION;
    const struct snapshot *origin = outdated ? latest : find_origin(wreck, latest);
    struct salvage salvage = {
        .rebuilt = tables_create(),
        .history_lost = origin != &wreck->snapshots[SLOT_ORIGIN] && origin->world->tick > 0,
    };
    struct database *rebuilt = &salvage.rebuilt;

    struct head head = tables_found(rebuilt, *origin, written);
    copy_entries(wreck, rebuilt, &head, latest->commands);
    if (latest != origin)
        tables_add_snapshot(rebuilt, &head, *latest);
    head.seen_slot = head.latest_slot;
    head.commands = latest->commands;
    copy_entries(wreck, rebuilt, &head, wreck->has_head ? old->commands : INT64_MAX);
    if (wreck->has_head) {
        salvage.commands_lost = max64(0, old->commands - head.commands);
        head.written_tick = max64(head.written_tick, old->written_tick);
        head.anchor = old->anchor;
    }
    head.anchor.tick = max64(head.anchor.tick, head.written_tick);
    tables_write_head(rebuilt, &head);

    struct viewpoint viewpoint;
    if (tables_read_viewpoint(afresh(wreck), wreck->land, &viewpoint))
        tables_write_viewpoint(rebuilt, viewpoint);
    return salvage;
}

struct salvage salvage_world(struct bytes damaged, wall_t written)
{
    struct wreck wreck = {.database = open_with_new_first_page(damaged)};
    read_parts(&wreck);
    const struct snapshot *latest = find_latest(&wreck);
    struct salvage salvage = {.rebuilt.fault = wreck.is_newer ? FAULT_NEWER : FAULT_DAMAGED};
    if (latest && !wreck.is_newer)
        salvage = rebuild(&wreck, latest, written);
    for (int32_t slot = 0; slot < SLOT_COUNT; slot++)
        world_free(wreck.snapshots[slot].world);
    land_release(wreck.land);
    database_close(&wreck.database);
    return salvage;
}
