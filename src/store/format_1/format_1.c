/* This file is frozen: its names and limits are those of release 1.0.0, and it shares none with
 * today's tables. It changes only to fill a new field of today's structures. */
#include "format_1.h"

#include "file/row.h"

#include "thorp/base/dice.h"
#include "thorp/sim/format_1.h"

#define LAST_TICK    (INT64_C(1) << 40)
#define LAST_COMMAND (INT64_C(1) << 40)
#define LAST_TIME    (INT64_C(1) << 52)

enum { RULES = 1, LAST_SLOT = 3, LAST_SPEED = 256, LONGEST_LEASE = 4500, COMMAND_BYTES = 129 };

static const struct table_schema tables[] = {
    {"world", "one INTEGER PRIMARY KEY, id, rules, seed, map, land_hash, commands,"
              " latest_slot, seen_slot, snapshot_tick, written_tick, trusted_tick,"
              " anchor_tick, anchor_time, speed, lease_steps, lease_holder, checksum"},
    {"journal", "number INTEGER PRIMARY KEY, tick, command, checksum"},
    {"viewpoint", "one INTEGER PRIMARY KEY, x, y, cursor_x, cursor_y, light, checksum"},
    {"land", "one INTEGER PRIMARY KEY, data, checksum"},
    {"snapshots", "slot INTEGER PRIMARY KEY, rules, commands, tick, data, checksum"},
};

static struct head read_head(struct database *database)
{
    static const enum map_kind maps[] = {MAP_GLADE, MAP_VALLEY, MAP_REALM};
    struct row row = row_find(database, "world", 1);
    struct head head = {
        .id = row_number(&row, "id"),
        .rules = RULES,
        .order.seed = (uint64_t)row_number(&row, "seed"),
        .order.map = maps[row_within(&row, "map", 0, 2)],
        .commands = row_within(&row, "commands", 0, LAST_COMMAND),
        .latest_slot = (int32_t)row_within(&row, "latest_slot", 0, LAST_SLOT),
        .seen_slot = (int32_t)row_within(&row, "seen_slot", 0, LAST_SLOT),
        .snapshot_tick = row_within(&row, "snapshot_tick", 0, LAST_TICK),
        .trusted_tick = row_within(&row, "trusted_tick", 0, LAST_TICK),
        .anchor.tick = row_within(&row, "anchor_tick", 0, LAST_TICK),
        .anchor.time = row_within(&row, "anchor_time", -LAST_TIME, LAST_TIME),
        .anchor.speed = row_within(&row, "speed", 0, LAST_SPEED),
        .anchor.lease_steps = row_within(&row, "lease_steps", 0, LONGEST_LEASE),
        .lease_holder = row_number(&row, "lease_holder"),
    };
    /* That release counted a skip as written before it had been lived. */
    head.written_tick = head.snapshot_tick;
    head.trusted_tick = max64(head.trusted_tick, row_within(&row, "written_tick", 0, LAST_TICK));
    row_close(&row);
    return head;
}

static struct land *read_land(struct database *database)
{
    struct row row = row_find(database, "land", 1);
    struct land *land =
        database_is_sound(database) ? format_1_land_load(row.data, row.size, NULL) : NULL;
    row_close(&row);
    database_expect(database, land != NULL);
    return land;
}

static struct snapshot read_snapshot(struct database *database, struct land *land, int32_t slot)
{
    struct row row = row_find(database, "snapshots", slot);
    struct snapshot snapshot = {.commands = row_within(&row, "commands", 0, LAST_COMMAND),
                                .rules = RULES};
    if (database_is_sound(database))
        snapshot.world = format_1_world_load(land, row.data, row.size, NULL);
    row_close(&row);
    database_expect(database, snapshot.world != NULL);
    return snapshot;
}

static bool read_entries(struct database *database, int64_t first, int64_t count,
                         struct entry *entries)
{
    for (int64_t i = 0; i < count && database_is_sound(database); i++) {
        struct row row = row_find(database, "journal", first + i);
        char text[COMMAND_BYTES];
        entries[i].tick = row_within(&row, "tick", 0, LAST_TICK);
        database_expect(database, row_text(&row, text, sizeof text) &&
                                      command_parse_saved(text, &entries[i].command));
        row_close(&row);
    }
    return database_is_sound(database);
}

static bool read_viewpoint(struct database *database, player_id player, struct viewpoint *viewpoint)
{
    (void)player; /* such a world has only its owner */
    struct row row = row_find(database, "viewpoint", 1);
    *viewpoint = (struct viewpoint){
        .centre = {(int32_t)row_number(&row, "x"), (int32_t)row_number(&row, "y")},
        .cursor = {(int32_t)row_number(&row, "cursor_x"), (int32_t)row_number(&row, "cursor_y")},
        .light = (int32_t)row_number(&row, "light"),
    };
    row_close(&row);
    return database_is_sound(database);
}

const struct format format_1 = {
    .version = 1,
    .tables = tables,
    .table_count = COUNT_OF(tables),
    .hash_data = hash_bytes,
    .read_head = read_head,
    .read_land = read_land,
    .read_snapshot = read_snapshot,
    .read_entries = read_entries,
    .read_viewpoint = read_viewpoint,
};
