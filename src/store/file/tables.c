#include "tables.h"

#include "past_tables.h"
#include "row.h"

#include "thorp/base/dice.h"
#include "thorp/sim/snapshot.h"

#include <stdlib.h>
#include <string.h>

enum { ENTRY_BYTES_LEAST = 16 };

/* A new table goes at the end, so that the others keep their pages. */
static const struct table_schema tables[] = {
    {"world", "one INTEGER PRIMARY KEY, id, rules, seed, map, shape, climate, land_hash,"
              " origin_hash, origin_commands, commands, latest_slot, seen_slot, snapshot_tick,"
              " written_tick, trusted_tick, anchor_tick, anchor_time, speed, lease_steps,"
              " lease_holder, worker, lag_machine, lag, checksum"},
    {"journal", "number INTEGER PRIMARY KEY, tick, author, command, checksum"},
    {"viewpoint", "player INTEGER PRIMARY KEY, x, y, cursor_x, cursor_y, light, tick, checksum"},
    {"land", "one INTEGER PRIMARY KEY, data, checksum"},
    {"snapshots", "slot INTEGER PRIMARY KEY, rules, commands, tick, data, checksum"},
    {"keyframes", "tick INTEGER PRIMARY KEY, rules, commands, annals, data, checksum"},
    {"annals", "key INTEGER PRIMARY KEY, kind, weight, first, players, data, checksum"},
    {"sightings", "key INTEGER PRIMARY KEY, tick, x, y, checksum"},
};

int64_t tables_new_id(void)
{
    int64_t id = 0;
    sqlite3_randomness(sizeof id, &id);
    return id;
}

static uint64_t hash_and_free(struct bytes bytes)
{
    const uint64_t hash = hash_bytes(0, bytes.data, bytes.size);
    free(bytes.data);
    return hash;
}

uint64_t tables_hash_land(const struct land *land)
{
    return hash_and_free(land_save(land));
}

uint64_t tables_hash_origin(const struct world *world)
{
    return hash_and_free(world_save(world));
}

static struct head read_head(struct database *database)
{
    struct row row = row_find(database, "world", ONLY_ROW);
    if (row_number(&row, "rules") > RULES_VERSION)
        database_fail(database, FAULT_NEWER);
    const struct head head = {
        .id = row_number(&row, "id"),
        .rules = (int32_t)row_within(&row, "rules", 1, RULES_VERSION),
        .order.seed = (uint64_t)row_number(&row, "seed"),
        .order.map = (enum map_kind)row_within(&row, "map", 0, MAP_COUNT - 1),
        .order.shape = (enum land_shape)row_within(&row, "shape", 0, SHAPE_COUNT - 1),
        .order.climate = (enum climate)row_within(&row, "climate", 0, CLIMATE_COUNT - 1),
        .land_hash = (uint64_t)row_number(&row, "land_hash"),
        .origin_hash = (uint64_t)row_number(&row, "origin_hash"),
        .origin_commands = row_within(&row, "origin_commands", 0, COMMANDS_MOST),
        .commands = row_within(&row, "commands", 0, COMMANDS_MOST),
        .latest_slot = (int32_t)row_within(&row, "latest_slot", 0, SLOT_COUNT - 1),
        .seen_slot = (int32_t)row_within(&row, "seen_slot", 0, SLOT_COUNT - 1),
        .snapshot_tick = row_within(&row, "snapshot_tick", 0, TICK_LAST),
        .written_tick = row_number(&row, "written_tick"),
        .trusted_tick = row_within(&row, "trusted_tick", 0, TICK_LAST),
        .anchor.tick = row_number(&row, "anchor_tick"),
        .anchor.time = row_number(&row, "anchor_time"),
        .anchor.speed = row_number(&row, "speed"),
        .anchor.lease_steps = row_number(&row, "lease_steps"),
        .lease_holder = row_number(&row, "lease_holder"),
        .worker = row_number(&row, "worker"),
        .lag_machine = row_number(&row, "lag_machine"),
        .lag = row_within(&row, "lag", 0, 2 * WALL_FARTHEST),
    };
    row_close(&row);
    database_expect(database, anchor_is_valid(head.anchor) &&
                                  head.snapshot_tick <= head.written_tick &&
                                  head.written_tick <= head.anchor.tick);
    return head;
}

void tables_write_head(struct database *database, const struct head *head)
{
    const struct column_value values[] = {
        {"one", .number = ONLY_ROW},
        {"id", .number = head->id},
        {"rules", .number = head->rules},
        {"seed", .number = (int64_t)head->order.seed},
        {"map", .number = head->order.map},
        {"shape", .number = head->order.shape},
        {"climate", .number = head->order.climate},
        {"land_hash", .number = (int64_t)head->land_hash},
        {"origin_hash", .number = (int64_t)head->origin_hash},
        {"origin_commands", .number = head->origin_commands},
        {"commands", .number = head->commands},
        {"latest_slot", .number = head->latest_slot},
        {"seen_slot", .number = head->seen_slot},
        {"snapshot_tick", .number = head->snapshot_tick},
        {"written_tick", .number = head->written_tick},
        {"trusted_tick", .number = head->trusted_tick},
        {"anchor_tick", .number = head->anchor.tick},
        {"anchor_time", .number = head->anchor.time},
        {"speed", .number = head->anchor.speed},
        {"lease_steps", .number = head->anchor.lease_steps},
        {"lease_holder", .number = head->lease_holder},
        {"worker", .number = head->worker},
        {"lag_machine", .number = head->lag_machine},
        {"lag", .number = head->lag},
    };
    row_write(database, "world", values, COUNT_OF(values));
}

struct head tables_open(struct database *database)
{
    if (format_identify(database) != &format_today)
        database_fail(database, FAULT_OLDER);
    const struct head head = read_head(database);
    if (head.rules < RULES_VERSION)
        database_fail(database, FAULT_OLDER);
    return database_is_sound(database) ? head : (struct head){0};
}

/* Checks the rows from that key on, and returns how many of them come after the key `after`. */
static int64_t count_sound_rows(struct database *database, const char *table, int64_t first,
                                int64_t after)
{
    int64_t count = 0;
    struct row row = row_select(database, table, first);
    while (row_next(&row))
        count += sqlite3_column_int64(row.query, 0) > after;
    row_close(&row);
    return count;
}

static void check_rows(struct database *database, const char *table)
{
    count_sound_rows(database, table, INT64_MIN, 0);
}

/* Checks the commands from number `first` on. None may be missing since the origin. */
static void check_commands(struct database *database, const struct head *head, int64_t first)
{
    const int64_t after = first > head->origin_commands ? first - 1 : head->origin_commands;
    database_expect(database,
                    count_sound_rows(database, "journal", first, after) == head->commands - after);
}

void tables_check_briefly(struct database *database, const struct head *head)
{
    enum { LATEST_COMMANDS = 100 };
    check_commands(database, head,
                   max64(head->origin_commands, head->commands - LATEST_COMMANDS) + 1);
    check_rows(database, "viewpoint");
    check_rows(database, "sightings");
    struct row origin = row_find(database, "snapshots", SLOT_ORIGIN);
    row_close(&origin);
}

void tables_check_history(struct database *database, const struct head *head)
{
    check_commands(database, head, INT64_MIN);
    check_rows(database, "snapshots");
    const int32_t slots[] = {SLOT_ORIGIN, head->latest_slot, head->seen_slot};
    for (int32_t i = 0; i < COUNT_OF(slots); i++)
        database_expect(
            database,
            database_number(database, "SELECT 1 FROM snapshots WHERE slot = %d", slots[i]));
}

void tables_check_land(struct database *database)
{
    struct row land = row_find(database, "land", ONLY_ROW);
    row_close(&land);
}

struct land *tables_read_land(struct database *database, const struct head *head, struct pool *pool)
{
    struct row row = row_find(database, "land", ONLY_ROW);
    struct land *land = NULL;
    if (database_is_sound(database))
        land = head ? land_load_with(row.data, row.size, head->land_hash, pool, NULL)
                    : land_load(row.data, row.size, NULL);
    row_close(&row);
    database_expect(database, land != NULL);
    return land;
}

static struct land *read_land_alone(struct database *database)
{
    return tables_read_land(database, NULL, NULL);
}

struct snapshot tables_read_world(struct database *database, const char *table, struct land *land,
                                  int64_t key)
{
    struct row row = row_find(database, table, key);
    if (row_number(&row, "rules") > RULES_VERSION)
        database_fail(database, FAULT_NEWER);
    struct snapshot snapshot = {
        .commands = row_within(&row, "commands", 0, COMMANDS_MOST),
        .rules = (int32_t)row_within(&row, "rules", RULES_OF_A_STILL, RULES_VERSION),
    };
    if (database_is_sound(database))
        snapshot.world = world_load(land, row.data, row.size, NULL);
    row_close(&row);
    database_expect(database, snapshot.world != NULL);
    return snapshot;
}

struct snapshot tables_read_snapshot(struct database *database, struct land *land, int32_t slot)
{
    return tables_read_world(database, "snapshots", land, slot);
}

int32_t tables_find_snapshot(struct database *database, tick_t tick, int64_t commands)
{
    return (int32_t)database_number(database,
                                    "SELECT slot FROM snapshots WHERE rules = %d AND tick <= %lld"
                                    " AND commands <= %lld ORDER BY tick DESC",
                                    RULES_VERSION, (long long)tick, (long long)commands);
}

tick_t tables_snapshot_tick(struct database *database, int32_t slot)
{
    return database_number(database, "SELECT tick FROM snapshots WHERE slot = %d", slot);
}

/* Returns the hash of the world's bytes. */
static uint64_t write_snapshot(struct database *database, int32_t slot, int32_t rules,
                               struct snapshot snapshot)
{
    const struct bytes saved = world_save(snapshot.world);
    const struct column_value values[] = {
        {"slot", .number = slot},
        {"rules", .number = rules},
        {"commands", .number = snapshot.commands},
        {"tick", .number = snapshot.world->tick},
        {"data", .data = saved.data, .size = saved.size},
    };
    row_write(database, "snapshots", values, COUNT_OF(values));
    return hash_and_free(saved);
}

static int32_t spare_slot(const struct head *head)
{
    int32_t slot = head->latest_slot;
    do
        slot = slot % (SLOT_COUNT - 1) + 1;
    while (slot == head->seen_slot);
    return slot;
}

void tables_add_snapshot(struct database *database, struct head *head, struct snapshot snapshot)
{
    head->latest_slot = spare_slot(head);
    head->snapshot_tick = snapshot.world->tick;
    head->written_tick = max64(head->written_tick, head->snapshot_tick);
    write_snapshot(database, head->latest_slot, RULES_VERSION, snapshot);
}

void tables_add_still(struct database *database, struct head *head, struct snapshot snapshot)
{
    head->seen_slot = spare_slot(head);
    write_snapshot(database, head->seen_slot, RULES_OF_A_STILL, snapshot);
}

struct head tables_begin_world(struct database *database, struct snapshot origin, wall_t now)
{
    const struct bytes land = land_save(origin.world->land);
    const struct column_value values[] = {{"one", .number = ONLY_ROW},
                                          {"data", .data = land.data, .size = land.size}};
    row_write(database, "land", values, COUNT_OF(values));
    annals_write_remembered(database, origin.world, record_is_annal);
    return (struct head){
        .id = tables_new_id(),
        .rules = RULES_VERSION,
        .order = land_order_of(origin.world->land),
        .land_hash = hash_and_free(land),
        .origin_hash = write_snapshot(database, SLOT_ORIGIN, RULES_VERSION, origin),
        .origin_commands = origin.commands,
        .commands = origin.commands,
        .snapshot_tick = origin.world->tick,
        .written_tick = origin.world->tick,
        .anchor = {.tick = origin.world->tick, .time = now, .speed = SPEED_NORMAL},
    };
}

bool tables_read_entries(struct database *database, int64_t first, int64_t count,
                         struct entry *entries)
{
    struct row row = row_select(database, "journal", first);
    for (int64_t i = 0; i < count && database_expect(database, row_next(&row)); i++) {
        struct command_text typed;
        entries[i].tick = row_within(&row, "tick", 0, TICK_LAST);
        database_expect(database, row_number(&row, "number") == first + i &&
                                      row_text(&row, typed.text, sizeof typed.text) &&
                                      command_parse_saved(typed.text, &entries[i].command));
        entries[i].command.author = (player_id)row_within(&row, "author", 0, PLAYER_MAX - 1);
    }
    row_close(&row);
    return database_is_sound(database);
}

int64_t tables_room_for_entries(struct database *database)
{
    return database_number(database, "PRAGMA page_count") *
           database_number(database, "PRAGMA page_size") / ENTRY_BYTES_LEAST;
}

void tables_write_entry(struct database *database, int64_t number, const struct entry *entry)
{
    const struct command_text typed = command_format(&entry->command);
    const struct column_value values[] = {
        {"number", .number = number},
        {"tick", .number = entry->tick},
        {"author", .number = entry->command.author},
        {"command", .data = typed.text, .size = strlen(typed.text), .is_text = true},
    };
    row_write(database, "journal", values, COUNT_OF(values));
}

void tables_add_entry(struct database *database, struct head *head, const struct entry *entry)
{
    head->written_tick = max64(head->written_tick, entry->tick);
    tables_write_entry(database, ++head->commands, entry);
}

bool tables_read_viewpoint(struct database *database, player_id player, struct viewpoint *viewpoint)
{
    struct row row = row_select(database, "viewpoint", player);
    const bool found = row_next(&row) && row_number(&row, "player") == player;
    if (found)
        *viewpoint = (struct viewpoint){
            .centre = {(int32_t)row_number(&row, "x"), (int32_t)row_number(&row, "y")},
            .cursor = {(int32_t)row_number(&row, "cursor_x"),
                       (int32_t)row_number(&row, "cursor_y")},
            .light = (int32_t)row_number(&row, "light"),
            .tick = row_within(&row, "tick", 0, TICK_LAST),
        };
    row_close(&row);
    return found;
}

void tables_write_viewpoint(struct database *database, player_id player, struct viewpoint viewpoint)
{
    const struct column_value values[] = {
        {"player", .number = player},
        {"x", .number = viewpoint.centre.x},
        {"y", .number = viewpoint.centre.y},
        {"cursor_x", .number = viewpoint.cursor.x},
        {"cursor_y", .number = viewpoint.cursor.y},
        {"light", .number = viewpoint.light},
        {"tick", .number = viewpoint.tick},
    };
    row_write(database, "viewpoint", values, COUNT_OF(values));
}

const struct format format_today = {
    .version = FORMAT_VERSION,
    .tables = tables,
    .table_count = COUNT_OF(tables),
    .hash_data = hash_in_lanes,
    .read_head = read_head,
    .read_land = read_land_alone,
    .read_snapshot = tables_read_snapshot,
    .read_entries = tables_read_entries,
    .read_viewpoint = tables_read_viewpoint,
};
